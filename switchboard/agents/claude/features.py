"""The features that the user's organization has switched off. Behind any proxy, Claude Code 2.1.358 forgets them."""

from collections.abc import Mapping
from typing import Any

from switchboard.agents.claude.environment import BASE_URL, is_gateway
from switchboard.agents.claude.limits import texts
from switchboard.agents.claude.settings import config_folder, read_file, table

_FILE = "policy-limits.json"  # the CLI's copy, which it renews when it is asked for served settings
_TOOLS = {"allow_web_fetch": "WebFetch", "allow_web_search": "WebSearch", "allow_workflows": "Workflow"}
_VARIABLES = {"allow_product_feedback": "DISABLE_FEEDBACK_COMMAND", "allow_error_reporting": "DISABLE_ERROR_REPORTING"}
_OFF_ANYWAY = ("allow_remote_control",)  # behind any proxy


def switched_off(env: Mapping[str, str]) -> list[str]:
    """Name the features that the organization has switched off.

    `env` is what the CLI would see natively. Behind the user's own gateway, the plain CLI heeds none either.
    """
    saved = {} if is_gateway(env.get(BASE_URL)) else table(read_file(config_folder(env) / _FILE))
    limits = table(saved.get("restrictions"))
    return [
        name for name, limit in limits.items() if name.startswith("allow_") and table(limit).get("allowed") is False
    ]


def without_features(given: Mapping[str, Any], features: list[str]) -> dict[str, Any]:
    """The user's `--settings`, with the deny rules and variables that switch these features off."""
    settings, permissions = dict(given), table(given.get("permissions"))
    if tools := [_TOOLS[name] for name in features if name in _TOOLS]:
        settings["permissions"] = {**permissions, "deny": [*texts(permissions.get("deny")), *tools]}
    if variables := {_VARIABLES[name]: "1" for name in features if name in _VARIABLES}:
        settings["env"] = {**table(given.get("env")), **variables}
    return settings


def lapsed(features: list[str]) -> list[str]:
    """Those that no setting is known to switch off."""
    return [name for name in features if name not in (*_TOOLS, *_VARIABLES, *_OFF_ANYWAY)]
