"""What becomes of a request's history at OpenAI: the reasoning that reaches the model, and the part that is cached.

A source such as `prompt-caching` is that page under developers.openai.com/api/docs/guides/.
"""

import base64
import json
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from tools.fakes import openai_rules as rules
from tools.fakes.exchange import Json
from tools.fakes.prompt_cache import Prefix, PromptCache, prefixes
from tools.fakes.provider import estimate_tokens

_LIFETIME = 1800
_LEAST_CACHED = 1024
_LOOKBACK = 20
_NOT_SHOWN = ("id", "internal_chat_message_metadata_passthrough")


class HistoryReading(NamedTuple):
    """How the model got one request. All but `dropped` count tokens."""

    dropped: int  # reasoning items
    total: int
    read: int
    written: int
    missed: int  # of the prompt as it was when the newest reply was asked for


def seal(body: Json) -> str:
    """The `encrypted_content` of the reasoning that answers this request."""
    return base64.b64encode(json.dumps([body["model"], _settings(body), _histories(body)[-1]]).encode()).decode()


def read(cache: PromptCache, body: Json) -> HistoryReading:
    """Source: `prompt-caching`.

    A request writes its prompt up to the newest user message or tool result. It looks for a cached prefix there, at
    20 earlier ones, and at the end of the opening developer messages. A prefix is kept for 30 minutes after its last
    use, for one model and one `prompt_cache_key`. The request's own effort, tools and text settings are part of it.
    """
    sent = rules.input_items(body)
    items = [item for item, history in zip(sent, _histories(body), strict=False) if _is_kept(item, history, body)]
    head = [body.get(key) for key in ("prompt_cache_key", "parallel_tool_calls", "instructions", "tools", "text")]
    first = ([head, _settings(body)], estimate_tokens([body.get("instructions"), body.get("tools")]))
    parts = [(shown, estimate_tokens(shown)) for shown in map(_shown, items)]
    found = prefixes(body["model"], [first, *parts])  # `found[n]` holds the first n items
    opening = len(list(takewhile(lambda item: item.get("role") == "developer", items)))
    ends = [opening, *(count for count, item in enumerate(items, 1) if _is_breakpoint(item))]
    ends = [end for end in ends if found[end].tokens >= _LEAST_CACHED]
    cached = cache.read(found[end] for end in [*ends[:1], *ends[-1 - _LOOKBACK :]])
    newest = found[ends[-1]] if ends else Prefix("", 0)
    if ends:
        cache.write(newest, _LIFETIME)
    reply = max((index for index, item in enumerate(items) if _is_reply(item)), default=-1)
    answered = max((found[end].tokens for end in ends if end <= reply), default=0)
    return HistoryReading(
        len(sent) - len(items), found[-1].tokens, cached, newest.tokens - cached, max(0, answered - cached)
    )


def _is_kept(item: Json, history: str, body: Json) -> bool:
    """Whether an item reaches the model. Reasoning that does not is dropped with no error.

    From GPT-6.2 on, that happens after any edit to the history before it (`preserved-reasoning`), after a change to
    the request's own effort, tools or output format (`keep-prefix-unchanged`), and on a model of a lower version
    (`latest-model`). Codex starts each model at an effort of its own, so settings are compared within one model only.
    """
    with suppress(ValueError, KeyError, TypeError):  # no reasoning, or none of this fake's
        author, settings, sealed_history = json.loads(base64.b64decode(item["encrypted_content"]))
        theirs, ours = rules.MODELS[author].version, rules.MODELS[body["model"]].version
        if max(theirs, ours) >= rules.BINDS_REASONING:
            same_settings = author != body["model"] or settings == _settings(body)
            return theirs <= ours and sealed_history == history and same_settings
    return True


def _settings(body: Json) -> str:
    settings = [(body.get("reasoning") or {}).get("effort"), body.get("tools"), (body.get("text") or {}).get("format")]
    return prefixes("", [(settings, 0)])[0].digest[:16]


def _histories(body: Json) -> list[str]:
    """A digest of the history before each item, and lastly of all of it."""
    parts = [(None if item.get("type") == "reasoning" else _shown(item), 0) for item in rules.input_items(body)]
    return [prefix.digest[:16] for prefix in prefixes("", [(None, 0), *parts])]


def _shown(item: Json) -> dict[str, Any]:
    return {key: value for key, value in item.items() if key not in _NOT_SHOWN}


def _is_breakpoint(item: Json) -> bool:
    kind = item.get("type", "message")
    return item.get("role") == "user" or kind == "agent_message" or kind.endswith("_call_output")


def _is_reply(item: Json) -> bool:
    return item.get("role") == "assistant" or item.get("type", "").endswith("_call")
