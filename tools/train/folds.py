"""Scores prompts with models that never saw their author."""

from collections.abc import Callable, Sequence

import numpy as np

from switchboard.classifiers.local.blend import evidence
from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.features import Features
from tools.train.prompts import REAL, Prompt

# The authors that are held out together. Author g wrote after reading the older real prompts.
FOLDS = ("eg" + REAL, "d")

type Scorer = Callable[[Features], Array]
# Fits a term model and an encoder to the prompts. The name tells one fit from another.
type Trainer = Callable[[list[Prompt], str], tuple[Scorer, Scorer]]


def score(prompts: Sequence[Prompt], terms: Scorer, encoder: Scorer) -> Array:
    return np.array([evidence(terms(p.features), encoder(p.features), p.features.foreign) for p in prompts])


def held_out(prompts: list[Prompt], train: Trainer) -> tuple[list[Prompt], Array]:
    """The prompts of every fold, and their evidence."""
    scored, sources = [], []
    for authors in FOLDS:
        fold = [prompt for prompt in prompts if prompt.author in authors]
        scored += fold
        sources += list(score(fold, *train([p for p in prompts if p.author not in authors], f"without-{authors}")))
    return scored, np.array(sources)
