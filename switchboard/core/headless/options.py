"""The routes that one account may use for a task, and the nearest of them to the route that is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from switchboard.core.bounds import Bound, Bounds, bounds_for, within_bounds
from switchboard.core.catalog import Model
from switchboard.core.headless.offer import Offer
from switchboard.core.naming import default_effort
from switchboard.core.records import Pair, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING, TIERS, Tier, effort_rank
from switchboard.core.tiers import RETIRED
from switchboard.core.turns import Kind, Turn


@dataclass(frozen=True, slots=True)
class Work:
    """What a headless route is for."""

    task: str  # the session's first message, which is the one that is classified
    latest: str = ""  # the message with which the session is resumed
    floor: Tier | None = None  # the tier that a failed check has climbed to

    def bounds(self, selector: Selector) -> Bounds:
        bounds = bounds_for(selector, first_turn(selector, self.task))
        floors, ceiling = bounds
        if self.latest:
            later = bounds_for(selector, first_turn(selector, self.latest))
            floors, ceiling = (*floors, *later.floors), max(ceiling, later.ceiling, key=lambda c: TIERS.index(c.tier))
        if self.floor:
            floors = (*floors, Bound(self.floor, "min-tier"))
        bounds = Bounds(floors, ceiling)
        if selector.select(ceiling.tier, floor=bounds.floor).conserved == "tier":
            return Bounds(floors, ceiling._replace(tier="complex"))
        return bounds


@dataclass(frozen=True, slots=True)
class RouteOptions:
    selector: Selector  # with the account's usage limits
    bounds: Bounds
    offers: Sequence[Offer]

    def offer(self, route: Selection) -> Offer:
        listed = (offer.model for offer in self.offers if offer.model.id == route.model)
        return Offer(next(listed, self.selector.catalog.describe(self.selector.tool, route.model)), route.effort)

    def can_send(self, route: Selection) -> bool:
        """Whether the route passes what binds a pin too: the CLI's settings, `headless.never` and usage limits."""
        offer, selector = self.offer(route), self.selector
        return not (cli_forbids(offer, selector) or is_never(offer, selector) or selector.is_limited(route.model))

    def is_within_bounds(self, route: Selection) -> bool:
        """Whether `within_bounds` leaves alone a route whose cost the user has agreed to."""
        model = self.offer(route).model
        route = route.but(effort=model.nearest_effort(route.effort))  # a CLI's own mode counts as the highest effort
        return within_bounds(agreeing_to(model, self.selector), route, self.bounds).selection == route

    def nearest(self, wanted: Selection) -> Selection | None:
        """Return `wanted` if it can be sent, or else its model at another effort, or else a stand-in."""
        for route in self._with_stand_ins(wanted):
            others = sorted(self.selector.efforts_of(route), key=lambda other: _distance(other.effort, route.effort))
            for option in (route, *filter(self.is_within_bounds, others)):
                if self.can_send(option):
                    return option
        return None

    def matching(self, pattern: str, wanted: Selection) -> Selection | None:
        """Return the route that a stack's pattern selects. Of several, that is the nearest to `wanted`.

        A wildcard reaches only the families of `wanted` and its stand-ins, at the efforts that their profiles map to.
        So it never leads to a paid model, or to the fast tier.
        """
        selector, order = self.selector, self.selector.order
        usual = {self.offer(route): route for route in self._with_stand_ins(wanted)}
        families = [offer.model.family for offer in usual]
        routes: dict[Offer, Selection] = {}
        for offer in (offer for offer in (*usual, *self.offers) if offer.matches(pattern)):
            route = usual.get(offer) or selection_of(offer, selector)
            is_mapped = any(offer.effort == other.effort for other in selector.efforts_of(route))
            model_agreed = offer.model.family in families or offer.has_model_named_in(pattern)
            agreed = model_agreed and (is_mapped or offer.has_effort_named_in(pattern))
            if self.can_send(route) and (offer in usual or (agreed and self.is_within_bounds(route))):
                routes[offer] = route

        def distance(offer: Offer) -> tuple[int, int, tuple[bool, int]]:
            model = offer.model
            kin = next((other for other in usual if other.model.family == model.family), None)
            effort = kin.effort if kin else default_effort(selector, model)
            if order.strength(model.id) > order.strength(wanted.model):  # a stronger model needs no more effort
                effort = min(effort, wanted.effort or effort, key=effort_rank)
            newer = {o.model.id for o in routes if o.model.family == model.family and o.model.version > model.version}
            return families.index(model.family) if kin else len(families), len(newer), _distance(offer.effort, effort)

        if not routes:
            return None
        best, *others = sorted(routes, key=distance)

        def is_close(offer: Offer) -> bool:
            return offer.model.family == best.model.family or order.tier(routes[offer]) == order.tier(routes[best])

        favourites = (offer for offer in (best, *others) if is_favourite(offer, selector) and is_close(offer))
        return routes[next(favourites, best)]

    def bounded(self, route: Selection) -> Selection:
        """Return the route within the bounds. Where another version of its model takes over, the effort stays."""
        selector = self.selector
        other = within_bounds(selector, route, self.bounds).selection
        same_family = self.offer(other).model.family == self.offer(route).model.family
        if other.model != route.model and same_family and route.effort in REASONING:
            return within_bounds(selector, selector.at(other, route.effort), self.bounds).selection
        return other

    def without(self, *models: str) -> "RouteOptions":
        """Treat these models as if they were at their limit, so that nothing gives way to the fast tier."""
        return replace(self, selector=replace(self.selector, limited=self.selector.limited.union(models)))

    def _with_stand_ins(self, wanted: Selection) -> Iterator[Selection]:
        """Yield `wanted`, then the route that a launch would take without that model, and so on."""
        limited = wanted.model if self.selector.is_limited(wanted.model) else wanted.limited_model
        left, route = self, wanted
        while True:
            yield route
            left = left.without(route.model)
            route = left.bounded(wanted).but(limited_model=limited)
            if left.selector.is_limited(route.model):
                return


def first_turn(selector: Selector, task: str) -> Turn:
    return Turn(selector.tool, Kind.FIRST, "headless", task=task)


def agreeing_to(model: Model, selector: Selector) -> Selector:
    """The selector for a user who has agreed to this model's cost."""
    if selector.obstacle(model.id) != "paid":
        return selector
    return replace(selector, policy=selector.policy.model_copy(update={"allow_paid_credits": True}))


def cli_forbids(offer: Offer, selector: Selector) -> bool:
    """Whether the CLI's own settings ban the model, or cap its effort lower."""
    cap = selector.plain.cap(offer.model.id)
    return offer.model.id in selector.plain.forbidden or 0 <= effort_rank(cap) < effort_rank(offer.effort)


def is_never(offer: Offer, selector: Selector) -> bool:
    return any(map(offer.matches, selector.policy.headless.never))


def is_favourite(offer: Offer, selector: Selector) -> bool:
    return any(map(offer.matches, selector.policy.headless.favorites))


def selection_of(offer: Offer, selector: Selector) -> Selection:
    """An offer as a route of the policy's, under a profile of its family if a tier has one."""
    tier = selector.order.tier(Pair(model=offer.model.id, effort=offer.effort))
    names = map(selector.profile_name, (tier, *TIERS))
    profile = next((name for name in names if selector.model(name).family == offer.model.family), RETIRED)
    return Selection(profile=profile, model=offer.model.id, effort=offer.effort)


def _distance(effort: str | None, wanted: str | None) -> tuple[bool, int]:
    """A sort key: the wanted effort, then higher ones, then lower ones."""
    steps = effort_rank(effort) - effort_rank(wanted)
    return steps < 0, abs(steps)
