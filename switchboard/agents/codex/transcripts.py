"""Codex's transcripts, which it calls rollouts: `sessions/YYYY/MM/DD/rollout-TIME-THREAD.jsonl`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from switchboard.agents.codex.history import NOTICE_PREFIX
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.transcripts import (
    GLANCE,
    Compaction,
    Event,
    Heading,
    Pair,
    Prompt,
    Reply,
    Rows,
    ToolCall,
    Transcript,
    is_id,
    moment,
)
from switchboard.core.records import Usage
from switchboard.core.terms import ALIAS, AUTO

type _Count = Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] | None

_FOLDERS = ("sessions", "archived_sessions")
_NAME = re.compile(r"rollout-(?:\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-)?(.*)")
_NOTICE = re.compile(r"\[Router\] ([\w.:-]+)(?: / (\w+))?(?: ·|$)")
_IDE_CONTEXT = re.compile(r"\A# Context from my IDE setup:.*?^## My request(?: for Codex)?:\s*", re.DOTALL | re.M)


class _Usage(msgspec.Struct):
    input_tokens: _Count = None
    cached_input_tokens: _Count = None
    cache_write_input_tokens: _Count = None
    output_tokens: _Count = None


class _Totals(msgspec.Struct):
    total_token_usage: _Usage | None = None
    last_token_usage: _Usage | None = None


class _Part(msgspec.Struct):
    text: str = ""


class _Item(msgspec.Struct):
    type: str = ""
    id: str | None = None
    content: list[_Part] | str | None = None


class _Payload(msgspec.Struct):
    """The members that matter, of every kind of row."""

    type: str = ""
    id: str | int | None = None
    cwd: str | None = None
    source: Any = None
    parent_thread_id: str | None = None
    subagent_history_start_ordinal: int = 0
    model: str | None = None
    effort: str | None = None
    name: str | None = None
    message: Any = None
    item: _Item | None = None
    response_id: str | None = None
    usage: _Usage | None = None
    info: _Totals | None = None


class _Row(msgspec.Struct):
    type: str
    payload: _Payload
    timestamp: str | None = None
    ordinal: int | None = None


_decode = msgspec.json.Decoder(_Row).decode


def listed(env: Mapping[str, str]) -> Iterator[Transcript]:
    return map(_transcript, _paths("*", env))


def find(conversation_id: str, env: Mapping[str, str]) -> Transcript | None:
    found = map(_transcript, _paths(f"*{conversation_id}", env)) if is_id(conversation_id) else ()
    return next((transcript for transcript in found if transcript.id == conversation_id), None)


def last_pair(transcript: Transcript) -> Pair | None:
    """Of a routed turn, only the terminal UI's notice shows the pair."""
    for row in Rows(transcript.path).backwards(_decode):
        if pair := _noticed(row) or _chosen(row):
            return pair
    return None


def heading(transcript: Transcript) -> Heading:
    rows = list(Rows(transcript.path).forwards(_decode, GLANCE))
    return Heading(
        next(filter(None, map(_typed, rows)), None), next((r.payload.cwd for r in rows if r.payload.cwd), None)
    )


def events(transcript: Transcript, rows: Rows) -> Iterator[Event]:
    seen: set[str] = set()
    pair, routed, running, recorded, own_from, thread = None, False, False, False, 0, transcript.id
    for row in rows.forwards(_decode):
        payload = row.payload
        if row.type == "session_meta":  # a fork's is followed by its parent's, with the history that it copied
            own_from, thread = max(own_from, payload.subagent_history_start_ordinal), str(payload.id)
        elif row.type == "turn_context":
            pair, routed = _chosen(row), payload.model == ALIAS
        elif row.ordinal is not None and row.ordinal < own_from:
            continue
        elif payload.type in ("task_started", "task_complete", "turn_aborted"):
            running = False
        elif row.type == "compacted":
            yield Compaction(moment(row.timestamp))
        elif row.type == "response_item" and payload.type.endswith("_call"):
            yield ToolCall(payload.name or payload.type.removesuffix("_call"), moment(row.timestamp))
        elif text := _typed(row):
            yield Prompt(text, moment(row.timestamp), steering=running)
            running = row.ordinal is not None  # older files do not mark where a turn ends
        elif noticed := _noticed(row):
            pair = noticed
        elif (counted := _counted(row, thread, recorded)) and counted[0] not in seen:
            seen.add(counted[0])
            recorded = row.type == "token_usage_record"
            model, effort = pair or (None, None)
            model = model if payload.model in (None, ALIAS) else payload.model
            yield Reply(counted[0], model, effort, moment(row.timestamp), _usage(counted[1]), routed)


def _paths(pattern: str, env: Mapping[str, str]) -> Iterator[Path]:
    for folder in _FOLDERS:
        yield from (codex_home(env) / folder).rglob(f"rollout-{pattern}.jsonl")


def _transcript(path: Path) -> Transcript:
    about = next(Rows(path).forwards(_decode, 1), _Row("", _Payload())).payload
    name = _NAME.sub(r"\1", path.stem)
    kind = about.source.get("subagent") if isinstance(about.source, dict) else None
    spawned = kind.get("thread_spawn") if isinstance(kind, dict) else None
    spawned = spawned if isinstance(spawned, dict) else {}
    parent = about.parent_thread_id or spawned.get("parent_thread_id")
    role = kind if isinstance(kind, str) else spawned.get("agent_role")
    return Transcript("codex", name, path, parent and str(parent), role and str(role))


def _chosen(row: _Row) -> Pair | None:
    model, effort = row.payload.model, row.payload.effort
    return (
        Pair(model, None if (effort or AUTO).startswith(AUTO) else effort)
        if row.type == "turn_context" and model and model != ALIAS
        else None
    )


def _noticed(row: _Row) -> Pair | None:
    item = row.payload.item
    found = item and (item.id or "").startswith(NOTICE_PREFIX) and _NOTICE.match(_text(item))
    return Pair(found[1], found[2]) if found else None


def _typed(row: _Row) -> str:
    payload, text = row.payload, ""
    if payload.type == "item_completed" and payload.item and payload.item.type == "UserMessage":
        text = _text(payload.item)
    elif payload.type == "user_message" and isinstance(payload.message, str):
        text = payload.message
    return text and _IDE_CONTEXT.sub("", text).strip()


def _text(item: _Item) -> str:
    content = item.content or ""
    return content if isinstance(content, str) else "\n".join(part.text for part in content if part.text)


def _counted(row: _Row, thread: str, recorded: bool) -> tuple[str, _Usage] | None:
    """A reply's id and counts. Older files have only running totals, which they repeat."""
    payload = row.payload
    if row.type == "token_usage_record" and payload.usage:
        return payload.response_id or f"{thread}:{row.timestamp}", payload.usage
    if not recorded and payload.info and (last := payload.info.last_token_usage):
        total = payload.info.total_token_usage
        return f"{thread}:{f'{total.input_tokens}:{total.output_tokens}' if total else row.timestamp}", last
    return None


def _usage(counts: _Usage) -> Usage:
    return Usage(
        total_input_tokens=counts.input_tokens,
        cached_input_tokens=counts.cached_input_tokens,
        cache_write_tokens=counts.cache_write_input_tokens,
        output_tokens=counts.output_tokens,
    )
