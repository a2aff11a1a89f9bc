"""What a cassette cannot hold: time, size, TLS and proxies."""

import asyncio
import gzip
import select
import socket
import ssl
import tracemalloc

import pytest
from cryptography import x509
from mitmproxy import certs

from switchboard.classifiers import open_classifier
from switchboard.core.answers import Answers
from switchboard.core.connection import Connection
from switchboard.core.questions import questions_for
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from tests.routing.doubles import selector
from tools.fakes import FakeJev, FakeServer
from tools.harness.tls import private_tls

BEHIND_PROXY = "jev.invalid"  # reserved, so that it can never resolve


@pytest.fixture
def ask(tmp_path):
    def ask(url, task="add a flag", env=None, key="dummy-key", **settings):
        policy = selector(classifier={"timeoutMs": 30_000, **settings})
        connection = Connection("typesafe", url, "jev-latest", key)
        ask.classifier = open_classifier(connection, policy.policy.classifier, env or {})
        ask.classifier.warm()
        router = Router(policy, ask.classifier, ConversationStore(tmp_path))

        async def judge():
            try:
                return (await router.judge(task)).result
            finally:
                await router.close()

        return asyncio.run(judge())

    return ask


class Tunnel(FakeServer):
    """A corporate proxy that joins every CONNECT to one loopback port."""

    def __init__(self, target):
        super().__init__()
        self.target = target

    def respond(self, exchange):
        client = exchange.connection
        client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(("127.0.0.1", self.target)) as server:
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65536):
                (server if source is client else client).sendall(data)


@pytest.mark.parametrize("redact", [True, False])
def test_what_is_shown_is_what_is_sent(ask, jev, redact):
    task = "naïve \ud83d login with password=tr0ub4dor"
    ask(jev.url, task, redact=redact)
    (request,) = jev.requests
    assert request.body == ask.classifier.request_body(task, questions_for(selector()))
    assert request.headers["authorization"] == "Bearer dummy-key"
    assert jev.tasks == [f"naïve ? login with password={'[REDACTED]' if redact else 'tr0ub4dor'}"]


def test_a_key_block_cut_by_the_limit_is_masked(ask, jev):
    ask(jev.url, "why?\n-----BEGIN " + "PRIVATE KEY-----\n" + ("QUJD" * 16 + "\n") * 20, maxContextChars=256)
    assert jev.tasks == ["why?\n[REDACTED]"]


@pytest.mark.parametrize("fault", ["hang", "trickle"])
def test_one_deadline_covers_the_whole_reply(ask, jev, fault):
    assert ask(jev.url, f"@jev:{fault}", timeoutMs=400).cause == "timeout"


@pytest.mark.parametrize(("fault", "cause"), [("redirect", "redirect"), ("huge", "oversized"), ("429", "rate-limited")])
def test_there_is_one_attempt(ask, jev, fault, cause):
    assert ask(jev.url, f"@jev:{fault}").cause == cause
    assert len(jev.requests) == 1


def test_a_compressed_reply_is_never_inflated(ask, jev):
    bomb = gzip.compress(bytes(1 << 20)) * 100
    jev.enqueue(lambda exchange: exchange.send(200, bomb, {"content-encoding": "gzip"}))
    tracemalloc.start()
    try:
        assert ask(jev.url).cause == "malformed"
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


def test_a_dropped_connection(ask, jev):
    jev.enqueue(lambda exchange: exchange.reset())
    assert ask(jev.url).cause == "unreachable"


def test_nothing_is_sent_without_a_key(ask, jev):
    assert ask(jev.url, key="").cause == "no-key"
    assert not jev.requests


def test_a_private_authority_is_trusted_only_when_it_is_named(ask, tmp_path):
    context, authority = private_tls(tmp_path)
    with FakeJev(tls=context) as jev:
        assert ask(jev.url).cause == "certificate"
        assert not jev.requests
        env = {"SSL_CERT_FILE": str(tmp_path / "missing.pem"), "NODE_EXTRA_CA_CERTS": str(authority)}
        assert isinstance(ask(jev.url, env=env), Answers)


def test_the_systems_authorities_are_trusted(ask, tmp_path, monkeypatch):
    context, authority = private_tls(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))  # moves OpenSSL's own store; Jev is not given it
    with FakeJev(tls=context) as jev:
        assert isinstance(ask(jev.url, env={}), Answers)


def test_a_corporate_proxy_carries_the_request_and_never_sees_the_key(ask, tmp_path):
    store = certs.CertStore.from_store(tmp_path, "private", 2048)
    (tmp_path / "leaf.pem").write_bytes(store.get_cert(BEHIND_PROXY, [x509.DNSName(BEHIND_PROXY)]).cert.to_pem())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "leaf.pem", tmp_path / "private-ca.pem")
    with FakeJev(tls=context) as jev, Tunnel(jev.port) as proxy:
        env = {"HTTPS_PROXY": f"me:pw@127.0.0.1:{proxy.port}", "SSL_CERT_FILE": str(tmp_path / "private-ca-cert.pem")}
        assert isinstance(ask(f"https://{BEHIND_PROXY}", env=env), Answers)
        (connect,) = proxy.requests
        assert (connect.method, connect.path) == ("CONNECT", f"{BEHIND_PROXY}:443")
        assert connect.headers["proxy-authorization"] == "Basic bWU6cHc=" and "authorization" not in connect.headers
        assert "proxy-authorization" not in jev.requests[0].headers


def test_a_proxy_that_refuses_is_named(ask):
    with FakeServer() as proxy:
        assert ask(f"https://{BEHIND_PROXY}", env={"HTTPS_PROXY": proxy.url}).cause == "proxy"


@pytest.mark.parametrize("url", ["ftp://me:hush@127.0.0.1", "http://me:hush@127.0.0.1:port"])
def test_a_bad_proxy_url_is_named_without_its_password(ask, url):
    failure = ask(f"https://{BEHIND_PROXY}", env={"HTTPS_PROXY": url})
    assert failure.cause == "proxy" and "HTTPS_PROXY" in failure.detail and "hush" not in failure.detail


def test_loopback_never_goes_through_the_proxy(ask, jev):
    with FakeServer() as proxy:
        assert isinstance(ask(jev.url, env={"ALL_PROXY": proxy.url}), Answers)
        assert not proxy.requests
