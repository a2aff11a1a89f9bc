"""How a turn ended, as a request shows it and as the transcript does."""

import re
from contextlib import suppress

import pytest

from switchboard.agents import AGENTS
from switchboard.agents.claude.wire import open_wire
from switchboard.agents.codex.turns import detect
from switchboard.agents.endings import ending
from switchboard.agents.transcripts import Rows, TranscriptPrompt
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex
from tests.e2e.test_codex_terminal import ask

IDLE = re.compile(r"\A(?!.*esc to (?:interrupt|cancel))", re.DOTALL | re.IGNORECASE)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("The lock is taken twice. Shall I fix it?", "question"),
        ("**Which do you prefer?**\n1. A queue\n2. A lock", "question"),
        ("需要我继续吗？", "question"),
        ("## Migration plan\n1. Add the column.\n2. Fill it.", "plan"),
        ("## Plan\n1. Add the column.\n\nShall I begin?", "question"),
        ("Done. The plan's three steps are in place.", "statement"),
        ("It now reads `user?.name` from https://example.com/?id=1", "statement"),
        ("Why did it fail? " + "The cache was stale. " * 20, "statement"),
        ("", "statement"),
    ],
)
def test_the_close_of_the_reply_names_the_ending(reply, expected):
    assert ending(reply, proposed_plan=False, interrupted=False) == expected
    assert ending(reply, proposed_plan=False, interrupted=True) == "interrupted"
    assert ending(reply, proposed_plan=True, interrupted=True) == "plan"


def in_claude_request(messages, task):
    wire = open_wire(None, {})
    wire.hook(claude.submitted(task))
    return wire.detect(claude.request(*messages)).after


def in_transcript(sandbox, tool):
    reader = AGENTS[tool].transcripts
    (transcript,) = reader.listed(sandbox.env)
    return [
        event.after for event in reader.events(transcript, Rows(transcript.path)) if isinstance(event, TranscriptPrompt)
    ]


def escape(terminal):
    """Claude Code ignores the keys that come just after a dialog has opened."""
    for _ in range(15):
        terminal.keys("Escape")
        with suppress(AssertionError):
            terminal.wait_for(IDLE, timeout=1)
            return


def test_a_summary_hides_the_ending():
    kept = [claude.user(claude.summary()), claude.assistant("Shall I?"), claude.user("Yes")]
    assert in_claude_request(kept, "Yes") is None
    asked = [codex.prompt("Look"), codex.message("assistant", "Shall I?")]
    assert detect(codex.request(*asked, codex.COMPACTION, codex.prompt("Yes"))).after is None


def test_our_own_notice_is_not_the_reply():
    asked = [codex.prompt("Look"), codex.message("assistant", "Shall I?")]
    assert detect(codex.request(*asked, codex.prompt("Yes"), codex.NOTICE)).after == "question"


@pytest.mark.real_cli
def test_claude_codes_requests_and_transcript_agree(sandbox):
    terminal = sandbox.native_terminal("claude", "--permission-mode", "plan")
    steps = {
        "Look @question": "Which file",
        "Wait @shell sleep 60": re.compile("Running|Do you want to proceed"),
        "Propose @tool ExitPlanMode {}": "Exit plan mode?",
        "Smaller @say It is small.": "● It is small.",
        "Thanks @say Bye.": "● Bye.",
    }
    requests = []
    for task, shown in steps.items():
        sent = len(sandbox.anthropic.turns)
        terminal.submit(task)
        terminal.wait_for(shown)
        if "@shell" in task or "@tool" in task:
            escape(terminal)
        terminal.wait_for(IDLE)
        requests.append(in_claude_request(sandbox.anthropic.turns[sent].body["messages"], task))
    terminal.submit("/exit")
    terminal.wait_for_exit()
    assert requests == in_transcript(sandbox, "claude") == [None, "question", "interrupted", "plan", "statement"]


@pytest.mark.real_cli
def test_codexs_requests_and_transcript_agree(sandbox):
    terminal = sandbox.native_terminal("codex")
    ask(terminal, "Look @question")
    terminal.submit("Wait @hang")
    sandbox.openai.wait_for(lambda _: len(sandbox.openai.turns) == 2)
    terminal.keys("Escape")
    terminal.wait_for("interrupted")
    for task in ("Propose @say <proposed_plan>", "Smaller", "Thanks"):
        ask(terminal, task)
    terminal.submit("/quit")
    terminal.wait_for_exit()
    requests = [detect(codex.request(*turn.body["input"])).after for turn in sandbox.openai.turns]
    assert requests == in_transcript(sandbox, "codex") == [None, "question", "interrupted", "plan", "statement"]
