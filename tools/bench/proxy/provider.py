"""The benchmark's remote ends, each in a process of its own: `provider.py TLS_FOLDER` or `provider.py --jev SECONDS`.

The scripted providers in tools/fakes decode and check every request, which would drown a proxy's few milliseconds.
This one reads only the model, and describes the last request when it is asked to.
"""

import contextlib
import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from tools.bench.proxy.conversations import zstd
from tools.fakes import FakeJev

_MODEL = re.compile(rb'"model": ?"([^"]*)"')
_state = SimpleNamespace(events=5, gap=0, connections=0, last=b"{}", compressed=False)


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
    return before, {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<%d>"}}, after


def _responses_events(model):
    response = {"id": "resp_1", "object": "response", "model": model, "output": []}
    item = {"type": "message", "id": "msg_1", "role": "assistant", "content": []}
    usage = {"input_tokens": 24_009, "input_tokens_details": {"cached_tokens": 24_000}, "output_tokens": 40}
    before = [
        {"type": "response.created", "response": {**response, "status": "in_progress"}},
        {"type": "response.output_item.added", "output_index": 0, "item": item},
    ]
    after = [
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": {**response, "status": "completed", "usage": usage}},
    ]
    return before, {"type": "response.output_text.delta", "item_id": "msg_1", "output_index": 0, "delta": "<%d>"}, after


def _encode(event):
    return f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()


def _describe_last():
    body = json.loads(zstd.decompress(_state.last) if _state.compressed else _state.last)
    history = body.get("messages") or body.get("input") or []
    return {
        "model": body.get("model"),
        "entries": len(history),
        "systemMessages": sum(entry.get("role") == "system" for entry in history),
        "notices": sum(entry.get("id", "").startswith("msg_switchboard_") for entry in history),
        "compressed": _state.compressed,
        "connections": _state.connections,
    }


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.counted = False
        with contextlib.suppress(OSError):
            super().handle()

    def do_GET(self):
        self._json(_describe_last() if self.path == "/last" else {"data": []})

    def do_PUT(self):
        vars(_state).update(json.loads(self._body()))
        self._json({})

    def do_POST(self):
        _state.connections += not self.counted
        self.counted = True
        body, compressed = self._body(), self.headers["content-encoding"] == "zstd"
        _state.last, _state.compressed = body, compressed
        head = zstd.ZstdDecompressor().decompress(body[:131_072], 4096) if compressed else body[:4096]
        named = _MODEL.search(head) or _MODEL.search(body[-65_536:])
        events = _messages_events if "/messages" in self.path else _responses_events
        before, delta, after = events(named and named[1].decode())
        self.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n")
        for event in before:
            self._chunk(_encode(event))
        stamped = _encode(delta)
        for _ in range(_state.events):
            if _state.gap:
                time.sleep(_state.gap)
            self._chunk(stamped % time.monotonic_ns())
        for event in after:
            self._chunk(_encode(event))
        self._chunk(b"")

    def _body(self):
        return self.rfile.read(int(self.headers["content-length"]))

    def _chunk(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def _json(self, value):
        data = json.dumps(value).encode()
        self.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n%b" % (len(data), data))


def _serve(tls=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"


def main(args):
    """Prints where it listens, and serves until its input ends."""
    if args[0] == "--jev":
        with FakeJev(delay=float(args[1])) as jev:
            print(jev.url, flush=True)
            sys.stdin.read()
    else:
        from tools.harness.tls import private_tls

        context, authority = private_tls(Path(args[0]))
        print(_serve(), _serve(context), authority, flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main(sys.argv[1:])
