"""Deletes the conversations that have been idle since a given time."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from switchboard.core.records import Conversation
from switchboard.core.text import counted
from switchboard.errors import SwitchboardError
from switchboard.reports.history import Tiers, summary_json
from switchboard.reports.times import local_time
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder, route_key
from switchboard.store.ledger import local_day
from switchboard.store.ledger_sums import drop_rows
from switchboard.store.route_index import Summary, list_routes
from switchboard.store.times import seconds, utc_time


@dataclass(slots=True)
class Pruning:
    before: float
    dry_run: bool
    tiers: Tiers
    saved_ids: list[str]  # of every conversation that there was
    removed: list[Summary] = field(default_factory=list)
    in_use: list[Summary] = field(default_factory=list)
    ledger_rows: int = 0
    sessions: list[str] = field(default_factory=list)  # of `run` and `route`
    problems: list[SwitchboardError] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return {
            "dryRun": self.dry_run,
            "before": utc_time(self.before),
            "removed": [summary_json(summary, self.tiers) for summary in self.removed],
            "inUse": [summary_json(summary, self.tiers) for summary in self.in_use],
            "sessions": self.sessions,
            "ledgerRows": self.ledger_rows,
            "warnings": [str(problem) for problem in self.problems],
        }

    def lines(self) -> list[str]:
        verb = "Would delete" if self.dry_run else "Deleted"
        said = [f"{verb} {counted(len(self.removed), 'conversation')} last used before {local_time(self.before)}."]
        if self.sessions:
            said.append(f"{verb} {counted(len(self.sessions), 'session')} of run and route, with their messages.")
        if self.ledger_rows:
            said.append(f"{verb} {counted(self.ledger_rows, 'ledger row')}; their daily sums stay in `stats`.")
        return said + [f"Kept {one.tool} {one.conversation_id}: it is in use." for one in self.in_use]


def prune_conversations(
    env: Mapping[str, str],
    before: float,
    *,
    dry_run: bool = False,
    report: Callable[[int, int], None] = lambda *_: None,
) -> Pruning:
    home = home_folder(env)
    store, listing = ConversationStore(home), list_routes(home, save_cache=False)
    ids = [summary.conversation_id for summary in listing.summaries]
    result = Pruning(before, dry_run, Tiers(env), ids, problems=[damaged.error for damaged in listing.damaged])
    for done, summary in enumerate(listing.summaries):
        report(done, len(listing.summaries))
        if summary.at < before:
            try:
                _prune_one(store, summary, result)
            except SwitchboardError as error:
                if error.code != "corrupt_route":
                    raise
                result.problems.append(error)
    try:
        result.ledger_rows = drop_rows(home, local_day(before), dry_run=dry_run)
    except SwitchboardError as error:
        result.problems.append(error)
    if not dry_run:
        list_routes(home)  # so that the listing's cache forgets them too
    return result


def _prune_one(store: ConversationStore, summary: Summary, result: Pruning) -> None:
    tool, conversation_id = summary.tool, summary.conversation_id
    lock_file = store.home / "native-locks" / f"{route_key(tool, conversation_id)}.lock"

    def unless_used_since(saved: Conversation | None) -> Conversation | None:
        return saved if saved and (seconds(saved.last_decision.at) or summary.at) >= result.before else None

    if _names_live_process(lock_file) or store.is_attended(tool, conversation_id):
        result.in_use.append(summary)
    elif result.dry_run and not lock_file.exists():
        store.load(tool, conversation_id)  # a corrupt file would be kept
        result.removed.append(summary)
    elif lock := store.own(tool, conversation_id):
        with lock:
            if result.dry_run or store.update(tool, conversation_id, unless_used_since) is None:
                result.removed.append(summary)
    else:
        result.in_use.append(summary)


def _names_live_process(lock_file: Path) -> bool:
    """Whether the TypeScript tool has the conversation open. It writes its process id, and holds no lock."""
    with suppress(OSError, ValueError, KeyError, TypeError, OverflowError):
        return psutil.pid_exists(json.loads(lock_file.read_bytes())["pid"])
    return False
