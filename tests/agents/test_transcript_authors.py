"""Transcripts tell the user's prompts from machines' turns, and show pictures and Plan mode, as requests do."""

import pytest

from switchboard.agents.transcripts import Notice, TranscriptPrompt, TranscriptReply
from tests.agents.test_transcripts import assistant, read, row, saved, user

RESULT = user([{"type": "tool_result", "content": "ok"}])
CODEX_ANSWER = row("response_item", type="message", role="assistant", id="msg_1", content=[])


def attachment(kind, **members):
    return {"type": "attachment", "attachment": {"type": kind, **members}}


def command(name, **more):
    return user(f"<command-name>{name}</command-name><command-args>it</command-args>", **more)


def codex_prompt(*parts):
    content = [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]
    return row("event_msg", type="item_completed", item={"type": "UserMessage", "content": content})


def codex_input(text):
    return row("response_item", type="message", role="user", content=[{"type": "input_text", "text": text}])


def codex_turn(number, *rows, trigger="user", mode="default"):
    return [
        row("event_msg", type="task_started", turn_attribution={"turn_trigger": trigger}),
        row("turn_context", model="gpt-6-sol", collaboration_mode={"mode": mode}),
        *rows,
        CODEX_ANSWER,
        row("token_usage_record", response_id=f"r{number}", usage={"input_tokens": 1}),
        row("event_msg", type="task_complete"),
    ]


def before_second_reply(tool, home, *rows):
    events, damaged = read(tool, saved(home, tool, *rows))
    first, second = (index for index, event in enumerate(events) if isinstance(event, TranscriptReply))
    assert not damaged
    return [
        "notice" if isinstance(event, Notice) else (event.text, event.pictures)
        for event in events[first:second]
        if isinstance(event, Notice | TranscriptPrompt)
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([user("Hi", origin={"kind": "a-kind-that-is-new"})], ["notice"]),
        ([user("Check it", isMeta=True, turnOrigin="scheduled")], ["notice"]),
        ([command("/review"), user("Text", isMeta=True, turnOrigin="scheduled")], ["notice"]),
        ([user('Another Claude session sent a message:\n<teammate-message teammate_id="b">')], ["notice"]),
        ([user("Keep going", isMeta=True)], ["notice"]),
        ([user("<bash-input>ls</bash-input>"), user("<bash-stdout></bash-stdout>", turnOrigin="human")], ["notice"]),
        ([user("<bash-input>ls</bash-input>"), user("Why?", origin={"kind": "human"})], [("Why?", False)]),
        ([RESULT, user("A skill's text", isMeta=True)], []),
        ([RESULT, attachment("queued_command", prompt="Hi", origin={"kind": "peer"})], []),
        ([RESULT, attachment("queued_command", prompt="Hi", origin={"kind": "human"})], [("Hi", False)]),
        ([command("/fix"), user("Its text", isMeta=True)], [("/fix it", False)]),
        ([command("/plan"), user("<local-command-stdout>On", turnOrigin="human")], [("/plan it", False)]),
        ([command("/theme"), user("<local-command-stdout>Set"), RESULT], []),
        ([user([{"type": "image"}, {"type": "text", "text": "[Image #1]"}])], [("", True)]),
        ([user("What is @a.pdf?")], [("What is @a.pdf?", True)]),
        ([user("Implement the following plan:\n\nA", origin={"kind": "auto-continuation"})], [("", True)]),
    ],
)
def test_claude_authors(tmp_path, rows, expected):
    assert before_second_reply("claude", tmp_path, user("One"), assistant("a"), *rows, assistant("b")) == expected


@pytest.mark.parametrize(
    ("rows", "trigger", "expected"),
    [
        ([codex_input("Two"), codex_prompt("Two")], "user", [("Two", False)]),
        ([codex_prompt({"type": "local_image"}, "What?")], "user", [("What?", True)]),
        ([codex_prompt({"type": "image"})], "user", [("", True)]),
        ([codex_prompt("Read the approved plan at /a.md and implement it.")], "user", [("", True)]),
        ([codex_input("<heartbeat>"), codex_prompt("<heartbeat>")], None, ["notice"]),
        ([codex_input("Two"), codex_prompt("Two")], "automation_cron_scheduled", ["notice"]),
        ([row("response_item", type="function_call_output", name="goal_objective", output="Port")], "goal", ["notice"]),
        (
            [
                codex_input('<codex_internal_context source="user_goal">\nUser set the goal: "Port"'),
                row("response_item", type="function_call_output", name="goal_objective", output="Port"),
            ],
            "goal",
            [("Port", False)],
        ),
    ],
)
def test_codex_authors(tmp_path, rows, trigger, expected):
    turns = *codex_turn(1, codex_prompt("One")), *codex_turn(2, *rows, trigger=trigger)
    assert before_second_reply("codex", tmp_path, *turns) == expected


@pytest.mark.parametrize(
    ("tool", "rows"),
    [
        (
            "claude",
            [
                *(user("Plan", permissionMode="plan"), assistant("a")),
                *(RESULT, attachment("plan_mode_exit"), assistant("b")),
                *(RESULT, attachment("plan_mode"), assistant("c")),
                *(user("Plan mode is active.", permissionMode="default"), assistant("d")),
            ],
        ),
        ("codex", [one for n in range(4) for one in codex_turn(n, mode="default" if n % 2 else "plan")]),
    ],
)
def test_plan_mode(tmp_path, tool, rows):
    events, _ = read(tool, saved(tmp_path, tool, *rows))
    assert [event.planning for event in events if isinstance(event, TranscriptReply)] == [True, False, True, False]
