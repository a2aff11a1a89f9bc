"""The real Codex terminal UI through `switchboard codex`."""

import json
import re
import time
from contextlib import suppress

import pytest

from tests.routing.doubles import ASTRA, GO_ON, LUNA
from tools.fakes import JevAnswer
from tools.fakes.openai_rules import effort_in_force

pytestmark = pytest.mark.real_cli

TURN_ENDED = "Worked for"


def routes(openai):
    return [(request.body["model"], effort_in_force(request.body)) for request in openai.turns]


def ask(terminal, prompt):
    ended = terminal.wait_until_ready().count(TURN_ENDED)
    terminal.submit(prompt)
    # Codex drops an Enter while it opens a thread, and ignores one on an empty input line.
    for _ in range(15):
        with suppress(AssertionError):
            return terminal.wait_for(TURN_ENDED, count=ended + 1, timeout=2)
        terminal.keys("Enter")
    return terminal.wait_for(TURN_ENDED, count=ended + 1, timeout=2)


def leave(terminal):
    terminal.submit("/quit")
    assert terminal.wait_for_exit() == 0


def test_first_turn_tool_call_follow_up_resume_fork_and_new(sandbox, openai, jev):
    sandbox.login("subscription")
    terminal = sandbox.terminal("codex", size=(160, 80))
    ask(terminal, "Design it. @tier:demanding @effort:xhigh @shell echo hi @say First answer.")
    screen = ask(terminal, f"{GO_ON} @cut @say Second answer.")
    assert screen.count(f"[Router] {ASTRA} / xhigh") == 2
    assert "flagged" not in screen
    leave(terminal)
    assert re.search("`switchboard codex resume --last`.*\nToken usage.*\nTo continue this", terminal.capture())
    (first,) = sandbox.conversations()
    sandbox.native("codex", "exec", "--skip-git-repo-check", "fork", first["conversationId"], "Plain.")
    assert re.search("Second answer.*Plain", json.dumps(openai.turns[-1].body))  # and no notice, as checked below

    terminal = sandbox.terminal("codex", "resume", "--last", size=(160, 80))
    terminal.wait_for("Second answer.", count=2)
    ask(terminal, f"{GO_ON} @say Third answer.")
    terminal.submit("/fork")
    terminal.wait_for(re.compile("forked", re.IGNORECASE))
    ask(terminal, f"{GO_ON} @say Fourth answer.")
    assert routes(openai) == [*[(ASTRA, "xhigh")] * 4, (ASTRA, "low"), *[(ASTRA, "xhigh")] * 2]
    assert "service_tier" not in openai.turns[-1].body

    terminal.submit("/new")
    terminal.wait_for(re.compile(r"\A(?!.*Fourth answer)", re.DOTALL))
    jev.default = JevAnswer(tier="routine", effort="high")
    assert "[Router] gpt-6-luna / high" in ask(terminal, "Rename it.")
    assert "service_tier" not in openai.turns[-1].body  # this model's own default is dearer than the plain CLI's
    assert [saved.get("parentId") for saved in sandbox.conversations()].count(first["conversationId"]) == 1
    assert len(sandbox.conversations()) == 3
    assert not openai.rejections
    assert not any("[Router]" in json.dumps(request.body) for request in openai.requests)
    assert not any("title" in task for task in jev.tasks)
    assert "switchboard" not in (sandbox.home / ".codex" / "config.toml").read_text()


def test_review_plan_mode_effort_compaction_and_model_choice(sandbox, openai, jev):
    terminal = sandbox.terminal("codex", size=(160, 100))
    terminal.submit("/review Check the locking.")
    terminal.wait_for(TURN_ENDED)

    ask(terminal, "Design it. @tier:demanding @effort:xhigh")
    ask(terminal, "/plan Plan the rest.")
    assert routes(openai) == [(ASTRA, "low"), (ASTRA, "xhigh"), (ASTRA, "xhigh")]
    terminal.keys("BTab")
    terminal.wait_for(re.compile(r"\A(?!.*Plan mode \(shift)", re.DOTALL))
    terminal.keys("M-,")
    terminal.wait_for("Switchboard auto-1")
    ask(terminal, "Be quick.")
    terminal.submit("/compact")
    terminal.wait_for("Context compacted")
    assert openai.inferences[-1].body["model"] == ASTRA
    assert routes(openai)[-1] == (ASTRA, "high")
    for _ in range(100):  # Codex loses keys that come before it has drawn the last one's effect
        if "already at the lowest level" in terminal.capture():
            break
        terminal.keys("M-,")
        time.sleep(0.2)
    assert "Switchboard auto-4" in terminal.wait_for("already at the lowest level")
    time.sleep(0.5)
    terminal.keys("M-.")
    terminal.wait_for("Switchboard auto-3")

    terminal.submit("/model")
    terminal.wait_for("Select Model")
    terminal.keys("Down", "Enter")
    terminal.wait_for("Select Reasoning")
    terminal.keys("Enter")
    terminal.wait_for("Model changed to gpt-6.2-sol")
    screen = ask(terminal, "On my own model.")
    assert openai.turns[-1].body["model"] == "gpt-6.2-sol"
    assert (screen.count("[Router]"), len(jev.tasks), openai.rejections) == (3, 4, [])


def test_a_goal_is_classified_once(sandbox, openai, jev):
    terminal = sandbox.terminal("codex")
    terminal.submit("/goal Port the parser. @tier:routine @effort:high")
    openai.wait_for(lambda _: len(openai.turns) >= 3)
    assert set(routes(openai)) == {(LUNA, "high")}
    assert jev.tasks == ["Port the parser. @tier:routine @effort:high"]
