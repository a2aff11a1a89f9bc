"""Reads token counts and the opening of a reply while it passes through untouched."""

from collections.abc import Callable, Iterator
from typing import Any

from switchboard.agents.claude import openings
from switchboard.agents.claude.messages import Block, as_block
from switchboard.agents.claude.settings import table
from switchboard.agents.sse import EventSplitter, counter, event_data, other_model, rates
from switchboard.core.records import Usage

_COUNTERS = {
    "input": ("input_tokens",),
    "read": ("cache_read_input_tokens",),
    "written": ("cache_creation_input_tokens",),
    "hour": ("cache_creation", "ephemeral_1h_input_tokens"),
    "output": ("output_tokens",),
}


class ReplyReader:
    def __init__(
        self, question: str | None = None, asked: str | None = None, flagged: Callable[[str], None] | None = None
    ) -> None:
        """Begin to read one reply.

        `question` is from `openings.question`, if this is its first reply. `asked` is the request's model.

        `flagged` is told the category, if the model's safeguards stop the reply.
        """
        self._flagged = flagged
        self._asked = asked
        self._served: object = None
        self._reported: dict[str, Any] = {}
        self.usage: Usage | None = None
        self.openings: tuple[str, ...] = ()
        self._question = question
        self._block = Block()
        self._counts: dict[str, int] = {}
        self._splitter = EventSplitter()

    def feed(self, chunk: bytes) -> bytes:
        for event in self._splitter.feed(chunk):
            if self._question is not None or b'"usage"' in event:
                self._read(event_data(event))
        return chunk

    def finish(self) -> bytes:
        self._read(event_data(self._splitter.rest()))
        self._close_block()  # the CLI keeps the text of an interrupted reply
        return b""

    def _read(self, data: dict[str, Any]) -> None:
        match data.get("type"):
            case "message_start":
                self._served = table(data.get("message")).get("model")
                self._count(table(data.get("message")).get("usage"))
            case "message_delta":
                self._count(data.get("usage"))
                self._stopped(table(data.get("delta")))
            case "content_block_start":
                self._block = as_block(data.get("content_block"))
            case "content_block_delta" if len(self._block.text) < openings.REPLY_CHARACTERS:
                self._block.text += "".join(as_block(data.get("delta")).text.split())
            case "content_block_stop":
                self._close_block()
            case "message":  # a reply that was not streamed
                self._served = data.get("model")
                self._count(data.get("usage"))
                self._stopped(data)
                for block in content if isinstance(content := data.get("content"), list) else ():
                    self._block = as_block(block)
                    self._close_block()

    def _stopped(self, ending: dict[str, Any]) -> None:
        if self._flagged and ending.get("stop_reason") == "refusal":
            self._flagged(str(table(ending.get("stop_details")).get("category")))

    def _close_block(self) -> None:
        if self._question is not None and (found := openings.fingerprint(self._question, [self._block])):
            self.openings, self._question = found, None

    def _count(self, usage: object) -> None:
        """Update the reply's counters from one event.

        Later events give running totals. They may leave a counter out or repeat it as zero, which erases nothing.
        """
        for name, count in _counts(usage).items():
            self._counts[name] = count or self._counts.get(name, 0)
        self._reported |= {key: value for key, value in table(usage).items() if value}
        if self._counts:
            reported = self._reported
            charged = rates(*map(reported.get, ("service_tier", "speed", "inference_geo")))
            steps = [table(step) for step in steps] if isinstance(steps := reported.get("iterations"), list) else []
            served = next((step.get("model") for step in steps if step.get("type") == "fallback_message"), None)
            self.usage = _usage(self._counts).but(
                model=other_model(served or self._served, self._asked),
                rates=charged,
                searches=counter(reported, "server_tool_use", "web_search_requests") or 0,
                others=tuple(other_steps(steps, charged)),
            )


def other_steps(steps: list[dict[str, Any]], charged: tuple[str, ...]) -> Iterator[Usage]:
    """Yield the usage of a reply's further steps.

    The top-level counts cover the answering model's own messages: no advice, compaction or abandoned attempt.
    """
    fell_back = any(step.get("type") == "fallback_message" for step in steps)
    for step in steps:
        kind, model = step.get("type"), step.get("model")
        abandoned = kind == "message" and fell_back and counter(step, "output_tokens")
        if abandoned or kind not in ("message", "fallback_message"):
            own = tuple(rate for rate in charged if not (rate == "fast" and kind == "advisor_message"))
            yield _usage(_counts(step)).but(model=model if isinstance(model, str) else None, rates=own)


def _counts(usage: object) -> dict[str, int]:
    return {name: count for name, path in _COUNTERS.items() if (count := counter(usage, *path)) is not None}


def _usage(counts: dict[str, int]) -> Usage:
    """Turn Anthropic's counters into a `Usage`. Its input count leaves out what the cache served or stored."""
    cached = counts.get("read", 0) + counts.get("written", 0)
    return Usage(
        total_input_tokens=counts["input"] + cached if "input" in counts else None,
        cached_input_tokens=counts.get("read"),
        cache_write_tokens=counts.get("written"),
        cache_write_hour_tokens=counts.get("hour"),
        output_tokens=counts.get("output"),
    )
