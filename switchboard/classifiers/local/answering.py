"""Puts the model's probabilities into the answers that Jev would give."""

from collections.abc import Sequence
from dataclasses import dataclass

from switchboard.core.answers import Answer, Answers
from switchboard.core.connection import LOCAL
from switchboard.core.terms import FOLLOW_UP_KINDS, TASK_TYPES, TIERS

# The tier of a task that reads as routine and is risky. It is standard, but not so surely that it could lower a route.
_IF_RISKY = (0.0, 0.6, 0.4, 0.0)
_SURELY_RISKY = 0.9


@dataclass(frozen=True, slots=True)
class Prediction:
    tier: Sequence[float]  # for each of TIERS
    vague: float  # at 0.5 or more, the task is too vague to judge
    task_type: Sequence[float]  # for each of TASK_TYPES
    kind: Sequence[float]  # for each of FOLLOW_UP_KINDS, should the text be a follow-up
    risk: float = 0  # that it is anything but harmless: security, concurrency, an error, lasting harm, something unseen

    @property
    def may_run_fast(self) -> bool:
        """Whether it reads as routine or as a "go on". For any other, the risk changes nothing."""
        return self.tier[0] == max(self.tier) or self.kind[FOLLOW_UP_KINDS.index("continue")] == max(self.kind)


def answer(prediction: Prediction, model: str, *, follow_up: bool = False) -> Answers:
    vague, (task, goes_on, correction) = prediction.vague, prediction.kind
    if follow_up:  # one that may only be agreeing says nothing sure of the work, even if it is likelier a task
        vague = 1 - (1 - vague) * (1 - goes_on)
    if prediction.risk >= _SURELY_RISKY:  # "yes, and drop the access check" must not go on on the routine tier
        task, goes_on = task + goes_on, 0
    return Answers(
        tier=_likeliest(TIERS, _with_risk(prediction.tier, prediction.risk)),
        context=_likeliest(("true", "false"), (1 - vague, vague)),
        task_type=_likeliest(TASK_TYPES, prediction.task_type),
        efforts={},
        provider=LOCAL.provider,
        resolved_model=model,
        follow_up=_likeliest(FOLLOW_UP_KINDS, (task, goes_on, correction)) if follow_up else None,
    )


def _with_risk(tier: Sequence[float], risk: float) -> Sequence[float]:
    """Lower the chance that a task is routine by the chance that it is risky."""
    if tier[0] < max(tier):
        return tier
    return [(1 - risk) * chance + risk * otherwise for chance, otherwise in zip(tier, _IF_RISKY, strict=True)]


def _likeliest[Label: str](labels: tuple[Label, ...], chances: Sequence[float]) -> Answer[Label]:
    top, choice = max(zip(chances, labels, strict=True))
    return Answer(choice, round(top, 4), {label: round(p, 4) for label, p in zip(labels, chances, strict=True)})
