"""The trained model: a term model and an encoder, whose scores a blend turns into probabilities."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local.answering import Prediction
from switchboard.classifiers.local.blend import HEADS, Blend, evidence
from switchboard.classifiers.local.encoder import Array, Encoder, softmax
from switchboard.classifiers.local.features import extract, requests
from switchboard.classifiers.local.terms import Terms
from switchboard.core.terms import Ending

FORMAT = 4
_PARTS_READ = 60  # by the term model, which picks those that the encoder reads too
_PARTS_JUDGED = 3
# How surely a part must be harder to overrule a task of each tier. Out of its context a sentence can mislead, but
# hard work on the routine tier is the worse mistake.
_HARDER = (0.6, 0.85, 0.85, 1.0)
# How likely the term model must find that, for the encoder to read the part. Those that do overrule are far above it.
_WORTH_READING = (0, 0.3, 0.3, 1.0)


class TierModel:
    def __init__(self, saved: Mapping[str, Array]) -> None:
        self._terms, self._encoder, self._blend = Terms(saved), Encoder(saved), Blend(saved)

    def predict(self, task: str, after: Ending | None = None) -> Prediction:
        """Judge a task. Its hardest part sets its tier, and its riskiest part its risk."""
        whole, parts = self._predict(task, after), requests(task)[:_PARTS_READ]
        if parts in ([], [task.strip()]):
            return whole
        glances = {text: self._terms.scores(extract(text)) for text in parts}
        judge = cache(self._predict)
        found = replace(whole, tier=_hardest(whole, glances, judge).tier) if len(parts) > 1 else whole
        if not found.may_run_fast:
            return found
        riskiest = sorted(glances, key=lambda text: _safety(glances[text]))[:_PARTS_JUDGED]
        return replace(found, risk=max(whole.risk, *(judge(text).risk for text in riskiest)))

    def _predict(self, text: str, after: Ending | None = None) -> Prediction:
        features = extract(text)
        terms, encoder = self._terms.scores(features), self._encoder.scores(features)
        return self._blend.predict(evidence(terms, encoder, features.foreign), features.shape, after)


def _hardest(whole: Prediction, glances: Mapping[str, Array], judge: Callable[[str], Prediction]) -> Prediction:
    """The whole task, or a part of it that is surely harder. `glances` has the term model's scores for each part."""
    hardest = whole
    for text in sorted(glances, key=lambda text: _ease(glances[text]))[:_PARTS_JUDGED]:
        tier = int(np.argmax(hardest.tier))
        if softmax(glances[text][:4])[tier + 1 :].sum() < _WORTH_READING[tier]:
            continue
        part = judge(text)
        if (1 - part.vague) * sum(part.tier[tier + 1 :]) >= _HARDER[tier]:
            hardest = part
    return hardest


def _ease(scores: Array) -> float:
    routine, _, *hard = scores[:4]
    return float(routine - max(hard))


def _safety(scores: Array) -> float:
    harmless, risky = scores[HEADS["risk"]]
    return float(harmless - risky)


def load(path: Path) -> TierModel:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
        if saved["format"] != FORMAT:
            raise ValueError("The weights have another format.")
        model = TierModel(saved)
    # More threads would spin beside the coding CLI, and they stall each other when the machine is busy.
    threadpool_limits(1, "blas")
    return model
