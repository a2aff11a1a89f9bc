"""What the proxy refuses."""

import json

import pytest

from switchboard.proxy import bodies
from tests.proxy.client import OUR_ERROR, TOOLS, shaped
from tests.routing.doubles import FABLE
from tools.fakes import FakeServer

each_tool = pytest.mark.parametrize("tool", TOOLS)


def assert_refused(response, tool, words):
    text = json.loads(response.text)["error"]["message"] if tool == "claude" else response.text
    assert (response.status, text.startswith("Switchboard: "), words in text) == (OUR_ERROR[tool], True, True), text


@each_tool
@pytest.mark.parametrize("token", [None, "", "wrong", "wröng"])
def test_without_the_secret_nothing_is_forwarded_and_no_hook_is_accepted(proxy, sandbox, provider, tool, token):
    client, stranger = proxy.start(tool), {"x-switchboard-token": token}
    for event in ({"hook_event_name": "SessionStart", "source": "startup"}, {"hook_event_name": "UserPromptSubmit"}):
        assert client.send("/switchboard/hook", {"session_id": "s1", "prompt": "x", **event}, stranger).status == 403
    assert client.send("/switchboard/status", {"session_id": "s1"}, stranger).status == 403
    assert client.turn("x" * 3_000_000, headers=stranger).status == 403
    assert client.send("/v1/models", None, stranger, "GET").status == 403
    proxy.stop()
    assert (provider.requests, sandbox.jev.requests) == ([], [])


def test_no_host_header_absolute_url_or_tunnel_steers_a_request(proxy, anthropic):
    client = proxy.start()
    path, headers, body = shaped("claude", "go")
    with FakeServer() as other:
        authority = f"127.0.0.1:{other.port}"
        assert client.send(path, body, {**headers, "host": authority}).status == 200
        assert client.send(f"{other.url}/claude{path}", body, headers).status == 200
        for sneaky in (f"@{authority}{path}", f"//{authority}{path}", f"/../{path}"):
            assert client.send(sneaky, body, headers).status in (404, 409)
        tunnel = client.connect()
        tunnel.set_tunnel("127.0.0.1", other.port, {"x-switchboard-token": client.token})
        with pytest.raises(OSError, match="Tunnel connection failed"):
            tunnel.connect()
        assert other.connections == 0
    assert {(request.path, request.headers["host"]) for request in anthropic.requests} == {
        (path, f"127.0.0.1:{anthropic.port}")
    }


@each_tool
def test_unknown_endpoints_and_malformed_bodies_get_the_clis_own_error(proxy, provider, tool):
    client = proxy.start(tool)
    path, headers, body = shaped(tool, "go")
    assert_refused(client.send("/v1/unheard-of", body, headers), tool, "--model")
    for data in (b"", b"[]", b'{"model": "switchboard"', b'{"model": "\xff"}'):
        assert_refused(client.send(path, data, headers), tool, "JSON")
    assert_refused(client.send("/switchboard/hook", b"[]"), tool, "JSON object")
    assert_refused(client.send(path, b"{}", {"content-encoding": "br"}), tool, "encoding")
    assert client.send(path, None, {"upgrade": "websocket", "connection": "upgrade"}, "GET").status == 426
    assert provider.requests == []


@each_tool
def test_nesting_is_accepted_up_to_the_limit_and_refused_far_past_it(proxy, provider, tool):
    client = proxy.start(tool)
    path, headers, body = shaped(tool, "go")

    def nested(depth):
        return json.dumps(body)[:-1].encode() + b', "extra": ' + b"[" * depth + b"]" * depth + b"}"

    assert_refused(client.send(path, nested(1_000_000), headers), tool, "nested")
    assert provider.requests == []
    assert client.send(path, nested(500), headers).status == 200


@each_tool
def test_an_oversized_request_is_refused_before_its_body_is_sent(proxy, provider, tool):
    response = proxy.start(tool).turn("go", headers={"content-length": str(bodies.MAX_BODY_BYTES + 1)})
    assert_refused(response, tool, "128 MiB")
    assert provider.requests == []


def test_a_chunked_or_compressed_request_cannot_pass_the_limit(proxy, anthropic, monkeypatch):
    monkeypatch.setattr(bodies, "MAX_BODY_BYTES", 1 << 20)
    client = proxy.start()
    path, headers, body = shaped("claude", "x" * (8 << 20))
    data = json.dumps(body).encode()
    assert_refused(client.send(path, iter([data]), headers), "claude", "1 MiB")
    assert_refused(
        client.send(path, bodies.zstd.compress(data), {**headers, "content-encoding": "zstd"}), "claude", "1 MiB"
    )
    assert anthropic.requests == []


@each_tool
def test_an_internal_error_never_lets_the_alias_through(proxy, provider, tool, monkeypatch):
    def fail(*_):
        raise KeyError("the user's prompt")

    monkeypatch.setattr("switchboard.agents.body.Body.encode", fail)
    response = proxy.start(tool).turn("go")
    assert_refused(response, tool, "internal error (KeyError)")
    assert ("prompt" in response.text, provider.requests) == (False, [])


def test_outside_text_cannot_put_escape_sequences_on_the_terminal(proxy, sandbox):
    escape = "\x1b]0;owned\x07\x1b[2J\x9b"
    refusal = {"error": {"type": "not_found_error", "message": f"model: {FABLE} {escape}"}}
    sandbox.anthropic.enqueue(lambda exchange: exchange.json(404, refusal))
    client = proxy.start()
    shown = json.loads(client.turn("go @tier:demanding").text)["error"]["message"]
    sandbox.jev.enqueue(lambda exchange: exchange.json(500, {"detail": escape}))
    hook = {"hook_event_name": "SessionStart", "source": "startup", "session_id": "s2", "cwd": f"/p{escape}"}
    client.send("/switchboard/hook", hook)
    client.turn(f"go {escape}", session="s2")
    shown += client.status_line("s2") + sandbox.run("explain").stdout
    shown += sandbox.run("preview", "--batch", "-", stdin=json.dumps({"task": escape})).stdout
    assert shown.count("owned") == 3
    assert not {"\x1b", "\x07", "\x9b"} & set(shown)
