"""What a request reads from Anthropic's prompt cache and writes to it.

The source is platform.claude.com/docs/en/build-with-claude/prompt-caching. Entries are written only at breakpoints,
and a breakpoint looks 20 blocks back for one. Tools come first, then the speed and the system prompt, then the settings
for thinking, effort and tool choice, then the messages. A change to any of them loses all that follows.
"""

from typing import Any, NamedTuple

from tools.fakes import anthropic_rules as rules
from tools.fakes.exchange import Json
from tools.fakes.prompt_cache import PromptCache, prefixes
from tools.fakes.provider import RejectedError, estimate_tokens

_LOOKBACK = 20
_MOST_BREAKPOINTS = 4
_FIVE_MINUTES, _HOUR = 300, 3600


class CacheUse(NamedTuple):
    total: int
    read: int
    written: int
    for_an_hour: bool
    missed: int  # of the prompt as it was when the newest reply was asked for


class _Part(NamedTuple):
    value: Any
    tokens: int = 0
    lifetime: int | None = None  # if it is a breakpoint
    message: int = -1


def use_cache(cache: PromptCache, body: Json, model: rules.ClaudeModel, thinking: set[str]) -> CacheUse:
    """`thinking` holds the signatures of the blocks that reach the model. The others are not in the prompt."""
    read = cached = 0
    for effort in _effort_keys(body):
        parts = _parts(body, model, thinking, effort)
        found = prefixes(body["model"], [(part.value, part.tokens) for part in parts])
        marks = [index for index, part in enumerate(parts) if part.lifetime]
        if len(marks) > _MOST_BREAKPOINTS:
            raise RejectedError(f"A maximum of 4 blocks with cache_control may be provided. Found {len(marks)}.")
        read = max(read, cache.read(prefix for mark in marks for prefix in found[: mark + 1][-_LOOKBACK:]))
        marks = [mark for mark in marks if found[mark].tokens >= model.least_cached]
        written = [(found[mark], parts[mark].lifetime or 0) for mark in marks]
        cached = max((prefix.tokens for prefix, _ in written), default=0)
        for prefix, lifetime in written:
            cache.write(prefix, lifetime)
    replies = [index for index, message in enumerate(body["messages"]) if message["role"] == "assistant"]
    answered = sum(part.tokens for part in parts if part.message < replies[-1]) if replies and marks else 0
    for_an_hour = bool(written) and written[-1][1] == _HOUR
    return CacheUse(found[-1].tokens, read, max(0, cached - read), for_an_hour, max(0, answered - read))


def _effort_keys(body: Json) -> list[str | None]:
    """The top-level effort is part of the prefix (`effort-per-message`), unless it only repeats the newest update.

    The exception is not documented. Claude Code 2.1.358 relies on it, since it changes both together.
    """
    top = rules.stated_effort(body)
    updates = [effort for message in body["messages"] if (effort := rules.stated_effort(message))]
    return ["as stated", top] if updates[-1:] == [top] else [top]


def _parts(body: Json, model: rules.ClaudeModel, thinking: set[str], effort: str | None) -> list[_Part]:
    thinks = rules.thinks(body, model) and (body.get("thinking") or {}).get("budget_tokens", True)
    parts = [
        *map(_part, rules.loaded_tools(body)),
        _Part(body.get("speed") == "fast"),
        *map(_part, rules.system_blocks(body)),
        _Part([thinks, effort, body.get("tool_choice")]),
    ]
    for index, message in enumerate(body["messages"]):
        about = {key: value for key, value in message.items() if key != "content"}
        shown = [b for b in rules.blocks(message["content"]) if b["type"] != "thinking" or b["signature"] in thinking]
        parts += [_part(block, about, index) for block in shown] or [_Part(about, message=index)]
    return parts


def _part(block: Json, about: Json | None = None, message: int = -1) -> _Part:
    mark, content = block.get("cache_control"), rules.unmarked(block)
    lifetime = (_HOUR if mark.get("ttl") == "1h" else _FIVE_MINUTES) if mark else None
    return _Part([about, content], estimate_tokens(content), lifetime, message)
