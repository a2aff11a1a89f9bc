"""Times as users type and read them."""

import re
import time
from contextlib import suppress
from datetime import datetime

from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 7 * 86_400, "y": 365 * 86_400}


def cutoff(text: str, option: str, now: float, *, deleting: bool = False) -> float:
    """The moment meant by an age such as `7d`, or by a date or time, which is local unless it names a zone."""
    text = text.strip()
    if age := re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([smhdwyHDWY])", text):
        if deleting and age[2] == "m":
            days = f"{float(age[1]) * 30:g}d"
            raise SwitchboardError(
                "invalid_time",
                f"{option} {text} could mean minutes or months, so nothing was deleted.",
                f"Give {days} for months, or {float(age[1]) * 60:g}s for minutes.",
            )
        return max(0, now - float(age[1]) * _UNITS[age[2].lower()])
    if re.match(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError, OverflowError):
            if (moment := datetime.fromisoformat(text)).year < 9999:
                return max(0, moment.timestamp())
    raise SwitchboardError(
        "invalid_time",
        f"{option} cannot be {one_line(text, 40)!r}.",
        "Give an age such as 12h, 7d, 2w or 1y, or a date such as 2026-12-01.",
    )


def age(at: float, now: float) -> str:
    """Say how long ago a moment was, in the form that `cutoff` reads, such as `5m` or `12d`."""
    elapsed = max(0, now - at)
    unit = next((unit for unit in "ydhm" if elapsed >= _UNITS[unit]), "s")
    return f"{elapsed // _UNITS[unit]:.0f}{unit}"


def local_time(at: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at))
