"""Keeps what the relay learns about each thread from the messages that pass through it."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from switchboard.agents.codex.picker import NamedPair
from switchboard.core.terms import ALIAS, AUTO

if TYPE_CHECKING:
    from switchboard.core.turns import Turn
    from switchboard.routing.observers import RequestRoute

SIDE_SOURCES = ("thread_title", "tui_side_chat", "memory_consolidation")


@dataclass(slots=True)
class Compacting:
    """Tracks a compaction that the relay has asked for. Its turn is hidden from the client, which did not start it."""

    turn_id: str | None = None
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    succeeded: bool = False


@dataclass(slots=True)
class RelayedThread:
    id: str
    folder: str
    real: NamedPair  # what Codex has for it now
    service_tier: str | None = None
    default: NamedPair = field(default_factory=NamedPair)  # what it was opened on
    ours: bool = True  # False for a title's, a subagent's or another provider's, which only pass through
    serves: str | None = None  # for a subagent, the conversation that started it
    forked_from: str | None = None
    has_past: bool = False
    chosen: str | None = None  # the real model that the user has named
    effort: str | None = None  # the effort that the client last named
    effort_news: str | None = None  # the same, until routing has been told of it
    planning: bool = False
    running: bool = False  # from the client's `turn/start` on
    turn_id: str | None = None  # of the running turn, once Codex has begun it
    tokens: int = 0  # of its context
    counted: object = None  # the running total at its last counted reply
    last_reply: str | None = None
    interrupted: bool = False
    compacted: bool = False  # since its last turn of the user's
    told_of_compaction: bool = False
    compacting: Compacting | None = None
    notices: list[str] = field(default_factory=list)  # for its next turn to show
    sent: "tuple[Turn, RequestRoute] | None" = None  # its newest turn
    hurry: asyncio.Event = field(default_factory=asyncio.Event)  # an interrupt waits behind that turn

    @property
    def shows_alias(self) -> bool:
        return self.ours and self.chosen is None

    def take(self, named: NamedPair, planning: bool | None) -> None:
        """Note the model and effort that the client names.

        An effort that comes with Plan mode is not the user's choice.
        """
        self.planning = self.planning if planning is None else planning
        was_chosen = self.chosen is not None
        if named.model:
            self.chosen = None if named.model == ALIAS else named.model
        if self.chosen:
            effort = named.effort or self.effort
            self.effort, self.effort_news = None if effort == AUTO else effort, None
        elif was_chosen:  # back from a model of the user's, whose effort is no choice for ours
            self.effort = named.effort
        elif named.effort and named.effort != (self.effort or AUTO) and not self.planning:
            self.effort = self.effort_news = named.effort

    def end_compaction(self, *, succeeded: bool) -> None:
        if compacting := self.compacting:
            compacting.succeeded, self.compacting = succeeded, None
            compacting.begun.set()
            compacting.ended.set()
