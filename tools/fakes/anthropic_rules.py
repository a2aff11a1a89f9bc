"""What the Messages API refuses, in its own words where they are documented: Claude Code repairs requests by them.

A source such as `effort-per-message` is that page under platform.claude.com/docs/en/build-with-claude/.
"""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from tools.fakes.exchange import Json
from tools.fakes.provider import RejectedError, estimate_tokens

# The first is documented. Claude Code 2.1.358 sends the second for the same feature.
_EFFORT_BETAS = ("mid-conversation-output-config-2026-07-01", "per-turn-control-2026-07-01")
_TOOL_CHANGE_BETAS = ("inline-tools-2026-09-15", "mid-conversation-tool-changes-2026-07-01")
_THINKING_OFF = ("disabled", "between_tools")
BINDING_BETA = "thinking-binding-controls-2026-08-01"


@dataclass(frozen=True)
class ClaudeModel:
    window: int = 1_000_000
    max_output: int = 128_000
    efforts: tuple[str, ...] = ("low", "medium", "high", "xhigh", "max")
    thinking: tuple[str, ...] = ("adaptive",)
    system_messages: bool = True
    per_turn_effort: bool = True
    binds_thinking: bool = True
    reads: tuple[str, ...] = ()
    """The models whose thinking it reads, besides its own and that of `READ_BY_ALL`."""
    fast: bool = False
    least_cached: int = 512


_HAIKU_4_5 = ClaudeModel(
    window=200_000,
    max_output=64_000,
    efforts=(),
    thinking=("enabled", "disabled"),
    system_messages=False,
    per_turn_effort=False,
    binds_thinking=False,
    least_cached=4096,
)
_EARLIER = ClaudeModel(thinking=("adaptive", "disabled"), per_turn_effort=False, binds_thinking=False)
# Who reads whose thinking is from `preserved-thinking`. Its table has no 5.6 models, so each is assumed to read what
# the 5.5 of its family reads, that model itself, and the 5.6 of a smaller family.
READ_BY_ALL = ("claude-haiku-4-5", "claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-4-8")
_SONNET_READS = ("claude-haiku-5-5", "claude-sonnet-5-5")
_OPUS_READS = (*_SONNET_READS, "claude-opus-5", "claude-opus-5-5")
MODELS = {
    "claude-haiku-4-5": _HAIKU_4_5,
    "claude-haiku-4-5-20251001": _HAIKU_4_5,
    "claude-haiku-5-5": ClaudeModel(thinking=("adaptive", "disabled")),
    "claude-sonnet-5": replace(_EARLIER, least_cached=1024),
    "claude-sonnet-5-5": ClaudeModel(thinking=("adaptive", "between_tools"), reads=_SONNET_READS),
    "claude-sonnet-5-6": ClaudeModel(reads=_SONNET_READS),
    "claude-opus-4-8": replace(_EARLIER, least_cached=1024, fast=True),
    "claude-opus-5": replace(_EARLIER, per_turn_effort=True, fast=True),
    "claude-opus-5-5": ClaudeModel(reads=_OPUS_READS, fast=True),
    "claude-opus-5-6": ClaudeModel(reads=(*_OPUS_READS, "claude-sonnet-5-6")),
    "claude-fable-5-1": ClaudeModel(reads=("claude-opus-5", "claude-opus-5-5")),
    "claude-fable-5-2": ClaudeModel(reads=(*_OPUS_READS, "claude-fable-5-1"), fast=True),
}


def blocks(content: str | list[Json] | None) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def system_blocks(body: Json) -> list[Json]:
    """The system prompt, without Claude Code's billing line, which differs from one request to the next."""
    return [block for block in blocks(body.get("system")) if not block["text"].startswith("x-anthropic-billing-header")]


def loaded_tools(body: Json) -> list[Json]:
    """A deferred tool is not in the prompt. Source: `preserved-thinking/prefix-checks`."""
    return [tool for tool in body.get("tools") or [] if not tool.get("defer_loading")]


def unmarked(block: Json) -> Json:
    return {key: value for key, value in block.items() if key != "cache_control"}


def stated_effort(message: Json) -> str | None:
    effort: str | None = (message.get("output_config") or {}).get("effort")
    return effort


def effort_in_force(body: Json) -> str | None:
    """The effort that the history states last, or else the request's own."""
    return next(filter(None, map(stated_effort, reversed([body, *body["messages"]]))), None)


def thinks(body: Json, model: ClaudeModel) -> bool:
    kind = (body.get("thinking") or {}).get("type")
    return kind in ("enabled", "adaptive") if kind else "adaptive" in model.thinking


def prompt_tokens(body: Json) -> int:
    return estimate_tokens([body.get("system"), body.get("tools"), body["messages"]])


def check_request(body: Json, betas: str, model: ClaudeModel) -> None:
    """The rules that also apply to token counts. Those on signed thinking are in `anthropic_thinking.py`."""
    if "context-1m" in betas and model.window < 1_000_000:
        raise RejectedError("The long context beta is not yet available for this subscription.")
    if body.get("speed") == "fast" and not model.fast:  # source: `fast-mode`, which gives no wording
        raise RejectedError(f"'{body['model']}' does not support the `speed` parameter.")
    _check_effort(body, model)
    _check_thinking(body, betas, model)
    _check_system_messages(body["messages"], betas, model)
    _check_effort_messages(body, betas, model)
    _check_tool_results(body["messages"])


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


def _check_thinking(body: Json, betas: str, model: ClaudeModel) -> None:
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
    # Source: `preserved-thinking/fix-bound-to-a-different-conversation`.
    if "block_binding" in thinking and (BINDING_BETA not in betas or kind in _THINKING_OFF):
        raise RejectedError(f"thinking.{kind}.block_binding: Extra inputs are not permitted")
    for edit in (body.get("context_management") or {}).get("edits", []):
        if edit["type"].startswith("clear_thinking") and not thinks(body, model):
            raise RejectedError(f"`{edit['type']}` strategy requires `thinking` to be enabled or adaptive")


def _check_system_messages(messages: list[Json], betas: str, model: ClaudeModel) -> None:
    """Source: `mid-conversation-system-messages`, which gives no wording for a wrong place or a missing beta."""
    for is_system, group in groupby(range(len(messages)), lambda index: messages[index]["role"] == "system"):
        places = list(group)
        if is_system and not model.system_messages:
            raise RejectedError("role 'system' is not supported on this model")
        content = [block for index in places for block in blocks(messages[index]["content"])]
        if not (is_system and content):
            continue
        first, after = places[0], messages[places[-1] + 1 :]
        if not (first and _may_precede_system(messages[first - 1])) or (after and after[0]["role"] != "assistant"):
            raise RejectedError(
                f"messages.{first}: role 'system' must follow a 'user' message, "
                "and precede an 'assistant' message or end the array"
            )
        changes = [block["type"] for block in content if block["type"] in ("tool_addition", "tool_removal")]
        if changes and not any(beta in betas for beta in _TOOL_CHANGE_BETAS):
            raise RejectedError(f"messages.{first}.content: Input tag '{changes[0]}' does not match any expected tag")


def _may_precede_system(message: Json) -> bool:
    ends_in_result = any(block["type"].endswith("_tool_result") for block in blocks(message["content"])[-1:])
    return message["role"] == "user" or ends_in_result


def _check_effort_messages(body: Json, betas: str, model: ClaudeModel) -> None:
    """Source: `effort-per-message`, which gives the first two wordings."""
    for index, message in enumerate(body["messages"]):
        if "output_config" not in message:
            continue
        if message["role"] != "system" or not any(beta in betas for beta in _EFFORT_BETAS):
            raise RejectedError(f"messages.{index}.output_config: Extra inputs are not permitted")
        if not model.per_turn_effort:
            raise RejectedError(
                "output_config.effort requires a model that supports per-turn effort; this model does not"
            )
        _check_effort(message, model)
        is_off = (body.get("thinking") or {}).get("type") in _THINKING_OFF
        if is_off and model.binds_thinking and stated_effort(message) != stated_effort(body):
            raise RejectedError(f"messages.{index}.output_config.effort cannot change while thinking is off")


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
