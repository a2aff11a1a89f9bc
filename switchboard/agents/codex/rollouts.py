"""Reads a thread's whole history, and writes it out without what routing left in it. Codex's files are only read.

A fork of a routed thread would send its `[Router]` lines to the provider. Codex 0.177.3 can leave nothing out of a
fork, but it does fork from a file that it is given, if that file has the self-contained, "legacy" layout.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from switchboard.agents.codex.history import NOTICE_PREFIX
from switchboard.agents.transcripts import Pair
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

type Row = dict[str, Any]

_ID_LENGTH = 36
_MAX_ANCESTORS = 500


class Rollouts:
    """The files of one Codex folder."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._paths: dict[str, Path] = {}

    def paths(self) -> list[Path]:
        folders = (self._home / "sessions", self._home / "archived_sessions")
        return [path for folder in folders for path in folder.rglob("rollout-*.jsonl*")]

    def locate(self, rollout_id: str) -> Path:
        """Find a file by the id that ends its name. Archiving moves it, and Codex may compress it."""
        if not (rollout_id in self._paths and self._paths[rollout_id].exists()):
            self._paths = {id_of(path): path for path in self.paths() if path.suffix in (".jsonl", ".zst")}
        if rollout_id not in self._paths:
            message = f"A part of its history, the rollout {rollout_id}, is not in {self._home}."
            raise SwitchboardError("history_missing", message, "Restore that file, and try again.")
        return self._paths[rollout_id]

    def history(self, path: Path) -> Iterator[Row]:
        """Every row but the heading. A fork, or a thread that was rewound, begins with a part of another file."""
        parts: list[tuple[Path, int | None]] = [(path, None)]
        while (base := heading(parts[-1][0]).get("history_base")) and len(parts) < _MAX_ANCESTORS:
            parts.append((self.locate(base["thread_id"]), base["end_ordinal_exclusive"]))
        for part, end in reversed(parts):
            for row in rows(part):
                if end is not None and row.get("ordinal", 0) >= end:
                    break
                if row["type"] != "session_meta":
                    yield row

    def has_notices(self, path: Path) -> bool:
        return any(_without_notices(row) != row for row in self.history(path))

    def write_plain(self, path: Path, target: Path, provider: str, pair: Pair) -> None:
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
    return path.name.partition(".jsonl")[0][-_ID_LENGTH:]


def heading(path: Path) -> dict[str, Any]:
    """What the file's first row says about its thread."""
    first = next(rows(path), None)
    return first["payload"] if first and first["type"] == "session_meta" else {}


def rows(path: Path) -> Iterator[Row]:
    """Like Codex, this skips a line that it cannot read, such as one that a crash cut short."""
    try:
        with zstd.open(path) if path.suffix == ".zst" else path.open("rb") as file:
            for line in file:
                try:
                    row = json.loads(line)
                except ValueError:
                    continue
                if isinstance(row, dict) and "type" in row and isinstance(row.get("payload"), dict):
                    yield row
    except (OSError, EOFError, zstd.ZstdError) as error:
        cause = error.strerror if isinstance(error, OSError) else "It is damaged"
        raise SwitchboardError("history_missing", f"Cannot read {path}: {cause}.", "Restore that file.") from None


def _is_notice(item: object) -> bool:
    return isinstance(item, dict) and str(item.get("id") or item.get("message_id")).startswith(NOTICE_PREFIX)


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


def _name_pair(row: Row, provider: str, pair: Pair) -> None:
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
