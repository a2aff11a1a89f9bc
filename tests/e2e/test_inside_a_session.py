"""What a user types in a running session, or before it, to overrule the route."""

import json
import re
import sys

import pytest

pytestmark = pytest.mark.real_cli

START = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}
STRONG = {"claude": ("claude-opus-5-6", "medium"), "codex": ("gpt-6.2-sol", "max")}
each_tool = pytest.mark.parametrize("tool", START)


def last_pair(sandbox, tool):
    body = (sandbox.anthropic if tool == "claude" else sandbox.openai).turns[-1].body
    return body["model"], (body.get("output_config") or body["reasoning"])["effort"]


@each_tool
@pytest.mark.slow
def test_commands_act_on_the_session_that_runs_them_and_history_has_titles(sandbox, tool):
    terminal = sandbox.terminal(tool)
    terminal.submit("Rename the parser @tier:routine @say done-one")
    terminal.wait_for("done-one", count=2)
    assert sandbox.run(tool, *START[tool], "Add paging @tier:standard").returncode == 0  # used last
    terminal.submit(f"!{sys.executable} -m switchboard pin --tier complex")
    terminal.wait_for(re.compile("pinned", re.IGNORECASE))
    terminal.submit("Go on @say done-two")
    terminal.wait_for("done-two", count=2)
    assert last_pair(sandbox, tool) == STRONG[tool]
    listed = json.loads(sandbox.run("history", "--json").stdout)["conversations"]
    assert [row["tier"] for row in listed] == ["complex", "standard"]
    assert all(row["title"] for row in listed) and listed[1]["title"].startswith("Add paging")


@each_tool
def test_a_launch_names_its_tier_and_is_still_counted(sandbox, tool):
    assert sandbox.run("--tier", "complex", tool, *START[tool], "Fix the typo @tier:routine").returncode == 0
    assert last_pair(sandbox, tool) == STRONG[tool]
    assert json.loads(sandbox.run("stats", "--json").stdout)["replies"] == 1


def test_a_conversation_begun_in_plain_claude_code_resumes_on_its_own_model(sandbox):
    assert sandbox.native("claude", "-p", "--model", "claude-sonnet-5-6", "Begin.").returncode == 0
    resumed = sandbox.run("claude", "-p", "-c", "Fix the typo @tier:routine")
    assert (resumed.returncode, last_pair(sandbox, "claude")[0]) == (0, "claude-sonnet-5-6")
