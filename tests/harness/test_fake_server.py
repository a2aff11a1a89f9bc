import gzip
import http.client
import json
import ssl
import threading

import pytest

from tools.fakes import FakeServer
from tools.harness.tls import private_tls


@pytest.fixture
def server():
    with FakeServer() as fake:
        yield fake


@pytest.fixture
def client(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)
    yield connection
    connection.close()


def post(client, body=b"{}", headers=None, path="/"):
    client.request("POST", path, body, headers or {})
    return client.getresponse()


def test_requests_share_a_connection_and_are_kept(server, client):
    post(client, gzip.compress(b'{"a": 1}'), {"Content-Encoding": "gzip"}).read()
    post(client, iter([b'{"a"', b": 2}"])).read()
    post(client, b"not json").read()
    assert [request.body for request in server.requests] == [{"a": 1}, {"a": 2}, None]
    assert [request.status for request in server.requests] == [404] * 3
    assert server.connections == 1


def test_queued_handlers_take_only_their_own_requests(server, client):
    server.enqueue(lambda exchange: exchange.send(201), path="/special")
    server.enqueue(lambda exchange: exchange.send(202), times=2)
    client.request("HEAD", "/")
    client.getresponse().read()
    for path in ("/", "/special?query", "/", "/"):
        post(client, path=path).read()
    assert [request.status for request in server.requests] == [404, 202, 201, 202, 404]


def test_a_chunk_arrives_before_the_next_is_written(server, client):
    received = threading.Event()

    def stream(exchange):
        exchange.start()
        exchange.chunk(b"one")
        assert received.wait(10)
        exchange.chunk(b"two")
        exchange.end()

    server.enqueue(stream)
    response = post(client)
    assert response.read(3) == b"one"
    received.set()
    assert response.read() == b"two"


def test_reset_is_not_an_orderly_close(server, client):
    server.enqueue(lambda exchange: exchange.reset())
    with pytest.raises(ConnectionResetError) as error:
        post(client)
    assert not isinstance(error.value, http.client.RemoteDisconnected)


def test_a_stall_ends_when_the_client_leaves(server, client):
    ended = threading.Event()
    server.enqueue(lambda exchange: (exchange.start(), exchange.stall(), ended.set()))
    response = post(client)
    assert not ended.is_set()
    response.close()
    client.close()
    assert ended.wait(10)


def test_a_handlers_exception_reaches_the_test(server, client):
    server.enqueue(lambda exchange: json.loads("broken"))
    with pytest.raises(ConnectionError):
        post(client)
    with pytest.raises(json.JSONDecodeError):
        server.close()


def test_tls(tmp_path):
    context, authority = private_tls(tmp_path)
    trust = ssl.create_default_context(cafile=authority)
    with FakeServer(tls=context) as server:
        client = http.client.HTTPSConnection("127.0.0.1", server.port, context=trust)
        assert post(client).status == 404
        assert server.url.startswith("https://")
        client.close()
