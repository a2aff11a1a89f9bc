"""Removes the shim. What is ours is told by its content, so this needs no sound shim.json."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.settings.shim import record, scripts, startup
from switchboard.settings.shim.installing import installed_scripts
from switchboard.settings.shim.record import StartupFile
from switchboard.store import user_files
from switchboard.store.home import home_folder

type Env = Mapping[str, str]


class ShimParts(NamedTuple):
    startup_files: list[Path]  # those that hold lines of ours
    scripts: list[Path]


class Removed(NamedTuple):
    changed: list[Path]
    copies: list[Path]  # of files as they were
    mentions: list[Path]  # start-up files that still name the shim's folder, in lines that we did not write

    def report(self) -> list[str]:
        lines = [f"Undone: {path}" for path in self.changed]
        lines += [f"Kept a copy: {path}" for path in self.copies]
        return [*lines, *self.notes()]

    def notes(self) -> list[str]:
        lines = [f"{path} names the shim's folder in a line of your own, which stays." for path in self.mentions]
        if self.changed:
            lines.append("In an open shell, run `hash -r`.")
        return lines


def find(env: Env) -> ShimParts:
    folders = _folders(env)
    files = [path for path, content in _startup_files(env) if startup.without_blocks(content, folders) != content]
    ours = [path for path in installed_scripts(env) if path.is_file() and scripts.began_as_ours(path.read_bytes())]
    return ShimParts(files, ours)


def remove(env: Env) -> Removed:
    state, folders, parts = record.load(env), _folders(env), find(env)
    noted = {Path(file.path): file for file in state.startup_files}
    copies = [_clean(path, folders, noted.get(path)) for path in parts.startup_files]
    copies += [_delete_script(path) for path in parts.scripts]
    names = [os.fsencode(folder) for folder in folders]
    mentions = [path for path, content in _startup_files(env) if any(name in content for name in names)]
    if record.record_path(env).is_file() and not record.is_newer(env):
        with user_files.changing(record.record_path(env)):
            record.record_path(env).unlink()
    for folder in sorted({*state.folders, *(str(path.parent) for path in parts.scripts)}, key=len, reverse=True):
        with suppress(OSError):  # it has other files now
            os.rmdir(folder)
    return Removed([*parts.startup_files, *parts.scripts], [copy for copy in copies if copy], mentions)


def _folders(env: Env) -> set[Path]:
    """The shim's folder, and its earlier place if the home has been moved."""
    return {home_folder(env) / "bin", *(path.parent for path in installed_scripts(env))}


def _startup_files(env: Env) -> list[tuple[Path, bytes]]:
    noted = [Path(file.path) for file in record.load(env).startup_files]
    distinct: dict[Path, Path] = {}
    for path in [*noted, *startup.all_files(env)]:
        if os.path.isfile(path) and (path in noted or os.access(path, os.R_OK)):
            distinct.setdefault(path.resolve(), path)
    return [(path, path.read_bytes()) for path in distinct.values()]


def _clean(path: Path, folders: set[Path], noted: StartupFile | None) -> Path | None:
    """Take our lines out of a file, and return the copy that was kept, if one is needed."""
    before = path.read_bytes()
    after = startup.without_blocks(before, folders)
    if after == before:  # it is a hard link to a file that has just been cleaned
        return None
    if noted and noted.unterminated and before.startswith(after):
        after = after.removesuffix(b"\n")
    with user_files.changing(path):
        if noted and noted.created and not after:
            path.unlink()
            return None
        copy = user_files.rewrite(path, before, after)
        earlier = Path(noted.backup) if noted and noted.backup else None
        if earlier and earlier != copy and user_files.read(earlier) == after:
            # The file is exactly as it was before the installation, so neither copy holds anything more of the user's.
            earlier.unlink()
            copy.unlink()
            return None
    return copy


def _delete_script(path: Path) -> Path | None:
    content = path.read_bytes()
    copy = None if scripts.is_unedited(content, path.name) else user_files.keep_copy(path, content)
    with user_files.changing(path):
        path.unlink()
    return copy
