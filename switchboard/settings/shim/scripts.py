"""The scripts that stand in for `claude` and `codex`, and how to tell them from other files."""

import hashlib
import os
import re
import shlex
from pathlib import Path

from switchboard.agents import TOOLS

_MARK = "# From `switchboard shim install`."
# A wrapper on PATH may start the first other CLI of its name, so the plain CLI gets a PATH without the folders that
# hold only shims. A wrapper that reaches a shim all the same is passed over once it has been started three times.
_SCRIPT = """\
#!/bin/sh
# From `switchboard shim install`. With SWITCHBOARD_SHIM=off, or once Switchboard is gone, it runs the plain CLI.
if [ "${{SWITCHBOARD_SHIM:-}}" != off ] && [ -x {program} ]; then
    SWITCHBOARD_SHIM=on exec {program} {tool} "$@"
fi
case ${{1:-}} in /*/{tool}) [ -f "$1" ] && [ -x "$1" ] && exec "$@" ;; esac  # as an editor's process wrapper
set -f
IFS=:
_plain= _rest=
for _folder in $PATH; do
    _file=${{_folder:-.}}/{tool}
    if [ -f "$_file" ] && grep -qI 'SWITCHBOARD_SHIM=on' "$_file"; then
        [ ! -L "$_file" ] && ! ls "$_folder" | grep -qvE '^({tools})' && continue
    elif [ -z "$_plain" ] && [ -f "$_file" ] && [ -x "$_file" ]; then
        case ${{SWITCHBOARD_TRIED:-}} in *"<$_file>"*"<$_file>"*"<$_file>"*) ;; *) _plain=$_file ;; esac
    fi
    _rest=$_rest:$_folder
done
if [ -z "$_plain" ]; then
    echo '{tool}: not found on PATH, apart from scripts that lead back to this one' >&2
    exit 127
fi
PATH=${{_rest#:}} SWITCHBOARD_TRIED="${{SWITCHBOARD_TRIED:-}}<$_plain>" exec "$_plain" "$@"
"""
# The SHA-256 of each earlier release's script, for a program and a tool named PROGRAM and TOOL.
_EARLIER = ("997953a37ded75e7e51cf0420a7e8c6b402011b852cdcdc0b105803d42e1302d",)  # 0.2.0


def script(program: Path, tool: str) -> bytes:
    return os.fsencode(_SCRIPT.format(program=shlex.quote(str(program)), tool=tool, tools="|".join(TOOLS)))


def began_as_ours(content: bytes) -> bool:
    """Whether `shim install` wrote this file, even if it has been edited since."""
    return os.fsencode(_MARK) in content


def is_unedited(content: bytes, tool: str) -> bool:
    """Whether this is, byte for byte, the script of this or an earlier release."""
    program = named_program(content)
    if program is None:
        return False
    general = content.replace(os.fsencode(shlex.quote(str(program))), b"PROGRAM").replace(tool.encode(), b"TOOL")
    return content == script(program, tool) or hashlib.sha256(general).hexdigest() in _EARLIER


def named_program(content: bytes) -> Path | None:
    """The `switchboard` command that a script starts."""
    named = re.search(r"SWITCHBOARD_SHIM=on exec (\S.*)", os.fsdecode(content))
    try:
        return Path(shlex.split(named[1])[0]) if named else None
    except ValueError:
        return None
