"""Stand-ins that give a replay the usage limits and the prompt cache of its recording, whatever the time is now."""

import time

from switchboard.agents.body import load
from switchboard.core.allowance import Spent
from switchboard.core.caching import CacheState
from switchboard.core.catalog import Model
from switchboard.core.records import Record
from switchboard.core.turns import Turn
from switchboard.recording.cassette import Cache, Leg
from switchboard.routing.allowance import Limits
from switchboard.routing.caching import CacheWatch, LatestReply
from switchboard.store.conversations import ConversationStore


class _Metered(Record):
    spent: tuple[tuple[str | None, float], ...]
    paid: tuple[str | None, ...] = ()


class RecordedLimits(Limits):
    _spent = Spent()

    def restore(self, leg: Leg) -> None:
        metered = _Metered.model_validate(load(leg.body))
        self._spent = Spent(metered.spent, metered.paid)

    def spent(self) -> Spent:
        return self._spent

    def limited_until(self, model: Model | None = None) -> int | None:
        """The time only words a message, so any will do."""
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
