"""`switchboard pin` with the real CLIs."""

import json
import re

import pytest

from switchboard.agents import AGENTS
from tests.proxy.client import wait_until
from tests.routing.doubles import HAIKU, OPUS, SOL

pytestmark = pytest.mark.real_cli

START = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}
RESUME = {"claude": ["-p", "-c"], "codex": ["exec", "--skip-git-repo-check", "resume", "--last"]}
each_tool = pytest.mark.parametrize("tool", START)


def report(sandbox, *args):
    result = sandbox.run(*args, "--json")
    assert result.returncode == 0, result
    return json.loads(result.stdout)


def provider(sandbox, tool):
    return sandbox.anthropic if tool == "claude" else sandbox.openai


@pytest.mark.slow
def test_haiku_to_opus_and_back_twice_while_claude_code_runs(sandbox):
    terminal = sandbox.terminal("claude")

    def turn(task, reply):
        terminal.submit(f"{task} @think @shell echo ran @say {reply}")
        terminal.wait_for(re.compile(rf"^\W+{reply}\n\s*\n\W+\w+ for \d+", re.MULTILINE))

    turn("Rename it @tier:routine @effort:high", "zero")
    (listed,) = report(sandbox, "history")["conversations"]
    assert (listed["project"], listed["model"]) == (str(sandbox.project), HAIKU)
    for tier, reply in zip(["strong", "fast"] * 2, ["one", "two", "three", "four"], strict=True):
        pinned = report(sandbox, "pin", "claude", listed["conversationId"][:8], "--tier", tier)
        assert pinned["cacheLossUsd"] > 0
        turn("Go on", reply)
        terminal.wait_for(re.compile(rf"Switchboard: {pinned['model']}.* pinned by you"))

    turns = sandbox.anthropic.turns
    routes = [(request.body["model"], request.body.get("output_config", {}).get("effort")) for request in turns]
    haiku, opus = [(HAIKU, "high")] * 2, [(OPUS, "medium")] * 2
    assert routes == haiku + opus + haiku + opus + haiku
    assert all(b'"signature"' in request.raw for request in turns[1:])
    assert {(request.status, request.rejection) for request in sandbox.anthropic.inferences} == {(200, None)}
    assert len(report(sandbox, "prune", "--older-than", "0s")["inUse"]) == 1
    wait_until(lambda: report(sandbox, "stats")["replies"] == len(sandbox.anthropic.inferences))


@each_tool
def test_a_conversation_begun_without_switchboard_is_adopted(sandbox, tool):
    assert sandbox.native(tool, *START[tool], "Begin. @think").returncode == 0
    (conversation_id,) = (transcript.id for transcript in AGENTS[tool].transcripts.listed(sandbox.env))
    assert sandbox.run("pin", tool, conversation_id[:13], "--tier", "complex").returncode == 2
    assert report(sandbox, "pin", tool, conversation_id, "--tier", "complex")["adopted"]

    assert sandbox.run(tool, *RESUME[tool], "Go on.").returncode == 0
    _, resumed = provider(sandbox, tool).turns
    assert (resumed.body["model"], resumed.status) == ({"claude": OPUS, "codex": SOL}[tool], 200)
    assert b"Begin." in resumed.raw
    assert [one["conversationId"] for one in report(sandbox, "history")["conversations"]] == [conversation_id]


@each_tool
@pytest.mark.slow
def test_prune_keeps_a_resumed_conversation_that_waits_at_its_prompt(sandbox, tool):
    assert sandbox.run(tool, *START[tool], "Begin.").returncode == 0
    (saved,) = sandbox.conversations()
    resume = {"claude": "--resume", "codex": "resume"}[tool]
    sandbox.terminal(tool, resume, saved["conversationId"], env={"SWITCHBOARD_STATUSLINE": "off"}).wait_until_ready()
    wait_until(lambda: list(sandbox.switchboard_home.glob("native-locks/*.open")))
    assert len(report(sandbox, "prune", "--older-than", "0s")["inUse"]) == 1
    assert sandbox.conversations() == [saved]
