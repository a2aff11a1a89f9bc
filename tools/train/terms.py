"""Fits the linear heads over hashed terms."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy import sparse

from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.features import GROUPS
from switchboard.classifiers.local.terms import Vocabulary, hashes
from tools.train import regression
from tools.train.prompts import Prompt

PENALTIES = (0.6, 0.6, 0.6, 0.3)  # for each head
WRITTEN_IMPORTANCE = 0.3  # for a written opening: they outnumber the real ones five to one
LEAST_AUTHORS, LEAST_PROMPTS = 2, 3  # that must hold a term


def train(prompts: list[Prompt]) -> dict[str, Array]:
    """The arrays that `Terms` loads."""
    vocabulary = _vocabulary(prompts)
    columns, values = zip(*(vocabulary.encode(prompt.features) for prompt in prompts), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    table = sparse.csr_array(
        (np.concatenate(values), np.concatenate(columns), starts), (len(prompts), len(vocabulary.keys))
    )
    weighed = [p if p.real or p.follow_up else replace(p, importance=WRITTEN_IMPORTANCE) for p in prompts]
    weights, bias = regression.fit_heads(table, weighed, PENALTIES)
    step = np.abs(weights).max() / 127
    return {
        "terms.keys": vocabulary.keys,
        "terms.rarity": vocabulary.rarity,
        "terms.table": np.round(weights / step).astype(np.int8),
        "terms.step": step,
        "terms.offset": bias,
    }


def _vocabulary(prompts: list[Prompt]) -> Vocabulary:
    """Only terms in written prompts or of several teams. A team's own names and secrets are then not in the weights."""
    by_author = defaultdict(list)
    for prompt in prompts:
        by_author[prompt.author] += [hashes(group, prompt.features.terms[group]) for group in GROUPS]
    used = [np.concatenate(seen) for seen in by_author.values()]
    keys, counts = np.unique(np.concatenate(used), return_counts=True)
    _, authors = np.unique(np.concatenate([np.unique(terms) for terms in used]), return_counts=True)
    written = [terms for author in {p.author for p in prompts if not p.real} for terms in by_author[author]]
    shared = (authors >= LEAST_AUTHORS) | np.isin(keys, np.concatenate(written))
    kept = shared & (counts >= LEAST_PROMPTS)
    return Vocabulary(keys[kept], (np.log(len(prompts) / counts[kept]) + 1).astype(np.float16))
