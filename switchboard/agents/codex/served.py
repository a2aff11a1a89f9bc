"""What the messages of `codex app-server` mean for routing: turns, token counts, usage limits and refusals."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from switchboard.agents.attachments import mentions_attachment
from switchboard.agents.codex import prompts
from switchboard.agents.codex.history import turn_ending
from switchboard.agents.codex.identity import json_object
from switchboard.agents.codex.metering import reported_windows
from switchboard.agents.codex.wire import refuses_model
from switchboard.agents.sse import counter, rates
from switchboard.core.allowance import Window
from switchboard.core.events import Objection
from switchboard.core.records import Usage
from switchboard.core.terms import Ending
from switchboard.core.turns import Kind, Turn

type Json = dict[str, Any]

_ATTACHMENTS = ("image", "localImage", "audio", "localAudio")


def with_prompt(turn: Turn, params: Json, *, has_past: bool) -> Turn:
    """Add the prompt of a `turn/start` to a turn."""
    parts = [json_object(part) for part in params.get("input") or ()]
    task = prompts.without_context("\n".join(str(part["text"]) for part in parts if part.get("type") == "text")).strip()
    pictures = any(part.get("type") in _ATTACHMENTS for part in parts) or mentions_attachment(task)
    if prompts.is_relayed(task) or prompts.is_scheduled(params.get("turnTrigger")) or not (task or pictures):
        return replace(turn, kind=Kind.CONTINUATION if has_past else Kind.FIRST, evidence="no words from the user")
    if prompts.is_handed_plan(task):
        task, pictures = "", True
    return replace(turn, kind=Kind.FOLLOW_UP if has_past else Kind.FIRST, task=task, pictures=pictures)


def ending(last_reply: str | None, *, interrupted: bool) -> Ending | None:
    return None if last_reply is None else turn_ending(last_reply, interrupted=interrupted)


def usage_of(counts: Json, service_tier: str | None) -> Usage:
    return Usage(
        total_input_tokens=counter(counts, "inputTokens"),
        cached_input_tokens=counter(counts, "cachedInputTokens"),
        cache_write_tokens=counter(counts, "cacheWriteInputTokens") or None,  # 0 also where none was reported
        output_tokens=counter(counts, "outputTokens"),
        rates=rates(service_tier),
    )


def windows_in(limits: Json) -> Iterator[Window]:
    """The readings in an `account/rateLimits/updated`."""
    name = limits.get("limitName") or limits.get("limitId")
    for slot in ("primary", "secondary"):
        facts = json_object(limits.get(slot))
        figures = (facts.get("windowDurationMins"), facts.get("usedPercent"), facts.get("resetsAt"))
        yield from reported_windows(slot, figures, name, time.time_ns() // 1_000_000)


def objection_in(error: Json) -> Objection | None:
    """What a failed turn's error says against its model, if anything."""
    cause = error.get("codexErrorInfo")
    if cause == "usageLimitExceeded":
        return "limit"
    return "model" if cause == "modelNotFound" or refuses_model(str(error.get("message"))) else None
