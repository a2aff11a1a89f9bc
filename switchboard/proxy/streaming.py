"""Passes a streamed reply on, through its reader."""

from collections.abc import Callable

from mitmproxy import http

from switchboard.agents.sse import EventSplitter
from switchboard.agents.wire import Reader
from switchboard.proxy.bodies import stream_decompressor

type OnFault = Callable[[Exception], None]


def stream(
    response: http.Response, open_reader: Callable[[], Reader], cut: Callable[[], None], on_fault: OnFault
) -> None:
    """Make the response stream. One that we cannot decompress passes unread; `cut` ends a corrupt one."""
    response.stream = True
    encoding = response.headers.get("content-encoding", "").strip().lower()
    decompress = stream_decompressor(encoding)
    if decompress is None and encoding not in ("", "identity"):
        return
    response.stream = _Relay(open_reader(), decompress, cut, on_fault)
    # The length may change, and only chunks let the CLI tell a cut stream from a whole one.
    for framing in ("content-encoding", "content-length"):
        response.headers.pop(framing, None)
    response.headers["transfer-encoding"] = "chunked"
    if response.is_http10:
        response.http_version, response.headers["connection"] = "HTTP/1.1", "close"


class _Relay:
    def __init__(
        self, reader: Reader, decompress: Callable[[bytes], bytes] | None, cut: Callable[[], None], on_fault: OnFault
    ) -> None:
        self._cut = cut
        self._on_fault = on_fault
        self._held: EventSplitter | None = None  # follows a reader that holds back unfinished events
        self._reader: Reader | None = reader
        self._decompress = decompress

    def __call__(self, chunk: bytes) -> list[bytes]:
        """Pass one chunk of a reply on.

        mitmproxy ends with an empty chunk. It takes an empty result for the end too, hence the list.
        """
        try:
            data = self._decompress(chunk) if self._decompress and chunk else chunk
        except Exception:
            self._decompress = lambda _: b""
            self._cut()
            return []
        if self._reader and (data or not chunk):
            data = self._read(self._reader, data)
        return [data] if data else []

    def _read(self, reader: Reader, data: bytes) -> bytes:
        try:
            passed = reader.feed(data) if data else reader.finish()
        except Exception as error:  # mitmproxy would drop the chunk in silence; the reply matters more than counters
            self._reader = None
            self._on_fault(error)
            return (self._held.rest() if self._held else b"") + data
        if self._held or passed != data:
            self._held = self._held or EventSplitter()
            self._held.feed(data)
        return passed
