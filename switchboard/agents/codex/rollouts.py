"""Finds a thread's files, reads its history, and writes that out without what routing left in it.

Codex's files are only read. A thread begins in `sessions/YYYY/MM/DD/rollout-TIME-THREAD.jsonl`, and each rewind goes on
in a new `rollout-TIME-THREAD_ROLLOUT.jsonl`.

Releases up to 0.2.0 saved their `[Router]` lines as the model's, and a fork would send those to the provider. Codex
0.177.3 can leave nothing out of a fork, but it does fork from a file that it is given, if that file has the
self-contained, "legacy" layout.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from switchboard.agents.codex.history import NOTICE_PREFIX
from switchboard.agents.transcripts import COMPRESSED, READ_ERRORS, TranscriptPair, open_lines
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

type Row = dict[str, Any]

_FOLDERS = ("sessions", "archived_sessions")
_ENDINGS = (".jsonl", f".jsonl{COMPRESSED}")
_TIME = re.compile(r"rollout-(?:\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-)?")
_MAX_ANCESTORS = 500


class Rollouts:
    """The files of one Codex folder."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._paths: dict[str, Path] = {}

    @classmethod
    def around(cls, path: Path) -> "Rollouts":
        """Open the rollouts of the Codex folder that holds this file."""
        return cls(next((folder.parent for folder in path.parents if folder.name in _FOLDERS), path.parent))

    def matching(self, pattern: str) -> Iterator[Path]:
        for folder in _FOLDERS:
            yield from (self._home / folder).rglob(f"rollout-{pattern}")

    def paths(self, pattern: str = "*") -> list[Path]:
        """List each rollout once. While Codex packs or unpacks one, there are two files, and it reads the plain one."""
        found = (path for path in self.matching(f"{pattern}.jsonl*") if path.name.endswith(_ENDINGS))
        plain_last = sorted(found, key=lambda path: path.suffix != COMPRESSED)
        return list({id_of(path): path for path in plain_last}.values())

    def threads(self, pattern: str = "*") -> dict[str, list[Path]]:
        """Each thread's files, oldest first. Their ids rise with time; the times in their names are local ones."""
        files = defaultdict(list)
        for path in sorted(self.paths(pattern), key=_ids):
            files[_ids(path)[0]].append(path)
        return files

    def locate(self, rollout_id: str) -> Path:
        """Find a file by the id that ends its name. Archiving moves it, and Codex may compress it."""
        if not (rollout_id in self._paths and self._paths[rollout_id].exists()):
            self._paths = {id_of(path): path for path in self.paths()}
        if rollout_id not in self._paths:
            message = f"A part of its history, the rollout {rollout_id}, is not in {self._home}."
            raise SwitchboardError("history_missing", message, "Restore that file, and try again.")
        return self._paths[rollout_id]

    def parts(self, path: Path) -> Iterator[tuple[Path, int | None]]:
        """The files of a history, newest first, each with the ordinal before which its part ends.

        A fork, or a thread that was rewound, begins with a part of another file.
        """
        end: int | None = None
        for _ in range(_MAX_ANCESTORS):
            yield path, end
            match heading(path).get("history_base"):
                case {"thread_id": str(rollout_id), "end_ordinal_exclusive": int(ordinal)}:
                    path, end = self.locate(rollout_id), ordinal
                case _:
                    return

    def history(self, path: Path) -> Iterator[Row]:
        """Every row but the heading."""
        for part, end in reversed(list(self.parts(path))):
            for row in rows(part):
                if end is not None and row.get("ordinal", 0) >= end:
                    break
                if row["type"] != "session_meta":
                    yield row

    def has_notices(self, path: Path) -> bool:
        return any(_without_notices(row) != row for row in self.history(path))

    def write_plain(self, path: Path, target: Path, provider: str, pair: TranscriptPair) -> None:
        """Write the thread as if it had run under this provider and on this pair."""
        meta = {key: value for key, value in heading(path).items() if not key.startswith(("history_", "forked_from"))}
        meta |= {"history_mode": "legacy", "model_provider": provider}
        with target.open("w", encoding="ascii") as file:
            file.write(json.dumps({"timestamp": meta["timestamp"], "type": "session_meta", "payload": meta}) + "\n")
            for row in filter(None, map(_without_notices, self.history(path))):
                row.pop("ordinal", None)
                _name_pair(row, provider, pair)
                for payload in _as_legacy(row["payload"]) if row["type"] == "event_msg" else [row["payload"]]:
                    file.write(json.dumps({**row, "payload": payload}) + "\n")


def id_of(path: Path) -> str:
    return _ids(path)[-1]


def _ids(path: Path) -> list[str]:
    """The thread's id, and then the file's own if a rewind began it."""
    return _TIME.sub("", path.name.partition(".jsonl")[0]).split("_")


def heading(path: Path) -> dict[str, Any]:
    """What the file's first row says about its thread."""
    first = next(rows(path), None)
    return first["payload"] if first and first["type"] == "session_meta" else {}


def rows(path: Path) -> Iterator[Row]:
    """Yield a thread's rows. Like Codex, this skips a line that it cannot read, such as one that a crash cut short."""
    try:
        with open_lines(path) as file:
            for line in file:
                try:
                    row = json.loads(line)
                except ValueError:
                    continue
                if isinstance(row, dict) and "type" in row and isinstance(row.get("payload"), dict):
                    yield row
    except READ_ERRORS as error:
        cause = error.strerror if isinstance(error, OSError) else "It is damaged"
        raise SwitchboardError("history_missing", f"Cannot read {path}: {cause}.", "Restore that file.") from None


def _is_notice(item: object) -> bool:
    """Whether it is a `[Router]` line that Codex would send. It sends no system message."""
    if not isinstance(item, dict) or item.get("role") == "system":
        return False
    return str(item.get("id") or item.get("message_id")).startswith(NOTICE_PREFIX)


def _without_notices(row: Row) -> Row | None:
    payload = row["payload"]
    if _is_notice(payload) or _is_notice(payload.get("item")):
        return None
    if row["type"] != "compacted":
        return row
    payload, items = dict(payload), payload.get("replacement_history") or []
    for key in ("replacement_history", "replacement_history_metadata"):  # which go side by side
        if len(payload.get(key) or []) == len(items) > 0:
            payload[key] = [entry for entry, item in zip(payload[key], items, strict=True) if not _is_notice(item)]
    retained = payload.get("retained_context") or {}
    if messages := retained.get("assistant_messages"):
        kept = [message for message in messages if not _is_notice(message)]
        payload["retained_context"] = {**retained, "assistant_messages": kept}
    return {**row, "payload": payload}


def _name_pair(row: Row, provider: str, pair: TranscriptPair) -> None:
    """Put the real model where Codex looks for that of the thread's last turn."""
    payload = row["payload"]
    if row["type"] == "turn_context" and payload.get("model") == ALIAS:
        payload |= {"model": pair.model, "effort": pair.effort}
    elif previous := (payload.get("resume_metadata") or {}).get("previous_turn_settings"):
        if previous.get("model") == ALIAS:
            previous["model"] = pair.model
    elif settings := payload.get("thread_settings"):
        settings["model_provider_id"] = provider
        for place in (settings, (settings.get("collaboration_mode") or {}).get("settings") or {}):
            if place.get("model") == ALIAS:
                place |= {"model": pair.model, "reasoning_effort": pair.effort}


def _as_legacy(event: dict[str, Any]) -> list[dict[str, Any]]:
    """The events by which the legacy layout shows an item in the terminal UI. The model never sees these."""
    item = event["item"] if event.get("type") == "item_completed" else {}
    match item.get("type"):
        case "UserMessage":
            images = [part["path"] for part in item["content"] if part.get("type") == "local_image"]
            return [{"type": "user_message", "message": _text(item), "local_images": images}]
        case "AgentMessage":
            return [{"type": "agent_message", "message": _text(item), "phase": item.get("phase")}]
        case "Reasoning":
            return [{"type": "agent_reasoning", "text": text} for text in item.get("summary_text", ())]
        case "FileChange":
            outcome = {"success": item.get("status") == "completed", "stdout": "", "stderr": ""}
            return [{**outcome, **item, "type": "patch_apply_end", "call_id": item["id"], "turn_id": event["turn_id"]}]
        case "ContextCompaction":
            return [{"type": "context_compacted"}]
    return [event]


def _text(item: Mapping[str, Any]) -> str:
    return "".join(part.get("text", "") for part in item["content"])
