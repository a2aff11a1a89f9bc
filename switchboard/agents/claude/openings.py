"""The fingerprint by which a fork, which names no parent, finds the conversation that it came from."""

import hashlib
from collections.abc import Iterable

from switchboard.agents.claude import prompts
from switchboard.agents.claude.messages import Block

REPLY_CHARACTERS = 4096  # enough to tell replies apart, and a bound on what a stream's reader keeps


def question(opening: list[Block]) -> str:
    """A hash of the first task, or of the summary that has replaced it."""
    return _digest("".join((prompts.summary(opening) or prompts.typed(opening)).split()))


def fingerprint(asked: str, reply: Iterable[Block]) -> tuple[str, ...]:
    """A hash of the opening exchange, if there is a reply yet.

    Only the reply's first text or tool call counts, without whitespace: the CLI drops thinking and trims text.
    """
    for block in reply:
        if answered := "".join(block.text.split())[:REPLY_CHARACTERS] or block.id:
            return (_digest(asked + answered),)
    return ()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
