"""The trained model: linear heads over hashed terms, then a calibration layer."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from switchboard.classifiers.local.answering import Prediction
from switchboard.classifiers.local.features import GROUPS, Features, extract

type Array = NDArray[Any]

FORMAT = 1
# The columns of the first layer.
TIER, VAGUE, TASK_TYPE, SHIFT = slice(0, 4), 4, slice(5, 12), slice(12, 15)


def hashes(group: str, terms: dict[str, float]) -> Array:
    seed = crc32(group.encode())
    return np.fromiter((crc32(term.encode(errors="replace"), seed) for term in terms), np.uint32, len(terms))


def softmax(scores: Array) -> Array:
    raised: Array = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    keys: Array  # sorted hashes of the terms
    rarity: Array  # inverse document frequency

    def encode(self, features: Features) -> tuple[Array, Array]:
        """The rows of the known terms, and their values. Unknown terms dilute the rest, and so the confidence."""
        rows, values = [], []
        rarest = self.rarity.max()
        for group, scale in GROUPS.items():
            terms = features.terms[group]
            wanted = hashes(group, terms)
            found = np.minimum(np.searchsorted(self.keys, wanted), len(self.keys) - 1)
            known = self.keys[found] == wanted
            amounts = np.fromiter(terms.values(), float, len(terms)) * np.where(known, self.rarity[found], rarest)
            rows.append(found[known])
            values.append(amounts[known] * scale / (np.linalg.norm(amounts) or 1))
        return np.concatenate(rows), np.concatenate(values)


@dataclass(frozen=True, slots=True)
class Model:
    keys: Array
    rarity: Array
    term_weights: Array
    shape_weights: Array
    bias: Array
    shift_bias: Array

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
            if saved["format"] != FORMAT:
                raise ValueError("The weights have another format.")
            return cls(**{field.name: saved[field.name] for field in fields(cls)})

    def predict(self, task: str) -> Prediction:
        features = extract(task)
        rows, values = Vocabulary(self.keys, self.rarity).encode(features)
        scores = values @ self.term_weights[rows] + np.array(features.shape) @ self.shape_weights + self.bias
        return Prediction(
            tier=softmax(scores[TIER]).tolist(),
            vague=float(1 / (1 + np.exp(-scores[VAGUE]))),
            task_type=softmax(scores[TASK_TYPE]).tolist(),
            shifts=softmax(scores[SHIFT] + self.shift_bias).tolist(),
        )
