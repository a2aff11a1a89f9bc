"""Fits the blend, on scores from models that never saw the prompt's author."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from switchboard.classifiers.local.blend import HEADS
from switchboard.classifiers.local.encoder import Array
from tools.train.prompts import MISSING, REAL, VAGUE, Prompt

REAL_IMPORTANCE = 2.0
FALSE_ALARMS = 0.018  # the share of clear tasks called too vague; the rest of the allowed 3% is a margin
# Added to the tiers' scores. The policy never raises a standard answer, so a close call has to go to the higher tier.
LEAN = (0.0, 0.0, 0.0, 0.0)


def train(prompts: list[Prompt], sources: Array, lean: tuple[float, ...] = LEAN) -> dict[str, Array]:
    """The arrays that `Blend` loads. `sources` has the `evidence` for each prompt."""
    labels = np.array([prompt.labels for prompt in prompts])
    importance = np.array([REAL_IMPORTANCE if prompt.author == REAL else 1 for prompt in prompts])
    saved = {}
    for wanted, (name, columns) in zip(labels.T, HEADS.items(), strict=True):
        # Which effort shifts occur depends on the tier, so that head has a row of offsets for each.
        rows, row = (VAGUE, labels[:, 0]) if name == "shift" else (1, np.zeros(len(prompts), int))
        known = wanted != MISSING
        fitted = _fit(sources[known][..., columns], wanted[known], importance[known], row[known], rows)
        saved[f"blend.{name}.mix"], saved[f"blend.{name}.offset"] = fitted
    offset = saved["blend.tier.offset"][0]
    offset[:VAGUE] += lean
    clear = saved["blend.tier.mix"] @ sources[labels[:, 0] != VAGUE][..., HEADS["tier"]] + offset
    offset[VAGUE] -= np.quantile(clear[:, VAGUE] - logsumexp(clear[:, :VAGUE], axis=1), 1 - FALSE_ALARMS)
    return saved


def _fit(sources: Array, labels: Array, importance: Array, row: Array, rows: int) -> tuple[Array, Array]:
    """One weight for each source, shared by the classes: too few numbers to overfit."""
    _, count, classes = sources.shape

    def loss(flat: Array) -> float:
        mix, offset = flat[:count], flat[count:].reshape(rows, classes)
        likelihood = log_softmax(mix @ sources + offset[row], axis=1)[np.arange(len(labels)), labels]
        return -importance @ likelihood + 2 * flat @ flat

    best = minimize(loss, np.zeros(count + rows * classes), method="L-BFGS-B").x
    return best[:count], best[count:].reshape(rows, classes)
