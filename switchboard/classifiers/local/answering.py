"""Puts the model's probabilities into the answers that Jev would give."""

from collections.abc import Sequence
from dataclasses import dataclass

from switchboard.core.answers import Answer, Answers
from switchboard.core.connection import LOCAL
from switchboard.core.terms import FOLLOW_UP_KINDS, TASK_TYPES, TIERS


@dataclass(frozen=True, slots=True)
class Prediction:
    tier: Sequence[float]  # for each of TIERS
    vague: float  # at 0.5 or more, the task is too vague to judge
    task_type: Sequence[float]  # for each of TASK_TYPES
    kind: Sequence[float]  # for each of FOLLOW_UP_KINDS, should the text be a follow-up


def answer(prediction: Prediction, model: str, *, follow_up: bool = False) -> Answers:
    return Answers(
        tier=_likeliest(TIERS, prediction.tier),
        context=_likeliest(("true", "false"), (1 - prediction.vague, prediction.vague)),
        task_type=_likeliest(TASK_TYPES, prediction.task_type),
        efforts={},
        provider=LOCAL.provider,
        resolved_model=model,
        follow_up=_likeliest(FOLLOW_UP_KINDS, prediction.kind) if follow_up else None,
    )


def _likeliest[Label: str](labels: tuple[Label, ...], chances: Sequence[float]) -> Answer[Label]:
    top, choice = max(zip(chances, labels, strict=True))
    return Answer(choice, round(top, 4), {label: round(p, 4) for label, p in zip(labels, chances, strict=True)})
