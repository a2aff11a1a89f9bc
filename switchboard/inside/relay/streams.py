"""Carries one connection's messages between a client and Codex, over pipes or over WebSockets."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Protocol

from switchboard.inside.relay.backend import Backend
from switchboard.inside.relay.replies import Replies
from switchboard.inside.relay.requests import Requests


class Peer(Protocol):
    def messages(self) -> AsyncIterator[bytes]:
        """Until it has closed its end."""

    async def send(self, message: bytes) -> None:
        """Raises `OSError` once it has gone."""

    async def close(self) -> None:
        """Tell it that no more will come."""


class Pipes:
    """A `Peer` with a message on each line. Threads do the waiting, since a standard stream may also be a file."""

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


async def relay(backend: Backend, client: Peer, codex: Peer) -> None:
    """Until Codex has said its last. It does so soon after the client has gone."""

    async def to_codex(message: bytes) -> None:
        with suppress(OSError):  # then its output ends too
            await codex.send(message)

    async def pass_requests() -> None:
        async for message in client.messages():
            requests.take(message)
        await requests.finish()
        await codex.close()

    requests = Requests(backend, to_codex)
    replies, passing = Replies(backend, requests.awaited), asyncio.create_task(pass_requests())
    try:
        async for message in codex.messages():
            try:
                for shown in await replies.shown(message):
                    await client.send(shown)
            except OSError:
                await codex.close()
    finally:
        passing.cancel()
