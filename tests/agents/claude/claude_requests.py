"""Requests and hook events in the shapes that Claude Code 2.1.358 sends."""

import json

from switchboard.agents.body import Body
from switchboard.agents.catalog import CATALOG
from switchboard.agents.wire import Request, Target

SESSION = "11111111-1111-4111-8111-111111111111"
OTHER = "22222222-2222-4222-8222-222222222222"
REMINDER = "<system-reminder>\nProject notes.\n</system-reminder>\n"
TOOL_USE = {"type": "tool_use", "id": "toolu_1", "name": "Bash", "input": {}}
TOOL_RESULT = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "output"}


def message(role, *content, **members):
    blocks = [{"type": "text", "text": part} if isinstance(part, str) else part for part in content]
    return {"role": role, "content": blocks, **members}


def user(*content):
    return message("user", *content)


def assistant(*content):
    return message("assistant", *content)


def system(*content, **members):
    return message("system", *content, **members)


def local_command(name, output, arguments=""):
    return (
        "<local-command-caveat>Run directly.</local-command-caveat>",
        f"<command-name>{name}</command-name>\n<command-message>m</command-message><command-args>{arguments}</command-args>",
        f"<local-command-stdout>{output}</local-command-stdout>\n",
    )


def summary(session=None):
    pointer = f"read the full transcript at: /home/u/.claude/projects/p/{session}.jsonl\n" if session else ""
    return f"This session is being continued from a previous conversation that ran out of context. So far. {pointer}"


def request(*messages, kind="main", prompt="p1", session=SESSION, path="/v1/messages", headers=None, **members):
    """A member or hint that is None is left out."""
    body = {
        "model": "switchboard",
        "messages": list(messages),
        "tools": [{"name": "Bash"}],
        "metadata": {"user_id": json.dumps({"session_id": session})},
        "max_tokens": 128_000,
        "thinking": {"type": "adaptive", "display": "omitted"},
        "context_management": {"edits": [{"type": "clear_thinking_20251015", "keep": "all"}]},
        "output_config": {"effort": "medium"},
        **members,
    }
    hints = {"session-id": session, "request-class": kind, "prompt-id": prompt}
    sent = {f"x-claude-code-{name}": value for name, value in hints.items() if value}
    data = json.dumps({key: value for key, value in body.items() if value is not None}, separators=(",", ":"))
    return Request("POST", path, {**sent, **(headers or {})}, Body(data.encode()))


def unhinted(*messages, **options):
    return request(*messages, kind=None, prompt=None, **options)


def event(name, session=SESSION, **members):
    return {"hook_event_name": name, "session_id": session, **members}


def started(source="startup", **members):
    return event("SessionStart", source=source, **members)


def submitted(words, prompt="p1", **members):
    return event("UserPromptSubmit", prompt=words, prompt_id=prompt, **members)


def told(turn):
    return turn.kind, turn.detection, turn.turn_id, turn.task


def send(wire, sent, effort="high"):
    turn = wire.detect(sent)
    wire.rewrite(sent, turn, Target(CATALOG.find("claude-opus-5-5"), turn.effort or effort))
    return turn


FIRST = (user(REMINDER, "Fix it"), system("# Environment"))
PAST = (*FIRST, assistant("Done."))
LOOP = (*FIRST, assistant(TOOL_USE), user(TOOL_RESULT))
