"""Finds what interrupted runs have left behind, and closes it: their holds, and the open attempts of `run --check`."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.core.headless.records import Session
from switchboard.headless import holds, snapshot
from switchboard.headless.check.checked_workspace import CheckedWorkspace
from switchboard.headless.check.repository import Repository
from switchboard.headless.context import Context, distrusting
from switchboard.headless.liveness import is_locked, is_open, locked
from switchboard.headless.refusal import Refusal
from switchboard.headless.workspace import hidden_paths
from switchboard.store.checks import Attempt, Journal, load_journal, open_mark, save_journal
from switchboard.store.files import writing


def unsettled_runs(context: Context) -> list[dict[str, Any]]:
    """List the runs that hold something, and the checked runs that were cut short while they held nothing."""
    held = holds.unsettled(context)
    runs = [holds.hold_json(context, hold) for hold in held]
    for folder in context.store.check_folders():
        with context.consulting():
            if all(hold.session != folder.name for hold in held) and is_open(folder) and not is_locked(folder):
                runs.append(_open_check_json(context, folder))
    return runs


def recover(context: Context, wanted: str, *, release: bool) -> dict[str, Any]:
    """Say what a run has left, given its id or its session's. With `release`, free its hold and close its attempt."""
    run = next((run for run in unsettled_runs(context) if wanted in (run["id"], run["session"])), None)
    if run and run["id"] == run["session"]:
        facts = {**run, "changedSinceStart": _changed(context, run), "undone": [], "recovered": release}
    else:
        facts = holds.recover(context, run["id"] if run else wanted, release=release)
    session = facts["session"]
    if release and session and (folder := context.store.check_folder(session)).exists():
        with locked(folder, f"A run holds {session}."):
            if attempt := close_check(context, session):
                facts["attempt"] = attempt.model_dump()
            _remove_if_unused(context, folder)
    return facts


def close_check(context: Context, session_id: str) -> Attempt | None:
    """Close what a checked run left open, and return the session's last attempt. The caller locks its folder."""
    folder = context.store.check_folder(session_id)
    with context.store.changing() as records:
        holds.release_obsolete(context, records)
    if hold := holds.of_session(context, session_id):
        raise Refusal("busy", f"Run {hold.id} has not finished.", f"See `switchboard recover {hold.id}`.")
    journal = load_journal(folder)
    if journal and (workspace := _workspace(_session(context, session_id), journal)):
        checked_workspace = CheckedWorkspace(
            context, session_id, _repository(context, Path(workspace), folder), journal
        )
        checked_workspace.close()
        journal = checked_workspace.journal
    elif journal and journal.unfinished:  # 0.2.0 was killed before the provider started
        journal = journal.with_last(verdict="interrupted").but(tree=None, undoing=None)
        save_journal(folder, journal)
    with writing(folder):
        open_mark(folder).unlink(missing_ok=True)
    return journal.attempts[-1] if journal and journal.attempts else None


def _remove_if_unused(context: Context, folder: Path) -> None:
    """Remove the folder of a run that was killed before it had a session, unless it holds a patch or a copy."""
    if _session(context, folder.name) is None and not any(folder.glob("*attempt-*")):
        shutil.rmtree(folder, ignore_errors=True)


def _open_check_json(context: Context, folder: Path) -> dict[str, Any]:
    """Describe an open check in the keys of a hold. It has no run id, so its session's stands in."""
    return {
        "id": folder.name,
        "phase": "interrupted",
        "pid": None,
        "createdAtMs": folder.stat().st_mtime_ns // 1_000_000,
        "account": "",
        "workspace": _workspace(_session(context, folder.name), load_journal(folder)),
        "session": folder.name,
        "stillRunning": [],
        "safe": True,
    }


def _changed(context: Context, run: dict[str, Any]) -> list[str] | None:
    """Return the paths that have changed since the open attempt began, or None if that is not known."""
    before = snapshot.load(context.store.check_folder(run["session"]) / "before.json")
    with suppress(OSError, Refusal):
        if before is not None and run["workspace"]:
            workspace = Path(run["workspace"])
            changes = snapshot.compare(before, snapshot.take(workspace, hidden_paths(context, workspace)))
            return None if changes is None else [change.path for change in changes]
    return None


def _session(context: Context, session_id: str) -> Session | None:
    with context.store.reading() as records:
        return records.get(Session, session_id)


def _workspace(session: Session | None, journal: Journal | None) -> str | None:
    if session:
        return session.workspace
    return journal.workspace if journal else None


def _repository(context: Context, workspace: Path, folder: Path) -> Repository:
    try:
        return Repository(workspace, distrusting(context.cli_env, [workspace]))
    except Refusal:
        problem = f"The interrupted attempt cannot be closed, since Git finds no repository at {workspace}."
        raise Refusal("unavailable", problem, f"Put it back, or give the attempt up by deleting {folder}.") from None
