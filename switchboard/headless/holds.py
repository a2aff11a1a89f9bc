"""A run's claim on its account and workspace, and freeing the claim of a run that never finished."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

from switchboard.core.headless.outcomes import State
from switchboard.core.headless.records import Account, Change, Hold, ProcessId, Session
from switchboard.core.headless.retries import net_changes
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless import snapshot
from switchboard.headless.accounts import require_idle
from switchboard.headless.context import Context
from switchboard.headless.liveness import is_locked, is_obsolete, living, locked
from switchboard.headless.process import ProviderProcess, process_table
from switchboard.headless.reaper import identify
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox.turn_sandbox import dismantle
from switchboard.headless.workspace import hidden_paths
from switchboard.store.files import writing
from switchboard.store.state_database import Records
from switchboard.store.times import now_ms

_UNLOCKED_SECONDS = 60  # far longer than a run takes between making its folder and locking it


@contextmanager
def run_folder(context: Context, run_id: str) -> Iterator[int]:
    """Lock the run's folder for the length of the block. The reaper shares the lock."""
    folder = context.store.run_folder(run_id)
    try:
        with locked(folder, f"Run {run_id} is under way.") as lock:
            yield lock
    finally:
        with suppress(SwitchboardError), context.store.reading() as records:
            if records.get(Hold, run_id) is None:
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def holding(
    context: Context, run_id: str, account: Account | None, workspace: Path | None, session: str | None
) -> Iterator[tuple[Hold, ProviderProcess]]:
    """Start a reaper and take a hold that names it. The hold outlives the block unless it is dropped."""
    with run_folder(context, run_id) as lock, ProviderProcess(context.cli_env, lock) as process:
        yield take(context, run_id, account, workspace, session, process.group), process


def update(context: Context, hold: Hold) -> None:
    with context.store.changing() as records:
        records.put(hold)


def drop(context: Context, hold: Hold) -> None:
    with context.store.changing() as records:
        records.delete(hold)


def take(
    context: Context,
    run_id: str,
    account: Account | None,
    workspace: Path | None,
    session: str | None,
    group: ProcessId | None,
) -> Hold:
    """Reserve an account and a workspace for a run.

    Of any number of callers who want one account, or folders that overlap, one succeeds.
    """
    owner = identify(psutil.Process())
    hold = Hold(
        id=run_id,
        account=account.id if account else "",
        workspace=str(workspace) if workspace else None,
        session=session,
        created_at_ms=now_ms(),
        process_table=process_table(),
        owner=owner,
        group=group or owner,
    )
    with context.store.changing() as records:
        release_obsolete(context, records)
        if account:
            require_idle(context, records, account)
        for other in records.all(Hold):
            if workspace and other.workspace and _overlap(workspace, Path(other.workspace)):
                advice = f"Wait for it, or if it is over, see `switchboard recover {other.id}`."
                raise Refusal("busy", f"Run {other.id} has not finished in {other.workspace}.", advice)
        if account:
            saved = None if account.added and not records.get(Account, account.id) else records.newest(account)
            if saved is None or not saved.enabled or saved.allowance.blocked_until(now_ms()):
                raise Refusal("unavailable", f"{account.name} has just become unavailable.", "Ask again.")
            records.put(saved.but(last_used_ms=hold.created_at_ms))
        records.put(hold)
    return hold


def unsettled(context: Context) -> list[Hold]:
    with context.store.reading() as records:
        return [hold for hold in records.all(Hold) if not is_obsolete(context, hold)]


def of_session(context: Context, session: str) -> Hold | None:
    return next((hold for hold in unsettled(context) if hold.session == session), None)


def release_obsolete(context: Context, records: Records) -> None:
    """Free the obsolete holds, and remove the folders of runs that were killed while they had no hold."""
    for hold in records.all(Hold):
        if is_obsolete(context, hold):
            _release(context, records, hold, _changes(context, hold), "interrupted")
    for folder in context.store.run_folders():
        with suppress(OSError):
            is_old = time.time() - folder.stat().st_mtime > _UNLOCKED_SECONDS
            if is_old and records.get(Hold, folder.name) is None and not is_locked(folder):
                shutil.rmtree(folder)


def hold_json(context: Context, hold: Hold) -> dict[str, Any]:
    running = living(context, hold)
    return {
        "id": hold.id,
        "phase": hold.phase,
        "pid": hold.group[0],
        "createdAtMs": hold.created_at_ms,
        "account": hold.account,
        "workspace": hold.workspace,
        "session": hold.session,
        "stillRunning": running,
        "safe": not running,
    }


def recover(context: Context, run_id: str, *, release: bool) -> dict[str, Any]:
    """Say whether a run's hold can be freed and what has changed since it began; with `release`, free it."""
    hold = next((hold for hold in unsettled(context) if hold.id == run_id), None)
    if hold is None:
        raise Refusal("unknown_run", f"No run {one_line(run_id, 60)!r} holds anything.", "See `switchboard recover`.")
    facts = hold_json(context, hold)
    if release and not facts["safe"]:
        running = ", ".join(facts["stillRunning"])
        raise Refusal("busy", f"Run {hold.id} is still going: {running}.", "Wait for that to end, or end it.")
    changes, undone = _changes(context, hold), []
    if release:
        undone = _clear_up(hold)
        with context.store.changing() as records:
            _release(context, records, hold, changes, "uncertain")
    changed = None if changes is None else [change.path for change in changes]
    return {**facts, "changedSinceStart": changed, "undone": undone, "recovered": release}


def _changes(context: Context, hold: Hold) -> list[Change] | None:
    """Work out what a held run changed.

    None if they cannot be known. Without the first snapshot, deletions are out of sight.
    """
    with suppress(OSError, Refusal):
        if hold.workspace:
            workspace = Path(hold.workspace)
            now = snapshot.take(workspace, hidden_paths(context, workspace))
            store = context.store
            before = snapshot.load(store.first_snapshot(hold.id)) or snapshot.load(store.ended_mark(hold.id))
            if before is None:
                return [Change(path=path, kind="modified") for path in snapshot.changed_since(now, hold.created_at_ms)]
            found, stand_ins = snapshot.compare(before, now), hold.scaffold.stand_ins if hold.scaffold else ()
            return found and [change for change in found if str(workspace / change.path) not in stand_ins]
    return None


def _clear_up(hold: Hold) -> list[str]:
    if not (hold.workspace and hold.scaffold):
        return []
    with writing(Path(hold.workspace)):
        return dismantle(hold.scaffold)


def _release(context: Context, records: Records, hold: Hold, changes: list[Change] | None, state: State) -> None:
    records.delete(hold)
    session = records.get(Session, hold.session or "")
    if session and session.state in ("working", "uncertain"):  # whoever resumes it is told of these files
        records.put(session.but(state=state, changes=net_changes(session.changes, changes or ())))
    shutil.rmtree(context.store.run_folder(hold.id), ignore_errors=True)


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
