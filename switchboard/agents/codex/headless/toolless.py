"""Removes the tools from a turn's requests. No setting of Codex's removes them all in every build."""

from switchboard.agents.body import Body, load
from switchboard.agents.codex.identity import json_object
from switchboard.agents.sse import event_data


def remove_tools(body: Body) -> None:
    """Remove every tool from a request.

    Older models get them in `tools`, newer ones in an item of the history.

    The AGENTS.md of the config folder goes too, which no setting keeps out. It is a user message of its own (0.177.3).
    """
    if body.get("tools"):
        body.set("tools", [])
    items = body.items("input")
    parsed = [json_object(load(item)) for item in items]
    *added, _ = [item for item in parsed if item.get("role") == "user"] or [{}]  # the prompt is the last
    kept = [
        raw
        for raw, item in zip(items, parsed, strict=True)
        if "tools" not in item and not any(item is one for one in added)
    ]
    if len(kept) < len(items):
        body.set_items("input", kept)


def limit_reset_ms(error: bytes) -> int | None:
    seconds = json_object(event_data(error).get("error")).get("resets_at")
    return seconds * 1000 if type(seconds) is int else None
