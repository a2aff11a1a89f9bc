"""mitmproxy's HTTP layers, with the shortcuts that profiles called for. Like the originals, they do no I/O."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from h11._readers import ContentLengthReader
from mitmproxy.connection import Client, Connection, Server
from mitmproxy.proxy import commands, events
from mitmproxy.proxy.context import Context
from mitmproxy.proxy.layer import CommandGenerator
from mitmproxy.proxy.layers import http as stock
from mitmproxy.proxy.layers.http._base import ReceiveHttp
from mitmproxy.proxy.layers.http._events import RequestData, RequestEndOfMessage, RequestHeaders, ResponseHeaders
from mitmproxy.proxy.layers.http._http1 import Http1Client, Http1Server

from switchboard.proxy.engine.headers import IndexedHeaders


def layer_options(max_body_bytes: int) -> Any:
    """All that the layers read. mitmproxy's own options are copied at every read, which adds up for each event."""
    return SimpleNamespace(
        body_size_limit=str(max_body_bytes),
        connection_strategy="lazy",
        keep_host_header=True,
        proxy_debug=False,
        rawtcp=False,
        store_streamed_bodies=False,
        stream_large_bodies=None,
        validate_inbound_headers=True,
        websocket=False,
    )


@dataclass
class ReadBody(commands.Command):
    """Read a body of known length into one buffer. mitmproxy would copy each part of it five times."""

    start: bytearray
    length: int


@dataclass
class BodyRead(events.ConnectionEvent):
    body: bytes


class _Context(Context):
    def fork(self) -> Context:
        """The original makes a new server, with a random id, and throws it away."""
        fork = _Context.__new__(_Context)
        fork.client, fork.server, fork.options, fork.layers = self.client, self.server, self.options, self.layers.copy()
        return fork


class _FromClient(Http1Server):
    def read_body(self, event: events.Event) -> CommandGenerator[None]:
        reader, known = self.body_reader, isinstance(self.body_reader, ContentLengthReader)
        if isinstance(event, BodyRead):
            yield ReceiveHttp(RequestData(self.stream_id, event.body))
            yield ReceiveHttp(RequestEndOfMessage(self.stream_id))
            yield from self.mark_done(request=True)
        elif known and isinstance(event, events.DataReceived) and len(self.buf) < self._allowed(reader):
            yield ReadBody(self.buf.maybe_extract_at_most(len(self.buf)) or bytearray(), self._allowed(reader))
        else:
            yield from super().read_body(event)

    def _allowed(self, reader: Any) -> int:
        """No room is set aside for a body that is about to be refused."""
        return reader._length if reader._length <= int(self.context.options.body_size_limit) else 0


class _Stream(stock.HttpStream):
    def state_wait_for_request_headers(self, event: RequestHeaders) -> CommandGenerator[None]:
        event.request.headers = IndexedHeaders.like(event.request.headers)
        yield from super().state_wait_for_request_headers(event)

    def state_wait_for_response_headers(self, event: ResponseHeaders) -> CommandGenerator[None]:
        event.response.headers = IndexedHeaders.like(event.response.headers)
        yield from super().state_wait_for_response_headers(event)


class HttpLayer(stock.HttpLayer):
    """Speaks plain HTTP to both sides. TLS and tunnels are beneath it, so that a connection can outlive its client."""

    def __init__(self, client: Client, options: Any) -> None:
        context = _Context(client, options)
        context.server.address = ("unrouted.invalid", 80)  # the addon sets each flow's destination
        super().__init__(context, stock.HTTPMode.transparent)
        self.connections[client] = _FromClient(context.fork())

    def is_idle(self, server: Connection) -> bool:
        """Whether every request on this connection has had its whole reply."""
        speaker = getattr(self.connections.get(server), "child_layer", None)
        return isinstance(speaker, Http1Client) and speaker.stream_id is None and not speaker.buf

    def make_stream(self, stream_id: int) -> CommandGenerator[None]:
        stream = self.streams[stream_id] = _Stream(self.context.fork(), stream_id)
        stream.client_state = stream.state_wait_for_request_headers  # all that its Start event would do
        yield from ()

    def get_connection(self, event: stock.GetHttpConnection, *, reuse: bool = True) -> CommandGenerator[None]:
        """The original would also answer every later request with a failed connection's error."""
        for known in [known for known in self.connections if known is not self.context.client]:
            if not known.connected:
                del self.connections[known]
            elif event.connection_spec_matches(known):
                opened = stock.GetHttpConnectionCompleted(event, (known, None))
                yield from self.event_to_child(self.command_sources.pop(event), opened)
                return
        context = self.context.fork()
        server = context.server = Server(address=event.address, tls=event.tls, via=event.via)
        self.connections[server] = stock.HttpClient(context)
        self.waiting_for_establishment[server].append(event)
        yield from self.event_to_child(self.connections[server], events.Start())
