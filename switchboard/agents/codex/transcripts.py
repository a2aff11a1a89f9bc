"""Codex's transcripts, which it calls rollouts: `sessions/YYYY/MM/DD/rollout-TIME-THREAD.jsonl`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from switchboard.agents.attachments import mentions_attachment, names_attachment
from switchboard.agents.body import load
from switchboard.agents.codex import prompts
from switchboard.agents.codex.history import NOTICE_PREFIX, is_answer, turn_ending
from switchboard.agents.codex.identity import json_object
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.codex.turns import delegated_text
from switchboard.agents.sse import rates
from switchboard.agents.transcripts import (
    GLANCE,
    Choice,
    Compaction,
    Event,
    Fork,
    Heading,
    Interruption,
    Notice,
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
from switchboard.core.terms import ALIAS, AUTO, Ending

type _Count = Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] | None

_FOLDERS = ("sessions", "archived_sessions")
_UNREAD_ENDINGS = ("json", "jsonl.zst")  # the first format, and compressed files
_NAME = re.compile(r"rollout-(?:\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-)?(.*)")
_NOTICE = re.compile(r"\[Router\] ([\w.:-]+)(?: / (\w+))?(?: ·|$)")
_ATTACHMENTS = ("image", "local_image", "audio", "local_audio")


class _Usage(msgspec.Struct):
    input_tokens: _Count = None
    cached_input_tokens: _Count = None
    cache_write_input_tokens: _Count = None
    output_tokens: _Count = None


class _Totals(msgspec.Struct):
    total_token_usage: _Usage | None = None
    last_token_usage: _Usage | None = None


class _Part(msgspec.Struct):
    type: str = ""
    text: str = ""


class _Item(msgspec.Struct):
    type: str = ""
    id: str | None = None
    content: list[_Part] | str | None = None


class _Settings(msgspec.Struct):
    service_tier: str | None = None


class _Mode(msgspec.Struct):
    mode: str | None = None


class _Attribution(msgspec.Struct):
    turn_trigger: str | None = None


class _Payload(msgspec.Struct):
    """The members that matter, of every kind of row."""

    type: str = ""
    id: str | int | None = None
    cwd: str | None = None
    source: Any = None
    parent_thread_id: str | None = None
    forked_from_id: str | None = None
    thread_settings: _Settings | None = None
    service_tier: str | None = None
    reason: Any = None
    role: str | None = None
    content: Any = None
    compaction_response_id: str | None = None
    subagent_history_start_ordinal: int = 0
    model: str | None = None
    effort: str | None = None
    name: str | None = None
    message: Any = None
    item: _Item | None = None
    response_id: str | None = None
    usage: _Usage | None = None
    info: _Totals | None = None
    collaboration_mode: _Mode | None = None
    turn_attribution: _Attribution | None = None
    call_id: str | None = None
    output: msgspec.Raw = msgspec.Raw()  # left undecoded, since all but a goal's are tools' results
    images: list[msgspec.Raw] | None = None
    local_images: list[msgspec.Raw] | None = None


class _Row(msgspec.Struct):
    type: str
    payload: _Payload
    timestamp: str | None = None
    ordinal: int | None = None


_decode = msgspec.json.Decoder(_Row).decode


def listed(env: Mapping[str, str]) -> Iterator[Transcript]:
    yield from map(_transcript, _paths("*", env))
    for ending in _UNREAD_ENDINGS:
        yield from (Transcript("codex", path.stem, path, readable=False) for path in _paths("*", env, ending))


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
    words = (message[0] for message in map(_user_message, rows) if message and not prompts.is_relayed(message[0]))
    return Heading(next(filter(None, words), None), next((r.payload.cwd for r in rows if r.payload.cwd), None))


def events(transcript: Transcript, rows: Rows) -> Iterator[Event]:
    if transcript.role == "review":
        yield Prompt("/review", None, command=True)
    thread = _Thread(transcript)
    for row in rows.forwards(_decode):
        if event := thread.read(row):
            if isinstance(event, Reply) and thread.take_notice():
                yield Notice(event.time)
            yield event


class _LastTurn:
    """Follows a thread's rows, to tell how its newest turn ended as the next request would show it."""

    def __init__(self) -> None:
        self._reply: str | None = None
        self._interrupted = False

    def read(self, row: _Row) -> None:
        payload = row.payload
        if row.type == "compacted":
            self._reply = None
        elif payload.reason == "interrupted":
            self._interrupted = True
        elif row.type == "response_item" and is_answer(payload.type, str(payload.id), payload.role):
            self._reply = _content_text(payload)
            self._interrupted = False

    @property
    def ending(self) -> Ending | None:
        return None if self._reply is None else turn_ending(self._reply, interrupted=self._interrupted)


class _Authors:
    """Follows a thread's rows, to tell the replies that answer a machine's message."""

    def __init__(self) -> None:
        self._finished = self._has_input = self._has_prompt = self._notice = False

    def read(self, row: _Row) -> None:
        payload = row.payload
        if payload.type in ("task_complete", "turn_aborted"):
            self._finished, self._has_prompt = True, False
        elif row.type != "response_item":
            return
        elif is_answer(payload.type, str(payload.id), payload.role):
            self._notice = self._notice or (self._finished and self._has_input and not self._has_prompt)
            self._finished, self._has_input, self._has_prompt = payload.role == "assistant", False, False
        elif payload.role != "assistant" and payload.call_id is None:
            self._has_input = True

    def prompted(self) -> None:
        self._has_prompt, self._notice = True, False

    def take_notice(self) -> bool:
        notice, self._notice = self._notice, False
        return notice


class _Thread:
    """What the rows so far mean for the next."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._id = transcript.id
        self._own_from = 0  # earlier rows are a subagent's copy of its parent's
        self._seen: set[str] = set()
        self._pair: Pair | None = None
        self._asked: str | None = None  # the model in the CLI's settings
        self._service_tier: str | None = None
        self._hosted: list[str] = []  # calls since the last reply, among them those that the provider bills
        self._running = self._recorded = False
        self._total = _Usage()
        self._last_turn = _LastTurn()
        self._planning = self._scheduled = self._goal_set = False
        self._authors = _Authors()
        self._untotalled: str | None = None  # the newest reply, until a running total follows it

    def read(self, row: _Row) -> Event | None:
        payload, time = row.payload, moment(row.timestamp)
        if row.type == "session_meta":  # a fork's is followed by its parent's, with the history that it copied
            self._own_from, self._id = max(self._own_from, payload.subagent_history_start_ordinal), str(payload.id)
            is_own = self._id == self._transcript.id
            return Fork(payload.forked_from_id, time) if payload.forked_from_id and is_own else None
        if row.type == "turn_context":
            earlier, self._asked, self._pair = self._asked, payload.model, _chosen(row)
            self._planning = payload.collaboration_mode is not None and payload.collaboration_mode.mode == "plan"
            return Choice(model=True) if earlier not in (None, payload.model) else None
        if row.ordinal is not None and row.ordinal < self._own_from:
            return None
        self._last_turn.read(row)
        self._authors.read(row)
        if payload.thread_settings:
            self._service_tier = payload.thread_settings.service_tier
        elif payload.type in ("task_started", "task_complete", "turn_aborted"):
            self._running = False
            self._scheduled = prompts.is_scheduled((payload.turn_attribution or _Attribution()).turn_trigger)
            return Interruption(time) if payload.reason == "interrupted" else None
        elif row.type == "compacted":
            return Compaction(time, self._untotalled if self._untotalled == payload.compaction_response_id else None)
        elif row.type == "response_item" and payload.type.endswith("_call"):
            self._hosted.append(payload.type)
            return ToolCall(payload.name or payload.type.removesuffix("_call"), time)
        elif task := self._task(row):
            self._authors.prompted()
            # Older files do not mark where a turn ends.
            steering, self._running = self._running, row.ordinal is not None
            after = None if steering or self._transcript.parent else self._last_turn.ending
            return Prompt(task[0], time, steering, pictures=task[1], after=after)
        elif noticed := _noticed(row):
            self._pair = noticed
        elif (counted := self._counted(row)) and counted[0] not in self._seen:
            return self._reply(row, *counted)
        return None

    def take_notice(self) -> bool:
        """Whether a machine's message, and no prompt, led to the reply that has just been read."""
        return self._authors.take_notice() and self._transcript.parent is None

    def _task(self, row: _Row) -> tuple[str, bool] | None:
        """The user's words or a subagent's task, and whether a picture comes with it."""
        payload, message = row.payload, _user_message(row)
        if self._transcript.parent:
            text, attached = message or (_delegated(row), False)
            return (text, attached or names_attachment(text)) if text or attached else None
        if row.type == "response_item" and payload.role == "user":
            self._goal_set = self._goal_set or prompts.sets_goal(_content_text(payload))
        elif row.type == "response_item" and payload.name == "goal_objective" and self._goal_set:
            self._goal_set, message = False, (_goal(payload), False)
        if message is None or self._scheduled or prompts.is_relayed(message[0]):
            return None
        text, attached = message
        return ("", True) if prompts.is_handed_plan(text) else (text, attached or mentions_attachment(text))

    def _counted(self, row: _Row) -> tuple[str, _Usage] | None:
        """A reply's id and counts. Older files have only running totals, which they repeat."""
        payload = row.payload
        if row.type == "token_usage_record" and payload.usage:
            self._recorded, self._untotalled = True, payload.response_id
            return payload.response_id or f"{self._id}:{row.timestamp}", payload.usage
        self._untotalled = None if payload.info else self._untotalled
        if self._recorded or not payload.info:
            return None
        total, last = payload.info.total_token_usage, payload.info.last_token_usage
        if total is None:
            return (f"{self._id}:{row.timestamp}", last) if last else None
        pairs = zip(msgspec.structs.astuple(total), msgspec.structs.astuple(self._total), strict=True)
        self._total, growth = total, _Usage(*(now and max(0, now - (then or 0)) for now, then in pairs))
        return f"{self._id}:{total.input_tokens}:{total.output_tokens}", last or growth

    def _reply(self, row: _Row, name: str, counts: _Usage) -> Reply:
        self._seen.add(name)
        hosted, self._hosted = self._hosted, []
        usage = Usage(
            total_input_tokens=counts.input_tokens,
            cached_input_tokens=counts.cached_input_tokens,
            cache_write_tokens=counts.cache_write_input_tokens,
            output_tokens=counts.output_tokens,
            rates=rates(row.payload.service_tier or self._service_tier, "image_generation_call" in hosted and "images"),
            searches=hosted.count("web_search_call"),
        )
        model, effort = self._pair or (None, None)
        model = model if row.payload.model in (None, ALIAS) else row.payload.model
        return Reply(name, model, effort, moment(row.timestamp), usage, self._asked == ALIAS, planning=self._planning)


def _paths(pattern: str, env: Mapping[str, str], ending: str = "jsonl") -> Iterator[Path]:
    for folder in _FOLDERS:
        yield from (codex_home(env) / folder).rglob(f"rollout-{pattern}.{ending}")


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


def _user_message(row: _Row) -> tuple[str, bool] | None:
    """The words of a message in the user's role, and whether it has an attachment."""
    payload, item = row.payload, row.payload.item
    if payload.type == "item_completed" and item and item.type == "UserMessage":
        parts = item.content if isinstance(item.content, list) else []
        text, attached = _text(item), any(part.type in _ATTACHMENTS for part in parts)
    elif payload.type == "user_message" and isinstance(payload.message, str):
        text, attached = payload.message, bool(payload.images or payload.local_images)
    else:
        return None
    text = prompts.without_context(text).strip()
    return (text, attached) if text or attached else None


def _goal(payload: _Payload) -> str:
    objective = load(payload.output) if payload.output else ""
    return objective if isinstance(objective, str) else ""


def _content_text(payload: _Payload) -> str:
    parts = payload.content if payload.type == "message" and isinstance(payload.content, list) else []
    return "\n".join(str(json_object(part).get("text", "")) for part in parts)


def _text(item: _Item) -> str:
    content = item.content or ""
    return content if isinstance(content, str) else "\n".join(part.text for part in content if part.text)


def _delegated(row: _Row) -> str:
    if row.type != "response_item" or row.payload.type != "agent_message":
        return ""
    return delegated_text(row.payload.content)
