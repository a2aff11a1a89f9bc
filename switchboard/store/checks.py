"""What `run --check` keeps for a session: its attempts, their patches, and enough to finish an undo after a crash."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store.files import write_private

VERSION = 2
_EDITS_HEADER = b'{"version": 1}\n'
_RESERVED_BYTES = 256 << 10  # room for about 2,000 edits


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
    kept_patch: str | None = None  # of one that stays in the workspace, unless it provably wrote nothing
    left_alone: list[str] = Field(default_factory=list)  # files with changes that are not provably the attempt's
    earlier_versions: str | None = None  # a folder with such files as they were before it


class FileVersion(NamedTuple):
    mode: int
    blob: str  # Git's id of its content


class Restoration(Record):
    path: str
    mark: tuple[int, ...] | None  # the attempt's version, and the only one that may be replaced; None for no file
    written: FileVersion | None = None  # that version by its content. Version 1 has only the mark.
    blob: str | None  # what to put back; None for no file
    mode: int = 0


class Journal(Record):
    version: int = VERSION
    check: Check
    workspace: str | None = None  # version 1 has it only in the session
    attempts: tuple[Attempt, ...] = ()
    output: str = ""  # the end of the latest failed check's
    tree: str | None = None  # the checkpoint of the last attempt, until that has its patch
    undoing: tuple[Restoration, ...] | None = None
    new_folders: tuple[str, ...] = ()  # which go too, once they are empty
    temporary: str = ".switchboard-undo"  # the name under which the undo prepares each file

    @property
    def unfinished(self) -> bool:
        return self.tree is not None or self.undoing is not None

    def with_last(self, **changes: object) -> "Journal":
        return self.but(attempts=(*self.attempts[:-1], self.attempts[-1].but(**changes)))


def load_journal(folder: Path) -> Journal | None:
    path = folder / "journal.json"
    try:
        saved = json.loads(path.read_bytes())
        if isinstance(saved, dict) and isinstance(saved.get("version"), int) and saved["version"] > VERSION:
            raise SwitchboardError("state_too_new", f"A newer Switchboard wrote {path}.", "Upgrade this one.")
        return Journal.model_validate(saved).but(version=VERSION)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, RecursionError):
        advice = "Move it away. The patches beside it can still be used."
        raise SwitchboardError("state_corrupt", f"{path} is damaged or cannot be read.", advice) from None


def save_journal(folder: Path, journal: Journal) -> None:
    write_private(folder / "journal.json", json.dumps(journal.model_dump()).encode())


def has_content(patch: str | None) -> bool:
    """Say whether a patch holds any change. Git refuses to apply an empty one."""
    with suppress(OSError):
        return patch is not None and Path(patch).stat().st_size > 0
    return False


def open_mark(folder: Path) -> Path:
    """Return the file that exists from the start of a checked run until it has cleared up."""
    return folder / "open"


class Written(Record):
    """A file that the provider said it wrote."""

    path: str
    proven: bool  # whether `version` is known to differ from the checkpoint by the attempt's edits alone
    version: FileVersion | None = None  # None for a deleted file


class EditLog:
    """The files that the attempt under way has written, as JSON lines.

    Its space is taken before the attempt starts and then overwritten, so a disk that fills up later loses no line.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "edits.jsonl"
        self.files: dict[str, Written] = {}
        self._end = len(_EDITS_HEADER)

    def start(self) -> None:
        self.files, self._end = {}, len(_EDITS_HEADER)
        write_private(self.path, _EDITS_HEADER + b" " * _RESERVED_BYTES, durable=False)

    def add(self, written: Written) -> None:
        """Record a file's newest state. A line that cannot be saved only leaves less proven after a crash."""
        self.files[written.path] = written
        line = json.dumps(written.model_dump()).encode() + b"\n"
        with suppress(OSError):
            with self.path.open("r+b") as file:
                file.seek(self._end)
                file.write(line)
            self._end += len(line)

    def load(self) -> None:
        """Read what an interrupted run recorded, up to the first line that is not whole."""
        with suppress(FileNotFoundError, ValueError):
            data = self.path.read_bytes()
            for line in data.splitlines()[1:] if data.startswith(_EDITS_HEADER) else ():
                written = Written.model_validate(json.loads(line))
                self.files[written.path] = written
