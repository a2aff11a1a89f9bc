"""Tells the user's own words from what else Codex 0.177.3 says in their role, in requests and in transcripts."""

import re

# Codex labels these as its own, but sends no labels to a gateway.
HARNESS_TAGS = (
    "environment_context|user_instructions|user_action|user_shell_command|skill|turn_aborted|subagent_notification"
    "|hook_prompt|codex_internal_context|recommended_plugins"
)
RELAY_TAGS = "heartbeat|codex_delegation|realtime_delegation"  # these may be labelled and saved as the user's
SUMMARY = "Another language model started to solve this problem"
TOOLS_REMOVED = "The following tools are no longer available"
GOAL_SET = '<codex_internal_context source="user_goal">\nUser set the goal:'
HANDED_PLAN = r"Read the approved plan at (.+) and implement it\.\Z"

_HARNESS_TEXT = re.compile(rf"\s*(?:# AGENTS\.md instructions|<(?:{HARNESS_TAGS})\b)")
_RELAYED = re.compile(rf"\s*<(?:{RELAY_TAGS})>")
_IDE_CONTEXT = re.compile(r"\A# Context from my IDE setup:.*?^## My request(?: for Codex)?:\s*", re.DOTALL | re.M)


def is_harness_text(text: str) -> bool:
    """Whether a text that has no label is Codex's own, or a hook's."""
    return bool(_HARNESS_TEXT.match(text))


def is_relayed(text: str) -> bool:
    """Whether a timer, another thread or the voice model wrote this message."""
    return bool(_RELAYED.match(text))


def is_scheduled(turn_trigger: str | None) -> bool:
    """Whether one of the desktop app's automations began the turn, whose prompt then looks like any other."""
    return (turn_trigger or "").startswith("automation")


def is_handed_plan(text: str) -> bool:
    """Whether Codex has opened a new thread with the path of the model's plan, as the user cleared the old one."""
    return bool(re.match(HANDED_PLAN, text))


def sets_goal(text: str) -> bool:
    return text.startswith(GOAL_SET)


def without_context(text: str) -> str:
    """The text without what an editor has put above it."""
    return _IDE_CONTEXT.sub("", text)
