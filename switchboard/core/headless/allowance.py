"""What is known about an account's usage limits."""

import math
from collections.abc import Iterable

from switchboard.core.catalog import Model
from switchboard.core.records import Record

READING_LIFE_MS = 300_000
_HOUR_MS = 3_600_000
_LONGEST_MS = 35 * 24 * _HOUR_MS
_DRIFT_MS = 600_000  # a provider may work a reset time out afresh for each reply
WEEK = "seven_day"

type Spent = tuple[tuple[str | None, float], ...]
"""The `models` and the used percentage of each window in force: all that steers a route, with no time in it."""


class Window(Record):
    """One reading of one of the provider's usage periods."""

    name: str
    used_percent: float
    resets_at_ms: int
    observed_at_ms: int
    models: str | None = None  # the model id or family that it limits; None if it limits the whole account

    @property
    def remaining_percent(self) -> float:
        return min(100, max(0, 100 - self.used_percent))


class Allowance(Record):
    windows: tuple[Window, ...] = ()
    by_key: bool | None = None  # the kind of login with which a launch last read them

    def with_readings(self, readings: Iterable[Window], now_ms: int) -> "Allowance":
        """The newer reading of a window wins, and a window that has reset is forgotten."""
        ordered = sorted((*self.windows, *readings), key=lambda window: window.observed_at_ms)
        newest = {(window.name, window.models): window for window in ordered}
        return self.but(windows=tuple(window for window in newest.values() if window.resets_at_ms > now_ms))

    def after_reply(self, readings: Iterable[Window], served: Model | None, now_ms: int) -> "Allowance":
        """`served` is the model that has just answered, if one has. Whatever that contradicts is dropped."""
        sound = [
            one for one in readings if 0 <= one.used_percent < math.inf and 0 < one.resets_at_ms - now_ms < _LONGEST_MS
        ]
        weeks = [one.resets_at_ms for one in (*self.windows, *sound) if one.name == WEEK and one.models is None]
        another_login = len(weeks) > 1 and max(weeks) - min(weeks) > _DRIFT_MS
        merged = self.but(windows=() if another_login else self.windows).with_readings(sound, now_ms)
        scopes = (None, served.id, served.family) if served else ()
        return merged.but(
            windows=tuple(one for one in merged.windows if one.remaining_percent or one.models not in scopes)
        )

    def past(self, percent: float, now_ms: int) -> list[Window]:
        """The windows that are used this far, fullest first. Use only grows, so a reading holds for an hour."""
        known = (one for one in self.windows if now_ms - one.observed_at_ms < _HOUR_MS or not one.remaining_percent)
        found = (one for one in known if one.resets_at_ms > now_ms and one.used_percent >= percent)
        return sorted(found, key=lambda one: (one.remaining_percent, -one.resets_at_ms))

    def spent(self, now_ms: int) -> Spent:
        return tuple((window.models, window.used_percent) for window in self.past(0, now_ms))

    def blocked_until(self, now_ms: int, model: Model | None = None) -> int | None:
        """When the account can be used again, or with `model`, when that model can."""
        scopes = (None, model.id, model.family) if model else (None,)
        full = (window for window in self.windows if window.models in scopes and not window.remaining_percent)
        return max((window.resets_at_ms for window in full if window.resets_at_ms > now_ms), default=None)

    def tightest(self, now_ms: int) -> Window | None:
        """The account's window with the least left. Only a full one outlives its reading."""
        return min(self._current(now_ms), key=lambda w: (w.remaining_percent, -w.resets_at_ms), default=None)

    def spare_per_hour(self, now_ms: int) -> float:
        """The percentage that can be spent each hour before a reset. Zero when unknown."""
        rates = (w.remaining_percent * _HOUR_MS / (w.resets_at_ms - now_ms) for w in self._current(now_ms))
        return min(rates, default=0)

    def _current(self, now_ms: int) -> list[Window]:
        return [
            window
            for window in self.windows
            if window.models is None
            and window.resets_at_ms > now_ms
            and (now_ms - window.observed_at_ms < READING_LIFE_MS or not window.remaining_percent)
        ]
