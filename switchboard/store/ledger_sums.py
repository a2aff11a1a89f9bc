"""Reads sums out of the ledger, and drops the single rows behind old ones."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.store.ledger_file import changing, reading

KEYS = ("day", "model", "tier", "project", "tool")
_LONGEST_DAY_HOURS = 52  # one date, across every time zone and a clock change


class ReplySum(NamedTuple):
    key: str
    tool: str
    model: str
    baseline: str
    rates: str
    mark: str
    above: int  # each of these prompts had more tokens than this
    replies: int
    incomplete: int
    input: int | None
    cache_read: int | None
    cache_write: int | None
    cache_write_hour: int
    output: int | None
    cache_observed: int  # the input of the replies that reported cache reads
    searches: int
    recached: int


class ClassificationSum(NamedTuple):
    key: str
    first: bool
    cause: str
    total: int


class CorrectionSum(NamedTuple):
    model: str
    turns: int  # of this model's, after which a follow-up was judged
    corrected: int


class Sums:
    """Sums over everything from the time `since` on."""

    def __init__(
        self, db: sqlite3.Connection, since: float | None, only: Mapping[str, Collection[str]] | None = None
    ) -> None:
        """Choose the rows to sum. `only` gives the values to keep, for `session` or any of `KEYS`."""
        self._db = db
        self._only = only or {}
        self._since = None if since is None else int(since)

    def values(self, key: str) -> set[str]:
        """Every value that one of `KEYS` has had."""
        query = f"SELECT {key} FROM reply_days UNION SELECT {key} FROM classification_days"
        return {value for (value,) in self._db.execute(query)}

    def replies(self, key: str) -> list[ReplySum]:
        return list(map(ReplySum._make, self._sum("reply", (key, *ReplySum._fields[1:7]), ReplySum._fields[7:])))

    def classifications(self, key: str) -> list[ClassificationSum]:
        return list(map(ClassificationSum._make, self._sum("classification", (key, "first", "cause"), ("count",))))

    def latencies(self) -> list[tuple[float, int]]:
        """How often the classifier took each time, in milliseconds to two significant digits, quickest first."""
        return sorted(self._sum("latency", ("ms",), ("count",)))

    def corrections(self) -> list[CorrectionSum]:
        """Sum the corrections for each model, the most used first."""
        if not self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'follow_ups'").fetchone():
            return []
        rows = "(SELECT *, 1 AS turns FROM follow_ups WHERE at >= :since)"
        sums = self._grouped(rows, ("model",), ("turns", "correction"), {"since": self._since or 0})
        return sorted(map(CorrectionSum._make, sums), key=lambda one: -one.turns)

    def _sum(self, subject: str, keys: tuple[str, ...], counters: tuple[str, ...]) -> list[Any]:
        """Sum counters by keys.

        Whole days come from the daily sums, whole hours of the day that `since` cuts from the hourly ones.
        """
        columns = ", ".join(dict.fromkeys((*keys, *counters, *self._only)))
        source, values = f"{subject}_days", dict[str, Any]()
        if "session" in self._only or (self._only and subject == "latency"):  # no sum has these columns
            source, values = f"(SELECT {columns} FROM {subject}_rows WHERE at >= :since)", {"since": self._since or 0}
        elif self._since is not None:
            (cut,) = self._db.execute(f"SELECT max(day) FROM {source} WHERE at < ?", (self._since,)).fetchone()
            values = {"cut": cut or "", "since": self._since, "hour": -(-self._since // 3600)}
            source = (
                f"(SELECT {columns} FROM {source} WHERE day > :cut UNION ALL "
                f"SELECT {columns} FROM {subject}_hours "
                f"WHERE hour BETWEEN :hour AND :hour + {_LONGEST_DAY_HOURS} AND day <= :cut UNION ALL "
                f"SELECT {columns} FROM {subject}_rows WHERE at >= :since AND at < :hour * 3600 AND day <= :cut)"
            )
        return self._grouped(source, keys, counters, values)

    def _grouped(
        self, source: str, keys: tuple[str, ...], counters: tuple[str, ...], values: dict[str, Any]
    ) -> list[Any]:
        groups, sums = ", ".join(keys), ", ".join(f"sum({counter})" for counter in counters)
        kept = " AND ".join(f"{key} IN (SELECT value FROM json_each(:{key}))" for key in self._only) or "true"
        values |= {key: json.dumps(list(wanted)) for key, wanted in self._only.items()}
        query = f"SELECT {groups}, {sums} FROM {source} WHERE {kept} GROUP BY {', '.join(dict.fromkeys(keys))}"
        return self._db.execute(query, values).fetchall()


def drop_rows(home: Path, before_day: str, *, dry_run: bool = False) -> int:
    """Delete the single rows and hourly sums of earlier dates, and give the number of rows. Daily sums stay."""
    tables = ("replies", "classifications")
    with reading(home) as db:
        counts = [db.execute(f"SELECT count(*) FROM {table} WHERE day < ?", (before_day,)) for table in tables]
        found = sum(int(count.fetchone()[0]) for count in counts)
    if found and not dry_run:
        with changing(home, wait=5) as db:
            for table in (*tables, "follow_ups", "reply_hours", "classification_hours", "latency_hours"):
                db.execute(f"DELETE FROM {table} WHERE day < ?", (before_day,))
    return found
