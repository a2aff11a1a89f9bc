"""What the addon asks of a tool's way through the proxy, and what became of one request."""

from collections.abc import Awaitable, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any, Protocol

from switchboard.agents.wire import Reader, Reply, Request, Target
from switchboard.core.actions import Action
from switchboard.core.records import Usage
from switchboard.core.turns import Turn
from switchboard.routing.observers import RequestRoute


@dataclass(slots=True)
class Exchange:
    turn: Turn
    action: Action
    target: Target | None  # None if the request names its own model
    rewritten: list[str]
    url: str
    route: RequestRoute | None = None
    reader: Reader | None = None  # set once the provider has answered with success

    @property
    def usage(self) -> Usage | None:
        return self.reader.usage if self.reader else None


class Pipeline(Protocol):
    def warm(self) -> None:
        """Do the slow loading, now that the proxy has begun to serve."""

    def hook(self, payload: Mapping[str, Any]) -> Awaitable[str] | None:
        """Take note of a hook's input. Gives the reply, for one that needs any."""

    async def status(self, payload: Mapping[str, Any]) -> str: ...

    async def route(self, request: Request) -> Exchange:
        """Edit the request in place. A `SwitchboardError` refuses it."""

    def accepted(self, exchange: Exchange, headers: MutableMapping[str, str]) -> Reader:
        """Give the reader for a successful reply that the provider has begun."""

    def finished(self, exchange: Exchange) -> None:
        """A reply for which `exchange.reader` was set has ended, whole or cut."""

    async def refused(self, exchange: Exchange, reply: Reply) -> Reply | None:
        """Handle an error from the provider. Gives one to show in its place, if any."""

    def error(self, message: str, *, retry: bool = False) -> Reply: ...

    async def close(self) -> None: ...
