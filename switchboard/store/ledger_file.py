"""Opens the ledger, and leaves alone any file that it does not fully understand."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.store.files import private_folder
from switchboard.store.ledger_schema import ADDITIONS, APPLICATION_ID, MIGRATIONS

LOCKED = "ledger_locked"
_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_MOVE_AWAY = "Move it away to start a new one; routes are not affected."
# Closing any descriptor of a file drops this process's SQLite locks on it, so nobody connects while it is created.
_creating = threading.Lock()


def ledger_path(home: Path) -> Path:
    return home / "ledger.sqlite3"


@contextmanager
def changing(home: Path, wait: float) -> Iterator[sqlite3.Connection]:
    """Open one write transaction on the ledger, after creating or migrating it if need be."""
    path = ledger_path(home)
    with _named(path):
        private_folder(home)
        with _creating, suppress(FileExistsError):  # SQLite gives its -wal and -shm files the mode of this one
            os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
        with closing(_connect(path, wait)) as db:
            if _version(db, path) == 0:
                _set_up(db, wait)
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("BEGIN IMMEDIATE")
            _migrate(db, _version(db, path))
            for statement in ADDITIONS:
                db.execute(statement)
            yield db
            db.execute("COMMIT")


@contextmanager
def reading(home: Path, wait: float = 2) -> Iterator[sqlite3.Connection]:
    """Open one consistent view of the ledger. With no ledger the view is empty, and nothing is created."""
    path = ledger_path(home)
    with _named(path), closing(_open_to_read(path, wait)) as file, closing(_up_to_date(file, path)) as db:
        db.execute("BEGIN")
        yield db


def _up_to_date(db: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """Give the ledger itself if it has today's format, and otherwise a migrated copy in memory.

    Migrating the file would lock out an older release's session that is still writing to it.
    """
    if _version(db, path) == len(MIGRATIONS):
        return db
    copy = sqlite3.connect(":memory:", isolation_level=None)
    db.backup(copy)
    _migrate(copy, _version(copy, path))
    return copy


def _open_to_read(path: Path, wait: float) -> sqlite3.Connection:
    """Open the ledger, or an empty database if there is none.

    Even a reader needs SQLite's side files. On a full or read-only disk, where they cannot be made and so nobody
    writes, the file is opened as immutable.
    """
    if not path.exists():
        return sqlite3.connect(":memory:", isolation_level=None)
    db = _connect(path, wait)
    try:
        db.execute("PRAGMA user_version")  # the first read makes the side files
    except sqlite3.Error as error:
        db.close()
        if _code(error) not in _CANNOT_WRITE:
            raise
        return _connect(path, wait, "immutable=1")
    return db


def write_problem(home: Path, wait: float = 0.3) -> SwitchboardError | None:
    """Why an existing ledger cannot take new rows now, if it cannot."""
    path = ledger_path(home)
    try:
        with _named(path):
            if path.exists():
                with closing(_connect(path, wait)) as db:
                    db.execute("BEGIN IMMEDIATE")
                    db.execute(f"PRAGMA user_version = {_version(db, path)}")  # a write, which closing rolls back
            elif home.exists() and not os.access(home, os.W_OK):
                return _unwritable(path, "its folder is read-only")
    except SwitchboardError as error:
        return error
    return None


def _connect(path: Path, wait: float, access: str = "mode=rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{access}", uri=True, timeout=wait, isolation_level=None)


def _version(db: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise SwitchboardError(
            "ledger_newer",
            f"The usage ledger {path} was written by a newer release (format {version}); it was left as it is.",
            "Upgrade Switchboard, or move the file away to start a new one.",
        )
    # SQLite takes a file of one byte for an empty one.
    if owner != APPLICATION_ID and (owner or version or tables or (path.exists() and path.stat().st_size == 1)):
        raise SwitchboardError("ledger_corrupt", f"{path} is not a usage ledger; it was left as it is.", _MOVE_AWAY)
    return int(version)


def _set_up(db: sqlite3.Connection, wait: float) -> None:
    """Set up a new database, and try again while it is locked.

    SQLite does not wait for a change of journal mode, and several new sessions may all try it at once.
    """
    deadline = time.monotonic() + wait
    while True:
        try:
            db.execute("PRAGMA auto_vacuum = FULL")  # so that pruning shrinks the file
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, str(error.strerror)) from None
    except sqlite3.Error as error:
        if _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
            message = f"The usage ledger {path} is locked by another process."
            raise SwitchboardError(LOCKED, message, "Close the program that has it open.") from None
        if _code(error) in _CANNOT_WRITE:
            raise _unwritable(path, str(error)) from None
        message = f"The usage ledger {path} is corrupt ({error}); it was left as it is."
        raise SwitchboardError("ledger_corrupt", message, _MOVE_AWAY) from None


def _unwritable(path: Path, cause: str) -> SwitchboardError:
    return SwitchboardError(
        "ledger_unwritable",
        f"The usage ledger {path} cannot be written ({cause}).",
        "Free some space, or fix the permissions of the file and its folder.",
    )


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
