"""The shipped policy of each lineup, in the form of policy.json. Scalar defaults stand in `fields.py`."""

from typing import Any

from switchboard.core.terms import BASELINE, GROUPS, REASONING

# In `core/benchmarks.py`, the small models solve almost nothing at low, and the large ones gain nothing at max.
_SMALL = {"low": "medium"}
_LARGE = {"max": "xhigh"}
_NO_EFFORT: dict[str, None] = dict.fromkeys(REASONING)


def _profile(tool: str, model: str, default_reasoning: str, **efforts: str | None) -> dict[str, Any]:
    mapping = {label: efforts.get(label, label) for label in REASONING}
    return {"tool": tool, "model": model, "defaultReasoning": default_reasoning, "efforts": mapping}


def _policy(profiles: dict[str, Any], claude_fallback: str, codex_fallback: str) -> dict[str, Any]:
    routing = {
        "claude": ("claude-haiku", "claude-sonnet", "claude-opus", "claude-fable", claude_fallback),
        "codex": ("codex-luna", "codex-sol-balanced", "codex-sol", "codex-astra", codex_fallback),
    }
    return {
        "enabledTools": list(routing),
        "excludedModels": {tool: [] for tool in routing},
        "profiles": profiles,
        "routing": {tool: dict(zip(GROUPS, names, strict=True)) for tool, names in routing.items()},
    }


DEFAULTS = _policy(
    {
        "claude-haiku": _profile("claude", "claude-haiku-5-5", "high", **_SMALL),
        "claude-sonnet": _profile("claude", "claude-sonnet-5-6", "medium"),
        "claude-opus": _profile("claude", "claude-opus-5-6", "medium", **_LARGE),
        "claude-fable": _profile("claude", "claude-fable-5-2", "xhigh"),
        "codex-luna": _profile("codex", "gpt-6-luna", "high", **_SMALL),
        "codex-terra": _profile("codex", "gpt-6.1-terra", "medium"),
        "codex-sol-balanced": _profile("codex", "gpt-6.2-sol", "medium"),
        "codex-sol": _profile("codex", "gpt-6.2-sol", "max"),
        "codex-astra": _profile("codex", "gpt-6.3-astra", "xhigh", **_LARGE),
    },
    BASELINE,
    BASELINE,
)

FIXED = _policy(
    {
        "claude-haiku": _profile("claude", "claude-haiku-4-5-20251001", "low", **_NO_EFFORT),
        "claude-sonnet": _profile("claude", "claude-sonnet-5", "medium"),
        "claude-opus": _profile("claude", "claude-opus-5-5", "high"),
        "claude-fable": _profile("claude", "claude-fable-5-1", "xhigh"),
        "codex-luna": _profile("codex", "gpt-6-luna", "low"),
        "codex-terra": _profile("codex", "gpt-5.6-terra", "medium"),
        "codex-sol-balanced": _profile("codex", "gpt-6-sol", "medium"),
        "codex-sol": _profile("codex", "gpt-6-sol", "high"),
        "codex-astra": _profile("codex", "gpt-6-astra", "xhigh"),
    },
    "claude-opus",
    "codex-sol",
)


def shipped(lineup: object) -> dict[str, Any]:
    return FIXED if lineup == "fixed" else DEFAULTS
