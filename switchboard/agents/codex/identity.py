"""What Codex says about a request: which thread and turn it belongs to, and what it is for."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from switchboard.agents.wire import Request

METADATA = "x-codex-turn-metadata"


class ThreadIdentity(NamedTuple):
    fields: dict[str, str]
    conflicting: bool  # the header and the body name different threads or turns


def json_object(value: object) -> dict[str, Any]:
    """Return the value if it is an object, or the object that it holds as JSON text, or else an empty one."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return value if isinstance(value, dict) else {}


def read_compaction(request: Request) -> tuple[dict[str, Any], int]:
    """Why Codex asks for this compaction, and how many its thread has had."""
    said = json_object(request.headers.get(METADATA))
    earlier = said.get("window_number")
    return json_object(said.get("compaction")), earlier if isinstance(earlier, int) else 0


def read_identity(request: Request) -> ThreadIdentity:
    client = json_object(request.body.get("client_metadata") if request.body else None)
    sources = [
        {"thread_id": request.headers.get("thread-id")},
        {key: client.get(key) for key in ("thread_id", "turn_id")},
        json_object(request.headers.get(METADATA)),
        json_object(client.get(METADATA)),
    ]
    said = [{key: value for key, value in source.items() if value and isinstance(value, str)} for source in sources]
    conflicting = any(len({source[key] for source in said if key in source}) > 1 for key in ("thread_id", "turn_id"))
    return ThreadIdentity({key: value for source in said for key, value in source.items()}, conflicting)
