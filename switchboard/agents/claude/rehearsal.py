"""Runs one turn of the real Claude Code with the installed plugin, away from the user's login, hooks and history."""

import json
import re
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.agents.claude import marketplace
from switchboard.agents.claude.environment import BASE_URL
from switchboard.agents.claude.settings import managed_files, read_file
from switchboard.agents.dialogue import no_network
from switchboard.agents.inspecting import ask

_PATIENCE = 60  # seconds
_PERSONAL = ("ANTHROPIC_", "CLAUDE")
_REDIRECTS = re.compile(rf"{BASE_URL}|CLAUDE_CODE_USE_|apiKeyHelper|forceLogin")


class Rehearsed(NamedTuple):
    conversation_id: str
    said: str  # the plugin's notices, and the CLI's errors


def may_leave_the_machine(env: Mapping[str, str]) -> bool:
    """Whether managed settings, which outrank ours, could send the turn to a real provider or with a real key."""
    present = [path for path in managed_files(env) if path.is_file()]
    return any(path.suffix == ".plist" or _REDIRECTS.search(str(read_file(path))) for path in present)


def rehearse(folder: Path, task: str, url: str, scratch: Path, env: Mapping[str, str]) -> Rehearsed:
    """Install the marketplace `folder` for a throwaway user in `scratch`, and send `task` to the provider at `url`."""
    conversation_id = str(uuid.uuid4())
    with no_network() as closed:
        env = {name: value for name, value in env.items() if not name.startswith(_PERSONAL)} | closed
        env |= {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1", BASE_URL: url, "ANTHROPIC_API_KEY": "scripted"}
        env |= {"CLAUDE_CONFIG_DIR": str(scratch / "claude"), "CLAUDE_CODE_TMPDIR": str(scratch)}
        env |= {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "CLAUDE_CODE_MAX_RETRIES": "0"}
        marketplace.run_plugin_command(("marketplace", "add", str(folder)), env)
        marketplace.run_plugin_command(marketplace.INSTALL_PLUGIN, env)
        options = ("--session-id", conversation_id, "--strict-mcp-config", "--output-format=stream-json", "--verbose")
        result = ask([marketplace.require_cli(env), "-p", task, *options], env, cwd=scratch, timeout=_PATIENCE)
    said = [result.stderr.strip()]
    for line in result.stdout.split("\n"):
        with suppress(ValueError, LookupError, TypeError):
            if (message := json.loads(line))["subtype"] == "ui_log":
                said.append(message["text"])
    return Rehearsed(conversation_id, " ".join(filter(None, said)))
