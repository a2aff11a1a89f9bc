"""Rebuilds the embedded classifier's weights, and prints how models fitted alike score on authors left out of them."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local import WEIGHTS
from switchboard.classifiers.local.encoder import Array, Encoder
from switchboard.classifiers.local.model import FORMAT
from switchboard.classifiers.local.terms import Terms
from tools.train import calibration, finetune, folds, terms
from tools.train.prompts import Prompt, load
from tools.train.validation import validate


def build(prompts: list[Prompt], seed: int, keep: Path) -> dict[str, Array]:
    def fit(part: list[Prompt], name: str) -> dict[str, Array]:
        path = keep / f"{name}-seed{seed}.npz"
        if not path.exists():
            print(f"Fitting {len(part)} prompts ({name})", file=sys.stderr)
            np.savez(path, **terms.train(part), **finetune.train(part, seed))
        with np.load(path) as saved:
            return dict(saved)

    def scorers(part: list[Prompt], name: str) -> tuple[folds.Scorer, folds.Scorer]:
        saved = fit(part, name)
        return Terms(saved).scores, Encoder(saved).scores

    models = fit(prompts, "all")
    scored, sources = folds.held_out(prompts, scorers)
    blend = calibration.train(scored, sources)
    print(json.dumps(validate(scored, sources, blend), indent=2))
    return models | blend


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("real", nargs="?", type=Path, help="labelled real prompts, oldest first; half are read")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save each fit here, and reuse those that it holds")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, threadpool_limits(1):
        keep = options.keep or Path(scratch)
        keep.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(options.out, format=FORMAT, **build(load(options.real), options.seed, keep))


if __name__ == "__main__":
    main()
