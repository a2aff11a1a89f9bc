"""The pure parts: allowances and the meaning of an outcome."""

import pytest

from switchboard.core.allowance import Allowance, Window
from switchboard.core.headless.outcomes import Outcome, failure_code, state_after

HOUR = 3_600_000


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
