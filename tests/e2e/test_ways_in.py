"""One conversation gets the same routes by every way in. The routes are written from the table in docs/routing.md."""

import json

import pytest

from switchboard.agents.claude.plugin_files import write_plugin
from tools.fakes.anthropic_rules import effort_in_force
from tools.harness.claude_client import ClaudeClient
from tools.harness.clock import pass_a_night
from tools.library.defaults import EASY, HAIKU, HARD, OPUS, SONNET, USUAL, WRONG, YES
from tools.library.pictures import PIXEL_PNG

pytestmark = pytest.mark.real_cli

PLAN_MODE, USUAL_MODE = {"mode": "plan"}, {"mode": "default"}
A_NIGHT = "(the CLI is closed, and resumed when its cache has expired)"
SUBAGENT = json.dumps({"description": "d", "prompt": EASY, "subagent_type": "Explore", "run_in_background": False})
NOTICE = f"<task-notification>A job has ended. {HARD}</task-notification>"
# What is sent, and the route of each request that it causes.
CLAUDE_CONVERSATION = [
    (EASY, [(HAIKU, "high")]),
    (NOTICE, [(HAIKU, "high")]),
    ("Tidy the parser. @tier:routine @confidence:0.4", [(SONNET, "medium")]),
    ("Add retries to the client. @tier:standard @effort:high @shell ls", [(SONNET, "high")] * 2),
    (YES, [(SONNET, "high")]),
    (f"{HARD} @tool Agent {SUBAGENT}", [(OPUS, "medium"), (HAIKU, "high"), (OPUS, "medium")]),
    ("Which file is the lock in? @tier:routine @effort:low", [(OPUS, "low")]),
    (YES, [(OPUS, "medium")]),
    ("/compact", []),
    (USUAL, [(SONNET, "medium")]),
    (WRONG, [(SONNET, "high")]),
    (f"Still no. {WRONG}", [(OPUS, "medium")]),
    (f"No again. {WRONG}", [(OPUS, "xhigh")]),
    (A_NIGHT, []),
    (USUAL, [(SONNET, "medium")]),
    ("/clear", []),
    (EASY, [(HAIKU, "high")]),
    ("What is this? @tier:routine @shot.png", [(SONNET, "medium")]),
    (PLAN_MODE, []),
    (f"Plan this. {EASY}", [(OPUS, "medium")]),
    (USUAL_MODE, []),
    (f"Use Haiku to do this. {USUAL}", [(HAIKU, "high")]),
    (f"Use auto: {HARD}", [(OPUS, "medium")]),
]


@pytest.mark.parametrize("way", ["proxy", "plugin"])
def test_claude_follows_the_table(sandbox, way):
    sandbox.wait_for_follow_ups()
    (sandbox.project / "shot.png").write_bytes(PIXEL_PNG)
    with_plugin = sandbox.native_command("claude", "--plugin-dir", str(write_plugin(sandbox.root / "plugin")))
    # Behind the proxy the plugin is loaded too, and has to stand down.
    command = with_plugin if way == "plugin" else ["switchboard", *with_plugin[2:]]
    command.append("--allowedTools=Bash,Agent")
    client, played = ClaudeClient(sandbox, command), []
    for said, _ in CLAUDE_CONVERSATION:
        before = len(sandbox.anthropic.turns)
        if isinstance(said, dict):
            client.control("set_permission_mode", **said)
        elif said is A_NIGHT:
            client.close()
            pass_a_night(sandbox, "claude")
            client = ClaudeClient(sandbox, [*command, "--continue"])
        else:
            client.ask(said)
        requests = [turn.body for turn in sandbox.anthropic.turns[before:] if turn.status == 200]
        played.append((said, [(body["model"], effort_in_force(body)) for body in requests]))
    client.close()
    assert played == CLAUDE_CONVERSATION
    assert len(sandbox.jev.requests) == 18  # once for each prompt that was typed, and for the subagent
