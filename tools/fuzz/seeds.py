"""Valid inputs for each target to start from."""

import json
from collections.abc import Iterator

import yaml

from switchboard.agents.sse import encode_event
from switchboard.agents.wire import Request
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex
from tools.scratch import ROOT

_MAX_CASSETTE_BYTES, _EVERY = 40_000, 8  # a spread of the library, without the slow ones


def stream() -> Iterator[bytes]:
    usage = {"input_tokens": 9, "output_tokens": 2, "cache_creation": {"ephemeral_1h_input_tokens": 1}}
    response = {"headers": {"openai-model": ["gpt-6-sol"]}, "usage": {**usage, "input_tokens_details": {}}}
    anthropic = [
        {"type": "message_start", "message": {"usage": usage}},
        {"type": "content_block_start", "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "delta": {"text": "Grüße"}},
        {"type": "content_block_stop"},
        {"type": "message_delta", "usage": usage},
    ]
    openai = [
        {"type": "response.created", "headers": response["headers"]},
        {"type": "response.output_item.done", "item": codex.ANSWER},
        {"type": "response.completed", "response": response},
    ]
    for events in (anthropic, openai):
        yield (whole := b"".join(map(encode_event, events)))
        yield whole.replace(b"\n", b"\r\n")
    yield json.dumps({"type": "message", "usage": usage, "content": [claude.TOOL_USE]}).encode()
    yield b'{"detail":"x","error":{"type":"not_found_error","code":"model_not_found","message":"model: x"}}'


def request() -> Iterator[bytes]:
    added = {"type": "tool_addition", "tool": {"name": "Bash", "definition": {"name": "Bash"}}}
    image = {"type": "image", "source": {"type": "base64", "data": "JVBER"}}
    opening = claude.user(claude.summary(claude.OTHER), *claude.local_command("/effort", "Set effort to low"), image)
    tools = [{"name": "send_message_to_user_async"}, {"name": "clock", "tools": [{"name": "now"}]}]
    developer = [
        {"type": "additional_tools", "role": "developer", "tools": tools},
        codex.message("developer", "<collaboration_mode># Plan Mode", "Lead as gpt-6-sol."),
    ]
    requests = [
        claude.request(
            *claude.FIRST, claude.system(added, output_config={"effort": "low"}), tool_choice={"type": "any"}
        ),
        claude.request(*claude.LOOP, {"role": "system", "content": "Note"}, headers={"anthropic-beta": "effort-1,b"}),
        claude.request(*claude.FIRST, model="claude-sonnet-5", thinking={"type": "disabled"}),
        claude.unhinted(opening, claude.assistant("Done."), claude.user("More \ud83d")),
        codex.request(*developer, codex.ENVIRONMENT, codex.message("user", codex.image(), "Fix it"), effort="medium"),
        codex.request(codex.GOAL, codex.CALL, codex.RESULT, codex.NOTICE, codex.prompt("More"), body={"text": {}}),
        codex.request(codex.prompt("Look"), parent_thread_id="up", headers={"x-codex-routing-hint": "model=a;tier=b"}),
        codex.request(codex.prompt("Fix it"), codex.NOTICE, model="gpt-6-luna"),
    ]
    return map(_as_input, requests)


def cassette() -> Iterator[bytes]:
    """As written, and as JSON, which is YAML too and can be reshaped."""
    for tool in ("claude", "codex"):
        files = [path.read_bytes() for path in ROOT.glob(f"cassettes/{tool}-*.yaml")]
        for data in sorted((data for data in files if len(data) < _MAX_CASSETTE_BYTES), key=len)[::_EVERY]:
            yield data
            yield json.dumps(yaml.safe_load(data), ensure_ascii=False).encode()


replay = cassette


def _as_input(sent: Request) -> bytes:
    return json.dumps({**sent.headers, ":path": sent.path}).encode() + b"\n" + sent.body.encode()
