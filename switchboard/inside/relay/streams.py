"""Carries one connection's messages between a client and Codex, over pipes or over WebSockets."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Protocol

from switchboard.inside.relay.replies import Replies
from switchboard.inside.relay.requests import Requests
from switchboard.inside.relay.state import RelayState


class Peer(Protocol):
    """Sends to and receives from one end of a connection: a client or Codex."""

    def messages(self) -> AsyncIterator[bytes]:
        """Yield each message from the peer, until it closes its end."""

    async def send(self, message: bytes) -> None:
        """Send one message. Raises `OSError` if the peer has gone."""

    async def close(self) -> None:
        """Tell the peer that no more messages will come."""


class Pipes:
    """Carries a `Peer`'s messages, one on each line. Threads do the waiting, since a stream may also be a file."""

    def __init__(self, reading: IO[bytes], writing: IO[bytes]) -> None:
        self._reading, self._writing = reading, writing
        self._reader, self._writer = ThreadPoolExecutor(1, "reader"), ThreadPoolExecutor(1, "writer")

    async def messages(self) -> AsyncIterator[bytes]:
        while line := await asyncio.wrap_future(self._reader.submit(self._reading.readline)):
            yield line.removesuffix(b"\n")

    async def send(self, message: bytes) -> None:
        await asyncio.wrap_future(self._writer.submit(self._write, message))

    async def close(self) -> None:
        with suppress(OSError):
            await asyncio.wrap_future(self._writer.submit(self._writing.close))

    def _write(self, message: bytes) -> None:
        if self._writing.closed:
            raise BrokenPipeError
        self._writing.write(message + b"\n")
        self._writing.flush()


async def relay(state: RelayState, client: Peer, codex: Peer) -> None:
    """Pass messages both ways until Codex's output ends, which it does soon after the client has gone."""

    async def to_codex(message: bytes) -> None:
        with suppress(OSError):  # then its output ends too
            await codex.send(message)

    async def pass_requests() -> None:
        async for message in client.messages():
            requests.take(message)
        await requests.finish()
        await codex.close()

    requests = Requests(state, to_codex)
    replies, passing = Replies(state, requests.awaited), asyncio.create_task(pass_requests())
    try:
        async for message in codex.messages():
            try:
                for shown in await replies.shown(message):
                    await client.send(shown)
            except OSError:
                await codex.close()
    finally:
        passing.cancel()
