"""The threaded HTTP/1.1 server under every fake."""

import contextlib
import http.client
import io
import select
import socket
import ssl
import threading
import time
from collections.abc import Callable
from typing import Self

from tools.fakes.exchange import Exchange, Request, parse_body

type Handler = Callable[[Exchange], object]


class FakeServer:
    """Listens from construction, and answers inside its `with` block."""

    def __init__(self, *, port: int = 0, tls: ssl.SSLContext | None = None):
        self.requests: list[Request] = []
        self.connections = 0
        self._tls = tls
        self._listener = socket.create_server(("127.0.0.1", port), backlog=128)
        self.port: int = self._listener.getsockname()[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self._queue: list[tuple[str | None, Handler]] = []
        self._open: set[socket.socket] = set()
        self._errors: list[Exception] = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._wake, self._woken = socket.socketpair()
        self._acceptor = threading.Thread(target=self._accept, daemon=True)

    def __enter__(self) -> Self:
        self._acceptor.start()
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop serving, and raise what a handler raised: its thread had nobody to tell."""
        self._closing.set()
        self._wake.close()
        if self._acceptor.is_alive():
            self._acceptor.join()
        self._woken.close()
        self._listener.close()
        self.drop_connections()
        if self._errors:
            raise self._errors.pop(0)

    def drop_connections(self) -> None:
        """Hang up on every client, as a provider does with idle keep-alive connections."""
        with self._lock:
            for connection in self._open:
                with contextlib.suppress(OSError):
                    socket.socket.shutdown(connection, socket.SHUT_RDWR)

    def enqueue(self, handler: Handler, *, times: int = 1, path: str | None = None) -> None:
        """Give the next POST, or the next request whose path ends with `path`, to `handler`."""
        with self._lock:
            self._queue += [(path, handler)] * times

    def wait_for(self, matches: Callable[[Request], object], timeout: float = 20) -> Request:
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            if found := next(filter(matches, self.requests), None):
                return found
            time.sleep(0.01)
        seen = [(request.method, request.path, request.status) for request in self.requests]
        raise AssertionError(f"No matching request within {timeout} s. Received: {seen}")

    @property
    def rejections(self) -> list[str]:
        return [request.rejection for request in self.requests if request.rejection]

    def respond(self, exchange: Exchange) -> None:
        """The usual answer. A queued handler may call it too."""
        exchange.json(404, {"error": {"message": "The fake does not serve this path."}})

    def _accept(self) -> None:
        while self._woken not in select.select([self._listener, self._woken], [], [])[0]:
            with contextlib.suppress(ConnectionError):
                connection, _ = self._listener.accept()
                self.connections += 1
                threading.Thread(target=self._serve, args=[connection], daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self._tls:
                connection = self._tls.wrap_socket(connection, server_side=True)
            with self._lock:
                self._open.add(connection)
            with connection.makefile("rb") as stream:
                while not self._closing.is_set() and self._serve_one(connection, stream):
                    pass
        except OSError:
            pass  # Clients hang up whenever they like.
        except Exception as error:
            self._errors.append(error)
        finally:
            with self._lock:
                self._open.discard(connection)
            connection.close()

    def _serve_one(self, connection: socket.socket, stream: io.BufferedReader) -> bool:
        request = _read_request(stream)
        if request is None:
            return False
        exchange = Exchange(request, connection, self._closing)
        self._receive(request)(exchange)
        return exchange.finished and request.headers.get("connection", "").lower() != "close"

    def _receive(self, request: Request) -> Handler:
        with self._lock:
            self.requests.append(request)
            for index, (path, handler) in enumerate(self._queue):
                if request.endpoint.endswith(path) if path else request.method == "POST":
                    del self._queue[index]
                    return handler
        return self.respond


def _read_request(stream: io.BufferedReader) -> Request | None:
    """Return None when the client has gone, or is not speaking HTTP."""
    headers: dict[str, str] = {}
    try:
        method, path, _version = stream.readline().decode("latin-1").split()
        for name, value in http.client.parse_headers(stream).items():
            key = name.lower()
            headers[key] = f"{headers[key]}, {value}" if key in headers else value
        raw = _read_body(stream, headers)
    except (ValueError, http.client.HTTPException):
        return None
    return Request(method, path, headers, raw, parse_body(raw, headers.get("content-encoding")))


def _read_body(stream: io.BufferedReader, headers: dict[str, str]) -> bytes:
    if "chunked" not in headers.get("transfer-encoding", ""):
        length = int(headers.get("content-length", 0))
        raw = stream.read(length)
        if len(raw) < length:
            raise ConnectionAbortedError
        return raw
    chunks = []
    while size := int(stream.readline().partition(b";")[0], 16):
        chunks.append(stream.read(size))
        stream.readline()
    stream.readline()
    return b"".join(chunks)
