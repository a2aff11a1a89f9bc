"""Tells what a Codex request is, from its path, headers and body alone. Seen on Codex 0.177.3."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from msgspec import Raw

from switchboard.agents.attachments import mentions_attachment, names_attachment
from switchboard.agents.body import Body, load_exact
from switchboard.agents.codex import prompts
from switchboard.agents.codex.history import (
    Item,
    SplitInput,
    digest_at,
    estimate_tokens,
    id_at,
    in_plan_mode,
    last_ending,
    read_history,
    read_item,
)
from switchboard.agents.codex.identity import json_object, read_identity
from switchboard.agents.wire import Request
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.text import one_line
from switchboard.core.turns import Kind, Place, Turn
from switchboard.errors import SwitchboardError

TOOL = "codex"

_OTHER_ENDPOINTS = re.compile(
    r"/(responses/compact|models|images/(generations|edits)|realtime/calls|alpha/search|alpha/(notes|history)(/\w+)+)"
)
_SIDE_SOURCES = ("thread_title", "tui_side_chat", "memory_consolidation")
_CIPHERTEXT = re.compile(r"(?=.*[A-Z])(?=.*\d)[\w+/=-]{60,}", re.ASCII)
_CWD = re.compile(r"<environment_context>.*?<cwd>(.+?)</cwd>", re.DOTALL)


def endpoint(request: Request) -> str:
    return request.path.removeprefix("/v1")


def detect(request: Request) -> Turn:
    path, body = endpoint(request), request.body
    if path != "/responses" and not _OTHER_ENDPOINTS.fullmatch(path):
        raise SwitchboardError(
            "unknown_endpoint",
            f"Codex called {one_line(path, 80)}, which this release does not know how to route.",
            "Update Switchboard, or start Codex with `--model MODEL` to bypass routing.",
        )
    if body is None:
        if path == "/responses":
            raise SwitchboardError("bad_request", "The request is not the JSON that Codex sends.")
        return Turn(TOOL, Kind.UNROUTED, "no model named")
    identity = read_identity(request)
    turn = _by_purpose(path, identity.fields)
    model, history = body.get("model"), read_history(body.items("input"))
    items, effort = history.items, _effort(body, history)
    if model != ALIAS:
        turn = replace(turn, model=model if isinstance(model, str) else None, effort=_own_effort(effort))
        return _unaliased(turn, items, identity.conflicting)
    if identity.conflicting:
        raise SwitchboardError(
            "conflicting_identity",
            "The request's headers and body name different conversations or turns.",
            "Restart Codex, or start it with `--model MODEL` to bypass routing.",
        )
    if turn.kind is Kind.CONTINUATION:
        return _by_history(turn, items, effort, identity.fields)
    if turn.kind is Kind.REVIEW:
        place = _newest_place(items, id_at)
        return replace(turn, tokens=estimate_tokens(items), task="/review", command=True, place=place)
    if turn.kind is Kind.SUBAGENT:
        task, pictures = _delegated_task(items)
        place = _newest_place(items, id_at)
        return replace(turn, effort=_own_effort(effort), task=task, pictures=pictures, place=place)
    return turn


def _by_purpose(path: str, fields: Mapping[str, str]) -> Turn:
    """Describe a request from its metadata.

    A request of the main thread comes back as CONTINUATION; its history tells more.
    """
    thread, parent = fields.get("thread_id"), fields.get("forked_from_thread_id")
    purpose, source = fields.get("request_kind", "turn"), fields.get("thread_source")
    subagent = fields.get("subagent_kind") or fields.get("parent_thread_id") or source == "subagent"
    agent_id = thread if subagent else None
    if subagent:
        # A search names no parent, but its session is the root thread, as that of any subagent's request is.
        root = fields.get("session_id")
        thread = root if root and root != thread else fields.get("parent_thread_id")
    elif source == "tui_side_chat":
        thread, parent = parent or fields.get("session_id"), None
    elif source in _SIDE_SOURCES:
        thread = None
    if purpose == "compaction" or path == "/responses/compact":
        kind, evidence = Kind.COMPACTION, "compaction"
    elif path != "/responses":
        kind, evidence = Kind.SIDE, path
    elif purpose != "turn":
        kind, evidence = Kind.SIDE, "request kind"
    elif source in _SIDE_SOURCES:
        kind, evidence = Kind.SIDE, source
    elif subagent == "review":
        kind, evidence = Kind.REVIEW, "review subagent"
    elif subagent:
        kind, evidence = Kind.SUBAGENT, "parent thread"
    else:
        kind, evidence = Kind.CONTINUATION, "main thread"
    return Turn(TOOL, kind, evidence, thread, fields.get("turn_id"), parent_id=parent, agent_id=agent_id)


def _unaliased(turn: Turn, items: Sequence[Raw], conflicting: bool) -> Turn:
    if turn.kind is Kind.CONTINUATION and turn.conversation_id and turn.model and not conflicting:
        return replace(turn, kind=Kind.MANUAL, evidence="names a model", place=_newest_place(items, digest_at))
    return replace(turn, kind=Kind.UNROUTED)


def _newest_place(items: Sequence[Raw], known_by: Callable[[Sequence[Raw], int], str | None]) -> Place | None:
    """The newest prompt that has had no answer, or else the last item. None if a model wrote that."""
    index, task = _newest_task(items, _last_answer(items)[0])
    index = len(items) - 1 if task is None else index
    if index < 0 or digest_at(items, index) is None:
        return None
    item = read_item(items[index])
    return Place(index, known_by(items, index) or "", is_result=not (item.is_input or item.is_summary))


def _by_history(turn: Turn, items: Sequence[Raw], effort: str | None, fields: Mapping[str, str]) -> Turn:
    if items and read_item(items[-1]).type == "compaction_trigger":
        return replace(turn, kind=Kind.COMPACTION, evidence="compaction")
    turn = replace(turn, planning=in_plan_mode(items))
    if turn.turn_id is None:
        return replace(turn, evidence="no turn id", detection="saved-route")
    start, answer = _last_answer(items)
    index, task = _newest_task(items, start)
    if task is None or prompts.is_scheduled(fields.get("turn_trigger")):
        return _without_prompt(turn, items, answer)
    prompt, has_past = read_item(items[index]), _has_answered_prompt(items)
    place = Place(index, digest_at(items, index) or "", fields.get("history_initialization", "").startswith("cold"))
    if prompt.is_goal and has_past and not _sets_goal(items[start:]):
        return replace(turn, evidence="goal", place=place)
    pictures = prompt.has_attachment or mentions_attachment(task)
    if prompts.is_handed_plan(task):
        task, pictures = "", True
    # The user's keys give a step from the route's effort. One that is named in Plan mode is the mode's own.
    effort = None if turn.planning and _own_effort(effort) else effort
    turn = replace(turn, task=task, pictures=pictures, effort=effort, place=place, tokens=estimate_tokens(items))
    if answer and has_past:
        turn = replace(turn, compacted=answer.is_summary, after=last_ending(items))
        return replace(turn, kind=Kind.FOLLOW_UP, evidence="new prompt after history")
    return replace(turn, kind=Kind.FIRST, evidence="first prompt", project=_project(items))


def _without_prompt(turn: Turn, items: Sequence[Raw], answer: Item | None) -> Turn:
    """Describe a request that brings no prompt from the user.

    It brings a tool's result or a machine's message, which comes from a hook, another agent, a timer or a goal.
    """
    index = len(items) - 1
    newest = read_item(items[index]) if items else None
    if newest is None or not newest.is_input or newest.is_summary:
        return replace(turn, evidence="no new prompt", place=_newest_place(items, digest_at))
    turn = replace(turn, evidence="no words from the user", place=Place(index, digest_at(items, index) or ""))
    if answer is None:
        return replace(turn, kind=Kind.FIRST, tokens=estimate_tokens(items), project=_project(items))
    # A hook sets a model that has finished to work again under the same id.
    has_finished = answer.role == "assistant"
    return replace(turn, turn_id=f"{turn.turn_id}.{index}") if has_finished else turn


def _last_answer(items: Sequence[Raw]) -> tuple[int, Item | None]:
    """The newest item that a model wrote, and the index of the one after it."""
    for index in reversed(range(len(items))):
        if (item := read_item(items[index])).is_answer:
            return index + 1, item
    return 0, None


def _newest_task(items: Sequence[Raw], start: int) -> tuple[int, str | None]:
    """The newest prompt from `start` on, and its index. A skill's text may follow it."""
    for index in reversed(range(start, len(items))):
        if (task := read_item(items[index]).task) is not None:
            return index, task
    return 0, None


def _sets_goal(items: Sequence[Raw]) -> bool:
    """Whether the user has just typed a goal. The model can set one too, and Codex repeats one after a compaction."""
    texts = (text for item in map(read_item, items) if item.role == "user" for text in item.texts)
    return any(map(prompts.sets_goal, texts))


def _delegated_task(items: Sequence[Raw]) -> tuple[str, bool]:
    """The message with which a subagent begins, and whether a picture comes with it."""
    index, task = _newest_task(items, _last_answer(items)[0])
    if items and read_item(items[-1]).type == "agent_message":
        index, task = -1, delegated_text(json_object(load_exact(items[-1])).get("content"))
    if task is None:
        return "", False
    return task, read_item(items[index]).has_attachment or names_attachment(task)


def delegated_text(content: object) -> str:
    """The words of an agent's message. The service may have encrypted them, and then there are none to judge."""
    last = json_object(content[-1] if isinstance(content, list) and content else None)
    text = str(last.get("encrypted_content") or last.get("text") or "").rpartition("\nPayload:\n")[2]
    return "" if _CIPHERTEXT.fullmatch(text) else text


def _has_answered_prompt(items: Sequence[Raw]) -> bool:
    """Whether the history holds a prompt with an answer.

    False after a /review, whose findings answer no prompt, and after a first prompt that failed.
    """
    prompted = False
    for item in map(read_item, items):
        if item.is_answer and (prompted or item.role != "assistant"):
            return True
        prompted = prompted or item.task is not None
    return False


def _effort(body: Body, history: SplitInput) -> str | None:
    """The effort that Codex asks for. It holds a real one at its first value, and states the newest in the history."""
    effort = json_object(body.get("reasoning")).get("effort")
    if not isinstance(effort, str) or effort == AUTO:
        return None
    return effort if effort.startswith(AUTO) else history.stated_effort or effort


def _own_effort(effort: str | None) -> str | None:
    """Give the effort if the user chose it. Other threads inherit the main one's `auto` steps, which are no choice."""
    return None if effort and effort.startswith(AUTO) else effort


def _project(items: Sequence[Raw]) -> str | None:
    texts = (text for item in map(read_item, items) if item.role == "user" for text in item.texts)
    return next((found[1] for text in texts if (found := _CWD.match(text))), None)
