"""Passes a streamed reply on, through its reader."""

from collections.abc import Callable

from mitmproxy import http

from switchboard.agents.wire import Reader
from switchboard.proxy.bodies import stream_decompressor


def relay(response: http.Response, open_reader: Callable[[], Reader], cut: Callable[[], None]) -> None:
    """Make the response stream. One that we cannot decompress passes unread; `cut` ends a corrupt one."""
    response.stream = True
    encoding = response.headers.get("content-encoding", "").strip().lower()
    decompress = stream_decompressor(encoding)
    if decompress is None and encoding not in ("", "identity"):
        return
    response.stream = _Relay(open_reader(), decompress, cut)
    # The length may change, and only chunks let the CLI tell a cut stream from a whole one.
    for framing in ("content-encoding", "content-length"):
        response.headers.pop(framing, None)
    response.headers["transfer-encoding"] = "chunked"
    if response.is_http10:
        response.http_version, response.headers["connection"] = "HTTP/1.1", "close"


class _Relay:
    def __init__(self, reader: Reader, decompress: Callable[[bytes], bytes] | None, cut: Callable[[], None]) -> None:
        self._cut = cut
        self._reader: Reader | None = reader
        self._decompress = decompress

    def __call__(self, chunk: bytes) -> list[bytes]:
        """mitmproxy ends with an empty chunk. It takes an empty result for the end too, hence the list."""
        try:
            data = self._decompress(chunk) if self._decompress and chunk else chunk
        except Exception:
            self._decompress = lambda _: b""
            self._cut()
            return []
        if self._reader and (data or not chunk):
            try:
                data = self._reader.feed(data) if chunk else self._reader.finish()
            except Exception:  # mitmproxy would drop the chunk in silence; the reply matters more than its counters
                self._reader = None
        return [data] if data else []
