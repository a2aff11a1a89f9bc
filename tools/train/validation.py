"""Scores held-out authors under the shipped policy, with the measures of `switchboard eval`."""

from collections import defaultdict
from statistics import fmean

from switchboard.agents.catalog import CATALOG
from switchboard.classifiers.local.answering import answer
from switchboard.classifiers.local.blend import Blend
from switchboard.classifiers.local.encoder import Array
from switchboard.core.answers import Judgement
from switchboard.core.assessment import assess, tier_of_route
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.terms import TASK_TYPES, TIERS
from switchboard.reports.evaluation.measures import Outcome, measure
from tools.train.prompts import MISSING, Prompt


def validate(prompts: list[Prompt], sources: Array, saved: dict[str, Array]) -> dict[str, dict[str, float | None]]:
    selector = Selector(build_policy({}, CATALOG), CATALOG, "claude")
    blend = Blend(saved)
    outcomes, types = defaultdict(list), defaultdict(list)
    for prompt, scores in zip(prompts, sources, strict=True):
        answers = answer(blend.predict(scores, prompt.features.shape), "held-out")
        routed = tier_of_route(selector, assess(selector, Judgement(answers), prompt.task).selection)
        label, task_type, _ = prompt.labels
        tier, vague = answers.tier, answers.context.choice == "false"
        outcomes[prompt.author].append(Outcome((*TIERS, None)[label], tier.choice, routed, tier.confidence, vague))
        if task_type != MISSING:
            types[prompt.author].append(answers.task_type.choice == TASK_TYPES[task_type])
    report = {}
    for author, found in outcomes.items():
        figures = {**measure(found), "taskTypeAccuracy": fmean(types[author]) if types[author] else None}
        report[author] = {name: value and round(value, 3) for name, value in figures.items()}
    return report
