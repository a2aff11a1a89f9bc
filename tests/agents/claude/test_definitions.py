"""Finding out whether a subagent names an effort."""

import json

import pytest

from switchboard.agents.claude.definitions import names

NAMED = "---\nname: scout\ndescription: d\neffort: medium\n---\nLook."


@pytest.fixture
def asks(tmp_path):
    def ask(path, text, agent="scout", named=()):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_bytes(text.encode())
        (tmp_path / "config" / "plugins").mkdir(parents=True, exist_ok=True)
        installed = {"plugins": {"kit@shop": [{"installPath": str(tmp_path / "installed")}]}}
        (tmp_path / "config" / "plugins" / "installed_plugins.json").write_text(json.dumps(installed))
        folders = {"folders": [str(tmp_path / "added")], "plugins": [str(tmp_path / "given")]}
        places = {"config": str(tmp_path / "config"), "named": named, **folders}
        return names("effort", {"subagent_type": agent}, tmp_path / "repo" / "src", places)

    return ask


@pytest.mark.parametrize(
    ("path", "agent", "found"),
    [
        ("repo/.claude/agents/team/other-name.md", "scout", True),
        ("config/agents/a.md", "scout", True),
        ("added/.claude/agents/a.md", "scout", True),
        ("installed/agents/a.md", "kit:scout", True),
        ("given/agents/a.md", "kit:scout", True),
        ("installed/agents/a.md", "scout", False),
        ("config/agents/scout.md", "Explore", False),
    ],
)
def test_a_definition_is_found_where_the_cli_finds_it(asks, path, agent, found):
    assert asks(path, NAMED, agent) is found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("\ufeff" + NAMED.replace("\n", "\r\n"), True),
        ("---\nname: 'scout' # mine\neffort: \"low\"\n---\n", True),
        ("---\nname: scout\n# effort: low\neffort:\n---\neffort: low\n", False),
        ("name: scout\neffort: low\n", False),
    ],
)
def test_only_the_front_matter_counts_however_it_was_saved(asks, text, found):
    assert asks("config/agents/a.md", text) is found


def test_an_agent_on_the_command_line_needs_no_file(asks):
    assert asks("config/agents/a.md", "", named=["scout"])
