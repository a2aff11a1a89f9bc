"""Which launches are routed, which run natively, and which are refused."""

from collections.abc import Mapping
from typing import Any

from switchboard.agents.claude import limits
from switchboard.agents.claude.arguments import Arguments
from switchboard.agents.claude.environment import BASE_URL, HEADERS
from switchboard.agents.claude.settings import MANAGED, Layers, given_settings, is_inline
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

_NO_HOOKS = "turns hooks off, and routing needs them to tell new conversations and prompts apart"
_ELSEWHERE = "runs the session outside this process, where the local proxy cannot serve it"
_BUDGET = "--max-budget-usd"
_ONE_PRICE = "counts at one model's prices, whichever model answers"
_OPTIONS = {
    **dict.fromkeys(("--bare", "--safe-mode"), _NO_HOOKS),
    **dict.fromkeys(("--bg", "--background", "--cloud", "--remote", "--environment"), _ELSEWHERE),
    **dict.fromkeys(("--desktop", "--tmux"), _ELSEWHERE),
    **dict.fromkeys(("--remote-control", "--rc", "--teleport"), "needs a direct connection to Anthropic"),
    _BUDGET: _ONE_PRICE,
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
_OURS_TO_SET = (BASE_URL, HEADERS, "ANTHROPIC_MODEL")


def administrative(arguments: Arguments) -> bool:
    return bool(arguments.command) or arguments.has("-h", "--help", "-v", "-V", "--version")


def bypass(arguments: Arguments) -> str | None:
    """Why these arguments turn routing off, if they do."""
    is_budgeted = arguments.has(_BUDGET) and not arguments.has("--model")
    return chosen(arguments) or (f"{_BUDGET} {_ONE_PRICE}" if is_budgeted else None)


def chosen(arguments: Arguments) -> str | None:
    """How these arguments choose a model or an effort, if they do."""
    if arguments.has("--model"):
        return None if arguments.value("--model") == ALIAS else "--model chooses the model"
    value = arguments.value("--settings")
    inline = given_settings(value) if value and is_inline(value) else {}
    if inline.get("model", ALIAS) != ALIAS or "effortLevel" in inline:
        return "--settings chooses the model or effort"
    return "--effort chooses the effort" if arguments.has("--effort") else None


def passes_the_proxy(arguments: Arguments) -> bool:
    """Whether an option rules out the proxy, even one that routes nothing."""
    return arguments.has(*(option for option in _OPTIONS if option != _BUDGET))


def check_arguments(arguments: Arguments) -> None:
    for option, reason in _OPTIONS.items():
        if arguments.has(option):
            raise refusal(f"{option} {reason}.", "Leave it out")


def check_answer(answer: Mapping[str, Any], *, may_redirect: bool) -> None:
    if answer.get("overruled"):
        raise refusal(
            "the `claude` on your PATH adds a --settings after your arguments, and only the last one counts.",
            "Move it before them in that script",
        )
    if answer.get("givenSkipped"):
        raise refusal("Claude Code rejects a value in --settings, and would skip all of it.", "Correct that value")
    if not answer["answered"] and (may_redirect or answer.get("exports", {}).get(BASE_URL)):
        raise refusal(
            f"{BASE_URL} or {HEADERS} may be set for Claude Code, which did not say where it would send your login.",
            "Update Claude Code and try again",
        )
    if (provider := answer.get("applied", {}).get("apiProvider")) not in (None, "firstParty"):
        raise refusal(f"Claude Code is set to use the provider `{provider}`, past the proxy.", "Turn that off")


def check_settings(settings: Layers) -> None:
    for name, reason in _VARIABLES.items():
        if settings.env.get(name, "").strip().lower() in ("1", "true", "yes", "on"):
            raise refusal(f"{name} {reason}.", "Unset it")
    if (layer := settings.find("disableAllHooks")) and layer.values["disableAllHooks"] is True:
        raise refusal(f"disableAllHooks in {layer.source} {_NO_HOOKS}.", "Remove it")
    managed = settings.of(MANAGED)
    if "availableModels" in managed.values and not limits.allows(settings, ALIAS):
        raise refusal(f'availableModels in {MANAGED} does not list "{ALIAS}".', "Ask your administrator to add it")
    locked = [name for name in _OURS_TO_SET if name in managed.env]
    locked += ["allowManagedHooksOnly"] * (managed.values.get("allowManagedHooksOnly") is True)
    if locked:
        raise refusal(f"{locked[0]} in {MANAGED} overrides what routing has to set.", "Ask your administrator")


def refusal(problem: str, way_on: str) -> SwitchboardError:
    return SwitchboardError(
        "not_routable",
        f"This launch cannot be routed: {problem}",
        f"{way_on}, or run `claude` itself, without routing.",
    )
