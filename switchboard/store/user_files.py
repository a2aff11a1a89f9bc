"""Changes files that belong to the user, such as `.bashrc` or a CLI's settings."""

import errno
import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from switchboard.errors import SwitchboardError


def read(path: Path) -> bytes | None:
    """The file's content, or None if there is no such file."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def rewrite(path: Path, before: bytes, after: bytes) -> Path:
    """Keep a copy of the file beside it, change its content, and return the copy's path.

    The file keeps its links, owner and permissions. Nothing is changed if it no longer holds `before`.
    """
    with changing(path):
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "It is read-only")
        copy = keep_copy(path, before)
        try:
            _replace(path.resolve(), before, after)
        except (OSError, SwitchboardError) as error:
            if isinstance(error, SwitchboardError) or read(path) == before:
                copy.unlink()
            raise
    return copy


def keep_copy(path: Path, content: bytes) -> Path:
    """Save content as `NAME.bak`, or under the next free number.

    The copy is private and stays out of Switchboard's own folder, because such files often hold keys.
    """
    numbers = itertools.chain([""], (f".{number}" for number in itertools.count(1)))
    names = (path.with_name(f"{path.name}{number}.bak") for number in numbers)
    copy = next(name for name in names if not os.path.lexists(name))
    create(copy, content, 0o600)
    return copy


def create(path: Path, content: bytes, mode: int) -> None:
    """Write a file whole or not at all, in place of any that is there. Missing folders are made too."""
    with changing(path):
        _make_folder(path.parent)
        with _staged(path, content) as staged:
            staged.chmod(mode)
            _give_to_owner_of_folder(staged)
            staged.replace(path)


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Turn a failure to change a file into an error that names the path and the cause."""
    try:
        yield
    except OSError as error:
        advice = "Free some space, or make the file and its folder writable, and try again."
        raise SwitchboardError("state_unwritable", f"Cannot change {path}: {error.strerror}.", advice) from None


def _replace(path: Path, before: bytes, after: bytes) -> None:
    status = path.stat()
    if status.st_nlink == 1:
        try:
            with _staged(path, after) as staged:
                os.chown(staged, status.st_uid, status.st_gid)
                shutil.copystat(path, staged)
                os.utime(staged)
                _expect(path, before)
                staged.replace(path)
            return
        except OSError as error:
            # Another's file, a folder that takes no new files, or a file that is mounted into a container.
            if error.errno not in (errno.EPERM, errno.EACCES, errno.EBUSY):
                raise
    _expect(path, before)
    try:
        _overwrite(path, after)
    except OSError:
        _overwrite(path, before)
        raise


def _overwrite(path: Path, content: bytes) -> None:
    """Change a file in place. If this is killed before the end is cut off, the rest is only blank lines."""
    with path.open("r+b") as file:
        file.write(content.ljust(path.stat().st_size, b"\n"))
        file.truncate(len(content))
        os.fsync(file.fileno())


def _expect(path: Path, content: bytes) -> None:
    if read(path) != content:
        raise SwitchboardError("file_changed", f"Another program has just changed {path}.", "Try again.")


@contextmanager
def _staged(path: Path, content: bytes) -> Iterator[Path]:
    staged = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with open(os.open(staged, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield staged
    finally:
        with suppress(OSError):
            staged.unlink()


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _give_to_owner_of_folder(folder)


def _give_to_owner_of_folder(path: Path) -> None:
    """Give a file that root has made in another user's home to that user."""
    if os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(PermissionError):  # a network share may map root to somebody else
            os.chown(path, folder.st_uid, folder.st_gid)
