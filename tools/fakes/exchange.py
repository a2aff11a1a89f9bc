"""One HTTP request, and the means to answer it well or badly."""

import gzip
import json
import select
import socket
import struct
import sys
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

type Json = dict[str, Any]
type Headers = Mapping[str, object]

_REASONS = {status.value: status.phrase for status in HTTPStatus}


@dataclass
class Request:
    """What a fake received. Header names are lower case, and `body` is None unless it is JSON."""

    method: str
    path: str
    headers: dict[str, str]
    raw: bytes = field(repr=False)
    body: Any = field(repr=False)
    status: int | None = None
    rejection: str | None = None
    """Why a strict rule refused it. Scripted failures leave this None."""
    lost_thinking: int = 0
    """The earlier replies in its history whose reasoning the model did not get, whichever side dropped it."""
    missed_tokens: int = 0
    """The tokens that its history had when it was last answered, and that did not come from the prompt cache."""
    usage: Json = field(default_factory=dict, repr=False)
    """The counters of its reply, as its provider names them."""
    received: float = field(default_factory=time.monotonic, repr=False)

    @property
    def endpoint(self) -> str:
        return self.path.partition("?")[0]


def parse_body(raw: bytes, encoding: str | None) -> Any:
    try:
        if encoding == "zstd":
            raw = zstd.decompress(raw)
        elif encoding == "gzip":
            raw = gzip.decompress(raw)
        return json.loads(raw)
    except (ValueError, OSError, EOFError, zstd.ZstdError):
        return None


def sse(event: Json) -> bytes:
    """Encode an event as both providers do: compact, with text as raw UTF-8."""
    data = json.dumps(event, separators=(",", ":"), ensure_ascii=False)
    # A lone surrogate has no UTF-8 form; its backslash escape is the JSON spelling.
    return f"event: {event['type']}\ndata: {data}\n\n".encode(errors="backslashreplace")


class Exchange:
    """Returning from a handler without finishing the reply closes the connection."""

    def __init__(self, request: Request, connection: socket.socket, closing: threading.Event):
        self.request = request
        self.connection = connection
        self.finished = False
        self._closing = closing

    def send(self, status: int, data: bytes = b"", headers: Headers | None = None) -> None:
        head = self._head(status, {"content-length": len(data), **(headers or {})})
        self.connection.sendall(head if self.request.method == "HEAD" else head + data)
        self.finished = True

    def json(self, status: int, payload: object, headers: Headers | None = None) -> None:
        headers = {"content-type": "application/json", **(headers or {})}
        self.send(status, json.dumps(payload).encode(), headers)

    def start(self, status: int = 200, headers: Headers | None = None) -> None:
        """Begin a chunked reply. With no headers given, it is an event stream."""
        if headers is None:
            headers = {"content-type": "text/event-stream"}
        self.connection.sendall(self._head(status, {**headers, "transfer-encoding": "chunked"}))

    def chunk(self, data: bytes) -> None:
        if data:  # An empty chunk would end the body.
            self.connection.sendall(b"%x\r\n%b\r\n" % (len(data), data))

    def event(self, event: Json) -> None:
        self.chunk(sse(event))

    def end(self) -> None:
        self.connection.sendall(b"0\r\n\r\n")
        self.finished = True

    def reset(self) -> None:
        """Make the close that follows the handler a TCP reset."""
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.finished = False

    def pause(self, seconds: float) -> None:
        """Sleep, but never hold up the fake's shutdown."""
        if self._closing.wait(seconds):
            raise ConnectionAbortedError

    def stall(self) -> None:
        """Send nothing until the client hangs up or the fake closes."""
        while not self._closing.is_set():
            readable, _, _ = select.select([self.connection], [], [], 0.1)
            if readable:
                return

    def _head(self, status: int, headers: Headers) -> bytes:
        self.request.status = status
        lines = [f"HTTP/1.1 {status} {_REASONS.get(status, 'Unknown')}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode("latin-1")
