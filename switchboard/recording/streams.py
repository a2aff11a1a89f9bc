"""Edits a reply event by event, and keeps its chunks ending where they did."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any, Protocol

from switchboard.agents.scrubbing import Delta, Json
from switchboard.agents.sse import EventSplitter
from switchboard.recording.pieces import json_text

_LINE = re.compile(r"[^\r\n]+")
_DATA = re.compile(r"^data: ?(.*?)\r?$", re.MULTILINE)
_EVENT_NAME = re.compile(r"event: ?[a-z_.]{1,64}")


class ValueEditor(Protocol):
    def json(self, value: Any) -> Any: ...

    def text(self, text: str) -> str: ...


def events(data: bytes) -> list[bytes]:
    """A reply that is no stream is one event, and so is the tail of a cut one."""
    if data.lstrip().startswith(b"{"):
        return [data]
    splitter = EventSplitter()
    return [event for event in (*splitter.feed(data), splitter.rest()) if event]


def rechunk(sizes: Sequence[int], old: Sequence[bytes], new: Sequence[bytes]) -> list[bytes]:
    """The new events in chunks that end in the same events, and as far into them, as those of the old ones."""
    old_ends, new_ends = ([0, *accumulate(map(len, side))] for side in (old, new))
    cuts = {0, new_ends[-1]}
    for end in accumulate(sizes):
        if 0 < (index := bisect_left(old_ends, end)) < len(old_ends):
            inside = min(new_ends[index - 1] + end - old_ends[index - 1], new_ends[index])
            cuts.add(new_ends[index] if end == old_ends[index] else inside)
    data = b"".join(new)
    return [data[start:end] for start, end in pairwise(sorted(cuts))]


def edit_reply(chunks: Sequence[bytes], editor: ValueEditor, find: Callable[[Json], Delta | None]) -> list[bytes]:
    old = events(b"".join(chunks))
    texts = [event.decode(errors="replace") for event in old]
    values = [_parsed(text) for text in texts]
    edited = _edit_values([_parsed(text) for text in texts], editor, find)
    new = [_written(*three, editor).encode() for three in zip(texts, values, edited, strict=True)]
    return rechunk([len(chunk) for chunk in chunks], old, new)


def _parsed(event: str) -> Json | None:
    try:
        value = json.loads("\n".join(_DATA.findall(event)) or event)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _edit_values(
    values: list[Json | None], editor: ValueEditor, find: Callable[[Json], Delta | None]
) -> list[Json | None]:
    """Edit the events of a stream.

    A streamed text is edited whole: a secret may be split, and the next request's history has it in one piece.
    """
    shares: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for index, value in enumerate(values):
        if value and (delta := find(value)):
            shares[delta.text_id].append((index, delta.holder[delta.key]))
            delta.holder[delta.key] = ""
    edited = [value and editor.json(value) for value in values]
    for parts in shares.values():
        whole = "".join(text for _, text in parts)
        replacement = editor.text(whole)
        if replacement != whole:
            parts = [next((index, replacement) for index, text in parts if text)]
        for index, text in parts:
            if delta := find(edited[index] or {}):
                delta.holder[delta.key] = text
    return edited


def _written(event: str, before: Json | None, after: Json | None, editor: ValueEditor) -> str:
    if before is not None and not _DATA.search(event):
        return event if after == before else json_text(after)
    data = [f"data: {json_text(after)}"]

    def line(found: re.Match[str]) -> str:
        if before is not None and found[0].startswith("data:"):
            return found[0] if after == before else data.pop() if data else "data:"
        return found[0] if _EVENT_NAME.fullmatch(found[0]) else editor.text(found[0])

    return _LINE.sub(line, event)
