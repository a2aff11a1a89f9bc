"""Cuts a CLI's own transcript down to what it needs to resume, without the vendor's words."""

import json
import re
from collections.abc import Collection
from typing import Any

from tools.fakes.script import REPLY

# Copies of whole requests, counters and the terminal's view of the turns. Neither CLI builds its history from these.
_UNNEEDED = re.compile(
    r"api-request.*|queue-operation|atis-latch|cost-state|last-prompt"
    r"|token_usage_record|token_count|item_completed|thread_settings_applied"
)
_TAG = re.compile(r"\s*<([\w-]+)")
_PLACEHOLDER = "[removed]"


def trimmed(transcript: str, prompts: Collection[str]) -> str:
    """Every message keeps its place, since a route's effort updates name theirs by index."""
    own_words = "\n".join((REPLY, *prompts))
    records = [json.loads(line) for line in transcript.splitlines()]
    kept = [record for record in records if not _UNNEEDED.fullmatch(_kind(record))]
    for number, record in enumerate(kept):
        if "ordinal" in record:
            record["ordinal"] = number
    return "".join(json.dumps(_without_prose(record, own_words), separators=(",", ":")) + "\n" for record in kept)


def _kind(record: dict[str, Any]) -> str:
    return str(record["payload"]["type"] if record["type"] == "event_msg" else record["type"])


def _without_prose(value: Any, own_words: str) -> Any:
    if isinstance(value, dict):
        return {key: [] if key == "tools" else _without_prose(item, own_words) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_prose(item, own_words) for item in value]
    if not isinstance(value, str) or " " not in value or value in own_words:
        return value
    if value.startswith("{"):  # a tool call's arguments or its result
        return "{}"
    if tag := _TAG.match(value):  # by which Switchboard tells the CLI's words from the user's
        return f"<{tag[1]}>{_PLACEHOLDER}</{tag[1]}>"
    return _PLACEHOLDER
