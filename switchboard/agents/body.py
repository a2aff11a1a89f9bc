"""A JSON request body whose values stay as raw bytes until they are asked for.

Untouched values reach the provider byte for byte, so big numbers, key order and escapes survive.
"""

import json
import re
from collections.abc import Buffer, Callable, Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Raw

from switchboard.errors import SwitchboardError

_OBJECT = msgspec.json.Decoder(dict[str, Raw])
_ARRAY = msgspec.json.Decoder(list[Raw])
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_ANY = msgspec.json.Decoder()
_SPACE = re.compile(r"[ \t\r\n]*")


def _malformed() -> SwitchboardError:
    return SwitchboardError("bad_request", "The request is not valid JSON of the form that this CLI sends.")


def _too_deep() -> SwitchboardError:
    """The error for JSON that passes the interpreter's recursion limit."""
    return SwitchboardError("bad_request", "The request's JSON is nested too deeply to be read.")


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
    return _load(raw, _ANY)


def load_exact(raw: Buffer) -> Any:
    """Parse JSON that may be written back. A number that Python would round, respell or refuse stays `Raw`."""
    return _load(raw, _EXACT, parse_float=_exact_float, parse_int=_exact_int)


def _load(raw: Buffer, decoder: msgspec.json.Decoder[Any], **numbers: Any) -> Any:
    try:
        return decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        pass  # the standard library is slower, but reads a lone surrogate and a number beyond a float's range
    try:
        return json.loads(bytes(raw), **numbers)
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise _malformed() from None


def _exact_float(text: str) -> float | Raw:
    return number if repr(number := float(text)) == text else Raw(text.encode())


def _exact_int(text: str) -> int | Raw:
    try:
        return int(text)
    except ValueError:  # too many digits
        return Raw(text.encode())


_EXACT = msgspec.json.Decoder(float_hook=_exact_float)


def dump(value: object) -> Raw:
    """Write compact JSON as the CLIs do, with lone surrogates escaped. A `Raw`, at any depth, stays as it is."""
    if isinstance(value, Raw):
        return value
    try:
        return Raw(_COMPACT.encode(value).encode(errors="backslashreplace"))
    except TypeError:
        if isinstance(value, dict):
            return Raw(join_object({key: dump(member) for key, member in value.items()}))
        if isinstance(value, list):
            return join_array([dump(item) for item in value])
        raise


def join_array(items: Iterable[Raw]) -> Raw:
    return Raw(b"".join(_array_parts(list(items))))


def _array_parts(items: list[Raw]) -> list[Buffer]:
    parts: list[Buffer] = [b","] * max(2, 2 * len(items) + 1)
    parts[0], parts[1:-1:2], parts[-1] = b"[", items, b"]"
    return parts


def _key(name: str) -> bytes:
    plain = name.isascii() and name.isidentifier()
    return b'"%b":' % name.encode() if plain else bytes(dump(name)) + b":"


def join_object(members: Mapping[str, Raw | list[Raw]]) -> bytes:
    parts: list[Buffer] = []
    for key, value in members.items():
        parts += (b"," if parts else b"{", _key(key))
        parts += _array_parts(value) if isinstance(value, list) else (value,)
    return b"".join([*parts, b"}"]) if parts else b"{}"


class Body:
    def __init__(self, data: bytes) -> None:
        self.size = len(data)
        self.changed = False
        members = split_object(data)
        self._arrays: dict[str, list[Raw]] = {}
        self._members: dict[str, Raw | list[Raw]] = {**members}  # a list is an array that `encode` will join
        self._labels: dict[tuple[str, object], list[Any]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._members

    def raw(self, key: str) -> Raw | None:
        value = self._members.get(key)
        return join_array(value) if isinstance(value, list) else value

    def get(self, key: str, default: Any = None) -> Any:
        """Decode one member. For the history, use `items` and decode only the entries that you need."""
        raw = self.raw(key)
        return default if raw is None else load_exact(raw)

    def items(self, key: str) -> list[Raw]:
        """The undecoded entries of an array member; none if it is missing or no array."""
        if key not in self._arrays:
            raw = self.raw(key)
            self._arrays[key] = split_array(raw) if raw and memoryview(raw)[0] == ord("[") else []
        return self._arrays[key]

    def labels[Label](self, key: str, label: Callable[[list[Raw]], list[Label]]) -> list[Label]:
        """Apply `label` to an array's entries, and remember the result for other readers."""
        if (key, label) not in self._labels:
            self._labels[key, label] = label(self.items(key))
        return self._labels[key, label]

    def set(self, key: str, value: object) -> None:
        """A member that exists keeps its place."""
        self._forget(key)
        self._members[key], self.changed = dump(value), True

    def set_items(self, key: str, items: list[Raw]) -> None:
        """Set an array from its entries. This copies a long history once less than `set` would."""
        self._forget(key)
        self._members[key] = self._arrays[key] = items
        self.changed = True

    def remove(self, key: str) -> None:
        self._forget(key)
        self.changed |= self._members.pop(key, None) is not None

    def encode(self) -> bytes:
        return join_object(self._members)

    def _forget(self, key: str) -> None:
        if self._arrays.pop(key, None) is not None:
            self._labels.clear()


def _split_slowly(data: Buffer, opener: str, separators: str, closer: str) -> list[Raw]:
    """Split JSON that msgspec rejects: JavaScript writes a lone surrogate when it cuts a string inside an emoji."""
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
