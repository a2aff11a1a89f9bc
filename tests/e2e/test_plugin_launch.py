"""`switchboard claude` where the proxy cannot serve it, and so the plugin does."""

import json

import pytest

from tools.fakes import REPLY, FakeBedrock, FakeVertex
from tools.fakes.anthropic_rules import effort_in_force
from tools.fakes.clouds import NO_METADATA
from tools.harness.logins import JEV_KEY
from tools.library.defaults import EASY, HAIKU, HARD, OPUS, SONNET, USUAL, YES

pytestmark = pytest.mark.real_cli


def answered(provider):
    return [(turn.body["model"], effort_in_force(turn.body)) for turn in provider.turns if turn.status == 200]


def test_bedrock_is_routed_and_a_model_that_the_account_lacks_gives_way(sandbox):
    sandbox.login("none", "claude")
    with FakeBedrock() as bedrock:
        (sandbox.home / ".claude" / "settings.json").write_text(json.dumps({"env": bedrock.variables, "model": OPUS}))
        bedrock.lacking.append(HAIKU)
        subagent = {"description": "d", "prompt": EASY, "subagent_type": "Explore", "run_in_background": False}
        calls = f"@tool Agent {json.dumps(subagent)} " * 2
        result = sandbox.run("claude", "-p", f"{USUAL} {calls}", env=NO_METADATA)
    assert (result.returncode, result.stdout.strip()) == (0, REPLY), result.stderr
    assert [model for model, _ in answered(bedrock)] == [SONNET, OPUS, SONNET, SONNET, SONNET]
    assert f"/model/us.anthropic.{SONNET}/invoke-with-response-stream" in {turn.path for turn in bedrock.turns}
    assert result.stderr.count(f"The provider refused {HAIKU}") == 1


def test_vertex_is_routed_recorded_and_replayed_and_no_tool_sees_the_classifiers_key(sandbox):
    sandbox.login("none", "claude")
    with FakeVertex() as vertex:
        launch = ("claude", "-p", "--allowedTools=Bash", "--", f"{USUAL} @shell env")
        result = sandbox.run("record", "tape.yaml", *launch, env=vertex.variables)
    assert (result.returncode, result.stdout.strip()) == (0, REPLY), result.stderr
    assert answered(vertex) == [(SONNET, "medium")] * 2
    seen = json.dumps(vertex.turns[-1].body)
    assert ("CLOUD_ML_REGION=" in seen, JEV_KEY in seen) == (True, False)
    replayed = sandbox.run("replay", "tape.yaml")
    assert (replayed.returncode, replayed.stdout.count(SONNET)) == (0, 2), replayed.stdout + replayed.stderr


def test_a_conversation_moves_between_the_plugin_and_the_proxy(sandbox):
    sandbox.wait_for_follow_ups()
    budgeted = ("claude", "-p", "--max-budget-usd", "1", "--output-format", "json")
    first = json.loads(sandbox.run(*budgeted, f"{HARD} @effort:high @effort-confidence:0.9").stdout)
    assert list(first["modelUsage"]) == [OPUS]
    assert sandbox.run("claude", "-p", "--continue", "--fork-session", EASY).returncode == 0
    assert sandbox.run("claude", "-p", "--continue", YES, env={"SWITCHBOARD_WAY": "plugin"}).stderr == ""
    assert answered(sandbox.anthropic) == [(OPUS, "high"), (OPUS, "low"), (OPUS, "high")]
    assert [saved.get("parentId") for saved in sandbox.conversations()] == [None, first["session_id"]]
    proxied = ["x-claude-code-request-class" in turn.headers for turn in sandbox.anthropic.turns if turn.status == 200]
    assert proxied == [False, True, False]
