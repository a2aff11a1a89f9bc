"""The shipped policy, in the form of policy.json. Scalar defaults stand beside their fields in `policy.py`."""

from typing import Any

from switchboard.core.terms import GROUPS, REASONING


def _profile(tool: str, model: str, default_reasoning: str, *, effort: bool = True) -> dict[str, Any]:
    efforts = {label: label if effort else None for label in REASONING}
    return {"tool": tool, "model": model, "defaultReasoning": default_reasoning, "efforts": efforts}


def _routing(*profiles: str) -> dict[str, str]:
    return dict(zip(GROUPS, profiles, strict=True))


DEFAULTS: dict[str, Any] = {
    "enabledTools": ["claude", "codex"],
    "excludedModels": {"claude": [], "codex": []},
    "profiles": {
        "claude-haiku": _profile("claude", "claude-haiku-4-5-20251001", "low", effort=False),
        "claude-sonnet": _profile("claude", "claude-sonnet-5", "medium"),
        "claude-opus": _profile("claude", "claude-opus-5-5", "high"),
        "claude-fable": _profile("claude", "claude-fable-5-1", "xhigh"),
        "codex-luna": _profile("codex", "gpt-6-luna", "low"),
        "codex-terra": _profile("codex", "gpt-5.6-terra", "medium"),
        "codex-sol-balanced": _profile("codex", "gpt-6-sol", "medium"),
        "codex-sol": _profile("codex", "gpt-6-sol", "high"),
        "codex-astra": _profile("codex", "gpt-6-astra", "xhigh"),
    },
    "routing": {
        "claude": _routing("claude-haiku", "claude-sonnet", "claude-opus", "claude-fable", "claude-opus"),
        "codex": _routing("codex-luna", "codex-sol-balanced", "codex-sol", "codex-astra", "codex-sol"),
    },
}
