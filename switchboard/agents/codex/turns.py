"""Tells what a Codex request is, from its path, headers and body alone. Seen on Codex 0.177.3."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import Raw

from switchboard.agents.body import Body, load_exact
from switchboard.agents.codex.history import digest_at, estimate_tokens, last_ending, read_item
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
_PLAN_EFFORT = "medium"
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
    model = body.get("model")
    if model != ALIAS:
        return _unaliased(turn, body, model if isinstance(model, str) else None, identity.conflicting)
    if identity.conflicting:
        raise SwitchboardError(
            "conflicting_identity",
            "The request's headers and body name different conversations or turns.",
            "Restart Codex, or start it with `--model MODEL` to bypass routing.",
        )
    if turn.kind is Kind.CONTINUATION:
        return _by_history(turn, body, identity.fields)
    if turn.kind is Kind.REVIEW:
        return replace(turn, tokens=estimate_tokens(body.items("input")), task="/review", command=True)
    if turn.kind is Kind.SUBAGENT:
        return replace(turn, effort=_own_effort(body), task=_delegated_task(body.items("input")))
    return turn


def _by_purpose(path: str, fields: Mapping[str, str]) -> Turn:
    """A request of the main thread comes back as CONTINUATION; its history tells more."""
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


def _unaliased(turn: Turn, body: Body, model: str | None, conflicting: bool) -> Turn:
    if turn.kind is Kind.CONTINUATION and turn.conversation_id and model and not conflicting:
        return replace(turn, kind=Kind.MANUAL, evidence="names a model", model=model, effort=_own_effort(body))
    return replace(turn, kind=Kind.UNROUTED, model=model)


def _by_history(turn: Turn, body: Body, fields: Mapping[str, str]) -> Turn:
    items = body.items("input")
    if items and read_item(items[-1]).type == "compaction_trigger":
        return replace(turn, kind=Kind.COMPACTION, evidence="compaction")
    if turn.turn_id is None:
        return replace(turn, evidence="no turn id", detection="saved-route")
    index, task = _unanswered_task(items)
    if task is None:
        return replace(turn, evidence="no new prompt")
    place = Place(index, digest_at(items, index) or "", fields.get("history_initialization", "").startswith("cold"))
    turn = replace(turn, task=task, effort=_chosen_effort(body), place=place)
    if _has_answered_prompt(items):
        if fields.get("turn_trigger") == "goal":
            return replace(turn, evidence="goal", task="", effort=None)
        answer = next(item for item in map(read_item, reversed(items)) if item.is_answer)
        turn = replace(turn, tokens=estimate_tokens(items), compacted=answer.type == "compaction")
        return replace(turn, kind=Kind.FOLLOW_UP, evidence="new prompt after history", after=last_ending(items))
    return replace(
        turn, kind=Kind.FIRST, evidence="first prompt", tokens=estimate_tokens(items), project=_project(items)
    )


def _unanswered_task(items: Sequence[Raw]) -> tuple[int, str | None]:
    """The newest prompt and its index, unless a model has spoken since. A skill's text may follow it."""
    for index in reversed(range(len(items))):
        if (item := read_item(items[index])).is_answer:
            break
        if (task := item.task) is not None:
            return index, task
    return 0, None


def _delegated_task(items: Sequence[Raw]) -> str:
    """The message with which a subagent begins."""
    if not items or read_item(items[-1]).type != "agent_message":
        return _unanswered_task(items)[1] or ""
    return delegated_text(json_object(load_exact(items[-1])).get("content"))


def delegated_text(content: object) -> str:
    """The words of an agent's message. The service may have encrypted them, and then there are none to judge."""
    last = json_object(content[-1] if isinstance(content, list) and content else None)
    text = str(last.get("encrypted_content") or last.get("text") or "").rpartition("\nPayload:\n")[2]
    return "" if _CIPHERTEXT.fullmatch(text) else text


def _has_answered_prompt(items: Sequence[Raw]) -> bool:
    """False after a /review, whose findings answer no prompt, and after a first prompt that failed."""
    prompted = False
    for item in map(read_item, items):
        if item.is_answer and (prompted or item.type != "message"):
            return True
        prompted = prompted or item.task is not None
    return False


def _effort(body: Body) -> str | None:
    effort = json_object(body.get("reasoning")).get("effort")
    return effort if isinstance(effort, str) and effort != AUTO else None


def _own_effort(body: Body) -> str | None:
    """Not a step from the route's effort, which other threads inherit from the main one."""
    effort = _effort(body)
    return None if effort and effort.startswith(AUTO) else effort


def _chosen_effort(body: Body) -> str | None:
    effort = _effort(body)
    return None if effort == _PLAN_EFFORT and _in_plan_mode(body.items("input")) else effort


def _in_plan_mode(items: Sequence[Raw]) -> bool:
    for item in map(read_item, reversed(items)):
        for text in item.texts if item.role == "developer" else ():
            if text.startswith("<collaboration_mode>"):
                return text.startswith("<collaboration_mode># Plan Mode")
    return False


def _project(items: Sequence[Raw]) -> str | None:
    texts = (text for item in map(read_item, items) if item.role == "user" for text in item.texts)
    return next((found[1] for text in texts if (found := _CWD.match(text))), None)
