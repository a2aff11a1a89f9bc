"""What route files and the headless store accept."""

import json
from pathlib import Path

import pytest
from pydantic import ValidationError

from switchboard.core.headless.records import Account, Change, Hold, Requirements
from switchboard.core.records import Conversation, Usage
from switchboard.core.summary import route_line, steps

SAMPLE = Path(__file__).parents[2] / "fixtures" / "formats" / "route-v1-original.json"


@pytest.fixture
def original():
    return json.loads(SAMPLE.read_text())


def test_the_oldest_files_have_one_confidence_for_all_answers(original):
    found = Conversation.model_validate(original).history[0].classification
    assert found.confidences.as_json() == {"model": 0.82, "effort": 0.82, "context": 0.82, "taskType": 0.82}
    assert (found.effort_model, found.diagnostics) == (None, None)


def test_separate_confidences_win_over_a_single_one(original):
    original["lastDecision"]["classification"]["confidence"] = 0.1
    assert Conversation.model_validate(original).last_decision.classification.confidences.model == 1


def test_a_file_that_names_no_cause_has_the_newest_decision_that_set_a_route(original):
    first, last = original["history"][0], original["lastDecision"]
    histories = [[first, last], [first, {**first, "turnId": "newer"}, last], []]
    causes = [Conversation.model_validate({**original, "history": history}).cause for history in histories]
    assert [cause.turn_id for cause in causes] == ["turn-1", "newer", "turn-2"]
    assert route_line(Conversation.model_validate(original)) == (
        "gpt-5.6-terra / medium · unchanged · recommended for a new conversation: gpt-6-astra / xhigh"
    )


def test_every_reason_that_an_older_file_may_hold_is_read(original):
    def said(reason):
        original["lastDecision"] |= {"reason": reason, "classification": None}
        return steps(Conversation.model_validate(original).last_decision)

    assert (said("tool-continuation"), said("classifier-unavailable")) == ([], ["fallback: classifier unavailable"])


@pytest.mark.parametrize(
    "change",
    [
        {"tool": "claude"},
        {"conversationId": "other"},
        {"selection": {"profile": None, "model": "gpt-6-sol", "effort": None}},
    ],
)
def test_a_route_that_disagrees_with_its_decisions_is_refused(original, change):
    with pytest.raises(ValidationError, match=r", the route and its decisions disagree \["):
        Conversation.model_validate({**original, **change})


@pytest.mark.parametrize("name", ["../up", "", "x" * 257], ids=["path", "empty", "long"])
def test_a_conversation_id_is_no_path(original, name):
    with pytest.raises(ValidationError, match="parentId"):
        Conversation.model_validate({**original, "parentId": name})


def test_a_record_is_never_changed_in_place():
    usage = Usage(output_tokens=0)
    with pytest.raises(ValidationError, match="frozen"):
        usage.output_tokens = 1
    assert (usage.but(output_tokens=1).as_json(), usage.as_json()) == ({"outputTokens": 1}, {"outputTokens": 0})


def test_requirements_are_off_unless_asked_for():
    assert Requirements().names == frozenset()
    assert Requirements(desktop=True, native_execution=True).names == {"desktop", "native_execution"}
    for bad in ({"desktop": 1}, {"browser": True}):
        with pytest.raises(ValidationError):
            Requirements(**bad)


def test_a_new_account_is_enabled_unused_and_at_no_limit():
    account = Account(id="a_1", name="work", provider="claude")
    assert (account.enabled, account.added, account.plan) == (True, False, None)
    assert (account.last_used_ms, account.rejected_until_ms, account.allowance.windows) == (0, 0, ())


def test_git_metadata_is_a_git_folder_inside_or_outside_the_workspace():
    paths = {".git/HEAD": True, "sub/.git/HEAD": True, "/repo/worktrees/a": True, ".gitignore": False}
    assert {path: Change(path=path, kind="added").is_git_metadata for path in paths} == paths


def test_a_new_hold_is_running_and_knows_no_descendants():
    process = {"process_table": "boot", "owner": (1, 0.5), "group": (2, 0.5)}
    hold = Hold(id="1", account="a_1", workspace=None, session=None, created_at_ms=1, **process)
    assert (hold.phase, hold.descendants) == ("running", ())
