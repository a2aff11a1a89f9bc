"""The benchmark's provider, in a process of its own: `provider.py TLS_FOLDER`.

The scripted providers in tools/fakes decode and check every request, which would drown a proxy's few milliseconds.
This one reads only the model.
"""

import contextlib
import json
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.harness.tls import private_tls

_MODEL = re.compile(rb'"model": ?"([^"]*)"')


def _messages_events(model):
    usage = {"input_tokens": 9, "cache_read_input_tokens": 24_000, "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": [], "usage": usage}
    before = [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    ]
    after = [
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 40}},
        {"type": "message_stop"},
    ]
    delta = {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "word "}}
    return [*before, *[delta] * 5, *after]


def _encode(event):
    return f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with contextlib.suppress(OSError):
            super().handle()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        named = _MODEL.search(body[:4096]) or _MODEL.search(body[-65_536:])
        self.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n")
        for event in _messages_events(named and named[1].decode()):
            self._chunk(_encode(event))
        self._chunk(b"")

    def _chunk(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))


def _serve(tls=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"


def main(args):
    """Prints where it listens, and serves until its input ends."""
    context, authority = private_tls(Path(args[0]))
    print(_serve(), _serve(context), authority, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main(sys.argv[1:])
