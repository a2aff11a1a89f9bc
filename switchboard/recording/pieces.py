"""Stores what repeats once. In a stored body, `{"$piece":"3-5,9"}` stands for those pieces, joined by commas."""

import hashlib
import re
from collections.abc import Buffer, Iterable, Iterator, Mapping
from typing import Any

from switchboard.agents.body import dump
from switchboard.proxy.bodies import MAX_BODY_BYTES
from switchboard.recording.cassette import broken
from switchboard.recording.placeholders import inflate, inflated_size

LONG_TEXT = 200
MAX_KEPT_BYTES = 1 << 30

_KEY = "$piece"
_REFERENCE = re.compile(r'\{"\$piece": ?"([\d,-]++)"\}')


def json_text(value: object) -> str:
    return bytes(dump(value)).decode()


def digest(data: Buffer) -> bytes:
    return hashlib.sha1(data, usedforsecurity=False).digest()


class PieceWriter:
    """Numbers the pieces of a cassette as it is written."""

    def __init__(self, earlier: Mapping[int, str] | None = None) -> None:
        self._numbers = {digest(text.encode()): number for number, text in (earlier or {}).items()}
        self._last = max(earlier or [0])
        self._new: dict[int, str] = {}

    def put(self, text: str) -> int:
        key = digest(text.encode())
        if key not in self._numbers:
            self._numbers[key] = self._last = self._last + 1
            self._new[self._last] = text
        return self._numbers[key]

    def text(self, value: Any) -> str:
        """A value as JSON, with its long texts put away."""
        return json_text(self._shortened(value)).replace(f'"{_KEY}{_KEY}"', r'"\u0024piece"')

    def take_new(self) -> dict[int, str]:
        new, self._new = self._new, {}
        return new

    def _shortened(self, value: Any) -> Any:
        if isinstance(value, dict):
            # Traffic may have our key too. It is doubled here, and then spelled with an escape.
            return {key * 2 if key == _KEY else key: self._shortened(member) for key, member in value.items()}
        if isinstance(value, list):
            return [self._shortened(member) for member in value]
        if isinstance(value, str) and len(value) >= LONG_TEXT:
            return {_KEY: str(self.put(json_text(value)))}
        return value


def reference(numbers: Iterable[int]) -> str:
    listed = ",".join(spans(numbers))
    return f'{{"{_KEY}":"{listed}"}}' if listed else ""


def spans(numbers: Iterable[int]) -> list[str]:
    """Write runs of numbers briefly, such as `3-5` and `9`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return [str(first) if first == last else f"{first}-{last}" for first, last in runs]


class PieceReader:
    """Puts bodies together again. Sizes are added up first, so a small file cannot ask for a huge one."""

    def __init__(self) -> None:
        self._whole: dict[int, bytes] = {}
        self._kept = 0

    def add(self, pieces: Mapping[int, str]) -> None:
        for number, text in sorted(pieces.items()):
            self._kept += self.size(text)
            if self._kept > MAX_KEPT_BYTES:
                raise broken(f"Its texts come to more than {MAX_KEPT_BYTES >> 30} GiB.")
            self._whole[number] = self.expand(text)

    def size(self, text: str) -> int:
        size = inflated_size(text)
        for part in (part for listed in _REFERENCE.findall(text) for part in self._parts(listed)):
            size += len(part) + 16  # even an empty piece costs time
            if size > MAX_BODY_BYTES:
                break
        return within_limit(size)

    def expand(self, text: str) -> bytes:
        parts = enumerate(_REFERENCE.split(text))
        return b"".join(b",".join(self._parts(part)) if index % 2 else inflate(part).encode() for index, part in parts)

    def _parts(self, listed: str) -> Iterator[bytes]:
        try:
            for run in listed.split(","):
                first, _, last = run.partition("-")
                yield from map(self._whole.__getitem__, range(int(first), int(last or first) + 1))
        except (KeyError, ValueError):
            raise broken("A body refers to a piece that the file does not hold.") from None


def within_limit(size: int) -> int:
    if size > MAX_BODY_BYTES:
        raise broken(f"A body comes to more than {MAX_BODY_BYTES >> 20} MiB.")
    return size
