import json

import pytest


@pytest.mark.real_cli
def test_a_prompt_that_the_users_hook_blocks_never_reaches_the_classifier(sandbox):
    screen = {"type": "command", "command": "! grep -q forbidden || { echo blocked >&2; exit 2; }"}
    settings = json.dumps({"hooks": {"UserPromptSubmit": [{"hooks": [screen]}]}})
    sandbox.run("claude", "--settings", settings, "-p", "a forbidden task")
    assert sandbox.run("claude", "--settings", settings, "-p", "an allowed task").returncode == 0
    assert sandbox.jev.tasks == ["an allowed task"]
