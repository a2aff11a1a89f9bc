"""The pure parts: ranking, allowances and the meaning of an outcome."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents.catalog import CATALOG
from switchboard.core.headless.allowance import Allowance, Window
from switchboard.core.headless.outcomes import Outcome, failure_code, state_after
from switchboard.core.headless.ranking import Candidate, Offer, rank

HOUR = 3_600_000


def offer(model, effort="medium"):
    return Offer(CATALOG.find(model), effort)


OFFERS = [offer(name) for name in ("gpt-6-luna", "gpt-6-sol", "gpt-6.2-sol", "gpt-6-astra", "claude-opus-5-5")]
CANDIDATES = [Candidate("a", each) for each in OFFERS]


def order(candidates, tier, stack=()):
    return [route.candidate.offer.model.id for route in rank(candidates, tier, stack, ())]


def test_scores_and_layers():
    routes = rank(CANDIDATES, "standard", (), ["codex/gpt-6-astra"])
    assert [(route.candidate.offer.model.id, route.layer, route.score) for route in routes] == [
        ("gpt-6-luna", 1, 4 * 68 - 2 * 10 - 12),
        ("gpt-6.2-sol", 1, 4 * 94 - 2 * 60 - 55),
        ("gpt-6-sol", 1, 4 * 94 - 2 * 60 - 55),
        ("gpt-6-astra", 1, 4 * 100 - 2 * 92 - 72 + 20),
        ("claude-opus-5-5", 2, 4 * 98 - 2 * 96 - 82 - 25),
    ]


def test_off_the_stack_a_frontier_task_keeps_only_the_best_quality():
    assert order(CANDIDATES, "complex") == ["gpt-6-astra"]
    assert order(CANDIDATES, "demanding", ["*/*-luna", "codex/sol"]) == [
        "gpt-6-luna",
        "gpt-6.2-sol",
        "gpt-6-sol",
        "gpt-6-astra",
    ]


def test_spare_usage_counts_up_to_a_cap():
    routes = rank([Candidate(str(spare), OFFERS[0], spare) for spare in (0, 1, 10, 99)], "routine", (), ())
    assert [route.score - routes[-1].score for route in routes] == [200, 200, 20, 0]


@given(st.permutations([*CANDIDATES, *(Candidate("b", each) for each in OFFERS)]))
def test_the_order_does_not_depend_on_the_input_order(candidates):
    in_order = sorted(candidates, key=lambda candidate: (candidate.account, candidate.offer.key))
    assert rank(candidates, "standard", ["codex/*"], ()) == rank(in_order, "standard", ["codex/*"], ())


@pytest.mark.parametrize(
    ("pattern", "matches"),
    [("codex/gpt-?-sol", True), ("codex/*/medium", True), ("codex/*/low", False), ("codex/gpt-[6]-sol", False),
     ("claude/*", False), ("codex/gpt-6", False)],
)  # fmt: skip
def test_patterns(pattern, matches):
    assert offer("gpt-6-sol").matches(pattern) == matches


def window(name, used, resets, observed=0):
    return Window(name=name, used_percent=used, resets_at_ms=resets, observed_at_ms=observed)


def test_full_windows_block_until_the_latest_reset_and_newer_readings_win():
    allowance = Allowance().with_readings([window("a", 100, HOUR, 5), window("b", 120, 9 * HOUR, 5)], 0)
    assert [allowance.blocked_until(now) for now in (0, 2 * HOUR, 9 * HOUR)] == [9 * HOUR, 9 * HOUR, None]
    assert allowance.with_readings([window("b", 10, 9 * HOUR, 4)], 0).blocked_until(0) == 9 * HOUR
    assert allowance.with_readings([window("b", 10, 9 * HOUR, 6)], 0).blocked_until(0) == HOUR


def test_percentages_expire():
    allowance = Allowance(windows=(window("a", 80, HOUR), window("b", 50, 10 * HOUR)))
    assert (allowance.tightest(0).name, allowance.spare_per_hour(0)) == ("a", 5)
    assert (allowance.tightest(300_000), allowance.spare_per_hour(300_000)) == (None, 0)


def outcome(**changes):
    clean = {"terminal": "completed", "joined": True, "effects": "none", "pending_attention": False, "failure": None}
    return Outcome(**{**clean, **changes})


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("**Which file?**\n", "needs_answer"),
        ("どのファイルですか？", "needs_answer"),
        ("Please provide the API schema.", "needs_answer"),
        ("Shall I proceed?", "needs_approval"),
        ("Please confirm that I can drop the table.", "needs_approval"),
        ("You need to sign in to GitHub first.", "needs_action"),
        ("Why did it fail? A typo, now fixed.", "idle"),
        ("Users can now sign in and confirm their email. Let me know if you want more.", "idle"),
        ('The form now says "Please sign in" and `Please confirm`.', "idle"),
        ("Added:\n```py\ninput('Please confirm?')\n```", "idle"),
        ("Please confirm. " + "x" * 1200, "idle"),
    ],
    ids=range(11),
)
def test_cues(text, state):
    assert state_after(outcome(), text) == state


@pytest.mark.parametrize(
    ("changes", "stopped", "state", "code"),
    [
        ({"joined": False, "terminal": "cancelled"}, "deadline", "uncertain", "custody_unproven"),
        ({"terminal": "cancelled"}, "deadline", "cancelled", "deadline"),
        ({"terminal": "failed", "failure": "model_quota"}, None, "limited", "provider_error"),
        ({"terminal": "failed", "pending_attention": True}, None, "needs_approval", "needs_input"),
        ({"terminal": "token_limit"}, None, "idle", "provider_error"),
        ({"failure": "no_reply"}, None, "failed", "provider_error"),
        ({}, None, "idle", None),
    ],
)
def test_the_first_fact_that_applies_decides(changes, stopped, state, code):
    assert state_after(outcome(**changes), "Text.") == state
    assert failure_code(outcome(**changes), state, stopped) == code
