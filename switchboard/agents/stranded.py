"""What `uninstall` needs from a CLI that cannot go on with a routed conversation by itself."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from switchboard.agents.transcripts import TranscriptPair


class Stranded(NamedTuple):
    """A conversation that only Switchboard can resume."""

    id: str
    title: str
    folder: str
    archived: bool
    revision: int  # changes with each new turn


class Rescue(Protocol):
    """One of the CLI's folders, opened. A method that fails raises `SwitchboardError`."""

    place: Path

    def conversations(self) -> list[Stranded]:
        """List them, least recently used first."""

    def is_open(self, conversation: Stranded) -> bool:
        """Whether a running session has it."""

    def copy(self, conversation: Stranded, route: TranscriptPair | None) -> str:
        """Have the CLI make a plain conversation with the same history, and return its id. No model is called."""

    def find_copy(self, conversation: Stranded, began: float) -> str | None:
        """Find the whole copy that an interrupted call of `copy` made at about that time, if there is one."""

    def replace(self, conversation: Stranded, copy_id: str) -> None:
        """Give the copy the original's place in the CLI's lists, and archive the original. Can be repeated."""


class Rescuing(Protocol):
    """A tool's `rescue` module."""

    RESUME: str  # the plain command that takes a conversation's id

    def opened(self, env: Mapping[str, str], scratch: Path) -> AbstractContextManager[Rescue | None]:
        """Start the CLI, with a private folder for passing files to it. Gives None if there can be nothing to do.

        Raises `SwitchboardError` if the CLI is missing or does not answer.
        """

    def on_disk(self, env: Mapping[str, str]) -> list[str]:
        """The ids of such conversations, as far as they can be told without the CLI."""
