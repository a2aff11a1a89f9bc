"""A JSON request body whose values stay as raw bytes until they are asked for.

Untouched values reach the provider byte for byte, so big numbers, key order and escapes survive.
"""

import json
import re
from collections.abc import Buffer, Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Raw

from switchboard.errors import SwitchboardError

MAX_DEPTH = 500
_OBJECT = msgspec.json.Decoder(dict[str, Raw])
_ARRAY = msgspec.json.Decoder(list[Raw])
_SPACE = re.compile(r"[ \t\r\n]*")


def _malformed() -> SwitchboardError:
    return SwitchboardError("bad_request", "The request is not valid JSON of the form that this CLI sends.")


def _too_deep() -> SwitchboardError:
    """The parsers stop at the interpreter's recursion limit, which is never below MAX_DEPTH."""
    return SwitchboardError("bad_request", f"The request's JSON is nested more than {MAX_DEPTH} levels deep.")


def split_object(data: Buffer) -> dict[str, Raw]:
    """The members of a JSON object, one level down."""
    try:
        return _OBJECT.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        parts = _split_slowly(data, "{", ":,", "}")
        keys = [load(key) for key in parts[::2]]
        if len(parts) % 2 or not all(isinstance(key, str) for key in keys):
            raise _malformed() from None
        return dict(zip(keys, parts[1::2], strict=True))


def split_array(data: Buffer) -> list[Raw]:
    try:
        return _ARRAY.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        return _split_slowly(data, "[", ",", "]")


def load(raw: Buffer) -> Any:
    try:
        return json.loads(bytes(raw))
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise _malformed() from None


def dump(value: object) -> Raw:
    """Compact JSON as the CLIs write it, with lone surrogates escaped. A `Raw` is returned as it is."""
    if isinstance(value, Raw):
        return value
    return Raw(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace"))


def join_array(items: Iterable[Raw]) -> Raw:
    return Raw(msgspec.json.encode(list(items)))


def join_object(members: Mapping[str, Raw]) -> bytes:
    parts: list[Buffer] = []
    for key, value in members.items():
        parts += (b"," if parts else b"{", dump(key), b":", value)
    return b"".join([*parts, b"}"]) if parts else b"{}"


class Body:
    def __init__(self, data: bytes) -> None:
        self.size = len(data)
        self.changed = False
        self._members = split_object(data)
        self._arrays: dict[str, list[Raw]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._members

    def raw(self, key: str) -> Raw | None:
        return self._members.get(key)

    def get(self, key: str, default: Any = None) -> Any:
        """Decode one member. For the history, use `items` and decode only the entries that you need."""
        return load(self._members[key]) if key in self._members else default

    def items(self, key: str) -> list[Raw]:
        """The undecoded entries of an array member; none if it is missing or no array."""
        if key not in self._arrays:
            raw = self._members.get(key)
            self._arrays[key] = split_array(raw) if raw and memoryview(raw)[0] == ord("[") else []
        return self._arrays[key]

    def set(self, key: str, value: object) -> None:
        """A member that exists keeps its place."""
        self._members[key] = dump(value)
        self._arrays.pop(key, None)
        self.changed = True

    def remove(self, key: str) -> None:
        self._arrays.pop(key, None)
        self.changed |= self._members.pop(key, None) is not None

    def encode(self) -> bytes:
        return join_object(self._members)


def _split_slowly(data: Buffer, opener: str, separators: str, closer: str) -> list[Raw]:
    """For JSON that msgspec rejects: JavaScript writes a lone surrogate when it cuts a string inside an emoji."""
    try:
        return [Raw(part.encode()) for part in _scan(bytes(data).decode().strip(), opener, separators, closer)]
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise _malformed() from None


def _scan(text: str, opener: str, separators: str, closer: str) -> Iterator[str]:
    def skip(position: int) -> int:
        space = _SPACE.match(text, position)
        return space.end() if space else position

    if not (text.startswith(opener) and text.endswith(closer)):
        raise ValueError
    # Values are only measured: a long integer stays text, and `int` rejects NaN and Infinity, which are not JSON.
    decoder = json.JSONDecoder(parse_int=str, parse_constant=int)
    count, start = 0, skip(1)
    while count or start < len(text) - 1:
        _, end = decoder.raw_decode(text, start)
        yield text[start:end]
        end = skip(end)
        if end == len(text) - 1:
            return
        if text[end : end + 1] != separators[count % len(separators)]:
            raise ValueError
        count, start = count + 1, skip(end + 1)
