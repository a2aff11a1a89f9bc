"""Serves clients under `--listen`. Each gets a connection of its own to Codex, which is on a private socket."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, unix_connect
from websockets.asyncio.server import Server, ServerConnection, serve, unix_serve
from websockets.exceptions import ConnectionClosed

from switchboard.errors import SwitchboardError
from switchboard.inside.relay.state import RelayState
from switchboard.inside.relay.streams import relay


class Socket:
    """Carries a `Peer`'s messages over a WebSocket."""

    def __init__(self, connection: ClientConnection | ServerConnection) -> None:
        self._connection = connection

    async def messages(self) -> AsyncIterator[bytes]:
        with suppress(ConnectionClosed):
            while True:
                yield await self._connection.recv(decode=False)

    async def send(self, message: bytes) -> None:
        try:
            await self._connection.send(message, text=True)
        except ConnectionClosed:
            raise BrokenPipeError from None

    async def close(self) -> None:
        await self._connection.close()


async def listening(address: str, private: Path, state: RelayState) -> Server:
    """Start a server on `ws://IP:PORT` or `unix://PATH`. Like Codex, it refuses web pages, which send an Origin."""

    async def connected(client: ServerConnection) -> None:
        codex = await _connect(private)
        async with codex:
            await relay(state, Socket(client), Socket(codex))

    try:
        if address.startswith("ws://"):
            where = urlsplit(address)
            return await serve(
                connected,
                where.hostname,
                where.port,
                origins=[None],
                max_size=None,
                ping_interval=None,
                compression=None,
            )
        mask = os.umask(0o177)
        try:
            return await unix_serve(
                connected,
                address.removeprefix("unix://"),
                origins=[None],
                max_size=None,
                ping_interval=None,
                compression=None,
            )
        finally:
            os.umask(mask)
    except (OSError, ValueError) as error:
        raise SwitchboardError(
            "cannot_listen", f"Cannot listen on {address}: {error}.", "Choose another address."
        ) from None


async def _connect(private: Path) -> ClientConnection:
    """Connect to Codex, and keep trying while it starts. If it fails to start, the whole relay ends."""
    while True:
        with suppress(FileNotFoundError, ConnectionRefusedError):
            return await unix_connect(str(private), max_size=None, ping_interval=None, compression=None)
        await asyncio.sleep(0.01)
