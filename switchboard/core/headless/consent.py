"""Which models and efforts a task may be given without the user naming them."""

from collections.abc import Sequence

from switchboard.core.bounds import bounds_for
from switchboard.core.headless.ranking import Offer
from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING, TIERS, Tier, effort_rank
from switchboard.core.tiers import RETIRED
from switchboard.core.turns import Kind, Turn


def over_cap(offer: Offer, selector: Selector) -> bool:
    """The cap in the CLI's own settings binds a pin too, as it does the CLI's own flags."""
    return 0 <= effort_rank(selector.plain.cap(offer.model.id)) < effort_rank(offer.effort)


def tiers_for(selector: Selector, task: str) -> Sequence[Tier]:
    """Those within the user's and the project's bounds, and the task's stakes. A rule says only where a task starts."""
    bounds = bounds_for(selector, Turn(selector.tool, Kind.FIRST, "headless", task=task))
    bounds = bounds._replace(floors=tuple(floor for floor in bounds.floors if floor.adjustment != "rule"))
    lowest, highest = TIERS.index(bounds.floor), TIERS.index(bounds.ceiling.tier)
    if selector.select(TIERS[highest]).conserved == "tier":
        highest = max(lowest, highest - 1)
    return TIERS[lowest : highest + 1]


def is_agreed(offer: Offer, selector: Selector, routed: Selection, stack: Sequence[str], tiers: Sequence[Tier]) -> bool:
    """For an offer that is neither excluded nor banned. `routed` is what a launch would send.

    A pattern of the user's `stack` agrees only to what it spells out.
    """
    model = offer.model
    if (model.id, offer.effort) == (routed.model, routed.effort):
        return True
    serves = [tier for tier in TIERS if selector.model(selector.profile_name(tier)).family == model.family]
    if len(tiers) < len(TIERS) and set(serves).isdisjoint(tiers):
        return False
    patterns = [(*pattern.split("/", 2), "", "") for pattern in stack if offer.matches(pattern)]
    named = model.id == routed.model or any(model.family in parts[1] for parts in patterns)
    # Even with paid credits allowed, excluding one such model must not lead to another.
    if model.paid_credits and not (named or (selector.allows(model.id) and model in selector.eligible_models())):
        return False
    if any(parts[2] == offer.effort for parts in patterns):
        return True
    # A family that no tier has takes the efforts of this task's tier.
    profiles = _profiles_of(offer, selector) or [routed.profile or selector.profile_name("complex")]
    mapped = (selector.policy.profiles[name].efforts[label] or label for name in profiles for label in REASONING)
    return offer.effort in {selector.capped(model, effort) for effort in mapped}


def selection_of(offer: Offer, selector: Selector, routed: Selection) -> Selection:
    """An offer as a route of the policy's: the one that a launch would take, or else that of its family's tier."""
    if offer.model.id == routed.model:
        return routed.but(effort=offer.effort)
    # With no tier for it, it is still no choice of the user's.
    return Selection(
        profile=next(iter(_profiles_of(offer, selector)), RETIRED), model=offer.model.id, effort=offer.effort
    )


def _profiles_of(offer: Offer, selector: Selector) -> list[str]:
    return [name for name in map(selector.profile_name, TIERS) if selector.model(name).family == offer.model.family]
