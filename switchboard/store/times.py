"""Times in the forms that stored files use."""

import time
from datetime import UTC, datetime


def now_ms() -> int:
    """Give the time in milliseconds since 1970, which usage limits and headless records count in."""
    return time.time_ns() // 1_000_000


def utc_time(at: float) -> str:
    """Format seconds since 1970 as a decision's time. Such times sort as text."""
    whole, milliseconds = divmod(round(at * 1000), 1000)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(whole))}.{milliseconds:03}Z"


def seconds(at: str) -> float | None:
    """A decision's time in seconds since 1970, if it is a time."""
    try:
        moment = datetime.fromisoformat(at)
    except ValueError:
        return None
    if not 1970 <= moment.year < 9999:
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
