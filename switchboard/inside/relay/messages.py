"""Reads and writes JSON-RPC messages. The relay passes on one that it does not change byte for byte."""

import uuid
from collections.abc import Iterator
from typing import Any

import msgspec

from switchboard.store.times import now_ms

type Json = dict[str, Any]


class _Subject(msgspec.Struct, rename="camel"):
    thread_id: Any = None
    turn_id: Any = None


class Envelope(msgspec.Struct):
    """Holds a message's method, id and thread. The rest, which may be very large, is not decoded."""

    method: Any = None
    id: int | str | None = None
    params: _Subject | None = None

    @property
    def thread_id(self) -> str | None:
        return self.params.thread_id if self.params and isinstance(self.params.thread_id, str) else None


_ENVELOPE = msgspec.json.Decoder(Envelope)


def envelope_of(line: bytes) -> Envelope:
    """Decode a line's envelope. A line that cannot be decoded gives an empty one."""
    try:
        return _ENVELOPE.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Envelope()


def decode(line: bytes) -> Json:
    return msgspec.json.decode(line, type=dict[str, Any])


def as_line(message: Json) -> bytes:
    return msgspec.json.encode(message)


def notice(thread_id: str, turn_id: str, text: str) -> Iterator[bytes]:
    """Make the messages that show the user a line of ours, as if the model had said it.

    Codex never sees them, so the line is in no history.
    """
    about, now = {"threadId": thread_id, "turnId": turn_id}, now_ms()
    item = {"type": "agentMessage", "id": f"switchboard-{uuid.uuid4().hex}", "text": "", "phase": "partial_answer"}
    said = f"[Router] {text}\n\n"  # some clients join a turn's remarks into one text
    yield as_line({"method": "item/started", "params": about | {"item": item, "startedAtMs": now}})
    yield as_line({"method": "item/agentMessage/delta", "params": about | {"itemId": item["id"], "delta": said}})
    yield as_line({"method": "item/completed", "params": about | {"item": item | {"text": said}, "completedAtMs": now}})
