"""Reading Anthropic's replies and errors."""

import json

import pytest

from switchboard.agents.claude.wire import open_wire
from switchboard.agents.sse import encode_event
from switchboard.agents.wire import Reply
from switchboard.core.records import Usage
from tests.agents.claude.claude_requests import OTHER, REMINDER, TOOL_USE, assistant, request, submitted, user

THINKING = {"type": "thinking", "thinking": "Hm", "signature": "s"}
CLAIM = "anthropic-ratelimit-unified-representative-claim"


def stream(content=(), first=None, last=None):
    events = [{"type": "message_start", "message": {"usage": first}}, {"type": "ping"}]
    for block in content:
        text = block.get("text", "")
        events.append({"type": "content_block_start", "content_block": {**block, "text": ""} if text else block})
        pieces = [text[start : start + 700] for start in range(0, len(text), 700)]
        events += [{"type": "content_block_delta", "delta": {"type": "text_delta", "text": piece}} for piece in pieces]
        events.append({"type": "content_block_stop"})
    return b"".join(map(encode_event, [*events, {"type": "message_delta", "usage": last, "safeguard_results": []}]))


def read(data, step=1):
    wire = open_wire(None, {})
    wire.hook(submitted("[Pasted text #1]"))
    reader = wire.reader(wire.detect(request(user(REMINDER, "Fix it"))), None, {}, lambda: None)
    chunks = [data[start : start + step] for start in range(0, len(data), step)]
    assert [*map(reader.feed, chunks), reader.finish()] == [*chunks, b""]
    return reader


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        (None, None, None),
        ({"input_tokens": 9, "output_tokens": 1}, {"output_tokens": 5}, (9, None, None, 5, None)),
        (
            {"input_tokens": 9, "cache_read_input_tokens": 0},
            {"cache_read_input_tokens": None},
            (9, 0, None, None, None),
        ),
        ({"cache_read_input_tokens": 4, "output_tokens": -1}, {"input_tokens": "9"}, (None, 4, None, None, None)),
        (
            {"input_tokens": 1, "cache_creation_input_tokens": 20, "cache_creation": {"ephemeral_1h_input_tokens": 15}},
            {"input_tokens": 2, "cache_read_input_tokens": 300, "output_tokens": 0},
            (322, 300, 20, 0, 15),
        ),
    ],
)
def test_usage_tells_missing_from_zero(first, last, expected):
    usage = expected and Usage(**dict(zip(list(Usage.model_fields)[:5], expected, strict=True)))
    assert read(stream([TOOL_USE], first, last)).usage == usage


def test_usage_of_a_reply_that_was_not_streamed():
    reply = {"type": "message", "usage": {"input_tokens": 9, "cache_read_input_tokens": 1}}
    assert read(json.dumps(reply).encode()).usage == Usage(total_input_tokens=10, cached_input_tokens=1)
    assert read(b'{"input_tokens": 9}').usage is read(b"\xff<html>").usage is None


@pytest.mark.parametrize(
    "content", [("Done, é 🙂.",), (THINKING, "\n", "Done.", TOOL_USE), (TOOL_USE,), ("long " * 3000,)]
)
def test_the_first_reply_gives_the_opening_that_later_history_gives(content):
    reply = assistant(*content)
    later = open_wire(None, {}).detect(request(user("Fix it"), reply, user("More"), session=OTHER))

    assert len(later.openings) == 1
    assert read(stream(reply["content"]), 7).openings == later.openings
    assert read(json.dumps({"type": "message", **reply}).encode(), 999).openings == later.openings


def test_an_interrupted_first_reply_has_an_opening_too():
    whole = stream(assistant("Half")["content"])
    assert read(whole.partition(b"event: content_block_stop")[0]).openings == read(whole).openings != ()


@pytest.mark.parametrize(
    ("status", "words", "claim", "refused"),
    [
        (404, "model: claude-fable-5-1", None, True),
        (403, "Your organization does not have access to this model.", None, True),
        (403, "Your API key does not have permission to use the specified resource.", None, True),
        (400, "Your credit balance is too low to use claude-fable-5-1.", None, True),
        (400, "Fable is not available on your plan.", None, True),
        (402, "Usage credits are required.", None, True),
        (429, "Fable 5.1 requires usage credits.", "overage", True),
        (404, "Not found", None, False),
        (403, "OAuth token has been revoked.", None, False),
        (403, "Request not allowed", None, False),
        (400, "Your credit balance is too low to access the Anthropic API.", None, False),
        (400, "This model does not support the effort parameter.", None, False),
        (400, "prompt is too long: 210000 tokens > 200000 maximum", None, False),
        (400, "The long context beta is not yet available for this subscription.", None, False),
        (429, "This request would exceed your rate limit for model claude-opus-5-5.", None, False),
        (429, "You have reached your weekly Opus limit.", "seven_day_opus", False),
        (429, "Limit reached. Turn on extra usage to go on.", "five_hour", False),
        (529, "The model is overloaded; buy usage credits.", None, False),
        (404, None, None, False),
    ],
)
def test_a_refused_model_is_told_from_other_errors(status, words, claim, refused):
    body = json.dumps({"type": "error", "error": {"type": "x", "message": words}}).encode()
    assert open_wire(None, {}).refusal(Reply(status, {CLAIM: claim}, body)) == (words if refused else None)


def test_our_own_errors():
    wire = open_wire(None, {})
    once, again = wire.error('No "route"'), wire.error("Down", retry=True)
    assert (once.status, once.headers["x-should-retry"]) == (409, "false")
    assert json.loads(once.body) == {"type": "error", "error": {"type": "api_error", "message": 'No "route"'}}
    assert (again.status, again.headers["x-should-retry"]) == (502, "true")
