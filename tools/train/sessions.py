"""Reads the coding sessions that a repository has published with Entire, which keeps them in git."""

import hashlib
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from switchboard.agents import AGENTS
from switchboard.agents.transcripts import Rows, ToolCall, Transcript, TranscriptPrompt
from switchboard.core.terms import Ending

LONGEST = 16_000  # characters; the classifier is given no more
_EDITS = ("Edit", "MultiEdit", "Write", "apply_patch")


@dataclass
class Turn:
    """What the user typed, and what it led to before they typed again."""

    text: str
    after: Ending | None = None
    calls: int = 0
    edits: int = 0

    @property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:12]


def sessions(repository: Path, commit: str) -> list[list[Turn]]:
    """A session is saved again at each checkpoint. Its longest copy is kept."""
    longest: dict[object, list[Turn]] = {}
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "full.jsonl")
        for blob in transcripts(repository, commit):
            path.write_bytes(_as_typed(blob))
            began, turns = _read(path, "codex" if b'"session_meta"' in blob[:200] else "claude")
            if turns and _size(turns) > _size(longest.get((began, turns[0].key), [])):
                longest[began, turns[0].key] = turns
    return sorted(longest.values(), key=lambda turns: [turn.key for turn in turns])


def transcripts(repository: Path, commit: str) -> Iterator[bytes]:
    git = ["git", "-C", str(repository)]
    listing = subprocess.run([*git, "ls-tree", "-r", commit], capture_output=True, text=True, check=True).stdout
    for blob in sorted({line.split()[2] for line in listing.splitlines() if line.endswith("/full.jsonl")}):
        # A partial copy of the repository may lack a large one, which then reads as empty.
        yield subprocess.run([*git, "cat-file", "blob", blob], capture_output=True, check=False).stdout


def _as_typed(transcript: bytes) -> bytes:
    """Give every row the mark of a typed one, so that the reader keeps the plans that Claude Code handed to itself.

    Users paste such plans too, and the classifier has to judge those.
    """
    return transcript.replace(b'"message":', b'"permissionMode":"default","message":')


def _read(path: Path, tool: str) -> tuple[object, list[Turn]]:
    began, turns = None, []
    for event in AGENTS[tool].transcripts.events(Transcript(tool, "", path), Rows(path)):
        if isinstance(event, TranscriptPrompt) and event.text and not event.steering:
            began = began or event.time
            turns.append(Turn(event.text.strip()[:LONGEST], event.after))
        elif isinstance(event, ToolCall) and turns:
            turns[-1].calls += 1
            turns[-1].edits += event.name in _EDITS
    return began, turns


def _size(turns: list[Turn]) -> int:
    return sum(1 + turn.calls for turn in turns)
