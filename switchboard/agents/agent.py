"""All that is particular to one coding CLI. Each part is loaded at its first use, so that a launch loads little."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

if TYPE_CHECKING:
    from switchboard.agents.asking import Asking
    from switchboard.agents.headless import Provider
    from switchboard.agents.inspecting import Inspecting, Obstacle
    from switchboard.agents.launching import Launching, ModelSetting, PluginLaunching
    from switchboard.agents.sandbox import Sandboxing
    from switchboard.agents.scrubbing import Dialect
    from switchboard.agents.stranded import Rescuing
    from switchboard.agents.transcripts import Transcripts
    from switchboard.agents.wire import Wire
    from switchboard.core.catalog import Catalog
    from switchboard.core.network import Network

__all__ = [
    "Agent",
    "Asking",
    "Catalog",
    "Dialect",
    "Inspecting",
    "Launching",
    "ModelSetting",
    "Obstacle",
    "PluginLaunching",
    "Provider",
    "Rescuing",
    "Sample",
    "Sandboxing",
    "Transcripts",
]

type Economy = Literal["hour-cache", "short-cache", "early-compaction", "standard-speed"]


class Sample(Protocol):
    """A minimal exchange in the CLI's form, for `demo` and `doctor`."""

    def request(self, conversation_id: str, prompts: Sequence[str]) -> tuple[str, dict[str, str], dict[str, Any]]: ...

    def effort(self, body: Mapping[str, Any]) -> str | None: ...

    def reply(self) -> bytes: ...

    def one_turn(self, prompt: str, conversation_id: str | None) -> list[str]: ...


class Agent(ABC):
    name: str  # its command
    title: str
    session_variable = ""  # the one in which its commands find their conversation's id
    prints_route = False  # whether a turn without the terminal UI shows its route line anyway
    runs_headless = False  # whether it has `headless` and `sandbox`, and so serves `run`, `route` and `generate`
    saving_settings: Mapping[Economy, str] = {}  # how its user would turn on each of those that it has

    @property
    @abstractmethod
    def catalog(self) -> Catalog:
        """Its own models and shipped profiles."""

    @property
    @abstractmethod
    def launch(self) -> Launching: ...

    @property
    @abstractmethod
    def inspect(self) -> Inspecting: ...

    @property
    @abstractmethod
    def plain(self) -> Asking: ...

    @property
    @abstractmethod
    def transcripts(self) -> Transcripts: ...

    @property
    @abstractmethod
    def dialect(self) -> Dialect: ...

    @property
    @abstractmethod
    def sample(self) -> Sample: ...

    @abstractmethod
    def wire(self, upstream: str | None, options: Mapping[str, Any]) -> Wire:
        """Make the `Wire` that reads and rewrites this CLI's requests. `options` come from the launch's `Plan`."""

    @property
    def headless(self) -> Provider:
        raise NotImplementedError

    @property
    def sandbox(self) -> Sandboxing:
        raise NotImplementedError

    @property
    def model_setting(self) -> ModelSetting:
        """Give the rules for the CLI's saved model, which a launch needs if its `Plan` has a `model_file`."""
        raise NotImplementedError

    @property
    def plugin_launch(self) -> PluginLaunching | None:
        """None if no plugin can route it."""
        return None

    @property
    def rescue(self) -> Rescuing | None:
        """Give what hands routed conversations back to the plain CLI. None if it can resume them as they are."""
        return None

    def leftovers(self, env: Mapping[str, str]) -> list[Obstacle]:
        """The user's settings that name the alias, each with its removal."""
        return []

    def relay_module(self, args: Sequence[str]) -> str | None:
        """The module that routes this launch in place of a proxy, by standing between the CLI and its client."""
        return None

    def notifies_on_stderr(self, args: Sequence[str]) -> bool:
        """Whether the proxy of this launch writes to the user's standard error. If not, it is never given it."""
        return False

    def history_to_keep(self, args: Sequence[str], env: Mapping[str, str]) -> str | None:
        """The conversation that a launch without routing opens, for a CLI that would lose part of a routed history.

        If it has a saved route, that launch goes through the proxy all the same.
        """
        return None

    def restore(self, env: Mapping[str, str]) -> dict[str, str]:
        """The environment without what its launch put there."""
        return dict(env)

    def network(self, env: Mapping[str, str]) -> Network:
        """How it reaches its provider."""
        from switchboard.core.network import usual_network

        return usual_network(env)

    def saved_launches(self, env: Mapping[str, str]) -> Iterable[Path]:
        """The files in which it keeps a proxy's address, to start a session with it later."""
        return ()
