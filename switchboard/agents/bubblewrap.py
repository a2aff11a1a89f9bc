"""A shell that runs inside bubblewrap."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from switchboard.agents.inspecting import ask
from switchboard.agents.sandbox import Access, Commands
from switchboard.errors import SwitchboardError

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store", "/run/current-system/sw")
# Root would otherwise keep the right to undo the mounts.
_ISOLATION = "--unshare-user --unshare-pid --unshare-ipc --cap-drop ALL --new-session --die-with-parent"
_INSTALL = "Install it, for example with `apt install bubblewrap`."
# A hidden path, such as a socket, can go between the look for it and its mount. bwrap then fails before the command
# has started, so it is tried again. Its own messages go to a file, which tells that from a command that failed.
_SCRIPT = """\
#!/bin/sh
for command; do :; done
messages={throwaway}/bwrap.$$
confined() {{
{arguments}
# bwrap's own environment can be read from inside, so it starts with none.
printf '%s\\0' --clearenv {secrets} | /usr/bin/env -i {bwrap} --args 3 "$@" \\
    -- {bash} -c 'exec "$0" -c "$1" 2>&4 4>&-' {bash} "$command" 3<&0 </dev/null 4>&2 2>"$messages"
}}
for try in 1 2 3 4 5; do
    confined
    status=$?
    read -r message <"$messages"
    case $status:$message in "1:bwrap: Can't "*) ;; *) break ;; esac
done
while IFS= read -r message; do printf '%s\\n' "$message" >&2; done <"$messages"
exit $status
"""


def program(name: str, env: Mapping[str, str]) -> str | None:
    return shutil.which(name, path=env.get("PATH", os.defpath))


def version(env: Mapping[str, str]) -> str | None:
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "linux" and (found := program("bwrap", env)):
            return ask([found, "--version"], env).stdout.strip()
    return None


def lacks_argv0(env: Mapping[str, str]) -> bool:
    """Whether the bubblewrap on PATH has no --argv0, which came with 0.9.0. False if there is none."""
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "linux" and (found := program("bwrap", env)):
            return "--argv0" not in ask([found, "--help"], env).stdout
    return False


def require(env: Mapping[str, str]) -> str:
    """The version."""
    if found := version(env):
        return found
    if sys.platform != "linux":
        raise SwitchboardError("unavailable", "It needs bubblewrap, which exists only on Linux.", "Use Codex.")
    raise SwitchboardError("unavailable", "bubblewrap (bwrap) is not on PATH.", _INSTALL)


def shell_script(commands: Commands, workspace: Path, throwaway: Path, env: Mapping[str, str]) -> str:
    """A program that gives its last argument to a confined bash. In there, `throwaway` is a folder in memory that
    holds only a link to bash. Outside, it must be a folder that no command can write.

    It is plain sh, since Python or Switchboard itself may be installed in the workspace, where a command can alter it.
    """
    bwrap, bash = program("bwrap", env), program("bash", env)
    if not (bwrap and bash):
        raise SwitchboardError("unavailable", "Commands need bwrap and bash on PATH.", _INSTALL)
    lines = [f"set -- {_ISOLATION}"]

    def add(*words: object, only_if: str = "") -> None:
        lines.append(f'{only_if}set -- "$@" {shlex.join(map(str, words))}')

    if not commands.network:
        add("--unshare-net")
    for root in ("/",) if commands.host_read else _SYSTEM:
        add("--ro-bind-try", root, root)
    add("--dev", "/dev", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys")
    bash = os.path.realpath(bash)
    add("--ro-bind", bash, bash)
    mounts = sorted({**dict(_anchors(commands.rules)), **commands.rules}.items())
    for path, access in mounts:
        if access == "none":  # looked for at each command, since a socket or a history file comes and goes
            quoted = shlex.quote(str(path))
            add("--tmpfs", path, only_if=f"[ -d {quoted} ] && ")
            add("--ro-bind", os.devnull, path, only_if=f"[ -e {quoted} ] && [ ! -d {quoted} ] && ")
        else:
            add("--bind" if access == "write" else "--ro-bind-try", path, path)
    add("--tmpfs", throwaway, "--symlink", bash, throwaway / "bash")
    for path in (path for path, access in mounts if access == "none"):
        add("--remount-ro", path, only_if=f"[ -d {shlex.quote(str(path))} ] && ")
    add("--remount-ro", "/", "--chdir", workspace)
    for name, value in commands.env.items():
        add("--setenv", name, value)
    return _SCRIPT.format(
        arguments="\n".join(lines),
        secrets=" ".join(f'--setenv {name} "${name}"' for name in commands.secrets),
        throwaway=shlex.quote(str(throwaway)),
        bwrap=shlex.quote(bwrap),
        bash=shlex.quote(bash),
    )


def _anchors(rules: Mapping[Path, Access]) -> Iterator[tuple[Path, Access]]:
    """A folder above a guarded path becomes a mount too. If it could be swapped for a link, the next command's
    mount would follow that link out of the workspace."""
    for path in rules:
        for parent in path.parents:
            ruling = next((rules[above] for above in (parent, *parent.parents) if above in rules), None)
            if ruling == "write":
                yield parent, "write"
