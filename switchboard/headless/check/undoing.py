"""Puts the files of an attempt back as they were. It can be cut short at any point, and then be repeated."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from switchboard.headless.check.checkpoints import Checkpoints
from switchboard.headless.snapshot import Mark, mark_of
from switchboard.store.checks import FileVersion, Journal, Restoration
from switchboard.store.files import writing


def undo_files(checkpoints: Checkpoints, journal: Journal) -> list[Restoration]:
    """Carry out the journal's restorations, and return those whose file something else has changed meanwhile."""
    steps = journal.undoing or ()
    missed = [step for step in steps if step.blob is None and not _restore(checkpoints, step, journal.temporary)]
    for folder in sorted(journal.new_folders, reverse=True):
        with suppress(OSError):  # it is not empty
            (checkpoints.workspace / folder).rmdir()
    return missed + [step for step in steps if step.blob and not _restore(checkpoints, step, journal.temporary)]


def _restore(checkpoints: Checkpoints, step: Restoration, temporary_name: str) -> bool:
    """Replace the attempt's version in one step, and say whether the file is now as it was before the attempt."""
    path = checkpoints.workspace / step.path
    temporary = path.with_name(temporary_name)
    with writing(path):
        with suppress(FileNotFoundError, NotADirectoryError):
            temporary.unlink()
        mark = mark_of(path)
        version = _version(checkpoints, step.path, mark)
        if mark != step.mark and not (version and version == step.written):
            return mark is None if step.blob is None else bool(version and version.blob == step.blob)
        if step.blob is not None:
            try:
                _prepare(temporary, checkpoints.content(step.blob), step.mode, path)
            except (FileExistsError, NotADirectoryError):  # a file has taken the place of its folder
                return False
        if mark_of(path) != mark:  # it was saved just now
            temporary.unlink(missing_ok=True)
            return False
        if step.blob is None:
            path.unlink(missing_ok=True)
        else:
            temporary.replace(path)
    return True


def _version(checkpoints: Checkpoints, path: str, mark: Mark | None) -> FileVersion | None:
    data = checkpoints.read(path, mark)
    return checkpoints.version_of(mark, data) if mark and data is not None else None


def _prepare(temporary: Path, data: bytes, mode: int, replaced: Path) -> None:
    """Write the earlier version beside the file, with its permissions and the file's owner."""
    temporary.parent.mkdir(parents=True, exist_ok=True)
    if stat.S_ISLNK(mode):
        temporary.symlink_to(os.fsdecode(data))
        return
    with open(os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        with suppress(OSError):  # the file was deleted, or its owner is not ours to give
            status = replaced.lstat()
            os.fchown(file.fileno(), status.st_uid, status.st_gid)
        os.fchmod(file.fileno(), stat.S_IMODE(mode))
        os.fsync(file.fileno())
