"""The parts of the trainer that need no torch."""

import json
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from switchboard.classifiers.local.blend import HEADS, Blend, evidence
from switchboard.classifiers.local.features import extract
from switchboard.classifiers.local.terms import Terms, hashes
from tools.train import calibration, folds, prompts, real, terms
from tools.train.sessions import sessions

TEST_OWNERS = {"ClusterCockpit", "FSM1", "melagiri", "pc035860", "raman325", "roo-oliv"}


def prompt(author, task="a task", labels=(0, 0, 0, 0), **fields):
    return prompts.Prompt(author, task, extract(task), labels, **fields)


def said(text):
    return {"type": "user", "timestamp": "2026-01-01T00:00:00Z", "message": {"content": text}}


def commit(folder):
    for command in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@t.test", "commit", "-m", "t"]):
        subprocess.run(["git", "-C", folder, *command], check=True, capture_output=True)


def test_the_labels_hold_no_text_and_the_test_teams_are_apart():
    sources, labels = real.table("sources.csv"), real.table("labels.csv")
    assert {row["source"].partition("/")[0] for row in sources if row["split"] == "test"} == TEST_OWNERS
    assert not [row for row in sources if row["split"] == "train" and row["source"].partition("/")[0] in TEST_OWNERS]
    assert {row["source"] for row in labels} == {row["source"] for row in sources}
    assert {len(bytes.fromhex(row["hash"])) for row in labels} == {6}
    assert {row["kind"] for row in labels} == {"opening", "task", "continue", "correction"}


def test_labels_find_their_text_in_the_longest_copy_of_a_session(tmp_path):
    edit = {"type": "assistant", "message": {"id": "m", "content": [{"type": "tool_use", "name": "Edit"}]}}
    for name, rows in {"a": [said("add a flag")], "b": [said("add a flag"), edit, said("wrong flag")]}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "full.jsonl").write_text("\n".join(map(json.dumps, rows)))
    commit(tmp_path)
    [[first, second]] = found = sessions(tmp_path, "HEAD")
    assert (first.calls, first.edits, second.calls) == (1, 1, 0)
    rows = [(first.key, "opening", "vague"), (second.key, "correction", ""), ("0" * 12, "task", "")]
    labels = [{"source": "o/r", "hash": key, "kind": kind, "tier": tier, "type": ""} for key, kind, tier in rows]
    assert list(real.labelled(found, labels)) == [
        {"task": "add a flag", "sufficientContext": False, "source": "o/r"},
        {"task": "wrong flag", "followUpKind": "correction", "after": "statement", "source": "o/r"},
    ]


def test_a_plan_that_the_cli_handed_over_is_kept(tmp_path):
    plan = "Implement the following plan:\n\nAdd a flag."
    (tmp_path / "a").mkdir()
    (tmp_path / "a/full.jsonl").write_text(json.dumps(said(plan)))
    commit(tmp_path)
    assert [[turn.text for turn in turns] for turns in sessions(tmp_path, "HEAD")] == [[plan]]


def test_no_prompt_is_scored_by_a_model_that_saw_its_team():
    rows = [prompt("b"), prompt("e"), *(prompt(team, real=True) for team in ("w1", "w1", "x1", "y1", "z1"))]
    splits = list(folds.split(rows))
    assert sorted(row.author for _, held in splits for row in held) == ["e", "w1", "w1", "x1", "y1", "z1"]
    for fitted, held in splits:
        assert "b" in (seen := {row.author for row in fitted}) and seen.isdisjoint(row.author for row in held)


def test_a_word_that_one_team_alone_uses_is_not_in_the_weights():
    teams = [prompt("one", "rotate zanzibar", real=True), prompt("two", "rotate it", (1, 1, 1, 1), real=True)]
    saved = terms.train([*teams, prompt("b", "mutex")] * 5)
    kept = np.isin(hashes("word", {"rotate": 1, "zanzibar": 1, "mutex": 1}), saved["terms.keys"])
    assert kept.tolist() == [True, False, True]


def test_a_joined_prompt_has_its_harder_parts_tier_and_risk():
    rows = [prompt("b", "fix the typo"), prompt("b", "find the leak", (2, 0, 0, 1))]
    made = {("leak" in row.task, row.labels[0], row.labels[3]) for row in prompts.joined(rows, 2, 0)}
    assert made == {(True, 2, 1), (False, 0, 0)}


@pytest.mark.slow
def test_the_term_heads_carry_over_to_another_author():
    rows = prompts.written()
    with threadpool_limits(1):
        linear = Terms(terms.train([row for row in rows if row.author in "bcefg"]))
    held_out = [row for row in rows if row.author == "d" and not row.risky][::3]
    assert np.mean([linear.scores(row.features)[HEADS["tier"]].argmax() == row.labels[0] for row in held_out]) > 0.6


def test_the_blend_finds_the_worth_of_each_source():
    """The labels are drawn from twice the first source's scores. The second source is noise."""
    chance, base = np.random.default_rng(0), prompt("team", real=True)
    telling, noise = chance.normal(size=(2, 6000, 17))
    drawn = 2 * telling + chance.gumbel(size=telling.shape)
    labels = zip(*(drawn[:, columns].argmax(axis=1) for columns in HEADS.values()), strict=True)
    rows = [replace(base, labels=each, follow_up=number % 2 == 0) for number, each in enumerate(labels)]
    saved = calibration.train(rows, np.array([evidence(*pair, 0) for pair in zip(telling, noise, strict=True)]))
    for head in HEADS:
        sharpness = calibration.SHARPNESS if head == "tier" else 1
        assert saved[f"blend.{head}.mix"][:2] / sharpness == pytest.approx([2, 0], abs=0.15)


def test_the_blend_learns_the_kind_from_an_ending_and_does_without_one():
    """The words say nothing here. An interruption is followed by a correction, and any other ending by a task."""
    base = prompt("team", real=True)
    stopped = replace(base, follow_up=True, after="interrupted", labels=(0, 0, 2, 0))
    finished = replace(base, follow_up=True, after="statement")
    rows, nothing = [base, stopped, *[finished] * 4] * 50, evidence(np.zeros(17), np.zeros(17), 0)
    blend = Blend(calibration.train(rows, np.array([nothing] * len(rows))))
    kinds = [blend.predict(nothing, base.features.shape, after).kind for after in ("interrupted", "statement", None)]
    assert np.argmax(kinds, axis=1).tolist() == [2, 0, 0]
