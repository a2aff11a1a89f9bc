"""Weighs the two models' scores against each other, and makes calibrated probabilities of them."""

from collections.abc import Mapping

import numpy as np

from switchboard.classifiers.local.answering import Prediction
from switchboard.classifiers.local.encoder import Array, softmax

# Both models give these columns. The first head has the four tiers, and then "too vague".
HEADS = {"tier": slice(0, 5), "type": slice(5, 12), "shift": slice(12, 15)}


def evidence(terms: Array, encoder: Array, foreign: float) -> Array:
    """One row for each source of scores. The encoder was trained on English, so other text has weights of its own."""
    return np.array([terms, encoder, terms * foreign, encoder * foreign])


class Blend:
    def __init__(self, saved: Mapping[str, Array]) -> None:
        self._heads = {name: (saved[f"blend.{name}.mix"], saved[f"blend.{name}.offset"]) for name in HEADS}

    def predict(self, sources: Array) -> Prediction:
        tier, task_type, shifts = (
            mix @ sources[:, HEADS[name]] + offset for name, (mix, offset) in self._heads.items()
        )
        return Prediction(
            tier=softmax(tier[0, :-1]).tolist(),
            vague=float(softmax(tier[0])[-1]),
            task_type=softmax(task_type[0]).tolist(),
            shifts=softmax(shifts).tolist(),
        )
