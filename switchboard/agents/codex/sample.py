"""A minimal exchange in Codex's form, for the demo."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from switchboard.agents.codex.identity import METADATA
from switchboard.agents.sse import encode_event
from switchboard.core.terms import ALIAS, AUTO


def request(conversation_id: str, prompts: Sequence[str]) -> tuple[str, dict[str, str], dict[str, Any]]:
    """The path, headers and body of the turn in which the user says the last of `prompts`."""
    items: list[dict[str, Any]] = []
    for number, prompt in enumerate(prompts, 1):
        marks = {"content_item_kinds": ["user.text"], "turn_id": f"turn-{number}"}
        items.append({**_message("user", "input_text", prompt), "internal_chat_message_metadata_passthrough": marks})
        items.append(_message("assistant", "output_text", "Done."))
    identity = {"thread_id": conversation_id, "turn_id": f"turn-{len(prompts)}", "history_initialization": "new"}
    body = {"model": ALIAS, "reasoning": {"effort": AUTO}, "input": items[:-1]}
    return "/v1/responses", {METADATA: json.dumps(identity)}, body


def effort(body: Mapping[str, Any]) -> str | None:
    """The effort in force: that of the newest update, or else the request's own."""
    updates = [item for item in body.get("input", ()) if item.get("type") == "configuration_update"]
    stated: str | None = [body, *updates][-1].get("reasoning", {}).get("effort")
    return stated


def reply() -> bytes:
    return encode_event({"type": "response.completed", "response": {"id": "resp_demo"}})


def one_turn(prompt: str, conversation_id: str | None) -> list[str]:
    """The CLI's arguments for one turn with no terminal, in a new conversation or in that one."""
    return ["exec", "--skip-git-repo-check", *(["resume", conversation_id] if conversation_id else []), prompt]


def _message(role: str, kind: str, text: str) -> dict[str, Any]:
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}
