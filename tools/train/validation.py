"""Scores left-out teams under the shipped policy, with the measures of `switchboard eval`."""

from collections import Counter
from statistics import fmean
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.classifiers.local.answering import Prediction, answer
from switchboard.core.answers import Answers, Judgement
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.step import first_decision
from switchboard.core.terms import FOLLOW_UP_KINDS, TASK_TYPES, TIERS
from switchboard.reports.evaluation.measures import Outcome, constant_baseline, follow_up_measures, measure
from tools.train.prompts import MISSING, Prompt

SELECTOR = Selector(build_policy({}, CATALOG), CATALOG, "claude")


def validate(predicted: list[tuple[Prompt, Prediction]]) -> dict[str, Any]:
    judged = [(prompt, answer(prediction, "held-out", follow_up=True)) for prompt, prediction in predicted]
    openings = [_outcome(p, answers) for p, answers in judged if p.real and not p.follow_up]
    kinds = [(FOLLOW_UP_KINDS[p.labels[2]], answers.follow_up.choice) for p, answers in judged if p.follow_up]
    typed = [(TASK_TYPES[p.labels[1]], a.task_type.choice) for p, a in judged if p.real and p.labels[1] != MISSING]
    return {
        "openings": measure(openings),
        "alwaysStandard": measure(constant_baseline([outcome.label for outcome in openings])),
        "followUps": follow_up_measures(kinds),
        "taskType": {
            "accuracy": fmean(label == choice for label, choice in typed),
            "commonest": max(Counter(label for label, _ in typed).values()) / len(typed),
        },
        "written": measure([_outcome(p, answers) for p, answers in judged if not p.real]),
    }


def _outcome(prompt: Prompt, answers: Answers) -> Outcome:
    routed = SELECTOR.order.tier(first_decision(SELECTOR, prompt.task, Judgement(answers)).selection)
    label, vague = (*TIERS, None)[prompt.labels[0]], answers.context.choice == "false"
    return Outcome(label, answers.tier.choice, routed, answers.tier.confidence, vague)
