"""Does the I/O that mitmproxy's HTTP layer asks for, for one connection from a CLI.

mitmproxy's own driver takes a lock, a task switch and a drain for each read, and a task for each hook. This one works
from the event loop's callbacks, and starts a task only for a hook or a connection that has to be waited for.
"""

import asyncio
import io
import time
from collections import deque
from collections.abc import Awaitable, Coroutine
from functools import partial
from typing import Any, NamedTuple

from mitmproxy.connection import Client, Connection, ConnectionState, Server
from mitmproxy.proxy import commands, events

from switchboard.proxy.cutoff import CLIENT_TRANSPORTS
from switchboard.proxy.engine.heap import Heap
from switchboard.proxy.engine.hooks import Hooks
from switchboard.proxy.engine.layers import BodyRead, HttpLayer, ReadBody
from switchboard.proxy.engine.link import Link
from switchboard.proxy.engine.providers import Providers


class Shared(NamedTuple):
    hooks: Hooks
    providers: Providers
    heap: Heap
    options: Any
    clients: set["ClientConnection"]


class ClientConnection:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._client = Client(peername=("", 0), sockname=("", 0), timestamp_start=time.time())
        self._layer = HttpLayer(self._client, shared.options)
        self._links: dict[Connection, Link] = {}
        self._events: deque[events.Event] = deque()
        self._handling = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._opening: asyncio.Task[None] | None = None
        self.link = Link()
        self.link.on_open, self.link.on_congestion = self._start, self._hold_replies

    def hang_up(self) -> None:
        self.link.transport.abort()
        self.link.connection_lost(None)

    def _start(self) -> None:
        transport = CLIENT_TRANSPORTS[self._client.id] = self.link.transport
        self._client.peername, self._client.sockname = map(transport.get_extra_info, ("peername", "sockname"))
        self._shared.clients.add(self)
        self._attach(self._client, self.link)
        self._handle(events.Start())

    def _attach(self, connection: Connection, link: Link) -> None:
        connection.state, self._links[connection] = ConnectionState.OPEN, link
        link.on_data = lambda data: self._handle(events.DataReceived(connection, data))
        link.on_end = partial(self._ended, connection)

    def _ended(self, connection: Connection) -> None:
        self._close(connection)
        if connection in self._layer.connections:
            self._handle(events.ConnectionClosed(connection))
        if connection is self._client:
            self._shared.clients.discard(self)
            del CLIENT_TRANSPORTS[connection.id]
            if self._opening:
                self._opening.cancel()
            for server in list(self._links):
                if isinstance(server, Server) and self._layer.is_idle(server):
                    server.state = ConnectionState.CLOSED
                    self._shared.providers.keep(server, self._links.pop(server))
                else:
                    self._close(server)

    def _close(self, connection: Connection) -> None:
        connection.state = ConnectionState.CLOSED
        if link := self._links.pop(connection, None):
            link.flush()
            if connection is self._client:
                link.transport.close()
            else:
                link.transport.abort()  # a provider must see at once that its reply is no longer wanted

    def _hold_replies(self, congested: bool) -> None:
        """A CLI that reads slowly slows the provider, and does not fill our memory."""
        for link in self._links.values():
            if link is not self.link:
                (link.transport.pause_reading if congested else link.transport.resume_reading)()

    def _handle(self, event: events.Event) -> None:
        """The layer takes one event at a time, so one that comes up meanwhile waits its turn."""
        self._events.append(event)
        if self._handling:
            return
        self._handling = True
        try:
            while self._events:
                self._obey(self._events.popleft())
        except Exception:  # the CLI retries a closed connection, and would wait for ever on a silent one
            self._events.clear()
            self.link.transport.abort()
        finally:
            self._handling = False

    def _obey(self, event: events.Event) -> None:
        pieces = 0
        for command in self._layer.handle_event(event):
            if type(command) is commands.SendData:
                if link := self._links.get(command.connection):
                    link.send(command.data)
                    if (pieces := pieces + 1) == 2:  # a head and what follows it do not wait for the rest of a burst
                        link.flush()
            elif isinstance(command, commands.StartHook):
                self._start_hook(command)
            elif isinstance(command, ReadBody):
                self._read_body(command)
            elif isinstance(command, commands.OpenConnection):
                self._start_opening(command)
            elif isinstance(command, commands.CloseConnection):
                self._close(command.connection)
        self._flush()

    def _flush(self) -> None:
        for link in self._links.values():
            link.flush()

    def _start_hook(self, hook: Any) -> None:
        self._flush()
        if waiting := self._shared.hooks.call(hook.name, hook.flow):
            self._spawn(self._await_hook(hook, waiting))
        else:
            self._end_hook(hook)

    async def _await_hook(self, hook: Any, waiting: Awaitable[None]) -> None:
        await waiting
        self._end_hook(hook)

    def _end_hook(self, hook: Any) -> None:
        if hook.name in ("response", "error"):
            # The flow is part of a reference cycle, and its body would stay until the next full collection.
            request = hook.flow.request.data
            self._shared.heap.freed(len(request.content or b""))
            request.content = b""
        self._handle(events.HookCompleted(hook))

    def _read_body(self, command: ReadBody) -> None:
        body = io.BytesIO(bytes(command.length))  # the one buffer that becomes `bytes` without a copy
        body.write(command.start)
        self.link.fill(
            body.getbuffer()[len(command.start) :], lambda: self._handle(BodyRead(self._client, body.getvalue()))
        )

    def _start_opening(self, command: commands.OpenConnection) -> None:
        if link := self._shared.providers.take(command.connection):
            self._attach(command.connection, link)
            self._handle(events.OpenConnectionCompleted(command, None))
        else:
            self._opening = self._spawn(self._open(command))

    async def _open(self, command: commands.OpenConnection) -> None:
        problem = None
        try:
            self._attach(command.connection, await self._shared.providers.open(command.connection, self._client))
        except (OSError, ValueError, asyncio.CancelledError) as error:
            problem = str(error) or "the connection was closed"
        self._handle(events.OpenConnectionCompleted(command, problem))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.Task(work, loop=asyncio.get_running_loop(), eager_start=True)
        if not task.done():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return task
