"""The user's own word on a route, and the ways back to automatic routing."""

import pytest

from switchboard.core.records import Selection
from switchboard.core.terms import Owner
from switchboard.core.turns import Kind
from tests.core.sessions import GO_ON, HELLO, WRONG, Session
from tests.core.test_default_pairs import FABLE, HAIKU, OPUS, SOL, SONNET, shipped
from tests.core.test_following import begun

LOW = Selection(profile=None, model=HAIKU, effort="high")


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("Use Opus: add a flag", f"{OPUS} / medium"),
        ("Use Opus to add a --verbose flag", f"{OPUS} / medium"),
        ("Use Opus xhigh: add a flag", f"{OPUS} / xhigh"),
        ("use opus at high effort to add a flag", f"{OPUS} / high"),
        ("Please use Opus (max) and add a flag", f"{OPUS} / max"),
        ("Use Opus for this. Add a flag", f"{OPUS} / medium"),
        ("Use Opus\n\nAdd a flag", f"{OPUS} / medium"),
        ("Use Opus 5.5 to add a flag", "claude-opus-5-5 / medium"),
        ("Use Opus 5.5 high: add a flag", "claude-opus-5-5 / high"),
        ("Use the complex tier to add a flag", f"{OPUS} / medium"),
        ("use the standard tier: fix the typo", f"{SONNET} / medium"),
        ("Use Fable: fix the typo", f"{FABLE} / xhigh"),
        ("Use Sol: fix the typo", f"{OPUS} / medium"),
    ],
)
def test_a_prompt_that_opens_with_a_route_takes_it_whatever_the_ceiling(task, expected):
    first, later = Session(shipped(maxTier="routine")), begun("routine", maxTier="routine")
    assert [first.say("routine", task=task), later.say("routine", task=task), later.say("routine")] == [expected] * 3


@pytest.mark.parametrize(
    "task",
    [
        "Use tabs: fix the typo",
        "Fix the typo. Use Opus: no",
        "Use Opus in the config file",
        "Use Opus for the summariser in config.py",
        "Use Opus, not Sonnet, as the default in settings.py",
        "Use opus.decode() in the player",
        "We use Opus to transcribe calls; fix the typo",
        "Use standard to mean the middle plan in the copy",
        "Use auto to deduce the iterator's type",
        "Don't use Opus: it is a typo",
    ],
)
def test_a_mention_in_passing_names_nothing(task):
    session = begun("routine")
    assert (session.say("routine", task=task), session.conversation.control.owner) == (f"{HAIKU} / high", Owner.ROUTER)
    session.wish("pin-command", LOW)
    session.say("routine", task=task)
    assert session.conversation.control.owner is Owner.PIN


def test_nothing_moves_a_pin_but_a_correction_or_ultrathink_gets_a_hint():
    for judged, task, hint in ((WRONG, "", SONNET), (GO_ON, "ultrathink", OPUS), ("complex", "", OPUS)):
        session = Session(shipped())
        session.say("routine", task="Use Haiku: go")
        session.say(GO_ON)
        assert "Use auto" not in session.line
        assert session.say(judged, task=task) == f"{HAIKU} / high"
        assert f'"Use auto:" moves up to {hint} / medium' in session.line[:80]
        assert session.say(GO_ON, task="Use auto: go on") == f"{hint} / medium"
        assert session.line.startswith(f"{hint} / medium · no new task · back to automatic routing")


def test_unpinning_returns_to_the_work_in_hand_and_the_table():
    session = begun("complex")
    session.say("routine", task="Use Haiku: which file?")
    session.wish("unpin")
    assert [session.say(judged) for judged in (GO_ON, "routine")] == [f"{OPUS} / medium", f"{OPUS} / low"]


def test_unpinning_ends_the_consent_to_paid_credits():
    session = Session(shipped())
    session.say("standard", task="Use Fable: go")
    assert session.say(GO_ON, task="use auto: go on") == f"{OPUS} / xhigh"


def test_under_pin_unpinning_returns_to_the_first_tasks_route_or_lets_the_next_choose():
    routed, named = begun("standard", followUps="pin"), Session(shipped(followUps="pin"))
    routed.wish("pin-command", LOW)
    named.say(HELLO, task="Use Haiku: hi")
    for session, expected in ((routed, f"{SONNET} / medium"), (named, f"{OPUS} / medium")):
        session.wish("unpin")
        assert [session.say("complex"), session.say("demanding")] == [expected] * 2


def test_a_rewind_to_the_start_takes_the_words_of_a_pin_with_it_but_not_a_command():
    named, pinned = Session(shipped()), begun("standard")
    named.say("routine", task="Use Opus: go")
    pinned.wish("pin-command", LOW)
    assert [one.say("standard", kind=Kind.FIRST) for one in (named, pinned)] == [
        f"{SONNET} / medium",
        f"{HAIKU} / high",
    ]


def test_a_launchs_tier_applies_once_and_never_undoes_a_later_word():
    session = begun("complex")
    session.relaunch(launch_tier="routine")
    assert session.say("complex") == f"{HAIKU} / high" and "chosen with --tier" in session.line
    session.wish("pin-command", session.selector.select("complex"))
    assert session.say("routine") == f"{OPUS} / medium"
    session.relaunch()
    session.wish("pin-command", session.selector.select("standard"))
    assert session.say("routine") == f"{SONNET} / medium"
    session.relaunch()
    assert session.say("routine") == f"{HAIKU} / high"
    assert [session.say("complex", task="Use auto: now"), session.say(GO_ON)] == [f"{OPUS} / medium"] * 2


def test_an_effort_chosen_in_the_session_holds_until_it_is_given_back():
    session = begun("standard")
    assert [session.say("complex", effort="low"), session.say(WRONG)] == [f"{SONNET} / low"] * 2
    assert session.say("standard", effort="auto") == f"{SONNET} / medium"
    assert session.say(WRONG) == f"{SONNET} / high"
    session.say(GO_ON, task="Use Haiku: go")
    assert [session.say(GO_ON, effort=effort) for effort in ("max", "auto")] == [f"{HAIKU} / max", f"{HAIKU} / high"]
    assert session.conversation.control.owner is Owner.PIN


def test_a_relative_effort_starts_from_the_routed_one():
    session = begun("standard", "codex")
    routes = [session.say(GO_ON, effort=effort) for effort in ("auto+1", "auto+1", "auto+4", "auto-1", "auto")]
    assert routes == [f"{SOL} / {effort}" for effort in ("high", "high", "max", "low", "medium")]


def test_a_chosen_model_lasts_over_a_resume_but_not_a_return_to_the_alias():
    for relaunched, expected in ((True, f"{FABLE} / max"), (False, f"{SONNET} / medium")):
        session = begun("standard")
        assert session.say(kind=Kind.MANUAL, model=FABLE, effort="max") is None
        assert session.line == f"{FABLE} / max · your choice"
        if relaunched:
            session.relaunch()
        assert (session.say(GO_ON), session.conversation.manual) == (expected, relaunched)


def test_a_chosen_model_that_replaced_no_route_becomes_the_route_unless_it_never_answered():
    for kind, expected in ((Kind.FOLLOW_UP, f"{OPUS} / high"), (Kind.FIRST, f"{SONNET} / medium")):
        session = Session(shipped())
        session.say(kind=Kind.MANUAL, model=OPUS, effort="high")
        assert session.say("standard" if kind is Kind.FIRST else GO_ON, kind=kind) == expected


def test_the_prompt_after_a_command_with_its_own_model_is_the_first_task():
    session = Session(shipped())
    session.say(kind=Kind.MANUAL, model=FABLE, effort="max", passing=True)
    assert session.line == f"{FABLE} / max · a command's own model, until the first task"
    assert (session.say("routine"), session.conversation.cause.reason) == (f"{HAIKU} / high", "initial")
