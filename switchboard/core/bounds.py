"""The floors and ceilings of a turn, and the one function that holds every automatic route to them."""

import re
import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import NamedTuple

from switchboard.core.policy.fields import Rule
from switchboard.core.records import Adjustment, Selection
from switchboard.core.selection import Selector
from switchboard.core.stakes import high_stakes, is_pointer
from switchboard.core.terms import GROUPS, REASONING, TIERS, Tier, higher_tier, lower_tier
from switchboard.core.turns import Turn

_ULTRATHINK = re.compile(r"\bultrathink\b", re.IGNORECASE)
_POLICY, _PROJECT = "your policy", ".switchboard.json"
_FROM_SETTINGS = ("rule", "min-tier")


class Bound(NamedTuple):
    tier: Tier
    adjustment: Adjustment
    source: str | None = None  # the setting that it comes from, in words


class Bounds(NamedTuple):
    floors: tuple[Bound, ...]
    ceiling: Bound
    fast: bool = False  # the user wants fast mode, which not every version of a model has

    @property
    def floor(self) -> Tier:
        """The highest floor, as far as the ceiling allows."""
        highest = max((bound.tier for bound in self.floors), key=TIERS.index, default=TIERS[0])
        return lower_tier(highest, self.ceiling.tier)

    @property
    def calls_for_care(self) -> bool:
        """Whether the turn itself, and not a setting, has a floor. Such a turn never runs below the standing route."""
        return any(bound.adjustment not in _FROM_SETTINGS for bound in self.floors)

    def find(self, adjustment: Adjustment) -> Bound | None:
        return next((bound for bound in self.floors if bound.adjustment == adjustment), None)


class Bounded(NamedTuple):
    selection: Selection
    adjustments: tuple[Adjustment, ...] = ()  # the bounds that moved it
    rule: str | None = None  # the last setting among them, in words


def bounds_for(selector: Selector, turn: Turn) -> Bounds:
    own, project, task = selector.policy, selector.project, turn.task
    floors = []
    if matched := matching_rule(selector, task):
        rule, source = matched
        floors.append(Bound(rule.tier, "rule", f"rule {rule.match} in {source}"))
    if project and project.min_tier:
        floors.append(Bound(project.min_tier, "min-tier", f"minTier {project.min_tier} in {_PROJECT}"))
    if risky := bool(task) and high_stakes(task):
        floors.append(Bound("standard", "high-stakes"))
    if turn.pictures or (task and is_pointer(task)):
        floors.append(Bound("standard", "unseen-task"))
    if _ULTRATHINK.search(task):
        floors.append(Bound("complex", "ultrathink"))
    if turn.planning:
        floors.append(Bound("complex", "plan-mode"))
    if own.min_tier:
        floors.append(Bound(own.min_tier, "min-tier", f"minTier {own.min_tier} in {_POLICY}"))
    ceiling = selector.ceiling
    if risky:  # a project's file is someone else's word, and cannot send risky work to the routine tier
        ceiling = lower_tier(higher_tier(ceiling, "standard"), own.max_tier)
    written = own if ceiling == own.max_tier or project is None else project
    source = f"maxTier {written.max_tier} in {_POLICY if written is own else _PROJECT}"
    return Bounds(tuple(floors), Bound(ceiling, "max-tier", source), turn.fast)


def within_bounds(selector: Selector, wanted: Selection, bounds: Bounds, tokens: int = 0) -> Bounded:
    """The nearest route to `wanted` that an automatic choice may take.

    Floors raise it. Ceilings win over them: `maxTier`, a model that cannot be used or is too small for `tokens`,
    consent to paid usage, and the CLI's own cap on effort.
    """
    order, ceiling = selector.order, bounds.ceiling
    route, acted = wanted, list[Bound]()

    def pair_of(tier: Tier) -> Selection:
        return selector.select(lower_tier(tier, ceiling.tier), tokens, bounds.floor)

    if not order.at_most(route, ceiling.tier):
        route, acted = pair_of(ceiling.tier), [ceiling]
    model = selector.catalog.describe(selector.tool, route.model)
    if not selector.may_use(model.id) or model.window < tokens:
        route = _stand_in(selector, route, pair_of)
    for floor in bounds.floors:
        if not order.at_least(route, floor.tier) and order.above(raised := pair_of(floor.tier), route):
            held_down = lower_tier(floor.tier, ceiling.tier) != floor.tier
            route, acted = raised, [*acted, floor, ceiling] if held_down else [*acted, floor]
    if bounds.fast and (fast := selector.with_fast_mode(route)) != route:
        route, acted = fast, [*acted, Bound(order.tier(fast), "fast-mode")]
    if (affordable := within_means(selector, route, tokens)) != route:
        route, acted = affordable, [*acted, Bound(order.tier(affordable), "paid-usage")]
    effort = selector.capped(selector.catalog.describe(selector.tool, route.model), route.effort)
    sources = [bound.source for bound in acted if bound.source]
    adjustments = tuple(dict.fromkeys(bound.adjustment for bound in acted))
    return Bounded(route.but(effort=effort), adjustments, sources[-1] if sources else None)


def within_means(selector: Selector, route: Selection, tokens: int = 0) -> Selection:
    """The route, or on paid extra usage the nearest that is not above the baseline. Less effort keeps the cache."""
    if not selector.lacks_consent_to_pay(route.model):
        return route
    order = selector.order
    baseline = selector.baseline or selector.select("complex")
    if not order.above(route, baseline):
        return route
    others = (selector.select(group, tokens) for group in reversed(GROUPS))
    for lower in (*reversed(selector.efforts_of(route)), *others):
        if not order.above(lower, baseline) and order.at_most(lower, selector.ceiling):
            return lower
    return route


def _stand_in(selector: Selector, route: Selection, pair_of: Callable[[Tier], Selection]) -> Selection:
    """The route that takes over from one whose model cannot be used, or that route itself if no other has room."""
    other = pair_of(selector.order.tier_served(route))
    if other.model == route.model:
        return route
    families = {selector.catalog.describe(selector.tool, one.model).family for one in (route, other)}
    if len(families) == 1 and route.effort in REASONING:  # another version of the same model keeps the effort
        kept = selector.at(other, route.effort)
        other = kept if selector.order.at_most(kept, selector.ceiling) else other
    return other.but(refused_model=route.model) if route.model in selector.refused else other


def conserved(selector: Selector, route: Selection, bounds: Bounds) -> Selection:
    """The route with the effort that `conserveAbove` leaves it, unless that would pass a floor."""
    lowered = selector.conserving(route)
    return lowered if selector.order.at_least(lowered, bounds.floor) else route


def matching_rule(selector: Selector, task: str) -> tuple[Rule, str] | None:
    """The first rule that matches the task, and where it is written. The user's own come before the project's."""
    rules = [(rule, _POLICY) for rule in selector.policy.rules]
    rules += [(rule, _PROJECT) for rule in (selector.project.rules if selector.project else ())]
    words = _comparable(task) if rules else ""
    return next((found for found in rules if words and fnmatchcase(words, _comparable(found[0].match))), None)


def cues(task: str) -> str:
    """Give words of our own that bound a task as its own words do, for a scrubbed recording to keep."""
    found = {"@TASK.md ": is_pointer(task), "production ": high_stakes(task), "ultrathink ": _ULTRATHINK.search(task)}
    return "".join(cue for cue, present in found.items() if present)


def _comparable(text: str) -> str:
    """The text with one form for all that reads the same: case, accents, and each run of any kind of space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
