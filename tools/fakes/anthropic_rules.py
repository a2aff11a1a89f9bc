"""What the Messages API refuses, in its own words: Claude Code repairs requests by the wording."""

import base64
import hashlib
import json
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tools.fakes.exchange import Json
from tools.fakes.provider import RejectedError, estimate_tokens


@dataclass(frozen=True)
class ClaudeModel:
    window: int = 1_000_000
    max_output: int = 128_000
    efforts: tuple[str, ...] = ("low", "medium", "high", "xhigh", "max")
    thinking: tuple[str, ...] = ("adaptive",)
    system_messages: bool = True
    per_turn_effort: bool = True
    binds_thinking: bool = True


_HAIKU_4_5 = ClaudeModel(
    window=200_000,
    max_output=64_000,
    efforts=(),
    thinking=("enabled", "disabled"),
    system_messages=False,
    per_turn_effort=False,
    binds_thinking=False,
)
MODELS = {
    "claude-haiku-4-5": _HAIKU_4_5,
    "claude-haiku-4-5-20251001": _HAIKU_4_5,
    "claude-haiku-5-5": ClaudeModel(thinking=("adaptive", "disabled")),
    "claude-sonnet-5": ClaudeModel(thinking=("adaptive", "disabled"), per_turn_effort=False, binds_thinking=False),
    "claude-sonnet-5-5": ClaudeModel(thinking=("adaptive", "between_tools")),
    "claude-sonnet-5-6": ClaudeModel(thinking=("adaptive", "between_tools")),
    "claude-opus-5": ClaudeModel(thinking=("adaptive", "disabled"), binds_thinking=False),
    "claude-opus-5-5": ClaudeModel(),
    "claude-opus-5-6": ClaudeModel(),
    "claude-fable-5-1": ClaudeModel(),
    "claude-fable-5-2": ClaudeModel(),
}


def blocks(content: str | list[Json] | None) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def prompt_tokens(body: Json) -> int:
    return estimate_tokens([body.get("system"), body.get("tools"), body["messages"]])


def check_request(body: Json, betas: str, model: ClaudeModel) -> None:
    """The rules that also apply to token counts."""
    if "context-1m" in betas and model.window < 1_000_000:
        raise RejectedError("The long context beta is not yet available for this subscription.")
    _check_effort(body, model)
    _check_thinking(body, model)
    _check_system_messages(body["messages"], model)
    _check_tool_results(body["messages"])
    if model.binds_thinking:
        _check_signatures(body)


def check_size(body: Json, model: ClaudeModel) -> None:
    limit = body.get("max_tokens")
    if not isinstance(limit, int):
        raise RejectedError("max_tokens: Field required")
    if limit > model.max_output:
        raise RejectedError(
            f"max_tokens: {limit} > {model.max_output}, which is the maximum allowed number of "
            f"output tokens for {body['model']}"
        )
    if (body.get("thinking") or {}).get("budget_tokens", 0) >= limit:
        raise RejectedError("`max_tokens` must be greater than `thinking.budget_tokens`.")
    if (tokens := prompt_tokens(body)) > model.window:
        raise RejectedError(f"prompt is too long: {tokens} tokens > {model.window} maximum")


def _check_effort(holder: Json, model: ClaudeModel) -> None:
    config = holder.get("output_config") or {}
    if "effort" not in config:
        return
    if not model.efforts:
        raise RejectedError("This model does not support the effort parameter.")
    if config["effort"] not in model.efforts:
        raise RejectedError(
            f"This model does not support effort level {config['effort']!r}. "
            f"Supported levels: {', '.join(model.efforts)}."
        )


def _check_thinking(body: Json, model: ClaudeModel) -> None:
    thinking = body.get("thinking") or {}
    kind = thinking.get("type")
    if kind == "adaptive" and kind not in model.thinking:
        raise RejectedError("adaptive thinking is not supported on this model")
    if kind and kind not in model.thinking:
        raise RejectedError(
            f'"thinking.type.{kind}" is not supported for this model. Use "thinking.type.adaptive" '
            'and "output_config.effort" to control thinking behavior.'
        )
    if kind == "enabled" and thinking.get("budget_tokens", 0) < 1024:
        raise RejectedError("thinking.enabled.budget_tokens: Input should be greater than or equal to 1024")
    thinks = kind in ("enabled", "adaptive") if kind else "adaptive" in model.thinking
    for edit in (body.get("context_management") or {}).get("edits", []):
        if edit["type"].startswith("clear_thinking") and not thinks:
            raise RejectedError(f"`{edit['type']}` strategy requires `thinking` to be enabled or adaptive")


def _check_system_messages(messages: list[Json], model: ClaudeModel) -> None:
    for index, message in enumerate(messages):
        if message["role"] == "system" and not model.system_messages:
            raise RejectedError("role 'system' is not supported on this model")
        if "output_config" in message and not model.per_turn_effort:
            raise RejectedError(f"messages.{index}.output_config: Extra inputs are not permitted")
        _check_effort(message, model)


def _check_tool_results(messages: list[Json]) -> None:
    for index, (message, following) in enumerate(pairwise(messages)):
        calls = [block["id"] for block in blocks(message["content"]) if block["type"] == "tool_use"]
        # Results must lead their message, ahead of any text.
        leading = blocks(following["content"])[: len(calls)]
        if missing := set(calls) - {block.get("tool_use_id") for block in leading}:
            raise RejectedError(
                f"messages.{index}: `tool_use` ids were found without `tool_result` blocks "
                f"immediately after: {', '.join(sorted(missing))}."
            )


def sign(body: Json, messages: list[Json]) -> str:
    """The signature of a thinking block that follows `messages`."""
    # The billing line differs on every request, and a deferred tool is not in the prompt.
    system = [
        block for block in blocks(body.get("system")) if not block["text"].startswith("x-anthropic-billing-header")
    ]
    tools = [tool for tool in body.get("tools") or [] if not tool.get("defer_loading")]
    history = [
        {**message, "content": [b for b in blocks(message["content"]) if b["type"] != "thinking"]}
        for message in messages
    ]
    prefix = json.dumps(_without_cache_control([system, tools, history]), sort_keys=True)
    return base64.b64encode(f"{_scope(body)} {_digest(prefix)}".encode()).decode()


def _scope(body: Json) -> str:
    """A block signed under another scope is dropped, not refused.

    That covers another model's reasoning, and the last reply, which Claude Code 2.1.358 keeps
    after its compaction summary. The real API may refuse the latter; no proxy causes it.
    """
    texts = [block.get("text", "") for block in blocks(body["messages"][0]["content"])]
    summary = "".join(text for text in texts if text.startswith("This session is being continued"))
    return f"{body['model']}/{_digest(summary)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _without_cache_control(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _without_cache_control(v) for k, v in value.items() if k != "cache_control"}
    return [_without_cache_control(item) for item in value] if isinstance(value, list) else value


def _check_signatures(body: Json) -> None:
    binding = (body.get("thinking") or {}).get("block_binding") or {}
    if binding.get("prefix_mismatch_behavior") == "drop_block":
        return
    for index, message in enumerate(body["messages"]):
        for position, block in enumerate(blocks(message["content"])):
            if block["type"] != "thinking" or _signed_scope(block) != _scope(body):
                continue
            if block["signature"] != sign(body, body["messages"][:index]):
                raise RejectedError(
                    f"messages.{index}.content.{position}: Invalid `signature` in `thinking` "
                    "block. The block is bound to a different conversation. Remove the block, or "
                    'set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".'
                )


def _signed_scope(block: Json) -> str | None:
    try:
        return base64.b64decode(block.get("signature", "")).decode().partition(" ")[0]
    except ValueError:
        return None
