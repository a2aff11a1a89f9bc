"""Estimates a request's input tokens from its size, without a tokenizer."""

from collections.abc import Iterator

from switchboard.agents.body import Body

_BYTES_PER_TOKEN = 3.5  # code is denser than prose, and a model that is too small costs more than one too large
_IMAGE_TOKENS = 1600
_PDF_BYTES_PER_TOKEN = 40
_PDF_START = b"JVBER"
_DATA = b'"data":'


def estimate_tokens(body: Body) -> int:
    """Attachments cost what their pixels or pages do, however long their base64 is."""
    text_bytes, attached = body.size, 0
    for message in body.items("messages"):
        for start, length in _base64_values(bytes(message)):
            text_bytes -= length
            attached += max(_IMAGE_TOKENS, length // _PDF_BYTES_PER_TOKEN if start.startswith(_PDF_START) else 0)
    return int(text_bytes / _BYTES_PER_TOKEN) + attached


def _base64_values(message: bytes) -> Iterator[tuple[bytes, int]]:
    """The beginning and length of each. A key's bare quotes cannot occur inside text, where they are escaped."""
    end = 0
    while (key := message.find(_DATA, end)) >= 0:
        start = message.find(b'"', key + len(_DATA)) + 1
        end = message.find(b'"', start)
        if not start or end < 0:
            return
        if b'"base64"' in message[max(0, key - 80) : key] + message[end : end + 80]:
            yield message[start : start + 8], end - start
