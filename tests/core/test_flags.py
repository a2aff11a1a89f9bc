"""A model's safeguards have flagged a message, and the CLI asks for a fallback."""

import pytest

from switchboard.core.terms import Owner
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from tests.core.sessions import COLD, WRONG, Session
from tests.core.test_default_pairs import OPUS, SONNET, shipped


def flagged(tier, **policy):
    session = Session(shipped(**policy))
    session.say(tier)
    return session


@pytest.mark.parametrize(
    ("tier", "category", "fallback"),
    [
        ("standard", "cyber", "claude-sonnet-5"),
        ("standard", "bio", "claude-sonnet-5-5"),
        ("complex", "cyber", "claude-opus-4-8"),
    ],
)
def test_the_route_stays_on_the_fallback_and_is_not_the_users_choice(tier, category, fallback):
    session = flagged(tier)
    assert session.go_on(flagged=category) == f"{fallback} / medium"
    session.relaunch()
    assert {session.say("demanding"), session.say(WRONG), session.say("routine", COLD)} == {f"{fallback} / medium"}
    assert (session.conversation.control.owner, "safeguards flagged" in session.line) == (Owner.FIRST_TASK, True)


@pytest.mark.parametrize(
    ("tier", "policy", "why"),
    [
        ("routine", {}, "no fallback"),
        ("complex", {"excludedModels": {"claude": ["claude-opus-4-8"]}}, "cannot be used"),
    ],
)
def test_without_a_fallback_that_may_be_used_the_turn_stops(tier, policy, why):
    session = flagged(tier, **policy)
    with pytest.raises(SwitchboardError, match=why):
        session.go_on(flagged="cyber")


def test_a_subagent_or_a_compaction_falls_back_alone():
    session = flagged("complex")
    assert session.delegate("standard") == f"{SONNET} / medium"
    assert session.delegate(flagged="cyber") == session.delegate() == "claude-sonnet-5 / medium"
    assert session.send(Kind.COMPACTION, flagged="cyber") == "claude-opus-4-8 / medium"
    assert session.say("complex") == f"{OPUS} / medium"
