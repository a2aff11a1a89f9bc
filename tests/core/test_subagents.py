"""Each subagent's own route."""

from dataclasses import replace

import pytest

from switchboard.core import subagents
from switchboard.core.answers import Answer, Judgement
from tests.core.sessions import judgement
from tests.core.test_default_pairs import HAIKU, OPUS, SOL, SONNET
from tests.core.test_following import begun, unsure
from tests.routing.doubles import TIMEOUT


def between(**odds):
    """The embedded classifier's answer, where no tier is likely enough."""
    choice = max(odds, key=odds.get)
    tier = Answer(choice, odds[choice], dict.fromkeys(("routine", "standard", "complex", "demanding"), 0) | odds)
    return Judgement(replace(judgement("routine").result, tier=tier))


@pytest.mark.parametrize(
    ("parent", "judged", "fields", "expected"),
    [
        ("standard", "routine", {}, f"{HAIKU} / high"),
        ("standard", "demanding", {}, f"{SONNET} / medium"),
        ("complex", unsure("routine"), {}, f"{OPUS} / medium"),
        ("complex", between(routine=0.55, standard=0.4, complex=0.05), {}, f"{SONNET} / medium"),
        ("complex", between(standard=0.55, complex=0.45), {}, f"{OPUS} / medium"),
        ("standard", TIMEOUT, {}, f"{SONNET} / medium"),
        ("standard", None, {"effort": "low"}, f"{SONNET} / low"),
        ("complex", "routine", {"task": "drop the production database"}, f"{SONNET} / medium"),
        ("standard", "routine", {"task": "Use Fable: go"}, f"{HAIKU} / high"),
        ("standard", "demanding", {"command": True, "task": "/code-review"}, f"{OPUS} / xhigh"),
        ("standard", "routine", {"command": True, "task": "/code-review"}, f"{OPUS} / medium"),
        ("routine", "standard", {"command": True, "task": "/review"}, f"{OPUS} / medium"),
        ("demanding", "standard", {"command": True, "task": "/review"}, f"{OPUS} / xhigh"),
    ],
)
def test_a_subagent_is_routed_on_its_own_task(parent, judged, fields, expected):
    session = begun(parent)
    before = session.conversation.selection
    assert (session.delegate(judged, **fields), session.conversation.selection) == (expected, before)


def test_a_subagent_of_a_side_question_is_not_held_to_its_low_effort():
    session = begun("complex")
    session.say("routine")
    assert session.delegate("complex") == f"{OPUS} / medium"


def test_a_subagent_of_a_side_question_takes_its_own_route_where_that_is_below_the_standing_one():
    session = begun("complex", "codex")
    assert (session.say("routine"), session.delegate("standard")) == (f"{SOL} / low", f"{SOL} / medium")


def test_under_the_users_own_choice_subagents_take_it_too():
    session = begun("standard")
    session.say("routine", task="Use Opus: go")
    assert session.delegate("routine") == f"{OPUS} / medium"


def test_a_subagent_keeps_its_route_however_many_others_start(monkeypatch):
    monkeypatch.setattr(subagents, "MAX_DECISIONS", 3)
    session = begun("complex")
    session.delegate("routine")
    for number in range(5):
        session.delegate("standard", f"other-{number}")
    assert (session.delegate(), len(session.conversation.subagents)) == (f"{HAIKU} / high", 3)


def test_a_refused_subagent_takes_the_next_model_up_and_its_parent_stays():
    session = begun("complex")
    session.delegate("routine")
    assert (session.refuse(), session.delegate()) == (f"{SONNET} / medium",) * 2
    assert session.conversation.selection.model == OPUS
