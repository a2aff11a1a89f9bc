"""`switchboard-claude`, which an SDK or an editor starts in place of Claude Code."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from switchboard.agents.executables import find_executable
from switchboard.cli.launch import stand_in, start
from tools.harness.claude_client import ClaudeClient
from tools.harness.environment import CLI_BIN
from tools.library.defaults import EASY, HAIKU

STAND_IN = str(Path(sys.executable).with_name("switchboard-claude"))
SESSION = ["--output-format", "stream-json", "--verbose", "--input-format", "stream-json"]


class Became(BaseException):
    """Takes the place of `execve`, with the command and its environment."""


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    """An editor's own CLI, which answers no question. There is none on PATH."""

    def execve(_, command, env):
        raise Became(command, env)

    monkeypatch.setattr("os.execve", execve)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    path = tmp_path / "claude"
    path.write_text("#!/bin/sh\n")
    path.chmod(0o755)
    return str(path)


def became(entry, args):
    with pytest.raises(Became) as stop:
        entry("claude", args)
    command, env = stop.value.args
    assert not [name for name in env if name.startswith("SWITCHBOARD_NAMED")]
    return command


@pytest.mark.parametrize(
    "args",
    [
        ["-v"],
        ["auth", "status", "--json"],
        ["mcp", "add", "files", "--", "server", "-p"],
        ["--claude-in-chrome-mcp"],
        [*SESSION, "--model=opus"],
    ],
)
def test_what_has_nothing_to_route_goes_straight_to_the_named_cli(bundled, capsys, args):
    assert became(stand_in, [bundled, *args]) == [bundled, *args]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("args", "cause"), [(SESSION, "did not say"), (["a task"], "did not say"), ([*SESSION, "--bare"], "--bare")]
)
def test_the_plain_cli_runs_where_the_plugin_cannot(bundled, capsys, args, cause):
    assert became(stand_in, [bundled, *args]) == [bundled, *args]
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1 and "without routing" in err and cause in err


def test_the_shim_does_not_take_the_clis_path_for_a_prompt(bundled, monkeypatch):
    monkeypatch.setenv("SWITCHBOARD_SHIM", "on")
    assert became(start, [bundled, "auth", "status"]) == [bundled, "auth", "status"]


def test_a_first_argument_that_is_no_program_is_the_clis(bundled, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(bundled).parent))
    assert became(stand_in, ["/review", "--model=opus"]) == [bundled, "/review", "--model=opus"]


def test_the_stand_in_is_never_taken_for_the_cli(bundled, tmp_path):
    linked, script = tmp_path / "linked" / "claude", tmp_path / "script" / "claude"
    for path in (linked, script):
        path.parent.mkdir()
    linked.symlink_to(STAND_IN)
    script.write_text('#!/bin/sh\nexec switchboard-claude "$@"\n')
    script.chmod(0o755)
    assert linked.exists()
    assert find_executable("claude", {"PATH": f"{linked.parent}:{script.parent}:{tmp_path}"}) == bundled


@pytest.mark.real_cli
def test_an_editors_own_cli_is_routed_with_its_settings_on_standard_input(sandbox):
    path = sandbox.env["PATH"].split(":")
    sandbox.env["PATH"] = ":".join(folder for folder in path if not shutil.which("claude", path=folder))
    sdk = ["--await-initialize", "--initialize-fields=settings", "--setting-sources=", "--max-budget-usd=1"]
    client = ClaudeClient(sandbox, [STAND_IN, str(CLI_BIN / "claude"), *sdk])
    client.control("initialize", settings={"env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": "1234"}})
    result = client.ask(EASY)
    client.close()
    [turn] = sandbox.anthropic.turns
    assert (turn.body["model"], turn.body["max_tokens"]) == (HAIKU, 1234)
    assert list(result["modelUsage"]) == [HAIKU]
    assert result["total_cost_usd"] == pytest.approx(json.loads(sandbox.run("stats", "--json").stdout)["costUsd"])
