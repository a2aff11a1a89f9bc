"""Decides where Codex compacts, and words the line that says why. Its limits cannot change while it runs.

Codex 0.177.3 has two: one that holds anywhere, also in the middle of a turn, and one that it checks as a turn ends.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

LIMIT = "model_auto_compact_token_limit"
WINDOW = "model_context_window"
AFTER_TURN = "model_post_turn_compact_threshold_percent"
USER_KEYS = (LIMIT, WINDOW, AFTER_TURN)  # with any of these, or a catalog of their own, compaction is the user's

_ROOM = 0.9  # Codex compacts at this share of a window, which leaves room for a tool's result
_CHANGE = "switchboard config set compactAt TOKENS"

type _Entry = Mapping[str, Any]


class CompactionLimits(NamedTuple):
    """Where the alias compacts. A launch saves this for its proxy."""

    compact_at: int | None = None  # the policy's, if it applies
    anywhere: int | None = None  # in tokens
    after_turn: int | None = None  # as a percentage of the window


def window_for(routed: Sequence[_Entry], *, has_limit: bool) -> dict[str, int]:
    """The members of the alias's entry that give its window.

    Some models cost double past their own window, so the smallest holds for all. Codex puts the user's own window in
    its place. It caps their own limit, `has_limit`, at nine tenths of the window, so that then gets the largest.
    """
    sizes = {
        key: values
        for key in ("context_window", "max_context_window", "auto_compact_token_limit")
        if (values := [entry[key] for entry in routed if entry.get(key) is not None])
    }
    window = {key: min(values) for key, values in sizes.items()}
    if has_limit and "context_window" in sizes:
        window["context_window"] = min([max(sizes["context_window"]), *sizes.get("max_context_window", ())])
    return window


def limits_for(alias: _Entry, models: Sequence[str], compact_at: int | None) -> CompactionLimits:
    """The limits of a launch in which the user has set none."""
    if not (own := own_limit(alias)) or compact_at is None:
        return CompactionLimits(anywhere=own)
    anywhere = min(own, limit_anywhere(compact_at, price_steps(models)))
    usable = alias["context_window"] * alias.get("effective_context_window_percent", 95) / 100
    return CompactionLimits(
        compact_at, anywhere, math.ceil(100 * compact_at / usable) if compact_at < anywhere else None
    )


def price_steps(models: Iterable[str]) -> list[int | None]:
    """Give the sizes of prompt past which these models cost more."""
    from switchboard.agents.codex.models import CATALOG  # a launch with a cached catalog does without

    return [model.price.long_prompt for model in map(CATALOG.find, models) if model and model.price]


def limit_anywhere(compact_at: int, steps: Iterable[int | None]) -> int:
    """Give the size at which Codex compacts mid-turn: twice `compactAt`, or less if the price rises before that."""
    return min([2 * compact_at, *(int(step * _ROOM) for step in steps if step)])


def own_limit(entry: _Entry) -> int | None:
    """The size at which plain Codex compacts on this model."""
    if not (window := entry.get("context_window")):
        return None
    return int(min(window * _ROOM, entry.get("auto_compact_token_limit") or window))


def explanation(limits: CompactionLimits, cause: Mapping[str, Any], model: _Entry | None) -> str | None:
    """Why Codex compacts, if plain Codex would not. `model` is the routed one, and None if the user chose it."""
    if (cause.get("trigger"), cause.get("reason")) != ("auto", "context_limit"):
        return None
    if cause.get("phase") == "post_turn":
        if limits.after_turn is None:
            return None
        return f"Compacted after a turn, past {limits.compact_at:,} tokens. To change that: {_CHANGE} (or null)"
    if model is None or limits.anywhere is None or limits.anywhere >= (own_limit(model) or 0):
        return None
    if limits.compact_at and limits.anywhere == 2 * limits.compact_at:
        return f"Compacted past {limits.anywhere:,} tokens, which is twice compactAt. To change that: {_CHANGE}"
    return (
        f"Compacted past {limits.anywhere:,} tokens, since longer prompts cost more. "
        f"For sooner: {_CHANGE}. For later, set {LIMIT} in Codex."
    )
