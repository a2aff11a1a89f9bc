"""Usage limits in launches of the real CLIs."""

import json

import pytest

from tools.fakes import REPLY

pytestmark = pytest.mark.real_cli


def test_claude_goes_on_past_a_models_limit_and_headless_turns_hear_of_it(sandbox, monkeypatch):
    sandbox.login("subscription")
    monkeypatch.setattr(sandbox.anthropic, "is_limited", lambda _: "opus" in sandbox.anthropic.turns[-1].body["model"])

    result = sandbox.run("claude", "-p", "@tier:complex @limit:seven_day_opus")

    assert result.stdout.strip() == REPLY, result.stderr
    assert ["opus" in turn.body["model"] for turn in sandbox.anthropic.turns] == [True, False]
    asked = sandbox.run("--json", "models", "route", "--provider", "claude", "--task", "@tier:complex")
    assert "opus" not in json.loads(asked.stdout)["model"]


def test_codex_says_when_its_account_resets_and_that_claude_has_room(sandbox):
    sandbox.login("subscription")
    said = sandbox.run("codex", "exec", "--skip-git-repo-check", "@limit").stderr
    assert "Claude Code has no known limit: `switchboard claude`, or try again at" in said
