"""A server on loopback that gives one fixed reply, for the demo and for `doctor`."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple


class Server(NamedTuple):
    url: str
    received: list[dict[str, Any]]  # the bodies of the requests so far


@contextmanager
def scripted_server(reply: bytes) -> Iterator[Server]:
    received: list[dict[str, Any]] = []

    class Scripted(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            received.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, format: str, *args: object) -> None: ...

    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield Server(f"http://127.0.0.1:{server.server_port}", received)
        finally:
            server.shutdown()
