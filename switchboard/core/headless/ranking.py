"""Orders the routes that could take a headless task."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from switchboard.core.catalog import Model
from switchboard.core.terms import Tier


class Traits(NamedTuple):
    """Relative figures for comparing models. They are neither prices nor measurements."""

    quality: int
    cost: int
    latency: int

    def beats(self, other: "Traits") -> bool:
        no_worse = self.quality >= other.quality and self.cost <= other.cost and self.latency <= other.latency
        return no_worse and self != other


_FAMILIES = {
    "astra": Traits(100, 92, 72),
    "opus": Traits(98, 96, 82),
    "fable": Traits(97, 82, 68),
    "sol": Traits(94, 60, 55),
    "sonnet": Traits(92, 55, 50),
    "haiku": Traits(68, 10, 12),
    "luna": Traits(68, 10, 12),
}
_OTHER_FAMILY = Traits(72, 60, 55)
_EXTRA = {
    "low": Traits(-9, -8, -10),
    "high": Traits(2, 8, 8),
    "xhigh": Traits(4, 14, 16),
    "max": Traits(5, 17, 20),
    "ultra": Traits(6, 20, 22),
}
_WEIGHTS = {"routine": (2, 3, 2), "balanced": (4, 2, 1), "complex": (6, 1, 0.5)}  # quality, cost, latency
_KINDS: dict[Tier, str] = {"routine": "routine", "standard": "balanced", "complex": "complex", "demanding": "complex"}
_LAYER_PENALTY = 25
_FAVORITE_BONUS = 20
_SPARE_WEIGHT, _MAX_SPARE_BONUS = 20, 200


def model_key(provider: str, model: str, effort: str | None) -> str:
    return f"{provider}/{model}/{effort}" if effort else f"{provider}/{model}"


@dataclass(frozen=True, slots=True)
class Offer:
    """One model at one effort."""

    model: Model
    effort: str | None
    alias: str | None = None  # the family name that a pin used for it

    @property
    def key(self) -> str:
        return model_key(self.model.tool, self.alias or self.model.id, self.effort)

    @property
    def label(self) -> str:
        return f"{self.model.label} · {self.effort}" if self.effort else self.model.label

    @property
    def traits(self) -> Traits:
        base, extra = _FAMILIES.get(self.model.family, _OTHER_FAMILY), _EXTRA.get(self.effort or "", (0, 0, 0))
        return Traits(*(own + added for own, added in zip(base, extra, strict=True)))

    def matches(self, pattern: str) -> bool:
        """Whether `provider/glob[/effort]` covers this offer. The glob may match the model's id or its family."""
        provider, name, effort = (*pattern.split("/", 2), "*", "*")[:3]
        named = _glob(name, self.model.id) or name == self.model.family
        return named and _glob(provider, self.model.tool) and _glob(effort, self.effort or "")


@dataclass(frozen=True, slots=True)
class Candidate:
    account: str
    offer: Offer
    spare_per_hour: float = 0
    last_used_ms: int = 0


@dataclass(frozen=True, slots=True)
class Ranked:
    candidate: Candidate
    stack_position: int | None  # from 1
    layer: int  # the Pareto layer, from 1
    score: float


def is_frontier(tier: Tier) -> bool:
    return _KINDS[tier] == "complex"


def rank(candidates: Sequence[Candidate], tier: Tier, stack: Sequence[str], favorites: Sequence[str]) -> list[Ranked]:
    """Best first."""
    layers = _layers(candidate.offer.traits for candidate in candidates)
    routes = []
    for candidate in candidates:
        offer = candidate.offer
        position = next((number for number, pattern in enumerate(stack, 1) if offer.matches(pattern)), None)
        score = _score(candidate, tier, layers[offer.traits], any(map(offer.matches, favorites)))
        routes.append(Ranked(candidate, position, layers[offer.traits], score))
    if is_frontier(tier):
        best = max((route.candidate.offer.traits.quality for route in routes if not route.stack_position), default=0)
        routes = [route for route in routes if route.stack_position or route.candidate.offer.traits.quality == best]

    def order(route: Ranked) -> tuple[int, int, float, int, int, int, str, str]:
        model, position = route.candidate.offer.model, route.stack_position
        peers = (other.candidate.offer.model for other in routes if other.stack_position == position)
        newer = len({peer.version for peer in peers if peer.family == model.family and peer.version > model.version})
        return (
            position or len(stack) + 1,
            newer if position else 0,
            -route.score,
            route.layer,
            route.candidate.last_used_ms,
            newer,
            route.candidate.offer.key,
            route.candidate.account,
        )

    return sorted(routes, key=order)


def explain(route: Ranked, tier: Tier) -> list[str]:
    traits = route.candidate.offer.traits
    return [
        f"{'frontier' if is_frontier(tier) else 'standard'} tier",
        f"{_KINDS[tier]} task",
        f"Pareto P{route.layer}",
        f"quality {traits.quality}",
        f"relative cost {traits.cost}",
        f"relative latency {traits.latency}",
        f"tier {tier}",
        f"stack #{route.stack_position}" if route.stack_position else "no stack match",
    ]


def _score(candidate: Candidate, tier: Tier, layer: int, favorite: bool) -> float:
    traits, (quality, cost, latency) = candidate.offer.traits, _WEIGHTS[_KINDS[tier]]
    fit = quality * traits.quality - cost * traits.cost - latency * traits.latency
    spare = min(_MAX_SPARE_BONUS, _SPARE_WEIGHT * candidate.spare_per_hour)
    return fit - _LAYER_PENALTY * (layer - 1) + _FAVORITE_BONUS * favorite + spare


def _layers(traits: Iterable[Traits]) -> dict[Traits, int]:
    left, layers, depth = set(traits), {}, 0
    while left:
        depth += 1
        front = {one for one in left if not any(other.beats(one) for other in left)}
        layers.update(dict.fromkeys(front, depth))
        left -= front
    return layers


def _glob(pattern: str, text: str) -> bool:
    return fnmatchcase(text, pattern.replace("[", "[[]"))  # only * and ? are special
