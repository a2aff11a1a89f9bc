"""A prompt cache as both providers describe theirs: exact prefixes of a prompt, each kept for a while after its use."""

import hashlib
import json
import threading
from collections.abc import Iterable
from typing import Any, NamedTuple


class Prefix(NamedTuple):
    digest: str
    tokens: int


def prefixes(model: str, parts: Iterable[tuple[Any, int]]) -> list[Prefix]:
    """The prefix that ends with each part of a prompt. A part is any JSON value, with its number of tokens."""
    digest, total, found = hashlib.sha256(model.encode()), 0, []
    for value, tokens in parts:
        digest.update(json.dumps(value, sort_keys=True).encode())
        total += tokens
        found.append(Prefix(digest.hexdigest(), total))
    return found


class PromptCache:
    """Its clock stands still unless a test calls `advance`, so a slow machine expires nothing."""

    def __init__(self) -> None:
        self._now = 0.0
        self._kept: dict[str, tuple[float, float]] = {}  # by digest: when it was last used, and its lifetime
        self._lock = threading.Lock()

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def read(self, candidates: Iterable[Prefix]) -> int:
        """The tokens of the longest candidate that is cached. Reading a prefix renews it."""
        longest = 0
        with self._lock:
            for prefix in candidates:
                used, lifetime = self._kept.get(prefix.digest, (0, -1))
                if self._now - used <= lifetime:
                    self._kept[prefix.digest] = (self._now, lifetime)
                    longest = max(longest, prefix.tokens)
        return longest

    def write(self, prefix: Prefix, lifetime: float) -> None:
        with self._lock:
            self._kept[prefix.digest] = (self._now, lifetime)
