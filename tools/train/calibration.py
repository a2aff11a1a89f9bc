"""Fits the blend, on scores from models that never saw the prompt's author."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from switchboard.classifiers.local.blend import HEADS, Blend
from switchboard.classifiers.local.encoder import Array
from tools.train.prompts import MISSING, REAL, VAGUE, Prompt

PENALTY = 2.0
REAL_IMPORTANCE = 5  # the real prompts are few, and only they show how often each tier occurs
FALSE_ALARMS = 0.015  # the share of clear tasks called too vague; the rest of the allowed 3% is a margin
# Added to the tiers' scores. The policy never raises a standard answer, so a close call has to go to the higher tier.
# Routine gets a little too, because the policy does raise it when it is unsure.
LEAN = (0.3, 0.0, 0.7, 0.7)


def train(prompts: list[Prompt], sources: Array) -> dict[str, Array]:
    """The arrays that `Blend` loads. `sources` has the `evidence` for each prompt."""
    labels = np.array([prompt.labels for prompt in prompts])
    importance = np.array([REAL_IMPORTANCE if prompt.author == REAL else 1 for prompt in prompts])
    shapes, tiers = np.array([prompt.features.shape for prompt in prompts]), labels[:, :1] == np.arange(VAGUE)
    saved = {}
    for wanted, (name, columns) in zip(labels.T, HEADS.items(), strict=True):
        known, settings = wanted != MISSING, tiers if name == "shift" else shapes
        fitted = _fit(sources[known][..., columns], settings[known], wanted[known], importance[known])
        saved[f"blend.{name}.mix"], saved[f"blend.{name}.offsets"] = fitted
    constant = saved["blend.tier.offsets"][0]
    constant[:VAGUE] += LEAN
    clear = Blend(saved).scores("tier", sources, shapes)[labels[:, 0] != VAGUE]
    constant[VAGUE] -= np.quantile(clear[:, VAGUE] - logsumexp(clear[:, :VAGUE], axis=1), 1 - FALSE_ALARMS)
    return saved


def _fit(sources: Array, settings: Array, labels: Array, importance: Array) -> tuple[Array, Array]:
    """One weight for each source, shared by the classes, and a few rows of offsets: too few numbers to overfit."""
    _, count, classes = sources.shape
    wanted = np.eye(classes)[labels]

    def loss(flat: Array) -> tuple[float, Array]:
        likelihood = log_softmax(flat[:count] @ sources + settings @ flat[count:].reshape(-1, classes), axis=1)
        errors = (np.exp(likelihood) - wanted) * importance[:, None]
        gradient = np.append(np.einsum("psc,pc->s", sources, errors), settings.T @ errors)
        return -importance @ (likelihood * wanted).sum(axis=1) + PENALTY * flat @ flat, gradient + 2 * PENALTY * flat

    best = minimize(loss, np.zeros(count + settings.shape[1] * classes), jac=True, method="L-BFGS-B").x
    return best[:count], best[count:].reshape(-1, classes)
