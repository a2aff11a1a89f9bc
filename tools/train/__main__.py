"""Fit the heads on fixtures/prompts/train and write the weights."""

import json
from pathlib import Path

import numpy as np
from scipy import sparse

from switchboard.classifiers.local import WEIGHTS
from switchboard.classifiers.local.features import GROUPS, extract
from switchboard.classifiers.local.model import FORMAT, Vocabulary, hashes
from switchboard.core.terms import REASONING, TASK_TYPES, TIERS
from tools.train.regression import fit

paths = sorted((Path(__file__).parents[2] / "fixtures/prompts/train").glob("*.jsonl"))
rows = [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
features = [extract(row["task"]) for row in rows]
keys, counts = np.unique(np.concatenate([hashes(g, f.terms[g]) for f in features for g in GROUPS]), return_counts=True)
vocabulary = Vocabulary(keys[counts > 2], (np.log(len(rows) / counts[counts > 2]) + 1).astype(np.float16))
at, values = zip(*map(vocabulary.encode, features), strict=True)
size = len(vocabulary.keys)
terms = sparse.csr_array((np.concatenate(values), np.concatenate(at), np.cumsum([0, *map(len, at)])), (len(rows), size))
table = sparse.hstack([terms, np.array([f.shape for f in features]) * 0.15]).tocsr()
clear = np.array([row["sufficientContext"] for row in rows])
tier = np.array([TIERS.index(row["tier"]) for row in rows if row["tier"]])
shift = np.clip(np.array([REASONING.index(row["effort"]) for row in rows if row["tier"]]) - tier, -1, 1) + 1
kind = np.array([TASK_TYPES.index(row["taskType"]) for row in rows])
heads = [
    fit(part, labels, labels.max() + 1, penalty=0.15, importance=np.ones(len(labels)))
    for part, labels in ((table[clear], tier), (table, 1 - clear), (table, kind), (table[clear], shift))
]
heads[1] = (np.diff(heads[1][0]), np.diff(heads[1][1]) + 1)
weights, bias = (np.hstack(part) for part in zip(*heads, strict=True))
np.savez_compressed(
    WEIGHTS,
    format=FORMAT,
    keys=vocabulary.keys,
    rarity=vocabulary.rarity,
    term_weights=weights[:size].astype(np.float16),
    shape_weights=weights[size:] * 0.15,
    bias=bias,
    shift_bias=np.zeros((4, 3)),
)
