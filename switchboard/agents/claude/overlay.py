"""The one settings file that a routed launch adds. It holds the user's `--settings` too, as only the last counts."""

import json
import os
import shlex
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.environment import BASE_URL, BEHAVES_AS
from switchboard.agents.claude.limits import allows, texts
from switchboard.agents.claude.settings import MANAGED_FOLDER, Layers, config_folder, is_inline, read_file, table
from switchboard.agents.claude.windows import WINDOW_SETTING
from switchboard.agents.launching import HOOK_PATH, STATUS_PATH, TOKEN_HEADER, TOKEN_VARIABLE
from switchboard.core.terms import ALIAS

_ROW = {
    "model": ALIAS,
    "label": "Switchboard",
    "description": "Each task picks its model. Your own default stays as it is",
    "behavesAs": BEHAVES_AS,
}
# 2.1.358 saves a model picked by name in the user's settings, where plain `claude` would then ask for the alias.
# Default resolves to the alias as well, and saves no name. No hook runs if the alias is already the active model.
_KEEP_ALIAS_UNSAVED = (
    f"""if grep -Eq '"requested_model": ?"{ALIAS}"'; then echo 'Use /model default to route with Switchboard. """
    "Picking it by name would save it in your settings and break plain claude.' >&2; exit 2; fi"
)


def overlay(
    settings: Layers,
    given: Mapping[str, Any],
    arguments: ClaudeArguments,
    variables: Mapping[str, str],
    helper: Sequence[str],
    window: int | None = None,
) -> dict[str, Any]:
    """Build the settings that a routed launch adds to the user's own.

    `window` is the alias's auto-compact window, if it needs one of ours.
    """
    url, places = variables[BASE_URL], json.dumps(agent_places(settings, arguments, "effort"))
    picker = settings.merged("modelPicker")
    rows = [row for row in _entries(picker.get("options")) if table(row).get("model") != ALIAS]
    added: dict[str, Any] = {
        "env": {**table(given.get("env")), **variables},
        "hooks": _hooks(table(given.get("hooks")), url + HOOK_PATH, variables[TOKEN_VARIABLE], helper, places),
    }
    if variables.get("ANTHROPIC_MODEL") != ALIAS:
        return {**given, **added}
    added["modelPicker"] = {**picker, "options": [*rows, _ROW]}
    if wants_status_line(settings.env):
        added["statusLine"] = _status_line(settings.merged("statusLine"), shlex.join([*helper, url + STATUS_PATH]))
    if window:
        theirs = table(given.get("modelSettings"))
        added["modelSettings"] = {**theirs, ALIAS: {**table(theirs.get(ALIAS)), WINDOW_SETTING: window}}
        # It waits for a classification, which may take half a minute.
        ask = {"matcher": "auto", "hooks": [_post(url + HOOK_PATH, variables[TOKEN_VARIABLE], timeout=35)]}
        added["hooks"]["PreCompact"] = [*_entries(added["hooks"].get("PreCompact")), ask]
    if not allows(settings, ALIAS):  # the user's list binds the routes behind it instead
        added["availableModels"] = [*texts(given.get("availableModels")), ALIAS]
    return {**given, **added}


def wants_status_line(env: Mapping[str, str]) -> bool:
    return env.get("SWITCHBOARD_STATUSLINE", "").strip().lower() not in ("off", "0", "false")


def _hooks(theirs: Mapping[str, Any], url: str, token: str, helper: Sequence[str], places: str) -> dict[str, Any]:
    post = _post(url, token, timeout=5)
    ours = {
        # 2.1.358 skips an HTTP hook for this event.
        "SessionStart": {"type": "command", "command": shlex.join([*helper, url]), "timeout": 10},
        "UserPromptSubmit": post,
        "SessionEnd": post,
        "PostModelSwitch": post,
        "PreModelSwitch": {"type": "command", "command": _KEEP_ALIAS_UNSAVED},
    }
    entries: dict[str, Any] = {event: {"hooks": [hook]} for event, hook in ours.items()}
    ask = shlex.join([sys.executable, "-IS", str(Path(__file__).with_name("definitions.py")), places])
    tell = f'told=$({ask} 2>/dev/null) && printf %s "$told" | {shlex.join([*helper, url])}; exit 0'
    entries["PreToolUse"] = {"matcher": "Agent|Task", "hooks": [{"type": "command", "command": tell, "timeout": 10}]}
    return {**theirs, **{event: [*_entries(theirs.get(event)), entry] for event, entry in entries.items()}}


def _post(url: str, token: str, timeout: int) -> dict[str, Any]:
    return {"type": "http", "url": url, "headers": {TOKEN_HEADER: token}, "timeout": timeout}


def agent_places(settings: Layers, arguments: ClaudeArguments, field: str) -> dict[str, Any]:
    """Where subagents can be defined for this launch, in the form that `definitions.py` takes."""
    value, agents = arguments.value("--agents") or "{}", {}
    with suppress(ValueError, RecursionError):  # the CLI reports that itself
        agents = table(json.loads(value) if is_inline(value) else os.path.isfile(value) and read_file(Path(value)))
    return {
        "config": str(config_folder(settings.env).absolute()),
        "folders": [str(MANAGED_FOLDER), *map(os.path.abspath, arguments.values("--add-dir"))],
        "plugins": list(map(os.path.abspath, arguments.values("--plugin-dir"))),
        "named": [name for name, agent in agents.items() if table(agent).get(field) not in (None, "inherit")],
    }


def _status_line(theirs: Mapping[str, Any], ours: str) -> dict[str, Any]:
    command = theirs.get("command")
    if isinstance(command, str) and command.strip():
        # The dot keeps the input's last newline. Their command runs in a subshell, so its `exit` ends only itself.
        feed = 'printf %s "${switchboard_input%.}" |'
        ours = (
            "switchboard_input=$(cat; echo .); "
            f"switchboard_above=$({feed} (eval {shlex.quote(command)})); "
            '[ -z "$switchboard_above" ] || printf \'%s\\n\' "$switchboard_above"; '
            f"{feed} {ours}"
        )
    return {**theirs, "type": "command", "command": ours}


def _entries(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
