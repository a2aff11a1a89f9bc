"""Fits the linear heads over hashed terms."""

import numpy as np
from scipy import sparse

from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.features import GROUPS
from switchboard.classifiers.local.terms import Vocabulary, hashes
from tools.train import regression
from tools.train.prompts import Prompt

PENALTIES = (0.06, 0.1, 0.5)  # for each head


def train(prompts: list[Prompt]) -> dict[str, Array]:
    """The arrays that `Terms` loads. A term is kept if at least two prompts hold it."""
    seen = [hashes(group, prompt.features.terms[group]) for prompt in prompts for group in GROUPS]
    keys, counts = np.unique(np.concatenate(seen), return_counts=True)
    vocabulary = Vocabulary(keys[counts > 1], (np.log(len(prompts) / counts[counts > 1]) + 1).astype(np.float16))
    columns, values = zip(*(vocabulary.encode(prompt.features) for prompt in prompts), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    table = sparse.csr_array(
        (np.concatenate(values), np.concatenate(columns), starts), (len(prompts), len(vocabulary.keys))
    )
    weights, bias = regression.fit_heads(table, prompts, PENALTIES)
    step = np.abs(weights).max() / 127
    return {
        "terms.keys": vocabulary.keys,
        "terms.rarity": vocabulary.rarity,
        "terms.table": np.round(weights / step).astype(np.int8),
        "terms.step": step,
        "terms.offset": bias,
    }
