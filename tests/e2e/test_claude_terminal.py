"""The real Claude Code in its terminal UI, through `switchboard claude`."""

import json
import re

import pytest

from tests.proxy.client import wait_until
from tests.routing.doubles import GO_ON, HAIKU, HAIKU_4_5, OPUS, SONNET

pytestmark = pytest.mark.real_cli


def turn(terminal, task, reply):
    terminal.submit(f"{task} @say {reply}")
    terminal.wait_for(re.compile(rf"^\W+{reply}\n\s*\n\W+\w+ for \d+", re.MULTILINE))


def pairs(sandbox):
    bodies = [request.body for request in sandbox.anthropic.turns]
    return [(body["model"], body.get("output_config", {}).get("effort")) for body in bodies]


def test_a_conversation_its_fork_a_new_one_and_a_resume(sandbox):
    sandbox.login("subscription")
    own_line = {"type": "command", "command": "grep -o '\"display_name\":\"[A-Za-z]*' | tr -d '\"\\n'; exit 3"}
    (sandbox.home / ".claude" / "settings.json").write_text(json.dumps({"statusLine": own_line, "effortLevel": "low"}))
    sandbox.wait_for_follow_ups()
    terminal = sandbox.terminal("claude")
    terminal.wait_for(re.compile(r"display_name:Switchboard.*\n\s*Switchboard: the first task picks the model"))

    turn(terminal, "Add a cache @effort:high @shell echo ran-it", "one")
    terminal.wait_for(f"Switchboard: {SONNET} / high")
    turn(terminal, "Now the race @tier:complex @effort:xhigh", "two")
    terminal.wait_for(f"Switchboard: {OPUS} / xhigh")
    (original,) = sandbox.conversations()

    terminal.submit("/branch")
    terminal.wait_for("Branched")
    turn(terminal, GO_ON, "three")
    terminal.submit("/clear")
    terminal.wait_for("the first task picks the model")
    turn(terminal, "Rename it @jev:402", "four")
    terminal.wait_for(re.compile(rf"{SONNET} / medium · fallback: .*credit"))
    terminal.submit("/exit")
    assert terminal.wait_for_exit() == 0

    resumed = sandbox.terminal("claude", "--resume", original["conversationId"])
    resumed.wait_for(f"Switchboard: {OPUS} / xhigh")
    turn(resumed, GO_ON, "five")

    assert pairs(sandbox) == [(SONNET, "high")] * 2 + [(OPUS, "xhigh")] * 2 + [(SONNET, "medium"), (OPUS, "xhigh")]
    assert len(sandbox.conversations()) == 3
    assert len(sandbox.jev.tasks) <= 5 < len(sandbox.anthropic.inferences) - 1  # titles and probes were not classified
    assert not [request.rejection for request in sandbox.anthropic.requests if request.rejection]


def test_choosing_an_effort_and_a_model_and_coming_back(sandbox):
    settings = sandbox.home / ".claude" / "settings.json"
    terminal = sandbox.terminal("claude")
    turn(terminal, "Find the race @tier:complex @effort:xhigh @think", "one")

    # Medium is what the CLI was sending all along.
    terminal.submit("/effort medium")
    terminal.wait_for("Set effort level to medium")
    turn(terminal, "Quicker @think", "two")
    terminal.wait_for(f"{OPUS} / medium")

    terminal.submit(f"/model {HAIKU_4_5}")
    terminal.wait_for("Yes, switch")
    terminal.keys("Enter")
    terminal.wait_for("Set model to")
    turn(terminal, "By hand", "three")

    terminal.submit("/model switchboard")
    terminal.wait_for("Use /model default")
    assert json.loads(settings.read_text())["model"] != "switchboard"
    terminal.submit("/model default")
    if "Yes, switch" in terminal.wait_for(re.compile(r"Yes, switch|Set model to Switchboard")):
        terminal.keys("Enter")
        terminal.wait_for("Set model to Switchboard")
    turn(terminal, "Routed again @think", "four")

    assert pairs(sandbox) == [(OPUS, "xhigh"), (OPUS, "medium"), (HAIKU_4_5, None), (OPUS, "medium")]
    assert "model" not in json.loads(settings.read_text())
    assert not any("By hand" in task for task in sandbox.jev.tasks)
    assert not [request.rejection for request in sandbox.anthropic.requests if request.rejection]


def test_plain_claude_is_left_as_it_was_by_the_model_picker_and_the_agents_view(sandbox):
    settings = sandbox.home / ".claude" / "settings.json"
    settings.write_text(own := '{"model": "sonnet",   "theme": "dark"}')
    # A gateway, and an HTTP proxy from which only the launch exempts its own address.
    gateway = {"ANTHROPIC_BASE_URL": sandbox.anthropic.url.replace("127.0.0.1", "localhost")}
    env = {**gateway, "SWITCHBOARD_CLAUDE_UPSTREAM": None, "NO_PROXY": "localhost", "no_proxy": "localhost"}
    sandbox.use_jev(False)
    terminal = sandbox.terminal("claude", env=env)
    turn(terminal, "Use routine: Fix the typo", "one")

    terminal.submit("/model")
    terminal.wait_for("Your own default stays")
    terminal.keys("Enter")
    terminal.wait_for("Set model to Switchboard and saved")
    wait_until(lambda: "model-put-back" in (sandbox.switchboard_home / "logs" / "switchboard.log").read_text())
    assert settings.read_text() == own
    turn(terminal, "And the next typo", "two")
    assert pairs(sandbox) == [(HAIKU, "high")] * 2

    terminal.keys("Left")
    terminal.wait_for("moved to the background")
    wait_until(lambda: list(sandbox.home.glob(".claude/daemon/roster.json")))
    plain = sandbox.execute(["claude", "--bg", "A plain task"], env=env)
    assert plain.returncode == 0, plain.stderr
    wait_until(lambda: len(sandbox.anthropic.turns) == 3)
    assert pairs(sandbox)[2][0].startswith("claude-sonnet")
    assert len(sandbox.conversations()) == 1
