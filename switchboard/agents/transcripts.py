"""The conversations that a coding CLI keeps on disk. Their formats are private, so nothing here insists on one."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec

from switchboard.agents import AGENTS
from switchboard.core.records import Usage
from switchboard.core.terms import Ending

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

COMPRESSED = ".zst"
READ_ERRORS = (OSError, EOFError, zstd.ZstdError)
LONGEST_LINE = 64 << 20  # bytes; a longer one counts as damaged
GLANCE = 256 << 10  # bytes at either end of a file in which its title and folder are looked for

_BLOCK = 1 << 20
# A CLI that cuts a text in the middle of an emoji writes half a pair, which is not JSON.
_HALF_PAIR = re.compile(rb"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)
_ID = re.compile(r"[\w-]{1,128}", re.ASCII)


class Transcript(NamedTuple):
    tool: str
    id: str  # the conversation's, or a subagent's own
    path: Path
    parent: str | None = None  # for a subagent, the conversation that started it
    role: str | None = None  # a subagent's type
    named_model: bool = False  # whether a subagent was given a model, rather than its parent's
    readable: bool = True  # False for a format that we only know by its file's name
    earlier: tuple[Path, ...] = ()  # its files before `path`, oldest first, where a rewind begins a new one


class Heading(NamedTuple):
    title: str | None = None  # its name, or else its first prompt; the user's text, as long as it is
    folder: str | None = None


class TranscriptPair(NamedTuple):
    model: str  # never the alias; possibly a gateway's name
    effort: str | None  # None if the transcript does not show the one that was sent


class TranscriptPrompt(NamedTuple):
    text: str  # the user's own words, or a subagent's task
    time: datetime | None
    steering: bool = False  # typed while a turn was running
    command: bool = False  # the user typed the command that this subagent runs
    pictures: bool = False  # it came with a picture or another attachment
    after: Ending | None = None  # how the turn before it ended


class TranscriptReply(NamedTuple):
    id: str  # the same in a fork's copy, and another for each reply even where a gateway repeats its own ids
    model: str | None  # None if the transcript shows only the alias
    effort: str | None
    time: datetime | None
    usage: Usage
    routed: bool = False  # it was asked for under the alias
    subagent: bool = False  # a subagent's, noted in its parent's file; its own file, if there is one, has it too
    planning: bool = False  # it was asked for in Plan mode
    provider_id: str = ""  # by which a parent's note of a subagent's reply is known for the one in its own file


class ToolCall(NamedTuple):
    name: str
    time: datetime | None


class Compaction(NamedTuple):
    time: datetime | None
    reply_id: str | None = None  # the summary's, if the CLI notes that reply but leaves it out of its own totals


class Interruption(NamedTuple):
    """The user stopped a turn."""

    time: datetime | None


class Notice(NamedTuple):
    """A turn that a machine began: a job's notice, another agent's message or a shell command's output."""

    time: datetime | None


class UserChoice(NamedTuple):
    """What the user chose in the session. The next reply shows which model it was."""

    model: bool
    effort: str | None = None


class Fork(NamedTuple):
    """The history so far is another conversation's."""

    parent: str
    time: datetime | None


type Event = TranscriptPrompt | TranscriptReply | ToolCall | Compaction | Interruption | Notice | UserChoice | Fork


def open_lines(path: Path, buffer_size: int = io.DEFAULT_BUFFER_SIZE) -> io.BufferedIOBase:
    """Open a transcript, which its CLI may have compressed."""
    return zstd.open(path) if path.suffix == COMPRESSED else io.BufferedReader(io.FileIO(path), buffer_size)


class Rows:
    """Reads one file's lines, and counts those that it had to skip."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damaged = 0

    def forwards[T](self, decode: Callable[[bytes], T], limit: int | None = None) -> Iterator[T]:
        """Yield the decoded rows from the start. `limit` stops at the first line that begins after so many bytes."""
        return self._decoded(self._lines(limit), decode)

    def backwards[T](self, decode: Callable[[bytes], T], limit: int | None = None) -> Iterator[T]:
        return self._decoded(self._lines_from_the_end(limit), decode)

    def _decoded[T](self, lines: Iterator[bytes], decode: Callable[[bytes], T]) -> Iterator[T]:
        try:
            for line in lines:
                try:
                    yield _mended(decode, line.removeprefix(b"\xef\xbb\xbf"))
                except (msgspec.DecodeError, UnicodeError, RecursionError):
                    self.damaged += bool(line.strip())
        except READ_ERRORS:
            self.damaged += 1

    def _lines(self, limit: int | None) -> Iterator[bytes]:
        with open_lines(self.path, _BLOCK if limit is None else io.DEFAULT_BUFFER_SIZE) as file:
            while (limit is None or file.tell() < limit) and (line := file.readline(LONGEST_LINE)):
                if len(line) < LONGEST_LINE:
                    yield line
                    continue
                self.damaged += 1
                while line and not line.endswith(b"\n"):
                    line = file.readline(_BLOCK)

    def _lines_from_the_end(self, limit: int | None) -> Iterator[bytes]:
        with open_lines(self.path) as opened:
            # In a compressed file, each step back would unpack all that comes before it.
            file = io.BytesIO(opened.read()) if self.path.suffix == COMPRESSED else opened
            position, unfinished = file.seek(0, 2), b""
            first = max(0, position - limit) if limit else 0
            while position > first:
                size = min(max(GLANCE // 4, len(unfinished)), position - first)
                position = file.seek(position - size)
                unfinished, *lines = (file.read(size) + unfinished).split(b"\n")
                unfinished = unfinished if len(unfinished) < LONGEST_LINE else b"?"
                yield from reversed(lines)
            if position == 0:
                yield unfinished


def _mended[T](decode: Callable[[bytes], T], line: bytes) -> T:
    try:
        return decode(line)
    except msgspec.DecodeError:
        return decode(_HALF_PAIR.sub(lambda found: found[1] or b"?", line))


class Transcripts(Protocol):
    """A tool's `transcripts` module. Nothing in it raises for a file that is missing or damaged."""

    def listed(self, env: Mapping[str, str]) -> Iterator[Transcript]:
        """Every conversation, and every subagent's, in no particular order."""

    def find(self, conversation_id: str, env: Mapping[str, str]) -> Transcript | None: ...

    def last_pair(self, transcript: Transcript) -> TranscriptPair | None: ...

    def heading(self, transcript: Transcript) -> Heading:
        """Reads only the two ends of the file."""

    def events(self, transcript: Transcript, rows: Rows) -> Iterator[Event]:
        """Yield a transcript's events in order, each reply once. `rows` is `Rows(transcript.path)`."""


def pair_in_transcript(tool: str, conversation_id: str, env: Mapping[str, str]) -> TranscriptPair | None:
    """The model and effort on which a conversation last ran."""
    reader = AGENTS[tool].transcripts
    found = reader.find(conversation_id, env)
    return reader.last_pair(found) if found else None


def is_id(text: str) -> bool:
    """Whether it is safe in a file name's pattern."""
    return bool(_ID.fullmatch(text))


def moment(text: str | None) -> datetime | None:
    with suppress(ValueError):
        parsed = datetime.fromisoformat(text or "")
        return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)
    return None
