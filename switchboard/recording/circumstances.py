"""Stand-ins that give a replay the usage limits and the prompt cache of its recording, whatever the time is now."""

import time

from switchboard.agents.body import load
from switchboard.core.allowance import Spent
from switchboard.core.caching import CacheState
from switchboard.core.catalog import Model
from switchboard.core.records import Conversation, Record
from switchboard.core.selection import Selector
from switchboard.core.turns import Turn
from switchboard.recording.cassette import Cache, RecordedExchange
from switchboard.routing.allowance import Limits
from switchboard.routing.caching import CacheWatch, LatestReply
from switchboard.store.conversations import ConversationStore

# Errors that came from the disk or from another process, and not from the traffic.
CIRCUMSTANCES = ("conversation_in_use", "corrupt_route", "state_busy", "state_unwritable")


class _Metered(Record):
    spent: tuple[tuple[str | None, float], ...]
    paid: tuple[str | None, ...] = ()


class RecordedLimits(Limits):
    _spent = Spent()

    def restore(self, exchange: RecordedExchange) -> None:
        metered = _Metered.model_validate(load(exchange.body))
        self.set(Spent(metered.spent, metered.paid))

    def set(self, spent: Spent) -> None:
        self._spent = spent

    def spent(self) -> Spent:
        return self._spent

    def limited_until(self, model: Model | None = None) -> int | None:
        """Give a time for the end of a recorded limit. It only words a message, so any will do."""
        scopes = (None, model.id, model.family) if model else (None,)
        is_limited = any(used >= 100 and models in scopes for models, used in self._spent.used)
        return int(time.time() * 1000) if is_limited else None


class RecordedCaches(CacheWatch):
    def __init__(self, store: ConversationStore) -> None:
        super().__init__(store)
        self._found: dict[tuple[str | None, str | None], Cache] = {}

    def restore(self, turn: Turn, cache: Cache) -> None:
        self._found[turn.conversation_id, turn.turn_id] = cache

    def state(self, turn: Turn, model: Model, latest: LatestReply | None, now: float) -> CacheState:
        own = super().state(turn, model, latest, now)
        found = self._found.get((turn.conversation_id, turn.turn_id))
        return own._replace(**dict(found)) if found else own


def restore_route(
    store: ConversationStore, exchange: RecordedExchange, selector: Selector, *, other_mode: bool
) -> Conversation | None:
    """Save and give the route that a `state` exchange holds. `other_mode` is for a policy with another `followUps`."""
    saved = Conversation.model_validate(load(exchange.body)) if exchange.body else None
    if saved and other_mode:  # as if the conversation had begun under the policy that is being tried
        saved = saved.but(adapts=selector.policy.follow_ups == "adapt")

    def change(own: Conversation | None) -> Conversation | None:
        """A route that this replay made itself, before a restart, stays: it may follow another policy."""
        is_a_pin = saved and saved.cause.origin in ("pin-command", "unpin")
        return own if own and saved and not is_a_pin and own.cause.turn_id == saved.cause.turn_id else saved

    store.update(selector.tool, saved.conversation_id if saved else exchange.path[1:], change)
    return saved
