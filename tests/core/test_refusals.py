"""What becomes of a route that the provider will not serve."""

import pytest

from switchboard.core.records import Selection
from switchboard.core.terms import Owner
from tests.core.sessions import GO_ON, WRONG, Session
from tests.core.test_default_pairs import FABLE, HAIKU, OPUS, SONNET, shipped
from tests.core.test_following import begun


@pytest.mark.parametrize("follow_ups", ["adapt", "pin"])
@pytest.mark.parametrize(
    ("tier", "expected"), [("routine", SONNET), ("standard", "claude-sonnet-5-5"), ("complex", "claude-opus-5-5")]
)
def test_a_first_task_goes_to_the_previous_version_or_the_next_tier_in_the_same_turn(tier, expected, follow_ups):
    session = Session(shipped(followUps=follow_ups))
    refused = session.say(tier, answered=False).split()[0]
    assert session.refuse() == session.go_on() == session.say(GO_ON) == f"{expected} / medium"
    assert (session.conversation.cause.classification.tier, session.conversation.cause.selection.refused_model) == (
        tier,
        refused,
    )


@pytest.mark.parametrize("between", ["nothing", "an interruption", "a relaunch"])
def test_a_step_up_that_never_had_a_reply_is_undone(between):
    session = begun("standard")
    session.say(WRONG)
    session.say("complex", answered=False)
    if between == "a relaunch":
        session.relaunch()
    if between != "nothing":
        assert session.say(GO_ON, answered=False) == f"{OPUS} / medium"
    assert session.refuse() == session.say(GO_ON) == f"{SONNET} / high"
    assert session.say("complex") == "claude-opus-5-5 / medium"


def test_a_refused_step_up_does_not_fall_back_onto_the_fast_tier():
    session = begun("routine")
    session.say("complex", answered=False)
    assert session.refuse() == f"{SONNET} / medium"
    assert f"the provider refused {OPUS}" in session.line


@pytest.mark.parametrize("follow_ups", ["adapt", "pin"])
def test_a_saved_model_that_is_no_longer_served_gives_way_to_its_tiers(follow_ups):
    session = begun("complex", followUps=follow_ups, lineup="fixed")
    session.relaunch(shipped(followUps=follow_ups))
    assert session.say(GO_ON, answered=False) == "claude-opus-5-5 / high"
    assert session.refuse() == f"{OPUS} / high"
    assert "the provider refused claude-opus-5-5" in session.line


@pytest.mark.parametrize("model", [FABLE, OPUS])
def test_a_refusal_never_erases_a_pin_that_came_meanwhile(model):
    session = begun("standard")
    session.say("complex", answered=False)
    session.wish("pin-command", Selection(profile=None, model=model, effort="high"))
    session.refuse()
    assert (session.conversation.control.owner, session.say(GO_ON)) == (Owner.PIN, f"{model} / high")


def test_the_users_own_choice_is_undone_only_if_it_never_had_a_reply():
    untried, answered, first = begun("standard"), begun("standard"), Session(shipped())
    answered.say(GO_ON, task="Use Fable: go")
    for session in (untried, answered, first):
        session.say(GO_ON, task="Use Fable: go", answered=False)
        assert session.refuse() is None
    assert (untried.say(GO_ON), answered.say(GO_ON)) == (f"{SONNET} / medium", f"{FABLE} / xhigh")
    assert first.conversation is None


def test_when_every_model_is_refused_the_conversation_is_left_as_it_was():
    session = begun("complex")
    session.say(GO_ON, answered=False)
    tried = [route.split()[0] for route in iter(session.refuse, None)]
    assert tried == ["claude-opus-5-5", SONNET, "claude-sonnet-5-5", HAIKU]
    assert session.standing == f"{OPUS} / medium"


def test_a_limit_met_midway_is_told_first_and_lends_the_work_to_another_model_until_it_resets():
    session = begun("complex")
    session.say(GO_ON, answered=False)
    assert (session.refuse("limit"), session.say(GO_ON)) == (None, f"{SONNET} / medium")
    assert f"{OPUS} is at its usage limit" in session.line
    session.relaunch(limited=frozenset())
    assert session.say(GO_ON) == f"{OPUS} / medium"


def test_a_limit_never_leads_to_the_fast_tier():
    session = Session(shipped())
    session.say("standard", answered=False)
    assert [session.refuse("limit"), session.refuse("limit")] == [f"{OPUS} / medium", None]
    assert session.say("routine").split()[0] != HAIKU


def test_a_rejected_update_is_left_out_and_the_turn_keeps_the_effort_that_it_needs():
    lowered, raised = begun("complex"), begun("complex")
    lowered.say("routine", answered=False)
    raised.say(WRONG, answered=False)
    assert (lowered.refuse("updates"), raised.refuse("updates")) == (f"{OPUS} / medium", f"{OPUS} / high")
    assert ([update.effort for update in lowered.conversation.updates], raised.conversation.updates) == (["medium"], ())
