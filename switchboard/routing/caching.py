"""Knows each conversation's latest reply, from which the state of its prompt cache follows."""

from contextlib import suppress
from typing import NamedTuple

from switchboard.core.caching import CacheState, cache_state
from switchboard.core.catalog import Model
from switchboard.core.records import Usage
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.store.adaptation import REJECTED, Stops
from switchboard.store.conversations import ConversationStore


class LatestReply(NamedTuple):
    usage: Usage
    ended: float


class CacheWatch:
    """Its methods use the disk, so the Router calls them on the store's thread."""

    def __init__(self, store: ConversationStore) -> None:
        self._store = store
        self._stops = Stops(store.home)

    def state(self, turn: Turn, model: Model, latest: LatestReply | None, now: float) -> CacheState:
        """The cache that this turn finds. Without a reply in this process, the saved counters stand in."""
        name = turn.tool, turn.conversation_id or ""
        usage, ended = latest or (self._store.load_usage(*name), self._store.usage_time(*name) or now)
        return cache_state(turn, model, usage, now - ended)._replace(stopped=frozenset(self._stops.current()))

    def save(self, turn: Turn, latest: LatestReply) -> None:
        with suppress(SwitchboardError, OSError):  # counters never fail a request
            self._store.save_usage(turn.tool, turn.conversation_id or "", latest.usage, latest.ended)

    def stop_updates(self, model: str) -> None:
        """Note that the provider has rejected effort updates for a model, so that no conversation tries them."""
        self._stops.add(model, REJECTED)
