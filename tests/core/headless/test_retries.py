"""When `run` continues, fails over or pins a provider."""

import pytest

from switchboard.core.headless import retries
from switchboard.core.headless.outcomes import Outcome
from switchboard.core.headless.records import Change, Requirements


def outcome(terminal="failed", failure=None, effects="none"):
    return Outcome(terminal=terminal, joined=True, effects=effects, pending_attention=False, failure=failure)


@pytest.mark.parametrize(
    ("ended", "cut_short", "limited"),
    [
        (outcome("token_limit"), True, False),
        (outcome("turn_limit"), True, False),
        (outcome(failure="account_quota"), False, True),
        (outcome(failure="model_quota"), False, True),
        (outcome(failure="transport"), False, False),
    ],
)
def test_a_limit_is_retried_only_if_nothing_else_is_wrong(ended, cut_short, limited):
    for code, expected in [("provider_error", (cut_short, limited)), ("custody_unproven", (False, False))]:
        assert (retries.was_cut_short(ended, code), retries.was_limited(ended, code)) == expected


@pytest.mark.parametrize(
    ("text", "effects", "repeat", "hand_over"),
    [
        ("New.", "settled", False, True),
        ("Same.\n", "settled", True, True),
        (" ", "none", True, True),
        (" ", "settled", False, False),
    ],
)
def test_silent_edits_are_progress_but_cannot_be_handed_over(text, effects, repeat, hand_over):
    assert retries.is_repeat(text, outcome(effects=effects), [" Same.", ""]) is repeat
    assert retries.can_hand_over(text, outcome(effects=effects)) is hand_over


@pytest.mark.parametrize(
    ("task", "provider"),
    [
        ("Use Codex to fix it", "codex"),
        (" use CLAUDE code: fix it", "claude"),
        ("Use Claude", "claude"),
        ("Use Claude's API", None),
        ("Use tabs. Use Codex.", None),
    ],
)
def test_only_an_opening_names_a_provider(task, provider):
    assert retries.opening_provider(task, ["claude", "codex"]) == provider


@pytest.mark.parametrize(
    ("first", "second", "net"),
    [
        ("added", "modified", "added"),
        ("added", "deleted", None),
        ("modified", "deleted", "deleted"),
        ("deleted", "added", "modified"),
        (None, "added", "added"),
    ],
)
def test_two_turns_changes_add_up(first, second, net):
    def changes(kind):
        return (Change(path="a", kind=kind),) if kind else ()

    other = Change(path="b", kind="added")
    assert retries.net_changes([other, *changes(first)], changes(second)) == (*changes(net), other)


def test_a_later_turn_keeps_the_sessions_requirements():
    assert Requirements(desktop=True).plus(Requirements(native_execution=True)).names == {"desktop", "native_execution"}
