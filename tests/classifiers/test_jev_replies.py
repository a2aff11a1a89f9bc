import json
from pathlib import Path

import pytest

from switchboard.classifiers.jev import parse_reply
from switchboard.core.connection import Connection
from switchboard.core.questions import questions_for
from tests.routing.doubles import HAIKU, OPUS, selector

REPLIES = Path(__file__).parents[2] / "fixtures/jev-replies"
INVALID = [
    None,
    "standard",
    {"choice": "impossible", "confidence": 0.9},
    {"choice": ["standard"], "confidence": 0.9},
    *({"choice": "standard", "confidence": value} for value in (7, -0.1, True, "0.9", None, float("nan"))),
]


def parse(reply):
    return parse_reply(reply, questions_for(selector()), Connection("typesafe", model="jev-latest"))


def changed(**answers):
    reply = json.loads((REPLIES / "exact-zeros.json").read_text())
    reply["answers"] |= answers
    return parse(json.dumps(reply).encode())


@pytest.mark.parametrize(
    ("name", "tier", "confidence", "probabilities", "model"),
    [
        ("exact-zeros", "routine", 0.99, [1, 0, 0, 0], "jev-1.13.0"),
        ("sum-below-one", "standard", 0.29, [0.21, 0.47, 0.3, 0.01], "jev-1.13.0"),
        ("choice-below-top", "complex", 0.31, [0.02, 0.49, 0.48, 0.01], "jev-1.13.0"),
        ("openrouter-integers", "demanding", 1, [0, 0, 0, 1], "typesafe/jev-1.13-20260917"),
        ("vercel-alias", "standard", 0.8, [0.1, 0.85, 0.05, 0], None),
    ],
)
def test_quirks_are_taken_as_they_come(name, tier, confidence, probabilities, model):
    answers = parse((REPLIES / f"{name}.json").read_bytes())
    assert (answers.tier.choice, answers.tier.confidence, answers.resolved_model) == (tier, confidence, model)
    assert list(answers.tier.probabilities.values()) == pytest.approx(probabilities)


@pytest.mark.parametrize("answer", INVALID)
@pytest.mark.parametrize("key", ["complexity", "sufficientContext"])
def test_the_tier_and_the_context_are_needed(key, answer):
    assert changed(**{key: answer}).cause == "malformed"


def test_a_bad_optional_answer_costs_only_itself():
    good = {"choice": "high", "confidence": 0.8}
    answers = changed(taskType={"choice": "dance"}, effort_0=good, effort_1={**good, "confidence": 7}, effort_2=good)
    assert (answers.tier.choice, answers.task_type, list(answers.efforts)) == ("routine", None, [HAIKU, OPUS])


@pytest.mark.parametrize("given", [None, [1, 0], {"true": 1}, {"true": 0.5, "false": 0.4}, {"true": 2, "false": -1}])
def test_a_bad_distribution_is_dropped_and_never_filled_in(given):
    context = changed(sufficientContext={"choice": "true", "confidence": 0.9, "probabilities": given}).context
    assert (context.choice, context.probabilities) == ("true", None)


@pytest.mark.parametrize("reply", [b"", b"\xff", b"[]", b"{}", b'{"answers": []}', b"[" * 200_000], ids=range(6))
def test_a_reply_of_another_shape_is_malformed(reply):
    assert parse(reply).cause == "malformed"
