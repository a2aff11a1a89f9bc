"""A minimal exchange in Claude Code's form, for the demo."""

from collections.abc import Mapping, Sequence
from typing import Any

from switchboard.agents.sse import encode_event
from switchboard.core.terms import ALIAS


def request(conversation_id: str, prompts: Sequence[str]) -> tuple[str, dict[str, str], dict[str, Any]]:
    """The path, headers and body of the turn in which the user says the last of `prompts`."""
    messages = []
    for prompt in prompts:
        messages += [{"role": "user", "content": prompt}, {"role": "assistant", "content": "Done."}]
    hints = {"session-id": conversation_id, "prompt-id": f"turn-{len(prompts)}", "request-class": "main"}
    body = {"model": ALIAS, "max_tokens": 32_000, "output_config": {"effort": "high"}, "messages": messages[:-1]}
    return "/v1/messages", {f"x-claude-code-{name}": value for name, value in hints.items()}, body


def effort(body: Mapping[str, Any]) -> str | None:
    stated: str | None = body.get("output_config", {}).get("effort")
    return stated


def reply() -> bytes:
    return encode_event({"type": "message_start", "message": {}}) + encode_event({"type": "message_stop"})


def whole_reply() -> bytes:
    """A reply that the real CLI takes for the end of a turn."""
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "msg_scripted", "type": "message", "role": "assistant", "model": "", "content": [], "usage": usage}
    events: list[dict[str, Any]] = [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Done."}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]
    return b"".join(map(encode_event, events))


def one_turn(prompt: str, conversation_id: str | None) -> list[str]:
    """The CLI's arguments for one turn with no terminal, in a new conversation or in that one."""
    return ["-p", *(["--resume", conversation_id] if conversation_id else []), prompt]
