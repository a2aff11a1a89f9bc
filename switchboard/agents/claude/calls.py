"""What one request to the Messages API says of itself, whatever came before it."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from switchboard.agents.body import Body
from switchboard.agents.claude import prompts
from switchboard.agents.claude.messages import MessageHistory
from switchboard.agents.claude.settings import table
from switchboard.core.terms import ALIAS, Detection
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError


class MessagesCall:
    """One request to the Messages API."""

    def __init__(self, headers: Mapping[str, str], body: Body, *, counting: bool = False) -> None:
        self.headers = headers
        self.body = body
        self.counting = counting
        self.model = text(body.get("model"))
        self.prompt_id = self.hint("prompt-id")
        self.output_config = table(body.get("output_config"))
        self.effort = text(self.output_config.get("effort"))

    def hint(self, name: str) -> str | None:
        return self.headers.get(f"x-claude-code-{name}") or None

    @cached_property
    def history(self) -> MessageHistory:
        return MessageHistory(self.body)

    @cached_property
    def user(self) -> dict[str, Any]:
        user_id = text(table(self.body.get("metadata")).get("user_id")) or ""
        try:
            return table(json.loads(user_id))
        except (ValueError, RecursionError):
            return {"session_id": user_id.partition("_session_")[2]}  # the form of older versions

    @property
    def is_scheduled(self) -> bool:
        """Whether a timer began this turn, for `/loop` or a scheduled task. Its prompt and its hook do not say."""
        return "workload/cron" in self.headers.get("user-agent", "")

    @property
    def has_past(self) -> bool:
        history = self.history
        return bool(history.reply_count or prompts.has_tool_result(history.opening) or prompts.summary(history.opening))


def text(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


def is_alias(model: object) -> bool:
    return model in (ALIAS, f"{ALIAS}[1m]")


def parent_of(call: MessagesCall) -> str | None:
    return text(call.user.get("parent_session_id"))


def identity_of(call: MessagesCall, *, strict: bool = False) -> str | None:
    stated = text(call.user.get("session_id"))
    header = call.hint("session-id")
    if strict and header and stated and header != stated:
        raise SwitchboardError(
            "identity_conflict",
            "The request's header and metadata name different conversations.",
            "Start a new conversation with /clear, or choose a model with /model.",
        )
    return header or stated


def detection_of(call: MessagesCall) -> Detection:
    return "native" if call.hint("request-class") or call.hint("agent-id") or call.counting else "content"


def side_kind(call: MessagesCall) -> tuple[Kind, str] | None:
    """The kind of any request outside the main conversation, and the evidence."""
    stated = call.hint("request-class")
    if call.counting:
        return Kind.SIDE, "token count"
    if stated == "compaction":
        return Kind.COMPACTION, "request class compaction"
    if stated == "auxiliary":
        return Kind.SIDE, "request class auxiliary"
    if stated not in (None, "main") or call.hint("agent-id"):
        return Kind.SUBAGENT, "agent id or request class"
    if call.body.get("max_tokens") == 1:
        return Kind.SIDE, "one-token probe"
    if stated or call.prompt_id:
        return None
    if "format" in call.output_config and not call.body.items("tools"):
        return Kind.SIDE, "structured output without tools"
    if prompts.asks_for_summary(call.history.newest):
        return Kind.COMPACTION, "compaction prompt"
    return (Kind.SIDE, "suggestion prompt") if prompts.asks_for_suggestion(call.history.newest) else None
