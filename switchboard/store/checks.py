"""What `run --check` keeps for a session: its attempts, their patches, and enough to finish an undo after a crash."""

import json
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store.files import read_settings_file, write_private

VERSION = 1


class Check(Record):
    command: str
    attempts: int = 3
    max_cost_usd: float | None = None
    timeout_seconds: int = 600
    sandboxed: bool = True


class Attempt(Record):
    route: dict[str, str]
    verdict: Literal["passed", "failed", "interrupted"] | None = None  # None while it lasts
    cost_usd: float | None = None  # None if it is not known
    patch: str | None = None  # of an attempt that was undone
    kept_patch: str | None = None  # of one that stays in the workspace


class Restoration(Record):
    path: str
    mark: tuple[int, ...] | None  # the attempt's version, and the only one that may be replaced; None for no file
    blob: str | None  # what to put back; None for no file
    mode: int = 0


class Journal(Record):
    version: int = VERSION
    check: Check
    attempts: tuple[Attempt, ...] = ()
    output: str = ""  # the end of the latest failed check's
    tree: str | None = None  # the checkpoint of the last attempt, until that has its patch
    undoing: tuple[Restoration, ...] | None = None
    new_folders: tuple[str, ...] = ()  # which go too, once they are empty

    @property
    def unfinished(self) -> bool:
        return self.tree is not None or self.undoing is not None

    def with_last(self, **changes: object) -> "Journal":
        return self.but(attempts=(*self.attempts[:-1], self.attempts[-1].but(**changes)))


def load_journal(folder: Path) -> Journal | None:
    path = folder / "journal.json"
    saved = read_settings_file(path)
    if isinstance(saved, dict) and isinstance(saved.get("version"), int) and saved["version"] > VERSION:
        raise SwitchboardError("state_too_new", f"A newer Switchboard wrote {path}.", "Upgrade this one.")
    try:
        return None if saved is None else Journal.model_validate(saved)
    except ValidationError:
        raise SwitchboardError("state_corrupt", f"{path} is damaged.", "Move it away.") from None


def save_journal(folder: Path, journal: Journal) -> None:
    write_private(folder / "journal.json", json.dumps(journal.model_dump()).encode())
