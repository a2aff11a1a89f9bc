"""Gateways, private certificate authorities and corporate proxies."""

import contextlib
import select
import socket

import pytest

from tools.fakes import FakeAnthropic, FakeServer, sse
from tools.harness.tls import private_tls


class Tunnel(FakeServer):
    """A corporate proxy that joins every CONNECT to one loopback port, whatever host it names."""

    def __init__(self, port):
        super().__init__()
        self._target = port

    def respond(self, exchange):
        with socket.create_connection(("127.0.0.1", self._target)) as provider:
            exchange.connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {provider: exchange.connection, exchange.connection: provider}
            while data := (source := select.select(list(other), [], [])[0][0]).recv(65536):
                other[source].sendall(data)


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return private_tls(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def secure(authority):
    with FakeAnthropic(tls=authority[0]) as fake:
        yield fake


def test_the_users_gateway_becomes_the_upstream_with_its_path(proxy, anthropic):
    with FakeAnthropic() as gateway:
        assert proxy.start(ANTHROPIC_BASE_URL=f"{gateway.url}/team/").turn("go").status == 200
        assert [request.path for request in gateway.requests] == ["/team/v1/messages?beta=true"]
    assert anthropic.requests == []


def test_an_upstream_that_is_no_url_is_named(proxy):
    response = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM="gateway:80").turn("go")
    assert (response.status, "base URL is not an http" in response.text) == (409, True)


def test_an_untrusted_certificate_is_named_and_nothing_is_sent(proxy, secure):
    response = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=secure.url).turn("go")
    assert (response.status, secure.requests) == (409, [])
    assert "certificate of 127.0.0.1 is not trusted" in response.text
    assert "SSL_CERT_FILE" in response.text


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"])
def test_a_private_authority_is_trusted_and_the_connection_is_kept(proxy, secure, authority, variable):
    client = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=secure.url, **{variable: str(authority[1])})
    with contextlib.closing(client.connect()) as connection:
        assert [client.turn("go", connection=connection).status for _ in range(3)] == [200] * 3
    assert secure.connections == 1


def test_a_large_last_event_survives_an_immediate_tls_close(proxy, secure, authority):
    event = sse({"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "x" * (2 << 20)}})
    secure.enqueue(lambda exchange: exchange.connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n" + event), times=100)
    client = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=secure.url, SSL_CERT_FILE=str(authority[1]))
    assert all(client.turn("go").data == event for _ in range(100))


def test_a_corporate_proxy_carries_the_request_and_alone_sees_its_password(proxy, anthropic):
    with Tunnel(anthropic.port) as corporate:
        through = f"http://user:p%40ss@127.0.0.1:{corporate.port}"
        client = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM="http://provider.test", http_proxy=through)
        with contextlib.closing(client.connect()) as connection:
            assert [client.turn("go", connection=connection).status for _ in range(2)] == [200] * 2
        (connect,) = corporate.requests
    assert (connect.method, connect.path) == ("CONNECT", "provider.test:80")
    assert connect.headers["proxy-authorization"] == "Basic dXNlcjpwQHNz"
    assert "proxy-authorization" not in anthropic.requests[0].headers


def test_the_providers_name_is_checked_inside_a_tunnel(proxy, secure, authority):
    with Tunnel(secure.port) as corporate:
        client = proxy.start(
            SWITCHBOARD_CLAUDE_UPSTREAM="https://provider.test",
            https_proxy=corporate.url,
            SSL_CERT_FILE=str(authority[1]),
        )
        assert "hostname mismatch" in client.turn("go").text
    assert secure.requests == []
