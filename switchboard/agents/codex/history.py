"""The items of a request's history. They reach 30 MB, so most are known by their first bytes and never decoded."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Raw

from switchboard.agents.body import load_exact, split_array, split_object
from switchboard.agents.endings import ending
from switchboard.agents.wire import place_digest
from switchboard.core.terms import Ending

NOTICE_PREFIX = "msg_switchboard_"

_AS_CODEX_WRITES = re.compile(rb'\{"type":"(\w+)"(?:,"id":"([\w-]*)")?(?:,"role":"(\w+)")?')
# Matches the bulk of a history, which no rewrite touches, more cheaply than `read_item` can.
is_tool_traffic = re.compile(rb'\{"type":"(?:custom_tool_call|custom_tool_call_output|function_call|reasoning)"').match
_LABELS = "internal_chat_message_metadata_passthrough"
_USER_KINDS = frozenset({"user.text", "user.image", "user.audio"})
_IMAGE_WRAPPER = re.compile(r"<image(?: [^\n]*)?>|</image>")
# How Codex's own user-role text begins, for providers to which it sends no labels.
_HARNESS_TEXT = re.compile(
    r"\s*(?:# AGENTS\.md instructions|<(?:environment_context|user_instructions|user_action|user_shell_command|skill"
    r"|turn_aborted|subagent_notification|hook_prompt|codex_internal_context|recommended_plugins)\b)"
)
_IDE_CONTEXT = re.compile(r"\A# Context from my IDE setup:.*?^## My request(?: for Codex)?:\s*", re.DOTALL | re.M)
_GOAL = re.compile(rb'"name": ?"goal_objective"')
_ENCODED = re.compile(rb'"data:[\w/+.-]{1,64};base64,')
_BYTES_PER_TOKEN = 4
_TOKENS_PER_IMAGE = 1500


class Item(NamedTuple):
    raw: Raw
    type: str
    id: str
    role: str

    @property
    def is_notice(self) -> bool:
        return self.id.startswith(NOTICE_PREFIX)

    @property
    def is_answer(self) -> bool:
        return is_answer(self.type, self.id, self.role)

    @property
    def task(self) -> str | None:
        """The user's own words, if this is a prompt or a goal. A prompt of images alone has none, and gives ""."""
        if self.type == "function_call_output" and _GOAL.search(self.raw, 0, 256):
            return "\n".join(_texts(split_object(self.raw).get("output")))
        if self.role != "user":
            return None
        members = split_object(self.raw)
        texts = _texts(members.get("content"))
        labels = load_exact(members.get(_LABELS, b"null"))
        kinds = labels.get("content_item_kinds") if isinstance(labels, dict) else None
        if not isinstance(kinds, list):
            typed = [text for text in texts if not _HARNESS_TEXT.match(text)]
        elif len(kinds) == len(texts):
            typed = [text if kind == "user.text" else "" for text, kind in zip(texts, kinds, strict=True)]
            typed = typed if _USER_KINDS.intersection(map(str, kinds)) else []
        else:
            typed = texts if "user.text" in kinds else []
        words = [_IDE_CONTEXT.sub("", text) for text in typed if text and not _IMAGE_WRAPPER.fullmatch(text)]
        return "\n".join(words) if typed else None

    @property
    def texts(self) -> list[str]:
        return _texts(split_object(self.raw).get("content"))


def is_answer(kind: str, item_id: str, role: str | None) -> bool:
    """Whether a model wrote the item."""
    if kind == "message":
        return role == "assistant" and not item_id.startswith(NOTICE_PREFIX)
    return kind in ("reasoning", "compaction") or kind.endswith("_call")


def read_item(raw: Raw) -> Item:
    head = _AS_CODEX_WRITES.match(raw)
    if head and (head[1] != b"message" or (head[2] and head[3])):
        return Item(raw, *map(bytes.decode, head.groups(b"")))
    members = split_object(raw)
    found = (load_exact(members.get(key, b"null")) for key in ("type", "id", "role"))
    kind, name, role = (value if isinstance(value, str) else "" for value in found)
    return Item(raw, kind or "message", name, role)


def digest_at(items: Sequence[Raw], index: int) -> str | None:
    """Of the prompt at this index, if there is one."""
    task = read_item(items[index]).task if index < len(items) else None
    return None if task is None else place_digest(task)


def turn_ending(reply: str, *, interrupted: bool) -> Ending:
    """How the turn with this last reply ended. The text is empty if a tool call came last."""
    return ending(reply, proposed_plan="<proposed_plan>" in reply, interrupted=interrupted)


def last_ending(items: Sequence[Raw]) -> Ending | None:
    """How the newest answered turn ended. None if a summary has replaced it."""
    interrupted = False
    for item in map(read_item, reversed(items)):
        if item.type == "compaction":
            break
        texts = item.texts if item.type == "message" else []
        if item.is_answer:
            return turn_ending("\n".join(texts), interrupted=interrupted)
        interrupted = interrupted or any(text.startswith("<turn_aborted>") for text in texts)
    return None


def estimate_tokens(items: Iterable[Raw]) -> int:
    """An image costs what its pixels do, however long its base64 is."""
    size = images = 0
    for raw in items:
        data, position = bytes(raw), 0
        while start := _ENCODED.search(data, position):
            size += start.end() - position
            position = data.index(b'"', start.end())
            images += 1
        size += len(data) - position
    return size // _BYTES_PER_TOKEN + images * _TOKENS_PER_IMAGE


def _texts(content: Raw | None) -> list[str]:
    """One text for each part, which is empty for an image."""
    if content is None:
        return []
    values: list[Any] = [content]
    if memoryview(content)[0] == ord("["):
        values = [split_object(part).get("text", b"null") for part in split_array(content)]
    return [text if isinstance(text, str) else "" for text in map(load_exact, values)]
