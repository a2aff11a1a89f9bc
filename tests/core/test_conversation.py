import pytest

from switchboard.core.conversation import TurnRules, common_route, in_context, saved_state, with_openings
from switchboard.core.records import Selection
from switchboard.core.summary import route_line, steps
from switchboard.core.turns import Kind, Saved
from tests.routing.doubles import FABLE, HAIKU, OPUS, SONNET, TIMEOUT, judged, selector, turn

AT = "2026-12-01T10:00:00.000Z"
CHOSEN = Selection(profile=None, model=FABLE, effort="max")


def moment(turn_id="t1", policy=None, **fields):
    return TurnRules(selector(**policy or {}), turn(turn_id=turn_id, **fields), AT)


def test_a_first_turn_records_everything_about_its_decision():
    conversation = moment(detection="hook", project="/p", policy={"id": "mine"}).start(judged("complex", effort="max"))
    saved = conversation.as_json()
    decision = saved["lastDecision"]
    assert saved == {
        "version": 1,
        "tool": "claude",
        "conversationId": "c1",
        "selection": {"profile": "claude-opus", "model": OPUS, "effort": "max"},
        "manual": False,
        "lastDecision": decision,
        "history": (decision,),
        "routeDecision": decision,
        "project": "/p",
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
        "at": AT,
        "turnDetection": "hook",
        "classifierMs": 12.5,
    }


@pytest.mark.parametrize(
    ("judgement", "reason", "line"),
    [
        (judged("routine"), "initial", f"{HAIKU} · routine task, fast tier"),
        (TIMEOUT, "classifier-unavailable", f"{OPUS} / high · fallback: the classifier timed out"),
        (judged(context="false"), "uncertain", f"{OPUS} / high · fallback: task too vague to judge"),
        (judged(truncated=True), "uncertain", f"{OPUS} / high · fallback: task too long to classify"),
        (
            judged("routine", 0.2),
            "uncertain",
            f"{SONNET} / medium · routine task at low confidence, so the balanced tier",
        ),
        (judged("complex", 0.2), "uncertain", f"{OPUS} / medium · complex task at low confidence"),
        (
            judged("complex", effort_confidence=0.2),
            "uncertain",
            f"{OPUS} / high · complex task, strong tier · effort uncertain, so at least the default",
        ),
        (
            judged(effort=None),
            "uncertain",
            f"{SONNET} / medium · standard task, balanced tier · no effort answer, so the default",
        ),
    ],
)
def test_the_user_sees_the_real_cause(judgement, reason, line):
    conversation = moment().start(judgement)
    assert (conversation.last_decision.reason, route_line(conversation)) == (reason, line)


def test_exclusions_and_size_are_named():
    excluded = moment(policy={"excludedModels": {"claude": [FABLE]}}).start(judged("demanding"))
    assert steps(excluded.last_decision)[-1] == f"{FABLE} is excluded"
    assert steps(moment("t2").follow(excluded).last_decision) == []
    assert steps(moment(tokens=300_000).start(judged("routine")).last_decision)[-1] == f"too large for {HAIKU}"


def test_a_follow_up_keeps_the_pin_and_gains_its_recommendation_later():
    second = moment("t2")
    pinned = second.follow(moment().start(judged("routine")))
    assert (pinned.last_decision.reason, route_line(pinned)) == ("pinned", f"{HAIKU} · pinned")
    advised = second.assessed(pinned, judged("complex", effort="high"))
    assert advised.selection.model == HAIKU
    assert [decision.classification.tier for decision in advised.history] == ["routine", "complex"]
    assert advised.last_decision == advised.history[-1]
    assert route_line(advised) == f"{HAIKU} · pinned · recommended for a new conversation: {OPUS} / high"


def test_the_strongest_recommendation_stands_until_it_is_taken():
    second, third = moment("t2"), moment("t3")
    late = second.assessed(third.follow(second.follow(moment().start(judged("routine")))), judged("complex"))
    assert (late.last_decision.classification, late.recommendation.model) == (None, OPUS)
    for tier, standing in (("routine", OPUS), ("standard", OPUS), ("demanding", FABLE)):
        assert third.assessed(late, judged(tier)).recommendation.model == standing
    assert moment("t4").choose(late, CHOSEN, "pin-command").recommendation is None


def test_a_failed_assessment_is_no_fallback_but_the_first_turns_cause_stays_in_view():
    second = moment("t2")
    conversation = second.assessed(second.follow(moment().start(TIMEOUT)), TIMEOUT)
    assert steps(conversation.last_decision) == ["not assessed: the classifier timed out"]
    assert route_line(conversation) == f"{OPUS} / high · pinned · fallback: the classifier timed out"


@pytest.mark.parametrize(("limit", "kept"), [(0, []), (1, ["t4"]), (3, ["t2", "t3", "t4"])])
def test_history_is_bounded_and_the_routes_cause_outlives_it(limit, kept):
    policy = {"history": {"limit": limit}}
    conversation = moment(policy=policy).start(judged())
    for turn_id in ("t2", "t3", "t4"):
        conversation = moment(turn_id, policy).follow(conversation)
    assert [decision.turn_id for decision in conversation.history] == kept
    assert (conversation.cause.turn_id, conversation.last_decision.turn_id) == ("t1", "t4")


def test_prompts_are_kept_only_while_the_user_asks_for_that():
    capture = {"history": {"capturePrompts": True}, "classifier": {"maxContextChars": 256}}
    assert "secret" not in str(moment(task="secret").start(judged()).as_json())
    captured = moment(policy=capture, task="secret" * 100).start(judged())
    captured = moment("t2", capture, task="").follow(captured)
    assert [decision.prompt for decision in captured.history] == [("secret" * 100)[:256], None]
    assert "secret" not in str(moment("t3").follow(captured).as_json())


def test_an_effort_chosen_in_the_session_keeps_the_model():
    changed = moment("t2", effort="max").follow(moment().start(judged()))
    assert (changed.manual, changed.last_decision.reason) == (False, "manual")
    assert route_line(moment("t3").follow(changed)) == f"{SONNET} / max · effort chosen by you"
    assert moment("t3", effort="max").follow(changed).last_decision.reason == "pinned"
    first = moment(effort="low").start(judged("complex"))
    assert (first.selection.effort, first.last_decision.origin) == ("low", "session-effort")
    assert moment(effort="low").start(judged("routine")).selection.effort is None


def test_a_chosen_model_is_kept_until_the_user_returns_to_the_alias():
    manual = moment("t2").choose(moment().start(judged()), CHOSEN, "session-model")
    assert route_line(manual) == f"{FABLE} / max · your choice"
    resumed = moment("t3").follow(moment("t3").choose(manual, CHOSEN.but(model=OPUS), "session-model"))
    assert (resumed.manual, resumed.selection.model, resumed.last_decision.reason) == (True, OPUS, "manual")
    back = moment("t4").resume_routing(resumed)
    assert (back.manual, back.automatic, route_line(back)) == (False, None, f"{SONNET} / medium · pinned")


def test_returning_to_the_alias_with_no_earlier_pin_pins_the_chosen_model():
    back = moment("t2").resume_routing(moment().choose(None, CHOSEN, "session-model"))
    assert (back.manual, back.selection) == (False, CHOSEN)


def test_the_pin_command_replaces_a_route_and_is_no_session_choice():
    pinned = moment("t2").choose(moment(project="/p").start(judged()), CHOSEN, "pin-command")
    assert (pinned.manual, pinned.automatic, pinned.project) == (False, None, "/p")
    assert (pinned.last_decision.reason, route_line(pinned)) == ("manual", f"{FABLE} / max · pinned by you")
    assert moment("t2", project="/q").follow(moment().choose(None, CHOSEN, "pin-command")).project == "/q"


def test_a_fork_has_its_parents_route_under_its_own_identity():
    parent = moment().start(judged("complex"))
    fork = moment("t2", conversation_id="c2").inherit(parent)
    assert (fork.conversation_id, fork.parent_id, fork.selection, fork.manual) == ("c2", "c1", parent.selection, False)
    assert fork.last_decision.reason == "pinned"
    assert route_line(fork) == f"{OPUS} / medium · inherited from the parent conversation"
    assert moment(conversation_id="c3").inherit(moment().choose(None, CHOSEN, "session-model")).manual


def test_possible_parents_must_agree():
    one, same = moment().start(judged()), moment(conversation_id="c2").start(judged())
    assert common_route([one, same]) is one
    assert common_route([]) is None
    assert common_route([one, moment().start(judged(effort="max"))]) is None
    assert common_route([one, moment().start(judged("complex"))]) is None


def test_openings_are_bounded_and_keep_the_first():
    conversation = moment().start(judged())
    for number in range(12):
        conversation = with_openings(conversation, (f"{number:016x}", f"{0:016x}"))
    assert [int(opening, 16) for opening in conversation.openings] == [0, 5, 6, 7, 8, 9, 10, 11]


def test_an_unrecognised_turn_is_noted_once():
    lost = moment(None, kind=Kind.CONTINUATION, detection="saved-route")
    noted = lost.lose_track(moment().start(judged()))
    decision = noted.last_decision
    assert (decision.turn_id, decision.reason, noted.cause.turn_id) == ("unknown", "pinned", "t1")
    assert steps(decision) == ["turn not recognised, so the saved route"]
    assert lost.lose_track(noted) is noted


def test_a_turn_is_new_only_if_no_decision_has_its_id():
    conversation = moment("t2").follow(moment().start(judged()))
    assert saved_state(None, turn()) is Saved.NOTHING
    states = [saved_state(conversation, turn(turn_id=turn_id)) for turn_id in ("t1", "t2", "t3")]
    assert states == [Saved.THIS_TURN, Saved.THIS_TURN, Saved.EARLIER_TURN]


def test_a_first_turn_is_routed_afresh_after_a_chosen_model_that_replaced_no_pin():
    tried, left = (moment("t2").choose(pin, CHOSEN, "session-model") for pin in (None, moment().start(judged())))
    assert saved_state(tried, turn(turn_id="t3")) is Saved.NOTHING
    assert saved_state(tried, turn(Kind.FOLLOW_UP, "t3")) is saved_state(left, turn(turn_id="t3")) is Saved.EARLIER_TURN


def test_a_change_of_effort_keeps_the_conversations_past():
    changed = moment("t2", effort="max").follow(moment(project="/p").start(judged()))
    assert ([decision.turn_id for decision in changed.history], changed.project) == (["t1", "t2"], "/p")


def test_a_chosen_effort_fits_a_model_that_is_newer_than_the_catalog():
    pinned = moment().choose(None, CHOSEN.but(model="claude-opus-9"), "pin-command")
    assert moment("t2", effort="ultra").follow(pinned).selection.effort == "max"


def test_the_prompt_after_a_command_with_its_own_model_is_the_first_task():
    command, chosen = (moment().choose(None, CHOSEN, origin) for origin in ("command-model", "session-model"))
    assert route_line(command) == f"{FABLE} / max · a command's own model, until the first task"
    prompt = turn(Kind.FOLLOW_UP, "t2")
    assert [in_context(prompt, saved) for saved in (command, chosen, None)] == [turn(Kind.FIRST, "t2"), prompt, prompt]
    assert in_context(turn(Kind.SIDE), command).kind is Kind.SIDE
    assert saved_state(command, turn(turn_id="t2")) is Saved.NOTHING
