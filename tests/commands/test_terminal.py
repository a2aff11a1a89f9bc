"""The menus in a real terminal, completion in the real shells, and the real CLIs' model lists."""

import json
import re
import shutil
import time

import pytest

KEY = "dummy-key-0123456789"
needs_tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")


def pick(terminal, question, line):
    """Move the pointer down to the line that starts so, and take it."""
    menu = re.compile(
        rf"\? {re.escape(question)}.*arrow keys\)\n(?=(?s:.*)»)((?:.*\n)*? [ »] {re.escape(line)}(?s:.*))"
    )
    deadline = time.monotonic() + 30
    # Not `wait_for`, which reads the scrollback too, where tmux keeps the menus that have been erased.
    while not (shown := menu.search(screen := terminal.capture(history=False))):
        assert time.monotonic() < deadline, screen
        time.sleep(0.02)
    rows = shown[1].splitlines()
    target = next(index for index, row in enumerate(rows) if row[3:].startswith(line))
    pointer = next(index for index, row in enumerate(rows) if "»" in row)
    terminal.keys(*["Down" if target > pointer else "Up"] * abs(target - pointer), "Enter")


@pytest.mark.real_cli
@pytest.mark.new_user
def test_init_then_doctor_with_the_real_clis(sandbox):
    sandbox.use_jev(False)
    terminal = sandbox.terminal("init", "--all", size=(100, 50))
    terminal.wait_for("In an editor")
    terminal.keys("Down", "Space", "Enter")
    pick(terminal, "Which classifier", "Jev from TypeSafe")
    terminal.wait_for("API key:")
    terminal.type(KEY)
    terminal.wait_for("*" * len(KEY))
    terminal.keys("Enter")
    pick(terminal, "Which lineup?", "Latest: the newest models that your CLIs list (recommended)")
    terminal.wait_for("Use Fable")
    terminal.keys("n", "Enter")
    for question, answer in (("Make these changes?", "y"), ("Go ahead?", "n")):
        terminal.wait_for(question)
        terminal.keys(answer, "Enter")
    assert terminal.wait_for_exit() == 0
    assert not (sandbox.switchboard_home / "plugin.json").exists()
    assert (sandbox.switchboard_home / "bin" / "codex").exists()
    assert sandbox.run("shim", "remove").returncode == 0
    screen = terminal.capture()
    assert KEY not in screen
    assert "Found Claude Code 2.1.358" in screen and "Found Codex 0.177.3" in screen
    assert json.loads((sandbox.switchboard_home / "connection.json").read_text())["apiKey"] == KEY

    result = sandbox.run("--json", "doctor")
    assert result.returncode == 0, result.stdout
    assert [row["model"] for row in json.loads(result.stdout)["tiers"] if row["tier"] != "uncertain"] == [
        *("claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-opus-5-6"),
        *("gpt-6-luna", "gpt-6.2-sol", "gpt-6.2-sol", "gpt-6.3-astra"),
    ]
    assert [
        *sandbox.anthropic.requests,
        *sandbox.openai.requests,
        *sandbox.jev.requests,
        *sandbox.outside.requests,
    ] == []


@pytest.mark.real_cli
def test_doctor_sees_the_real_clis_signed_out(sandbox):
    sandbox.login("none")
    result = sandbox.run("doctor")
    assert result.returncode == 1
    assert "claude auth login" in result.stdout and "codex login" in result.stdout


@pytest.mark.real_cli
def test_a_saved_conversation_keeps_its_pair_under_a_new_lineup(sandbox):
    def turn(*args):
        result = sandbox.run("claude", "-p", *args, "Find the race @tier:complex @effort:max")
        assert result.returncode == 0, result.stderr
        body = sandbox.anthropic.requests[-1].body
        return body["model"], body["output_config"]["effort"]

    sandbox.write_policy({"lineup": "fixed", "followUps": "pin"})
    assert turn() == ("claude-opus-5-5", "max")
    sandbox.write_policy({"profiles": {"claude-opus": {"efforts": {"max": "high"}}}})
    assert turn("--continue") == ("claude-opus-5-5", "max")
    assert turn() == ("claude-opus-5-6", "high")


@needs_tmux
@pytest.mark.traced
def test_the_settings_menu(sandbox):
    terminal = sandbox.terminal("config", size=(80, 24))
    pick(terminal, "Settings", "Excluded models")
    pick(terminal, "Which CLI?", "Claude Code")
    terminal.wait_for("claude-haiku-4-5")
    terminal.keys("Space", "Enter")
    pick(terminal, "Settings (unsaved changes)", "History")
    pick(terminal, "history", "limit")
    terminal.wait_for("Decisions kept")
    terminal.keys("5000", "Enter")
    terminal.wait_for("history.limit: must be a whole number from 0 to 1000")
    terminal.keys("BSpace", "Enter")
    pick(terminal, "history", "Back")
    pick(terminal, "Settings", "Routing")
    pick(terminal, "Routing", "allowPaidCredits")
    pick(terminal, "Let routing pick", "true")
    pick(terminal, "Routing", "Back")
    pick(terminal, "Settings", "Save and exit")
    assert terminal.wait_for_exit() == 0
    assert json.loads((sandbox.switchboard_home / "policy.json").read_text()) == {
        "excludedModels": {"claude": ["claude-haiku-4-5-20251001"]},
        "history": {"limit": 500},
        "allowPaidCredits": True,
    }


@needs_tmux
@pytest.mark.parametrize(
    ("command", "set_up"),
    [
        (["bash", "--norc"], 'eval "$(switchboard completion bash)"'),
        (["zsh", "-f"], 'autoload -U compinit; compinit -uD; eval "$(switchboard completion zsh)"'),
        (["fish", "--no-config"], "switchboard completion fish | source"),
    ],
    ids=["bash", "zsh", "fish"],
)
def test_completion(sandbox, command, set_up):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    terminal = sandbox.open_terminal(command)
    terminal.type(f"{set_up}; printf 'set %s\\n' up")
    terminal.keys("Enter")
    screen = terminal.wait_for("set up")
    if "not supported for Bash" in screen:
        pytest.skip("this bash is older than 4.4")
    line = ""
    for typed, completed in (("switchboard conf", "ig"), ("set line", "up"), ("la", "test")):
        terminal.type(typed)
        terminal.keys("Tab")
        terminal.wait_for(line := f"{line} {typed}{completed}".strip())


@needs_tmux
def test_escape_leaves_a_page_and_keeps_earlier_changes(sandbox):
    terminal = sandbox.terminal("config")
    pick(terminal, "Settings", "Lineup")
    pick(terminal, "Which lineup?", "Fixed")
    pick(terminal, "Settings", "Prices")
    terminal.wait_for("Which CLI?")
    terminal.keys("Escape")
    terminal.wait_for("» Prices")
    terminal.keys("Escape")
    terminal.wait_for("Discard your changes?")
    terminal.keys("n", "Enter")
    pick(terminal, "Settings", "Save and exit")
    assert terminal.wait_for_exit() == 0
    assert json.loads((sandbox.switchboard_home / "policy.json").read_text()) == {"lineup": "fixed"}
