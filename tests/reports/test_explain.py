"""The sentence with which `explain` opens, and the sessions of `run` in `explain` and `history`."""

import time
from typing import get_args

import pytest

from switchboard.core.headless.records import Requirements, Session
from switchboard.core.records import Origin, Selection
from switchboard.reports.explanation import conversation_sentence
from switchboard.store.state_database import StateDatabase
from tests.routing.doubles import OPUS, SONNET


def save_run(user, name, *, days=0, **fields):
    at = int((time.time() - days * 86_400) * 1000)
    session = Session(
        id=name, account="a_claude", provider="claude", model=f"claude/{SONNET}/medium", workspace="/code/shop",
        title="Add a test", state="idle", requirements=Requirements(), created_at_ms=at, last_active_at_ms=at,
        selection=Selection(profile="claude-sonnet", model=SONNET, effort="medium"), reason="standard task",
    )  # fmt: skip
    with StateDatabase(user.home).changing() as records:
        records.put(session.but(**fields))


def test_it_opens_with_the_route_and_its_cause_and_says_pinned_only_of_a_pin(user):
    user.converse("one", "complex", then="complex")
    shown = user.run("explain").out
    assert shown.startswith(f"This conversation runs on {OPUS} / medium because its task was judged complex.\n")
    assert len(shown.splitlines()) < 24 and "Policy" not in shown
    assert "pinned" not in shown + user.run("explain", "--verbose").out
    user.run("pin", "one", "--tier", "standard")
    shown = user.run("explain").out
    assert shown.startswith(f"This conversation runs on {SONNET} / medium because you pinned it")
    assert "switchboard unpin one" in shown


@pytest.mark.parametrize(
    ("change", "because"),
    [
        ({"origin": "task-effort"}, "that effort suits the latest task, judged routine."),
        ({"adjustments": ("high-stakes",)}, "its task was judged routine (high stakes, so not the routine tier)."),
        ({"adjustments": ("insufficient-context",)}, "its task was too vague to judge"),
    ],
)
def test_the_sentence_names_whatever_moved_the_route(user, change, because):
    conversation = user.store.read(user.converse("one", "routine"))
    assert f"because {because}" in conversation_sentence(conversation.but(cause=conversation.cause.but(**change)))


def test_every_origin_has_its_words(user):
    conversation = user.store.read(user.converse("one"))
    for origin in get_args(Origin):
        sentence = conversation_sentence(conversation.but(cause=conversation.cause.but(origin=origin)))
        assert ("pinned" in sentence) == (origin == "pin-command")


def test_history_lists_the_sessions_of_run_among_the_conversations(user):
    user.converse("talk", days=1)
    save_run(user, "s_new")
    save_run(user, "s_old", days=2, selection=None, pins={"model": "claude/sonnet/medium"})
    rows = [line.split()[2:] for line in user.run("history").out.splitlines()[1:]]
    assert [(row[2], row[6]) for row in rows] == [("standard", "s_new"), ("standard", "talk"), ("manual", "s_old")]
    assert rows[0][7:] == ["Add", "a", "test"]
    found = user.json("history", "--tier", "standard")
    assert ([one["conversationId"] for one in found["runs"]], found["total"]) == (["s_new"], 1)
    StateDatabase(user.home).path.write_text("junk" * 100)
    damaged = user.run("history")
    assert "talk" in damaged.out and "state.db" in damaged.err


def test_explain_finds_a_session_of_run_by_its_id_or_as_the_latest(user):
    user.converse("talk", days=1)
    save_run(user, "s_old", days=2, selection=None, pins={"model": "claude/sonnet/medium"})
    assert user.run("explain").out.startswith("This conversation")
    assert "because you named that model." in user.run("explain", "s_o").out
    save_run(user, "s_new")
    assert f"{SONNET} / medium because Switchboard chose that for its task (standard task)." in user.run("explain").out
    assert (user.json("explain", "s_n")["tier"], user.json("explain")["conversationId"]) == ("standard", "talk")
    assert user.refused("explain", "s_").code == "ambiguous_id"
