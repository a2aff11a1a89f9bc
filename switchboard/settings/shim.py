"""Makes plain `claude` and `codex` start Switchboard: a script for each, in a folder that the shell puts first."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from switchboard.agents import TOOLS
from switchboard.agents.executables import find_executable
from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, read_settings_file, write_private, writing
from switchboard.store.home import home_folder

type Env = Mapping[str, str]

_BEGIN, _END = "# >>> switchboard shim >>>", "# <<< switchboard shim <<<"
_BLOCK = re.compile(rf"^{_BEGIN}\r?\n.*?^{_END}\r?(?:\n|\Z)".encode(), re.MULTILINE | re.DOTALL)
_SCRIPT = """\
#!/bin/sh
# From `switchboard shim install`. With SWITCHBOARD_SHIM=off, or once Switchboard is gone, it runs the plain CLI.
if [ "${{SWITCHBOARD_SHIM:-}}" != off ] && [ -x {program} ]; then
    SWITCHBOARD_SHIM=on exec {program} {tool} "$@"
fi
set -f
IFS=:
for folder in $PATH; do
    plain=${{folder:-.}}/{tool}
    if [ -f "$plain" ] && [ -x "$plain" ] && ! grep -qI 'SWITCHBOARD_SHIM=on' "$plain"; then exec "$plain" "$@"; fi
done
echo '{tool}: not found' >&2
exit 127
"""


class StartupFile(Record):
    path: str
    created: bool  # it did not exist
    unterminated: bool  # its last line had no line break


class Installed(Record):
    """shim.json: all that `remove` has to undo."""

    version: Literal[1]
    scripts: tuple[str, ...] = ()
    startup_files: tuple[StartupFile, ...] = ()
    folders: tuple[str, ...] = ()  # that did not exist


class Change(NamedTuple):
    path: Path
    text: str
    whole: bool  # else the text is added at the end


def installed(env: Env) -> Installed | None:
    path = home_folder(env) / "shim.json"
    try:
        return None if (saved := read_settings_file(path)) is None else Installed.model_validate(saved)
    except ValidationError:
        advice = "Move it away, then run `switchboard shim install` and `switchboard shim remove`."
        raise SwitchboardError("invalid_file", f"{path} is damaged, or is a newer release's.", advice) from None


def plan_install(env: Env, shells: Sequence[str] = ()) -> list[Change]:
    """What is not in place yet. A CLI that is not installed gets no script, which would make it seem to be."""
    folder, program = home_folder(env) / "bin", shlex.quote(str(_program()))
    if os.pathsep in str(folder) or not str(folder).isprintable():
        raise SwitchboardError("bad_folder", f"{folder} cannot stand in PATH.", "Set SWITCHBOARD_HOME to another.")
    tools = [tool for tool in TOOLS if find_executable(tool, env)]
    if not tools:
        raise SwitchboardError("cli_missing", "No coding CLI is on PATH.", "Install one first.")
    changes = [Change(folder / tool, _SCRIPT.format(program=program, tool=tool), whole=True) for tool in tools]
    for shell in shells or [os.path.basename(env.get("SHELL", ""))]:
        block = f"{_BEGIN}\n{_path_line(shell, folder)}\n{_END}\n"
        changes += [Change(path, block, whole=False) for path in _startup_files(shell, env)]
    return [change for change in dict.fromkeys(changes) if os.fsencode(change.text) not in _read(change.path)]


def install(changes: Sequence[Change], env: Env) -> None:
    """Each step is noted before it is made, so `remove` can undo an installation that stopped halfway."""
    for change in changes:
        if change.path.exists() and not os.access(change.path, os.W_OK):
            advice = "Make it writable, or name another shell with --shell."
            raise SwitchboardError("state_unwritable", f"{change.path} is read-only, so nothing was changed.", advice)
    state = installed(env) or Installed(version=1)
    for path, text, whole in changes:
        before = _read(path)
        missing = [str(folder) for folder in path.parents if not folder.exists()]
        state = state.but(folders=(*state.folders, *missing))
        rest = _BLOCK.sub(b"", before)
        unterminated = not whole and rest[-1:] not in (b"", b"\n")
        if whole:
            state = state.but(scripts=tuple(dict.fromkeys((*state.scripts, str(path)))))
        elif all(known.path != str(path) for known in state.startup_files):
            noted = StartupFile(path=str(path), created=not os.path.lexists(path), unterminated=unterminated)
            state = state.but(startup_files=(*state.startup_files, noted))
        write_private(home_folder(env) / "shim.json", json_bytes(state.as_json()))
        content = os.fsencode(text) if whole else rest + b"\n" * unterminated + os.fsencode(text)
        _replace(path, content, 0o755 if whole else 0o644)


def remove(env: Env) -> list[Path]:
    """Gives the files that changed. What the user has added to them since stays."""
    if (state := installed(env)) is None:
        return []
    changed = []
    for noted in state.startup_files:
        path = Path(noted.path)
        if block := _BLOCK.search(content := _read(path)):
            above, below = content[: block.start()], content[block.end() :]
            rest = above.removesuffix(b"\n") if noted.unterminated and not below else above + below
            with writing(path):
                path.unlink() if noted.created and not rest else _replace(path, rest, 0o644)
            changed.append(path)
    for path in filter(Path.exists, map(Path, state.scripts)):
        with writing(path):
            path.unlink()
        changed.append(path)
    (home_folder(env) / "shim.json").unlink()
    for folder in sorted(state.folders, key=len, reverse=True):
        with suppress(OSError):  # it has other files now
            os.rmdir(folder)
    return changed


def problems(state: Installed, env: Env) -> list[tuple[str, str]]:
    """Each with its remedy."""
    found, again = [], "Run `switchboard shim install` again."
    for script in map(Path, state.scripts):
        named = re.search(r"SWITCHBOARD_SHIM=on exec (.*)", os.fsdecode(_read(script)))
        first = shutil.which(script.name, path=env.get("PATH", ""))
        if not (named and os.access(script, os.X_OK)):
            found.append((f"The shim {script} is missing or was changed.", again))
        elif not os.access(shlex.split(named[1])[0], os.X_OK):
            found.append((f"The shim {script} names a Switchboard that is gone, so it routes nothing.", again))
        elif not (first and script.samefile(first)):
            remedy = f"Open a new terminal. If that does not help, put {script.parent} first on PATH."
            found.append((f"Plain `{script.name}` does not reach the shim, so it is not routed.", remedy))
    return found


def _program() -> Path:
    """Not a name on PATH, where an editor may not find it and another package may have it."""
    candidates = (Path(sys.argv[0]), Path(sysconfig.get_path("scripts"), "switchboard"))
    if found := next((path for path in candidates if path.name == "switchboard" and path.is_file()), None):
        return found.absolute()
    raise SwitchboardError("not_installed", "The `switchboard` command is not installed.", "Install the package first.")


def _startup_files(shell: str, env: Env) -> list[Path]:
    """Those of an interactive shell and of a login, from which editors take their PATH."""
    home = Path(env.get("HOME") or Path.home())
    if shell == "fish":
        return [Path(env.get("XDG_CONFIG_HOME") or home / ".config", "fish", "config.fish")]
    if shell == "zsh":
        return [Path(env.get("ZDOTDIR") or home, name) for name in (".zshrc", ".zprofile")]
    if shell == "bash":  # it reads only the first of its login files, so a new one would hide the others
        logins = (home / name for name in (".bash_profile", ".bash_login"))
        return [home / ".bashrc", next(filter(Path.exists, logins), home / ".profile")]
    return [home / ".profile"]


def _path_line(shell: str, folder: Path) -> str:
    if shell == "fish":
        quoted = str(folder).replace("\\", "\\\\").replace("'", "\\'")
        return f"set -gx PATH '{quoted}' $PATH"
    return f'export PATH={shlex.quote(str(folder))}:"$PATH"'


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _replace(path: Path, content: bytes, new_mode: int) -> None:
    """A link into a repository of dotfiles stays a link, and a file keeps its permissions."""
    real = path.resolve()
    mode = real.stat().st_mode & 0o7777 if real.exists() else new_mode
    write_private(real, content)
    real.chmod(mode | new_mode & 0o111)
