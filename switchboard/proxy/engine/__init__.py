"""Runs addons in mitmproxy's engine, on a socket that is already listening.

This is mitmdump cut down to HTTP/1 in and HTTP or HTTPS out. Its master, flows and HTTP state machine are mitmproxy's;
the sockets under them are ours. It reads no mitmproxy configuration, which could turn off certificate checks, and it
makes no certificate authority. Addons get the lifecycle hooks and the HTTP hooks.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from switchboard.proxy.engine.trimming import unused_modules_left_out

with unused_modules_left_out():
    from mitmproxy import http
    from mitmproxy.master import Master

    from switchboard.proxy.engine.client import ClientConnection, Shared

from switchboard.proxy.bodies import MAX_BODY_BYTES
from switchboard.proxy.engine.heap import Heap
from switchboard.proxy.engine.hooks import Hooks
from switchboard.proxy.engine.layers import layer_options
from switchboard.proxy.engine.providers import Providers


@asynccontextmanager
async def serving(listener: socket.socket, addons: Sequence[object], env: Mapping[str, str]) -> AsyncIterator[None]:
    """Serve until the block ends. mitmproxy keeps global state, so a process runs one of these at a time."""
    logging.getLogger("mitmproxy").setLevel(logging.CRITICAL)  # its messages can quote a request
    # This checks the type of each field of each message that mitmproxy has just parsed, as `python -O` would not.
    http.MessageData.__post_init__ = lambda _: None  # type: ignore[method-assign]
    master = Master(None)
    master.addons.add(*addons)
    hooks = Hooks(addons)
    shared = Shared(hooks, Providers(env, hooks), Heap(), layer_options(MAX_BODY_BYTES), set())
    await master.running()
    server = await asyncio.get_running_loop().create_server(
        lambda: ClientConnection(shared).link, sock=listener, backlog=socket.SOMAXCONN
    )
    try:
        yield
    finally:
        server.close()
        for client in list(shared.clients):
            client.hang_up()
        shared.providers.close()
        await master.done()
