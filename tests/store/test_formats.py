"""Samples of the files that hold adaptation's state, and of a launch's caches."""

import json
import shutil
from types import SimpleNamespace

import pytest

from switchboard.agents.codex.launch import _is_first_resume
from switchboard.agents.plain import ask_plain
from switchboard.launch.preflight import preflight
from switchboard.store.adaptation import CACHE_LOST, REJECTED, Stops
from switchboard.store.conversations import ConversationStore
from tests.core.test_default_pairs import HAIKU, OPUS, SONNET
from tests.routing.test_adapting import Cli
from tests.routing.test_router import asynchronous
from tests.store.test_conversations import FORMATS, install


def test_a_version_2_route_opens_whole(tmp_path):
    saved, conversation = install(ConversationStore(tmp_path), "route-v2.json")
    assert json.loads(json.dumps(conversation.as_json())) == saved
    assert [update.effort for update in conversation.updates] == ["medium", "high"]
    assert (conversation.subagents["a1"].selection.model, conversation.baseline.model) == (HAIKU, OPUS)


@pytest.mark.parametrize(("mode", "version"), [("pin", 1), ("adapt", 2)])
@asynchronous
async def test_only_a_route_that_adapts_is_of_version_2_and_so_is_its_fork(tmp_path, mode, version):
    cli = Cli(tmp_path, "codex", followUps=mode)
    await cli.ask("standard")
    cli.session, cli.parent = "fork", "s0"
    await cli.ask("yes")
    await cli.router.close()
    assert [json.loads(path.read_text())["version"] for path in tmp_path.glob("sessions/*.json")] == [version] * 2


def test_stopped_models_open_and_those_of_a_newer_release_are_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("switchboard.store.adaptation.LAPSE_SECONDS", float("inf"))
    stops, sample = Stops(tmp_path), (FORMATS / "adaptation-v1.json").read_text()
    stops.path.write_text(sample)
    assert stops.current() == {SONNET: REJECTED}

    stops.path.write_text(newer := sample.replace('"version": 1', '"version": 2'))
    stops.add(OPUS, CACHE_LOST)
    assert (stops.current(), stops.path.read_text()) == ({}, newer)


def test_a_checked_policy_opens_and_another_version_is_rebuilt(sandbox):
    cli = sandbox.stub("claude", "")

    def models():
        return preflight("claude", str(cli), sandbox.switchboard_home, sandbox.env).models

    fresh, path = models(), sandbox.switchboard_home / "cache" / "launch-claude.json"
    own = json.loads(path.read_text())
    sample = json.loads((FORMATS / "cache-launch-v2.json").read_text())
    sample |= {key: own[key] for key in ("inputs", "followsCli")}  # they name the builds that are installed here
    for version, expected in ((2, [HAIKU, SONNET, OPUS]), (1, fresh)):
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
