"""What hooks announce, and how late, repeated, queued and odd ones are matched to requests."""

import pytest

from switchboard.agents.claude.sessions import MAX_PROMPTS, MAX_SESSIONS, MAX_TASK_CHARACTERS
from switchboard.agents.wire import HookOutcome
from switchboard.core.turns import Kind
from tests.agents.claude.claude_requests import (
    FIRST,
    LOOP,
    OTHER,
    PAST,
    SESSION,
    TOOL_RESULT,
    event,
    local_command,
    request,
    send,
    started,
    submitted,
    told,
    unhinted,
    user,
)


def test_a_mismatched_hook_keeps_the_route_and_its_text_is_not_used(wire):
    wire.hook(submitted("Something else", "p9"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    turn = wire.detect(request(*PAST, user("More"), prompt="p2"))
    assert told(turn) == (Kind.CONTINUATION, "saved-route", "p2", "")


def test_duplicated_and_late_hooks_announce_nothing_and_confuse_nothing(wire):
    wire.hook(started())
    assert [bool(wire.hook(submitted("Fix it")).announced) for _ in range(2)] == [True, False]
    wire.detect(request(*FIRST))
    assert wire.hook(submitted("Fix it")) == wire.hook(started()) == HookOutcome()
    assert told(wire.detect(unhinted(*FIRST))) == (Kind.FIRST, "native", "p1", "Fix it")
    assert wire.detect(request(*PAST, user("More"), prompt="p2")).kind is Kind.FOLLOW_UP


def test_a_blocked_prompt_is_forgotten_once_a_later_one_runs(wire):
    wire.hook(submitted("Blocked", "p0"))
    wire.hook(submitted("Fix it"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    assert wire.detect(request(*PAST, user("More"), prompt="p2")).kind is Kind.FOLLOW_UP


def test_a_queued_message_joins_the_running_turn_or_starts_its_own(wire):
    wire.hook(submitted("Fix it"))
    wire.detect(request(*FIRST))
    wire.hook(submitted("Also  this"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    assert wire.detect(request(*LOOP[:-1], user(TOOL_RESULT, "Also this"))).kind is Kind.CONTINUATION
    assert told(wire.detect(request(*PAST, user("Also this"), prompt="p2"))) == (
        Kind.FOLLOW_UP,
        "native",
        "p2",
        "Also  this",
    )
    wire.hook(submitted("Joined the turn", "p2"))
    assert wire.detect(request(*PAST, user("Unannounced"), prompt="p3")).kind is Kind.FOLLOW_UP


@pytest.mark.parametrize(
    "events",
    [
        [],
        [started("resume")],
        [started("fork")],
        [started(agent_type="reviewer")],
        [started(model="claude-opus-5-6")],
        [started(), event("PostModelSwitch", to_model="claude-opus-5-6")],
    ],
)
def test_only_a_fresh_routed_sessions_prompt_is_announced(wire, events):
    for payload in events:
        wire.hook(payload)
    assert wire.hook(submitted("Fix it")).announced is None


@pytest.mark.parametrize("payload", [{}, {"session_id": 4}, submitted(None), submitted("Hi", agent_id="a1"), event([])])
def test_odd_hooks_are_ignored(wire, payload):
    wire.hook(started())
    assert wire.hook(payload) == HookOutcome()


def test_hook_memory_is_bounded(wire):
    wire.hook(started())
    assert len(wire.hook(submitted("x" * 500_000)).announced.task) == MAX_TASK_CHARACTERS
    for number in range(MAX_PROMPTS):
        wire.hook(submitted("Later", f"later-{number}"))
    assert wire.detect(request(*FIRST)).task == "Fix it"

    wire.hook(started(session=OTHER))
    for number in range(MAX_SESSIONS):
        wire.hook(started(session=f"s{number}"))
    assert wire.hook(submitted("Hi", session=OTHER)).announced is None
    assert wire.hook(submitted("Hi", session=f"s{MAX_SESSIONS - 1}")).announced


@pytest.mark.parametrize(
    "events",
    [
        [started(model="switchboard", agent_type="reviewer")],
        [started(model="claude-opus-5-6"), event("PostModelSwitch", to_model="switchboard")],
        [event("PostModelSwitch", OTHER, to_model="x"), event("SessionEnd", OTHER, reason="logout"), started("clear")],
        [event("SessionEnd", OTHER, reason="clear"), started("clear")],
    ],
)
def test_a_fresh_session_on_the_alias_announces_its_prompt(wire, events):
    for payload in events:
        wire.hook(payload)
    assert wire.hook(submitted("Fix it")).announced.task == "Fix it"


def test_only_a_resume_is_reported_as_one(wire):
    assert [wire.hook(started(source)).resumed for source in ("resume", "startup", "fork")] == [SESSION, None, None]


def test_a_hook_is_matched_by_its_id_where_the_request_spells_the_prompt_otherwise(wire):
    wire.hook(submitted("Look at @a.py"))
    assert wire.detect(request(user("Look at a.py, which holds this"))).task == "Look at @a.py"


def test_a_notification_is_no_task_even_after_white_space(wire):
    wire.hook(started())
    assert wire.hook(submitted("\n<task-notification>Done")).announced is None


@pytest.mark.parametrize(
    ("events", "passing"),
    [
        ([submitted("/deep")], True),
        ([submitted("Fix it")], False),
        ([event("PostModelSwitch", to_model="claude-opus-5-6"), submitted("/deep")], False),
    ],
)
def test_a_commands_own_model_lasts_for_its_turn_unless_the_user_has_switched(wire, events, passing):
    for payload in events:
        wire.hook(payload)
    evidence = "a command's own model" if passing else "model chosen in the session"
    for messages in (FIRST, LOOP):
        turn = wire.detect(request(*messages, model="claude-opus-5-6"))
        assert (turn.kind, turn.passing, turn.evidence) == (Kind.MANUAL, passing, evidence)
    assert not wire.detect(request(*PAST, user("More"), prompt="p2", model="claude-opus-5-6")).passing


def test_a_prompt_on_a_model_of_the_users_is_not_announced(wire):
    wire.hook(started())
    wire.detect(request(*FIRST, model="claude-opus-5-6"))
    assert wire.hook(submitted("Again", "p2")).announced is None


def test_a_fork_shows_no_status_until_it_has_its_parents_route(wire):
    wire.hook(started("fork"))
    assert wire.status_subject({"session_id": SESSION}) is None
    send(wire, request(*PAST, user("More")))
    assert wire.status_subject({"session_id": SESSION}) == SESSION


def test_a_late_hook_does_not_make_a_new_turn_of_a_retry_that_was_told_by_its_content(wire):
    wire.hook(started())
    first = wire.detect(unhinted(*FIRST))
    wire.hook(submitted("Fix it"))
    assert wire.detect(unhinted(*FIRST)) == first
    assert wire.detect(unhinted(*PAST, user("Fix it"))).kind is Kind.FOLLOW_UP


def test_a_prompt_that_is_sent_again_under_a_new_id_is_a_new_turn(wire):
    for prompt_id in ("p1", "p2"):
        wire.hook(submitted("Fix it", prompt_id))
        assert wire.detect(unhinted(*FIRST)).turn_id == prompt_id


def test_a_chosen_model_ends_with_its_conversation(wire):
    opus = "claude-opus-5-6"
    for payload in (event("PostModelSwitch", OTHER, to_model=opus), event("SessionEnd", OTHER, reason="clear")):
        wire.hook(payload)
    wire.hook(started("clear", model=opus))
    assert wire.hook(submitted("Fix it")).announced.task == "Fix it"
    assert wire.detect(request(user("Fix it"), model=opus)).kind is Kind.FIRST
    again = (*local_command("/model", "Set model to Opus 5.6"), "More")
    assert wire.detect(request(*PAST, user(*again), prompt="p2", model=opus)).kind is Kind.MANUAL
