"""The options that the closing resume command repeats."""

import json
from pathlib import Path

import pytest

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.resuming import closing_variables

GIVEN = {"permissions": {"deny": ["Bash"], "allow": ["Edit"]}, "env": {"ANTHROPIC_API_KEY": "secret"}}


@pytest.fixture
def shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("rules.json", "my rules.json"):
        Path(name).write_text(json.dumps(GIVEN))
    return lambda *args: "".join(closing_variables(ClaudeArguments(args), GIVEN, Path("cache")).values())


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (["Fix it"], ""),
        (["-c", "--settings=rules.json", "Fix it"], "--settings rules.json"),
        (
            ["--disallowedTools", "Bash", "Edit", "--permission-mode=plan"],
            "--disallowedTools Bash Edit --permission-mode=plan",
        ),
        (["--disallowedTools", "Bash(rm *)", "--permission-mode=auto", "--restricted"], "--restricted"),
    ],
)
def test_the_users_own_limits_are_repeated(shown, args, expected):
    assert shown(*args) == expected


@pytest.mark.parametrize(
    ("value", "kept"), [("my rules.json", GIVEN), (json.dumps(GIVEN), {"permissions": {"deny": ["Bash"]}})]
)
def test_settings_that_cannot_be_shown_get_a_path_that_can_and_no_credential_is_copied(shown, value, kept):
    option, path = shown("--settings", value).split()
    assert (option, json.loads(Path(path).read_text())) == ("--settings", kept)
