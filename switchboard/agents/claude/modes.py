"""Which launches are routed, which run natively, and which are refused."""

import os
from collections.abc import Mapping

from switchboard.agents.claude.allowlist import allowlist
from switchboard.agents.claude.arguments import Arguments
from switchboard.agents.claude.settings import Settings, given_settings, is_inline
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

_NO_HOOKS = "turns hooks off, and routing needs them to tell new conversations and prompts apart"
_ELSEWHERE = "runs the session outside this process, where the local proxy cannot serve it"
_OPTIONS = {
    **dict.fromkeys(("--bare", "--safe-mode"), _NO_HOOKS),
    **dict.fromkeys(("--bg", "--background", "--cloud", "--remote", "--environment"), _ELSEWHERE),
    **dict.fromkeys(("--desktop", "--tmux"), _ELSEWHERE),
    **dict.fromkeys(("--remote-control", "--rc", "--teleport"), "needs a direct connection to Anthropic"),
}
_PROVIDERS = {
    "BEDROCK": "Amazon Bedrock",
    "MANTLE": "Amazon Bedrock",
    "VERTEX": "Google Vertex AI",
    "FOUNDRY": "Microsoft Foundry",
    "ANTHROPIC_AWS": "AWS",
    "ANTHROPIC_GOOGLE_CLOUD": "Google Cloud",
}
_VARIABLES = {
    **dict.fromkeys(("CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"), _NO_HOOKS),
    **{f"CLAUDE_CODE_USE_{key}": f"sends requests to {name}, past the proxy" for key, name in _PROVIDERS.items()},
}
_OURS_TO_SET = ("ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_MODEL")
_NATIVELY = "run `claude` itself, without routing."


def runs_natively(arguments: Arguments) -> bool:
    if arguments.command or arguments.has("-h", "--help", "-v", "-V", "--version"):
        return True
    if arguments.has("--model"):
        return arguments.value("--model") != ALIAS
    value = arguments.value("--settings")
    inline = given_settings(value).values if value and is_inline(value) else {}
    return arguments.has("--effort") or inline.get("model", ALIAS) != ALIAS or "effortLevel" in inline


def check_routable(arguments: Arguments, settings: Settings) -> None:
    for option, reason in _OPTIONS.items():
        if arguments.has(option):
            raise _refusal(f"{option} {reason}.", f"Leave it out, or {_NATIVELY}")
    env = settings.env
    for name, reason in _VARIABLES.items():
        if env.get(name, "").strip().lower() in ("1", "true", "yes", "on"):
            raise _refusal(f"{name} {reason}.", f"Unset it, or {_NATIVELY}")
    if (layer := settings.find("disableAllHooks")) and layer.values["disableAllHooks"] is True:
        raise _refusal(f"disableAllHooks in {layer.source} {_NO_HOOKS}.", f"Remove it, or {_NATIVELY}")
    if (listed := allowlist(settings)) and not listed.allows(ALIAS):
        raise _refusal(
            f'availableModels in {listed.source} does not list "{ALIAS}".',
            f"Add it there and put the unlisted models in Switchboard's excludedModels, or {_NATIVELY}",
        )
    for layer in settings.managed:
        locked = [name for name in _OURS_TO_SET if name in layer.env]
        locked += ["allowManagedHooksOnly"] * (layer.values.get("allowManagedHooksOnly") is True)
        if locked:
            raise _refusal(
                f"{locked[0]} in {layer.source} overrides what routing has to set.",
                f"Ask your administrator, or {_NATIVELY}",
            )


def needs_proxy(arguments: Arguments, env: Mapping[str, str]) -> bool:
    if runs_natively(arguments):
        return False
    value = arguments.value("--settings")
    # A pipe, as in `--settings <(…)`, is read and checked once, when the launch is planned.
    if value is None or is_inline(value) or os.path.isfile(value):
        load_routable(arguments, env)
    return True


def load_routable(arguments: Arguments, env: Mapping[str, str]) -> Settings:
    settings = Settings(arguments, env)
    settings.given = given_settings(arguments.value("--settings"))
    check_routable(arguments, settings)
    return settings


def _refusal(problem: str, way_on: str) -> SwitchboardError:
    return SwitchboardError("not_routable", f"This launch cannot be routed: {problem}", way_on)
