"""How a route follows the work: effort moves with each turn, and the model only ever steps up."""

from dataclasses import dataclass
from typing import NamedTuple

from switchboard.core.answers import Answers, Judgement
from switchboard.core.assessment import tier_of_route, with_judged_effort
from switchboard.core.catalog import Model
from switchboard.core.pricing import Prices
from switchboard.core.records import Adaptation, Conversation, Selection, Usage
from switchboard.core.repinning import cache_loss, context_tokens
from switchboard.core.selection import Selector
from switchboard.core.stakes import is_pointer
from switchboard.core.steering import Steered, steer
from switchboard.core.terms import REASONING, TIERS, FollowUpKind, Tier
from switchboard.core.turns import Turn

HOUR = 3600


class Circumstances(NamedTuple):
    """What a change of route would meet."""

    tokens: int = 0  # of the history, which another model would have to cache afresh
    cached: bool = True  # False once the cache has expired, or a compaction has just replaced the history
    for_an_hour: bool = False  # whether cache writes are of the dearer kind
    effort_moves: bool = False  # whether this model's effort can change without losing the cache


def circumstances(turn: Turn, model: Model, usage: Usage | None, idle: float, *, effort_moves: bool) -> Circumstances:
    """`usage` is that of the latest reply, which came from `model` `idle` seconds ago."""
    for_an_hour = bool(usage and usage.cache_write_hour_tokens)
    expired = idle > (HOUR if for_an_hour else model.cache_seconds)
    return Circumstances(
        tokens=turn.tokens if turn.compacted else context_tokens(usage) or turn.tokens,
        cached=not (expired or turn.compacted),
        for_an_hour=for_an_hour,
        effort_moves=effort_moves and model.adapts_effort,
    )


class Move(NamedTuple):
    selection: Selection
    cause: Adaptation | None = None
    advice: Selection | None = None  # a step up that would cost too much now
    steered: Steered | None = None  # the policy's steps, if they called for it


@dataclass(frozen=True, slots=True)
class FollowUp:
    """One follow-up in a conversation whose route is ours to change. `judgement` is None if it came too late."""

    selector: Selector
    conversation: Conversation
    task: str
    judgement: Judgement | None
    circumstances: Circumstances

    def move(self) -> Move:
        current, up = self.conversation.selection, self._step_up()
        advice = self.conversation.advice
        due = advice and not self.circumstances.cached and self._can_take(advice)
        if advice and due and not (up and self.selector.recommend(up.selection, advice, by_tier=True)):
            return Move(advice, "recommendation")
        if up and (up.steered or self._affordable(up.selection)):
            return up
        if up:
            return Move(self._raised() or current, "switch-deferred", up.selection)
        if self._kind == "correction":
            return Move(self._raised() or current, "correction")
        return Move(self._for_task() or current, "task-effort")

    @property
    def _answers(self) -> Answers | None:
        return self.judgement.result if self.judgement and isinstance(self.judgement.result, Answers) else None

    @property
    def _kind(self) -> FollowUpKind | None:
        if (answers := self._answers) is None:
            return None
        return answers.follow_up.choice if answers.follow_up else "task"

    @property
    def _task_tier(self) -> Tier | None:
        """None unless the turn has a task of its own that could be judged."""
        answers = self._answers
        if not (answers and self.judgement) or self._kind == "continue" or is_pointer(self.task):
            return None
        return None if self.judgement.truncated or answers.context.choice == "false" else answers.tier.choice

    @property
    def _confident(self) -> bool:
        least = self.selector.policy.classifier.model_min_confidence
        return self._answers is not None and self._answers.tier.confidence >= least

    def _step_up(self) -> Move | None:
        selector, current = self.selector, self.conversation.selection
        wishes = [tier_of_route(selector, current), self._after_corrections(), self._confident and self._task_tier]
        wishes.append(is_pointer(self.task) and "standard")
        wished = max((tier for tier in wishes if tier), key=TIERS.index)
        steered = steer(wished, self.task, selector.policy, selector.project)
        target = selector.select(steered.tier, self.circumstances.tokens)
        if self._answers and steered.tier == self._task_tier:
            target, _ = with_judged_effort(selector, target, self._answers)
        if not self._can_take(target):
            return None
        if target.model == current.model:
            target = max(target, target.but(effort=current.effort), key=_effort_rank)
        # Stakes and rules are not weighed against the cost of a cache.
        insisted = steered.adjustments and steered.adjustments[-1] != "max-tier"
        return Move(target, "step-up", steered=steered if insisted else None)

    def _after_corrections(self) -> Tier | None:
        """The next tier on another model, once corrections have used up this one's efforts."""
        current = self.conversation.selection
        if self._kind != "correction" or self._raised():
            return None
        last = self.conversation.last_decision.classification
        repeated = last is not None and last.follow_up_kind == "correction"
        if self._more_effort() and not repeated:  # its effort is pinned, so it gets a second try
            return None
        above = TIERS[TIERS.index(tier_of_route(self.selector, current)) + 1 :]
        return next((tier for tier in above if self.selector.select(tier).model != current.model), None)

    def _can_take(self, target: Selection) -> bool:
        selector = self.selector
        fits = selector.catalog.describe(selector.tool, target.model).window >= self.circumstances.tokens
        offered = any(model.id == target.model for model in selector.eligible_models())
        return fits and offered and selector.recommend(target, self.conversation.selection, by_tier=True) is not None

    def _affordable(self, target: Selection) -> bool:
        selector, now = self.selector, self.circumstances
        if not now.cached or (now.effort_moves and target.model == self.conversation.selection.model):
            return True
        model = selector.catalog.describe(selector.tool, target.model)
        usd = cache_loss(Prices(selector.catalog, selector.policy.prices), model, now.tokens, now.for_an_hour).usd
        return usd is not None and usd <= selector.policy.max_switch_usd

    def _more_effort(self) -> Selection | None:
        current = self.conversation.selection
        steps = (self.selector.at(current, label) for label in REASONING)
        return min(
            (step for step in steps if _effort_rank(step) > _effort_rank(current)), key=_effort_rank, default=None
        )

    def _raised(self) -> Selection | None:
        return self._more_effort() if self.circumstances.effort_moves else None

    def _for_task(self) -> Selection | None:
        """The classifier's effort for this model, or else its default, moved as far as the task is from its tier."""
        selector, current, answers, tier = self.selector, self.conversation.selection, self._answers, self._task_tier
        if not (answers and tier and self.circumstances.effort_moves):
            return None
        if current.model in answers.efforts:
            return with_judged_effort(selector, current, answers)[0]
        wanted, own, anchor = TIERS.index(tier), TIERS.index(tier_of_route(selector, current)), current
        if not self._confident:
            wanted = min(own + 1, max(own, wanted))
        # Where one model serves several tiers, the nearest to the task's gives the default.
        for place in range(own, wanted - 1, -1) if self._confident else ():
            if (route := selector.select(TIERS[place])).model == current.model:
                own, anchor = place, route
        step = REASONING.index(selector.default_reasoning(anchor)) + wanted - own
        return current.but(effort=selector.at(anchor, REASONING[min(max(step, 0), len(REASONING) - 1)]).effort)


def _effort_rank(selection: Selection) -> int:
    return REASONING.index(selection.effort) if selection.effort in REASONING else -1
