"""Passes a streamed reply on, through its reader."""

from collections.abc import Callable

from mitmproxy import http

from switchboard.agents.wire import Reader
from switchboard.proxy.bodies import stream_decompressor


def relay(response: http.Response, open_reader: Callable[[], Reader]) -> None:
    """Make the response stream. One that we cannot decompress passes unread."""
    response.stream = True
    encoding = response.headers.get("content-encoding", "").strip().lower()
    decompress = stream_decompressor(encoding)
    if decompress is None and encoding not in ("", "identity"):
        return
    response.stream = _Relay(open_reader(), decompress)
    # The length may change, and only chunks let the CLI tell a cut stream from a whole one.
    for framing in ("content-encoding", "content-length"):
        response.headers.pop(framing, None)
    response.headers["transfer-encoding"] = "chunked"
    response.http_version = "HTTP/1.1"


class _Relay:
    def __init__(self, reader: Reader, decompress: Callable[[bytes], bytes] | None) -> None:
        self._reader: Reader | None = reader
        self._decompress = decompress

    def __call__(self, chunk: bytes) -> list[bytes]:
        """mitmproxy ends with an empty chunk. It takes an empty result for the end too, hence the list."""
        data = self._decompress(chunk) if self._decompress and chunk else chunk
        if self._reader and (data or not chunk):
            try:
                data = self._reader.feed(data) if chunk else self._reader.finish()
            except Exception:  # mitmproxy would drop the chunk in silence; the reply matters more than its counters
                self._reader = None
        return [data] if data else []
