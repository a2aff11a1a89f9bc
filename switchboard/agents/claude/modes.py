"""Which launches are routed, which run natively, and which are refused."""

from collections.abc import Mapping
from typing import Any

from switchboard.agents.claude import limits
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.environment import BASE_URL, HEADERS
from switchboard.agents.claude.settings import MANAGED, Layers, given_settings, is_inline
from switchboard.agents.launching import NOT_ROUTABLE
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

REFUSAL_OPENING = "This launch cannot be routed: "
_NO_HOOKS = "turns hooks off, and routing needs them to tell new conversations and prompts apart"
_ELSEWHERE = "runs the session outside this launch"
_BUDGET = "--max-budget-usd"
_ONE_PRICE = "counts at one model's prices, whichever model answers"
_OPTIONS = {
    **dict.fromkeys(("--bare", "--safe-mode"), _NO_HOOKS),
    **dict.fromkeys(("--bg", "--background", "--cloud", "--remote", "--environment"), _ELSEWHERE),
    **dict.fromkeys(("--desktop", "--tmux"), _ELSEWHERE),
}
_PLUGIN_OPTIONS = {  # these rule out the proxy alone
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
_OURS_TO_SET = (BASE_URL, HEADERS, "ANTHROPIC_MODEL")


def administrative(arguments: ClaudeArguments) -> bool:
    return bool(arguments.command) or arguments.has("-h", "--help", "-v", "-V", "--version")


def bypass(arguments: ClaudeArguments) -> str | None:
    """Why these arguments turn routing off, if they do."""
    is_budgeted = arguments.has(_BUDGET) and not _names_model(arguments)
    return chosen(arguments) or (f"{_BUDGET} {_ONE_PRICE}" if is_budgeted else None)


def chosen(arguments: ClaudeArguments) -> str | None:
    """How these arguments choose a model or an effort, if they do."""
    if _names_model(arguments):
        return None if arguments.value("--model") == ALIAS else "--model chooses the model"
    value = arguments.value("--settings")
    inline = given_settings(value) if value and is_inline(value) else {}
    if inline.get("model", ALIAS) != ALIAS or "effortLevel" in inline:
        return "--settings chooses the model or effort"
    return "--effort chooses the effort" if arguments.has("--effort") else None


def _names_model(arguments: ClaudeArguments) -> bool:
    """Whether the arguments name a model. `--model default` asks for routing, as `/model default` does."""
    return arguments.has("--model") and arguments.value("--model") != "default"


def passes_the_proxy(arguments: ClaudeArguments) -> bool:
    """Whether an option rules out the proxy, even one that routes nothing."""
    return arguments.has(*(option for option in _OPTIONS | _PLUGIN_OPTIONS if option != _BUDGET))


def needs_plugin(arguments: ClaudeArguments) -> bool:
    return arguments.has(*_PLUGIN_OPTIONS)


def check_arguments(arguments: ClaudeArguments, *, for_plugin: bool = False) -> None:
    for option, reason in (_OPTIONS if for_plugin else _OPTIONS | _PLUGIN_OPTIONS).items():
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


def check_hooks(settings: Layers) -> None:
    """Refuse settings that turn hooks off, since the proxy and the plugin both need them."""
    for name in ("CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"):
        if _is_on(settings, name):
            raise refusal(f"{name} {_NO_HOOKS}.", "Unset it")
    if (layer := settings.find("disableAllHooks")) and layer.values["disableAllHooks"] is True:
        raise refusal(f"disableAllHooks in {layer.source} {_NO_HOOKS}.", "Remove it")
    if settings.of(MANAGED).values.get("allowManagedHooksOnly") is True:
        raise refusal(f"allowManagedHooksOnly in {MANAGED} {_NO_HOOKS}.", "Ask your administrator")


def check_settings(settings: Layers) -> None:
    """Refuse settings under which the proxy cannot route."""
    check_hooks(settings)
    for key, name in _PROVIDERS.items():
        if _is_on(settings, f"CLAUDE_CODE_USE_{key}"):
            raise refusal(f"CLAUDE_CODE_USE_{key} sends requests to {name}, past the proxy.", "Unset it")
    managed = settings.of(MANAGED)
    if "availableModels" in managed.values and not limits.allows(settings, ALIAS):
        raise refusal(f'availableModels in {MANAGED} does not list "{ALIAS}".', "Ask your administrator to add it")
    if locked := [name for name in _OURS_TO_SET if name in managed.env]:
        raise refusal(f"{locked[0]} in {MANAGED} overrides what routing has to set.", "Ask your administrator")


def _is_on(settings: Layers, variable: str) -> bool:
    return settings.env.get(variable, "").strip().lower() in ("1", "true", "yes", "on")


def refusal(problem: str, way_on: str) -> SwitchboardError:
    return SwitchboardError(
        NOT_ROUTABLE,
        f"{REFUSAL_OPENING}{problem}",
        f"{way_on}, or run `claude` itself, without routing.",
    )
