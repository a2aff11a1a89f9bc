"""Multinomial logistic regression, on dense or sparse rows."""

import numpy as np
from scipy.optimize import minimize

from switchboard.classifiers.local.encoder import Array, softmax
from tools.train.prompts import COLUMNS, MISSING, Prompt


def fit_heads(table, prompts: list[Prompt], penalties: tuple[float, ...]) -> tuple[Array, Array]:
    """The weights and the bias of every head, side by side. `table` has a row for each prompt."""
    importance = np.array([prompt.importance for prompt in prompts])
    heads = []
    for labels, classes, penalty in zip(np.array([p.labels for p in prompts]).T, COLUMNS, penalties, strict=True):
        known = labels != MISSING
        heads.append(_fit(table[known], labels[known], classes, penalty, importance[known]))
    weights, bias = zip(*heads, strict=True)
    return np.hstack(weights), np.hstack(bias)


def _fit(rows, labels: Array, classes: int, penalty: float, importance: Array) -> tuple[Array, Array]:
    """The weights and the bias. The problem is convex and starts from zero, so the result needs no seed."""
    wanted = np.eye(classes)[labels]
    columns = rows.T

    def loss(flat: Array) -> tuple[float, Array]:
        table = flat.reshape(-1, classes)
        weights, bias = table[:-1], table[-1]
        chances = softmax(rows @ weights + bias)
        errors = (chances - wanted) * importance[:, None]
        surprise = -importance @ np.log((chances * wanted).sum(axis=1) + 1e-12)
        gradient = np.vstack([columns @ errors + penalty * weights, errors.sum(axis=0)])
        return surprise + penalty / 2 * (weights**2).sum(), gradient.ravel()

    start = np.zeros((rows.shape[1] + 1) * classes)
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150, "ftol": 1e-6, "maxcor": 6})
    table = best.x.reshape(-1, classes)
    return table[:-1], table[-1]
