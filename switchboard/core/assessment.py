"""Turns a classifier's answers about a task into its route."""

from dataclasses import dataclass, replace

from switchboard.core.answers import Answer, Answers, Failure, Judgement
from switchboard.core.records import Adjustment, Classification, Confidences, Diagnostics, Probabilities, Selection
from switchboard.core.selection import Selector
from switchboard.core.stakes import high_stakes, is_command, is_pointer
from switchboard.core.steering import steer
from switchboard.core.terms import REASONING, TIERS, Group, Reasoning, Tier

_DOUBTS = {"model-confidence-floor", "insufficient-context", "unseen-task"}


@dataclass(frozen=True, slots=True)
class Assessment:
    selection: Selection
    classification: Classification | None
    adjustments: tuple[Adjustment, ...] = ()
    rule: str | None = None

    @property
    def confident(self) -> bool:
        return self.rule is not None or (self.classification is not None and _DOUBTS.isdisjoint(self.adjustments))


def assess(selector: Selector, judgement: Judgement, task: str = "", tokens: int = 0) -> Assessment:
    """The route for a task by itself. The model is settled first; only its effort answer is read."""
    group, adjustments = _judged_group(selector, judgement, task)
    selection = selector.select(group, tokens)
    tier = tier_of_route(selector, selection) if group == "uncertain" else group
    steered = steer(tier, task, selector.policy, selector.project)
    if steered.adjustments:
        selection, adjustments = selector.select(steered.tier, tokens), (*adjustments, *steered.adjustments)
    if selection.limited_model and selector.rank(selection.but(route_tier=None)) == 0 and high_stakes(task):
        selection = replace(selector, limited=frozenset()).select(steered.tier, tokens)
    answers = judgement.result
    if isinstance(answers, Failure):
        return Assessment(selection, None, adjustments, steered.rule)
    if group == steered.tier:  # the effort answers are about the task as the classifier saw it
        selection, effort_adjustments = with_judged_effort(selector, selection, answers)
        adjustments += effort_adjustments
    found = classification(answers, selection.model, "insufficient-context" not in adjustments)
    return Assessment(selection, found, adjustments, steered.rule)


def tier_of_route(selector: Selector, selection: Selection) -> Tier:
    """A route that is on no tier's model counts as complex."""
    rank = selector.rank(selection)
    return "complex" if rank is None else TIERS[rank]


def with_judged_effort(
    selector: Selector, selection: Selection, answers: Answers
) -> tuple[Selection, tuple[Adjustment, ...]]:
    if selection.effort is None:
        return selection, ()
    answer = answers.efforts.get(selection.model)
    if answer is None:
        return selection, ("effort-unavailable",) if answers.judges_effort else ()
    if answer.confidence < selector.policy.classifier.effort_min_confidence:
        reasoning = max(answer.choice, selector.default_reasoning(selection), key=REASONING.index)
        return selector.at(selection, reasoning), ("effort-default",)
    return selector.at(selection, answer.choice), ()


def _judged_group(selector: Selector, judgement: Judgement, task: str) -> tuple[Group, tuple[Adjustment, ...]]:
    answers = judgement.result
    if isinstance(answers, Failure):
        return "uncertain", ()
    if judgement.truncated or answers.context.choice == "false":
        return "uncertain", ("insufficient-context",)
    tier = answers.tier.choice
    if (tier in ("routine", "standard") and is_pointer(task)) or (tier == "routine" and is_command(task)):
        return "uncertain", ("unseen-task",)
    if answers.tier.confidence < selector.policy.classifier.model_min_confidence:
        return "standard" if tier == "routine" else tier, ("model-confidence-floor",)
    return tier, ()


def classification(answers: Answers, model: str, sufficient_context: bool) -> Classification:
    effort: Answer[Reasoning] | None = answers.efforts.get(model)
    kind = answers.task_type
    return Classification(
        task_type=kind.choice if kind else None,
        complexity=answers.tier.choice,
        reasoning=effort.choice if effort else None,
        sufficient_context=sufficient_context,
        confidences=Confidences(
            model=answers.tier.confidence,
            effort=effort.confidence if effort else None,
            context=answers.context.confidence,
            task_type=kind.confidence if kind else None,
        ),
        effort_model=model,
        diagnostics=Diagnostics(
            provider=answers.provider,
            requested_model=answers.requested_model,
            resolved_model=answers.resolved_model,
            probabilities=Probabilities(
                model=answers.tier.probabilities,
                context=answers.context.probabilities,
                effort=effort.probabilities if effort else None,
            ),
        ),
        follow_up_kind=answers.follow_up.choice if answers.follow_up else None,
    )
