"""Requests and replies on their way through the addon."""

import contextlib
import gzip
import http.client
import itertools
import json
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import brotli
import pytest
from mitmproxy.http import Response

from switchboard.agents.codex.stream import StreamReader
from switchboard.proxy.bodies import zstd
from switchboard.proxy.streaming import stream
from tests.proxy.client import OUR_ERROR, TOOLS, shaped, wait_until
from tests.routing.doubles import GO_ON, HAIKU, LUNA, OPUS, SONNET
from tools.fakes import REPLY, sse
from tools.harness import JEV_KEY

each_tool = pytest.mark.parametrize("tool", TOOLS)
START = sse({"type": "message_start", "message": {"usage": {"input_tokens": 7, "cache_read_input_tokens": 3}}})
WORDS = sse({"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "naïve 😀"}})
STOP = sse({"type": "message_delta", "usage": {"output_tokens": 9}}) + sse({"type": "message_stop"})
STREAM = START + WORDS + STOP


def usage(sandbox):
    return json.loads((sandbox.switchboard_home / "usage" / "claude-s1.json").read_text())


@each_tool
def test_a_routed_request_keeps_its_credentials_and_loses_our_secret(proxy, provider, tool):
    client = proxy.start(tool)
    assert REPLY in client.turn("fix @tier:routine", headers={"x-unknown": "kept"}).text
    (request,) = provider.turns
    assert request.body["model"] == {"claude": HAIKU, "codex": LUNA}[tool]
    assert (request.headers["x-unknown"], request.headers["host"]) == ("kept", f"127.0.0.1:{provider.port}")
    assert "dummy" in str(request.headers)
    assert client.token not in str(request.headers)
    assert "switchboard" not in f"{request.headers}{request.body}".lower()


def test_a_follow_up_is_answered_while_the_classifier_hangs(proxy, sandbox):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    client, answered = proxy.start(), threading.Event()
    client.turn("one @tier:routine")
    sandbox.jev.enqueue(lambda exchange: answered.wait(30) and sandbox.jev.respond(exchange))
    assert client.turn("one @tier:routine", "two @tier:complex").status == 200
    assert client.status_line().startswith(f"Switchboard: {HAIKU} / medium · ")
    assert client.status_line().endswith(" · unchanged\n")  # the cost stands between, once it has been counted
    answered.set()
    wait_until(lambda: f"recommended: {OPUS}" in client.status_line())


def test_fifty_subagents_racing_a_first_turn_give_one_classification_and_one_pin(proxy, sandbox):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    client, sent = proxy.start(), threading.Barrier(51)
    sandbox.jev.enqueue(lambda exchange: (sent.wait(30), sandbox.jev.respond(exchange)))

    def subagent(_):
        connection = client.connect()
        path, headers, body = shaped("claude", "look @tier:demanding", subagent=True)
        connection.request("POST", f"/claude{path}", json.dumps(body), {**headers, "x-switchboard-token": client.token})
        sent.wait(30)
        with contextlib.closing(connection):
            return connection.getresponse().status

    with ThreadPoolExecutor(51) as pool:
        first = pool.submit(client.turn, "build it")
        wait_until(lambda: sandbox.jev.requests)
        assert [*pool.map(subagent, range(50)), first.result().status] == [200] * 51
    assert {request.body["model"] for request in sandbox.anthropic.inferences} == {SONNET}
    assert (sandbox.jev.tasks, len(sandbox.conversations())) == (["build it"], 1)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("hang", "timed out"),
        ("trickle", "timed out"),
        ("redirect", "redirected"),
        ("huge", "too large"),
        ("401", "401"),
    ],
)
def test_a_faulty_classifier_gives_the_fallback_and_its_cause(proxy, sandbox, fault, words):
    sandbox.write_policy({"classifier": {"timeoutMs": 300 if words == "timed out" else 30_000}})
    client = proxy.start()
    assert client.turn(f"fix @tier:routine @jev:{fault}").status == 200
    assert client.status_line().startswith(f"Switchboard: {OPUS} / medium · fallback")
    assert words in client.status_line()
    assert len(sandbox.jev.requests) <= 1


@each_tool
@pytest.mark.parametrize("status", [400, 401, 429, 529])
def test_a_providers_error_passes_unchanged(proxy, provider, tool, status):
    provider.enqueue(lambda exchange: exchange.send(status, b'{"error": "its own"}', {"retry-after": "7"}))
    response = proxy.start(tool).turn("go")
    assert (response.status, response.data, response.getheader("retry-after")) == (status, b'{"error": "its own"}', "7")


def test_a_model_refused_on_the_first_request_gives_way_to_another(proxy, sandbox):
    sandbox.anthropic.refused_models = {SONNET}
    client = proxy.start()
    response = client.turn("build it")
    assert response.status == 502
    assert f"The provider refused {SONNET}" in response.text
    assert f"config add excludedModels.claude {SONNET}" in json.loads(response.text)["error"]["message"]
    assert client.turn("build it").status == 200
    assert sandbox.conversations()[0]["selection"]["model"] == "claude-sonnet-5-5"


@pytest.mark.parametrize("headers", [None, {}], ids=["labelled", "unlabelled"])
def test_each_event_arrives_before_the_next_is_sent(proxy, anthropic, headers):
    received = threading.Event()

    def withhold(exchange):
        exchange.start(headers=headers)
        exchange.chunk(START)
        assert received.wait(30)
        exchange.chunk(WORDS + STOP)
        exchange.end()

    anthropic.enqueue(withhold)
    response = proxy.start().turn("go", read=False)
    assert response.read(len(START)) == START
    received.set()
    assert response.read() == WORDS + STOP
    response.connection.close()


@pytest.mark.parametrize(
    ("encoding", "data"),
    [
        ("identity", STREAM),
        ("gzip", gzip.compress(STREAM, mtime=0)),
        ("deflate", zlib.compress(STREAM)),
        ("br", brotli.compress(STREAM)),
        ("zstd", zstd.compress(START) + zstd.compress(WORDS + STOP)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_stream_sent_byte_by_byte_arrives_whole_with_its_counters(proxy, sandbox, encoding, data):
    def dribble(exchange):
        exchange.start(headers={"content-encoding": encoding})
        for position in range(len(data)):
            exchange.chunk(data[position : position + 1])
        exchange.end()

    sandbox.anthropic.enqueue(dribble)
    response = proxy.start().turn("go", headers={"accept-encoding": "gzip, br"})
    assert (response.data, response.getheader("content-encoding")) == (STREAM, None)
    assert sandbox.anthropic.turns[0].headers["accept-encoding"] == "identity"
    proxy.stop()
    assert usage(sandbox) == {
        "totalInputTokens": 10,
        "cachedInputTokens": 3,
        "cacheWriteTokens": None,
        "outputTokens": 9,
    }


@pytest.mark.parametrize(
    "head",
    [
        b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n" % len(STREAM),
        b"HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n",
        b"HTTP/1.0 200 OK\r\n\r\n",
        b"HTTP/1.1 200 OK\r\ncontent-encoding: unheard-of\r\ncontent-length: %d\r\n\r\n" % len(STREAM),
    ],
)
def test_any_framing_of_a_reply_works(proxy, anthropic, head):
    anthropic.enqueue(lambda exchange: exchange.connection.sendall(head + STREAM))
    assert proxy.start().turn("go").data == STREAM


def cut(exchange):
    exchange.start()
    exchange.chunk(START)


def reset(exchange):
    cut(exchange)
    exchange.pause(0.05)
    exchange.reset()


def corrupt(exchange):
    exchange.start(headers={"content-encoding": "gzip"})
    exchange.chunk(b"this is not gzip")
    exchange.end()


@pytest.mark.parametrize("fault", [cut, reset, corrupt])
def test_a_broken_stream_never_looks_complete_and_the_retry_keeps_the_route(proxy, sandbox, fault):
    sandbox.anthropic.enqueue(fault)
    client = proxy.start()
    with contextlib.suppress(http.client.IncompleteRead, ConnectionError):
        assert client.turn("go @tier:routine").status == 502  # a reset can overtake the headers
    assert client.turn("go @tier:routine").status == 200
    assert [turn.body["model"] for turn in sandbox.anthropic.turns] == [HAIKU] * 2
    assert len(sandbox.jev.tasks) == 1


@each_tool
def test_a_reset_before_any_reply_is_a_retryable_error_that_names_it(proxy, provider, tool):
    provider.enqueue(lambda exchange: exchange.reset())
    client = proxy.start(tool)
    response = client.turn("go")
    assert response.status in (502, 503)
    assert "Switchboard: The connection to 127.0.0.1 failed" in response.text
    assert "<html" not in response.text
    assert client.turn("go").status == 200


def test_a_client_that_hangs_up_on_a_stalled_stream_cancels_it_upstream(proxy, sandbox):
    cancelled = threading.Event()
    sandbox.anthropic.enqueue(lambda exchange: (cut(exchange), exchange.stall(), cancelled.set()))
    client = proxy.start()
    response = client.turn("go @tier:routine", read=False)
    assert response.read(len(START)) == START
    response.close()
    response.connection.close()
    assert cancelled.wait(30)
    assert client.turn("go @tier:routine", GO_ON).status == 200
    assert sandbox.anthropic.turns[-1].body["model"] == HAIKU


def test_a_reader_that_fails_does_not_cost_the_reply(proxy, anthropic, monkeypatch):
    monkeypatch.setattr("switchboard.agents.claude.replies.ReplyReader.feed", lambda *_: 1 / 0)
    anthropic.enqueue(lambda exchange: exchange.send(200, STREAM))
    assert proxy.start().turn("go").data == STREAM


@pytest.mark.parametrize("failing_call", range(1, 6))
def test_a_reader_that_fails_passes_on_what_it_held_back(failing_call):
    events = sse({"type": "response.created"}) * 2 + b"data: unfinished"
    reader, calls, faults = StreamReader(None), itertools.count(1), []

    def faulty(method):
        def call(*chunk):
            passed = method(*chunk)
            return passed if next(calls) != failing_call else 1 / 0

        return call

    response = Response.make()
    broken = SimpleNamespace(feed=faulty(reader.feed), finish=faulty(reader.finish))
    stream(response, lambda: broken, cut=None, on_fault=faults.append)
    chunks = [events[:20], events[20:70], events[70:90], events[90:], b""]
    assert (b"".join(part for chunk in chunks for part in response.stream(chunk)), len(faults)) == (events, 1)


def test_the_log_has_each_status_and_fault_and_no_prompt_or_key(proxy, sandbox, monkeypatch):
    client = proxy.start()
    client.turn("zebra @status:529")
    sandbox.anthropic.enqueue(lambda exchange: exchange.connection.sendall(b"zebra is no HTTP\r\n\r\n"))
    assert "`switchboard logs`" in client.turn("zebra").text
    monkeypatch.setattr("switchboard.agents.body.Body.encode", lambda _: {}["zebra"])
    assert "`switchboard logs`" in client.turn("zebra").text
    proxy.stop()
    shown = sandbox.run("logs").stdout
    assert all(part in shown for part in (" status=529 ", " failure=connection ", "during=routing type=KeyError")), (
        shown
    )
    assert [secret for secret in ("zebra", client.token, JEV_KEY) if secret in shown] == []


@pytest.mark.parametrize("tool", ["codex"])
@pytest.mark.parametrize(("encoding", "compress"), [("zstd", zstd.compress), ("gzip", gzip.compress)])
def test_a_compressed_request_is_routed_and_a_corrupt_one_is_explained(proxy, provider, tool, encoding, compress):
    client = proxy.start(tool)
    path, headers, body = shaped(tool, "fix @tier:routine")
    headers["content-encoding"], data = encoding, compress(json.dumps(body).encode())
    for damaged in (data[:-5], b"junk"):
        response = client.send(path, damaged, headers)
        assert (response.status, f"{encoding} body is corrupt" in response.text) == (OUR_ERROR[tool], True)
    assert client.send(path, data, headers).status == 200
    (request,) = provider.requests
    assert (request.body["model"], request.headers["content-encoding"]) == (LUNA, encoding)


@each_tool
def test_a_lone_surrogate_is_forwarded_classified_and_captured(proxy, sandbox, provider, tool):
    sandbox.write_policy({"history": {"capturePrompts": True}})
    client, prompt = proxy.start(tool), "cut \ud83d @tier:routine"
    hook = {"hook_event_name": "UserPromptSubmit", "session_id": "s1", "prompt_id": "turn-1", "prompt": prompt}
    assert client.send("/switchboard/hook", hook).status == 200
    assert client.turn(prompt).status == 200
    assert client.turn(prompt, "more").status == 200
    assert b"cut \\ud83d" in provider.turns[0].raw
    first = sandbox.conversations()[0]["history"][0]
    assert (first["reason"], first["prompt"]) == ("initial", prompt)


def test_without_capture_no_prompt_or_key_reaches_the_state_folder(proxy, sandbox):
    client = proxy.start()
    client.turn("zebra-secret one")
    client.turn("zebra-secret one", "zebra-secret two @jev:401")
    proxy.stop()
    stored = b"".join(path.read_bytes() for path in sandbox.switchboard_home.rglob("*") if path.is_file())
    assert SONNET.encode() in stored
    for secret in ("zebra-secret", sandbox.env["SWITCHBOARD_API_KEY"], client.token):
        assert secret.encode() not in stored


def test_a_resumed_conversation_without_a_route_is_not_promised_one(proxy):
    client = proxy.start()
    client.send("/switchboard/hook", {"session_id": "old", "hook_event_name": "SessionStart", "source": "resume"})
    assert "no saved route" in client.status_line("old")
    assert "the first task picks the model" in client.status_line("new")
