"""Adds counters to the usage ledger from a thread of its own. No call here waits for the disk or fails on it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from switchboard.core.text import printable
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.errors import SwitchboardError
from switchboard.store.ledger_file import LOCKED, changing

if TYPE_CHECKING:
    from switchboard.core.records import Decision, Usage

MAX_WAITING_ROWS = 10_000  # while the ledger is locked; the oldest go first
MAX_TOKENS = 10**10  # a larger count is nonsense, and enough of them would overflow a sum
LOCK_WAIT_SECONDS = 1
CLOSE_WAIT_SECONDS = 5

# Why a row is not simply compared with its baseline. One with a request's further step is no reply of its own.
NOT_OURS, RETRY, SWITCH, STEP = "not-ours", "retry", "switch", "step"


class ReplyRow(NamedTuple):
    at: int  # seconds since 1970
    day: str  # the local date then
    tool: str
    project: str
    model: str
    tier: str
    effort: str | None
    kind: str
    prompt: int | None  # the size of the one request behind these counters
    input: int | None  # including cache reads and writes
    cache_read: int | None
    cache_write: int | None
    cache_write_hour: int | None
    output: int | None
    baseline: str = ""  # the model that the plain CLI would have used, if that is known
    rates: str = ""  # those of `Usage`, joined by spaces
    mark: str = ""  # one of the marks above
    session: str = ""
    searches: int = 0
    recached: int = 0  # the tokens that a step up had to send again


class ClassificationRow(NamedTuple):
    at: int
    day: str
    tool: str
    project: str
    model: str
    tier: str
    first: bool  # whether it chose a route, as opposed to assessing a follow-up
    cause: str  # why it gave no usable answer; empty if it gave one
    latency_ms: float | None
    session: str = ""


class FollowUpRow(NamedTuple):
    at: int
    day: str
    tool: str
    project: str
    model: str  # with `tier`, that of the turn before
    tier: str
    correction: bool
    session: str


type Row = ReplyRow | ClassificationRow | FollowUpRow
_TABLES: dict[type[Row], str] = {ReplyRow: "replies", ClassificationRow: "classifications", FollowUpRow: "follow_ups"}


class Ledger:
    """Queues rows, and writes them in the background.

    Call `close`, or leave its `with` block, before the process ends.
    """

    def __init__(self, home: Path, clock: Callable[[], float] = time.time) -> None:
        self._home = home
        self._clock = clock
        self._waiting: deque[Row] = deque(maxlen=MAX_WAITING_ROWS)
        self._guard = threading.Lock()
        self._writer: threading.Thread | None = None
        self._give_up_at = float("inf")

    def add_reply(
        self,
        tool: str,
        model: str,
        usage: "Usage | None",
        *,
        tier: str,
        kind: str,
        effort: str | None = None,
        project: str | None = None,
        baseline: str | None = None,
        session: str | None = None,
        chosen: bool = True,
        lost_tokens: int | None = None,
        summed: bool = False,
    ) -> None:
        """Queue one reply for the ledger.

        `chosen` says that Switchboard picked the model, and `lost_tokens` that it has just stepped up to it.

        `summed` says that the counters cover several requests, so their size implies no long-prompt price.
        """
        if kind == RETRY:
            mark = RETRY
        elif not chosen or tier in (MANUAL, UNROUTED):
            mark = NOT_OURS
        else:
            mark = "" if lost_tokens is None else SWITCH
        for part in (usage, *usage.others) if usage else (None,):
            total, read, *others = _counters(part) if part else (None,) * 5
            recached = min(lost_tokens or 0, (total or 0) - (read or 0)) if mark == SWITCH else 0
            where = self._where(tool, project, (part and part.model) or model, tier)
            request = (effort and printable(effort[:32]), kind, None if summed else total)
            billed = (printable((baseline or "")[:256]), printable(" ".join(part.rates if part else ())), mark)
            searches = min(part.searches, MAX_TOKENS) if part else 0
            self._add(
                ReplyRow._make((*where, *request, total, read, *others, *billed, session or "", searches, recached))
            )
            mark = STEP

    def add_classification(self, decision: "Decision", *, tier: str, project: str | None = None) -> None:
        """Count the classification behind a decision. One that had none is ignored."""
        if decision.classification is None and decision.failure is None:
            return
        first, cause = decision.is_first, decision.fallback_cause
        where = self._where(decision.tool, project, decision.selection.model, tier)
        self._add(
            ClassificationRow(
                *where, first, cause, None if cause == "no-task" else decision.classifier_ms, decision.conversation_id
            )
        )

    def add_follow_up(self, decision: "Decision", *, model: str, tier: str, project: str | None = None) -> None:
        """Note whether a follow-up corrected the turn before it, which ran on `model`, if the classifier has said."""
        if decision.classification and (kind := decision.classification.follow_up_kind):
            where = self._where(decision.tool, project, model, tier)
            self._add(FollowUpRow(*where, kind == "correction", decision.conversation_id))

    def flush(self, wait: float) -> None:
        """Wait, for `wait` seconds at most, until the rows that have been added are written."""
        if writer := self._writer:
            writer.join(wait)

    def close(self, wait: float = CLOSE_WAIT_SECONDS) -> None:
        """Finish writing. Rows that a lock still keeps out after `wait` seconds are lost."""
        self._give_up_at = time.monotonic() + wait
        if writer := self._writer:
            writer.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _where(self, tool: str, project: str | None, model: str, tier: str) -> tuple[int, str, str, str, str, str]:
        at = int(self._clock())
        return at, local_day(at), tool, printable((project or "")[:4096]), printable(model[:256]), tier

    def _add(self, row: Row) -> None:
        with self._guard:
            self._waiting.append(row)
            if self._writer is None:
                writer = threading.Thread(target=self._write, name="ledger", daemon=True)
                with suppress(RuntimeError):  # out of threads: the next row tries again
                    writer.start()
                    self._writer = writer

    def _write(self) -> None:
        """Write the waiting rows. Each batch is whatever has gathered during the one before."""
        locked_out: list[Row] = []
        while True:
            with self._guard:
                batch = [*locked_out, *self._waiting][-MAX_WAITING_ROWS:]
                self._waiting.clear()
                if not batch:
                    self._writer = None
                    return
            try:
                append(self._home, batch)
                locked_out = []
            except SwitchboardError as error:  # `stats` finds the same problem and names it
                locked_out = batch if error.code == LOCKED and time.monotonic() < self._give_up_at else []
                time.sleep(0.02)


def append(home: Path, rows: Iterable[Row]) -> None:
    """Write rows now, all or none."""
    inserts = {
        shape: f"INSERT INTO {table} ({', '.join(shape._fields)}) VALUES ({', '.join('?' * len(shape._fields))})"
        for shape, table in _TABLES.items()
    }
    with changing(home, LOCK_WAIT_SECONDS) as db:
        for row in rows:
            db.execute(inserts[type(row)], row)


def local_day(at: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def _counters(usage: "Usage") -> tuple[int | None, ...]:
    """Give the counters in the order of a row, made consistent: no part is larger than its whole."""
    total, read, written = map(_count, (usage.total_input_tokens, usage.cached_input_tokens, usage.cache_write_tokens))
    if read or written:
        total = max(total or 0, (read or 0) + (written or 0))
    hour = min(_count(usage.cache_write_hour_tokens) or 0, written or 0)
    return total, read, written, hour, _count(usage.output_tokens)


def _count(tokens: int | None) -> int | None:
    return tokens if tokens is not None and 0 <= tokens <= MAX_TOKENS else None
