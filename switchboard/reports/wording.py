"""Numbers in words, and the notes that reports share."""

import shlex
from collections.abc import Collection

from switchboard.core.text import one_line

_RATES = '{"input": USD, "output": USD, "cacheRead": USD, "cacheWrite": USD}'


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def compact(count: int | None) -> str:
    """Such as 9,500, 12.3k or 4.5M. A dash is a count that nobody reported."""
    if count is None:
        return "-"
    for size, least, suffix in ((1e9, 999_950_000, "B"), (1e6, 999_950, "M"), (1e3, 10_000, "k")):
        if count >= least:
            return f"{count / size:,.1f}{suffix}"
    return f"{count:,}"


def milliseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:,g} ms"


def listed(names: Collection[str]) -> str:
    return one_line(", ".join(sorted(names)), 400)


def unknown_price(names: Collection[str]) -> str:
    return f"The price of {listed(names)} is unknown."


def unpriced_note(models: Collection[str]) -> str:
    setting = one_line(shlex.quote(f"prices.{min(models)}"), 400)
    command = f"switchboard config set {setting} '{_RATES}'"
    return f"{unknown_price(models)} Set one, in US dollars per million tokens, with: {command}"


def incomplete_note(replies: int) -> str:
    return f"{counted(replies, 'reply', 'replies')} came without full token counts; what is missing is not in the cost."
