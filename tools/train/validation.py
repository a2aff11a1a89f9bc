"""Scores left-out teams under the shipped policy, with the measures of `switchboard eval`."""

from collections import Counter
from statistics import fmean
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.classifiers.local.answering import answer
from switchboard.classifiers.local.model import TierModel
from switchboard.core.answers import Answers, Judgement
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.step import first_decision
from switchboard.core.terms import FOLLOW_UP_KINDS, TASK_TYPES, TIERS, Ending, FollowUpKind
from switchboard.reports.evaluation.measures import ScoredRow, constant_baseline, follow_up_measures, measure
from tools.train.prompts import MISSING, Prompt

SELECTOR = Selector(build_policy({}, CATALOG), CATALOG, "claude")


def validate(held: list[tuple[TierModel, Prompt]]) -> dict[str, Any]:
    """Each prompt comes with a model that never saw its team or author."""
    judged = [(p, answer(model.predict(p.task), "held-out")) for model, p in held if not p.follow_up]
    openings = [_outcome(p, answers) for p, answers in judged if p.real]
    typed = [(TASK_TYPES[p.labels[1]], a.task_type.choice) for p, a in judged if p.real and p.labels[1] != MISSING]
    follow_ups = [(model, p) for model, p in held if p.follow_up]
    return {
        "openings": measure(openings),
        "alwaysStandard": measure(constant_baseline([outcome.label for outcome in openings])),
        "followUps": follow_up_measures([_kinds(model, p, p.after) for model, p in follow_ups]),
        "followUpsWithoutCues": follow_up_measures([_kinds(model, p, None) for model, p in follow_ups]),
        "taskType": {
            "accuracy": fmean(label == choice for label, choice in typed),
            "commonest": max(Counter(label for label, _ in typed).values()) / len(typed),
        },
        "written": measure([_outcome(p, answers) for p, answers in judged if not p.real]),
        "riskySentFast": fmean(_outcome(p, answers).routed == "routine" for p, answers in judged if p.risky),
    }


def _kinds(model: TierModel, prompt: Prompt, after: Ending | None) -> tuple[FollowUpKind, FollowUpKind]:
    answers = answer(model.predict(prompt.task, after), "held-out", follow_up=True)
    return FOLLOW_UP_KINDS[prompt.labels[2]], answers.follow_up.choice


def _outcome(prompt: Prompt, answers: Answers) -> ScoredRow:
    routed = SELECTOR.order.tier(first_decision(SELECTOR, prompt.task, Judgement(answers)).selection)
    label = "standard" if prompt.risky else (*TIERS, None)[prompt.labels[0]]
    return ScoredRow(label, answers.tier.choice, routed, answers.tier.confidence, answers.context.choice == "false")
