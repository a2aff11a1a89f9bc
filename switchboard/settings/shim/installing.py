"""Installs or upgrades the shim, and says what keeps it from working."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import TOOLS
from switchboard.agents.executables import find_executable
from switchboard.errors import SwitchboardError
from switchboard.settings.shim import record, scripts, startup
from switchboard.settings.shim.record import StartupFile
from switchboard.store import user_files
from switchboard.store.home import home_folder

type Env = Mapping[str, str]


class FileChange(NamedTuple):
    path: Path
    content: bytes
    whole: bool  # else the content is added at the end


def installed_scripts(env: Env) -> list[Path]:
    """The scripts that the record names or that are in the shim's folder. Some may be missing."""
    noted = record.load(env).scripts
    usual = (home_folder(env) / "bin" / tool for tool in TOOLS)
    found = [path for path in usual if scripts.began_as_ours(_read(path))]
    return list(dict.fromkeys([*map(Path, noted), *found]))


def plan_install(env: Env, shells: Sequence[str] = ()) -> list[FileChange]:
    """List what is not in place yet. A CLI that is not installed gets no script, which would make it seem to be."""
    folder, program = home_folder(env) / "bin", _program()
    if os.pathsep in str(folder) or not str(folder).isprintable():
        raise SwitchboardError("bad_folder", f"{folder} cannot stand in PATH.", "Set SWITCHBOARD_HOME to another.")
    if record.is_newer(env):
        message = f"{record.record_path(env)} is a newer release's."
        raise SwitchboardError("invalid_file", message, "Upgrade Switchboard.")
    tools = [tool for tool in TOOLS if find_executable(tool, env) or scripts.began_as_ours(_read(folder / tool))]
    if not tools:
        raise SwitchboardError("cli_missing", "No coding CLI is on PATH.", "Install one first.")
    wanted = [FileChange(folder / tool, scripts.script(program, tool), whole=True) for tool in tools]
    changes = [change for change in wanted if _read(change.path) != change.content or not _runs(change.path)]
    for change in changes:
        if os.path.lexists(change.path) and not scripts.began_as_ours(_read(change.path)):
            message = f"{change.path} is not a script of Switchboard's, so nothing was changed."
            raise SwitchboardError("file_in_the_way", message, "Move it away, and try again.")
    additions: dict[Path, FileChange] = {}  # by real path, since `.profile` may be a link to `.bashrc`
    for shell in shells or [os.path.basename(env.get("SHELL", ""))]:
        for path in startup.files_of(shell, env):
            if not startup.has_block(_read(path), folder):
                additions.setdefault(path.resolve(), FileChange(path, startup.block(shell, folder), whole=False))
    return [*changes, *additions.values()]


def install(changes: Sequence[FileChange], env: Env) -> list[Path]:
    """Make the changes, and return the copies that were kept of the user's files."""
    for change in changes:
        if change.path.exists() and not os.access(change.path, os.W_OK):
            advice = "Make it writable, or name another shell with --shell."
            raise SwitchboardError("state_unwritable", f"{change.path} is read-only, so nothing was changed.", advice)
    state = record.load(env)
    missing = [str(folder) for change in changes for folder in change.path.parents if not folder.exists()]
    written = [*installed_scripts(env), *(change.path for change in changes if change.whole)]
    state = state.but(
        folders=tuple(dict.fromkeys([*state.folders, *missing])), scripts=tuple(dict.fromkeys(map(str, written)))
    )
    record.save(state, env)
    copies = []
    for change in changes:
        copy = _write_script(change) if change.whole else _add_block(change, env)
        if copy:
            copies.append(copy)
    return copies


def problems(env: Env) -> list[tuple[str, str]]:
    """List what keeps an installed shim from working, each with its remedy."""
    found, again = [], "Run `switchboard shim install` again."
    for script in installed_scripts(env):
        content = _read(script)
        program = scripts.named_program(content)
        first = shutil.which(script.name, path=env.get("PATH", ""))
        if not (program and _runs(script)):
            found.append((f"The shim {script} is missing or was changed.", again))
        elif not _runs(program):
            found.append((f"The shim {script} names a Switchboard that is gone, so it routes nothing.", again))
        elif scripts.is_unedited(content, script.name) and content != scripts.script(program, script.name):
            found.append((f"The shim {script} is an earlier release's.", again))
        elif not (first and script.samefile(first)):
            remedy = f"Open a new terminal. If that does not help, put {script.parent} first on PATH."
            found.append((f"Plain `{script.name}` does not reach the shim, so it is not routed.", remedy))
    return found


def _write_script(change: FileChange) -> Path | None:
    before, copy = _read(change.path), None
    if before and not scripts.is_unedited(before, change.path.name):
        copy = user_files.keep_copy(change.path, before)
    user_files.create(change.path, change.content, 0o755)
    return copy


def _add_block(change: FileChange, env: Env) -> Path | None:
    path, before = change.path, user_files.read(change.path)
    unterminated = bool(before and not before.endswith(b"\n"))
    noted = StartupFile(path=str(path), created=not os.path.lexists(path), unterminated=unterminated)
    _note(noted, env)  # first, so that an installation that is killed can still be undone exactly
    if before is None:
        user_files.create(path.resolve(), change.content, 0o644)
        return None
    line_break = b"\n" if unterminated else b""
    copy = user_files.rewrite(path, before, before + line_break + change.content)
    _note(noted.but(backup=str(copy)), env)
    return copy


def _note(noted: StartupFile, env: Env) -> None:
    state = record.load(env)
    others = [other for other in state.startup_files if other.path != noted.path]
    record.save(state.but(startup_files=(*others, noted)), env)


def _program() -> Path:
    """The `switchboard` command's full path. On PATH an editor may not find it, and another package may have it."""
    candidates = (Path(sys.argv[0]), Path(sysconfig.get_path("scripts"), "switchboard"))
    if found := next((path for path in candidates if path.name == "switchboard" and path.is_file()), None):
        return found.absolute()
    raise SwitchboardError("not_installed", "The `switchboard` command is not installed.", "Install the package first.")


def _runs(path: Path) -> bool:
    return os.access(path, os.X_OK)


def _read(path: Path) -> bytes:
    return path.read_bytes() if os.path.isfile(path) else b""
