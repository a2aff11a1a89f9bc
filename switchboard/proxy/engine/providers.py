"""Opens connections to the providers, and keeps the idle ones for whichever CLI connection needs one next.

mitmproxy closes a provider's connection with the client's. The CLIs drop theirs after a pause, so most turns would
begin with a TLS handshake.
"""

import asyncio
import socket
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import certifi
from mitmproxy import http
from mitmproxy.connection import Client, Server
from mitmproxy.net.http import http1

from switchboard.core.network import extra_ca_files
from switchboard.proxy.engine.hooks import Hooks
from switchboard.proxy.engine.link import Link

MAX_IDLE = 8
IDLE_SECONDS = 300
_PROBE_SECONDS = 30  # keeps a NAT's entry alive, and finds a connection that a change of network has killed
_KEEP_IDLE = getattr(socket, "TCP_KEEPIDLE", None) or getattr(socket, "TCP_KEEPALIVE")  # noqa: B009 (macOS)


class _Idle(NamedTuple):
    destination: object
    since: float  # by the wall clock, which goes on while a laptop sleeps


class Providers:
    def __init__(self, env: Mapping[str, str], hooks: Hooks) -> None:
        self._hooks = hooks
        self._idle: dict[Link, _Idle] = {}
        # Reading the authorities takes 30 ms, which the first request should not wait for.
        self._trust = asyncio.get_running_loop().run_in_executor(None, _trust, env)

    def keep(self, server: Server, link: Link) -> None:
        if len(self._idle) >= MAX_IDLE:
            self._drop(next(iter(self._idle)))
        self._idle[link] = _Idle(_destination(server), time.time())
        link.on_data = link.on_end = partial(self._drop, link)  # all that a server says unasked is goodbye
        link.transport.resume_reading()

    def take(self, server: Server) -> Link | None:
        for link, idle in reversed(list(self._idle.items())):
            if time.time() - idle.since > IDLE_SECONDS:
                self._drop(link)
            elif idle.destination == _destination(server):
                del self._idle[link]
                return link
        return None

    async def open(self, server: Server, client: Client) -> Link:
        """Raises `OSError`, with words for the user."""
        assert server.address
        host, port = server.via[1] if server.via else server.address
        loop = asyncio.get_running_loop()
        _, link = await loop.create_connection(Link, host, port, happy_eyeballs_delay=0.25)
        try:
            connected = link.transport.get_extra_info("socket")
            connected.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            connected.setsockopt(socket.IPPROTO_TCP, _KEEP_IDLE, _PROBE_SECONDS)
            if server.via:
                if server.via[0] == "https":
                    await self._start_tls(link, host)
                await self._tunnel(link, server, client)
            if server.tls:
                await self._start_tls(link, server.address[0])
            if link.ended:
                raise OSError("the connection was closed at once")
        except BaseException:
            link.transport.abort()
            raise
        return link

    def close(self) -> None:
        for link in list(self._idle):
            self._drop(link)

    def _drop(self, link: Link, *_: object) -> None:
        self._idle.pop(link, None)
        link.transport.abort()

    async def _start_tls(self, link: Link, host: str) -> None:
        trust = await asyncio.shield(self._trust)
        if link.ended:
            raise OSError("the connection was closed at once")
        try:
            secured = await asyncio.get_running_loop().start_tls(link.transport, link, trust, server_hostname=host)
        except ssl.SSLCertVerificationError as error:
            reason = error.verify_message
            raise OSError(f"Certificate verify failed: {reason[:1].lower()}{reason[1:].rstrip('.')}") from None
        except OSError as error:
            raise OSError(f"the TLS handshake failed ({str(error) or 'connection closed'})") from None
        if secured is None:
            raise OSError("the connection was closed at once")
        link.transport = secured

    async def _tunnel(self, link: Link, server: Server, client: Client) -> None:
        assert server.address and server.via
        host, port = server.address
        authority = b"%b:%d" % (f"[{host}]".encode() if ":" in host else host.encode("idna"), port)
        flow = http.HTTPFlow(client, Server(address=server.via[1]))
        headers, now = http.Headers(host=authority), time.time()
        flow.request = http.Request(
            host, port, b"CONNECT", b"", authority, b"", b"HTTP/1.1", headers, b"", None, now, now
        )
        if waiting := self._hooks.call("http_connect_upstream", flow):
            await waiting
        answer = asyncio.StreamReader()
        link.on_data, link.on_end = answer.feed_data, answer.feed_eof
        link.transport.write(http1.assemble_request(flow.request))
        proxy = "the proxy {}:{}".format(*server.via[1])
        try:
            response = http1.read_response_head((await answer.readuntil(b"\r\n\r\n")).splitlines()[:1])
        except (EOFError, ValueError, asyncio.LimitOverrunError):
            raise OSError(f"{proxy} gave no HTTP answer to CONNECT") from None
        if not 200 <= response.status_code < 300:
            raise OSError(f"{proxy} refused CONNECT: {response.status_code} {response.reason}")


def _destination(server: Server) -> object:
    return server.address, server.tls, server.via


def _trust(env: Mapping[str, str]) -> ssl.SSLContext:
    """The usual authorities and the user's own. Not `create_default_context`: it rejects many corporate ones."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.hostname_checks_common_name = False
    for path in (certifi.where(), *extra_ca_files(env)):
        with suppress(OSError):
            context.load_verify_locations(path)
    if folder := env.get("SSL_CERT_DIR"):
        context.load_verify_locations(capath=folder)
    return context
