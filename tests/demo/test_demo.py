import json
import os
import sys

import pytest

from switchboard.recording.demo import TASKS

NO_CLI = {"PATH": os.path.dirname(sys.executable), "ANTHROPIC_API_KEY": None}


def test_the_demo_needs_no_cli_key_or_network_and_saves_nothing(sandbox):
    result = sandbox.run("demo", env=NO_CLI)
    assert (result.returncode, result.stderr) == (0, "")
    assert "scripted provider" in result.stdout
    assert all(task in result.stdout for task in TASKS)
    assert "→ claude-haiku-4-5-20251001  pinned · recommended for a new conversation: claude-opus" in result.stdout
    assert [*sandbox.jev.requests, *sandbox.anthropic.requests, *sandbox.outside.requests] == []
    assert (sandbox.switchboard_home.exists(), list(sandbox.tmp.iterdir())) == (False, [])


@pytest.mark.parametrize(("tool", "model"), [("claude", "claude-sonnet-5"), ("codex", "gpt-6-sol")])
def test_the_users_own_tasks_follow_their_policy(sandbox, tool, model):
    sandbox.write_policy({"excludedModels": {"claude": ["claude-haiku-4-5-20251001"], "codex": ["gpt-6-luna"]}})
    result = sandbox.run("demo", "--json", "--tool", tool, "--follow-up", "and the docs", "fix the typo in the README")
    first, second = json.loads(result.stdout)["turns"]
    assert first["received"] == second["received"] == {"model": model, "effort": first["effort"]}
    assert (first["tier"], first["classifier"]["provider"]) == ("routine", "local")
    assert (second["task"], second["followUp"], second["reason"]) == ("and the docs", True, "pinned")


def test_a_blank_task_is_refused(sandbox):
    result = sandbox.run("demo", " ")
    assert (result.returncode, "cannot be blank" in result.stderr) == (2, True)
