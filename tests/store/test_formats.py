"""Samples of the files that hold adaptation's state, and of a launch's caches."""

import json
import shutil
from types import SimpleNamespace

import pytest

from switchboard.agents.codex.launch import _is_first_resume
from switchboard.agents.plain import ask_plain
from switchboard.core.records import Conversation
from switchboard.launch.preflight import preflight
from switchboard.store.adaptation import REJECTED, Stops
from switchboard.store.conversations import ConversationStore
from switchboard.store.model_notes import refused_models
from tests.core.test_default_pairs import HAIKU, OPUS, SONNET
from tests.store.test_conversations import FORMATS, changed_keys, install


def test_a_version_2_route_opens_whole(tmp_path):
    saved, conversation = install(ConversationStore(tmp_path), "route-v2.json")
    assert changed_keys(saved, conversation) == {"version", "manual", "control", "corrections"}
    assert (conversation.control.owner, conversation.control.standing) == ("router", conversation.selection)
    assert [update.effort for update in conversation.updates] == ["medium", "high"]
    assert (conversation.subagents["a1"].selection.model, conversation.baseline.model) == (HAIKU, OPUS)


def test_a_version_3_route_opens_whole(tmp_path):
    saved, conversation = install(ConversationStore(tmp_path), "route-v3.json")
    assert changed_keys(saved, conversation) == set()
    assert (conversation.control.pinned.model, conversation.undo.standing.model) == (SONNET, OPUS)


def test_a_version_3_route_keeps_its_marks(tmp_path):
    saved, conversation = install(ConversationStore(tmp_path), "route-v3-marks.json")
    assert changed_keys(saved, conversation) == set()
    marks = (*conversation.updates, *conversation.subagent_marks)
    assert [mark.carrier for mark in marks] == [None, "update", "cli", "request"]


@pytest.mark.parametrize(
    ("flags", "origin", "owner", "beneath"),
    [
        ({"provisional": True}, None, "nobody", "standing"),
        ({"adapts": False}, None, "first-task", "standing"),
        ({"held": True}, "prompt", "pin", "pinned"),
        ({}, "pin-command", "pin", "pinned"),
        ({"routedEffort": "high"}, "session-effort", "effort", "standing"),
        ({"routedEffort": "high", "held": True}, "session-effort", "effort", "pinned"),
    ],
)
def test_the_flags_of_version_2_become_one_owner(flags, origin, owner, beneath):
    saved = json.loads((FORMATS / "route-v2.json").read_text())
    saved["routeDecision"]["origin"] = origin
    conversation = Conversation.model_validate(saved | flags)
    assert (conversation.control.owner, getattr(conversation.control, beneath)) == (owner, conversation.selection)


def test_a_route_that_a_side_question_had_lowered_returns_to_the_work_in_hand():
    saved = json.loads((FORMATS / "route-v2.json").read_text())
    low, work = saved["selection"] | {"effort": "low"}, saved["lastDecision"]
    asked = work | {"selection": low, "origin": "task-effort", "turnId": "side"}
    asked["classification"] = work["classification"] | {"complexity": "routine"}
    lowered = {"selection": low, "lastDecision": asked, "routeDecision": asked, "history": [*saved["history"], asked]}
    assert Conversation.model_validate(saved | lowered).control.standing.effort == "high"


def test_stopped_models_open_and_those_of_a_newer_release_are_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("switchboard.store.adaptation.LAPSE_SECONDS", float("inf"))
    stops, sample = Stops(tmp_path), (FORMATS / "adaptation-v1.json").read_text()
    stops.path.write_text(sample)
    assert stops.current() == {SONNET: REJECTED}

    stops.path.write_text(newer := sample.replace('"version": 1', '"version": 2'))
    stops.add(OPUS, "the prompt cache was lost right after an effort update")
    assert (stops.current(), stops.path.read_text()) == ({}, newer)


def test_an_accounts_refused_models_open(tmp_path, monkeypatch):
    monkeypatch.setattr("switchboard.store.model_notes._DAY_SECONDS", float("inf"))
    (notes := refused_models(tmp_path, "an-account")).path.parent.mkdir()
    notes.path.write_text((FORMATS / "refused-models-v1.json").read_text())
    assert list(notes.current()) == [SONNET]


def test_a_checked_policy_opens_and_another_version_is_rebuilt(sandbox):
    cli = sandbox.stub("claude", "")
    sandbox.write_policy({"excludedModels": {"claude": [HAIKU]}})  # so that a rebuilt cache differs from the sample

    def models():
        return preflight("claude", str(cli), sandbox.switchboard_home, sandbox.env).models

    fresh, path = models(), sandbox.switchboard_home / "cache" / "launch-claude.json"
    own = json.loads(path.read_text())
    sample = json.loads((FORMATS / "cache-launch-v3.json").read_text())
    sample |= {key: own[key] for key in ("inputs", "followsCli")}  # they name the builds that are installed here
    for version, expected in ((3, [HAIKU, SONNET, OPUS]), (2, fresh)):
        path.write_text(json.dumps(sample | {"version": version}))
        assert models() == expected
    assert fresh != sample["models"]


def test_a_clis_answer_opens_and_another_version_is_asked_again(sandbox, monkeypatch):
    monkeypatch.setattr("switchboard.agents.asking.identity", lambda _: "one build")
    sandbox.stub("claude", "")

    def baseline():
        plain = ask_plain("claude", sandbox.env, [OPUS], sandbox.switchboard_home / "cache", sandbox.project)
        return plain.model, plain.effort

    monkeypatch.setattr("switchboard.agents.claude.plain.ask", lambda _: sample["answer"] | {"applied": other})
    sample, other = json.loads((FORMATS / "cache-plain-v1.json").read_text()), {"model": OPUS, "effort": "low"}
    assert baseline() == (OPUS, "low")
    (path,) = sandbox.switchboard_home.glob("cache/plain/*.json")
    for version, effort in ((1, "medium"), (2, "low")):
        path.write_text(json.dumps(sample | {"version": version}))
        assert baseline() == (OPUS, effort)


def test_the_marks_of_resumed_threads_open(tmp_path):
    shutil.copytree(FORMATS / "cache-resumed-v1", tmp_path / "resumed")
    first = [_is_first_resume(SimpleNamespace(id=name), tmp_path) for name in ("sample-thread", "other", "other")]
    assert first == [False, True, False]
