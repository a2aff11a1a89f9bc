"""Linear heads over hashed words, word pairs and runs of letters. They read further than the encoder, in any script."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np

from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.features import GROUPS, Features


def hashes(group: str, terms: dict[str, float]) -> Array:
    seed = crc32(group.encode())
    return np.fromiter((crc32(term.encode(errors="replace"), seed) for term in terms), np.uint32, len(terms))


class Vocabulary:
    def __init__(self, keys: Array, rarity: Array) -> None:
        self.keys = keys  # sorted hashes of the terms
        self.rarity = rarity  # inverse document frequency
        self._rarest = rarity.max()

    def encode(self, features: Features) -> tuple[Array, Array]:
        """The rows of the known terms, and their values. Unknown terms dilute the rest, and so the confidence."""
        rows, values = [], []
        for group, scale in GROUPS.items():
            terms = features.terms[group]
            wanted = hashes(group, terms)
            found = np.minimum(np.searchsorted(self.keys, wanted), len(self.keys) - 1)
            known = self.keys[found] == wanted
            amounts = np.fromiter(terms.values(), float, len(terms)) * np.where(known, self.rarity[found], self._rarest)
            rows.append(found[known])
            values.append(amounts[known] * scale / (np.linalg.norm(amounts) or 1))
        return np.concatenate(rows), np.concatenate(values)


class Terms:
    def __init__(self, saved: Mapping[str, Array]) -> None:
        self._vocabulary = Vocabulary(saved["terms.keys"], saved["terms.rarity"])
        self._table, self._step, self._offset = saved["terms.table"], saved["terms.step"], saved["terms.offset"]

    def scores(self, features: Features) -> Array:
        rows, values = self._vocabulary.encode(features)
        scores: Array = values @ self._table[rows] * self._step + self._offset
        return scores
