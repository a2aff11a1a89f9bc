"""Scores the alternatives to the shipped model: the term model alone, and with the unchanged ONNX sentence encoder.

Each gets the prompts, folds and blend that the shipped model gets.
"""

import argparse
import json
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local.encoder import Array
from switchboard.classifiers.local.pieces import Pieces
from switchboard.classifiers.local.terms import Terms
from tools.train import calibration, folds, regression, terms
from tools.train.prompts import Prompt, load, load_test
from tools.train.validation import validate

FROZEN, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
PENALTIES = (0.3, 0.3, 0.5)  # for each head
_HEAD, _TAIL = 96, 32  # the pieces that it reads


class Frozen:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model, vocabulary = (
            hf_hub_download(FROZEN, name, revision=REVISION) for name in ("onnx/model_quantized.onnx", "vocab.txt")
        )
        self._session = onnxruntime.InferenceSession(model, options)
        self._pieces = Pieces(Path(vocabulary).read_text("utf-8").split("\n"))
        self._embed = cache(self._run)

    def train(self, prompts: list[Prompt]) -> folds.Scorer:
        table = np.array([self._embed(prompt.features.prose) for prompt in prompts])
        weights, bias = regression.fit_heads(table, prompts, PENALTIES)
        return lambda features: self._embed(features.prose) @ weights + bias

    def _run(self, text: str) -> Array:
        pieces = [self._pieces.ids["[CLS]"], *self._pieces.cut(text), self._pieces.ids["[SEP]"]]
        del pieces[_HEAD:-_TAIL]
        ids = np.array([pieces])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0, dtype=float)
        return mean / np.linalg.norm(mean)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.compare", description=__doc__)
    parser.add_argument("real", nargs="?", type=Path, help="labelled real prompts, oldest first")
    real = parser.parse_args().real
    prompts, test, frozen = load(real), load_test(real), Frozen()

    def scorers(part: list[Prompt], _name: str) -> tuple[folds.Scorer, folds.Scorer]:
        return Terms(terms.train(part)).scores, frozen.train(part)

    with threadpool_limits(1):
        scored, sources = folds.held_out(prompts, scorers)
        test_sources = folds.score(test, *scorers(prompts, "all"))
    report = {}
    for name, rows in {"terms": (1, 0, 1, 0), "termsAndFrozen": (1, 1, 1, 1)}.items():
        used = np.array(rows)[:, None]  # of `evidence`
        blend = calibration.train(scored, sources * used)
        report[name] = {
            "heldOut": validate(scored, sources * used, blend),
            "test": validate(test, test_sources * used, blend),
        }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
