"""The Claude Code plugin, loaded by the real CLI."""

import json

import pytest

from switchboard.agents.claude.plugin_files import write_plugin

pytestmark = pytest.mark.real_cli


def test_the_clis_own_validator_accepts_the_plugin(sandbox):
    plugin = write_plugin(sandbox.root / "plugin")
    result = sandbox.native("claude", "plugin", "validate", "--strict", "--json", str(plugin))
    assert result.returncode == 0, result.stdout + result.stderr
    assert "turn.step" in json.dumps(json.loads(result.stdout))
