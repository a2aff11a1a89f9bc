"""The words and the precedence that callers of `route` depend on."""

import pytest
from pydantic import ValidationError

from switchboard.core.headless.outcomes import Outcome, failure_code, state_after
from switchboard.core.headless.records import Session

CLEAN = {"terminal": "completed", "joined": True, "effects": "settled", "pending_attention": False, "failure": None}


def ending(text="Done.", stopped=None, **changes):
    outcome = Outcome(**{**CLEAN, **changes})
    state = state_after(outcome, text)
    return state, failure_code(outcome, state, stopped)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"effects": "uncertain", "terminal": "cancelled"}, ("uncertain", "custody_unproven")),
        ({"terminal": "cancelled", "failure": "authentication", "stopped": "cancelled"}, ("cancelled", "cancelled")),
        ({"failure": "authentication", "pending_attention": True}, ("needs_action", "needs_input")),
        ({"failure": "account_quota", "pending_attention": True}, ("limited", "needs_input")),
        ({"terminal": "failed", "text": "Which one?"}, ("failed", "provider_error")),
        ({"terminal": "turn_limit"}, ("idle", "provider_error")),
        ({"text": "Which one?"}, ("needs_answer", "needs_input")),
        *(({"failure": fault}, ("failed", "provider_error")) for fault in ("policy", "transport", "unknown")),
    ],
)
def test_facts_come_before_words(changes, expected):
    assert ending(**changes) == expected


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("Log in to continue. Shall I proceed?", "needs_action"),
        ("You'll need to first re-authenticate.", "needs_action"),
        ("I am waiting for your approval.", "needs_approval"),
        ("Do you want me to go ahead", "needs_approval"),
        ("I need your decision on the schema.", "needs_answer"),
        ("Let me know which you prefer.", "needs_answer"),
        ('Is it called "main"?', "needs_answer"),
        ('Is it fixed? "Yes"', "idle"),
        ("Please confirm" + "." * 1186, "needs_approval"),
        ("Please confirm" + "." * 1187, "idle"),
    ],
    ids=range(10),
)
def test_a_request_in_the_last_1200_characters_leaves_the_session_waiting(text, state):
    assert ending(text)[0] == state


FIX, REVIEW = "Fix the parser", "Review this diff"


@pytest.mark.parametrize(
    ("task", "effects", "closing", "state"),
    [
        (FIX, "settled", "Want me to add a test too?", "idle"),
        (FIX, "settled", "Should I open a pull request?\n\n**Or update the docs as well?** Any questions?", "idle"),
        (FIX, "settled", "¿Quieres que añada una prueba?", "idle"),
        (FIX, "settled", "Would you like me to add tests or docs?", "idle"),
        (FIX, "none", "Set the flag if you want to continue after errors.", "idle"),
        (FIX, "settled", "What do you think?", "idle"),
        (FIX, "settled", "You'll need to log in again to see it.", "idle"),
        (FIX, "settled", "Please confirm that it works on your machine.", "idle"),
        (FIX, "settled", "Which file should I change next?", "needs_answer"),
        (FIX, "settled", "Should I use tabs or spaces for the rest?", "needs_answer"),
        (FIX, "settled", "Could you provide the schema?", "needs_answer"),
        (FIX, "settled", "Want me to continue with the other files?", "needs_approval"),
        (FIX, "settled", "Please confirm before I drop the table.", "needs_approval"),
        (FIX, "settled", "Please log in so that I can push.", "needs_action"),
        (FIX, "none", "Want me to fix it?", "needs_answer"),
        (FIX, "none", "Is there anything else?", "idle"),
        (REVIEW, "none", "Want me to fix these?", "idle"),
        (REVIEW, "none", "Did you mean another branch?", "needs_answer"),
    ],
)
def test_a_closing_remark_after_delivered_work_is_no_request(task, effects, closing, state):
    outcome = Outcome(**{**CLEAN, "effects": effects})
    assert state_after(outcome, f"The fault was in a.py. {closing}", task) == state


def test_an_outcome_has_no_other_fields():
    with pytest.raises(ValidationError, match="Extra inputs"):
        Outcome(**CLEAN, state="idle")


def test_a_session_is_saved_in_any_state_of_the_contract_and_no_other():
    names = dict.fromkeys(("id", "account", "provider", "model", "workspace", "title"), "x")
    fields = {**names, "requirements": {}, "created_at_ms": 1, "last_active_at_ms": 1}
    waiting = ("needs_action", "needs_approval", "needs_answer")
    for state in ("working", "uncertain", "cancelled", "limited", "failed", "idle", *waiting):
        assert Session(**fields, state=state).as_json()["state"] == state
    with pytest.raises(ValidationError, match="state"):
        Session(**fields, state="done")
