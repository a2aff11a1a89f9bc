"""Reads from a request whether Claude Code 2.1.358 is in Plan mode.

The CLI says so when the mode begins, when it ends and after a compaction, each time in a paragraph of a system message.
"""

import re

from switchboard.agents.claude.messages import MessageHistory

STATEMENT = r"(?:Plan mode is active\.|Plan mode still active|## Re-entering Plan Mode|## Exited Plan Mode)"

# Both search a message's JSON, where a quote that no backslash precedes opens a text.
_IN_SYSTEM_MESSAGE = re.compile(rf'(?:(?<!\\)"|\\n\\n)({STATEMENT})'.encode())
_IN_REMINDER = re.compile(rf"<system-reminder>\\n({STATEMENT})".encode())


def stated_plan_mode(history: MessageHistory, *, newest_only: bool) -> bool | None:
    """Whether the CLI's last word on Plan mode is that it is on. None if it has said nothing.

    Prompts, files and tool results are in user messages, so what they quote is not read. The exception is a history
    with no system messages, as after a gateway has rejected them.
    """
    role, pattern = ("system", _IN_SYSTEM_MESSAGE) if history.has_system_messages else ("user", _IN_REMINDER)
    for message in history.newest_first(role, since_last_reply=newest_only):
        if statements := pattern.findall(message):
            return b"Exited" not in statements[-1]
    return None


def plan_mode_in(reminder: str) -> bool | None:
    """Whether a reminder says that Plan mode is on. None if it is about something else."""
    statement = re.match(rf"<system-reminder>\s*({STATEMENT})", reminder)
    return "Exited" not in statement[1] if statement else None
