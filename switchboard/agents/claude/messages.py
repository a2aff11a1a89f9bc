"""Looks into a Messages request's history while decoding as little of it as possible."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

import msgspec
from msgspec import Raw

from switchboard.agents.body import Body, dump, join_object, load_exact, split_array

_LEADING_ROLE = re.compile(rb'\{\s*"role"\s*:\s*"(\w+)"')
_USUAL_ROLE = re.compile(rb'\{"role": ?"(?:(user)|(assistant)|(system))"')
_USUAL_ROLES = {1: "user", 2: "assistant", 3: "system", None: ""}

_BYTES_PER_TOKEN = 3.5  # code is denser than prose, and a model that is too small costs more than one too large
_IMAGE_TOKENS = 1600
_PDF_BYTES_PER_TOKEN = 40
_PDF_START = b"JVBER"
_DATA = b'"data":'

_CACHE_MARK = re.compile(rb'"cache_control": ?\{[^{}]*\}')
_MARKED_MESSAGES, _MARK_BYTES = 3, 256  # how far from the history's end, and from its message's, a mark is looked for
_FIVE_MINUTES, _HOUR = 300, 3600


class Block(msgspec.Struct):
    """The small members of a content block. Images and tool output are skipped over, never built."""

    type: str = ""
    text: str = ""
    id: str = ""
    name: str = ""  # a called tool's


class _Message(msgspec.Struct):
    content: str | list[Block] = ""


_MESSAGE = msgspec.json.Decoder(_Message)


def role(message: Raw) -> str:
    if leading := _LEADING_ROLE.match(message):
        return leading[1].decode()
    value = load_exact(message)
    return str(value.get("role")) if isinstance(value, dict) else ""


def roles(messages: list[Raw]) -> list[str]:
    """The same as `role` for each, in half the time."""
    matches = zip(map(_USUAL_ROLE.match, messages), messages, strict=True)
    return [_USUAL_ROLES[usual.lastindex] if usual else role(message) for usual, message in matches]


def blocks(message: Raw) -> list[Block]:
    try:
        content = _MESSAGE.decode(message).content
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):  # a lone surrogate, or an unexpected shape
        value = load_exact(message)
        found = value.get("content") if isinstance(value, dict) else None
        content = found if isinstance(found, str) else [as_block(item) for item in _list(found)]
    return [Block("text", content)] if isinstance(content, str) else content


def raw_blocks(members: Mapping[str, Raw]) -> list[Raw]:
    """The undecoded blocks of the message with these members. Content that is one string becomes a text block."""
    content = members.get("content", Raw(b"[]"))
    if memoryview(content)[0] == ord('"'):
        return [Raw(join_object({"type": dump("text"), "text": content}))]
    return split_array(content)


def as_block(value: object) -> Block:
    members = value if isinstance(value, dict) else {}
    return Block(*(found if isinstance(found := members.get(name), str) else "" for name in Block.__struct_fields__))


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


class MessageHistory:
    def __init__(self, body: Body) -> None:
        self._messages = body.items("messages")
        self._roles = body.labels("messages", roles)
        self._replies = [index for index, name in enumerate(self._roles) if name == "assistant"]
        self.reply_count = len(self._replies)

    @cached_property
    def newest(self) -> list[Block]:
        """What the user's side has added since the last reply."""
        return self._user_blocks(self._replies[-1] + 1, len(self._messages)) if self._replies else self.opening

    @cached_property
    def opening(self) -> list[Block]:
        """What the user's side sent before the first reply."""
        return self._user_blocks(0, self._replies[0] if self._replies else len(self._messages))

    @property
    def first_reply(self) -> list[Block]:
        return blocks(self._messages[self._replies[0]]) if self._replies else []

    @property
    def last_reply(self) -> list[Block]:
        return blocks(self._messages[self._replies[-1]]) if self._replies else []

    @property
    def has_system_messages(self) -> bool:
        return "system" in self._roles

    @property
    def cache_seconds(self) -> int | None:
        """The lifetime that the history's last cache mark asks for. A mark closes its block, and so its message."""
        for message in reversed(self._messages[-_MARKED_MESSAGES:]):
            if mark := _CACHE_MARK.search(message, max(0, len(message) - _MARK_BYTES)):
                return _HOUR if b'"1h"' in mark[0] else _FIVE_MINUTES
        return None

    def newest_first(self, role: str, *, since_last_reply: bool) -> Iterator[Raw]:
        """The undecoded messages of one role."""
        start = self._replies[-1] + 1 if since_last_reply and self._replies else 0
        indexes = reversed(range(start, len(self._messages)))
        return (self._messages[index] for index in indexes if self._roles[index] == role)

    def _user_blocks(self, start: int, end: int) -> list[Block]:
        own = (self._messages[index] for index in range(start, end) if self._roles[index] == "user")
        return [block for message in own for block in blocks(message)]


def estimate_tokens(body: Body) -> int:
    """Estimate a request's tokens. Attachments count by their pixels or pages, however long their base64 is."""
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
