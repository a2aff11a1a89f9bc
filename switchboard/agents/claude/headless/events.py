"""Reads the output of `claude -p --output-format stream-json`."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from switchboard.agents.claude.metering import SCOPES
from switchboard.agents.claude.wire import refuses_model
from switchboard.agents.headless import FileEdit, Job, Progress, TurnReport
from switchboard.core.allowance import Window, paid_usage
from switchboard.core.headless.outcomes import Fault, Terminal
from switchboard.core.records import Usage


class ClaudeReader:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._report = TurnReport()
        self._error: Mapping[str, Any] = {}  # the latest message that stands for an API error
        self._rejection: Mapping[str, Any] = {}
        self._denied = False
        self._edits: dict[str, str] = {}  # the paths of the calls that await their result
        self._answering = False  # whether the latest text came after the latest tool call
        self._cut = ""  # the answer so far, where the CLI went on by itself after the output limit

    def event(self, event: Mapping[str, Any]) -> Sequence[Progress | FileEdit]:
        match event["type"]:
            case "assistant" if event.get("error") or event.get("api_error"):
                self._error = event
            case "assistant":
                return self._said(event["message"]["content"])
            case "user" if event.get("isSynthetic"):  # `result` will hold only what follows this (2.1.358)
                self._cut = self._report.text if self._answering else ""
            case "user":
                done = (block.get("tool_use_id") for block in event["message"]["content"] if not block.get("is_error"))
                result = event.get("tool_use_result")
                return [_file_edit(self._edits.pop(call), result) for call in done if call in self._edits]
            case "rate_limit_event":
                self._note_limit(event["rate_limit_info"])
            case "system" if event.get("subtype") == "api_retry":
                return [Progress("notice", "The request failed; trying again.")]
            case "result":
                self._conclude(event)
        return []

    def diagnostic(self, line: str) -> None:
        if self._report.failure == "unknown" and not self._report.detail:
            self._report.detail = line

    def report(self) -> TurnReport:
        return self._report

    def _said(self, blocks: list[dict[str, Any]]) -> list[Progress]:
        shown = []
        for block in blocks:
            if block["type"] == "text" and block["text"].strip():
                self._report.text, self._answering = self._cut + block["text"], True
                shown.append(Progress("text", block["text"]))
            elif block["type"] == "tool_use":
                self._cut, self._answering = "", False
                if block["name"] in ("Edit", "Write"):
                    self._edits[block["id"]] = block["input"]["file_path"]
                subject = next(filter(None, map(block["input"].get, ("file_path", "pattern", "command"))), "")
                shown.append(Progress("tool", f"{block['name']} {subject}".strip()))
        return shown

    def _note_limit(self, limit: Mapping[str, Any]) -> None:
        """A subscription that goes on as paid extra usage also reports its window as rejected."""
        is_paid = limit.get("isUsingOverage") or limit.get("overageInUse")
        rejected = limit.get("status") == "rejected" and not is_paid
        self._rejection = limit if rejected else {}
        name, used = limit.get("rateLimitType"), 1 if rejected else limit.get("utilization")
        if is_paid:
            reset = int((limit.get("resetsAt") or 0) * 1000)
            self._report.windows.append(paid_usage(SCOPES.get(str(name)), reset, int(time.time() * 1000)))
        elif name in SCOPES:
            self._read_window(str(name), used, limit.get("resetsAt"), SCOPES[str(name)])

    def _read_window(self, name: str, used: float | None, reset: float | None, models: str | None) -> None:
        if used is not None and reset:
            times: dict[str, Any] = {"resets_at_ms": int(reset * 1000), "observed_at_ms": int(time.time() * 1000)}
            self._report.windows.append(Window(name=name, used_percent=used * 100, models=models, **times))

    def _conclude(self, result: Mapping[str, Any]) -> None:
        report = self._report
        self._denied |= bool(result.get("permission_denials"))
        # `subtype` is "success" even after an API error, and `result` then holds the error (2.1.358).
        text = result.get("result") or ""
        report.text, report.detail = (report.text, text) if result.get("is_error") else (self._cut + text, "")
        report.terminal, report.failure = self._ending(result)
        if report.failure == "policy" and self._denied:
            report.detail = "It tried to use a path or a command that it is not allowed to."
        if usage := result.get("usage"):
            report.usage = _usage(usage)

    def _ending(self, result: Mapping[str, Any]) -> tuple[Terminal, Fault | None]:
        cause = result.get("api_error") or self._error.get("api_error")
        failed = result.get("is_error") or result.get("subtype", "success") != "success"
        truncated = result.get("stop_reason") == "max_tokens" or (failed and cause == "max_output_tokens")
        truncated = truncated or result.get("terminal_reason") == "prompt_too_long"
        out_of_turns = result.get("subtype") == "error_max_turns"
        if failed and not (truncated or out_of_turns):
            return "failed", self._fault(result, cause)
        if self._denied:
            return "failed", "policy"
        return "turn_limit" if out_of_turns else "token_limit" if truncated else "completed", None

    def _fault(self, result: Mapping[str, Any], cause: str | None) -> Fault:
        status, kind = result.get("api_error_status"), self._error.get("error")
        # Any 429 comes with a rejection. Only that of a usage limit names a window or its end (2.1.358).
        named = self._rejection.get("rateLimitType") or self._rejection.get("resetsAt")
        if named or cause == "usage_limit_reached" or kind == "billing_error":
            return self._quota(kind)
        if status in (429, 529) or kind == "rate_limit":
            self._report.throttled = True
            return "transport"
        words = (self._error.get("api_error_params") or {}).get("server_message", "")
        if kind == "model_not_found" or refuses_model(status or 0, words):
            self._report.model_refused = True
            return "unknown"
        if status == 401 or kind == "authentication_failed" or cause == "no_credential":
            return "authentication"
        if result.get("stop_reason") == "refusal" or status == 403:
            return "policy"
        no_reply = status is None and result.get("terminal_reason") == "api_error" and kind != "invalid_request"
        return "transport" if no_reply or (status or 0) >= 500 else "unknown"

    def _quota(self, kind: str | None) -> Fault:
        name = self._rejection.get("rateLimitType")
        if name in SCOPES:
            return "model_quota" if SCOPES[name] else "account_quota"
        model = self._job.model
        said = (self._error.get("api_error_params") or {}).get("limit_kind") == "model"
        of_model = said or (kind == "billing_error" and model.paid_credits)
        scope = (model.family or model.id) if of_model else None
        self._read_window(name or "limit", 1, self._rejection.get("resetsAt"), scope)
        return "model_quota" if of_model else "account_quota"


def _file_edit(path: str, result: Any) -> FileEdit:
    """Describe a finished Write or Edit, with the texts that its result gives (2.1.358)."""
    match result:
        case {"type": "create", "content": str(left)}:
            return FileEdit(path, found="", left=left)
        case {"type": "update", "content": str(left), "originalFile": str() | None as found}:
            return FileEdit(path, found=found, left=left)
        case {"originalFile": str(found), "oldString": str(old), "newString": str(new)}:
            return FileEdit(path, found=found, left=found.replace(old, new, -1 if result.get("replaceAll") else 1))
    return FileEdit(path)


def _usage(usage: Mapping[str, Any]) -> Usage:
    read, written = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
    return Usage(
        total_input_tokens=usage["input_tokens"] + (read or 0) + (written or 0),
        cached_input_tokens=read,
        cache_write_tokens=written,
        cache_write_hour_tokens=(usage.get("cache_creation") or {}).get("ephemeral_1h_input_tokens"),
        output_tokens=usage.get("output_tokens"),
    )
