"""Passes a reply on event by event, reads its token counters, and adds the notice."""

import re
from collections import deque
from collections.abc import Callable, MutableMapping
from typing import Any

from switchboard.agents.codex.identity import json_object
from switchboard.agents.sse import EventSplitter, counter, encode_event, event_data, other_model, rates
from switchboard.core.records import Usage
from switchboard.core.terms import ALIAS

_MODEL_HEADERS = ("openai-model", "x-openai-model")
_MODEL_KEY = re.compile(rb'openai-model"', re.IGNORECASE)
_HOSTED_TOOL = re.compile(rb'"(?:web_search|image_generation)_call"')
_ENDING = re.compile(rb'"response\.(?:output_item\.done|completed)"')
_DATA_LINE = re.compile(rb"^data:", re.MULTILINE)


def hide_model(headers: MutableMapping[str, Any], model: str) -> bool:
    """Replace the routed model's name in a reply's headers, and say whether that changed anything.

    Codex tells users that their account was flagged if another model answers than the one that it asked for.

    A model other than the routed one is left to raise that warning. Gives whether anything changed.
    """
    changed = False
    for name in [name for name in headers if name.lower() in _MODEL_HEADERS]:
        value = headers[name]
        if str(value[0] if isinstance(value, list) and value else value).lower() == model.lower():
            headers[name], changed = ALIAS, True
    return changed


class StreamReader:
    openings: tuple[str, ...] = ()  # Codex names a fork's parent

    def __init__(
        self,
        model: str | None,
        notice: Callable[[], bytes] | None = None,
        closing: Callable[[], bytes] | None = None,
        *,
        early: bool = True,
    ) -> None:
        """Begin to read one reply.

        `model` stands behind the alias. Unless `early`, the notice waits for the reply's first output.

        `closing` follows a reply whose last item is a message, since only such a reply can end its turn.
        """
        self.usage: Usage | None = None
        self.rate_limits: deque[dict[str, Any]] = deque(maxlen=8)
        self._model = model
        self._notice = notice
        self._closing = closing
        self._early = early
        self._ends_in_message = False
        self._hosted: list[object] = []  # calls of tools that the provider runs and bills
        self._events = EventSplitter()

    def feed(self, chunk: bytes) -> bytes:
        return b"".join(map(self._pass, self._events.feed(chunk)))

    def finish(self) -> bytes:
        rest = self._events.rest()
        self._count(rest)
        return rest

    def _pass(self, event: bytes) -> bytes:
        self._count(event)
        if self._model and _MODEL_KEY.search(event):
            data = event_data(event)
            holders = [json_object(holder.get("headers")) for holder in (data, json_object(data.get("response")))]
            if sum(hide_model(headers, self._model) for headers in holders) and "type" in data:
                event = encode_event(data)
        if self._closing and _ENDING.search(event):
            event = self._close(event, self._closing)
        return self._announce(event, self._notice) if self._notice and _DATA_LINE.search(event) else event

    def _close(self, event: bytes, closing: Callable[[], bytes]) -> bytes:
        data = event_data(event)
        if data.get("type") == "response.output_item.done":
            self._ends_in_message = json_object(data.get("item")).get("type") == "message"
        elif data.get("type") == "response.completed" and self._ends_in_message:
            self._closing = None
            return closing() + event
        return event

    def _announce(self, event: bytes, notice: Callable[[], bytes]) -> bytes:
        kind = str(event_data(event).get("type"))
        if kind == "response.created" and self._early:
            self._notice = None
            return event + notice()
        if kind in ("response.completed", "response.incomplete", "response.failed") or ".output_" in kind:
            self._notice = None
            return notice() + event
        return event

    def _count(self, event: bytes) -> None:
        if b'"codex.rate_limits"' in event and (data := event_data(event)).get("type") == "codex.rate_limits":
            self.rate_limits.append(data)
        if b'"usage"' not in event:
            if _HOSTED_TOOL.search(event) and (data := event_data(event)).get("type") == "response.output_item.done":
                self._hosted.append(json_object(data.get("item")).get("type"))
            return
        data = event_data(event)
        response = json_object(data.get("response", data))
        usage = response.get("usage")
        if isinstance(usage, dict):
            self.usage = Usage(
                total_input_tokens=counter(usage, "input_tokens"),
                cached_input_tokens=counter(usage, "input_tokens_details", "cached_tokens"),
                cache_write_tokens=counter(usage, "input_tokens_details", "cache_write_tokens"),
                output_tokens=counter(usage, "output_tokens"),
                model=other_model(response.get("model"), self._model),
                rates=rates(response.get("service_tier"), "image_generation_call" in self._hosted and "images"),
                searches=self._hosted.count("web_search_call"),
            )
