"""The marks from which Codex's wire writes each part of a history as it was first sent."""

from switchboard.core.records import Pair
from switchboard.core.turns import Kind, Place
from tests.core.sessions import GO_ON, WARM, WRONG, Session
from tests.routing.doubles import ASTRA, LUNA, SOL, selector


def at(position, stated_for=(SOL, ASTRA), **fields):
    return Place(position, "d", stated_for=frozenset(stated_for), **fields)


def marks(found):
    return [(mark.index, mark.model, mark.effort, mark.carrier) for mark in found]


def test_every_prompt_is_marked_and_a_tool_result_only_if_the_route_has_changed():
    session = Session(selector("codex"))
    session.say("routine", place=at(1))
    session.send(Kind.CONTINUATION, turn_id="t1", place=at(3, is_result=True))
    session.say("standard", place=at(5), answered=False)
    session.refuse()
    session.send(Kind.CONTINUATION, turn_id="t2", place=at(7, is_result=True))
    session.say(kind=Kind.MANUAL, model=LUNA, effort="low", place=at(9))
    assert marks(session.conversation.updates) == [
        (1, LUNA, "high", "request"),
        (5, SOL, "medium", "update"),
        (7, ASTRA, "xhigh", "update"),
        (9, LUNA, "low", "cli"),
    ]
    assert not any(mark.earlier for mark in session.conversation.updates)


def test_where_the_cli_would_state_no_effort_it_only_rises():
    session = Session(selector("codex"))
    routes = [session.say(judged, place=at(n, ())) for n, judged in enumerate(["standard", "routine", WRONG])]
    assert routes == [f"{SOL} / medium", f"{SOL} / medium", f"{SOL} / high"]
    assert {mark.carrier for mark in session.conversation.updates} == {"request"}


def test_a_model_whose_updates_were_rejected_gets_none_for_a_machines_message_either():
    session = Session(selector("codex"))
    session.say("standard", WARM._replace(stopped=frozenset({SOL})), place=at(1))
    session.send(Kind.CONTINUATION, turn_id="t1", place=at(3))
    assert [mark.carrier for mark in session.conversation.updates] == ["request", "request"]


def test_a_subagent_is_marked_apart_from_its_parent():
    session = Session(selector("codex"))
    session.say("complex", place=at(1))
    session.delegate("routine", place=at(4))
    session.delegate(place=at(6, is_result=True))
    assert marks(session.conversation.updates) == [(1, SOL, "max", "update")]
    assert marks(session.conversation.subagent_marks) == [(4, LUNA, "high", "request")]


def test_the_first_mark_after_an_unmarked_past_says_what_that_was_sent_on():
    session = Session(selector("codex"))
    session.say("standard")
    session.say("demanding", place=at(5), answered=False)
    session.refuse()
    session.send(Kind.FOLLOW_UP, turn_id="t2", place=at(5))
    session.say(GO_ON, place=at(7))
    assert [mark.earlier for mark in session.conversation.updates] == [None, Pair(model=SOL, effort="medium"), None]
