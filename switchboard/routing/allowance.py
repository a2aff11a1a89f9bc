"""A launch's knowledge of its login's usage limits. It comes from replies, and is shared with headless turns."""

import asyncio
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from switchboard.agents import AGENTS, HEADLESS_TOOLS, native_environment
from switchboard.agents.executables import find_executable
from switchboard.agents.wire import Reply
from switchboard.core.allowance import WEEK, Allowance, Spent, Window
from switchboard.core.catalog import Model
from switchboard.core.headless.records import UNKNOWN_LOGIN, Account, own_account
from switchboard.core.selection import EVERY_MODEL, Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.store.home import home_folder
from switchboard.store.state_database import StateDatabase
from switchboard.store.times import now_ms

SHOWN_FROM_PERCENT = 70
_SAVE_EVERY_MS = 60_000  # for figures that have not moved
_PERIODS = {"five_hour": "5-hour ", WEEK: "weekly "}


def login_of(tool: str, env: Mapping[str, str], request: Mapping[str, str] | None = None) -> str:
    """Name the login that a request uses, or else the one that the CLI has in this environment."""
    headless = AGENTS[tool].headless
    return headless.METERING.login(headless.account_environment(native_environment(env), None), request)


def saved_allowance(tool: str, env: Mapping[str, str], login: str | None = None) -> Allowance:
    """Load the allowance of a login, or of the CLI's present one. It is empty if it cannot be read."""
    store = StateDatabase(home_folder(env))
    if not os.path.exists(store.path):  # looking the login up would be wasted time
        return Allowance()
    with suppress(SwitchboardError), store.reading() as records:
        return records.newest(own_account(tool, login or login_of(tool, env))).allowance
    return Allowance()


def with_room(selector: Selector, env: Mapping[str, str]) -> Selector:
    """The selector with the limits that its CLI's login is known to have."""
    has_limits = AGENTS[selector.tool].runs_headless
    return steered_by(saved_allowance(selector.tool, env), selector) if has_limits else selector


def steered_by(allowance: Allowance, selector: Selector) -> Selector:
    return with_spent(selector, allowance.spent(now_ms()))


def with_spent(selector: Selector, spent: Spent) -> Selector:
    """A limit on the whole account rules no model out, since no other would do better."""
    share = selector.policy.conserve_above
    sparing_from = 100 if share is None else round(share * 100, 2)
    limited = frozenset(models for models, used in spent.used if models and used >= 100)
    conserved = frozenset(models or EVERY_MODEL for models, used in spent.used if sparing_from <= used < 100)
    paid = frozenset(models or EVERY_MODEL for models in spent.paid)
    conserved = conserved if share is None else conserved | paid
    unchanged = (limited, conserved, paid) == (selector.limited, selector.conserved, selector.paid)
    return selector if unchanged else replace(selector, limited=limited, conserved=conserved, paid=paid)


def what_is_left(allowance: Allowance, shown_from: float = SHOWN_FROM_PERCENT) -> list[str]:
    """In words: whether the login is on paid extra usage, and what is left of each window used this far."""
    said = []
    for window in allowance.paid_windows(now_ms()):
        said.append(f"{one_line(window.models, 60)} is on paid extra usage" if window.models else "on paid extra usage")
    for window in allowance.past(shown_from, now_ms()):
        period = next((words for name, words in _PERIODS.items() if window.name.startswith(name)), "")
        left = f"{max(1, int(window.remaining_percent))}% left" if window.remaining_percent else "used up"
        scope = f"{one_line(window.models, 60)} " if window.models else ""
        said.append(f"{scope}{period}limit: {left}, resets {clock_time(window.resets_at_ms)}")
    return said


def clock_time(moment_ms: int) -> str:
    moment = time.localtime(moment_ms / 1000)
    return time.strftime("%H:%M" if moment[:3] == time.localtime()[:3] else "%d %b %H:%M", moment)


class Limits:
    """What a pipeline asks about usage limits. These answers are those of an account that has none."""

    async def refresh(self, request: Mapping[str, str] | None = None) -> None: ...

    def replied(self, reply: Reply, model: Model, *, proves_room: bool) -> None: ...

    def streamed(self, reader: object) -> None: ...

    def learn(self, read: Callable[[], Iterable[Window]], served: Model | None) -> None:
        """Take in the readings that `read` gives. `served` is the model that has just answered, if one has."""

    def spent(self) -> Spent:
        return Spent()

    def limited_until(self, model: Model | None = None) -> int | None:
        return None

    def notes(self) -> list[str]:
        return []

    def account_is_out(self, reply: Reply) -> Reply | None:
        return None

    async def close(self) -> None: ...


class AllowanceWatch(Limits):
    """Follows a login's usage limits from its replies.

    Nothing here fails or holds up a reply. `stderr` is the user's, where the CLI has no status line.
    """

    def __init__(self, tool: str, env: Mapping[str, str], stderr: int | None = None) -> None:
        self._tool = tool
        self._env = env
        self._stderr = stderr
        self._store = StateDatabase(home_folder(env))
        self._metering = AGENTS[tool].headless.METERING
        self._known = Allowance()
        self._login: str | None = None
        self._credential: int | None = None  # a hash of the one for which `_login` was looked up
        self._read: tuple[int, int] | None = None
        self._saving: asyncio.Future[None] | None = None
        self._saved_at_ms = 0

    async def refresh(self, request: Mapping[str, str] | None = None) -> None:
        """Take in what other sessions have learned. `request` has the headers of the one that is about to leave."""
        credential = hash((request.get("authorization"), request.get("x-api-key"))) if request else self._credential
        if self._login is None or credential != self._credential:
            login = await asyncio.to_thread(login_of, self._tool, self._env, request)
            if login != self._login:
                await self.close()  # so that what was learned of the other login is there when it returns
                self._known, self._read = Allowance(), None
            self._login, self._credential = login, credential
        with suppress(OSError):
            status = self._store.path.stat()
            if (version := (status.st_mtime_ns, status.st_size)) != self._read and not self._is_saving:
                before = self._known
                saved = await asyncio.to_thread(saved_allowance, self._tool, self._env, self._login)
                if self._known is before:
                    self._known, self._read = saved, version

    def replied(self, reply: Reply, model: Model, *, proves_room: bool) -> None:
        """Record the usage windows in this reply. Ignore full ones on a success that `proves_room` denies."""
        now, success = now_ms(), reply.status == 200

        def read() -> Iterable[Window]:
            windows = self._metering.windows(reply, model.id, now)
            return (window for window in windows if window.remaining_percent or proves_room or not success)

        self.learn(read, model if success and proves_room else None)

    def streamed(self, reader: object) -> None:
        self.learn(lambda: self._metering.streamed(reader, now_ms()), None)

    def spent(self) -> Spent:
        return self._known.spent(now_ms())

    def limited_until(self, model: Model | None = None) -> int | None:
        return self._known.blocked_until(now_ms(), model)

    def notes(self) -> list[str]:
        if self.limited_until():
            own = tuple(window for window in self._known.windows if window.models is None and not window.paid)
            return [*what_is_left(Allowance(windows=own))[:1], *self._elsewhere()]
        return what_is_left(self._known)[:2]

    def account_is_out(self, reply: Reply) -> Reply | None:
        """Add advice to the error of an account that is at its limit.

        The provider's own error stays: the CLI says from it when the limit resets, and may offer to wait.
        """
        advice = "; ".join(self._elsewhere())
        told = self._metering.with_advice(reply, advice)
        if told is None and self._stderr is not None:
            with suppress(OSError):
                os.write(self._stderr, f"switchboard: {' · '.join(self.notes())}\n".encode())
        return told

    async def close(self) -> None:
        if self._saving:
            await self._saving

    @property
    def _is_saving(self) -> bool:
        return self._saving is not None and not self._saving.done()

    def _elsewhere(self) -> list[str]:
        said = []
        for tool, title in HEADLESS_TOOLS.items():
            if tool == self._tool:
                continue
            allowance, now = saved_allowance(tool, self._env), now_ms()
            used = [window for window in allowance.past(0, now) if window.models is None]
            if find_executable(tool, self._env) is None:
                said.append(f"{title} is not installed")
            elif allowance.paid_windows(now):
                said.append(f"{title} is on paid extra usage")
            elif until := allowance.blocked_until(now):
                said.append(f"{title} is out too, until {clock_time(until)}")
            else:
                room = f"room ({used[0].remaining_percent:.0f}% left)" if used else "no known limit"
                said.append(f"{title} has {room}: `switchboard {tool}`")
        return said

    def learn(self, read: Callable[[], Iterable[Window]], served: Model | None) -> None:
        try:
            readings = list(read())
        except (ValueError, TypeError, OverflowError):
            readings = []
        now = now_ms()

        def change(known: Allowance) -> Allowance:
            return known.after_reply(readings, served, now)

        before, changed = self._known, change(self._known)
        if changed == before:
            return
        self._known = changed
        if _figures(before) != _figures(changed) or now - self._saved_at_ms > _SAVE_EVERY_MS:
            account = own_account(self._tool, self._login or UNKNOWN_LOGIN)
            self._saved_at_ms, self._saving = now, asyncio.ensure_future(self._save(account, change, self._saving))

    async def _save(
        self, account: Account, change: Callable[[Allowance], Allowance], earlier: "asyncio.Future[None] | None"
    ) -> None:
        def write() -> None:
            with suppress(SwitchboardError), self._store.changing() as records:
                records.change_account(account, lambda one: one.with_allowance(change(one.allowance), now_ms()))

        if earlier:
            await earlier
        await asyncio.to_thread(write)


def _figures(allowance: Allowance) -> set[tuple[str, str | None, int]]:
    return {(window.name, window.models, int(window.used_percent)) for window in allowance.windows}
