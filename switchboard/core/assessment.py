"""Turns a classifier's answers about one task into the route that the task would get by itself."""

from dataclasses import dataclass
from typing import Any

from switchboard.core.answers import Answer, Answers, Failure, Judgement
from switchboard.core.bounds import Bounds, bounds_for, within_bounds
from switchboard.core.records import Adjustment, Classification, Confidences, Diagnostics, Probabilities, Selection
from switchboard.core.selection import Selector
from switchboard.core.stakes import is_command, is_pointer
from switchboard.core.terms import REASONING, FollowUpKind, Group, Reasoning, Tier, lower_tier
from switchboard.core.turns import Turn


@dataclass(frozen=True, slots=True)
class Assessment:
    judgement: Judgement
    bounds: Bounds
    selection: Selection  # within the bounds
    tier: Tier | None  # the task's, by a rule or a confident answer; None in doubt
    group: Group  # the tier or the fallback that the route was taken from, before the floors
    adjustments: tuple[Adjustment, ...] = ()
    rule: str | None = None
    classification: Classification | None = None

    @property
    def answers(self) -> Answers | None:
        return self.judgement.result if isinstance(self.judgement.result, Answers) else None

    @property
    def kind(self) -> FollowUpKind | None:
        """Give the kind of follow-up, or None if the classifier gave no answer."""
        return self.answers.kind if self.answers else None

    @property
    def has_task(self) -> bool:
        """Whether the message asks for work.

        False for a greeting, a shell command or a bare "go on". A task that could not be judged is still one.
        """
        result = self.judgement.result
        if isinstance(result, Failure):
            return result.cause != "no-task"
        return self.judgement.truncated or not (self.kind == "continue" or result.context.choice == "false")

    @property
    def findings(self) -> dict[str, Any]:
        """What a decision records of the classification."""
        result = self.judgement.result
        return {
            "classification": self.classification,
            "failure": result if isinstance(result, Failure) else None,
            "truncated": self.judgement.truncated,
            "classifier_ms": self.judgement.latency_ms,
        }


def assess(selector: Selector, turn: Turn, judgement: Judgement, tokens: int = 0) -> Assessment:
    """The route for a task by itself. The model is settled first, and only that model's effort answer is read."""
    selector = selector.in_plan_mode() if turn.planning else selector
    bounds, answers = bounds_for(selector, turn), judgement.result
    judged, adjustments = _judged_group(selector, turn, judgement)
    group, tier = judged, None if judged == "uncertain" or adjustments else judged
    if setting := bounds.find("rule"):
        group, tier, adjustments = setting.tier, setting.tier, (*adjustments, "rule")
    if group != "uncertain" and lower_tier(group, bounds.ceiling.tier) != group:
        setting, group, adjustments = bounds.ceiling, bounds.ceiling.tier, (*adjustments, "max-tier")
    route = within_bounds(selector, selector.select(group, tokens, bounds.floor), bounds, tokens)
    # The effort answers are about the task as the classifier saw it.
    if isinstance(answers, Answers) and group == judged != "uncertain" and not route.adjustments:
        selection, effort_adjustments = with_judged_effort(selector, route.selection, answers)
        route = within_bounds(selector, selection, bounds, tokens)
        adjustments += () if route.adjustments else effort_adjustments
    found = None
    if isinstance(answers, Answers):
        found = _classification(answers, route.selection.model, "insufficient-context" not in adjustments)
    adjustments = tuple(dict.fromkeys((*adjustments, *route.adjustments)))
    source = route.rule or (setting.source if setting else None)
    return Assessment(judgement, bounds, route.selection, tier, group, adjustments, source, found)


def with_judged_effort(
    selector: Selector, selection: Selection, answers: Answers
) -> tuple[Selection, tuple[Adjustment, ...]]:
    """The route at the classifier's effort for its model. An unsure answer can only raise the default."""
    if selection.effort is None:
        return selection, ()
    answer = answers.efforts.get(selection.model)
    if answer is None:
        return selection, ("effort-unavailable",) if answers.judges_effort else ()
    if answer.confidence < selector.policy.classifier.effort_min_confidence:
        reasoning = max(answer.choice, selector.default_reasoning(selection), key=REASONING.index)
        return selector.at(selection, reasoning), ("effort-default",)
    return selector.at(selection, answer.choice), ()


def _judged_group(selector: Selector, turn: Turn, judgement: Judgement) -> tuple[Group, tuple[Adjustment, ...]]:
    """The tier that the answers call for, or the fallback, and the doubt that there is about it."""
    answers = judgement.result
    if isinstance(answers, Failure):
        return "uncertain", ()
    if judgement.truncated or answers.context.choice == "false":
        return "uncertain", ("insufficient-context",)
    tier = answers.tier.choice
    if tier == "routine" and (turn.pictures or is_command(turn.task)):
        return "uncertain", ("unseen-task",)
    if tier in ("routine", "standard") and (turn.command or is_pointer(turn.task)):
        return "uncertain", ("unseen-task",)
    if answers.tier.confidence < selector.policy.classifier.model_min_confidence:
        return "standard" if tier == "routine" else tier, ("model-confidence-floor",)
    return tier, ()


def _classification(answers: Answers, model: str, sufficient_context: bool) -> Classification:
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
