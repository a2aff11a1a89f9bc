"""Runs addons in mitmproxy's engine, on a socket that is already listening.

This is mitmdump cut down to plain HTTP in and HTTP or HTTPS out. It reads no mitmproxy configuration, which could turn
off certificate checks, and it makes no certificate authority.
"""

import asyncio
import logging
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from importlib.util import find_spec, module_from_spec
from pathlib import Path

# The package's own code imports every built-in addon, which takes 200 ms and 15 MB. We need two of them.
if "mitmproxy.addons" not in sys.modules and (_spec := find_spec("mitmproxy.addons")):
    sys.modules[_spec.name] = module_from_spec(_spec)

import certifi
from mitmproxy import ctx, http, tls
from mitmproxy.addons.proxyserver import Proxyserver
from mitmproxy.addons.tlsconfig import TlsConfig
from mitmproxy.master import Master
from mitmproxy.options import Options
from mitmproxy.proxy import layer, layers
from mitmproxy.proxy.layers.http import HTTPMode
from mitmproxy.proxy.mode_servers import ServerInstance

from switchboard.core.network import extra_ca_files
from switchboard.proxy.bodies import MAX_BODY_BYTES

# The addon sets each flow's destination. This one can never be reached.
_MODE = "reverse:http://unrouted.invalid"
_DAY_SECONDS = 86_400  # mitmproxy would cut a stream that is silent for ten minutes, and 0 does not mean "never"


class _PlainHttp:
    def next_layer(self, choice: layer.NextLayer) -> None:
        choice.layer = layers.HttpLayer(choice.context, HTTPMode.transparent)


class _UpstreamTls(TlsConfig):
    """Verifies providers against the usual authorities and the user's own. It has no certificate store."""

    def __init__(self, env: Mapping[str, str], cleanup: ExitStack) -> None:
        self._extra = extra_ca_files(env)
        self._cleanup = cleanup

    def running(self) -> None: ...

    def configure(self, updated: object) -> None: ...

    def request(self, flow: http.HTTPFlow) -> None: ...

    def tls_start_server(self, tls_start: tls.TlsData) -> None:
        if self._extra:
            # The option takes one file and replaces the usual authorities.
            folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="switchboard-"))
            with Path(folder, "authorities.pem").open("wb") as bundle:
                for path in (certifi.where(), *self._extra):
                    with suppress(OSError):
                        bundle.write(Path(path).read_bytes() + b"\n")
            self._extra = []
            ctx.options.ssl_verify_upstream_trusted_ca = bundle.name
        super().tls_start_server(tls_start)


@asynccontextmanager
async def serving(listener: socket.socket, addons: Sequence[object], env: Mapping[str, str]) -> AsyncIterator[None]:
    """Serve until the block ends. mitmproxy keeps global state, so a process runs one of these at a time."""
    logging.getLogger("mitmproxy").setLevel(logging.CRITICAL)  # its messages can quote a request
    loop = asyncio.get_running_loop()
    master = Master(Options(mode=[_MODE], server=False))
    proxyserver = Proxyserver()
    with ExitStack() as cleanup:
        cleanup.callback(loop.set_task_factory, loop.get_task_factory())
        loop.set_task_factory(asyncio.eager_task_factory)
        master.addons.add(proxyserver, _PlainHttp(), _UpstreamTls(env, cleanup), *addons)
        master.options.update(
            connection_strategy="lazy",
            tcp_timeout=_DAY_SECONDS,
            body_size_limit=str(MAX_BODY_BYTES),
            ssl_verify_upstream_trusted_confdir=env.get("SSL_CERT_DIR") or None,
            ssl_verify_upstream_trusted_ca=certifi.where(),
        )
        await master.running()
        server = await asyncio.start_server(ServerInstance.make(_MODE, proxyserver).handle_stream, sock=listener)
        try:
            yield
        finally:
            server.close()
            for connection in list(proxyserver.connections.values()):
                for transport in list(connection.transports.values()):
                    if transport.handler:
                        transport.handler.cancel()
            await master.done()
