"""Finds the conversations to run, each with its subagents, and reads them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from switchboard.agents import AGENTS
from switchboard.agents.transcripts import Event, Fork, Heading, Rows, Transcript, TranscriptReply
from switchboard.reports.filters import Filters, matching_projects

type Progress = Callable[[str, int, int], None]


class ReadTranscript(NamedTuple):
    transcript: Transcript
    events: list[Event]


@dataclass(slots=True)
class ConversationFiles:
    """One conversation's files."""

    main: Transcript
    subagents: list[Transcript]
    heading: Heading = field(default_factory=Heading)
    began: float = 0
    modified: float = 0
    size: int = 0
    forked_from: str | None = None
    wanted: bool = True  # False if it is read only for the route that a fork of it inherits
    has_forks: bool = False


@dataclass(slots=True)
class Skipped:
    lines: int = 0  # damaged, in files that could otherwise be read
    files: int = 0  # unreadable, or in a format that we do not know


def find_sources(
    env: Mapping[str, str], filters: Filters, skipped: Skipped, progress: Progress
) -> list[ConversationFiles]:
    """Find the conversations to backtest, oldest first, so that a fork comes after its parent."""
    sources: list[ConversationFiles] = []
    for tool in [filters.tool] if filters.tool else AGENTS:
        listed = list(AGENTS[tool].transcripts.listed(env))
        readable = [transcript for transcript in listed if transcript.readable and transcript.path.is_file()]
        skipped.files += len(listed) - len(readable)
        sources += _grouped(readable)
    for done, source in enumerate(sources):
        progress("Finding conversations", done, len(sources))
        _describe(source)
    folders = {source.heading.folder for source in sources if source.heading.folder}
    projects = matching_projects(folders, filters.project) if filters.project else None
    sources.sort(key=lambda source: (source.began, source.modified, source.main.path))
    kept, parents = [], set[str | None]()
    for source in reversed(sources):
        in_project = projects is None or source.heading.folder in projects
        source.wanted = in_project and source.modified >= (filters.since or 0)
        source.has_forks = source.main.id in parents
        if source.wanted or source.has_forks:
            kept.append(source)
            parents.add(source.forked_from)
    return kept[::-1]


def read(source: ConversationFiles, skipped: Skipped) -> list[ReadTranscript]:
    """The main thread first."""
    threads = []
    for transcript in (source.main, *source.subagents):
        rows = Rows(transcript.path)
        threads.append(ReadTranscript(transcript, list(AGENTS[transcript.tool].transcripts.events(transcript, rows))))
        if threads[-1].events:
            skipped.lines += rows.damaged
        else:
            skipped.files += bool(rows.damaged)
    return threads


def _grouped(transcripts: list[Transcript]) -> Iterator[ConversationFiles]:
    """Group transcripts by conversation.

    A subagent goes with the conversation at the top of its chain, and stands alone if that is gone.
    """
    children = defaultdict(list)
    for transcript in sorted(transcripts, key=lambda one: one.path):
        children[transcript.parent].append(transcript)

    def family(main: Transcript) -> ConversationFiles:
        members = [main]
        for member in members:
            members += children.pop(member.id, [])
        return ConversationFiles(main, members[1:])

    yield from map(family, children.pop(None, []))
    while children:
        yield from map(family, children.popitem()[1])


def _describe(source: ConversationFiles) -> None:
    reader = AGENTS[source.main.tool].transcripts
    for transcript in (source.main, *source.subagents):
        with suppress(OSError):  # reading it counts it
            status = transcript.path.stat()
            source.size, source.modified = source.size + status.st_size, max(source.modified, status.st_mtime)
    source.heading, source.began = reader.heading(source.main), source.modified
    for event in reader.events(source.main, Rows(source.main.path)):
        if isinstance(event, Fork | TranscriptReply) and event.time:
            source.began = event.time.timestamp()
        if isinstance(event, Fork):
            source.forked_from = event.parent
        if isinstance(event, Fork | TranscriptReply):
            break
