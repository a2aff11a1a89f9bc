"""Scores prompts with models that never saw their team or author."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from switchboard.classifiers.local.blend import evidence
from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.features import Features
from tools.train.prompts import Prompt

FOLDS = 3
RESERVED = ("e", "j")  # the written batches that only the blend is fitted to: few real prompts are demanding or risky

type Scorer = Callable[[Features], Array]


def score(prompts: Sequence[Prompt], terms: Scorer, encoder: Scorer) -> Array:
    return np.array([evidence(terms(p.features), encoder(p.features), p.features.foreign) for p in prompts])


def fitted(prompts: list[Prompt]) -> list[Prompt]:
    """Those that the term model and the encoder may learn from."""
    return [prompt for prompt in prompts if prompt.author not in RESERVED]


def split(prompts: list[Prompt]) -> Iterator[tuple[list[Prompt], list[Prompt]]]:
    """For each fold, the prompts to fit and those to score. Every real or reserved prompt is scored once."""
    reserved = [prompt for prompt in prompts if prompt.author in RESERVED]
    teams = [team for team, _ in Counter(p.author for p in prompts if p.real and not p.follow_up).most_common()]
    for number in range(FOLDS):
        left_out = teams[number::FOLDS]
        held = [prompt for prompt in prompts if prompt.author in left_out] + reserved[number::FOLDS]
        yield [prompt for prompt in fitted(prompts) if prompt.author not in left_out], held
