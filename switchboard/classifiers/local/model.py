"""The trained model: a term model and an encoder, whose scores a blend turns into probabilities."""

from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local.answering import Prediction
from switchboard.classifiers.local.blend import Blend, evidence
from switchboard.classifiers.local.encoder import Encoder
from switchboard.classifiers.local.features import extract
from switchboard.classifiers.local.terms import Terms

FORMAT = 2


class Model:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
            if saved["format"] != FORMAT:
                raise ValueError("The weights have another format.")
            self._terms, self._encoder, self._blend = Terms(saved), Encoder(saved), Blend(saved)
        # More threads would spin beside the coding CLI, and they stall each other when the machine is busy.
        threadpool_limits(1, "blas")

    def predict(self, task: str) -> Prediction:
        features = extract(task)
        terms, encoder = self._terms.scores(features), self._encoder.scores(features)
        return self._blend.predict(evidence(terms, encoder, features.foreign), features.shape)
