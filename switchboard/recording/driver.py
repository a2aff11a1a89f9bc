"""Takes flows through addons as the engine would, but with no socket, so that each chunk arrives as it was recorded."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from mitmproxy import connection, http
from mitmproxy.flow import Error
from mitmproxy.hooks import Hook
from mitmproxy.master import Master
from mitmproxy.proxy.layers import http as hooks

from switchboard.proxy.bodies import compress_request
from switchboard.recording.cassette import NO_REPLY, RecordedExchange

_ADDRESS = ("127.0.0.1", 0)


class Driver:
    def __init__(self, master: Master) -> None:
        self._master = master

    async def send(self, exchange: RecordedExchange) -> http.HTTPFlow:
        """Gives the flow once it has been answered, or is ready to go upstream."""
        flow = http.HTTPFlow(connection.Client(peername=_ADDRESS, sockname=_ADDRESS), connection.Server(address=None))
        flow.request = http.Request.make(exchange.method, "http://127.0.0.1/")
        flow.request.path = exchange.path
        flow.request.headers.update(exchange.headers)
        encoding = exchange.headers.get("content-encoding", "").strip().lower()
        flow.request.raw_content = compress_request(exchange.body, encoding) if exchange.body else b""
        await self._run(hooks.HttpRequestHeadersHook(flow))
        await self._run(hooks.HttpRequestHook(flow))
        return flow

    async def answer(self, flow: http.HTTPFlow, exchange: RecordedExchange, *, cut: bool) -> None:
        if exchange.status != NO_REPLY:
            flow.response = response = http.Response.make(exchange.status)
            response.headers.update(
                {k: value for k, value in exchange.reply_headers.items() if k != "content-encoding"}
            )
            await self._run(hooks.HttpResponseHeadersHook(flow))
            if callable(response.stream):
                for chunk in exchange.chunks if cut else (*exchange.chunks, b""):
                    response.stream(chunk)
            else:
                response.raw_content = exchange.reply
        if cut or exchange.status == NO_REPLY:
            flow.error = Error("the recorded connection ended here")
            await self._run(hooks.HttpErrorHook(flow))
        else:
            await self._run(hooks.HttpResponseHook(flow))

    async def _run(self, hook: Hook) -> None:
        await self._master.addons.trigger_event(hook)


@asynccontextmanager
async def driving(addons: Sequence[object]) -> AsyncIterator[Driver]:
    master = Master(None)
    master.addons.add(*addons)
    try:
        yield Driver(master)
    finally:
        await master.done()
