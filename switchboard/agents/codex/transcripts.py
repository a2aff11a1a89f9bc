"""Reads Codex's transcripts, which it calls rollouts. `rollouts.py` finds their files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from switchboard.agents.attachments import mentions_attachment, names_attachment
from switchboard.agents.body import load
from switchboard.agents.codex import prompts
from switchboard.agents.codex.history import NOTICE_PREFIX, is_answer, turn_ending
from switchboard.agents.codex.identity import json_object
from switchboard.agents.codex.rollout_rows import RolloutRow, RolloutUsage, RowItem, RowPayload, decode_row
from switchboard.agents.codex.rollouts import Rollouts
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.codex.turns import delegated_text
from switchboard.agents.sse import rates
from switchboard.agents.transcripts import (
    GLANCE,
    Compaction,
    Event,
    Fork,
    Heading,
    Interruption,
    Notice,
    Rows,
    ToolCall,
    Transcript,
    TranscriptPair,
    TranscriptPrompt,
    TranscriptReply,
    UserChoice,
    is_id,
    moment,
)
from switchboard.core.records import Usage
from switchboard.core.terms import ALIAS, AUTO, Ending
from switchboard.errors import SwitchboardError

_NOTICE = re.compile(r"\[Router\] ([\w.:-]+)(?: / (\w+))?(?: ·|$)")
_ATTACHMENTS = ("image", "local_image", "audio", "local_audio")


def listed(env: Mapping[str, str]) -> Iterator[Transcript]:
    files = Rollouts(codex_home(env))
    yield from (_transcript(name, paths) for name, paths in files.threads().items())
    yield from (Transcript("codex", path.stem, path, readable=False) for path in files.matching("*.json"))  # the oldest


def find(conversation_id: str, env: Mapping[str, str]) -> Transcript | None:
    threads = Rollouts(codex_home(env)).threads(f"*{conversation_id}*") if is_id(conversation_id) else {}
    return _transcript(conversation_id, threads[conversation_id]) if conversation_id in threads else None


def last_pair(transcript: Transcript) -> TranscriptPair | None:
    """Find the model and effort of the last turn. For a routed turn, only the terminal UI's notice shows them."""
    with suppress(SwitchboardError):  # an earlier part of its history is gone
        for path, end in Rollouts.around(transcript.path).parts(transcript.path):
            for row in Rows(path).backwards(decode_row):
                if (end is None or (row.ordinal or 0) < end) and (pair := _noticed(row) or _chosen(row)):
                    return pair
    return None


def heading(transcript: Transcript) -> Heading:
    rows = list(Rows((*transcript.earlier, transcript.path)[0]).forwards(decode_row, GLANCE))
    words = (message[0] for message in map(_user_message, rows) if message and not prompts.is_relayed(message[0]))
    return Heading(next(filter(None, words), None), next((r.payload.cwd for r in rows if r.payload.cwd), None))


def events(transcript: Transcript, rows: Rows) -> Iterator[Event]:
    """Yield a transcript's events. Turns that a rewind took back are among them, since they were paid for."""
    if transcript.role == "review":
        yield TranscriptPrompt("/review", None, command=True)
    thread = _Thread(transcript)
    for row in _all_rows(transcript, rows):
        if event := thread.read(row):
            if isinstance(event, TranscriptReply) and thread.take_notice():
                yield Notice(event.time)
            yield event


def _all_rows(transcript: Transcript, newest: Rows) -> Iterator[RolloutRow]:
    for earlier in map(Rows, transcript.earlier):
        yield from earlier.forwards(decode_row)
        newest.damaged += earlier.damaged
    yield from newest.forwards(decode_row)


class _LastTurn:
    """Follows a thread's rows, to tell how its newest turn ended as the next request would show it."""

    def __init__(self) -> None:
        self._reply: str | None = None
        self._interrupted = False

    def read(self, row: RolloutRow) -> None:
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

    def read(self, row: RolloutRow) -> None:
        payload = row.payload
        if payload.type in ("task_complete", "turn_aborted"):
            self._finished, self._has_prompt = True, False
        elif row.type != "response_item":
            return
        elif is_answer(payload.type, str(payload.id), payload.role):
            self._notice = self._notice or (self._finished and self._has_input and not self._has_prompt)
            self._finished, self._has_input, self._has_prompt = payload.role == "assistant", False, False
        elif payload.role not in ("assistant", "system") and payload.call_id is None:
            self._has_input = True

    def prompted(self) -> None:
        self._has_prompt, self._notice = True, False

    def take_notice(self) -> bool:
        notice, self._notice = self._notice, False
        return notice


class _Thread:
    """Turns a thread's rows into events, one at a time and in order."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._id = transcript.id
        self._own_from = 0  # earlier rows are a subagent's copy of its parent's
        self._seen: set[str] = set()
        self._pair: TranscriptPair | None = None
        self._asked: str | None = None  # the model in the CLI's settings
        self._service_tier: str | None = None
        self._hosted: list[str] = []  # calls since the last reply, among them those that the provider bills
        self._running = self._recorded = False
        self._total = RolloutUsage()
        self._last_turn = _LastTurn()
        self._planning = self._scheduled = self._goal_set = False
        self._authors = _Authors()
        self._untotalled: dict[str | None, str] = {}  # the newest reply's ids, until a running total follows it
        self._inherits_total = False  # until a model has answered, a running total is that of an earlier file

    def read(self, row: RolloutRow) -> Event | None:
        payload, time = row.payload, moment(row.timestamp)
        if row.type == "session_meta":
            return self._begin(row)
        if row.type == "turn_context":
            earlier, self._asked, self._pair = self._asked, payload.model, _chosen(row)
            self._planning = payload.collaboration_mode is not None and payload.collaboration_mode.mode == "plan"
            return UserChoice(model=True) if earlier not in (None, payload.model) else None
        if row.ordinal is not None and row.ordinal < self._own_from:
            return None
        self._last_turn.read(row)
        self._authors.read(row)
        if self._inherits_total and row.type == "response_item":
            self._inherits_total = not is_answer(payload.type, str(payload.id), payload.role)
        if payload.thread_settings:
            self._service_tier = payload.thread_settings.service_tier
        elif payload.type in ("task_started", "task_complete", "turn_aborted"):
            self._running = False
            trigger = payload.turn_attribution.turn_trigger if payload.turn_attribution else None
            self._scheduled = prompts.is_scheduled(trigger)
            return Interruption(time) if payload.reason == "interrupted" else None
        elif row.type == "compacted":
            return Compaction(time, self._untotalled.get(payload.compaction_response_id))
        elif row.type == "response_item" and payload.type.endswith("_call"):
            self._hosted.append(payload.type)
            return ToolCall(payload.name or payload.type.removesuffix("_call"), time)
        elif task := self._task(row):
            self._authors.prompted()
            # Older files do not mark where a turn ends.
            steering, self._running = self._running, row.ordinal is not None
            after = None if steering or self._transcript.parent else self._last_turn.ending
            return TranscriptPrompt(task[0], time, steering, pictures=task[1], after=after)
        elif noticed := _noticed(row):
            self._pair = noticed
        elif (counted := self._counted(row)) and counted[0] not in self._seen:
            return self._reply(row, *counted)
        return None

    def _begin(self, row: RolloutRow) -> Fork | None:
        """Read a file's heading. In an older fork the parent's follows, with the history that was copied."""
        payload = row.payload
        self._own_from, self._id = max(self._own_from, payload.subagent_history_start_ordinal), str(payload.id)
        self._inherits_total, self._last_turn, self._running = bool(payload.history_base), _LastTurn(), False
        is_new = self._id == self._transcript.id and self._asked is None
        return Fork(payload.forked_from_id, moment(row.timestamp)) if payload.forked_from_id and is_new else None

    def take_notice(self) -> bool:
        """Whether a machine's message, and no prompt, led to the reply that has just been read."""
        return self._authors.take_notice() and self._transcript.parent is None

    def _task(self, row: RolloutRow) -> tuple[str, bool] | None:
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

    def _counted(self, row: RolloutRow) -> tuple[str, RolloutUsage] | None:
        """Give a reply's id and counts. Older files have only running totals, which they repeat."""
        payload = row.payload
        if row.type == "token_usage_record" and payload.usage:
            # A gateway may give every reply the same id, or none. A fork's copy has all three of these unchanged.
            so_far = payload.thread_token_usage.input_tokens if payload.thread_token_usage else None
            name = f"{payload.response_id or row.timestamp}:{payload.turn_id}:{so_far}"
            self._recorded, self._untotalled = True, {payload.response_id: name}
            return name, payload.usage
        if payload.info:
            self._untotalled = {}
        if self._recorded or not payload.info:
            return None
        total, last = payload.info.total_token_usage, payload.info.last_token_usage
        if total is None:
            return (f"{self._id}:{row.timestamp}", last) if last else None
        pairs = zip(msgspec.structs.astuple(total), msgspec.structs.astuple(self._total), strict=True)
        self._total, growth = total, RolloutUsage(*(now and max(0, now - (then or 0)) for now, then in pairs))
        name = f"{self._id}:{total.input_tokens}:{total.output_tokens}"
        if self._inherits_total:
            self._seen.add(name)
        return name, last or growth

    def _reply(self, row: RolloutRow, name: str, counts: RolloutUsage) -> TranscriptReply:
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
        return TranscriptReply(
            name, model, effort, moment(row.timestamp), usage, self._asked == ALIAS, planning=self._planning
        )


def _transcript(name: str, paths: Sequence[Path]) -> Transcript:
    *earlier, path = paths
    about = next(Rows(path).forwards(decode_row, 1), RolloutRow("", RowPayload())).payload
    kind = about.source.get("subagent") if isinstance(about.source, dict) else None
    spawned = kind.get("thread_spawn") if isinstance(kind, dict) else None
    spawned = spawned if isinstance(spawned, dict) else {}
    parent = about.parent_thread_id or spawned.get("parent_thread_id")
    role = kind if isinstance(kind, str) else spawned.get("agent_role")
    return Transcript("codex", name, path, parent and str(parent), role and str(role), earlier=tuple(earlier))


def _chosen(row: RolloutRow) -> TranscriptPair | None:
    """Read the real model and effort that a row names, for a turn or in the thread's settings."""
    if settings := row.payload.thread_settings:
        model, effort = settings.model, settings.reasoning_effort
    elif row.type == "turn_context":
        model, effort = row.payload.model, row.payload.effort
    else:
        return None
    return (
        TranscriptPair(model, None if (effort or AUTO).startswith(AUTO) else effort)
        if model and model != ALIAS
        else None
    )


def _noticed(row: RolloutRow) -> TranscriptPair | None:
    """The pair in a `[Router]` line, which is a system message. Releases up to 0.2.0 saved it as the model's."""
    payload, item = row.payload, row.payload.item
    if item and (item.id or "").startswith(NOTICE_PREFIX):
        found = _NOTICE.match(_text(item))
    elif payload.role == "system" and str(payload.id).startswith(NOTICE_PREFIX):
        found = _NOTICE.match(_content_text(payload))
    else:
        return None
    return TranscriptPair(found[1], found[2]) if found else None


def _user_message(row: RolloutRow) -> tuple[str, bool] | None:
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


def _goal(payload: RowPayload) -> str:
    objective = load(payload.output) if payload.output else ""
    return objective if isinstance(objective, str) else ""


def _content_text(payload: RowPayload) -> str:
    parts = payload.content if payload.type == "message" and isinstance(payload.content, list) else []
    return "\n".join(str(json_object(part).get("text", "")) for part in parts)


def _text(item: RowItem) -> str:
    content = item.content or ""
    return content if isinstance(content, str) else "\n".join(part.text for part in content if part.text)


def _delegated(row: RolloutRow) -> str:
    if row.type != "response_item" or row.payload.type != "agent_message":
        return ""
    return delegated_text(row.payload.content)
