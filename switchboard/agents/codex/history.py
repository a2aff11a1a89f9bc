"""Reads the items of a request's history. They reach 30 MB, so most are told by their first bytes, undecoded."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any, NamedTuple

from msgspec import Raw

from switchboard.agents.body import load_exact, split_array, split_object
from switchboard.agents.codex import prompts
from switchboard.agents.codex.identity import json_object
from switchboard.agents.endings import ending
from switchboard.agents.wire import place_digest
from switchboard.core.terms import ALIAS, Ending

NOTICE_PREFIX = "msg_switchboard_"

_AS_CODEX_WRITES = re.compile(rb'\{"type":"(\w+)"(?:,"id":"([\w-]*)")?(?:,"role":"(\w+)")?')
# Matches the bulk of a history, which no rewrite touches, more cheaply than `read_item` can.
is_tool_traffic = re.compile(rb'\{"type":"(?:custom_tool_call|custom_tool_call_output|function_call|reasoning)"').match
ALIAS_ANNOUNCED = re.compile(rb"(<model_instructions>\\n[\w ]{1,40} )" + ALIAS.encode() + rb"\b")
_UPDATE = re.compile(rb'\{\s*"type":\s*"configuration_update"')
_LABELS = "internal_chat_message_metadata_passthrough"
_USER_KINDS = frozenset({"user.text", "user.image", "user.audio"})
_IMAGE_WRAPPER = re.compile(r"<image(?: [^\n]*)?>|</image>")
_ATTACHMENT = re.compile(rb'"type": ?"input_(?:image|audio|file)"')
_SUMMARY = re.compile(rb'"text": ?"' + prompts.SUMMARY.encode())
_SUMMARY_WITHIN = 256  # bytes from an item's start
_MODE = re.compile(rb'"<collaboration_mode>')
_GOAL = re.compile(rb'"name": ?"goal_objective"')
_ENCODED = re.compile(rb'"data:[\w/+.-]{1,64};base64,')
_BYTES_PER_TOKEN = 4
_TOKENS_PER_IMAGE = 1500


class SplitInput(NamedTuple):
    """Holds a request's items apart from its effort updates.

    Codex leaves its updates out for a model that takes none, so they count for no index.
    """

    items: list[Raw]
    updates: dict[int, Raw]  # by the index of the item that each follows

    @property
    def stated_effort(self) -> str | None:
        """The effort of Codex's newest update."""
        update = load_exact(self.updates[max(self.updates)]) if self.updates else {}
        effort = json_object(update.get("reasoning")).get("effort")
        return effort if isinstance(effort, str) else None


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
        return is_answer(self.type, self.id, self.role) or self.is_summary

    @property
    def is_summary(self) -> bool:
        """Whether it stands for a compacted past. With a gateway, Codex has a model write that as a message."""
        if self.role == "user":
            return bool(_SUMMARY.search(self.raw, 0, _SUMMARY_WITHIN))
        return self.type == "compaction"

    @property
    def announces_alias(self) -> bool:
        """Whether Codex says here that the thread has changed from a real model to the alias."""
        return self.role == "developer" and bool(ALIAS_ANNOUNCED.search(self.raw, 0, _SUMMARY_WITHIN))

    @property
    def has_attachment(self) -> bool:
        return bool(_ATTACHMENT.search(self.raw))

    @property
    def is_goal(self) -> bool:
        return self.type == "function_call_output" and bool(_GOAL.search(self.raw, 0, 256))

    @property
    def is_input(self) -> bool:
        """Whether it is a message to the model, and no result of a call. Another thread's has no call to answer."""
        if self.type == "function_call_output":
            return "call_id" not in split_object(self.raw)
        return self.type == "agent_message" or (self.type == "message" and self.role != "assistant")

    @property
    def task(self) -> str | None:
        """The user's own words, if this is a prompt or a goal. A prompt of images alone has none, and gives ""."""
        if self.is_goal:
            return "\n".join(_texts(split_object(self.raw).get("output")))
        if self.role != "user":
            return None
        own = [text for text, kind in self.parts if _is_users(text, kind)]
        words = [prompts.without_context(text) for text in own if text and not _IMAGE_WRAPPER.fullmatch(text)]
        return "\n".join(words) if own else None

    @property
    def parts(self) -> list[tuple[str, str | None]]:
        """Each part's text and kind. Codex names no kinds to a gateway."""
        members = split_object(self.raw)
        texts = _texts(members.get("content"))
        labels = load_exact(members.get(_LABELS, b"null"))
        kinds = labels.get("content_item_kinds") if isinstance(labels, dict) else None
        if not isinstance(kinds, list):
            return [(text, None) for text in texts]
        if len(kinds) == len(texts):
            return list(zip(texts, map(str, kinds), strict=True))
        return [(text, "user.text" if "user.text" in kinds else "unknown") for text in texts]

    @property
    def texts(self) -> list[str]:
        return _texts(split_object(self.raw).get("content"))


def is_answer(kind: str, item_id: str, role: str | None) -> bool:
    """Whether a model wrote the item."""
    if kind == "message":
        return role == "assistant" and not item_id.startswith(NOTICE_PREFIX)
    return kind in ("reasoning", "compaction") or kind.endswith("_call")


def read_history(sent: list[Raw]) -> SplitInput:
    if not any(map(_UPDATE.match, sent)):
        return SplitInput(sent, {})
    history = SplitInput([], {})
    for raw in sent:
        if _UPDATE.match(raw):
            history.updates[len(history.items) - 1] = raw
        else:
            history.items.append(raw)
    return history


def read_item(raw: Raw) -> Item:
    head = _AS_CODEX_WRITES.match(raw)
    if head and (head[1] != b"message" or (head[2] and head[3])):
        return Item(raw, *map(bytes.decode, head.groups(b"")))
    members = split_object(raw)
    found = (load_exact(members.get(key, b"null")) for key in ("type", "id", "role"))
    kind, name, role = (value if isinstance(value, str) else "" for value in found)
    return Item(raw, kind or "message", name, role)


def digest_at(items: Sequence[Raw], index: int) -> str | None:
    """Hash the prompt, the machine's message, the tool's result or the summary at this index, if there is one."""
    if index >= len(items):
        return None
    item = read_item(items[index])
    if (task := item.task) is not None:
        return place_digest(task)
    return place_digest(item.type, item.id) if item.is_summary or not item.is_answer else None


def id_at(items: Sequence[Raw], index: int) -> str | None:
    """Give the id that identifies a subagent's place in its history."""
    return (read_item(items[index]).id[:256] or digest_at(items, index)) if index < len(items) else None


def in_plan_mode(items: Sequence[Raw]) -> bool:
    """Whether the thread is in Plan mode. Codex states the mode when it changes, and again after a compaction."""
    for item in map(read_item, filterfalse(is_tool_traffic, reversed(items))):
        if item.role == "developer" and _MODE.search(item.raw):
            for text, kind in item.parts:
                if text.startswith("<collaboration_mode>") and kind in (None, "collaboration_mode.instructions"):
                    return text.startswith("<collaboration_mode># Plan Mode")
    return False


def turn_ending(reply: str, *, interrupted: bool) -> Ending:
    """How the turn with this last reply ended. The text is empty if a tool call came last."""
    return ending(reply, proposed_plan="<proposed_plan>" in reply, interrupted=interrupted)


def last_ending(items: Sequence[Raw]) -> Ending | None:
    """How the newest answered turn ended. None if a summary has replaced it."""
    interrupted = False
    for item in map(read_item, reversed(items)):
        if item.is_summary:
            break
        texts = item.texts if item.type == "message" else []
        if item.is_answer:
            return turn_ending("\n".join(texts), interrupted=interrupted)
        interrupted = interrupted or any(text.startswith("<turn_aborted>") for text in texts)
    return None


def estimate_tokens(items: Iterable[Raw]) -> int:
    """Estimate the tokens in a history. An image counts a fixed number, however long its base64 is."""
    size = images = 0
    for raw in items:
        data, position = bytes(raw), 0
        while start := _ENCODED.search(data, position):
            size += start.end() - position
            position = data.index(b'"', start.end())
            images += 1
        size += len(data) - position
    return size // _BYTES_PER_TOKEN + images * _TOKENS_PER_IMAGE


def _is_users(text: str, kind: str | None) -> bool:
    is_own = not prompts.is_harness_text(text) if kind is None else kind in _USER_KINDS
    return is_own and not prompts.is_relayed(text)


def _texts(content: Raw | None) -> list[str]:
    """One text for each part, which is empty for an image."""
    if content is None:
        return []
    values: list[Any] = [content]
    if memoryview(content)[0] == ord("["):
        values = [split_object(part).get("text", b"null") for part in split_array(content)]
    return [text if isinstance(text, str) else "" for text in map(load_exact, values)]
