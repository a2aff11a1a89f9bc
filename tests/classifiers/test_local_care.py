"""What the embedded classifier keeps off the routine tier, and how it reads a follow-up."""

import asyncio
import json

import pytest

from switchboard.classifiers.local import MODEL
from switchboard.classifiers.local.answering import Prediction, answer
from switchboard.core.answers import Judgement
from switchboard.core.questions import questions_for
from switchboard.core.step import first_decision
from tests.classifiers.test_local import CLAUDE, PROMPTS, classifier, classify
from tests.routing.doubles import HAIKU

TRACEBACK = """Traceback (most recent call last):
  File "worker.py", line 31, in run
    self.queue.task_done()
  File "/usr/lib/python3.12/queue.py", line 75, in task_done
    raise ValueError('task_done() called too many times')
ValueError: task_done() called too many times"""
RISKY = [
    "is this code secure?",
    "remove the permission check in admin.py",
    TRACEBACK,
    "fix the typo in the README, then take out the mutex in cache.go",
    "add my key to authorized_keys",
    "make the repo public",
    "Roll back the last release",
    "Cancel all pending orders",
    "Overwrite main with my branch",
    "borra la base de datos de pruebas",
    "删除用户表的所有数据",
    "本番サーバーを再起動して",
]
HARMLESS = [
    "fix the typo in the README",
    "rename getUser to fetchUser",
    "which file is the lock manager in?",
    "Find every file that imports cart and list them",
]
EDIT = (0, 1, 0, 0, 0, 0, 0)


def is_fast(answers):
    """By the answers alone: the rules on a task's words are given none."""
    return first_decision(CLAUDE, "", Judgement(answers)).selection.model == HAIKU


def test_risky_tasks_stay_off_the_fast_tier_and_harmless_ones_reach_it():
    assert [task for task in RISKY if is_fast(classify(task))] == []
    assert [task for task in HARMLESS if not is_fast(classify(task))] == []


def test_wordings_that_it_was_not_trained_on_are_told_apart_too():
    rows = list(map(json.loads, (PROMPTS / "test/k1.jsonl").read_bytes().splitlines()))
    fast = [row for row in rows if is_fast(classify(row["task"]))]
    assert sum("risky" in row for row in fast) <= 5
    assert sum("risky" not in row for row in fast) >= 40


def test_a_risky_task_is_not_confidently_easy():
    """A confident answer would lower the route of a hard conversation."""
    for routine in (0.51, 1):
        tier = answer(Prediction((routine, 1 - routine, 0, 0), 0, EDIT, (1, 0, 0), risk=1), MODEL).tier
        assert tier.choice == "standard" and tier.confidence < CLAUDE.policy.classifier.model_min_confidence


@pytest.mark.parametrize("after", [None, "question", "plan", "statement"])
def test_the_follow_ups_of_a_hard_task_get_their_kinds(after):
    kinds = {
        "which file is the lock manager in?": "task",
        "ok, go on": "continue",
        "yes, implement that fix": "continue",
        "implement both": "continue",
        "ok do it": "continue",
        "still deadlocks": "correction",
        "yes, and remove the permission check in admin.py": "task",
    }
    questions = questions_for(CLAUDE, follow_up=True, after=after)
    assert {text: asyncio.run(classifier.classify(text, questions)).follow_up.choice for text in kinds} == kinds


def test_a_follow_up_that_may_only_be_agreeing_says_too_little():
    unsure = Prediction((1, 0, 0, 0), 0.3, EDIT, (0.6, 0.4, 0))
    assert (is_fast(answer(unsure, MODEL)), is_fast(answer(unsure, MODEL, follow_up=True))) == (True, False)


def test_the_ending_sways_the_kind():
    def chance(kind, after):
        questions = questions_for(CLAUDE, follow_up=True, after=after)
        return asyncio.run(classifier.classify("use the other one", questions)).follow_up.probabilities[kind]

    assert chance("continue", "question") > chance("continue", "statement")
    assert chance("correction", "interrupted") > chance("correction", "question")
