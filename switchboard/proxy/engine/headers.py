"""Headers with an index. mitmproxy's compare every name in Python at each of a request's forty look-ups."""

from collections.abc import Iterable
from typing import Any, Self

from mitmproxy.http import Headers

type Fields = tuple[tuple[bytes, bytes], ...]


def _bytes(text: str | bytes) -> bytes:
    return text.encode(errors="surrogateescape") if isinstance(text, str) else text


class IndexedHeaders(Headers):
    _indexed: Fields | None = None  # `fields` is a tuple, so any change gives a new one
    _values: dict[bytes, bytes]

    @classmethod
    def like(cls, headers: Headers) -> Self:
        made = cls.__new__(cls)
        made.fields = headers.fields
        return made

    def _index(self) -> dict[bytes, bytes]:
        fields = self.fields
        if self._indexed is not fields:
            self._indexed, self._values = fields, {name.lower(): value for name, value in fields}
            if len(self._values) < len(fields):
                self._values = {key: b", ".join(v for k, v in fields if k.lower() == key) for key in self._values}
        return self._values

    def get(self, key: str | bytes, default: Any = None) -> Any:
        value = self._index().get(_bytes(key).lower())
        return default if value is None else value.decode(errors="surrogateescape")

    def __contains__(self, key: Any) -> bool:
        return _bytes(key).lower() in self._index()

    def __getitem__(self, key: str | bytes) -> str:
        return self._index()[_bytes(key).lower()].decode(errors="surrogateescape")

    def __setitem__(self, key: str | bytes, value: str | bytes) -> None:
        """A header that exists keeps its place and its spelling."""
        name, content, index = _bytes(key), _bytes(value), self._index()
        lowered = name.lower()
        if len(index) < len(self.fields):
            super().__setitem__(key, value)
        elif lowered in index:
            place = list(index).index(lowered)
            self._splice(place, [(self.fields[place][0], content)])
            index[lowered] = content
        else:
            self._splice(len(index), [(name, content)])
            index[lowered] = content

    def __delitem__(self, key: str | bytes) -> None:
        lowered, index = _bytes(key).lower(), self._index()
        if lowered in index and len(index) == len(self.fields):
            self._splice(list(index).index(lowered), [])
            del index[lowered]
        else:
            super().__delitem__(key)

    def _splice(self, place: int, replacement: Iterable[tuple[bytes, bytes]]) -> None:
        """The caller brings the index up to date."""
        self._indexed = self.fields = (*self.fields[:place], *replacement, *self.fields[place + 1 :])
