"""The routes that one account may use for a task, and the nearest of them to the route that is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from switchboard.core.bounds import Bound, Bounds, bounds_for, within_bounds
from switchboard.core.catalog import Model
from switchboard.core.headless.offer import Offer
from switchboard.core.naming import default_effort
from switchboard.core.records import Pair, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import TIERS, Tier, effort_rank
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
        floors, ceiling = bounds.floors, bounds.ceiling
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
            others = sorted(
                self.selector.efforts_of(route), key=lambda other: _effort_distance(other.effort, route.effort)
            )
            for option in (route, *filter(self.is_within_bounds, others)):
                if self.can_send(option):
                    return option
        return None

    def matching(self, pattern: str, wanted: Selection) -> Selection | None:
        """Return the route that a stack's pattern selects: the nearest to `wanted`, or a favourite close to that."""
        selector, order = self.selector, self.selector.order
        usual = {self.offer(route): route for route in self._with_stand_ins(wanted)}
        routes = {
            offer: usual.get(offer) or selection_of(offer, selector)
            for offer in (*usual, *self.offers)
            if offer.matches(pattern) and (offer in usual or self._is_agreed(offer, pattern, list(usual)))
        }
        offers = [offer for offer, route in routes.items() if self.can_send(route)]
        if not offers:
            return None
        best, *others = sorted(offers, key=lambda offer: self._distance(offer, list(usual), offers))
        for offer in (best, *others):
            is_close = offer.model.family == best.model.family or order.tier(routes[offer]) == order.tier(routes[best])
            if is_close and is_favourite(offer, selector):
                return routes[offer]
        return routes[best]

    def bounded(self, route: Selection) -> Selection:
        return within_bounds(self.selector, route, self.bounds).selection

    def without(self, *models: str) -> "RouteOptions":
        """Treat these models as if they were at their limit, so that nothing gives way to the routine tier."""
        return replace(self, selector=replace(self.selector, limited=self.selector.limited.union(models)))

    def _is_agreed(self, offer: Offer, pattern: str, usual: Sequence[Offer]) -> bool:
        """Whether a pattern that matches the offer may select it.

        A wildcard reaches only the families of the `usual` offers, at the efforts that their profiles map to. So it
        never leads to a paid model, or down to the routine tier.
        """
        route = selection_of(offer, self.selector)
        has_model = offer.has_model_named_in(pattern) or any(offer.model.family == one.model.family for one in usual)
        has_effort = offer.has_effort_named_in(pattern) or route in self.selector.efforts_of(route)
        return has_model and has_effort and self.is_within_bounds(route)

    def _distance(self, offer: Offer, usual: Sequence[Offer], rivals: Sequence[Offer]) -> tuple[int, int, bool, int]:
        """A sort key: the family's place among the `usual` offers, then the newest version, then the nearest effort."""
        model, wanted, order = offer.model, usual[0], self.selector.order
        kin = next((one for one in usual if one.model.family == model.family), None)
        effort = kin.effort if kin else default_effort(self.selector, model)
        if wanted.effort and order.strength(model.id) > order.strength(wanted.model.id):
            effort = min(effort, wanted.effort, key=effort_rank)  # a stronger model needs no more effort
        newer = {
            one.model.id for one in rivals if one.model.family == model.family and one.model.version > model.version
        }
        return usual.index(kin) if kin else len(usual), len(newer), *_effort_distance(offer.effort, effort)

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


def _effort_distance(effort: str | None, wanted: str | None) -> tuple[bool, int]:
    """A sort key: the wanted effort, then higher ones, then lower ones."""
    steps = effort_rank(effort) - effort_rank(wanted)
    return steps < 0, abs(steps)
