"""The routes that a task climbs while its check fails."""

from switchboard.core.headless.ranking import EFFORTS
from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING, TIERS, Tier


def rungs_above(selector: Selector, start: Selection, top: Tier = TIERS[-1]) -> list[Selection]:
    """In each tier one step of effort, and then the next tier. In `top`, every step that is left."""
    ladder = [start]
    place = selector.rank(start)
    for tier in TIERS[(TIERS.index("complex") if place is None else place) + 1 : TIERS.index(top) + 1]:
        ladder += _more_effort(selector, ladder[-1])[:1]
        above = selector.select(tier)
        # Where a tier's own model is ruled out, its substitute may be one that has had its turn, or a weaker one.
        had_its_turn = any(
            rung.model == above.model and _height(rung.effort) >= _height(above.effort) for rung in ladder
        )
        if not had_its_turn and (selector.rank(ladder[-1]) or 0) <= (selector.rank(above) or 0) <= TIERS.index(top):
            ladder.append(above)
    return [*ladder[1:], *_more_effort(selector, ladder[-1])]


def _more_effort(selector: Selector, rung: Selection) -> list[Selection]:
    """Only efforts that the model's profile maps to, within the user's cap."""
    model, profiles = selector.catalog.describe(selector.tool, rung.model), selector.policy.profiles
    names = (name for name in (rung.profile, *map(selector.profile_name, TIERS)) if name in profiles)
    profile = next((profiles[name] for name in names if selector.model(name).family == model.family), None)
    efforts = {selector.capped(model, profile.efforts[label]) for label in REASONING} if profile else set()
    return [
        rung.but(effort=effort) for effort in sorted(efforts, key=_height) if _height(effort) > _height(rung.effort)
    ]


def _height(effort: str | None) -> int:
    return EFFORTS.index(effort) if effort in EFFORTS else -1
