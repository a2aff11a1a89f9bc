"""The routes that a task climbs while its check fails."""

from dataclasses import replace

from switchboard.core.bounds import Bounds, within_bounds
from switchboard.core.headless.options import agreeing_to
from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import TIERS


def rungs_above(selector: Selector, start: Selection, bounds: Bounds) -> list[Selection]:
    """The routes above `start`: in each tier one step of effort, and then the next tier. In the last, every step left.

    Usage limits do not shorten it, since a rung may go to another account.
    """
    selector = agreeing_to(selector.catalog.describe(selector.tool, start.model), selector)
    selector = replace(selector, limited=frozenset(), conserved=frozenset())
    order, ladder = selector.order, [start]

    def climb(route: Selection | None) -> bool:
        rung = route and within_bounds(selector, route, bounds).selection
        if rung is None or not order.above(rung, ladder[-1]):
            return False
        ladder.append(rung.but(conserved=None, limited_model=None))
        return True

    for tier in TIERS[TIERS.index(order.tier(start)) + 1 : TIERS.index(bounds.ceiling.tier) + 1]:
        climb(selector.with_more_effort(ladder[-1]))
        if not order.outranks(start.model, tier):
            climb(selector.select(tier))
    while climb(selector.with_more_effort(ladder[-1])):
        pass
    return ladder[1:]
