"""Makes outside text safe to show, and words counts."""

import re

# C0 and C1 controls other than tab and newline, bidi overrides, and surrogates, which UTF-8 cannot carry.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Drop every character that could drive a terminal or reorder what it shows."""
    return _UNSAFE.sub("", text)


def one_line(text: str, limit: int = 200) -> str:
    """Make a text printable, on a single line of at most `limit` characters."""
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Write a number with its noun, such as `1 reply` or `1,200 replies`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
