"""The commands that a user is shown for going on work when they are pasted."""

import json
import re
import shlex

import pytest

pytestmark = pytest.mark.real_cli


def test_the_command_with_which_claude_code_ends(sandbox):
    (sandbox.project / "my rules.json").write_text(json.dumps({"permissions": {"deny": ["Bash"]}}))
    terminal = sandbox.terminal("claude", "--settings", "my rules.json", "Begin @tier:standard @say first-reply")
    terminal.wait_for("first-reply", count=2)
    terminal.submit("/exit")
    terminal.wait_for_exit()
    command = shlex.split(re.search(r"claude .*--resume \S+", terminal.capture())[0])
    assert sandbox.native(*command, "-p", "More").returncode == 0
    assert sandbox.run(*command, "-p", "More").returncode == 0
    first, *later = sandbox.anthropic.turns
    assert [(turn.body["model"], b"first-reply" in turn.raw) for turn in later] == [(first.body["model"], True)] * 2
    assert ["Bash" in {tool["name"] for tool in turn.body["tools"]} for turn in later] == [False] * 2


def test_the_command_after_codex_exec_and_the_baseline_that_is_in_no_tier(sandbox):
    sandbox.execute(["git", "init"])
    with (sandbox.home / ".codex" / "config.toml").open("a") as file:
        file.write('model = "gpt-6.1-terra"')
    begun = sandbox.run("codex", "exec", "Begin @jev:500")
    command = re.search(r"`(switchboard codex exec [^`]*)`", begun.stderr)[1]
    assert sandbox.execute(["sh", "-c", command.replace("PROMPT", "@kind:continue")]).returncode == 0
    threads = {json.loads(turn.headers["x-codex-turn-metadata"])["thread_id"] for turn in sandbox.openai.turns}
    assert ([turn.body["model"] for turn in sandbox.openai.turns], len(threads)) == (["gpt-6.1-terra"] * 2, 1)
