"""Answers a client at moments when mitmproxy takes no response from an addon and would send its own HTML page."""

import asyncio
from contextlib import suppress
from contextvars import ContextVar

from mitmproxy import http
from mitmproxy.net.http import http1

from switchboard.agents.wire import Reply

LINGER_SECONDS = 5
# Set when a connection is accepted. The tasks that run its hooks inherit it.
client_stream: ContextVar[asyncio.StreamWriter | None] = ContextVar("client_stream", default=None)


def as_response(reply: Reply) -> http.Response:
    return http.Response.make(reply.status, reply.body, dict(reply.headers))


async def answer_and_close(flow: http.HTTPFlow, reply: Reply | None) -> None:
    stream = client_stream.get()
    if stream and reply and not stream.is_closing():
        response = as_response(reply)
        response.headers["connection"] = "close"
        stream.write(http1.assemble_response(response))
        if flow.request.raw_content is None and isinstance(stream.transport, asyncio.Transport):
            await _discard_body(stream.transport)
    if stream:
        stream.close()
    if flow.killable:
        flow.kill()


class _Discard(asyncio.Protocol):
    def __init__(self) -> None:
        self.ended = asyncio.Event()

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended.set()


async def _discard_body(transport: asyncio.Transport) -> None:
    """A client that is still sending would see a reset in place of our reply."""
    original, discard = transport.get_protocol(), _Discard()
    transport.set_protocol(discard)
    transport.resume_reading()
    transport.write_eof()
    with suppress(TimeoutError):
        await asyncio.wait_for(discard.ended.wait(), LINGER_SECONDS)
    transport.abort()
    original.connection_lost(None)
