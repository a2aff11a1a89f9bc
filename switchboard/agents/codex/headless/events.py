"""Reads the output of `codex exec --json`, and the usage limits that only its log shows."""

import json
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from switchboard.agents.codex import metering
from switchboard.agents.codex.headless.files import OUTSIDE
from switchboard.agents.codex.wire import refuses_model
from switchboard.agents.headless import FileEdit, Job, Progress, TurnReport
from switchboard.agents.paths import is_inside
from switchboard.core.allowance import Window
from switchboard.core.headless.outcomes import Fault
from switchboard.core.records import Usage

FILE_SERVER = "workspace"
# No event tells of the usage windows. With this, the headers of each reply come on stderr (0.177.3).
HEADER_LOGGING = {"RUST_LOG": "error,codex_http_client::client=debug"}
_LOGGED = " codex_http_client::client: "
_HEADER = re.compile(r'"(x-codex[\w-]*)": "([^"]*)"')

_THROTTLED = r"status:? 429|rate limit|capacity unavailable|at capacity"
# A failure has no code, only prose (0.177.3). The first match counts.
_FAULTS: tuple[tuple[Fault, str], ...] = (
    ("model_quota", r"usage limit for "),
    (
        "account_quota",
        r"(?<!not your )usage limit|quota exceeded|out of credits|spend cap|upgrade to plus|status:? 402",
    ),
    ("transport", _THROTTLED),
    (
        "authentication",
        r"status:? 401|unauthorized|(?:sign|log) in again|not logged in|refresh token|missing environment",
    ),
    ("policy", r"flagged|usage polic|for safety reasons|status:? 403"),
    (
        "transport",
        r"status:? (?:408|5\d\d)|disconnected|connection|sending request|reading the server|timed out|high demand",
    ),
)
_OUT_OF_TOKENS = re.compile(r"max_output_tokens|out of room in the model's context window")
# A patch that is refused before it starts shows only on stderr (0.177.3).
_REJECTED_PATCH = re.compile(r"error=patch rejected")
_UNREADABLE_PATH = re.compile(r"apply_patch verification failed: Failed to read (?:file to update )?(/.*?): ")


class CodexReader:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._report = TurnReport()
        self._thread: str | None = None
        self._refused = False
        self._headers: dict[str, str] = {}  # of the latest reply that told of limits
        self._last_said = ""  # commentary included
        self._unapproved: str | None = None  # a server whose tool Codex would have asked the user about

    def event(self, event: Mapping[str, Any]) -> Sequence[Progress | FileEdit]:
        report = self._report
        match event["type"]:
            case "thread.started":
                self._thread = event["thread_id"]
            case "item.started" if event["item"]["type"] == "command_execution":  # it may run for minutes
                return [Progress("tool", event["item"]["command"])]
            case "item.started" if event["item"]["type"] == "file_change":
                return [FileEdit(change["path"], done=False) for change in event["item"]["changes"]]
            case "item.completed":
                return self._completed(event["item"])
            case "error":  # also sent for a retry
                return [Progress("notice", event["message"])]
            case "turn.completed":
                report.terminal, report.failure, report.detail = "completed", None, ""
                report.usage = _usage(event["usage"])
            case "turn.failed":
                self._failed(event["error"]["message"])
        return []

    def diagnostic(self, line: str) -> None:
        if _LOGGED in line:  # it can hold a cookie, so it never becomes a detail
            self._headers = dict(_HEADER.findall(line)) or self._headers
            return
        unreadable = _UNREADABLE_PATH.search(line)
        self._refused |= bool(_REJECTED_PATCH.search(line) or (unreadable and self._is_barred(unreadable[1])))
        if self._thread is None and line.strip():
            self._report.detail = line

    def report(self) -> TurnReport:
        report = self._report
        if report.terminal != "completed":  # whoever takes over needs to know how far it got
            report.text = report.text or self._last_said
        if self._refused and report.failure is None:
            report.terminal, report.failure = "failed", "policy"
            report.detail = "It tried to use a path that it is not allowed to."
        if self._unapproved:
            report.pending_attention = True
            setting = 'default_tools_approval_mode = "approve"'
            report.detail = f"Its server {self._unapproved} needs approval. Give it {setting} in Codex's config.toml."
        with suppress(ValueError, OverflowError):
            report.windows.extend(self._windows())
        return report

    def _completed(self, item: Mapping[str, Any]) -> Sequence[Progress | FileEdit]:
        match item["type"]:
            case "agent_message" if item["text"].strip():
                self._last_said = item["text"]
                if item.get("phase") != "commentary":
                    self._report.text = item["text"]
                return [Progress("text", item["text"])]
            case "file_change":
                paths = [change["path"] for change in item["changes"]]
                self._refused |= item["status"] == "failed" and any(map(self._is_barred, paths))
                done = item["changes"] if item["status"] == "completed" else ()
                written = [FileEdit(change["path"], may_move=change.get("kind") == "update") for change in done]
                return [*written, *(Progress("tool", f"apply_patch {path}") for path in paths)]
            case "mcp_tool_call":
                self._refused |= item["status"] == "failed" and OUTSIDE in json.dumps(item.get("result"))
                if "requires approval" in json.dumps(item.get("error")):
                    self._unapproved = item["server"]
                arguments = item.get("arguments") or {}
                subject = arguments.get("pattern") or arguments.get("path") or ""
                return [Progress("tool", f"{item['tool']} {subject}".strip())]
        return []

    def _failed(self, message: str) -> None:
        report = self._report
        report.detail = message
        if _OUT_OF_TOKENS.search(message):
            report.terminal, report.failure = "token_limit", None
        elif refuses_model(message):
            report.terminal, report.failure, report.model_refused = "failed", "unknown", True
        else:
            faults = (fault for fault, words in _FAULTS if re.search(words, message, re.IGNORECASE))
            report.terminal, report.failure = "failed", next(faults, "unknown")
            report.throttled = report.failure == "transport" and bool(re.search(_THROTTLED, message, re.IGNORECASE))

    def _is_barred(self, path: str) -> bool:
        job = self._job
        guarded = any(is_inside(job.folder / path, place) for place in (*job.read_only, *job.hidden, *job.barred))
        return guarded or not is_inside(path, job.folder)

    def _windows(self) -> Iterator[Window]:
        headers = self._headers
        now, failure = int(time.time() * 1000), self._report.failure
        active = headers.get("x-codex-active-limit", "").replace("_", "-") if failure else None
        found = metering.in_headers(headers, self._job.model.id, now, active)
        on_credit = metering.has_credits(headers) and failure != "account_quota"
        return metering.after_success(found, True, now) if on_credit else found


def _usage(usage: Mapping[str, Any]) -> Usage:
    return Usage(
        total_input_tokens=usage.get("input_tokens"),
        cached_input_tokens=usage.get("cached_input_tokens"),
        cache_write_tokens=usage.get("cache_write_input_tokens"),
        output_tokens=usage.get("output_tokens"),
    )
