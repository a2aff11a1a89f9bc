"""Finds a coding CLI on PATH, past any script there that only starts Switchboard again."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_CALLED = "SWITCHBOARD_CALLED"


def named_variable(tool: str) -> str:
    """The variable that holds the CLI which a process wrapper was told to run. Only our own processes get it."""
    return f"SWITCHBOARD_NAMED_{tool.upper()}"


def is_program(word: str) -> bool:
    """Whether an argument is the absolute path of an executable file."""
    return os.path.isabs(word) and os.path.isfile(word) and os.access(word, os.X_OK)


def find_executable(tool: str, env: Mapping[str, str], skip: Collection[str] = ()) -> str | None:
    named = env.get(named_variable(tool))
    if named and named not in skip and not _starts_switchboard(tool, named):
        return named
    for folder in env.get("PATH", os.defpath).split(os.pathsep):
        found = shutil.which(tool, path=folder or os.curdir)
        if found and (path := os.path.abspath(found)) not in skip and not _starts_switchboard(tool, path):
            return path
    return None


def is_shimmed(tool: str, env: Mapping[str, str]) -> bool:
    """Whether typing the tool's name starts Switchboard, as it does with the shim first on PATH."""
    first = shutil.which(tool, path=env.get("PATH", os.defpath))
    return first is not None and _starts_switchboard(tool, first)


def identity(path: str) -> list[str | int] | None:
    """What changes when the CLI is replaced. None for a wrapper or a version manager's shim, which stays the same."""
    real = Path(path).resolve()
    if not real.is_file():
        return None
    status = real.stat()
    is_the_program = "node_modules" in real.parts or (Path(path).name in str(real) and status.st_size > 1 << 20)
    # npm gives all files the same modification time.
    return [str(real), status.st_ino, status.st_size, status.st_ctime_ns] if is_the_program else None


def calling(command: Sequence[str], env: Mapping[str, str], callers: Sequence[str] = ()) -> dict[str, str]:
    """The environment for a command. A wrapper may reach Switchboard in a way that its text does not show."""
    if identity(command[0]):
        return {name: value for name, value in env.items() if name != _CALLED}
    return {**env, _CALLED: json.dumps([[*callers, command[0]], _marks(command[1:])])}


def called_back(args: Sequence[str], env: Mapping[str, str]) -> list[str]:
    """The wrappers through which these very arguments have come back to us. Empty for a launch of the user's."""
    with suppress(KeyError, ValueError, TypeError):
        callers, marks = json.loads(env[_CALLED])
        if marks and set(marks) <= set(_marks(args)):
            return list(callers)
    return []


def _marks(args: Sequence[str]) -> list[int]:
    """Give a checksum of each argument. The arguments themselves can hold a prompt."""
    return [zlib.crc32(os.fsencode(arg)) for arg in args]


def _starts_switchboard(tool: str, path: str) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        text = file.read(4096)
        # As `switchboard TOOL`, as `switchboard-TOOL`, or as the script that an installer writes for the latter.
        between = rb"""(?:['"]?,?\s+['"]?|-|\.__main__ import )"""
        launch = rb"^[^#\n]*\bswitchboard%b%b(?![\w/-])" % (between, tool.encode())
        return b"\0" not in text and bool(re.search(launch, text, re.MULTILINE))
    return False
