"""The tier that a route belongs to, for reports, and the names by which users call tiers."""

from collections.abc import Mapping

from switchboard.core.terms import GROUPS, TIER_NAMES, Group, Tier

MANUAL = "manual"  # the user named the model
UNROUTED = "unrouted"  # the CLI named the model, as it may for a title or a subagent
RETIRED = "other"  # a profile that no tier uses any more

TIER_WORDS: dict[str, Tier] = {
    **{tier: tier for tier in TIER_NAMES},
    **{name: tier for tier, name in TIER_NAMES.items()},
}


def route_tier(
    routing: Mapping[Group, str | None], profile: str | None, answer: str | None = None, stated: str | None = None
) -> str:
    """The tier that a route states, or that its profile serves. Among several, the classifier's `answer` settles it."""
    if stated or profile is None:
        return stated or MANUAL
    served = [group for group in GROUPS if routing.get(group) == profile]
    return next((group for group in served if group == answer), served[0] if served else RETIRED)
