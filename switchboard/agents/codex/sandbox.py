"""Codex's own sandbox, which runs its shell tool and its patches.

On Linux, Codex starts itself again inside bubblewrap under the name `codex-linux-sandbox` (0.177.3). It takes the
bubblewrap on PATH, or else the one that it ships. With one that lacks --argv0, such as Debian 12's, it gets that name
from a link in CODEX_HOME. That link is hidden from our commands, and Codex does not make it if CODEX_HOME is in the
temporary folder. In those cases we put the shipped bubblewrap first on PATH.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from switchboard.agents import bubblewrap
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.headless import Job
from switchboard.agents.inspecting import ask
from switchboard.agents.paths import real_path
from switchboard.agents.sandbox import Access, Commands, Event
from switchboard.errors import SwitchboardError

MOUNT_POINTS: Sequence[str] = (".git", ".codex", ".agents", ".aws")  # 0.177.3


def sandbox(env: Mapping[str, str]) -> str:
    """Describe Codex's sandbox. It names the system's bubblewrap only if commands run in it."""
    env = _with_system_path(env)
    system = None if bubblewrap.lacks_argv0(env) else bubblewrap.version(env)
    return f"its own sandbox on {system}" if system else "its own sandbox"


def credential_paths(env: Mapping[str, str]) -> list[Path]:
    folders = (codex_home(env).absolute(), Path(env.get("HOME") or Path.home()) / ".codex")
    return [folder / name for folder in folders for name in ("", "auth.json", "config.toml")]


def dummy_login(folder: Path, key: str) -> dict[str, str]:
    (folder / "config.toml").write_text('cli_auth_credentials_store = "file"\nanalytics.enabled = false\n')
    return {"CODEX_HOME": str(folder), "CODEX_API_KEY": key}


def scripted_reply(request: Mapping[str, Any], command: str) -> list[Event]:
    arguments = json.dumps({"cmd": command, "yield_time_ms": 30_000})
    item: Event = {"type": "function_call", "call_id": "check", "name": "exec_command", "arguments": arguments}
    if any(earlier.get("call_id") for earlier in request["input"]):
        text = [{"type": "output_text", "text": "Done."}]
        item = {"type": "message", "id": "msg_check", "role": "assistant", "content": text}
    return [
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": "resp_check"}},
    ]


def prepare(job: Job) -> Job:
    """Returns the job with what Codex needs to start inside its sandbox: its own files, and a usable bubblewrap."""
    if sys.platform != "linux" or job.tools == "none":
        return job
    in_temporary_folder = real_path(codex_home(job.env)).is_relative_to(real_path(job.env.get("TMPDIR") or "/tmp"))
    needs_shipped = (job.commands or in_temporary_folder) and bubblewrap.lacks_argv0(_with_system_path(job.env))
    program = _program_folder(job) if job.commands or needs_shipped else None
    if program is None:
        return job
    if job.commands:
        job = replace(job, commands=replace(job.commands, rules=_showing(program, job.commands.rules)))
    return _with_shipped_bubblewrap(job, program) if needs_shipped else job


def shell_settings(job: Job, commands: Commands) -> dict[str, Any]:
    """Give the settings of a turn with a shell, which replace those of one that has file tools only."""
    return {
        "features.shell_tool": True,
        "allow_login_shell": False,
        "shell_environment_policy": {
            "inherit": "all",
            "ignore_default_excludes": True,
            "set": dict(commands.env),
            "include_only": [*commands.env, *commands.secrets],
        },
        "permissions.switchboard.filesystem": _filesystem(job, commands),
        "permissions.switchboard.network.enabled": commands.network,
    }


def _filesystem(job: Job, commands: Commands) -> dict[str, Any]:
    inside: dict[str, Access] = {}
    outside: dict[str, Access] = {}
    for path, access in commands.rules.items():
        if path.is_relative_to(job.folder):
            inside[str(path.relative_to(job.folder))] = access
        elif set("*?[]") & set(str(path)):
            problem = f"Codex would read {path} as a pattern."
            raise SwitchboardError("unavailable", problem, "Rename it without * ? [ ], or use Claude Code.")
        else:
            outside[str(path)] = access
    return {":root" if commands.host_read else ":minimal": "read", **outside, ":workspace_roots": inside}


def _with_system_path(env: Mapping[str, str]) -> dict[str, str]:
    """Adds the folders that end every command's PATH, since that is where Codex looks for bubblewrap.

    The commands' own PATH is not searched: it may lead into the workspace.
    """
    return {**env, "PATH": os.pathsep.join(filter(None, (env.get("PATH"), os.defpath)))}


def _program_folder(job: Job) -> Path | None:
    """Asks Codex where its package is, or its lone binary. What is on PATH may be only a launcher."""
    query = [job.executable, "sandbox", "-P", ":read-only", "--", "readlink", "/proc/1/exe"]
    home, temporary = job.scratch / "codex-home", job.scratch / "codex-tmp"  # side by side, so that it makes its link
    with suppress(OSError, subprocess.TimeoutExpired):
        home.mkdir()
        temporary.mkdir()
        env = {**_with_system_path(job.env), "CODEX_HOME": str(home), "TMPDIR": str(temporary)}
        found = ask(query, env, cwd=Path("/")).stdout.strip()
        if os.path.isfile(found):
            package = Path(found).parents[1]
            return package if (package / "codex-path").is_dir() else Path(found)  # that folder holds its rg
    return None


def _with_shipped_bubblewrap(job: Job, program: Path) -> Job:
    folder = program / "codex-resources"
    if not (folder / "bwrap").is_file():
        problem = "Codex's sandbox needs bubblewrap 0.9 or newer here, and this Codex ships none."
        raise SwitchboardError("unavailable", problem, "Update bubblewrap, or install Codex from npm.")

    def first_on_path(env: Mapping[str, str]) -> dict[str, str]:
        return {**env, "PATH": os.pathsep.join((str(folder), env.get("PATH", os.defpath)))}

    if job.commands:
        job = replace(job, commands=replace(job.commands, env=first_on_path(job.commands.env)))
    return replace(job, env=first_on_path(job.env))


def _showing(program: Path, rules: Mapping[Path, Access]) -> dict[Path, Access]:
    """Change the rules so that Codex's own files are readable, even if they lie in a hidden folder."""
    shown = dict(rules)
    for hidden in [path for path in program.parents if rules.get(path) == "none"]:
        del shown[hidden]
        shown |= dict.fromkeys(_beside(program, hidden), "none")
    return {**shown, program: "read"}


def _beside(kept: Path, folder: Path) -> Iterator[Path]:
    """Yield the entries of a folder and its subfolders that do not lead to `kept`.

    They are hidden one by one, since Codex cannot show a path under a hidden one (0.177.3).
    """
    for step in (kept, *kept.parents):
        if folder in step.parents:
            yield from (entry for entry in step.parent.iterdir() if entry != step and not entry.is_symlink())
