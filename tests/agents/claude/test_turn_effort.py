"""Telling an effort that the user chose from the one that the CLI sends anyway."""

import pytest

from switchboard.agents.claude.wire import open_wire
from switchboard.errors import SwitchboardError
from tests.agents.claude.claude_requests import (
    OTHER,
    PAST,
    SESSION,
    event,
    local_command,
    request,
    send,
    started,
    user,
)

AUTO = (*local_command("/effort", "Effort level set to auto"), "Go")


def efforts(wire, *turns, session=SESSION):
    """The effort reported for each (content, effort that the CLI sent). One for that turn alone is a tuple."""
    sent = (
        request(*PAST, user(*content), prompt=f"p{number}", session=session, output_config={"effort": effort})
        for number, (content, effort) in enumerate(turns)
    )
    return [(turn.effort,) if turn.passing else turn.effort for turn in (send(wire, each) for each in sent)]


def test_a_saved_default_effort_is_no_choice_but_a_change_is_reported_once(wire):
    assert efforts(wire, ("a", "max"), ("b", "max"), ("c", "low"), ("d", "low")) == [None, None, "low", None]


@pytest.mark.parametrize(
    ("name", "output", "chosen"),
    [
        ("/effort", "Set effort level to medium (saved as your default for new sessions): Balanced", "medium"),
        ("/model", "Set model to `Switchboard` for this session only with `medium` effort", "medium"),
        ("/model", "Set model to `Switchboard (default)` and saved as your default for new sessions", None),
        ("/effort", "Current effort level: medium", None),
        ("/effort", "Effort level set to auto", "auto"),
    ],
)
def test_a_command_shows_a_choice_that_the_value_does_not(wire, name, output, chosen):
    assert efforts(wire, ((*local_command(name, output), "Go"), "medium")) == [chosen]


def test_effort_auto_returns_to_the_routed_effort(wire):
    assert efforts(wire, ("a", "medium"), ("b", "low"), (AUTO, "medium"), ("c", "medium")) == [
        None,
        "low",
        "auto",
        None,
    ]


def test_a_skills_own_effort_is_no_choice_and_a_choice_waits_for_a_user_turn(wire):
    skill, shell = ["<command-name>/deep</command-name>"], ["<bash-input>ls</bash-input>"]
    turns = [("a", "low"), (skill, "max"), ("b", "low"), (shell, "xhigh"), ("c", "xhigh")]
    assert efforts(wire, *turns) == [None, ("max",), None, None, "xhigh"]


def test_a_chosen_effort_ends_with_its_conversation(wire):
    efforts(wire, ("a", "medium"), ("b", "low"))
    wire.hook(event("SessionEnd", reason="clear"))
    wire.hook(started("clear", session=OTHER))
    assert efforts(wire, ("a", "low"), ("b", "high"), session=OTHER) == [None, "high"]


def test_an_effort_given_beside_the_alias_is_a_choice():
    assert efforts(open_wire(None, {"effortChosen": True}), ("a", "low")) == ["low"]


def test_the_status_line_shows_routed_sessions_and_reveals_the_starting_effort(wire):
    payload = {"session_id": SESSION, "model": {"id": "switchboard"}, "effort": {"level": "medium"}}
    assert wire.status_subject(payload) == wire.status_subject({**payload, "effort": {"level": "max"}}) == SESSION
    assert wire.status_subject({}) is None
    with pytest.raises(SwitchboardError, match="off while you are on claude-opus-5-6"):
        wire.status_subject({**payload, "model": {"id": "claude-opus-5-6"}})
    assert efforts(wire, ("a", "max")) == ["max"]


def test_giving_up_a_saved_default_before_clear_is_no_choice_after_it(wire):
    wire.status_subject({"session_id": SESSION, "effort": {"level": "low"}})
    wire.hook(event("SessionEnd", reason="clear"))
    wire.hook(started("clear", session=OTHER))
    assert efforts(wire, ("a", "medium"), session=OTHER) == [None]


def test_another_models_default_effort_is_no_choice_on_the_way_back_to_the_alias(wire):
    efforts(wire, ("a", "medium"))
    wire.detect(request(*PAST, user("More"), prompt="own", model="claude-sonnet-5", output_config={"effort": "high"}))
    assert efforts(wire, ("b", "low")) == [None]
