"""The plugin, installed for the user through the real Claude Code's own commands."""

import json

import pytest

from switchboard.doctor.plugin import check_plugin
from tools.library.defaults import EASY, HAIKU, OPUS

pytestmark = pytest.mark.real_cli


def model_of_a_plain_turn(sandbox):
    result = sandbox.native("claude", "-p", EASY)
    assert result.returncode == 0, result.stderr
    return sandbox.anthropic.turns[-1].body["model"]


def test_plain_claude_is_routed_after_install_and_untouched_after_remove(sandbox):
    # With no base URL, `claude plugin` would wait for Anthropic to say what the organization allows.
    sandbox.env["ANTHROPIC_BASE_URL"] = sandbox.anthropic.url
    settings = sandbox.home / ".claude" / "settings.json"
    settings.parent.mkdir(exist_ok=True)
    settings.write_bytes(before := b'{\r\n\t"theme": "dark", "cleanupPeriodDays": 90\r\n}')

    installed = sandbox.run("plugin", "install", "--yes")
    assert installed.returncode == 0, installed.stderr
    assert json.loads(sandbox.run("plugin", "install", "--json").stdout)["steps"] == []

    sandbox.write_policy({"maxTier": "enormous"})
    assert sandbox.native("claude", "-p", EASY).stderr.count("Not routed.") == 1
    sandbox.write_policy({})
    sandbox.anthropic.requests.clear()

    # An upgrade leaves the earlier release's files, until a session's host has seen them.
    commands = sandbox.switchboard_home / "claude-marketplace/switchboard/hooks/commands.js"
    commands.write_text("export const COMMANDS = [['/gone/python'], ['switchboard', 'plugin-host']]\n")
    [stale] = check_plugin(sandbox.env, try_turn=True)
    assert (stale.status, stale.remedy) == ("warning", "Run `switchboard plugin install`.")
    assert model_of_a_plain_turn(sandbox) == HAIKU
    asked_outside = len(sandbox.outside.requests)
    [proof] = check_plugin(sandbox.env, try_turn=True)
    assert proof.status == "ok" and HAIKU in proof.message, proof
    assert len(sandbox.conversations()) == len(sandbox.anthropic.turns) == 1  # the proof left no trace
    assert len(sandbox.outside.requests) == asked_outside

    # Loaded a second time, for this launch, it still routes and counts the turn once.
    assert sandbox.execute(["switchboard-claude", "-p", EASY]).returncode == 0
    assert json.loads(sandbox.run("stats", "--json").stdout)["replies"] == len(sandbox.anthropic.turns) == 2

    removed = sandbox.run("plugin", "remove", "--yes")
    assert removed.returncode == 0, removed.stderr
    assert settings.read_bytes() == before
    assert not list(settings.parent.glob("*.bak")) and not list(settings.parent.glob("plugins/**/*switchboard*"))
    assert not commands.exists() and check_plugin(sandbox.env, try_turn=True) == []
    assert model_of_a_plain_turn(sandbox) == OPUS
