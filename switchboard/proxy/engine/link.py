"""One socket, to a CLI or to a provider, whose reader can be changed while it is open."""

import asyncio
from collections.abc import Callable
from typing import cast

SLICE_BYTES = 256 << 10
_SMALL_BYTES = 16 << 10
# Every read is copied out at once, so all sockets share this. asyncio would allocate as much for each read.
_SCRATCH = memoryview(bytearray(SLICE_BYTES))


def _nothing(*_: object) -> None: ...


class Link(asyncio.BufferedProtocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self.on_open: Callable[[], None] = _nothing
        self.on_data: Callable[[bytes], None] = _nothing
        self.on_end: Callable[[], None] = _nothing
        self.on_congestion: Callable[[bool], None] = _nothing
        self.ended = False
        self._unfilled: memoryview | None = None
        self._on_filled: Callable[[], None] = _nothing
        self._outgoing: list[bytes] = []

    def fill(self, space: memoryview, on_filled: Callable[[], None]) -> None:
        """Read the next bytes straight into `space`, and not to `on_data`."""
        self._unfilled, self._on_filled = space, on_filled

    def send(self, data: bytes) -> None:
        """Small pieces wait for `flush`, since a system call for each would cost more than routing does."""
        if len(data) < _SMALL_BYTES:
            self._outgoing.append(data)
            return
        self.flush()
        view = memoryview(data)
        for start in range(0, len(view), SLICE_BYTES):  # TLS would encrypt all of it before sending any
            self._write(view[start : start + SLICE_BYTES])

    def flush(self) -> None:
        if self._outgoing:
            self._write(b"".join(self._outgoing))
            self._outgoing.clear()

    def _write(self, data: bytes | memoryview) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.on_open()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._unfilled or _SCRATCH

    def buffer_updated(self, nbytes: int) -> None:
        if self._unfilled is None:
            self.on_data(bytes(_SCRATCH[:nbytes]))
            return
        space, self._unfilled = self._unfilled, self._unfilled[nbytes:] or None
        space.release()  # the event loop still refers to it, which would force its owner to copy the bytes
        if self._unfilled is None:
            on_filled, self._on_filled = self._on_filled, _nothing
            on_filled()

    def pause_writing(self) -> None:
        self.on_congestion(True)

    def resume_writing(self) -> None:
        self.on_congestion(False)

    def eof_received(self) -> None:
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.ended:
            self.ended, self._unfilled, on_end = True, None, self.on_end
            self.on_open = self.on_data = self.on_end = self.on_congestion = self._on_filled = _nothing
            on_end()
