"""Serves addons in mitmdump's own engine, on a socket that is already listening."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from mitmproxy import ctx
from mitmproxy.options import Options
from mitmproxy.proxy.mode_servers import ServerInstance
from mitmproxy.tools.dump import DumpMaster

from switchboard.proxy import bodies
from switchboard.proxy.early_reply import client_stream
from switchboard.store.log import Log

MODE = "reverse:http://unrouted.invalid"  # the addon sets each request's destination
_CLOSING_SECONDS = 2
_READ_AHEAD_BYTES = 1 << 20


class ListeningAddon:
    """The addon that sets mitmproxy's options and hands it our connections. It goes before the others."""

    def __init__(self, listener: socket.socket, log: Log | None = None) -> None:
        self.started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._socket = listener
        self._faults = _Faults(log)
        self._server: asyncio.Server | None = None
        self._clients: dict[asyncio.StreamWriter, asyncio.Future[None]] = {}

    async def running(self) -> None:
        try:
            await self._start()
        except Exception as error:  # mitmproxy would only log it, and leave the clients waiting
            self.started.set_exception(error)
            ctx.master.shutdown()
        else:
            self.started.set_result(None)

    async def _start(self) -> None:
        ctx.options.update(
            connection_strategy="lazy",
            tcp_timeout=7 * 86_400,  # a silent stream is the CLI's to give up on
            body_size_limit=str(bodies.MAX_BODY_BYTES),
            keep_host_header=True,
            http2=False,
            rawtcp=False,
            onboarding=False,
            ssl_insecure=False,
            ssl_verify_upstream_trusted_confdir=os.devnull,  # nothing, until `Trust` gives a connection the CLI's own
        )
        logger = logging.getLogger("mitmproxy")
        logger.handlers, logger.propagate = [self._faults], False
        logger.setLevel(logging.ERROR)
        self._engine: ServerInstance[Any] = ServerInstance.make(MODE, ctx.master.addons.get("proxyserver"))
        self._server = await asyncio.start_server(
            self._accept, sock=self._socket, backlog=socket.SOMAXCONN, limit=_READ_AHEAD_BYTES
        )

    async def done(self) -> None:
        """Close the server. Replies that are under way end as cut, while the other addons can still count them."""
        if self._server:
            self._server.close()
        for writer in self._clients:
            writer.transport.abort()
        if self._clients:
            await asyncio.wait(self._clients.values(), timeout=_CLOSING_SECONDS)

    async def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        client_stream.set(writer)
        ended = self._clients[writer] = asyncio.get_running_loop().create_future()
        try:
            await self._engine.handle_stream(reader, writer)
        finally:
            del self._clients[writer]
            ended.set_result(None)


class _Faults(logging.Handler):
    """Logs only the exceptions that mitmproxy reports, since its messages can quote a request."""

    def __init__(self, log: Log | None) -> None:
        super().__init__()
        self._log = log

    def emit(self, record: logging.LogRecord) -> None:
        if self._log and record.exc_info and record.exc_info[1]:
            self._log.exception("proxying", record.exc_info[1])


@asynccontextmanager
async def serving(listener: socket.socket, addons: Sequence[object], log: Log | None = None) -> AsyncIterator[None]:
    """Serve until the block ends. mitmproxy keeps global state, so a process runs one of these at a time."""
    master = DumpMaster(Options(mode=[MODE], server=False), with_termlog=False, with_dumper=False)
    # These would write a certificate authority and a history into ~/.mitmproxy, and we need neither.
    master.options.update(command_history=False)
    master.addons.remove(master.addons.get("tlsconfig"))
    door = ListeningAddon(listener, log)
    master.addons.add(door, *addons)
    running = asyncio.create_task(master.run())
    try:
        await door.started
        yield
    finally:
        master.shutdown()
        await running
