"""How Claude Code is started behind the proxy."""

import json
import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents.asking import Question, consult
from switchboard.agents.claude import modes, plain
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.environment import (
    BASE_URL,
    PROVIDER_URL,
    network_variables,
    routed_variables,
    upstream_for,
)
from switchboard.agents.claude.features import lapsed, switched_off, without_features
from switchboard.agents.claude.overlay import overlay
from switchboard.agents.claude.plugin_files import PLUGIN_ID
from switchboard.agents.claude.resuming import closing_variables, resumed_conversation
from switchboard.agents.claude.settings import GIVEN, Layers, config_folder, given_settings, table
from switchboard.agents.claude.windows import windows_for
from switchboard.agents.executables import find_executable, identity
from switchboard.agents.launching import HELPER, STDERR_OPTION, Launch, Plan
from switchboard.agents.plain import PLAIN_OPTION, hand_over
from switchboard.core.terms import ALIAS
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

__all__ = [
    "INSTALL",
    "PROVIDER_URL",
    "TESTED_VERSION",
    "WAY_BACK",
    "bypass",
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

_SCHEDULED_TASKS = ".claude/scheduled_tasks.json"


def needs_proxy(args: Sequence[str], env: Mapping[str, str]) -> bool:
    arguments = ClaudeArguments(args)
    if modes.administrative(arguments) or modes.bypass(arguments):
        return False
    modes.check_arguments(arguments)
    return True


def bypass(args: Sequence[str]) -> str | None:
    arguments = ClaudeArguments(args)
    return None if modes.administrative(arguments) else modes.bypass(arguments)


def history_to_keep(args: Sequence[str], env: Mapping[str, str]) -> str | None:
    arguments = ClaudeArguments(args)
    is_possible = bypass(args) and not modes.passes_the_proxy(arguments)
    return resumed_conversation(arguments, env) if is_possible else None


def plan(launch: Launch) -> Plan:
    arguments = ClaudeArguments(launch.args)
    question = question_for(launch.executable, arguments, launch.env)
    answer = consult(question, launch.cache)
    handed_over = hand_over(question, answer, launch.known, launch.folder, launch.cache)
    settings = plain.settings_in(question, answer)
    routes = modes.bypass(arguments) is None  # if not, the proxy only keeps a routed conversation's history whole
    if routes and arguments.value("--model") == "default":
        arguments = ClaudeArguments(arguments.with_value("--model", ALIAS))
    variables = routed_variables(launch.url, launch.token, settings.env, alias=routes)
    given = without_features(question.given or answer.get("given") or {}, switched_off(settings.env))
    windows = windows_for(settings, arguments, launch.known, launch.compact_at) if routes else None
    ours = overlay(settings, given, arguments, variables, launch.helper, windows.alias if windows else None)
    path = _write(launch.folder, ours)
    options = _wire_options(arguments, settings.env) | {"project": question.folder, PLAIN_OPTION: handed_over}
    options["promptsScreened"] = _screens_prompts(settings) or Path(question.folder, _SCHEDULED_TASKS).exists()
    options["ownFallback"] = arguments.has("--fallback-model") or bool(settings.value("fallbackModel"))
    if not routes:
        options["historyOnly"] = True
    options["windows"] = windows._asdict() if windows else None
    options[STDERR_OPTION] = notifies_on_stderr(launch.args)
    # The agents view of 2.1.358 starts a background service, which plain sessions share, with the environment that the
    # CLI was started with. So the terminal UI gets our variables from the settings file alone.
    in_terminal_ui = launch.terminal and not arguments.has("-p", "--print")
    added = closing_variables(arguments, question.given, launch.cache) if in_terminal_ui else variables
    return Plan(
        args=arguments.with_value("--settings", str(path)),
        env={**launch.env, **added},
        upstream=upstream_for(settings.env),
        options=options,
        notices=_notices(settings),
        baseline=plain.describe(question, answer, launch.known).model if routes else None,
        network=network_variables(launch.env, settings.env),
        model_file=(config_folder({**launch.env, **answer.get("exports", {})}) / "settings.json").absolute(),
    )


def notifies_on_stderr(args: Sequence[str]) -> bool:
    """An SDK, which sends its prompts as JSON, expects standard error to close the moment that the CLI ends."""
    arguments = ClaudeArguments(args)
    return arguments.has("-p", "--print") and arguments.value("--input-format") != "stream-json"


def question_for(executable: str | None, arguments: ClaudeArguments, env: Mapping[str, str]) -> Question:
    """Reads the value of `--settings`, which may be a pipe that can be read only once."""
    chosen = ["--restricted"] if arguments.has("--restricted") else []
    for name in ("--setting-sources", "--managed-settings"):
        chosen += [f"{name}={value}" for value in arguments.values(name)]
    value = arguments.value("--settings")
    return Question("claude", executable, env, os.getcwd(), chosen, None if value is None else given_settings(value))


def native_variables(args: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
    """Give the variables for a launch that is not routed. SWITCHBOARD_CLAUDE_UPSTREAM holds there too."""
    replacement = upstream_for(env)
    return {BASE_URL: replacement} if replacement and not env.get(BASE_URL) else {}


def native_args(args: Sequence[str], env: Mapping[str, str]) -> list[str]:
    return list(args)


def upstream(env: Mapping[str, str]) -> str | None:
    question = question_for(find_executable("claude", env), ClaudeArguments([]), env)
    if question.executable and (plain.may_redirect(question) or not identity(question.executable)):
        return upstream_for(plain.settings_in(question, consult(question, None)).env)
    return upstream_for(env)


def connect_command(
    url: str, token: str, folder: Path, models: Sequence[str], env: Mapping[str, str], compact_at: int | None = None
) -> str:
    question = question_for(find_executable("claude", env), ClaudeArguments([]), env)
    answer = consult(question, None)
    hand_over(question, answer, (), folder, None)
    settings = plain.settings_in(question, answer)
    variables = routed_variables(url, token, settings.env)
    given = without_features(answer.get("given") or {}, switched_off(settings.env))
    path = _write(folder, overlay(settings, given, ClaudeArguments([]), variables, HELPER))
    return shlex.join(["claude", "--settings", str(path)])


def _notices(settings: Layers) -> list[str]:
    notices = [
        f'{layer.source} has "{ALIAS}" as its model, which plain `claude` cannot use. '
        "`switchboard doctor --fix` removes it."
        for layer in settings.layers
        if layer.source != GIVEN and layer.values.get("model") == ALIAS
    ]
    if names := lapsed(switched_off(settings.env)):
        limits = one_line(", ".join(names), 400)
        notices.append(f"switchboard: Claude Code ignores these limits of your organization behind a proxy: {limits}.")
    return notices


def _screens_prompts(settings: Layers) -> bool:
    """Whether a hook may block a prompt. Another's plugin can bring one that no settings file shows."""
    hooked = any(table(layer.values.get("hooks")).get("UserPromptSubmit") for layer in settings.layers)
    return hooked or any(on for name, on in settings.merged("enabledPlugins").items() if name != PLUGIN_ID)


def _wire_options(arguments: ClaudeArguments, env: Mapping[str, str]) -> dict[str, Any]:
    budget = (arguments.value("--max-thinking-tokens") or env.get("MAX_THINKING_TOKENS", "")).strip()
    return {
        "ownOutputLimit": env.get("CLAUDE_CODE_MAX_OUTPUT_TOKENS", "").strip().isdecimal(),
        "thinkingBudget": int(budget) if budget.isdecimal() and len(budget) < 10 else None,
        "effortChosen": arguments.has("--effort"),
    }


def _write(folder: Path, settings: Mapping[str, Any]) -> Path:
    """Write the launch's settings to a private file, which keeps the secret out of the process list."""
    # The space keeps this short-lived path out of the resume command with which 2.1.358 ends.
    path = folder / "claude settings.json"
    try:
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            json.dump(settings, file)
    except OSError as error:
        raise SwitchboardError(
            "state_unwritable", f"Cannot write {path}: {error.strerror}.", "Free some space, or set TMPDIR."
        ) from None
    return path
