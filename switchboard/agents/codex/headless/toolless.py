"""The requests of a turn that must have no tools. Codex has no setting that removes them all, in every build."""

from switchboard.agents.body import Body, load
from switchboard.agents.codex.identity import json_object
from switchboard.agents.sse import event_data


def remove_tools(body: Body) -> None:
    """Older models get them in `tools`, newer ones in an item of the history."""
    if body.get("tools"):
        body.set("tools", [])
    items = body.items("input")
    kept = [item for item in items if "tools" not in json_object(load(item))]
    if len(kept) < len(items):
        body.set_items("input", kept)


def limit_reset_ms(error: bytes) -> int | None:
    """Codex itself keeps this only in a session file, which such a turn does not have."""
    seconds = json_object(event_data(error).get("error")).get("resets_at")
    return seconds * 1000 if type(seconds) is int else None
