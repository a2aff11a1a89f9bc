"""Runs the fine-tuned MiniLM in numpy. Its tensors keep the names that they have in BERT checkpoints."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from switchboard.classifiers.local.features import Features
from switchboard.classifiers.local.pieces import WordPieces

type Array = NDArray[Any]

LAYERS = 4  # the first four of its six: with all of them, a long task takes over 30 ms
HEADS = 12
WORDS = "embeddings.word_embeddings.weight"
STEP = ".step"  # a large matrix is stored as small integers, with one step size for each row


def softmax(scores: Array) -> Array:
    raised: Array = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised


class Encoder:
    def __init__(self, saved: Mapping[str, Array]) -> None:
        self._pieces = WordPieces(saved["pieces"].tobytes().decode().split("\n"))
        # The matrices stay as integers, which takes a quarter of the memory and no time to load.
        self._tensors = {name: saved[name] for name in saved if name.endswith((".weight", ".bias", ".weight" + STEP))}

    def scores(self, features: Features) -> Array:
        ids = self._pieces.encode(features.prose, features.paste)
        places = self._rows("embeddings.position_embeddings.weight", slice(len(ids)))
        state = self._normalise(self._rows(WORDS, ids) + places, "embeddings.LayerNorm")
        for layer in range(LAYERS):
            state = self._layer(state, f"encoder.layer.{layer}")
        return self._linear(state.mean(axis=0), "head")

    def _layer(self, state: Array, name: str) -> Array:
        query, key, value = (
            self._linear(state, f"{name}.attention.self.{part}").reshape(len(state), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = softmax(query @ key.mT * query.shape[-1] ** -0.5)
        attended = self._linear(
            (attention @ value).swapaxes(0, 1).reshape(state.shape), f"{name}.attention.output.dense"
        )
        state = self._normalise(state + attended, f"{name}.attention.output.LayerNorm")
        hidden = _gelu(self._linear(state, f"{name}.intermediate.dense"))
        return self._normalise(state + self._linear(hidden, f"{name}.output.dense"), f"{name}.output.LayerNorm")

    def _rows(self, name: str, rows: slice | list[int]) -> Array:
        values: Array = self._tensors[name][rows].astype(np.float32)
        return values * self._tensors[name + STEP][rows] if name + STEP in self._tensors else values

    def _linear(self, state: Array, name: str) -> Array:
        result: Array = state @ self._tensors[f"{name}.weight"].astype(np.float32).T
        if (steps := self._tensors.get(f"{name}.weight{STEP}")) is not None:
            result *= steps.T
        result += self._tensors[f"{name}.bias"]
        return result

    def _normalise(self, state: Array, name: str) -> Array:
        centred: Array = state - state.mean(axis=1, keepdims=True)
        centred /= np.sqrt((centred * centred).mean(axis=1, keepdims=True) + 1e-12)
        centred *= self._tensors[f"{name}.weight"]
        centred += self._tensors[f"{name}.bias"]
        return centred


def _gelu(values: Array) -> Array:
    """The tanh form, worked in place."""
    result: Array = values * values
    result *= 0.0356774
    result += 0.7978846
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result *= 0.5
    return result
