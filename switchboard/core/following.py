"""How a route follows the work: the table of follow-ups, for a conversation whose route is ours to change.

A conversation has a standing route, that of the work in hand. One turn may run below it. Only a new task lowers it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from switchboard.core.assessment import Assessment
from switchboard.core.bounds import Bounded, Bounds, conserved, within_bounds
from switchboard.core.caching import CacheState, cache_loss, effort_moves, holds_newest_update
from switchboard.core.pricing import Prices
from switchboard.core.records import Adaptation, Adjustment, Conversation, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING, TIERS, Reasoning, Tier, effort_rank, higher_tier, lower_tier
from switchboard.core.turns import USER_TURNS, Turn


class Move(NamedTuple):
    """What a row of the table asks for, before it is bounded."""

    route: Selection
    origin: Adaptation
    stands: bool = True  # whether it becomes the standing route


class Followed(NamedTuple):
    route: Selection
    standing: Selection
    origin: Adaptation
    advice: Selection | None
    adjustments: tuple[Adjustment, ...] = ()
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class FollowUp:
    """One turn after the first. `assessment` is None for a machine's turn, and if the classifier is late."""

    selector: Selector
    conversation: Conversation
    standing: Selection
    turn: Turn
    assessment: Assessment | None
    bounds: Bounds
    cache: CacheState

    # What the turn is.

    def is_sent_again(self) -> bool:
        """Whether this is the newest prompt sent again word for word, as after a rewind or an error."""
        return self.turn.kind in USER_TURNS and holds_newest_update(self.conversation, self.turn)

    def is_correction(self) -> bool:
        return self.assessment is not None and self.assessment.kind == "correction"

    def is_harder(self) -> bool:
        return self.tier is not None and not self.selector.order.at_least(self.standing, self.tier)

    def is_doubtful_on_the_fast_tier(self) -> bool:
        return self._is_task and self.tier is None and self.selector.order.is_fast(self.standing)

    def is_unsure(self) -> bool:
        return not self._is_task or self.tier is None

    def is_same_tier(self) -> bool:
        order = self.selector.order
        return order.tier(self.standing) == self.tier and not order.outranks(self.standing.model, self.tier)

    def is_easier_with_the_cache_warm(self) -> bool:
        return self._is_warm(self.standing)

    def is_easier_with_no_cache(self) -> bool:
        return True

    # What it runs on.

    def as_before(self) -> Move:
        return Move(self.conversation.selection, "task-effort", stands=False)

    def raised_for_a_correction(self) -> Move:
        """Each correction in a row prefers a larger step. One that the bounds rule out gives way to the next."""
        order, standing, earlier = self.selector.order, self.standing, self.conversation.corrections
        effort_up = self.selector.with_more_effort(standing)
        tiers_up = [self._pair_of(tier) for tier in TIERS if not order.at_least(standing, tier)]
        if earlier == 0:
            steps = [*tiers_up, effort_up] if order.is_fast(standing) else [effort_up, *tiers_up]
        elif earlier == 1:
            steps = [self._pair_of("complex"), effort_up, *tiers_up]
        else:
            steps = [*tiers_up, effort_up]
        allowed = (step for step in steps if step and order.at_most(step, self.bounds.ceiling.tier))
        raised = next((step for step in allowed if order.above(step, standing)), standing)
        harder = self.assessment.selection if self.assessment and self.is_harder() else None
        return Move(order.highest(raised, harder, self.conversation.advice), "correction")

    def on_its_tier(self) -> Move:
        assert self.assessment is not None
        return Move(self.selector.order.highest(self.standing, self.assessment.selection), "step-up")

    def on_the_standard_tier(self) -> Move:
        return Move(self.selector.order.highest(self.standing, self._pair_of("standard")), "step-up")

    def on_the_standing_route(self) -> Move:
        """A recommendation that has had to wait is taken when there is no cache to lose."""
        advice = self.conversation.advice
        if advice and not self.cache.cached and self.selector.order.above(advice, self.standing):
            return Move(advice, "recommendation")
        return Move(self.standing, "standing-route", stands=False)

    def at_its_own_effort(self) -> Move:
        route = self._at_task_effort(self.standing)
        saves_nothing = self._is_warm(route) and not self._effort_moves(route)
        if saves_nothing and effort_rank(route.effort) < effort_rank(self.standing.effort):
            route = self.standing
        return Move(route, "task-effort")

    def with_less_effort(self) -> Move:
        return Move(self._lowered(self.standing), "task-effort", stands=False)

    def stepped_down(self) -> Move:
        assert self.assessment is not None and self.tier is not None
        order = self.selector.order
        route = order.highest(self._pair_of("standard"), self.assessment.selection)
        if order.above(route, self.standing) and self.tier == "routine":
            route = self.standing
        if self._is_warm(route) and self.tier == "routine":  # the turn before has stepped down already
            route = self._lowered(route)
        return Move(route, "step-down", stands=self.tier != "routine")

    @property
    def tier(self) -> Tier | None:
        """The tier of the turn's own task, under the ceiling. None unless it has one that was judged confidently."""
        found = self.assessment
        if found is None or found.tier is None or found.kind not in ("task", "correction"):
            return None
        return lower_tier(found.tier, self.bounds.ceiling.tier)

    def followed(self) -> Followed:
        """The first row of `TABLE` that applies, within the bounds and the user's limit on the cost of a step up."""
        selector, order, before = self.selector, self.selector.order, self.standing
        move = next(runs_on(self) for applies, runs_on in TABLE if applies(self))
        if self.bounds.calls_for_care and order.above(before, move.route):
            move = Move(before, "standing-route", stands=False)
        route, adjustments, rule = self._bounded(move.route)
        standing = route if move.stands else order.highest(self._bounded(before).selection, route)
        origin = self._origin(move, route, adjustments)
        held_back = selector.obstacle(before.model) == "limited" or "paid-usage" in adjustments
        if held_back and order.above(before, standing) and not (move.stands and order.above(before, move.route)):
            standing = before  # a limit passes, and then the work returns to its own route
        if order.above(route, before) and self._costs_too_much(route):
            return self._deferred(route)
        if self.assessment and self.is_harder() and route == self.assessment.selection:
            adjustments = tuple(name for name in self.assessment.adjustments if not name.startswith("effort-"))
            rule = self.assessment.rule
        advice = self.conversation.advice
        new_work = move.stands and self.tier is not None and not self.is_correction() and self.tier != "routine"
        if advice and (new_work or origin == "recommendation" or not order.above(advice, standing)):
            advice = None
        return Followed(self._conserving(route), standing, origin, advice, adjustments, rule)

    @property
    def _is_task(self) -> bool:
        return self.assessment is not None and self.assessment.kind == "task"

    def _origin(self, move: Move, route: Selection, adjustments: tuple[Adjustment, ...]) -> Adaptation:
        if adjustments and self.selector.order.above(route, self.standing):
            return "step-up"
        return "gave-way" if adjustments or route.model != move.route.model else move.origin

    def _bounded(self, route: Selection) -> Bounded:
        return within_bounds(self.selector, route, self.bounds, self.cache.tokens)

    def _pair_of(self, tier: Tier) -> Selection:
        return self.selector.select(lower_tier(tier, self.bounds.ceiling.tier), self.cache.tokens, self.bounds.floor)

    def _is_warm(self, route: Selection) -> bool:
        return self.cache.cached and route.model == self.conversation.selection.model

    def _effort_moves(self, route: Selection) -> bool:
        model = self.selector.catalog.describe(self.selector.tool, route.model)
        return effort_moves(self.conversation, self.turn, model, self.cache)

    def _lowered(self, route: Selection) -> Selection:
        """The route at an easier task's effort, where that is less and keeps the cache."""
        lower = self._at_task_effort(route)
        return lower if self._effort_moves(route) and effort_rank(lower.effort) < effort_rank(route.effort) else route

    def _at_task_effort(self, route: Selection) -> Selection:
        """The route's model at the classifier's effort for it, or else at the default of the task's tier."""
        assert self.assessment is not None and self.assessment.answers is not None and self.tier is not None
        selector, tier = self.selector, higher_tier(self.tier, self.bounds.floor)
        on_a_stronger_model = selector.order.outranks(route.model, tier)
        own = selector.order.rung(tier)
        reasoning: Reasoning = "low" if tier == "routine" and on_a_stronger_model else own.reasoning
        if answer := self.assessment.answers.efforts.get(route.model):
            sure = answer.confidence >= selector.policy.classifier.effort_min_confidence
            reasoning = answer.choice if sure else max(answer.choice, reasoning, key=REASONING.index)
        if tier != "routine" and not self.is_same_tier():
            reasoning = max(reasoning, selector.order.rung("standard").reasoning, key=REASONING.index)
        if not on_a_stronger_model:  # the tier's own profile maps the effort, and reports count the turn under it
            stands_in = own.profile != selector.profile_name(tier)
            route = route.but(profile=own.profile, route_tier=tier if stands_in else None)
        return selector.at(route, reasoning)

    def _costs_too_much(self, route: Selection) -> bool:
        """Whether a step up would lose more cache than `maxSwitchUsd`. One that the user asked for never does."""
        selector, limit, cache = self.selector, self.selector.policy.max_switch_usd, self.cache
        if limit is None or not cache.cached or self.bounds.find("ultrathink"):
            return False
        if not selector.may_use(self.standing.model) or (self._is_warm(route) and self._effort_moves(route)):
            return False
        model = selector.catalog.describe(selector.tool, route.model)
        usd = cache_loss(Prices(selector.catalog, selector.policy.prices), model, cache.tokens, cache.for_an_hour).usd
        return usd is None or usd > limit

    def _deferred(self, wanted: Selection) -> Followed:
        """Recommend the step up, and meanwhile raise the effort if that keeps the cache."""
        order, advice = self.selector.order, self.conversation.advice
        route = within_bounds(self.selector, self.standing, self.bounds._replace(floors=())).selection
        more = self.selector.with_more_effort(route)
        is_news = self.is_correction() or advice is None or order.above(wanted, advice)
        if more and is_news and self._effort_moves(route) and order.at_most(more, self.bounds.ceiling.tier):
            route = more
        return Followed(self._conserving(route), route, "switch-deferred", order.highest(wanted, advice))

    def _conserving(self, route: Selection) -> Selection:
        keeps_cache = not self._is_warm(route) or self._effort_moves(route) or self.conversation.selection.conserved
        return conserved(self.selector, route, self.bounds) if keeps_cache and not self.is_sent_again() else route


# The first row that applies says what the turn runs on. Plan mode and the other floors then raise it.
TABLE: tuple[tuple[Callable[[FollowUp], bool], Callable[[FollowUp], Move]], ...] = (
    (FollowUp.is_sent_again, FollowUp.as_before),
    (FollowUp.is_correction, FollowUp.raised_for_a_correction),
    (FollowUp.is_harder, FollowUp.on_its_tier),
    (FollowUp.is_doubtful_on_the_fast_tier, FollowUp.on_the_standard_tier),
    (FollowUp.is_unsure, FollowUp.on_the_standing_route),  # also "go on", a machine's turn and a late judgement
    (FollowUp.is_same_tier, FollowUp.at_its_own_effort),
    (FollowUp.is_easier_with_the_cache_warm, FollowUp.with_less_effort),
    (FollowUp.is_easier_with_no_cache, FollowUp.stepped_down),
)
