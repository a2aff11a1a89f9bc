"""Splits a server-sent event stream into events, wherever the chunks happen to end."""

import json
import re
from typing import Any

from switchboard.agents.body import load
from switchboard.core.pricing import undated
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

_BLANK_LINE = re.compile(rb"\n\r?\n")
_DATA = re.compile(rb"^data: ?(.*)", re.MULTILINE)  # a carriage return at the end is white space to JSON


class EventSplitter:
    def __init__(self) -> None:
        self._pending = bytearray()

    def feed(self, chunk: bytes) -> list[bytes]:
        """The events that this chunk completes, each with its closing blank line."""
        if not self._pending and chunk.find(b"\n\n") == len(chunk) - 2 > 0 and b"\r" not in chunk:
            return [chunk]  # as providers send nearly all of them
        resume = max(0, len(self._pending) - 2)
        self._pending += chunk
        events, start = [], 0
        for blank in _BLANK_LINE.finditer(self._pending, resume):
            events.append(bytes(self._pending[start : blank.end()]))
            start = blank.end()
        del self._pending[:start]
        return events

    def rest(self) -> bytes:
        """What never became an event: the tail of a cut stream, or a whole reply that was no stream."""
        rest, self._pending = bytes(self._pending), bytearray()
        return rest


def event_data(event: bytes) -> dict[str, Any]:
    """The JSON object in an event or in a plain reply; empty if there is none."""
    try:
        value = load(b"\n".join(_DATA.findall(event)) or event)
    except SwitchboardError:
        return {}
    return value if isinstance(value, dict) else {}


def encode_event(data: dict[str, Any]) -> bytes:
    return f"event: {data['type']}\ndata: {json.dumps(data)}\n\n".encode()


def rates(*reported: object) -> tuple[str, ...]:
    """Those of a provider's words for a service tier, a speed or a region that do not mean the standard price."""
    named = (word[:32] for word in reported if isinstance(word, str))
    return tuple(word for word in named if word not in ("", "auto", "default", "global", "not_available", "standard"))


def other_model(served: object, asked: str | None) -> str | None:
    """The model that answered, if it is not just another spelling of the one that was asked."""
    differs = isinstance(served, str) and asked is not None and undated(served) not in ("", ALIAS, undated(asked))
    return str(served) if differs else None


def counter(source: object, *path: str) -> int | None:
    """A token count from a provider's usage object. None if it is missing or no count."""
    for key in path:
        source = source.get(key) if isinstance(source, dict) else None
    return source if type(source) is int and 0 <= source < 2**53 else None
