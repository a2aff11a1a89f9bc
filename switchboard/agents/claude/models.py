"""Claude Code's models, and the profiles that ship with them."""

from dataclasses import replace

from switchboard.core.catalog import Catalog, Model, Price, Shipped
from switchboard.core.terms import REASONING

# Those that tests/e2e/test_effort_parity.py holds against the real CLI.
_ADAPTING = ("claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-5", "claude-opus-5-6", "claude-fable-5-2")


def _claude(family: str, version: tuple[int, ...], price: tuple[float, float, float, float] | None) -> Model:
    numbers = [str(part) for part in version]
    return Model(
        id="-".join(["claude", family, *numbers]),
        tool="claude",
        family=family,
        version=version,
        label=f"{family.title()} {'.'.join(numbers)}",
        window=1_000_000,
        price=Price(*price, cache_write_hour=2 * price[0]) if price else None,
        native_max_tokens=128_000,
        effort_messages=True,
        history_bound=True,
        strength=("haiku", "sonnet", "opus", "fable").index(family),
    )


def _earlier(model: Model) -> Model:
    """A Claude model from before effort messages and history-bound thinking."""
    return replace(model, native_max_tokens=64_000, effort_messages=False, history_bound=False, thinking_optional=True)


_MODELS = (
    replace(
        _earlier(_claude("haiku", (4, 5), (1, 5, 0.10, 1.25))),
        id="claude-haiku-4-5-20251001",
        window=200_000,
        max_output=64_000,
        native_max_tokens=32_000,
        efforts=(),
        thinking="budget",
        system_messages=False,
        tool_changes=False,
    ),
    replace(_claude("haiku", (5, 5), None), price=Price(0.10, 0.50, 0.01, 0.125, 0.20, 100_000, 5, 5)),
    replace(_earlier(_claude("sonnet", (5,), (2, 10, 0.20, 2.50))), tool_changes=False),
    _claude("sonnet", (5, 5), (2, 10, 0.10, 2.50)),
    _claude("sonnet", (5, 6), (2, 10, 0.10, 2.50)),
    replace(_earlier(_claude("opus", (4, 8), (5, 25, 0.50, 6.25))), fast_mode=True),
    replace(_earlier(_claude("opus", (5,), (5, 25, 0.50, 6.25))), fast_mode=True),
    replace(_claude("opus", (5, 5), (4, 20, 0.20, 5)), fast_mode=True),
    _claude("opus", (5, 6), (4, 20, 0.20, 5)),
    replace(_claude("fable", (5, 1), (10, 50, 0.25, 12.50)), native_max_tokens=64_000, paid_credits=True),
    replace(_claude("fable", (5, 2), (8, 40, 0.20, 10)), fast_mode=True, paid_credits=True),
)

# In `core/benchmarks.py`, Haiku solves almost nothing at low, and Opus gains nothing at max.
_PROFILES = (
    Shipped("latest", "claude-haiku", "routine", "claude-haiku-5-5", "high", {"low": "medium"}),
    Shipped("latest", "claude-sonnet", "standard", "claude-sonnet-5-6", "medium"),
    Shipped("latest", "claude-opus", "complex", "claude-opus-5-6", "medium", {"max": "xhigh"}),
    Shipped("latest", "claude-fable", "demanding", "claude-fable-5-2", "xhigh"),
    Shipped("fixed", "claude-haiku", "routine", "claude-haiku-4-5-20251001", "low", dict.fromkeys(REASONING)),
    Shipped("fixed", "claude-sonnet", "standard", "claude-sonnet-5", "medium"),
    Shipped("fixed", "claude-opus", "complex", "claude-opus-5-5", "high"),
    Shipped("fixed", "claude-fable", "demanding", "claude-fable-5-1", "xhigh"),
)

# Where 2.1.358 goes when a model's safeguards flag a message, for each category. For any other, it stops.
# Opus 5's row is from support.claude.com/en/articles/16049681.
_FLAGS = ("cyber", "bio", "frontier_llm", "cryptanalysis")
_FALLBACKS = {
    "claude-sonnet-5-5": ("sonnet-5", None, "sonnet-5", "sonnet-5"),
    "claude-sonnet-5-6": ("sonnet-5", "sonnet-5-5", "sonnet-5", "sonnet-5-5"),
    "claude-opus-5": ("opus-4-8", None, None, None),
    "claude-opus-5-5": ("opus-4-8", "opus-5", "opus-5", "opus-5"),
    "claude-opus-5-6": ("opus-4-8", "opus-5", "opus-5-5", "opus-5-5"),
    "claude-fable-5-1": ("opus-4-8", "opus-5", "opus-5", "opus-4-8"),
    "claude-fable-5-2": ("opus-4-8", "opus-5", "opus-5", "opus-4-8"),
}


def _completed(model: Model) -> Model:
    rates = {"batch": 0.5} | ({"us": 1.1} if model.version >= (4, 6) else {})
    if model.fast_mode or model.id == "claude-opus-5-6":  # which runs fast on Google's endpoint only
        rates["fast"] = 2
    names = zip(_FLAGS, _FALLBACKS.get(model.id, ()), strict=False)
    fallbacks = tuple((category, f"claude-{name}") for category, name in names if name)
    return replace(model, rates=tuple(rates.items()), fallbacks=fallbacks, adapts_effort=model.id in _ADAPTING)


# List prices as LiteLLM 1.115.1 gives them.
_PAST = (
    replace(_claude("sonnet", (4, 5), None), price=Price(3, 15, 0.30, 3.75, 6, 200_000, 2, 1.5)),
    _claude("sonnet", (4, 6), (3, 15, 0.30, 3.75)),
    *(_claude("opus", (4, minor), (5, 25, 0.50, 6.25)) for minor in (5, 6, 7)),
    _claude("fable", (5,), (10, 50, 1, 12.50)),
)

CATALOG = Catalog(tuple(map(_completed, _MODELS)), "2026-12", _PROFILES, tuple(map(_completed, _PAST)))
