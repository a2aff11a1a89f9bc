"""A launch's knowledge of its account's usage limits. It comes from replies, and is shared with headless turns."""

import asyncio
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.executables import find_executable
from switchboard.agents.wire import Reply
from switchboard.core.catalog import Model
from switchboard.core.headless.allowance import WEEK, Allowance, Spent, Window
from switchboard.core.headless.records import Account, own_account
from switchboard.core.selection import EVERY_MODEL, Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.store.handover import HandoverStore
from switchboard.store.home import home_folder

SHOWN_FROM_PERCENT = 70
_SAVE_EVERY_MS = 60_000  # for figures that have not moved
_PERIODS = {"five_hour": "5-hour ", WEEK: "weekly "}


def saved_allowance(home: Path, tool: str) -> Allowance:
    """That of the CLI's own login. Empty if it cannot be read."""
    with suppress(SwitchboardError), HandoverStore(home).reading() as records:
        if account := records.get(Account, own_account(tool).id):
            return account.allowance
    return Allowance()


def with_room(selector: Selector, env: Mapping[str, str]) -> Selector:
    return steered_by(saved_allowance(home_folder(env), selector.tool), selector)


def steered_by(allowance: Allowance, selector: Selector) -> Selector:
    return with_spent(selector, allowance.spent(_now_ms()))


def with_spent(selector: Selector, spent: Spent) -> Selector:
    """A limit on the whole account rules no model out, since no other would do better."""
    share = selector.policy.conserve_above
    sparing_from = 100 if share is None else round(share * 100, 2)
    limited = frozenset(models for models, used in spent if models and used >= 100)
    conserved = frozenset(models or EVERY_MODEL for models, used in spent if sparing_from <= used < 100)
    unchanged = (limited, conserved) == (selector.limited, selector.conserved)
    return selector if unchanged else replace(selector, limited=limited, conserved=conserved)


def what_is_left(allowance: Allowance) -> list[str]:
    """In words, for each window that is nearly used."""
    said = []
    for window in allowance.past(SHOWN_FROM_PERCENT, _now_ms()):
        period = next((words for name, words in _PERIODS.items() if window.name.startswith(name)), "")
        left = f"{max(1, int(window.remaining_percent))}% left" if window.remaining_percent else "used up"
        scope = f"{one_line(window.models, 60)} " if window.models else ""
        said.append(f"{scope}{period}limit: {left}, resets {clock_time(window.resets_at_ms)}")
    return said


def clock_time(moment_ms: int) -> str:
    moment = time.localtime(moment_ms / 1000)
    return time.strftime("%H:%M" if moment[:3] == time.localtime()[:3] else "%d %b %H:%M", moment)


class Limits:
    """What a lane asks about usage limits. These answers are those of an account that has none."""

    async def refresh(self, request: Mapping[str, str] | None = None) -> None: ...

    def replied(self, reply: Reply, model: Model, *, proves_room: bool) -> None: ...

    def streamed(self, reader: object) -> None: ...

    def spent(self) -> Spent:
        return ()

    def limited_until(self, model: Model | None = None) -> int | None:
        return None

    def notes(self) -> list[str]:
        return []

    def account_is_out(self, reply: Reply) -> Reply | None:
        return None

    async def close(self) -> None: ...


class AllowanceWatch(Limits):
    """Nothing here fails or holds up a reply. `stderr` is the user's, where the CLI has no status line."""

    def __init__(self, tool: str, env: Mapping[str, str], stderr: int | None = None) -> None:
        self._tool = tool
        self._env = env
        self._stderr = stderr
        self._home = home_folder(env)
        self._store = HandoverStore(self._home)
        self._metering = AGENTS[tool].headless.METERING
        self._known = Allowance()
        self._by_key: bool | None = None
        self._read: tuple[int, int] | None = None
        self._saving: asyncio.Future[None] | None = None
        self._saved_at_ms = 0

    @property
    def allowance(self) -> Allowance:
        """A key and a subscription do not share their limits."""
        same = self._by_key is None or self._known.by_key in (None, self._by_key)
        return self._known if same else Allowance()

    async def refresh(self, request: Mapping[str, str] | None = None) -> None:
        """Takes in what other sessions have learned. `request` has the headers of the one that is about to leave."""
        self._by_key = self._by_key if request is None else self._metering.by_key(request)
        with suppress(OSError):
            status = self._store.path.stat()
            if (version := (status.st_mtime_ns, status.st_size)) != self._read and not self._is_saving:
                before = self._known
                saved = await asyncio.to_thread(saved_allowance, self._home, self._tool)
                if self._known is before:
                    self._known, self._read = saved, version

    def replied(self, reply: Reply, model: Model, *, proves_room: bool) -> None:
        """A success that does not prove room, as of a count of tokens, proves no limit either."""
        now, success = _now_ms(), reply.status == 200

        def read() -> Iterable[Window]:
            windows = self._metering.windows(reply, model.id, now)
            return (window for window in windows if window.remaining_percent or proves_room or not success)

        self._learn(read, model if success and proves_room else None)

    def streamed(self, reader: object) -> None:
        self._learn(lambda: (w for w in self._metering.streamed(reader, _now_ms()) if w.remaining_percent), None)

    def spent(self) -> Spent:
        return self.allowance.spent(_now_ms())

    def limited_until(self, model: Model | None = None) -> int | None:
        return self.allowance.blocked_until(_now_ms(), model)

    def notes(self) -> list[str]:
        if self.limited_until():
            own = tuple(window for window in self.allowance.windows if window.models is None)
            return [*what_is_left(Allowance(windows=own))[:1], *self._elsewhere()]
        return what_is_left(self.allowance)[:2]

    def account_is_out(self, reply: Reply) -> Reply | None:
        """The provider's own error stays: the CLI says from it when the limit resets, and may offer to wait."""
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
            allowance, now = saved_allowance(self._home, tool), _now_ms()
            used = [window for window in allowance.past(0, now) if window.models is None]
            if find_executable(tool, self._env) is None:
                said.append(f"{title} is not installed")
            elif until := allowance.blocked_until(now):
                said.append(f"{title} is out too, until {clock_time(until)}")
            else:
                room = f"room ({used[0].remaining_percent:.0f}% left)" if used else "no known limit"
                said.append(f"{title} has {room}: `switchboard {tool}`")
        return said

    def _learn(self, read: Callable[[], Iterable[Window]], served: Model | None) -> None:
        try:
            readings = list(read())
        except (ValueError, TypeError, OverflowError):
            readings = []
        now, by_key = _now_ms(), self._by_key

        def change(known: Allowance) -> Allowance:
            own = known.by_key in (None, by_key)
            changed = (known if own else Allowance()).after_reply(readings, served, now)
            return changed.but(by_key=by_key) if readings and changed.windows else changed if own else known

        before, changed = self._known, change(self._known)
        if changed == before:
            return
        self._known = changed
        if _figures(before) != _figures(changed) or now - self._saved_at_ms > _SAVE_EVERY_MS:
            self._saved_at_ms, self._saving = now, asyncio.ensure_future(self._save(change, self._saving))

    async def _save(self, change: Callable[[Allowance], Allowance], earlier: "asyncio.Future[None] | None") -> None:
        def write() -> None:
            with suppress(SwitchboardError), self._store.changing() as records:
                records.change_account(own_account(self._tool), lambda one: one.but(allowance=change(one.allowance)))

        if earlier:
            await earlier
        await asyncio.to_thread(write)


def _figures(allowance: Allowance) -> set[tuple[str, str | None, int]]:
    return {(window.name, window.models, int(window.used_percent)) for window in allowance.windows}


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
