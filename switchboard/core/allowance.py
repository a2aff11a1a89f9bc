"""What is known about one login's usage limits."""

import hashlib
import math
from collections.abc import Iterable
from typing import NamedTuple

from switchboard.core.catalog import Model
from switchboard.core.records import Record

READING_LIFE_MS = 300_000
_HOUR_MS = 3_600_000
_LONGEST_MS = 35 * 24 * _HOUR_MS
_DRIFT_MS = 600_000  # a provider may work a reset time out afresh for each reply
WEEK = "seven_day"


class Spent(NamedTuple):
    """All of an allowance that steers a route, with no time in it. A scope of None is the whole account."""

    used: tuple[tuple[str | None, float], ...] = ()  # the scope and the used percentage of each window in force
    paid: tuple[str | None, ...] = ()  # the scopes that are running on paid extra usage


class Window(Record):
    """One reading of one of the provider's usage periods."""

    name: str
    used_percent: float
    resets_at_ms: int
    observed_at_ms: int
    models: str | None = None  # the model id or family that it limits; None if it limits the whole account
    paid: bool = False  # the allowance is used up, and the provider goes on at the user's expense

    @property
    def remaining_percent(self) -> float:
        return min(100, max(0, 100 - self.used_percent))


def paid_usage(models: str | None, resets_at_ms: int | None, now_ms: int) -> Window:
    """The reading that a reply was billed as extra usage. With no reset time, it holds for an hour."""
    until = resets_at_ms or now_ms + _HOUR_MS
    return Window(name="paid", used_percent=100, resets_at_ms=until, observed_at_ms=now_ms, models=models, paid=True)


def login_id(*facts: object) -> str:
    """A name for the login that these facts identify. It is far too short to give away a key that is among them."""
    return hashlib.sha256(ascii(("switchboard login", *facts)).encode()).hexdigest()[:12]


class Allowance(Record):
    windows: tuple[Window, ...] = ()

    def with_readings(self, readings: Iterable[Window], now_ms: int) -> "Allowance":
        """Add readings. The newer reading of a window wins, and a window that has reset is forgotten."""
        ordered = sorted((*self.windows, *readings), key=lambda window: window.observed_at_ms)
        newest = {(window.name, window.models): window for window in ordered}
        return self.but(windows=tuple(window for window in newest.values() if window.resets_at_ms > now_ms))

    def after_reply(self, readings: Iterable[Window], served: Model | None, now_ms: int) -> "Allowance":
        """Update the allowance from a reply's readings.

        `served` is the model that has just answered, if one has. Whatever that contradicts is dropped.
        """
        sound = [
            one for one in readings if 0 <= one.used_percent < math.inf and 0 < one.resets_at_ms - now_ms < _LONGEST_MS
        ]
        # Where the CLI does not say who is signed in, another week's end shows that it is someone else.
        weeks = [one.resets_at_ms for one in (*self.windows, *sound) if one.name == WEEK and one.models is None]
        another_login = len(weeks) > 1 and max(weeks) - min(weeks) > _DRIFT_MS
        merged = self.but(windows=() if another_login else self.windows).with_readings(sound, now_ms)
        scopes = _scopes(served) if served else ()
        standing = (
            one
            for one in merged.windows
            if one.remaining_percent or one.models not in scopes or (one.paid and one in sound)
        )
        return merged.but(windows=tuple(standing))

    def without_paid(self, model: Model) -> "Allowance":
        """Forget that this model was on paid usage."""
        return self.but(windows=tuple(one for one in self.windows if not (one.paid and one.models in _scopes(model))))

    def paid_windows(self, now_ms: int, model: Model | None = None) -> list[Window]:
        """The readings of paid extra usage that still hold, or with `model`, those that cover it."""
        current = (one for one in self.windows if one.paid and one.resets_at_ms > now_ms)
        return [one for one in current if model is None or one.models in _scopes(model)]

    def past(self, percent: float, now_ms: int) -> list[Window]:
        """The windows that are used this far, fullest first. Use only grows, so a reading holds for an hour."""
        known = (one for one in self._limits if now_ms - one.observed_at_ms < _HOUR_MS or not one.remaining_percent)
        found = (one for one in known if one.resets_at_ms > now_ms and one.used_percent >= percent)
        return sorted(found, key=lambda one: (one.remaining_percent, -one.resets_at_ms))

    def spent(self, now_ms: int) -> Spent:
        used = tuple((window.models, window.used_percent) for window in self.past(0, now_ms))
        return Spent(used, tuple(window.models for window in self.paid_windows(now_ms)))

    def blocked_until(self, now_ms: int, model: Model | None = None) -> int | None:
        """When the account can be used again, or with `model`, when that model can."""
        scopes = _scopes(model) if model else (None,)
        full = (window for window in self._limits if window.models in scopes and not window.remaining_percent)
        return max((window.resets_at_ms for window in full if window.resets_at_ms > now_ms), default=None)

    def tightest(self, now_ms: int) -> Window | None:
        """The account's window with the least left. Only a full one outlives its reading."""
        return min(self._current(now_ms), key=lambda w: (w.remaining_percent, -w.resets_at_ms), default=None)

    def spare_per_hour(self, now_ms: int) -> float:
        """The percentage that can be spent each hour before a reset. Zero when unknown."""
        rates = (w.remaining_percent * _HOUR_MS / (w.resets_at_ms - now_ms) for w in self._current(now_ms))
        return min(rates, default=0)

    @property
    def _limits(self) -> list[Window]:
        return [window for window in self.windows if not window.paid]

    def _current(self, now_ms: int) -> list[Window]:
        return [
            window
            for window in self._limits
            if window.models is None
            and window.resets_at_ms > now_ms
            and (now_ms - window.observed_at_ms < READING_LIFE_MS or not window.remaining_percent)
        ]


def _scopes(model: Model) -> tuple[str | None, ...]:
    return None, model.id, model.family
