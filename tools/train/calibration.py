"""Fits the blend, on scores from models that never saw the prompt's team or author."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from switchboard.classifiers.local.blend import HEADS, Blend, cues
from switchboard.classifiers.local.encoder import Array
from tools.train.prompts import MISSING, VAGUE, Prompt

PENALTY = 1.0
ASIDE = 0.2  # the weight of written prompts and follow-ups in the tier: only real openings show how often each occurs
FALSE_ALARMS = 0.015  # the share of clear tasks called too vague
# Added to the tiers' scores. The policy never raises a standard answer, so a close call has to go to the higher tier.
# Routine gets some too, because the policy does raise it when it is unsure.
LEAN = (0.6, 0.0, 1.1, 1.1)
SHARPNESS = 1.3  # keeps more routine tasks above the policy's floor, for little calibration error on left-out teams
KIND_LEAN = (0.0, 0.3, 0.6)  # most follow-ups are tasks, so the other two kinds would seldom win a close call
RISK_LEAN = (0.0, 2.0)  # the routine tier saves little, so a task goes there only if it is very unlikely to be risky


def train(prompts: list[Prompt], sources: Array) -> dict[str, Array]:
    """The arrays that `Blend` loads. `sources` has the `evidence` for each prompt."""
    labels, shapes = np.array([p.labels for p in prompts]), np.array([p.features.shape for p in prompts])
    opening, follow_up = np.array([(p.real and not p.follow_up, p.follow_up) for p in prompts]).T
    endings = np.array([cues(prompt.after) for prompt in prompts])
    aside = np.where(opening, 1, ASIDE)
    shares = {"tier": aside, "type": aside, "kind": follow_up, "risk": np.ones(len(prompts))}
    saved = {}
    for wanted, (name, columns) in zip(labels.T, HEADS.items(), strict=True):
        known, importance = wanted != MISSING, shares[name] * [prompt.importance for prompt in prompts]
        rows = (sources[known][..., columns], shapes[known], wanted[known], importance[known])
        fitted = _fit_with_cues(endings[known], *rows) if name == "kind" else _fit(*rows)
        saved[f"blend.{name}.mix"], saved[f"blend.{name}.offsets"] = fitted
    saved["blend.kind.offsets"][0] += KIND_LEAN
    saved["blend.risk.offsets"][0] += RISK_LEAN
    constant = saved["blend.tier.offsets"][0]
    constant[:VAGUE] += LEAN
    for name in ("blend.tier.mix", "blend.tier.offsets"):
        saved[name] *= SHARPNESS
    clear = Blend(saved).scores("tier", sources, shapes)[opening & (labels[:, 0] != VAGUE)]
    constant[VAGUE] -= np.quantile(clear[:, VAGUE] - logsumexp(clear[:, :VAGUE], axis=1), 1 - FALSE_ALARMS)
    return saved


def _fit_with_cues(
    endings: Array, sources: Array, shapes: Array, labels: Array, importance: Array
) -> tuple[Array, Array]:
    """Each follow-up is fitted twice, with the ending before it and without, so that the blend is right for both."""
    settings = np.block([[shapes, endings], [shapes, np.zeros_like(endings)]])
    return _fit(np.concatenate([sources, sources]), settings, np.tile(labels, 2), np.tile(importance / 2, 2))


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
