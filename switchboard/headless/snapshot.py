"""What a workspace holds, ignored files included, so that a turn's effects can be read from the disk.

Contents are not read. A write always moves a file's change time, which a program cannot set back.
"""

import json
import os
import stat
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from switchboard.core.headless.records import Change

type Mark = tuple[int, ...]  # mode, then for all but folders: change time, inode and size
type Snapshot = dict[str, dict[str, Mark]]  # by folder, relative to the workspace, and then by name

_VERSION = 1
_SEALED = -1  # ends the mark of a folder that this user, and so the provider, cannot enter


def take(root: Path, skipped: Collection[Path] = (), check: Callable[[], None] = lambda: None) -> Snapshot:
    """Note the state of every file under `root`.

    Links are not followed. Raises OSError if any part that the provider could change cannot be listed.
    """
    left_out = {f"{path.relative_to(root)}/" for path in skipped}
    names = {path.name for path in skipped}
    snapshot: Snapshot = {}
    pending = [""]
    while pending:
        check()
        folder = pending.pop()
        try:
            snapshot[folder], folders = _list(f"{root}/{folder}")
        except (FileNotFoundError, NotADirectoryError):  # another program has just removed it
            if not folder:
                raise
            continue
        for name in snapshot[folder].keys() & names:
            if f"{folder}{name}/" in left_out:
                del snapshot[folder][name]
        pending += (below for name in folders if (below := f"{folder}{name}/") not in left_out)
    return snapshot


def compare(before: Snapshot, after: Snapshot) -> list[Change] | None:
    """List the changes between two snapshots, by path. None if an unreadable folder may hide some.

    An added or deleted folder is named only if it is empty.
    """
    changes = []
    for folder in before.keys() | after.keys():
        old, new = before.get(folder, {}), after.get(folder, {})
        for name in () if old == new else {name for name, _ in old.items() ^ new.items()}:
            path = folder + name
            if name in new and new[name][-1] == _SEALED:
                return None
            if name in old and name in new:
                changes.append(Change(path=path_text(path), kind="modified"))
            elif not (before.get(f"{path}/") or after.get(f"{path}/")):
                changes.append(Change(path=path_text(path), kind="added" if name in new else "deleted"))
    return sorted(changes, key=lambda change: change.path)


def files(snapshot: Snapshot) -> dict[str, Mark]:
    """List a snapshot's files by path, without folders and Git's own."""
    outside_git = ((folder, marks) for folder, marks in snapshot.items() if ".git" not in folder.split("/"))
    found = ((folder, name, mark) for folder, marks in outside_git for name, mark in marks.items())
    return {folder + name: mark for folder, name, mark in found if not stat.S_ISDIR(mark[0]) and name != ".git"}


def mark_of(path: Path) -> Mark | None:
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_mode, status.st_ctime_ns, status.st_ino, status.st_size


def named(snapshot: Snapshot, names: Collection[str]) -> Iterator[str]:
    """The paths that have one of these names, at any depth."""
    return (folder + name for folder, marks in snapshot.items() for name in names if name in marks)


def save(snapshot: Snapshot, path: Path) -> None:
    path.write_text(json.dumps({"version": _VERSION, "folders": snapshot}))


def load(path: Path) -> Snapshot | None:
    """Load a snapshot. None if there is no whole one of this version."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        if (saved := json.loads(path.read_text()))["version"] == _VERSION:
            folders = saved["folders"].items()
            return {folder: {name: tuple(mark) for name, mark in marks.items()} for folder, marks in folders}
    return None


def changed_since(snapshot: Snapshot, moment_ms: int) -> list[str]:
    marks = ((folder + name, mark) for folder, marks in snapshot.items() for name, mark in marks.items())
    return sorted(path_text(path) for path, mark in marks if not stat.S_ISDIR(mark[0]) and mark[1] >= moment_ms * 10**6)


def _list(folder: str) -> tuple[dict[str, Mark], list[str]]:
    marks: dict[str, Mark] = {}
    folders = []
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)  # spares the kernel a path walk for each file
    try:
        with os.scandir(descriptor) as entries:
            for entry in entries:
                try:
                    status = entry.stat(follow_symlinks=False)
                except FileNotFoundError:
                    continue
                if not stat.S_ISDIR(status.st_mode):
                    marks[entry.name] = (status.st_mode, status.st_ctime_ns, status.st_ino, status.st_size)
                elif os.access(entry.name, os.X_OK, dir_fd=descriptor):
                    marks[entry.name] = (status.st_mode,)
                    folders.append(entry.name)
                else:
                    marks[entry.name] = (status.st_mode, _SEALED)
    finally:
        os.close(descriptor)
    return marks, folders


def path_text(path: str) -> str:
    """Return a path as text that can be printed and saved, whatever its bytes."""
    return os.fsencode(path).decode(errors="replace")
