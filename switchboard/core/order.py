"""The one order over pairs of a model and an effort. A policy's four tiers define it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from switchboard.core.catalog import Catalog, Model
from switchboard.core.records import Pair, Selection
from switchboard.core.terms import TIERS, Reasoning, Tier, effort_rank, higher_tier

type AnyPair = Pair | Selection


class Rung(NamedTuple):
    """One tier's own pair."""

    profile: str
    model: Model
    reasoning: Reasoning  # the tier's default, which the profile maps to `effort`
    effort: str | None


@dataclass(frozen=True)
class PairOrder:
    """Orders pairs of a model and an effort: by their tier, then by their model, then by their effort."""

    rungs: tuple[Rung, ...]  # one for each of `TIERS`
    catalog: Catalog
    tool: str
    _strengths: dict[str, float] = field(default_factory=dict, compare=False)

    def tier(self, pair: AnyPair) -> Tier:
        """The highest tier that the pair is at least.

        That is a tier's model at the tier's effort or more. A stronger model counts too, and needs that effort only
        where the tier differs from a lower one by effort alone. So Opus low is standard, and so is Astra low.
        """
        strength = self.strength(pair.model)
        for place, rung in reversed(list(enumerate(self.rungs))):
            own = self.strength(rung.model.id)
            enough_effort = effort_rank(pair.effort) >= effort_rank(rung.effort)
            if (strength >= own and enough_effort) or (strength > own and own == place):
                return TIERS[place]
        return TIERS[0]

    def strength(self, model_id: str) -> float:
        """A model's place among the tiers' models: that of the lowest tier which it, or else its family, serves."""
        if model_id not in self._strengths:
            self._strengths[model_id] = self._strength(self.catalog.describe(self.tool, model_id))
        return self._strengths[model_id]

    def tier_served(self, pair: AnyPair) -> Tier:
        """The tier whose work the pair stands for: its own, or that of its model where that is higher."""
        if not self.catalog.describe(self.tool, pair.model).family:
            return higher_tier(self.tier(pair), "complex")
        of_model = next((tier for tier in TIERS if not self.outranks(pair.model, tier)), TIERS[-1])
        return higher_tier(self.tier(pair), of_model)

    def key(self, pair: AnyPair) -> tuple[int, float, int]:
        return TIERS.index(self.tier(pair)), self.strength(pair.model), effort_rank(pair.effort)

    def above(self, pair: AnyPair, other: AnyPair) -> bool:
        return self.key(pair) > self.key(other)

    def highest(self, first: Selection, *others: Selection | None) -> Selection:
        """The highest of these routes, and the earliest of equals."""
        return max((first, *filter(None, others)), key=self.key)

    def at_least(self, pair: AnyPair, tier: Tier) -> bool:
        return TIERS.index(self.tier(pair)) >= TIERS.index(tier)

    def at_most(self, pair: AnyPair, tier: Tier) -> bool:
        """Whether the pair is on no stronger model than the tier's, and is no higher tier's pair."""
        if tier == TIERS[-1]:
            return True
        rung = self.rung(tier)
        own_tier = self.tier(Pair(model=rung.model.id, effort=rung.effort))  # higher, if two tiers have one pair
        return not self.outranks(pair.model, tier) and TIERS.index(self.tier(pair)) <= TIERS.index(own_tier)

    def outranks(self, model_id: str, tier: Tier) -> bool:
        """Whether the model is stronger than the tier's."""
        return self.strength(model_id) > self.strength(self.rung(tier).model.id)

    def is_fast(self, pair: AnyPair) -> bool:
        """Whether the pair is below the standard tier, on no stronger model than the routine tier's."""
        return not self.outranks(pair.model, "routine") and not self.at_least(pair, "standard")

    def rung(self, tier: Tier) -> Rung:
        return self.rungs[TIERS.index(tier)]

    def _strength(self, model: Model) -> float:
        places = [place for place, rung in enumerate(self.rungs) if rung.model.id == model.id]
        places = places or [place for place, rung in enumerate(self.rungs) if rung.model.family == model.family]
        if places:
            return places[0]
        if not model.family:  # nothing is known of it, so it is not taken for weak
            return self.strength(self.rung("complex").model.id)
        weaker = [self.strength(rung.model.id) for rung in self.rungs if rung.model.strength < model.strength]
        return max(weaker, default=-1) + 0.5
