"""Keeps the prompt cache through changes of effort: saves each update, and stops where one does not work."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from switchboard.core.adaptation import Circumstances, circumstances
from switchboard.core.catalog import Catalog
from switchboard.core.records import Conversation, EffortUpdate, Selection, Usage
from switchboard.core.turns import Turn
from switchboard.store.adaptation import CACHE_LOST, REJECTED, Stops
from switchboard.store.conversations import ConversationStore

MAX_UPDATES = 2000
_LEAST_CACHED = 1024  # tokens; providers cache no shorter prompt
_SURELY_WARM_SECONDS = 240


class Trial(NamedTuple):
    """A turn that changed something, until the provider has accepted it."""

    before: Conversation | None
    after: Conversation

    @property
    def moved_effort(self) -> bool:
        """Whether only the effort changed, and by our choice."""
        same_model = self.before is not None and self.before.selection.model == self.after.selection.model
        return same_model and self.after.last_decision.reason == "adapted"

    @property
    def stepped_up(self) -> bool:
        return self.after.last_decision.reason == "adapted" and not self.moved_effort


@dataclass(slots=True)
class CacheWatch:
    """What this process has seen of one conversation's cache."""

    usage: Usage | None = None  # of the latest main reply
    replied_at: float = 0
    position: int = -1  # the end of that request's history
    trial: Trial | None = None
    proving: bool = False  # the reply that is under way is the first after a change of effort
    suspect: str | None = None  # a model whose request is being tried again without its update
    silenced: bool = False  # a request with updates has failed, so this conversation gets no more


class Caching:
    def __init__(self, catalog: Catalog, tool: str, store: ConversationStore) -> None:
        self._catalog = catalog
        self._tool = tool
        self._store = store
        self._stops = Stops(store.home)
        self._stopped: set[str] = set()

    def circumstances(self, turn: Turn, conversation: Conversation, watch: CacheWatch) -> Circumstances:
        """Reads the disk."""
        model = self._catalog.describe(self._tool, conversation.selection.model)
        usage, replied_at = watch.usage, watch.replied_at
        if usage is None:
            usage = self._store.load_usage(self._tool, conversation.conversation_id)
            replied_at = self._store.usage_time(self._tool, conversation.conversation_id) or time.time()
        works = turn.place is not None and self._works(model.id, watch)
        return circumstances(turn, model, usage, time.time() - replied_at, effort_moves=works)

    def updates(self, conversation: Conversation, selection: Selection) -> tuple[EffortUpdate, ...] | None:
        """What a request on this route states. None where effort is not kept in the history."""
        verified = self._catalog.describe(self._tool, selection.model).adapts_effort
        return conversation.updates if conversation.adapts and verified else None

    def with_update(self, turn: Turn, conversation: Conversation, sent: Selection, watch: CacheWatch) -> Conversation:
        """Note the effort at this request's place. Once a history holds updates, only another can change it."""
        earlier = self.updates(conversation, sent)
        if earlier is None or not (turn.place and sent.effort and (earlier or self._works(sent.model, watch))):
            return conversation
        index, digest, restates = turn.place
        update = EffortUpdate(index=index, digest=digest, model=sent.model, effort=sent.effort, restates=restates)
        others = [old for old in earlier if (old.index, old.digest) != (index, digest)]
        if len(others) < len(earlier) and update.but(restates=earlier[-1].restates) == earlier[-1]:
            return conversation
        return conversation.but(updates=(*others, update)[-MAX_UPDATES:])

    def accepted(self, watch: CacheWatch) -> None:
        if watch.suspect:
            self.stop(watch.suspect, REJECTED)
        watch.proving = watch.trial is not None and watch.trial.moved_effort
        watch.trial = watch.suspect = None

    def replied(self, turn: Turn, model: str, usage: Usage, watch: CacheWatch) -> None:
        grew = turn.place is not None and turn.place.position > watch.position
        warm = time.time() - watch.replied_at < _SURELY_WARM_SECONDS and not turn.compacted
        if watch.proving and grew and warm and watch.usage and _lost(watch.usage, usage):
            self.stop(model, CACHE_LOST)
        watch.usage, watch.replied_at, watch.proving = usage, time.time(), False
        watch.position = turn.place.position if turn.place else watch.position

    def stop(self, model: str, cause: str) -> None:
        self._stopped.add(model)
        self._stops.add(model, cause)

    def _works(self, model: str, watch: CacheWatch) -> bool:
        return not (watch.silenced or model in self._stopped or model in self._stops.current())


def _lost(before: Usage, after: Usage) -> bool:
    """OpenAI may report no cache writes; it caches the whole prompt."""
    read, written = before.cached_input_tokens or 0, before.cache_write_tokens
    cached = (before.total_input_tokens or 0) if written is None else read + written
    return cached >= _LEAST_CACHED and after.cached_input_tokens is not None and after.cached_input_tokens < cached / 2
