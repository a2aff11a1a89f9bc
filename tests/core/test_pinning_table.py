import pytest

from switchboard.core.tiers import TIER_WORDS, route_tier
from switchboard.core.turns import MAIN_TURNS, USER_TURNS, Action, Kind, Saved, action_for


@pytest.mark.parametrize(
    ("kind", "with_no_route", "with_a_route"),
    [
        ("first", Action.START, Action.FOLLOW),
        ("follow-up", Action.INHERIT, Action.FOLLOW),
        ("continuation", Action.INHERIT, Action.KEEP),
        ("subagent", Action.BORROW_OR_UNCERTAIN, Action.KEEP),
        ("review", Action.BORROW_OR_UNCERTAIN, Action.KEEP),
        ("compaction", Action.BORROW_OR_UNCERTAIN, Action.KEEP),
        ("side", Action.BORROW_OR_FAST, Action.KEEP),
        ("manual", Action.NOTE_CHOICE, Action.NOTE_CHOICE),
        ("unrouted", Action.FORWARD, Action.FORWARD),
    ],
)
def test_only_a_first_turn_starts_a_route_and_a_retry_is_not_assessed_again(kind, with_no_route, with_a_route):
    """The kinds go by the names that ledgers and cassettes store."""
    assert action_for(Kind(kind), Saved.NOTHING) is with_no_route
    assert action_for(Kind(kind), Saved.EARLIER_TURN) is with_a_route
    assert action_for(Kind(kind), Saved.THIS_TURN) is (Action.KEEP if Kind(kind) in USER_TURNS else with_a_route)


def test_only_the_conversations_own_requests_need_to_own_it():
    assert {Kind.FIRST, Kind.FOLLOW_UP, Kind.CONTINUATION, Kind.MANUAL} == MAIN_TURNS


def test_a_tier_goes_by_its_key_or_its_name():
    words = ["fast", "balanced", "strong", "highest", "routine"]
    assert [TIER_WORDS[word] for word in words] == ["routine", "standard", "complex", "demanding", "routine"]


@pytest.mark.parametrize(
    ("profile", "answer", "tier"),
    [
        ("shared", "complex", "complex"),
        ("shared", "routine", "standard"),
        ("fallback", None, "uncertain"),
        ("dropped", "complex", "other"),
        (None, "complex", "manual"),
    ],
)
def test_a_route_counts_under_the_tier_that_its_profile_serves(profile, answer, tier):
    routing = {"routine": "small", "standard": "shared", "complex": "shared", "uncertain": "fallback"}
    assert route_tier(routing, profile, answer) == tier
