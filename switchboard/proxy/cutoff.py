"""Answers a client at moments when mitmproxy takes no response from an addon and would send its own HTML page."""

import asyncio
from contextlib import suppress
from typing import Any

from mitmproxy import ctx, http
from mitmproxy.net.http import http1

from switchboard.agents.wire import Reply

LINGER_SECONDS = 5
CLIENT_TRANSPORTS: dict[str, asyncio.Transport] = {}  # by connection id; our own engine keeps it


def as_response(reply: Reply) -> http.Response:
    return http.Response.make(reply.status, reply.body, dict(reply.headers))


class _Discard(asyncio.Protocol):
    def __init__(self) -> None:
        self.ended = asyncio.Event()

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended.set()


def _transport(flow: http.HTTPFlow) -> asyncio.Transport | None:
    proxyserver: Any = ctx.master.addons.get("proxyserver")
    if proxyserver is None:
        return CLIENT_TRANSPORTS.get(flow.client_conn.id)
    handler = proxyserver.connections.get(flow.client_conn.id)  # under a stock mitmdump
    client = handler and handler.transports.get(flow.client_conn)
    return client.writer.transport if client else None


async def answer_and_close(flow: http.HTTPFlow, reply: Reply) -> None:
    transport = _transport(flow)
    if transport and not transport.is_closing():
        response = as_response(reply)
        response.headers["connection"] = "close"
        transport.write(http1.assemble_response(response))
        if flow.request.raw_content is None:
            await _discard_body(transport)
        transport.close()
    if flow.killable:
        flow.kill()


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
