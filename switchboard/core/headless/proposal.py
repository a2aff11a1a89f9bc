"""One account's route for a task: the route that a launch would take, unless the user's stack selects another."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from switchboard.core.answers import Judgement
from switchboard.core.assessment import assess
from switchboard.core.bounds import within_bounds
from switchboard.core.headless.offer import Offer
from switchboard.core.headless.options import RouteOptions, Work, first_turn, is_favourite
from switchboard.core.naming import naming
from switchboard.core.records import Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.step import first_decision
from switchboard.core.summary import pair, steps
from switchboard.core.terms import Tier, higher_tier, lower_tier


class RouteSource(IntEnum):
    """Where a route comes from, best first."""

    NAMED_MODEL = auto()
    NAMED_TIER = auto()
    REQUIREMENTS = auto()
    STACK = auto()
    POLICY = auto()


class Precedence(NamedTuple):
    """How one account's route compares with another's. The lower goes first."""

    source: RouteSource = RouteSource.POLICY
    pattern: int = 0  # its place in the stack
    stands_in: bool = False
    falls_short: bool = False  # it stands in, and is below the task's tier
    default_position: int = 0  # its place in the default stack, which has each provider's own route
    not_favourite: bool = False


class Proposal(NamedTuple):
    offer: Offer
    decision: Decision  # a launch's, with the route that is proposed
    tier: Tier  # the one whose stack applies
    stack_position: int | None  # from 1
    reason: str
    precedence: Precedence


def propose(
    selector: Selector, offers: Sequence[Offer], work: Work, judgement: Judgement, preferred: Sequence[str] = ()
) -> Proposal | None:
    """Return None if the account has no route for the work. `preferred` patterns go before the user's stack."""
    options = RouteOptions(selector, work.bounds(selector), offers)
    decision, tier = _as_in_a_launch(options, work, judgement)
    wanted, stack = decision.selection, selector.policy.headless.stack.get(tier, [])
    patterns = {RouteSource.REQUIREMENTS: preferred, RouteSource.STACK: stack}
    source, pattern, route = _first_route(options, work, decision, patterns)
    if route is None:
        return None
    stands_in = bool(route.limited_model) or route.model != wanted.model
    is_default = source not in patterns and not (stack or stands_in)
    default_position = selector.policy.enabled_tools.index(selector.tool) + 1 if is_default else 0
    position = pattern if source is RouteSource.STACK else default_position

    decision, offer = decision.but(selection=route), options.offer(route)
    said = steps(decision)
    if source is RouteSource.REQUIREMENTS:
        said.append("the best model for the requirements")
    if source is RouteSource.POLICY and route != wanted and not selector.is_limited(wanted.model):
        said.append(f"headless.never rules out {pair(wanted)}")
    said.append(f"stack #{position}" if position else "no stack match")
    falls_short = stands_in and not selector.order.at_least(route, tier)
    precedence = Precedence(
        source, pattern, stands_in, falls_short, default_position, not is_favourite(offer, selector)
    )
    return Proposal(offer, decision, tier, position or None, " · ".join(said), precedence)


def _as_in_a_launch(options: RouteOptions, work: Work, judgement: Judgement) -> tuple[Decision, Tier]:
    """Return the decision with the route that a launch would send, and the task's tier. In doubt that is complex."""
    selector, bounds = options.selector, options.bounds
    decision = first_decision(selector, work.task, judgement)
    route = decision.selection
    if decision.origin == "prompt":
        capped = route.but(effort=selector.capped(options.offer(route).model, route.effort))
        return decision.but(selection=capped), selector.order.tier(route)
    if (work.latest or work.floor) and not selector.order.at_least(route, bounds.floor):
        route, floors, _ = within_bounds(selector, route, bounds)
        decision = decision.but(selection=route, adjustments=tuple(dict.fromkeys((*decision.adjustments, *floors))))
    group = assess(selector, first_turn(selector, work.task), judgement).group
    tier = higher_tier("complex" if group == "uncertain" else group, bounds.floor)
    return decision, lower_tier(tier, bounds.ceiling.tier)


def _first_route(
    options: RouteOptions, work: Work, decision: Decision, patterns: dict[RouteSource, Sequence[str]]
) -> tuple[RouteSource, int, Selection | None]:
    """Return the best source that has a route, the number of the pattern that selects it, and the route."""
    wanted = decision.selection
    if decision.origin == "prompt" and options.can_send(wanted):
        asked = naming(work.task)  # "Use Opus:" names Codex's model of that tier too, which goes after Opus itself
        is_itself = asked is not None and asked.name == options.offer(wanted).model.family
        return RouteSource.NAMED_MODEL if is_itself else RouteSource.NAMED_TIER, 0, wanted
    for source, stack in patterns.items():
        for number, pattern in enumerate(stack, 1):
            if route := options.matching(pattern, wanted):
                return source, number, route
    return RouteSource.POLICY, 0, options.nearest(wanted)
