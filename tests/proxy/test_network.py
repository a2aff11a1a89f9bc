"""Gateways, private certificate authorities and corporate proxies."""

import contextlib
import select
import socket
import ssl

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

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


def test_a_corporate_proxy_carries_the_request_and_alone_sees_its_password(proxy, openai):
    with Tunnel(openai.port) as corporate:
        through = f"http://user:p%40ss@127.0.0.1:{corporate.port}"
        client = proxy.start("codex", SWITCHBOARD_CODEX_UPSTREAM="http://provider.test/v1", HTTP_PROXY=through)
        with contextlib.closing(client.connect()) as connection:
            assert [client.turn("go", connection=connection).status for _ in range(2)] == [200] * 2
        (connect,) = corporate.requests
    assert (connect.method, connect.path) == ("CONNECT", "provider.test:80")
    assert connect.headers["proxy-authorization"] == "Basic dXNlcjpwQHNz"
    assert "proxy-authorization" not in openai.requests[0].headers


@pytest.mark.parametrize(
    ("tool", "scheme", "variables", "asked"),
    [
        ("claude", "http", "HTTPS_PROXY HTTP_PROXY", "POST http://provider.test/v1/messages?beta=true"),
        ("claude", "https", "HTTP_PROXY ALL_PROXY", "CONNECT provider.test:443"),
        ("claude", "https", "https_proxy HTTPS_PROXY", "CONNECT provider.test:443"),
        ("codex", "http", "HTTP_PROXY HTTPS_PROXY", "CONNECT provider.test:80"),
        ("codex", "https", "HTTP_PROXY ALL_PROXY", "CONNECT provider.test:443"),
        ("codex", "https", "HTTPS_PROXY https_proxy", "CONNECT provider.test:443"),
    ],
)
def test_the_corporate_proxy_is_the_one_that_the_plain_cli_takes(proxy, sandbox, tool, scheme, variables, asked):
    """Each row is what the pinned CLI did: it used the first variable and not the second."""
    chosen, other = variables.split()
    env = dict.fromkeys(name for name in sandbox.env if name.lower().endswith("_proxy"))
    with FakeServer() as corporate:
        corporate.enqueue(lambda exchange: exchange.send(403, b"", {"connection": "close"}))
        env |= {chosen: corporate.url.replace("//", "//user:p%40ss@"), other: sandbox.outside.url}
        proxy.start(tool, **env, **{f"SWITCHBOARD_{tool.upper()}_UPSTREAM": f"{scheme}://provider.test"}).turn("go")
        (request,) = corporate.requests
    assert (f"{request.method} {request.path}", request.headers["proxy-authorization"]) == (asked, "Basic dXNlcjpwQHNz")


@pytest.mark.parametrize(("stores", "status"), [(None, 200), ("system", 200), ("bundled", 409)])
def test_the_systems_authorities_are_trusted(proxy, secure, authority, monkeypatch, stores, status):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority[1]))  # moves OpenSSL's own store; the proxy is not given it
    client = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=secure.url, CLAUDE_CODE_CERT_STORE=stores)
    assert client.turn("go").status == status


@pytest.mark.parametrize(
    ("verdict", "host", "status"), [(0, "127.0.0.1", 200), (1, "127.0.0.1", 409), (0, "provider.test", 409)]
)
def test_a_keychain_can_vouch_for_an_authority_but_not_for_a_name(
    proxy, sandbox, secure, monkeypatch, verdict, host, status
):
    tool = sandbox.stub("security", f'grep -q "BEGIN CERTIFICATE" "$6" && exit {verdict}')
    monkeypatch.setattr("switchboard.proxy.trust.KEYCHAIN_TOOL", str(tool))
    with Tunnel(secure.port) as corporate:
        client = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=f"https://{host}:{secure.port}", https_proxy=corporate.url)
        assert client.turn("go").status == status


@pytest.mark.parametrize(
    ("tool", "passphrase", "served"), [("claude", "", 1), ("claude", "sesame", 1), ("codex", "", 0)]
)
def test_only_claude_code_presents_its_client_certificate(proxy, tmp_path, tool, passphrase, served):
    context, trusted = private_tls(tmp_path)
    key = serialization.load_pem_private_key((tmp_path / "private-ca.pem").read_bytes(), None)
    issuer = x509.load_pem_x509_certificate(trusted.read_bytes())
    name = x509.Name.from_rfc4514_string("CN=user")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1)
    builder = builder.not_valid_before(issuer.not_valid_before_utc).not_valid_after(issuer.not_valid_after_utc)
    pem = serialization.Encoding.PEM
    lock = serialization.BestAvailableEncryption(passphrase.encode()) if passphrase else serialization.NoEncryption()
    (tmp_path / "user.pem").write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem))
    (tmp_path / "user.key").write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, lock))
    context.verify_mode = ssl.CERT_OPTIONAL
    context.load_verify_locations(tmp_path / "user.pem")
    with FakeServer(tls=context) as gateway:
        gateway.enqueue(lambda exchange: exchange.send(200 if exchange.connection.getpeercert() else 401, b""))
        env = {
            f"SWITCHBOARD_{tool.upper()}_UPSTREAM": gateway.url,
            "SSL_CERT_FILE": str(trusted),
            "CLAUDE_CODE_CLIENT_CERT": str(tmp_path / "user.pem"),
            "CLAUDE_CODE_CLIENT_KEY": str(tmp_path / "user.key"),
            "CLAUDE_CODE_CLIENT_KEY_PASSPHRASE": passphrase,
        }
        assert proxy.start(tool, **env).turn("go").status == (200 if served else 401)


def test_a_gateway_that_insists_on_a_client_certificate_is_an_error_and_no_hang(proxy, tmp_path):
    context, trusted = private_tls(tmp_path)
    context.verify_mode = ssl.CERT_REQUIRED
    with FakeServer(tls=context) as gateway:
        response = proxy.start(SWITCHBOARD_CLAUDE_UPSTREAM=gateway.url, SSL_CERT_FILE=str(trusted)).turn("go")
    assert (response.status, "connection to 127.0.0.1 failed" in response.text) == (502, True)


@pytest.mark.parametrize(("tool", "sent"), [("claude", 1), ("codex", 0)])
def test_turning_nodes_certificate_checks_off_holds_for_claude_code_alone(proxy, secure, tool, sent):
    env = {f"SWITCHBOARD_{tool.upper()}_UPSTREAM": secure.url, "NODE_TLS_REJECT_UNAUTHORIZED": "0"}
    proxy.start(tool, **env).turn("go")
    assert len(secure.requests) == sent


def test_the_providers_name_is_checked_inside_a_tunnel(proxy, secure, authority):
    with Tunnel(secure.port) as corporate:
        client = proxy.start(
            SWITCHBOARD_CLAUDE_UPSTREAM="https://provider.test",
            https_proxy=corporate.url,
            SSL_CERT_FILE=str(authority[1]),
        )
        assert "hostname mismatch" in client.turn("go").text
    assert secure.requests == []
