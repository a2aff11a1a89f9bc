"""Weighs the two models' scores against each other, and makes calibrated probabilities of them."""

from collections.abc import Mapping, Sequence

import numpy as np

from switchboard.classifiers.local.answering import Prediction
from switchboard.classifiers.local.encoder import Array, softmax
from switchboard.core.terms import ENDINGS, Ending

# Both models give these columns. The first head has the four tiers, and then "too vague".
HEADS = {"tier": slice(0, 5), "type": slice(5, 12), "kind": slice(12, 15), "risk": slice(15, 17)}


def evidence(terms: Array, encoder: Array, foreign: float) -> Array:
    """One row for each source of scores. The encoder was trained on English, so other text has weights of its own."""
    return np.array([terms, encoder, terms * foreign, encoder * foreign])


def cues(after: Ending | None) -> list[float]:
    """Encode how the turn before a follow-up ended, as features. All are zero if that is unknown."""
    return [float(after == ending) for ending in ENDINGS]


class Blend:
    def __init__(self, saved: Mapping[str, Array]) -> None:
        self._heads = {name: (saved[f"blend.{name}.mix"], saved[f"blend.{name}.offsets"]) for name in HEADS}

    def scores(self, head: str, sources: Array, shape: Array) -> Array:
        mix, offsets = self._heads[head]
        scores: Array = mix @ sources[..., HEADS[head]] + shape @ offsets
        return scores

    def predict(self, sources: Array, shape: Sequence[float], after: Ending | None = None) -> Prediction:
        tier, task_type, risk = (self.scores(head, sources, np.array(shape)) for head in ("tier", "type", "risk"))
        kind = self.scores("kind", sources, np.array([*shape, *cues(after)]))
        return Prediction(
            tier=softmax(tier[:-1]).tolist(),
            vague=float(softmax(tier)[-1]),
            task_type=softmax(task_type).tolist(),
            kind=softmax(kind).tolist(),
            risk=float(softmax(risk)[1]),
        )
