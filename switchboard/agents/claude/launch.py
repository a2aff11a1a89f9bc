"""How Claude Code is started behind the proxy."""

import json
import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents.claude import modes
from switchboard.agents.claude.allowlist import omissions
from switchboard.agents.claude.arguments import Arguments
from switchboard.agents.claude.environment import BASE_URL, network_variables, routed_variables
from switchboard.agents.claude.overlay import overlay
from switchboard.agents.claude.settings import Settings, table, working_folder
from switchboard.agents.launching import HELPER, Launch, Plan
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

__all__ = [
    "INSTALL",
    "TESTED_VERSION",
    "WAY_BACK",
    "connect_command",
    "native_args",
    "native_variables",
    "needs_proxy",
    "plan",
    "upstream",
]

INSTALL = "npm install -g @anthropic-ai/claude-code"
TESTED_VERSION = "2.1.358"
WAY_BACK = "enter `/model default`"
PROVIDER_URL = "https://api.anthropic.com"


def needs_proxy(args: Sequence[str], env: Mapping[str, str]) -> bool:
    return modes.needs_proxy(Arguments(args), env)


def plan(launch: Launch) -> Plan:
    arguments = Arguments(launch.args)
    settings = modes.load_routable(arguments, launch.env)
    variables = routed_variables(launch.url, launch.token, settings.env)
    path = _write(launch.folder, overlay(settings, launch.url, variables, launch.helper))
    options = _wire_options(arguments, settings.env) | {"promptsScreened": _screens_prompts(settings)}
    if gateway_names := settings.merged("modelOverrides"):
        options["modelOverrides"] = gateway_names
    return Plan(
        args=arguments.with_value("--settings", str(path)),
        env={**launch.env, **variables},
        upstream=_upstream(settings.env),
        options=options,
        notices=[*_notices(settings), *map(" ".join, omissions(settings, launch.models))],
        network=network_variables(launch.env, settings.env),
    )


def native_variables(args: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
    """SWITCHBOARD_CLAUDE_UPSTREAM holds for a launch that is not routed, too."""
    replacement = _upstream(env)
    return {BASE_URL: replacement} if replacement and not env.get(BASE_URL) else {}


def native_args(args: Sequence[str], env: Mapping[str, str]) -> list[str]:
    return list(args)


def upstream(env: Mapping[str, str]) -> str | None:
    return _upstream(Settings(Arguments([]), env).env)


def connect_command(url: str, token: str, folder: Path, models: Sequence[str], env: Mapping[str, str]) -> str:
    settings = modes.load_routable(Arguments([]), env)
    path = _write(folder, overlay(settings, url, routed_variables(url, token, settings.env), HELPER))
    return shlex.join(["claude", "--settings", str(path)])


def _upstream(env: Mapping[str, str]) -> str | None:
    own = env.get(BASE_URL, "").strip().rstrip("/")
    if own and own != PROVIDER_URL:
        return own
    return env.get("SWITCHBOARD_CLAUDE_UPSTREAM", "").strip().rstrip("/") or None


def _notices(settings: Settings) -> list[str]:
    return [
        f'{layer.source} has "{ALIAS}" as its model, which plain `claude` cannot use. `/model default` removes it.'
        for layer in settings.saved
        if layer.values.get("model") == ALIAS
    ]


def _screens_prompts(settings: Settings) -> bool:
    return any(table(layer.values.get("hooks")).get("UserPromptSubmit") for layer in settings.layers)


def _wire_options(arguments: Arguments, env: Mapping[str, str]) -> dict[str, Any]:
    budget = (arguments.value("--max-thinking-tokens") or env.get("MAX_THINKING_TOKENS", "")).strip()
    return {
        "project": working_folder(),
        "ownOutputLimit": env.get("CLAUDE_CODE_MAX_OUTPUT_TOKENS", "").strip().isdecimal(),
        "thinkingBudget": int(budget) if budget.isdecimal() and len(budget) < 10 else None,
        "effortChosen": arguments.has("--effort"),
    }


def _write(folder: Path, settings: Mapping[str, Any]) -> Path:
    """A file, because the secret must stay out of the process list."""
    path = folder / "claude-settings.json"
    try:
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            json.dump(settings, file)
    except OSError as error:
        raise SwitchboardError(
            "state_unwritable", f"Cannot write {path}: {error.strerror}.", "Free some space, or set TMPDIR."
        ) from None
    return path
