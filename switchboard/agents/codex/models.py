"""Codex's models, and the profiles that ship with them."""

from dataclasses import replace

from switchboard.core.catalog import Catalog, Model, Price, Shipped
from switchboard.core.terms import REASONING

# Those that tests/e2e/test_codex_long_sessions.py holds against the real CLI.
_ADAPTING = ("gpt-6.2-sol", "gpt-6.3-astra")


def _gpt(family: str, version: tuple[int, ...], price: tuple[float, float, float, float]) -> Model:
    number = ".".join(str(part) for part in version)
    return Model(
        id=f"gpt-{number}-{family}",
        tool="codex",
        family=family,
        version=version,
        label=f"GPT-{number} {family.title()}",
        window=922_000,
        price=Price(*price, long_prompt=272_000, long_input_factor=2, long_output_factor=1.5),
        efforts=("none", *REASONING),
        cache_seconds=1800,
        strength=("luna", "terra", "sol", "astra").index(family),
    )


_MODELS = (
    _gpt("luna", (5, 6), (0.20, 1.20, 0.02, 0.25)),
    _gpt("luna", (6,), (0.10, 0.50, 0.01, 0.125)),
    _gpt("terra", (5, 6), (2, 12, 0.20, 2.50)),
    replace(_gpt("terra", (6, 1), (1, 5, 0.05, 1.25)), effort_messages=True),
    _gpt("sol", (5, 6), (5, 30, 0.50, 6.25)),
    _gpt("sol", (6,), (2, 10, 0.20, 2.50)),
    replace(_gpt("sol", (6, 1), (2, 10, 0.10, 2.50)), efforts=REASONING, effort_messages=True),
    replace(_gpt("sol", (6, 2), (2, 10, 0.10, 2.50)), efforts=REASONING, effort_messages=True),
    replace(_gpt("astra", (6,), (10, 50, 1, 12.50)), efforts=REASONING, effort_messages=True),
    replace(_gpt("astra", (6, 2), (8, 40, 0.40, 10)), efforts=REASONING, effort_messages=True),
    replace(_gpt("astra", (6, 3), (8, 40, 0.40, 10)), efforts=REASONING, effort_messages=True),
)

# In `core/benchmarks.py`, Luna solves almost nothing at low, and Astra gains nothing at max.
_PROFILES = (
    Shipped("latest", "codex-luna", "routine", "gpt-6-luna", "high", {"low": "medium"}),
    Shipped("latest", "codex-terra", None, "gpt-6.1-terra", "medium"),
    Shipped("latest", "codex-sol-balanced", "standard", "gpt-6.2-sol", "medium"),
    Shipped("latest", "codex-sol", "complex", "gpt-6.2-sol", "max"),
    Shipped("latest", "codex-astra", "demanding", "gpt-6.3-astra", "xhigh", {"max": "xhigh"}),
    Shipped("fixed", "codex-luna", "routine", "gpt-6-luna", "low"),
    Shipped("fixed", "codex-terra", None, "gpt-5.6-terra", "medium"),
    Shipped("fixed", "codex-sol-balanced", "standard", "gpt-6-sol", "medium"),
    Shipped("fixed", "codex-sol", "complex", "gpt-6-sol", "high"),
    Shipped("fixed", "codex-astra", "demanding", "gpt-6-astra", "xhigh"),
)

_MORE_RATES: dict[str, dict[str, float]] = {
    "gpt-6-luna": {"flex": 0.5},
    "gpt-6.1-sol": {"flex": 0.5, "ultrafast": 6},
    "gpt-6.2-sol": {"ultrafast": 3},
    "gpt-6-astra": {"flex": 0.5, "ultrafast": 6},
    "gpt-6.2-astra": {"ultrafast": 3},
}


def _completed(model: Model) -> Model:
    rates = {"batch": 0.5, "priority": 2, "fast": 2, **_MORE_RATES.get(model.id, {})}
    return replace(model, rates=tuple(rates.items()), adapts_effort=model.id in _ADAPTING)


def _past(name: str, usd_in: float, usd_out: float, long_prompt: int | None = None, **rates: float) -> Model:
    """A model from before the families had names. It charges a tenth for a cache read, and no extra for a write."""
    family = "luna" if name.endswith("-mini") else "sol"  # the one that has taken its place
    price = Price(usd_in, usd_out, usd_in / 10, usd_in, None, long_prompt, 2, 1.5)
    return Model(f"gpt-{name}", "codex", family, (), f"GPT-{name}", 272_000, price=price, rates=tuple(rates.items()))


# List prices as LiteLLM 1.115.1 gives them.
_PAST = (
    *(_past(name, 1.25, 10, flex=0.5, priority=2) for name in ("5", "5.1")),
    *(_past(name, 1.25, 10) for name in ("5-codex", "5.1-codex", "5.1-codex-max")),
    _past("5.1-codex-mini", 0.25, 2),
    _past("5.2", 1.75, 14, flex=0.5, priority=2),
    _past("5.2-codex", 1.75, 14),
    _past("5.3-codex", 1.75, 14, priority=2),
    _past("5.4", 2.50, 15, 272_000, flex=0.5, priority=2),
    _past("5.4-mini", 0.75, 4.50, flex=0.5, priority=2),
    _past("5.5", 5, 30, 272_000, flex=0.5, priority=2.5),
)

CATALOG = Catalog(tuple(map(_completed, _MODELS)), "2026-12", _PROFILES, _PAST)
