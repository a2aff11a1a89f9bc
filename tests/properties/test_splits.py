"""However the network cuts a reply, the CLI gets the same bytes and the ledger the same counters."""

import json
import zlib
from itertools import pairwise

import brotli
from hypothesis import given
from hypothesis import strategies as st
from mitmproxy import http

from switchboard.agents import AGENTS
from switchboard.core.records import Usage
from switchboard.proxy import streaming
from switchboard.proxy.bodies import compress_request
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex

LOOKALIKES = ['"usage":{"input_tokens":1}', "\n\ndata: {}\n\n", 'openai-model"', "é😀\u2028", "\ud83d"]
texts = st.lists(st.text(max_size=8) | st.sampled_from(LOOKALIKES), max_size=4)
counts = st.lists(st.integers(0, 10**9), min_size=4, max_size=4)
newlines = st.sampled_from([b"\n", b"\r\n"])
tails = st.sampled_from([b"", b"\n", b"event: err", b'data: {"cut":"\xf0\x9f'])
COMPRESSORS = {
    "identity": lambda events: b"".join(events),
    "gzip": lambda events: compress_request(b"".join(events), "gzip"),
    "deflate": lambda events: zlib.compress(b"".join(events)),
    "br": lambda events: brotli.compress(b"".join(events), quality=1),
    "zstd": lambda events: b"".join(compress_request(event, "zstd") for event in events),
}


def event(data, newline):
    line = json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")
    return b"event: %b%bdata: %b%b" % (data["type"].encode(), newline, line, newline * 2)


def relayed(data, events, open_reader):
    """What the CLI gets and what was counted, which must agree for a whole, a bytewise and a drawn split."""
    encoding = data.draw(st.sampled_from(["identity"] * 3 + list(COMPRESSORS)))
    stream, results = COMPRESSORS[encoding](events), []
    for cuts in ((), range(len(stream)), data.draw(st.sets(st.integers(0, len(stream)), max_size=12))):
        response, reader = http.Response.make(200, headers={"content-encoding": encoding}), open_reader()
        streaming.stream(response, lambda reader=reader: reader, cut=None, on_fault=None)
        chunks = [stream[start:end] for start, end in pairwise(sorted({0, *cuts, len(stream)}))]
        passed = b"".join(part for chunk in (*chunks, b"") for part in response.stream(chunk))
        results.append((passed, reader.usage, reader.openings))
    assert results[0] == results[1] == results[2]
    return results[0]


@given(st.data(), texts, counts, newlines, tails)
def test_claude_gets_every_byte_and_a_fork_can_find_the_reply(data, texts, counts, newline, tail):
    fresh, read, written, output = counts
    usage = {"input_tokens": fresh, "cache_read_input_tokens": read, "cache_creation_input_tokens": written}
    sent = [
        {"type": "message_start", "message": {"usage": {**usage, "output_tokens": min(1, output)}}},
        {"type": "content_block_start", "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "delta": {"type": "text_delta", "text": text}} for text in texts),
        {"type": "content_block_stop"},
        {"type": "message_delta", "usage": {"output_tokens": output}},
    ]
    events = [*(event(each, newline) for each in sent), tail]

    def open_reader():
        wire = AGENTS["claude"].wire(None, {})
        return wire.reader(wire.detect(claude.request(*claude.FIRST)), None, {}, lambda: None)

    fork = claude.request(*claude.FIRST, claude.assistant("".join(texts)), claude.user("More"), session=claude.OTHER)
    assert relayed(data, events, open_reader) == (
        b"".join(events),
        Usage(
            total_input_tokens=fresh + read + written,
            cached_input_tokens=read,
            cache_write_tokens=written,
            output_tokens=output,
        ),
        AGENTS["claude"].wire(None, {}).detect(fork).openings,
    )


# The history, and how many of the provider's events come before the notice.
TURNS = [
    ([codex.prompt("Task.")], 2),
    ([codex.prompt("Task."), codex.ANSWER, codex.prompt("More.")], 3),
    ([codex.prompt("Task."), codex.CALL, codex.RESULT], None),
]


@given(st.data(), st.sampled_from(TURNS), texts, counts, newlines, tails)
def test_codex_gets_every_byte_and_one_notice_between_two_events(data, turn, texts, counts, newline, tail):
    (history, place), (total, read, written, output) = turn, counts
    details = {"cached_tokens": read, "cache_write_tokens": written}
    usage = {"input_tokens": total, "input_tokens_details": details, "output_tokens": output}
    sent = [
        {"type": "response.created", "response": {"usage": None}},
        {"type": "response.in_progress"},
        *({"type": "response.output_text.delta", "delta": text} for text in texts),
        {"type": "response.completed", "response": {"usage": usage}},
    ]
    events = [b": ping" + newline * 2, *(event(each, newline) for each in sent), tail]

    def open_reader():
        wire, request = AGENTS["codex"].wire(None, {}), codex.request(*history)
        detected = wire.detect(request)
        wire.rewrite(request, detected, codex.target())
        return wire.reader(detected, codex.target(), {}, lambda: "gpt-6-sol / medium")

    passed, counted, _ = relayed(data, events, open_reader)
    assert counted == Usage(
        total_input_tokens=total, cached_input_tokens=read, cache_write_tokens=written, output_tokens=output
    )
    if place is None:
        assert passed == b"".join(events)
        return
    before, after = b"".join(events[:place]), b"".join(events[place:])
    notice = passed[len(before) : len(passed) - len(after)]
    assert passed == before + notice + after
    added, delta, done = (json.loads(part.partition(b"\ndata: ")[2]) for part in notice.split(b"\n\n")[:-1])
    assert (added["type"], done["type"]) == ("response.output_item.added", "response.output_item.done")
    assert delta["delta"].strip() == done["item"]["content"][0]["text"] == "[Router] gpt-6-sol / medium"
