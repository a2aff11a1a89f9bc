"""Rebuilds the embedded classifier's weights, and prints how models fitted alike score on teams left out of them."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local import WEIGHTS
from switchboard.classifiers.local.encoder import Array, Encoder
from switchboard.classifiers.local.model import FORMAT, TierModel
from switchboard.classifiers.local.terms import Terms
from tools.train import calibration, finetune, folds, prompts, terms
from tools.train.prompts import Prompt
from tools.train.validation import validate

JOINED = 600


def build(real: list[Prompt], seed: int, keep: Path) -> dict[str, Array]:
    def kept(name: str, fit: Callable[[], dict[str, Array]]) -> dict[str, Array]:
        path = keep / f"{name}-seed{seed}.npz"
        if not path.exists():
            print(f"Fitting {name}", file=sys.stderr)
            np.savez(path, **fit())
        with np.load(path) as saved:
            return dict(saved)

    @cache
    def begun() -> finetune.Begun:
        path = keep / f"begun-seed{seed}.pt"
        if not path.exists():
            torch.save(finetune.begin(folds.fitted(written), seed), path)
        return torch.load(path)

    def fit(part: list[Prompt], name: str) -> dict[str, Array]:
        encoder = kept(f"encoder-{name}", lambda: finetune.finish(begun(), part, seed))
        return encoder | kept(f"terms-{name}", lambda: terms.train(part))

    written = prompts.written()
    written += prompts.joined(folds.fitted(written), JOINED, seed)
    fits = [(fit(part, f"fold{number}"), held) for number, (part, held) in enumerate(folds.split(written + real))]
    sources = np.concatenate([folds.score(held, Terms(saved).scores, Encoder(saved).scores) for saved, held in fits])
    blend = calibration.train([prompt for _, held in fits for prompt in held], sources)
    models = [(TierModel(saved | blend), held) for saved, held in fits]
    print(json.dumps(validate([(model, prompt) for model, held in models for prompt in held]), indent=2))
    return fit(folds.fitted(written + real), "all") | blend


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("real", type=Path, help="the train.jsonl that tools.train.real wrote")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save each fit here, and reuse those that it holds")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, threadpool_limits(1):
        keep = options.keep or Path(scratch)
        keep.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(options.out, format=FORMAT, **build(prompts.real(options.real), options.seed, keep))


if __name__ == "__main__":
    main()
