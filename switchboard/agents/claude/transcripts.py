"""Claude Code's transcripts: `projects/FOLDER/SESSION.jsonl`, with its subagents' below `SESSION/subagents/`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from switchboard.agents.claude import prompts
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.messages import Block
from switchboard.agents.claude.replies import other_steps
from switchboard.agents.claude.settings import config_folder, read_file, table
from switchboard.agents.sse import counter, rates
from switchboard.agents.transcripts import (
    GLANCE,
    Choice,
    Compaction,
    Event,
    Fork,
    Heading,
    Interruption,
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
from switchboard.core.terms import ALIAS, Ending

type _Count = Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] | None

_NO_MODEL = "<synthetic>"  # on a message that the CLI wrote itself, such as an error


class _Writes(msgspec.Struct):
    ephemeral_1h_input_tokens: _Count = None


class _Usage(msgspec.Struct):
    input_tokens: _Count = None
    cache_read_input_tokens: _Count = None
    cache_creation_input_tokens: _Count = None
    output_tokens: _Count = None
    cache_creation: _Writes | None = None
    service_tier: Any = None
    speed: Any = None
    inference_geo: Any = None
    server_tool_use: Any = None
    iterations: list[dict[str, Any]] | None = None


class _Message(msgspec.Struct):
    id: str = ""
    model: str | None = None
    content: str | list[Block] = ""
    usage: _Usage | None = None


class _Attachment(msgspec.Struct):
    type: str = ""
    prompt: str | list[Block] = ""


class _Progress(msgspec.Struct):
    message: "_Row | str | None" = None  # a subagent's newest row


class _Row(msgspec.Struct, rename="camel"):
    type: str
    subtype: str | None = None
    uuid: str | None = None
    timestamp: str | None = None
    cwd: str | None = None
    session_id: str | None = None
    data: _Progress | str | None = None
    message: _Message | str | None = None
    attachment: _Attachment | None = None
    requested_model: str | None = None
    effort: str | int | None = None
    is_sidechain: bool = False
    is_meta: bool = False
    is_compact_summary: bool = False
    is_api_error_message: bool = False
    custom_title: str | None = None
    ai_title: str | None = None


_decode = msgspec.json.Decoder(_Row).decode


class _LastTurn:
    """Follows the main thread's rows, to tell how its newest turn ended as the next request would show it."""

    def __init__(self) -> None:
        self._reply_id: str | None = None
        self._reply: list[Block] = []
        self._interrupted = False

    def read(self, row: _Row) -> None:
        if row.subtype == "compact_boundary":
            self._reply = []
        if row.is_sidechain or row.is_api_error_message or not isinstance(row.message, _Message):
            return
        blocks = _blocks(row.message.content)
        if row.type == "assistant":
            earlier = self._reply if row.message.id and row.message.id == self._reply_id else []
            self._reply_id, self._reply, self._interrupted = row.message.id, earlier + blocks, False
        elif prompts.has_interruption(blocks):
            self._interrupted = True

    @property
    def ending(self) -> Ending | None:
        return prompts.turn_ending(self._reply, interrupted=self._interrupted)


def listed(env: Mapping[str, str]) -> Iterator[Transcript]:
    projects = config_folder(env) / "projects"
    for path in projects.glob("*/*.jsonl"):
        if path.stem.startswith("agent-"):  # where older versions kept a subagent's
            parents = (row.session_id for row in Rows(path).forwards(_decode, GLANCE))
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


def last_pair(transcript: Transcript) -> Pair | None:
    for row in Rows(transcript.path).backwards(_decode):
        if row.type == "assistant" and isinstance(row.message, _Message) and not _is_anothers(row, transcript):
            # A gateway can answer under another name than the one that it takes.
            model = _real(row.requested_model) or _real(row.message.model)
            if model and row.message.model != _NO_MODEL:
                return Pair(model, _effort(row))
    return None


def heading(transcript: Transcript) -> Heading:
    rows = Rows(transcript.path)
    first, last = list(rows.forwards(_decode, GLANCE)), list(rows.backwards(_decode, GLANCE))
    newest_first = [*last, *reversed(first)]
    names = [row.custom_title for row in newest_first] + [row.ai_title for row in newest_first]
    typed = (event.text for event in _events(transcript, iter(first)) if isinstance(event, Prompt))
    folder = next((row.cwd for row in (*first, *last) if row.cwd), None)
    return Heading(next(filter(None, names), None) or next(typed, None), folder)


def events(transcript: Transcript, rows: Rows) -> Iterator[Event]:
    return _events(transcript, rows.forwards(_decode))


def _events(transcript: Transcript, rows: Iterator[_Row]) -> Iterator[Event]:
    """A reply has a row for each block, and only its last row has the final counts. So it is held until another."""
    seen: set[str] = set()  # a resumed conversation can repeat its past
    held: list[Event] = []  # the newest reply, and all since
    others: dict[str, Reply] = {}  # subagents work side by side, so their rows are mixed
    reply_id, command, last_turn = None, None, _LastTurn()
    for row in rows:
        if row.uuid in seen:
            continue
        if row.uuid and row.type in ("user", "assistant"):
            seen.add(row.uuid)
        last_turn.read(row)
        if other := _anothers_reply(row, transcript):
            others[other.id] = max(other, others.get(other.id, other), key=lambda one: one.usage.output_tokens or 0)
        elif (reply := _reply(row)) and isinstance(row.message, _Message):
            if reply.id and reply.id == reply_id:
                held[0] = reply
            elif reply.id not in seen or reply.id in (row.uuid, ""):
                yield from held
                yield from filter(None, [command])
                held, reply_id, command = [reply], reply.id, None
                seen.add(reply.id)
            else:
                continue
            held += [ToolCall(b.name, reply.time) for b in _blocks(row.message.content) if b.type == "tool_use"]
        elif row.subtype == "compact_boundary":
            held.append(Compaction(moment(row.timestamp)))
        elif row.is_compact_summary:
            held += _forks(row, transcript)
        elif (blocks := _said(row)) and not _is_anothers(row, transcript):
            held += _actions(blocks, row)
            text = _task(blocks, transcript) if transcript.parent else prompts.typed(blocks)
            steering = row.type == "attachment"
            prompt = Prompt(text, moment(row.timestamp), steering, after=None if steering else last_turn.ending)
            # A command is a prompt only if a model answers it. Most run in the CLI.
            command = prompt if text and any("<command-name>" in block.text for block in blocks) else None
            held += [prompt] if text and not command else []
        if reply_id is None:
            yield from held
            held = []
    yield from held
    yield from others.values()


def _task(blocks: list[Block], subagent: Transcript) -> str:
    """A fork goes on from its parent's history, as do the summaries and suggestions that older versions filed here."""
    shares_history = subagent.role == "fork" or prompts.asks_for_summary(blocks) or prompts.asks_for_suggestion(blocks)
    return "" if shares_history else prompts.delegated(blocks)


def _forks(row: _Row, transcript: Transcript) -> Iterator[Fork]:
    """A fork of a compacted conversation begins with its parent's summary."""
    blocks = _blocks(row.message.content) if isinstance(row.message, _Message) else []
    parent = prompts.summarised_session(prompts.summary(blocks) or "")
    if parent and parent not in (transcript.id, transcript.parent):
        yield Fork(parent, moment(row.timestamp))


def _actions(blocks: list[Block], row: _Row) -> Iterator[Choice | Interruption]:
    if prompts.has_interruption(blocks):
        yield Interruption(moment(row.timestamp))
    if any(choice := Choice(prompts.chose_model(blocks), prompts.effort_command(blocks))):
        yield choice


def _said(row: _Row) -> list[Block]:
    if row.attachment and row.attachment.type == "queued_command":
        return _blocks(row.attachment.prompt)
    if row.type != "user" or row.is_meta or not isinstance(row.message, _Message):
        return []
    blocks = _blocks(row.message.content)
    return [] if prompts.has_tool_result(blocks) else blocks


def _anothers_reply(row: _Row, transcript: Transcript) -> Reply | None:
    if isinstance(row.data, _Progress) and isinstance(row.data.message, _Row):
        reply = _reply(row.data.message)
    else:
        reply = _reply(row) if _is_anothers(row, transcript) else None
    return reply and reply._replace(subagent=True)


def _reply(row: _Row) -> Reply | None:
    message = row.message
    if row.type != "assistant" or not isinstance(message, _Message) or message.model == _NO_MODEL:
        return None
    name, usage = message.id or row.uuid or "", _usage(message.usage or _Usage())
    return Reply(name, _real(message.model), _effort(row), moment(row.timestamp), usage, _is_routed(row))


def _usage(counts: _Usage) -> Usage:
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


def _is_anothers(row: _Row, transcript: Transcript) -> bool:
    return row.is_sidechain and transcript.parent is None


def _is_routed(row: _Row) -> bool:
    return bare(row.requested_model or "") == ALIAS


def _effort(row: _Row) -> str | None:
    """Behind the alias, the CLI notes an effort that the proxy then replaces."""
    return row.effort if isinstance(row.effort, str) and not _is_routed(row) else None


def _real(model: str | None) -> str | None:
    name = bare(model or "")
    return None if name in ("", ALIAS) else name


def _blocks(content: str | list[Block]) -> list[Block]:
    return [Block("text", content)] if isinstance(content, str) else content
