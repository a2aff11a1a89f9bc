import asyncio
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from switchboard.classifiers import open_classifier
from switchboard.classifiers.local import MODEL, WEIGHTS, Local
from switchboard.classifiers.local.answering import Prediction, answer
from switchboard.classifiers.local.features import extract
from switchboard.classifiers.local.model import FORMAT
from switchboard.classifiers.local.pieces import LENGTH, WordPieces
from switchboard.core.answers import Judgement
from switchboard.core.connection import LOCAL
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import questions_for
from switchboard.core.step import first_decision
from tests.routing.doubles import HAIKU, OPUS, SONNET, selector

PROMPTS = Path(__file__).parents[2] / "fixtures/prompts"
CLAUDE = selector()
LOG = "".join(f"\n2025-03-01T10:00:{n % 60:02} INFO [worker-{n}] GET /api/items/{n} 200 12ms" for n in range(200))
CHORES = [f"- rename the variable tmp{n} to item{n} in utils.py" for n in range(20)]
classifier = open_classifier(LOCAL, ClassifierSettings(), {})


def classify(task, local=classifier, follow_up=False):
    return asyncio.run(local.classify(task, questions_for(CLAUDE, follow_up=follow_up)))


@pytest.mark.parametrize(
    ("task", "model"),
    [
        ("fix the spelling of 'seperate' in CONTRIBUTING.md", HAIKU),
        ("rename the --verbose flag to --debug" + LOG, HAIKU),
        ("Add an endpoint that lists a customer's invoices, with filters and tests", SONNET),
        ("Jobs are sometimes lost when two workers restart at once, and we can't reproduce it. Find the cause.", OPUS),
        ("Invent a new consensus protocol for untrusted replicas and formally prove its safety and liveness", OPUS),
    ],
    ids=range(5),
)
def test_plain_cases_reach_their_model(task, model):
    assessment = first_decision(CLAUDE, "", Judgement(classify(task)))
    assert assessment.selection.model == model and assessment.classification.sufficient_context


def test_the_shipped_weights_fit_this_code():
    """A change to the features or the encoder without new weights shows here."""
    lines = [line for path in sorted((PROMPTS / "test").glob("a*.jsonl")) for line in path.read_bytes().splitlines()]
    rows = [row for row in map(json.loads, lines[::5]) if row["tier"]]
    assert np.mean([classify(row["task"]).tier.choice == row["tier"] for row in rows]) > 0.75


@pytest.mark.parametrize(
    ("task", "tier"),
    [
        ("Fix the typo in README.md", "routine"),
        ("What does this function do?", "routine"),
        ("Add pagination to the /orders endpoint, with tests", "standard"),
        ("Find the race condition in the job queue and fix it without deadlocks", "complex"),
        ("now find the race", "complex"),
        ("Audit the session handling for security holes, thoroughly", "complex"),
    ],
)
def test_plain_cases_are_judged_with_confidence(task, tier):
    assessment = first_decision(CLAUDE, task, Judgement(classify(task)))
    assert (assessment.classification.tier, assessment.adjustments) == (tier, ())


@pytest.mark.parametrize(
    "task",
    [
        "Fix the typo in README.md, then redesign the checkout to be idempotent under concurrent retries",
        "Fix the typo in README.md and design a lock-free queue",
        "Work out why two workers sometimes deadlock. Also fix the typo in README.md",
        "\n".join([*CHORES, "- find the race condition that corrupts the cache", *CHORES]),
    ],
    ids=["then", "and", "first", "in the middle of a long list"],
)
def test_the_hardest_part_sets_the_tier(task):
    assert classify(task).tier.choice == "complex"


def test_several_easy_parts_stay_easy():
    assert classify("Fix the typo in README.md, then bump the version to 1.2.1 and commit").tier.choice == "routine"


@pytest.mark.parametrize("task", ["go with the other option", "Go with option two", "hi", "Hello!", "hey, good day"])
def test_a_vague_task_takes_the_uncertain_route(task):
    assert first_decision(CLAUDE, "", Judgement(classify(task))).adjustments == ("insufficient-context",)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("continue", ["yes", "Go on", "ok, go for the second one", "no worries, carry on"]),
        ("correction", ["that's wrong", "It still fails with the same error", "no, you edited the wrong test"]),
        ("task", ["now find the race", "thanks, now add a --json flag", "What does this function do?"]),
    ],
)
def test_a_follow_up_gets_its_kind_only_when_asked(kind, texts):
    assert [classify(text, follow_up=True).follow_up.choice for text in texts] == [kind] * len(texts)
    assert classify(texts[0]).follow_up is None


@given(st.text(st.characters(exclude_categories=())))
@example("")
@example("```\n\ud800\x00")
@example("\ufdfa" * 100_000)
@example("a\n" * 50_000)
def test_any_text_gets_whole_answers(task):
    answers = classify(task)
    assert (answers.provider, answers.resolved_model, list(answers.efforts)) == ("local", MODEL, [])
    for found in (answers.tier, answers.context, answers.task_type, *answers.efforts.values()):
        assert sum(found.probabilities.values()) == pytest.approx(1, abs=1e-3)
        assert found.confidence == found.probabilities[found.choice] == max(found.probabilities.values())


def test_line_endings_and_padding_change_nothing():
    task = "why does this fail?\n\n    raise KeyError(name)\n\nit worked yesterday"
    assert classify("\ufeff " + task.replace("\n", "\r\n") + "\r\n") == classify(task)


def test_effort_is_left_to_each_tiers_default():
    found = answer(Prediction((0, 0, 1, 0), 0, (1, 0, 0, 0, 0, 0, 0), (1, 0, 0)), MODEL)
    assessment = first_decision(CLAUDE, "", Judgement(found))
    assert (assessment.selection.model, assessment.selection.effort, assessment.adjustments) == (OPUS, "medium", ())


def test_pastes_are_kept_apart_from_the_request():
    features = extract(f"look at this\n```\nplain words\n```{LOG}\nand fix the typo")
    assert features.prose == "look at this\nand fix the typo" and "plain words" in features.paste


def test_the_encoder_reads_both_ends_of_a_long_request():
    pieces = WordPieces(["[CLS]", "[SEP]", "[UNK]", "cafe", "##s", "so", "end"])
    assert pieces.encode("Cafés xyz", "so") == [0, 3, 4, 2, 5, 1]
    assert pieces.encode(f"cafe {'so ' * 200} end", "cafe") == [0, 3, *[5] * (LENGTH - 4), 6, 1]


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "flipped", "newer", "pickled"])
def test_unreadable_weights_are_a_failure_that_names_the_fix(tmp_path, damage):
    path, good = tmp_path / "weights.npz", WEIGHTS.read_bytes()
    contents = {"empty": b"", "cut": good[:9000], "flipped": good[:9000] + b"\xff" * 9000 + good[18_000:]}
    if damage in contents:
        path.write_bytes(contents[damage])
    elif damage != "missing":
        np.savez(path, format=FORMAT + 1 if damage == "newer" else np.array([{}]))
    local = Local(path)
    local.warm()
    assert "reinstall" in classify("add a flag", local).detail


def test_a_jev_user_never_imports_numpy():
    code = (
        "import sys; from switchboard.routing import router;"
        "router.open_router('claude', {'SWITCHBOARD_HOME': sys.argv[1], 'JEV_API_KEY': 'dummy'}).classifier.warm();"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, str(Path.home())], check=True)


def test_no_test_prompt_is_a_long_copy_of_a_training_prompt():
    def tasks(split):
        lines = (line for path in (PROMPTS / split).glob("*.jsonl") for line in path.read_bytes().splitlines())
        return {" ".join(json.loads(line)["task"].lower().split()) for line in lines}

    train, test = tasks("train"), tasks("test")
    assert len(train) >= 4000
    # Two authors can hit on the same few words, such as "run the tests".
    assert not [task for task in train & test if len(task) > 60]
