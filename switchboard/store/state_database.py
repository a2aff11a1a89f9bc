"""Accounts, holds and sessions in one SQLite file, so that the end of a turn is saved whole or not at all."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from switchboard.core.headless.records import Account, Hold, Message, Session
from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store.files import private_folder, writing
from switchboard.store.home import headless_state

VERSION = 3  # every version has the same tables, and records that an earlier reader would lose or take for damaged
_SCHEMA = (
    "CREATE TABLE accounts (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE holds (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE sessions (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE messages (id INTEGER PRIMARY KEY, session TEXT NOT NULL, record TEXT NOT NULL)",
    "CREATE INDEX messages_of_session ON messages (session)",
    f"PRAGMA user_version = {VERSION}",
)
_TABLES: dict[type[Record], str] = {Account: "accounts", Hold: "holds", Session: "sessions"}
_WAIT_SECONDS = 15


class Records:
    """The saved records, inside one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def all[Kept: (Account, Hold, Session)](self, kind: type[Kept]) -> list[Kept]:
        """List all records of a kind, oldest first."""
        rows = self._sql(f"SELECT record FROM {_TABLES[kind]} ORDER BY rowid")
        return [kind.model_validate_json(record) for (record,) in rows]

    def sound_sessions(self) -> tuple[list[Session], int]:
        """Return the sessions that can be read, oldest first, and the number that cannot."""
        rows, sessions = self._sql("SELECT record FROM sessions ORDER BY rowid").fetchall(), []
        for (record,) in rows:
            with suppress(ValidationError):
                sessions.append(Session.model_validate_json(record))
        return sessions, len(rows) - len(sessions)

    def get[Kept: (Account, Hold, Session)](self, kind: type[Kept], record_id: str) -> Kept | None:
        row = self._sql(f"SELECT record FROM {_TABLES[kind]} WHERE id = ?", (ascii_id(record_id),)).fetchone()
        return kind.model_validate_json(row[0]) if row else None

    def put(self, record: Account | Hold | Session) -> None:
        self._sql(
            f"INSERT INTO {_TABLES[type(record)]} VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record",
            (record.id, record.model_dump_json()),
        )

    def newest(self, account: Account) -> Account:
        """The saved copy of an account, under the same login. A CLI's own has no row until its first change."""
        return (self.get(Account, account.id) or account).but(login=account.login)

    def change_account(self, account: Account, change: Callable[[Account], Account]) -> Account:
        changed = change(self.newest(account))
        self.put(changed)
        return changed

    def delete(self, record: Account | Hold | Session) -> None:
        self._sql(f"DELETE FROM {_TABLES[type(record)]} WHERE id = ?", (record.id,))
        self._sql("DELETE FROM messages WHERE session = ?", (record.id,))

    def messages(self, session_id: str) -> list[Message]:
        rows = self._sql("SELECT record FROM messages WHERE session = ? ORDER BY id", (session_id,))
        return [Message.model_validate_json(record) for (record,) in rows]

    def append(self, session_id: str, message: Message) -> None:
        self._sql("INSERT INTO messages (session, record) VALUES (?, ?)", (session_id, message.model_dump_json()))


def ascii_id(text: str) -> str:
    """Make an id ASCII. SQLite refuses the surrogates that a mistyped argument can hold."""
    return text.encode("ascii", "replace").decode()


class StateDatabase:
    def __init__(self, home: Path, *, reads_as_empty: bool = False) -> None:
        self._reads_as_empty = reads_as_empty  # for a command that goes on without a damaged file
        self.path = headless_state(home)
        self.folder = self.path.parent

    def account_folder(self, account: Account) -> Path | None:
        """The CLI's config folder for an added account."""
        return self.folder / "accounts" / account.id if account.added else None

    def run_folder(self, run_id: str) -> Path:
        return self.folder / "runs" / run_id

    def check_folder(self, session_id: str) -> Path:
        return self.folder / "checks" / session_id

    def check_folders(self) -> list[Path]:
        return sorted(self.folder.glob("checks/*/"))

    def run_folders(self) -> list[Path]:
        return sorted(self.folder.glob("runs/*/"))

    def first_snapshot(self, run_id: str) -> Path:
        return self.run_folder(run_id) / "before.json"

    def ended_mark(self, run_id: str) -> Path:
        """Give the path that marks a turn as ended.

        The first snapshot takes this name when a turn's end cannot be saved: a full disk still allows a rename.
        """
        return self.run_folder(run_id) / "ended.json"

    @contextmanager
    def reading(self) -> Iterator[Records]:
        """Open a transaction for reading. It creates nothing, so that a dry run works where the state is read-only."""
        with self._transaction("BEGIN") as records:
            yield records

    @contextmanager
    def changing(self) -> Iterator[Records]:
        """One writer at a time. All is on disk when the block ends, and nothing is if it raises."""
        with writing(self.path):
            private_folder(self.folder)
            if not self.path.exists():  # closing any descriptor of a live database would drop this process's locks
                self.path.touch(0o600)
        with self._transaction("BEGIN IMMEDIATE") as records:
            yield records

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Records]:
        try:
            with closing(self._begin(begin)) as connection:
                yield Records(connection)
                connection.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise SwitchboardError(
                "state_unwritable",
                f"Cannot use {self.path}: {error}.",
                "Free some space, fix the folder's permissions, or set SWITCHBOARD_HOME to another folder.",
            ) from None
        except (sqlite3.DatabaseError, ValidationError):
            raise SwitchboardError(
                "state_corrupt",
                f"{self.path} is damaged.",
                "Make sure that no task is running, then move the file away; added accounts must be added again.",
            ) from None

    def _begin(self, begin: str) -> sqlite3.Connection:
        in_memory = (self._reads_as_empty and begin == "BEGIN") or not os.path.exists(self.path)
        connection = sqlite3.connect(
            ":memory:" if in_memory else self.path, timeout=_WAIT_SECONDS, isolation_level=None
        )
        try:
            connection.execute("PRAGMA secure_delete = ON")  # a deleted transcript leaves no trace in the file
            connection.execute(begin)
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise SwitchboardError("state_too_new", f"A newer Switchboard wrote {self.path}.", "Upgrade this one.")
            if version == 0:
                if begin == "BEGIN":  # a reader must not compete with the first writer
                    connection.close()
                    connection = sqlite3.connect(":memory:", isolation_level=None)
                    connection.execute(begin)
                for statement in _SCHEMA:
                    connection.execute(statement)
            elif version < VERSION and begin != "BEGIN":
                connection.execute(f"PRAGMA user_version = {VERSION}")
        except BaseException:
            connection.close()
            raise
        return connection
