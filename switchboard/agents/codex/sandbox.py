"""Codex's shell tool, in Codex's own sandbox."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents import bubblewrap
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.headless import Job
from switchboard.agents.inspecting import ask
from switchboard.agents.sandbox import Access, Commands, Event
from switchboard.errors import SwitchboardError

MOUNT_POINTS: Sequence[str] = (".git", ".codex", ".agents", ".aws")  # 0.177.3


def sandbox(env: Mapping[str, str]) -> str:
    """It prefers the system's bubblewrap to the one that it ships."""
    return " on ".join(filter(None, ("its own sandbox", bubblewrap.version(env))))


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


def shell_settings(job: Job, commands: Commands) -> dict[str, Any]:
    """These replace the settings of a turn that has file tools only."""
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
    rules = dict(commands.rules)
    if program := _program_folder(job):
        for hidden in [path for path in program.parents if rules.get(path) == "none"]:
            del rules[hidden]
            rules |= dict.fromkeys(_beside(program, hidden), "none")
        rules[program] = "read"
    inside: dict[str, Access] = {}
    outside: dict[str, Access] = {}
    for path, access in rules.items():
        if path.is_relative_to(job.folder):
            inside[str(path.relative_to(job.folder))] = access
        elif set("*?[]") & set(str(path)):
            problem = f"Codex would read {path} as a pattern."
            raise SwitchboardError("unavailable", problem, "Rename it without * ? [ ], or use Claude Code.")
        else:
            outside[str(path)] = access
    return {":root" if commands.host_read else ":minimal": "read", **outside, ":workspace_roots": inside}


def _program_folder(job: Job) -> Path | None:
    """On Linux, Codex starts itself again inside the sandbox (0.177.3). What is on PATH may be only a launcher."""
    if sys.platform == "linux":
        query = [job.executable, "sandbox", "-P", ":read-only", "--", "readlink", "/proc/1/exe"]
        with suppress(OSError, subprocess.TimeoutExpired):
            found = ask(query, {**job.env, "CODEX_HOME": str(job.scratch)}, cwd=Path("/")).stdout.strip()
            if os.path.isfile(found):
                package = Path(found).parents[1]
                return package if (package / "codex-path").is_dir() else Path(found)  # that folder holds its rg
    return None


def _beside(kept: Path, folder: Path) -> Iterator[Path]:
    """All in the folder but the way to `kept`: Codex cannot show a path that lies under a hidden one (0.177.3)."""
    for step in (kept, *kept.parents):
        if folder in step.parents:
            yield from (entry for entry in step.parent.iterdir() if entry != step and not entry.is_symlink())
