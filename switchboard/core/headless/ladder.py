"""The routes that a task climbs while its check fails."""

from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import TIERS, Tier


def rungs_above(selector: Selector, start: Selection, top: Tier = TIERS[-1]) -> list[Selection]:
    """The routes above `start`: in each tier one step of effort, and then the next tier. In `top`, every step left."""
    order, ladder = selector.order, [start]

    def climb(route: Selection | None) -> bool:
        if route is None or not order.above(route, ladder[-1]) or not order.at_most(route, top):
            return False
        ladder.append(route)
        return True

    for tier in TIERS[TIERS.index(order.tier(start)) + 1 : TIERS.index(top) + 1]:
        climb(selector.with_more_effort(ladder[-1]))
        if not order.outranks(start.model, tier):
            climb(selector.select(tier))
    while climb(selector.with_more_effort(ladder[-1])):
        pass
    return ladder[1:]
