"""What native execution needs from a tool's `sandbox` module."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

type Access = Literal["write", "read", "none"]
type Event = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Commands:
    """What a turn's shell commands can reach, beside the system's own folders."""

    network: bool  # loopback included
    host_read: bool  # whether a path that no rule covers can be read
    rules: Mapping[Path, Access]  # resolved. The deepest that covers a path decides, and none lies under a "none".
    env: Mapping[str, str]
    secrets: Sequence[str]  # further variables, taken from the CLI's environment to keep them out of any argument
    guidance: str  # for the model


class Sandboxing(Protocol):
    MOUNT_POINTS: Sequence[str]  # empty folders that the sandbox makes in each writable one, and may leave if stopped

    def sandbox(self, env: Mapping[str, str]) -> str:
        """What confines commands here, in words that change with its build. Raises if nothing can."""

    def credential_paths(self, env: Mapping[str, str]) -> list[Path]:
        """List every place where the CLI may keep a login or a transcript."""

    def dummy_login(self, folder: Path, key: str) -> dict[str, str]:
        """The variables that sign the CLI in from an empty config folder, and keep it from calling home."""

    def scripted_reply(self, request: Mapping[str, Any], command: str) -> list[Event]:
        """The stream of a provider that has this command run once and then ends the turn."""
