"""What a published cassette must not hold. These rules share no code with the recorder, whose work they check."""

import re

from switchboard.recording.cassette import Cassette
from tools.harness import REPOSITORY

_FOLDERS = "home|Users|root|tmp|var|private|opt|usr|mnt|srv|nix|work|workspaces?"
_PRIVATE_FIELDS = (
    r"authorization|x-api-key|(?:set-)?cookie|x-switchboard-token|chatgpt-account-id|openai-(?:organization|project)"
    r"|(?:device|installation|account|organization)[_-](?:uu)?id"
)
_PROSE = re.compile(r"(?<![\w,.()])(?:[\w,.()]++ ){12,}\w+")
_LEAKS = {
    "a key": r"\bsk-[\w-]{8}|\b(?:gh[pousr]_|AKIA)\w{16}|\beyJ[\w-]{8,}\.|Bearer \w|PRIVATE KEY|dummy-\w+",
    "a token or device id": r"\b[0-9a-f]{48,}\b",
    "a private field": rf"""(?i:\b(?:{_PRIVATE_FIELDS}))\\*"?: ?\[?\\*['"]?(?!removed\])\w[^,}}\]]*""",
    "an e-mail address": r"\b[\w.+-]+@[\w-]+\.[a-z]{2,}",
    "a machine path": rf"(?:(?<![\w.])|(?<=\\n))(?:/(?:{_FOLDERS})\b|-(?:{_FOLDERS})-\w)"
    rf"|\b[A-Z]:\\+\w+|{re.escape(str(REPOSITORY))}/",
    "a local address": r"(?:127\.0\.0\.1|localhost):\d+",
}


def leaks(text: str) -> list[str]:
    return [f"{what}: {found[0][:60]}" for what, pattern in _LEAKS.items() if (found := re.search(pattern, text))]


def vendor_prose(cassette: Cassette) -> list[str]:
    """Runs of words that are longer than any scenario's own, and than any phrase by which routing knows a request."""
    stored = [(exchange.request.body or "", *exchange.response.pieces.values()) for exchange in cassette.interactions]
    return [found for texts in stored for text in texts for found in prose(text)]


def prose(text: str) -> list[str]:
    return _PROSE.findall(text)
