"""Usage limits in launches of the real CLIs."""

import json

import pytest

from tools.fakes import REPLY
from tools.harness.logins import CLAUDE_TOKEN

pytestmark = pytest.mark.real_cli


def test_claude_goes_on_past_a_models_limit_and_headless_turns_hear_of_it(sandbox, monkeypatch):
    sandbox.login("subscription")
    monkeypatch.setattr(sandbox.anthropic, "is_limited", lambda _: "opus" in sandbox.anthropic.turns[-1].body["model"])

    result = sandbox.run("claude", "-p", "@tier:complex @limit:seven_day_opus")

    assert result.stdout.strip() == REPLY, result.stderr
    assert ["opus" in turn.body["model"] for turn in sandbox.anthropic.turns] == [True, False]
    asked = sandbox.run("--json", "models", "route", "--provider", "claude", "--task", "@tier:complex")
    assert "opus" not in json.loads(asked.stdout)["model"]
    assert "claude-opus-5-6 is at its usage limit" in result.stderr

    other_login = {"CLAUDE_CODE_OAUTH_TOKEN": "sk-ant-oat01-another-dummy-token"}
    asked = sandbox.run("--json", "models", "route", "--provider", "claude", "--task", "@tier:complex", env=other_login)
    assert "opus" in json.loads(asked.stdout)["model"]
    assert CLAUDE_TOKEN[-20:].encode() not in (sandbox.switchboard_home / "headless" / "state.db").read_bytes()


def test_codex_says_when_its_account_resets_and_that_claude_has_room(sandbox):
    sandbox.login("subscription")
    said = sandbox.run("codex", "exec", "--skip-git-repo-check", "@limit").stderr
    assert "Claude Code has no known limit: `switchboard claude`, or try again at" in said


def test_a_model_that_needs_data_retention_gives_way_to_its_predecessor_and_stderr_says_so(sandbox):
    error = {
        "message": "In order to access this model, your organization or workspace must have data retention enabled."
    }
    sandbox.anthropic.enqueue(lambda exchange: exchange.json(400, {"error": error}), path="/v1/messages")
    result = sandbox.run("claude", "-p", "@tier:complex")
    assert [turn.body["model"] for turn in sandbox.anthropic.turns] == ["claude-opus-5-6", "claude-opus-5-5"]
    assert (result.returncode, result.stderr.count("the provider refused claude-opus-5-6")) == (0, 1)
