"""The real Claude Code compacts between tasks, and where the user's own window says."""

import json
import re
import sys

import pytest

from switchboard.launch.preflight import preflight
from tests.e2e.test_claude_terminal import turn
from tests.routing.doubles import GO_ON, OPUS, SONNET

pytestmark = pytest.mark.real_cli
LONG = "@tokens:250000 @cache:none"


def request_classes(sandbox):
    classes = (request.headers.get("x-claude-code-request-class") for request in sandbox.anthropic.inferences)
    return [name for name in classes if name in ("main", "compaction")]


def test_it_compacts_before_a_new_task_says_why_and_shows_the_cost(sandbox):
    sandbox.wait_for_follow_ups()
    terminal = sandbox.terminal("claude", "--allowedTools", "Bash", size=(80, 40))
    turn(terminal, f"Add a cache {LONG} @shell true", "one")
    terminal.wait_for(f"Switchboard: {SONNET} / medium · $1.00, saved $1.00 · ")
    turn(terminal, f"{GO_ON} {LONG}", "two")
    assert request_classes(sandbox) == ["main"] * 3
    terminal.submit("Add a test")
    terminal.wait_for(re.compile(r"a\s+new\s+task\s+began\s+past\s+200,000\s+tokens"))
    assert request_classes(sandbox)[3] == "compaction"
    sandbox.anthropic.wait_for(lambda _: request_classes(sandbox)[-1] == "main")


def test_the_users_window_for_the_routed_model_holds_in_the_middle_of_a_turn(sandbox):
    settings = {"modelSettings": {SONNET: {"autoCompactWindow": 150_000}}}
    for tier, model, expected in (("standard", SONNET, True), ("complex", OPUS, False)):
        sandbox.anthropic.requests.clear()
        task = f"Do it @tier:{tier} @tokens:130000 @shell true @shell true"
        result = sandbox.run("claude", "-p", task, "--allowedTools", "Bash", "--settings", json.dumps(settings))
        assert (result.returncode, result.stderr, sandbox.anthropic.turns[0].body["model"]) == (0, "", model)
        assert ("compaction" in request_classes(sandbox)) == expected


def test_a_cheaper_default_is_told_once_that_hard_tasks_will_cost_more(sandbox):
    (sandbox.home / ".claude/settings.json").write_text('{"model": "sonnet"}')
    first, second = (sandbox.run("claude", "-p", "Hello").stderr for _ in range(2))
    assert f"your default is {SONNET}. Hard tasks will get a stronger model, {OPUS}, and cost more" in first
    assert (first.endswith("switchboard config set maxTier standard\n"), second) == (True, "")


@pytest.mark.parametrize(("ceiling", "told"), [("standard", {"haiku"}), (None, {"haiku", "sonnet"})])
def test_only_a_default_below_the_ceiling_counts_as_cheaper(sandbox, ceiling, told):
    sandbox.write_policy({"maxTier": ceiling, "lineup": "fixed"})
    checked = preflight("claude", sys.executable, sandbox.switchboard_home, sandbox.env)
    assert {model.split("-")[1] for model in checked.dearer} == told
