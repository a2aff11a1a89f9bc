"""What became of one request."""

from dataclasses import dataclass

from switchboard.agents.wire import Reader, Target
from switchboard.core.records import Usage
from switchboard.core.turns import Action, Turn
from switchboard.routing.observers import Route


@dataclass(slots=True)
class Exchange:
    turn: Turn
    action: Action
    target: Target | None  # None if the request names its own model
    rewritten: list[str]
    url: str
    route: Route | None = None
    reader: Reader | None = None  # set once the provider has answered with success

    @property
    def usage(self) -> Usage | None:
        return self.reader.usage if self.reader else None
