"""JSON-RPC messages, read only as far as the relay needs. One that it does not change goes on byte for byte."""

import time
import uuid
from collections.abc import Iterator
from typing import Any

import msgspec

type Json = dict[str, Any]


class _Subject(msgspec.Struct, rename="camel"):
    thread_id: Any = None
    turn_id: Any = None


class Envelope(msgspec.Struct):
    """A message's kind and what it is about. The rest, which may be very large, is skipped."""

    method: Any = None
    id: int | str | None = None
    params: _Subject | None = None

    @property
    def thread_id(self) -> str | None:
        return self.params.thread_id if self.params and isinstance(self.params.thread_id, str) else None


_ENVELOPE = msgspec.json.Decoder(Envelope)


def envelope_of(line: bytes) -> Envelope:
    """An empty one for a line that is no message that we could know."""
    try:
        return _ENVELOPE.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Envelope()


def whole(line: bytes) -> Json:
    return msgspec.json.decode(line, type=dict[str, Any])


def as_line(message: Json) -> bytes:
    return msgspec.json.encode(message)


def notice(thread_id: str, turn_id: str, text: str) -> Iterator[bytes]:
    """A line for the user, in the form of a remark by the model. Codex never sees it, so it is in no history."""
    about, now = {"threadId": thread_id, "turnId": turn_id}, time.time_ns() // 1_000_000
    item = {"type": "agentMessage", "id": f"switchboard-{uuid.uuid4().hex}", "text": "", "phase": "partial_answer"}
    said = f"[Router] {text}\n\n"  # some clients join a turn's remarks into one text
    yield as_line({"method": "item/started", "params": about | {"item": item, "startedAtMs": now}})
    yield as_line({"method": "item/agentMessage/delta", "params": about | {"itemId": item["id"], "delta": said}})
    yield as_line({"method": "item/completed", "params": about | {"item": item | {"text": said}, "completedAtMs": now}})
