"""A run's claim on its account and workspace, and freeing the claim of a run that never finished."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

from switchboard.core.headless.records import Account, Change, Hold, ProcessId, Session
from switchboard.core.headless.retries import net_changes
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless import snapshot
from switchboard.headless.accounts import require_idle
from switchboard.headless.context import Context, now_ms
from switchboard.headless.process import find, process_table, survivors
from switchboard.headless.reaper import identify
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox.enclosure import dismantle
from switchboard.headless.workspace import hidden_paths
from switchboard.store.files import private_folder, writing


@contextmanager
def run_folder(context: Context, run_id: str) -> Iterator[int]:
    """Gives a lock on the run's folder, which the reaper shares. It shows life even across namespaces."""
    folder = context.store.run_folder(run_id)
    with writing(folder):
        lock = os.open(private_folder(folder), os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
    try:
        yield lock
    finally:
        os.close(lock)
        with suppress(SwitchboardError), context.store.reading() as records:
            if records.get(Hold, run_id) is None:
                shutil.rmtree(folder, ignore_errors=True)


def take(
    context: Context, run_id: str, account: Account, workspace: Path | None, session: str | None, group: ProcessId
) -> Hold:
    """Of any number of callers who want one account, or folders that overlap, one succeeds."""
    hold = Hold(
        id=run_id,
        account=account.id,
        workspace=str(workspace) if workspace else None,
        session=session,
        created_at_ms=now_ms(),
        process_table=process_table(),
        owner=identify(psutil.Process()),
        group=group,
    )
    with context.store.changing() as records:
        require_idle(records, account)
        for other in records.all(Hold):
            if workspace and other.workspace and _overlap(workspace, Path(other.workspace)):
                advice = f"Wait for it, or if it is over, see `switchboard recover {other.id}`."
                raise Refusal("busy", f"Run {other.id} has not finished in {other.workspace}.", advice)
        saved = records.get(Account, account.id) or (None if account.added else account)
        if saved is None or not saved.enabled or saved.allowance.blocked_until(now_ms()):
            raise Refusal("unavailable", f"{account.name} has just become unavailable.", "Ask again.")
        records.put(saved.but(last_used_ms=hold.created_at_ms))
        records.put(hold)
    return hold


def unsettled(context: Context) -> list[Hold]:
    with context.store.reading() as records:
        return records.all(Hold)


def living(context: Context, hold: Hold) -> list[str]:
    """What still runs, in words. Empty when the hold is safe to free."""
    found = []
    if hold.process_table == process_table():
        found += [f"switchboard (pid {hold.owner[0]})"] * bool(find(hold.owner))
        found += [f"provider process {pid}" for pid in sorted(p.pid for p in survivors(hold.group, hold.descendants))]
    return found or ["the run, in another container or sandbox"] * _is_locked(context.store.run_folder(hold.id))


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
        raise Refusal("unknown_run", f"No run {one_line(run_id, 60)!r} holds an account.", "See `switchboard recover`.")
    facts = hold_json(context, hold)
    if release and not facts["safe"]:
        running = ", ".join(facts["stillRunning"])
        raise Refusal("busy", f"Run {hold.id} is still going: {running}.", "Wait for that to end, or end it.")
    changed, undone = None, []
    if hold.workspace:
        workspace = Path(hold.workspace)
        with suppress(OSError, Refusal):
            contents = snapshot.take(workspace, hidden_paths(context, workspace))
            changed = snapshot.changed_since(contents, hold.created_at_ms)
        if release and hold.scaffold:
            with writing(workspace):
                undone = dismantle(hold.scaffold)
    if release:
        with context.store.changing() as records:
            records.delete(hold)
            session = records.get(Session, hold.session or "")
            if session and session.state in ("working", "uncertain"):  # whoever resumes it is told of these files
                written = [Change(path=path, kind="modified") for path in changed or ()]
                records.put(session.but(state="uncertain", changes=net_changes(session.changes, written)))
        shutil.rmtree(context.store.run_folder(hold.id), ignore_errors=True)
    return {**facts, "changedSinceStart": changed, "undone": undone, "recovered": release}


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _is_locked(folder: Path) -> bool:
    try:
        probe = os.open(folder, os.O_RDONLY)
    except FileNotFoundError:
        return False
    try:
        fcntl.flock(probe, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(probe)
    return False
