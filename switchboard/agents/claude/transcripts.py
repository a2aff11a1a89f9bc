"""Claude Code's transcripts: `projects/FOLDER/SESSION.jsonl`, with its subagents' below `SESSION/subagents/`."""

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

from switchboard.agents.attachments import names_attachment
from switchboard.agents.claude import prompts
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.messages import Block
from switchboard.agents.claude.replies import other_steps
from switchboard.agents.claude.rows import RowMessage, RowProgress, RowUsage, SavedRow, as_blocks, decode_row
from switchboard.agents.claude.settings import config_folder, read_file, table
from switchboard.agents.sse import counter, rates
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
from switchboard.core.caching import context_tokens
from switchboard.core.records import Usage
from switchboard.core.terms import ALIAS, Ending

_NO_MODEL = "<synthetic>"  # on a message that the CLI wrote itself, such as an error
_PLAN_MODE = {"plan_mode": True, "plan_mode_reentry": True, "plan_mode_exit": False}  # by the type of an attachment


class _LastTurn:
    """Follows the main thread's rows, to tell how its newest turn ended as the next request would show it."""

    def __init__(self) -> None:
        self._reply_id: str | None = None
        self._reply: list[Block] = []
        self._interrupted = False

    def read(self, row: SavedRow) -> None:
        if row.subtype == "compact_boundary":
            self._reply = []
        if row.is_sidechain or row.is_api_error_message or not isinstance(row.message, RowMessage):
            return
        blocks = as_blocks(row.message.content)
        if row.type == "assistant":
            earlier = self._reply if row.message.id and row.message.id == self._reply_id else []
            self._reply_id, self._reply, self._interrupted = row.message.id, earlier + blocks, False
        elif prompts.has_interruption(blocks):
            self._interrupted = True

    @property
    def ending(self) -> Ending | None:
        return prompts.turn_ending(self._reply, interrupted=self._interrupted)


class _NextRequest:
    """Follows a thread's rows since its last reply, to tell who wrote the next request and in which mode."""

    def __init__(self, transcript: Transcript) -> None:
        self.planning = False
        self._transcript = transcript
        self._last_turn = _LastTurn()
        self._pending: TranscriptPrompt | Notice | None = None  # it counts only if a model answers it
        self._is_explained = False  # a prompt or a tool's result accounts for the request

    def read(self, row: SavedRow) -> list[Event]:
        """The events that are certain as soon as their row is read."""
        self._last_turn.read(row)
        if row.type not in ("user", "attachment") or row.is_compact_summary or _is_anothers(row, self._transcript):
            return []
        if row.permission_mode:
            self.planning = row.permission_mode == "plan"
        if row.attachment:
            self.planning = _PLAN_MODE.get(row.attachment.type, self.planning)
        blocks = _content(row)
        if prompts.has_tool_result(blocks):
            self._pending, self._is_explained = None, True
            return []
        if not blocks:
            return []
        said = self._delegated(row, blocks) if self._transcript.parent else self._said(row, blocks)
        return [*([] if row.is_meta else _actions(blocks, row)), *([said] if said else [])]

    def answered(self) -> list[Event]:
        """The command or the machine's message, if any, that the reply which has just begun is an answer to."""
        pending, self._pending, self._is_explained = self._pending, None, False
        return [pending] if pending else []

    def _delegated(self, row: SavedRow, blocks: list[Block]) -> TranscriptPrompt | None:
        task = "" if row.is_meta else _task(blocks, self._transcript)
        pictures = prompts.has_attachment(blocks, task) or names_attachment(task)
        return (
            TranscriptPrompt(task, moment(row.timestamp), row.type == "attachment", pictures=pictures) if task else None
        )

    def _said(self, row: SavedRow, blocks: list[Block]) -> TranscriptPrompt | None:
        time, steering, words = moment(row.timestamp), row.type == "attachment", prompts.typed(blocks)
        if prompts.is_handed_plan(words) and row.permission_mode is None:  # which a typed prompt has
            return self._prompted(TranscriptPrompt("", time, pictures=True))
        if row.is_automatic or prompts.is_from_a_machine(blocks):
            self._pending = self._pending if steering else Notice(time)
            return None
        if row.is_meta:  # the text of a command or a skill, or else a hook's feedback on a finished turn
            self._pending = self._pending or (None if self._is_explained else Notice(time))
            return None
        pictures = prompts.has_attachment(blocks, words)
        if not (words or pictures):
            # Most commands run in the CLI. Of those that print something, only `/plan` and the like begin a turn.
            self._pending = self._pending if row.turn_origin else None
            return None
        after = None if steering else self._last_turn.ending
        prompt = TranscriptPrompt(prompts.task(words), time, steering, pictures=pictures, after=after)
        if any("<command-name>" in block.text for block in blocks):
            self._pending = prompt
            return None
        return self._prompted(prompt)

    def _prompted(self, prompt: TranscriptPrompt) -> TranscriptPrompt:
        self._pending, self._is_explained = None, True
        return prompt


class _NewestReply:
    """Joins the rows of one reply. Its id alone cannot, since a gateway may give every reply the same."""

    def __init__(self) -> None:
        self.reply: TranscriptReply | None = None
        self._row = SavedRow("")
        self._prompted = self._has_results = False  # since its newest row

    def note(self, row: SavedRow, events: list[Event]) -> list[Event]:
        """Take note of a row and of the events that it made, and give those back."""
        self._has_results = self._has_results or row.type == "user"
        if events and any(isinstance(event, TranscriptPrompt) and not event.steering for event in events):
            self._prompted = True
        return events

    def goes_on_in(self, row: SavedRow, reply: TranscriptReply) -> bool:
        """Whether this row is its next block. A tool's result may come between two blocks."""
        held, last = self.reply, self._row
        if held is None or not reply.provider_id or self._prompted:
            return False
        if (reply.provider_id, row.request_id) != (held.provider_id, last.request_id):
            return False
        if row.api_block_index is not None and last.api_block_index is not None:
            return row.api_block_index > last.api_block_index
        before, now = held.usage.total_input_tokens, reply.usage.total_input_tokens
        return not (self._has_results and before and now and before != now)

    def begin(self, row: SavedRow, reply: TranscriptReply) -> TranscriptReply:
        self.reply, self._row, self._prompted, self._has_results = reply, row, False, False
        return reply

    def extend(self, row: SavedRow, reply: TranscriptReply) -> TranscriptReply:
        assert self.reply is not None
        return self.begin(row, reply._replace(id=self.reply.id, planning=self.reply.planning))


def listed(env: Mapping[str, str]) -> Iterator[Transcript]:
    projects = config_folder(env) / "projects"
    for path in projects.glob("*/*.jsonl"):
        if path.stem.startswith("agent-"):  # where older versions kept a subagent's
            parents = (row.session_id for row in Rows(path).forwards(decode_row, GLANCE))
            yield _subagent(path, next(filter(None, parents), path.stem))
        else:
            yield Transcript("claude", path.stem, path)
    for path in projects.glob("*/*/subagents/**/agent-*.jsonl"):
        yield _subagent(path, path.relative_to(projects).parts[1])


def find(conversation_id: str, env: Mapping[str, str]) -> Transcript | None:
    """A conversation that moved to another folder has a file in each."""
    paths = (config_folder(env) / "projects").glob(f"*/{conversation_id}.jsonl") if is_id(conversation_id) else ()
    try:
        return Transcript("claude", conversation_id, max(paths, key=lambda path: path.stat().st_mtime))
    except (OSError, ValueError):
        return None


def last_pair(transcript: Transcript) -> TranscriptPair | None:
    for row in Rows(transcript.path).backwards(decode_row):
        if row.type == "assistant" and isinstance(row.message, RowMessage) and not _is_anothers(row, transcript):
            # A gateway can answer under another name than the one that it takes.
            model = _real(row.requested_model) or _real(row.message.model)
            if model and row.message.model != _NO_MODEL:
                return TranscriptPair(model, _effort(row))
    return None


def last_context(path: Path) -> int | None:
    """The tokens that the conversation's newest reply left in its context."""
    replies = (_reply(row) for row in Rows(path).backwards(decode_row) if not row.is_sidechain)
    return next((context_tokens(reply.usage) for reply in replies if reply), None)


def is_at_rest(path: Path) -> bool:
    """Whether the conversation's newest turn has ended, or been interrupted."""
    for row in Rows(path).backwards(decode_row):
        blocks = _content(row)
        if row.type == "assistant" and not row.is_sidechain:
            return not any(block.type == "tool_use" for block in blocks)
        if row.type == "user" and not row.is_sidechain and not _is_local(blocks):
            return prompts.has_interruption(blocks)
    return False


def heading(transcript: Transcript) -> Heading:
    rows = Rows(transcript.path)
    newest_first = [*rows.backwards(_if_a_title, GLANCE), *reversed(list(rows.forwards(_if_a_title, GLANCE)))]
    names = [row.custom_title for row in newest_first if row] + [row.ai_title for row in newest_first if row]
    opening = _events(transcript, rows.forwards(decode_row, GLANCE))
    typed = (event.text for event in opening if isinstance(event, TranscriptPrompt) and event.text)
    ends = chain(rows.forwards(decode_row, GLANCE), rows.backwards(decode_row, GLANCE))
    folder = next((row.cwd for row in ends if row.cwd), None)
    return Heading(next(filter(None, names), None) or next(typed, None), folder)


def _if_a_title(line: bytes) -> SavedRow | None:
    return decode_row(line) if b'Title"' in line else None


def events(transcript: Transcript, rows: Rows) -> Iterator[Event]:
    return _events(transcript, rows.forwards(decode_row))


def _events(transcript: Transcript, rows: Iterator[SavedRow]) -> Iterator[Event]:
    """Turn a transcript's rows into events.

    A reply has a row for each block, and only its last row has the final counts. So it is held until another.
    """
    seen: set[str | None] = set()  # a resumed conversation can repeat its past
    held: list[Event] = []  # the newest reply, and all since
    others: dict[tuple[str, int | None], TranscriptReply] = {}  # subagents work side by side, so their rows are mixed
    newest, request = _NewestReply(), _NextRequest(transcript)
    for row in rows:
        if row.uuid in seen:
            continue
        if row.uuid and row.type in ("user", "assistant"):
            seen.add(row.uuid)
        held += newest.note(row, request.read(row))
        if other := _anothers_reply(row, transcript):
            key = other.provider_id, other.usage.total_input_tokens
            others[key] = max(other, others.get(key, other), key=lambda one: one.usage.output_tokens or 0)
        elif (reply := _reply(row)) and isinstance(row.message, RowMessage):
            if newest.goes_on_in(row, reply):
                held[0] = newest.extend(row, reply)
            else:
                yield from held
                yield from request.answered()
                held = [newest.begin(row, reply._replace(planning=request.planning and transcript.parent is None))]
            held += [ToolCall(b.name, reply.time) for b in as_blocks(row.message.content) if b.type == "tool_use"]
        elif row.subtype == "compact_boundary":
            held.append(Compaction(moment(row.timestamp)))
        elif row.is_compact_summary:
            held += _forks(row, transcript)
        if newest.reply is None:
            yield from held
            held = []
    yield from held
    yield from others.values()


def _task(blocks: list[Block], subagent: Transcript) -> str:
    """Give a subagent's task, or nothing if it shares its parent's history.

    A fork goes on from its parent's history, as do the summaries and suggestions that older versions filed here.
    """
    shares_history = subagent.role == "fork" or prompts.asks_for_summary(blocks) or prompts.asks_for_suggestion(blocks)
    return "" if shares_history else prompts.delegated(blocks)


def _forks(row: SavedRow, transcript: Transcript) -> Iterator[Fork]:
    """A fork of a compacted conversation begins with its parent's summary."""
    blocks = as_blocks(row.message.content) if isinstance(row.message, RowMessage) else []
    parent = prompts.summarised_session(prompts.summary(blocks) or "")
    if parent and parent not in (transcript.id, transcript.parent):
        yield Fork(parent, moment(row.timestamp))


def _actions(blocks: list[Block], row: SavedRow) -> Iterator[UserChoice | Interruption]:
    if prompts.has_interruption(blocks):
        yield Interruption(moment(row.timestamp))
    if any(choice := UserChoice(prompts.chose_model(blocks), prompts.effort_command(blocks))):
        yield choice


def _content(row: SavedRow) -> list[Block]:
    """What a row adds on the user's side, as a message or from the queue."""
    if row.attachment and row.attachment.type == "queued_command":
        return as_blocks(row.attachment.prompt)
    return as_blocks(row.message.content) if isinstance(row.message, RowMessage) else []


def _anothers_reply(row: SavedRow, transcript: Transcript) -> TranscriptReply | None:
    if isinstance(row.data, RowProgress) and isinstance(row.data.message, SavedRow):
        reply = _reply(row.data.message)
    else:
        reply = _reply(row) if _is_anothers(row, transcript) else None
    return reply and reply._replace(subagent=True)


def _reply(row: SavedRow) -> TranscriptReply | None:
    message = row.message
    if row.type != "assistant" or not isinstance(message, RowMessage) or message.model == _NO_MODEL:
        return None
    given, usage = message.id or row.uuid or "", _usage(message.usage or RowUsage())
    name = f"{given}:{row.timestamp or row.uuid}"  # a fork's copy keeps the time
    model, time = _real(message.model), moment(row.timestamp)
    return TranscriptReply(name, model, _effort(row), time, usage, _is_routed(row), provider_id=given)


def _usage(counts: RowUsage) -> Usage:
    charged = rates(counts.service_tier, counts.speed, counts.inference_geo)
    cached = (counts.cache_read_input_tokens or 0) + (counts.cache_creation_input_tokens or 0)
    return Usage(
        total_input_tokens=None if counts.input_tokens is None else counts.input_tokens + cached,
        cached_input_tokens=counts.cache_read_input_tokens,
        cache_write_tokens=counts.cache_creation_input_tokens,
        cache_write_hour_tokens=counts.cache_creation.ephemeral_1h_input_tokens if counts.cache_creation else None,
        output_tokens=counts.output_tokens,
        rates=charged,
        searches=counter(counts.server_tool_use, "web_search_requests") or 0,
        others=tuple(other_steps(counts.iterations or [], charged)),
    )


def _subagent(path: Path, parent: str) -> Transcript:
    about = table(read_file(path.with_suffix(".meta.json")))
    role = about.get("agentType")
    named = about.get("model") not in (None, "inherit") and not about.get("modelNotNamed")
    return Transcript(
        "claude", path.stem.removeprefix("agent-"), path, parent, role if isinstance(role, str) else None, named
    )


def _is_local(blocks: list[Block]) -> bool:
    """Whether a message is part of a command that the CLI ran by itself."""
    return any(block.text.lstrip().startswith(("<local-command-", "<command-name>", "<bash-")) for block in blocks)


def _is_anothers(row: SavedRow, transcript: Transcript) -> bool:
    return row.is_sidechain and transcript.parent is None


def _is_routed(row: SavedRow) -> bool:
    return bare(row.requested_model or "") == ALIAS


def _effort(row: SavedRow) -> str | None:
    """Give a row's effort, unless it was routed: behind the alias, the CLI notes one that the proxy then replaces."""
    return row.effort if isinstance(row.effort, str) and not _is_routed(row) else None


def _real(model: str | None) -> str | None:
    name = bare(model or "")
    return None if name in ("", ALIAS) else name
