"""Compressed bodies, in both directions."""

import sys
import zlib
from collections.abc import Callable

import brotli

from switchboard.errors import SwitchboardError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_BODY_BYTES = 128 << 20  # above both providers' own limits
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


def too_large() -> SwitchboardError:
    return SwitchboardError(
        "request_too_large",
        f"The request is larger than the limit of {MAX_BODY_BYTES >> 20} MiB.",
        "Compact the conversation or attach less.",
    )


def decompress_request(data: bytes, encoding: str) -> bytes:
    """Decompress a request. It stops at the size limit, so a small one cannot inflate without bound."""
    if encoding in ("", "identity"):
        return data
    if encoding not in ("zstd", "gzip", "deflate"):
        raise SwitchboardError("bad_request", "The request's content encoding is not zstd, gzip or deflate.")
    decompressor = zstd.ZstdDecompressor() if encoding == "zstd" else zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        plain = decompressor.decompress(data, MAX_BODY_BYTES + 1)
    except (zlib.error, zstd.ZstdError):
        plain = b""
    if len(plain) > MAX_BODY_BYTES:
        raise too_large()
    if not decompressor.eof or decompressor.unused_data:
        raise SwitchboardError("bad_request", f"The request's {encoding} body is corrupt.", "Send it again.")
    return plain


def compress_request(data: bytes, encoding: str) -> bytes:
    if encoding == "zstd":
        return zstd.compress(data, 1)
    if encoding in ("gzip", "deflate"):
        return zlib.compress(data, 1, zlib.MAX_WBITS + (16 if encoding == "gzip" else 0))
    return data


def stream_decompressor(encoding: str) -> Callable[[bytes], bytes] | None:
    """Decompresses a reply chunk by chunk. None for an encoding that we do not know."""
    if encoding == "br":
        process: Callable[[bytes], bytes] = brotli.Decompressor().process
        return process
    if encoding not in ("zstd", "gzip", "deflate"):
        return None

    def start() -> "zstd.ZstdDecompressor | zlib._Decompress":
        return zstd.ZstdDecompressor() if encoding == "zstd" else zlib.decompressobj(_GZIP_OR_ZLIB)

    frame = start()

    def decompress(chunk: bytes) -> bytes:
        nonlocal frame
        plain = b""
        while chunk:  # a server may compress each event as a frame of its own
            plain += frame.decompress(chunk)
            chunk, frame = (frame.unused_data, start()) if frame.eof else (b"", frame)
        return plain

    return decompress
