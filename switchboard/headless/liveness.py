"""Tells whether the run behind a hold is still alive, and whether the hold is still needed."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from switchboard.core.headless.records import Hold
from switchboard.headless.context import Context
from switchboard.headless.process import find, process_table, survivors
from switchboard.headless.refusal import Refusal
from switchboard.store.checks import load_journal, open_mark
from switchboard.store.files import private_folder, writing


def living(context: Context, hold: Hold) -> list[str]:
    """Describe each process of a hold's run that is still alive. If there is none, the hold is safe to free."""
    found = []
    if hold.process_table == process_table():
        if find(hold.owner):
            found.append(f"switchboard (pid {hold.owner[0]})")
        found += [f"provider process {pid}" for pid in sorted(p.pid for p in survivors(hold.group, hold.descendants))]
    if not found and is_locked(context.store.run_folder(hold.id)):
        return ["the run, in another container or sandbox"]
    return found


def is_obsolete(context: Context, hold: Hold) -> bool:
    """Whether a hold that its run could not remove has nothing left to wait for or to review."""
    return has_ended(context, hold) or not (hold.workspace or living(context, hold))


def has_ended(context: Context, hold: Hold) -> bool:
    """Whether a hold's run saw its provider exit, and knew what had changed."""
    return context.store.ended_mark(hold.id).exists()


def covers_account(context: Context, hold: Hold) -> bool:
    """Whether a hold still reserves its account.

    Once the processes of a killed run have gone, only its workspace is in doubt.
    """
    return not is_obsolete(context, hold) and (hold.phase == "uncertain" or bool(living(context, hold)))


def is_open(folder: Path) -> bool:
    """Say whether a checked run has begun in this check folder and not cleared up. It may still be running."""
    try:
        if open_mark(folder).exists() or not any(folder.iterdir()):
            return True
    except OSError:
        return False
    journal = load_journal(folder)  # 0.2.0 made no mark
    return journal is not None and journal.unfinished


def is_locked(folder: Path) -> bool:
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


@contextmanager
def locked(folder: Path, if_taken: str) -> Iterator[int]:
    """Make a folder and lock it. The lock shows that we are alive, even to a process in another namespace."""
    with writing(folder):
        lock = os.open(private_folder(folder), os.O_RDONLY)
    try:
        if is_locked(folder):
            raise Refusal("busy", if_taken, "Wait for it.")
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock
    finally:
        os.close(lock)
