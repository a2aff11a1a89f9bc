"""A provider on loopback that only ever asks for one command, so that a real CLI can be tried with no login."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from switchboard.agents import AGENTS
from switchboard.agents.sse import encode_event


@contextmanager
def scripted_provider(tool: str, command: str, heard: list[str]) -> Iterator[str]:
    """Gives its URL. `heard` collects the bodies of the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
                events = AGENTS[tool].sandbox.scripted_reply(json.loads(body), command)
            except (ValueError, LookupError, TypeError):
                self.send_error(400)
                return
            heard.append(body)
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            self.wfile.write(b"".join(map(encode_event, events)))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
