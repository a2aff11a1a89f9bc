"""Claude Code's Bash tool, run under bubblewrap.

Its own sandbox is not used. On Linux that one leaves files in the workspace and in .git, and puts device nodes there
which make `git add -A` fail (2.1.358).
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents import bubblewrap
from switchboard.agents.claude.settings import config_folder
from switchboard.agents.headless import Job
from switchboard.agents.sandbox import Commands, Event

MOUNT_POINTS: Sequence[str] = ()
GUIDANCE = "Each command starts in the workspace, and whatever it leaves running ends with it."
# An administrator's hooks get the prefix too. Only they have this variable (2.1.358).
_GUARD = """#!/bin/sh
[ -n "$CLAUDE_PROJECT_DIR" ] && exec /bin/sh "$@"
echo 'bwrap: the command was not started in the sandbox' >&2
exit 126
"""


def sandbox(env: Mapping[str, str]) -> str:
    return bubblewrap.require(env)


def credential_paths(env: Mapping[str, str]) -> list[Path]:
    home = Path(env.get("HOME") or Path.home())
    folders = (config_folder(env).absolute(), home / ".claude")
    logins = (folder / name for folder in folders for name in (".credentials.json", "settings.json"))
    return [*folders, *logins, home / ".claude.json", *home.glob(".claude.json.*"), home / ".anthropic"]


def dummy_login(folder: Path, key: str) -> dict[str, str]:
    offline = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    return {"CLAUDE_CONFIG_DIR": str(folder), "ANTHROPIC_API_KEY": key, **offline}


def scripted_reply(request: Mapping[str, Any], command: str) -> list[Event]:
    first = all(message["role"] != "assistant" for message in request["messages"])
    call = {"type": "tool_use", "id": "toolu_check", "name": "Bash", "input": {"command": command}}
    usage = {"input_tokens": 0, "output_tokens": 0}
    message = {"id": f"msg_{len(request['messages'])}", "role": "assistant", "model": request["model"], "usage": usage}
    block = call if first else {"type": "text", "text": ""}
    delta = (
        {"type": "input_json_delta", "partial_json": json.dumps(call["input"])}
        if first
        else {"type": "text_delta", "text": "Done."}
    )
    return [
        {"type": "message_start", "message": {"type": "message", "content": [], **message}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if first else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def shell_environment(job: Job, commands: Commands) -> dict[str, str]:
    """Writes the confined shell, and gives the variables that make Claude Code use it."""
    own_files, shell = job.scratch.resolve() / "claude", job.scratch / "bash"  # Claude Code takes only a bash or zsh
    own_files.mkdir()
    shell.write_text(bubblewrap.shell_script(commands, job.folder, own_files, job.env), errors="surrogateescape")
    guard = own_files / "bash"  # inside the sandbox, this is bash itself
    guard.write_text(_GUARD)
    for program in (shell, guard):
        program.chmod(0o700)
    return {
        "CLAUDE_CODE_SHELL": str(shell),
        # It silently takes the user's shell if ours will not start (2.1.358). With this, every command then fails.
        "CLAUDE_CODE_SHELL_PREFIX": f"{guard} -c",
        "CLAUDE_PROJECT_DIR": "",
        # It writes there from outside the sandbox, so a command must not be able to plant a link.
        "CLAUDE_CODE_TMPDIR": str(own_files),
        # Its file tools check a path and then open it, and no command may swap a link in between.
        "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
    }
