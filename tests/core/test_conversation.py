"""A conversation's record, and the rules of `followUps: pin`."""

import pytest

from switchboard.core.conversation import common_route, with_openings
from switchboard.core.events import Opened
from switchboard.core.records import Pair, Selection
from switchboard.core.summary import steps
from switchboard.core.terms import Owner
from switchboard.core.turns import Kind
from tests.core.sessions import GO_ON, WRONG, Session
from tests.routing.doubles import FABLE, HAIKU, HAIKU_4_5, OPUS, SONNET, TIMEOUT, judged, selector, turn

CHOSEN = Selection(profile=None, model=FABLE, effort="max")
PINNING = {"followUps": "pin"}


def begun(judgement, policy=None, name="c1", **fields):
    session = Session(selector(**policy or {}), name=name)
    session.say(judgement, **fields)
    return session


def opened(chooser, **past):
    session = Session(chooser, name="c2")
    session.take(Opened(chooser, turn(conversation_id="c2"), session.now(), **past))
    return session


def test_a_first_turn_records_everything_about_its_decision():
    conversation = begun(judged("complex", effort="high"), {"id": "mine"}, detection="hook", project="/p").conversation
    saved = conversation.as_json()
    decision = saved["lastDecision"]
    assert saved == {
        "version": 3,
        "tool": "claude",
        "conversationId": "c1",
        "selection": {"profile": "claude-opus", "model": OPUS, "effort": "high"},
        "control": {"owner": "router", "standing": saved["selection"]},
        "lastDecision": decision,
        "history": (decision,),
        "routeDecision": decision,
        "project": "/p",
        "adapts": True,
        "updates": ({"index": 1, "digest": "d", "model": OPUS, "effort": "high"},),
    }
    assert decision.pop("classification")["complexity"] == "complex"
    assert decision == {
        "conversationId": "c1",
        "turnId": "t1",
        "tool": "claude",
        "selection": saved["selection"],
        "recommendation": None,
        "reason": "initial",
        "policyId": "mine",
        "at": "2027-01-15T08:00:02.000Z",
        "turnDetection": "hook",
        "classifierMs": 12.5,
    }


@pytest.mark.parametrize(
    ("judgement", "reason", "line"),
    [
        (judged("routine"), "initial", f"{HAIKU} / medium · routine task"),
        (TIMEOUT, "classifier-unavailable", f"{OPUS} / medium · fallback: the classifier timed out"),
        (judged(context="false"), "uncertain", f"{OPUS} / medium · fallback: task too vague to judge"),
        (judged(truncated=True), "uncertain", f"{OPUS} / medium · fallback: task too long to classify"),
        (
            judged("routine", 0.2),
            "uncertain",
            f"{SONNET} / medium · routine task at low confidence, so the standard tier",
        ),
        (judged("complex", 0.2), "uncertain", f"{OPUS} / medium · complex task at low confidence"),
        (
            judged("complex", effort_confidence=0.2),
            "uncertain",
            f"{OPUS} / medium · complex task · effort uncertain, so at least the default",
        ),
        (
            judged(effort=None),
            "uncertain",
            f"{SONNET} / medium · standard task · no effort answer, so the default",
        ),
    ],
)
def test_the_user_sees_the_real_cause(judgement, reason, line):
    session = begun(judgement)
    assert (session.conversation.last_decision.reason, session.line) == (reason, line)


@pytest.mark.parametrize("fields", [{"task": "Follow @TASK.md"}, {"task": "/fix 12"}, {"pictures": True}])
def test_a_task_that_cannot_be_seen_counts_as_a_fallback(fields):
    assert begun(judged("routine"), **fields).conversation.cause.fallback_cause == "unseen-task"
    assert begun(judged("complex"), **fields).conversation.cause.fallback_cause == ""


def test_exclusions_and_size_are_named():
    excluded = begun(judged("standard"), {"excludedModels": {"claude": [SONNET]}})
    assert steps(excluded.conversation.last_decision)[-1] == f"{SONNET} is excluded"
    excluded.say()
    assert steps(excluded.conversation.last_decision) == []
    large = begun(judged("routine"), {"lineup": "fixed"}, tokens=300_000)
    assert steps(large.conversation.last_decision)[-1] == f"too large for {HAIKU_4_5}"


def test_under_pin_a_follow_up_keeps_the_route_and_gains_its_recommendation_later():
    session = begun(judged("routine"), PINNING)
    fast = f"{HAIKU} / medium"
    assert (session.say(), session.line) == (fast, f"{fast} · unchanged")
    session.judged_late(judged("complex", effort="high"))
    advised = session.conversation
    assert [decision.classification.tier for decision in advised.history] == ["routine", "complex"]
    assert advised.last_decision == advised.history[-1]
    assert session.line == f"{fast} · unchanged · recommended for a new conversation: {OPUS} / high"
    assert [session.say(judged(), planning=True), session.say(WRONG, task="ultrathink")] == [fast] * 2


def test_the_strongest_recommendation_stands_until_it_is_taken():
    session = begun(judged("routine"), PINNING | {"allowPaidCredits": True})
    session.say()
    second = session.turn
    session.say()
    session.judged_late(judged("complex"), second)
    assert (session.conversation.last_decision.classification, session.conversation.advice.model) == (None, OPUS)
    for tier, standing in (("routine", OPUS), ("standard", OPUS), ("demanding", FABLE)):
        session.judged_late(judged(tier))
        assert session.conversation.advice.model == standing
    session.wish("pin-command", CHOSEN)
    assert session.conversation.advice is None


def test_a_failed_assessment_is_no_fallback_but_the_first_turns_cause_stays_in_view():
    session = begun(TIMEOUT)
    session.say(TIMEOUT)
    assert steps(session.conversation.last_decision) == ["not assessed: the classifier timed out"]
    assert session.line == f"{OPUS} / medium · unchanged · fallback: the classifier timed out"


@pytest.mark.parametrize(("limit", "kept"), [(0, []), (1, ["t4"]), (3, ["t2", "t3", "t4"])])
def test_history_is_bounded_and_the_routes_cause_outlives_it(limit, kept):
    session = begun(judged(), {"history": {"limit": limit}})
    for _ in range(3):
        session.say()
    conversation = session.conversation
    assert [decision.turn_id for decision in conversation.history] == kept
    assert (conversation.cause.turn_id, conversation.last_decision.turn_id) == ("t1", "t4")


def test_prompts_are_kept_only_while_the_user_asks_for_that():
    capture = {"history": {"capturePrompts": True}, "classifier": {"maxContextChars": 256}}
    assert "secret" not in str(begun(judged(), task="secret").conversation.as_json())
    session = begun(judged(), capture, task="secret" * 100)
    session.say()
    assert [decision.prompt for decision in session.conversation.history] == [("secret" * 100)[:256], None]
    session.relaunch(selector())
    session.say()
    assert "secret" not in str(session.conversation.as_json())


def test_an_effort_chosen_in_the_session_keeps_the_model_and_the_conversations_past():
    session = begun(judged(), project="/p")
    session.say(effort="max")
    changed = session.conversation
    assert (changed.manual, changed.last_decision.reason, changed.project) == (False, "manual", "/p")
    assert [decision.turn_id for decision in changed.history] == ["t1", "t2"]
    session.say(effort="max")
    assert (session.line, session.conversation.last_decision.reason) == (
        f"{SONNET} / max · effort chosen by you",
        "pinned",
    )
    first = begun(judged("complex"), effort="low").conversation
    assert (first.selection.effort, first.last_decision.origin) == ("low", "session-effort")
    assert begun(judged("routine"), {"lineup": "fixed"}, effort="low").route.effort is None


def test_the_pin_command_replaces_a_route_and_is_no_session_choice():
    session = begun(judged())
    session.wish("pin-command", CHOSEN.but(model="claude-opus-9", effort="low"))
    assert (session.conversation.manual, session.line) == (False, "claude-opus-9 / low · pinned by you")
    assert session.say(effort="ultra", project="/q") == "claude-opus-9 / max"
    assert session.conversation.project == "/q"


def test_a_fork_has_its_parents_route_under_its_own_identity():
    parent = begun(judged("complex")).conversation
    session = opened(selector(), parent=parent)
    session.say()
    fork = session.conversation
    assert (fork.conversation_id, fork.parent_id, fork.control) == ("c2", "c1", parent.control)
    assert session.line == f"{OPUS} / medium · inherited from the parent conversation"


def test_a_conversation_begun_without_us_goes_on_with_its_pair_and_then_follows_the_work():
    plain = Pair(model="claude-sonnet-5-6", effort="high")
    going_on, corrected = opened(selector(), shown=plain), opened(selector(), shown=plain)
    assert [going_on.say("routine"), going_on.say("routine")] == [f"{plain.model} / high", f"{plain.model} / low"]
    assert corrected.say(WRONG) == f"{plain.model} / xhigh"


@pytest.mark.parametrize("model", ["claude-fable-5-2", "glm-4.7"])
def test_a_transcripts_model_that_we_would_never_pick_is_the_users_pin(model):
    session = opened(selector(), shown=Pair(model=model, effort="high"))
    assert [session.say(GO_ON), session.say("routine")] == [f"{model} / high"] * 2
    assert session.conversation.control.owner is Owner.PIN


def test_possible_parents_must_agree():
    one, same = begun(judged()).conversation, begun(judged(), name="c2").conversation
    assert common_route([one, same]) is one
    assert common_route([]) is None
    assert common_route([one, begun(judged(effort="max")).conversation]) is None
    assert common_route([one, begun(judged("complex")).conversation]) is None


def test_openings_are_bounded_and_keep_the_first():
    conversation = begun(judged()).conversation
    for number in range(12):
        conversation = with_openings(conversation, (f"{number:016x}", f"{0:016x}"))
    assert [int(opening, 16) for opening in conversation.openings] == [0, 5, 6, 7, 8, 9, 10, 11]


def test_an_unrecognised_turn_is_noted_once():
    session = begun(judged())
    session.send(Kind.CONTINUATION, detection="saved-route")
    noted = session.conversation
    decision = noted.last_decision
    assert (decision.turn_id, decision.reason, noted.cause.turn_id) == ("unknown", "pinned", "t1")
    assert steps(decision) == ["turn not recognised, so the saved route"]
    session.send(Kind.CONTINUATION, detection="saved-route")
    assert session.conversation is noted


def test_a_turn_that_has_had_its_decision_gets_no_other():
    session = begun(judged())
    session.say()
    decided = session.conversation
    for turn_id in ("t1", "t2"):
        session.say(effort="max", turn_id=turn_id)
        assert session.conversation is decided
