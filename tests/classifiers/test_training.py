"""The parts of the trainer that need no torch."""

import json

import numpy as np
import pytest

from switchboard.classifiers.local.blend import HEADS, evidence
from switchboard.classifiers.local.features import extract
from switchboard.classifiers.local.terms import Terms
from tools.train import calibration, folds, prompts, terms
from tools.train.validation import validate


def test_only_the_older_half_of_the_real_prompts_is_read(tmp_path):
    real = tmp_path / "real.txt"
    real.write_text("\n".join(json.dumps({"task": t, "tier": "routine", "sufficientContext": True}) for t in "abcd"))
    assert [prompt.task for prompt in prompts.load(real, tmp_path)] == ["a", "b"]
    assert prompts.load(None, tmp_path) == []
    assert [prompt.task for prompt in prompts.load_test(real) if prompt.author == prompts.REAL] == ["c", "d"]


def test_no_prompt_is_scored_by_a_model_that_saw_its_author():
    rows = [prompts.Prompt(author, author, extract(author), (0, 0, 0)) for author in "bdegr"]

    def train(part, _name):
        seen = {row.task for row in part}
        return lambda features: np.full(15, features.prose in seen), lambda _: np.full(15, len(seen))

    scored, sources = folds.held_out(rows, train)
    assert [row.author for row in scored] == list("egrd")
    assert sources[:, :2, 0].tolist() == [[0, 2], [0, 2], [0, 2], [0, 4]]


def test_the_term_heads_carry_over_to_another_author():
    rows = prompts.load(None)
    held_out = [row for row in rows if row.author == "b"][::3]
    linear = Terms(terms.train([row for row in rows if row.author == "f"]))
    sources = folds.score(held_out, linear.scores, lambda _: np.zeros(15))
    figures = validate(held_out, sources, calibration.train(held_out, sources))["b"]
    assert figures["accuracy"] > 0.6 and figures["vagueFalseAlarms"] <= 0.03


def test_the_blend_finds_the_worth_of_each_source():
    """The labels are drawn from twice the first source's scores. The second source is noise."""
    chance, features = np.random.default_rng(0), extract("a task")
    telling, noise = chance.normal(size=(2, 3000, 15))
    drawn = 2 * telling + chance.gumbel(size=telling.shape)
    tiers, types, shifts = (drawn[:, columns].argmax(axis=1) for columns in HEADS.values())
    shifts[tiers == prompts.VAGUE] = prompts.MISSING
    rows = [prompts.Prompt("b", "", features, labels) for labels in zip(tiers, types, shifts, strict=True)]
    saved = calibration.train(rows, np.array([evidence(*pair, 0) for pair in zip(telling, noise, strict=True)]))
    for head in HEADS:
        assert saved[f"blend.{head}.mix"][:2] == pytest.approx([2, 0], abs=0.15)
