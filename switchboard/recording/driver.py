"""Takes flows through addons as mitmproxy would, but with no socket, so that each chunk arrives as it was recorded."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import switchboard.proxy.engine  # noqa: F401  (it keeps mitmproxy from loading all of its own addons)

# isort: split
from mitmproxy import connection, http
from mitmproxy.addons.proxyserver import Proxyserver
from mitmproxy.flow import Error
from mitmproxy.master import Master
from mitmproxy.options import Options
from mitmproxy.proxy.layers.http import _hooks as hooks

from switchboard.proxy.bodies import compress_request
from switchboard.recording.cassette import NO_REPLY, Leg

_ADDRESS = ("127.0.0.1", 0)


class Driver:
    def __init__(self, master: Master) -> None:
        self._run = master.addons.handle_lifecycle

    async def send(self, leg: Leg) -> http.HTTPFlow:
        """Gives the flow once it has been answered, or is ready to go upstream."""
        flow = http.HTTPFlow(connection.Client(peername=_ADDRESS, sockname=_ADDRESS), connection.Server(address=None))
        flow.request = http.Request.make(leg.method, "http://127.0.0.1/")
        flow.request.path = leg.path
        flow.request.headers.update(leg.headers)
        encoding = leg.headers.get("content-encoding", "").strip().lower()
        flow.request.raw_content = compress_request(leg.body, encoding) if leg.body else b""
        await self._run(hooks.HttpRequestHeadersHook(flow))
        await self._run(hooks.HttpRequestHook(flow))
        return flow

    async def answer(self, flow: http.HTTPFlow, leg: Leg, *, cut: bool) -> None:
        if leg.status != NO_REPLY:
            flow.response = response = http.Response.make(leg.status)
            response.headers.update({k: value for k, value in leg.reply_headers.items() if k != "content-encoding"})
            await self._run(hooks.HttpResponseHeadersHook(flow))
            if callable(response.stream):
                for chunk in leg.chunks if cut else (*leg.chunks, b""):
                    response.stream(chunk)
            else:
                response.raw_content = leg.reply
        if cut or leg.status == NO_REPLY:
            flow.error = Error("the recorded connection ended here")
            await self._run(hooks.HttpErrorHook(flow))
        else:
            await self._run(hooks.HttpResponseHook(flow))


@asynccontextmanager
async def driving(addons: Sequence[object]) -> AsyncIterator[Driver]:
    logging.getLogger("mitmproxy").setLevel(logging.CRITICAL)  # its messages can quote a request
    master = Master(Options(server=False))
    master.addons.add(Proxyserver(), *addons)
    try:
        yield Driver(master)
    finally:
        await master.done()
