"""Placeholders, which keep the length of what they replace because routes depend on sizes.

`[[text#12:480+40]]` is the twelfth distinct text: 480 characters that took 40 more bytes than that in JSON.
"""

import re

from switchboard.agents.body import dump

PLACEHOLDER = re.compile(r"\[\[([a-z])[a-z]{0,15}(?:#(\d{1,9}))?:(\d{1,12})(?:\+(\d{1,12}))?\]\]")
_NOTABLE_BYTES = 32
_WIDE = "\U0001f532"  # four bytes


def placeholder(label: str, length: int, extra: int = 0) -> str:
    return f"[[{label}:{length}+{extra}]]" if extra else f"[[{label}:{length}]]"


def standing_for(label: str, text: str) -> str:
    extra = len(memoryview(dump(text))) - 2 - len(text)
    return placeholder(label, len(text), extra if extra >= _NOTABLE_BYTES else 0)


def inflate(text: str) -> str:
    """Give each placeholder the size of its original. The filler is safe inside a JSON string."""
    return PLACEHOLDER.sub(_filler, text)


def inflated_size(text: str) -> int:
    return len(text) + sum(int(length) + int(extra or 0) for _, _, length, extra in PLACEHOLDER.findall(text))


def _filler(found: re.Match[str]) -> str:
    name = found[1] + (found[2] or "")
    room = max(0, int(found[3]) - len(name))
    wide = min(room, int(found[4] or 0) // 3)
    return name + "_" * (room - wide) + _WIDE * wide
