"""The state of a conversation's prompt cache, what a change of route would cost it, and the updates that keep it."""

from dataclasses import dataclass
from typing import NamedTuple

from switchboard.core.catalog import Catalog, Model
from switchboard.core.pricing import Prices, Tokens, cost
from switchboard.core.records import Conversation, EffortUpdate, Selection, Usage
from switchboard.core.turns import Turn

HOUR = 3600
MAX_UPDATES = 2000
_LEAST_CACHED = 1024  # tokens; providers cache no shorter prompt
_SURELY_WARM_SECONDS = 240


class CacheState(NamedTuple):
    """The prompt cache as a request finds it."""

    tokens: int = 0  # of the history, which another model would have to cache afresh
    cached: bool = True  # False once the cache has expired, or a compaction has just replaced the history
    for_an_hour: bool = False  # whether cache writes are of the dearer kind
    expected: int = 0  # the tokens that the reply will surely report as cached, unless we have broken the cache
    stopped: frozenset[str] = frozenset()  # the models whose provider has rejected effort updates


@dataclass(frozen=True, slots=True)
class CacheLoss:
    """The next request's history, priced on the new model. None is unknown."""

    tokens: int | None
    rewrite_usd: float | None = None
    read_usd: float | None = None

    @property
    def usd(self) -> float | None:
        return None if self.rewrite_usd is None or self.read_usd is None else max(0, self.rewrite_usd - self.read_usd)


def cache_state(turn: Turn, model: Model, usage: Usage | None, idle: float) -> CacheState:
    """The cache that `turn` finds. `usage` is that of the latest reply, which came from `model` `idle` seconds ago."""
    lifetime = turn.cache_seconds or (HOUR if usage and usage.cache_write_hour_tokens else model.cache_seconds)
    surely_warm = idle < _SURELY_WARM_SECONDS and not turn.compacted
    return CacheState(
        tokens=turn.tokens if turn.compacted else context_tokens(usage) or turn.tokens,
        cached=idle <= lifetime and not turn.compacted,
        for_an_hour=lifetime >= HOUR,
        expected=_left_in_cache(usage) if usage and surely_warm else 0,
    )


def context_tokens(usage: Usage | None) -> int | None:
    """The least that the next request will hold: the latest request and its reply."""
    if usage is None or usage.total_input_tokens is None:
        return None
    return usage.total_input_tokens + (usage.output_tokens or 0)


def cache_loss(prices: Prices, model: Model, tokens: int | None, for_an_hour: bool = False) -> CacheLoss:
    if tokens is None:
        return CacheLoss(None)
    price = prices.of(model.tool, model.id)
    rewritten = Tokens(tokens, 0, tokens, tokens if for_an_hour else 0)
    return CacheLoss(tokens, cost(price, rewritten, tokens), cost(price, Tokens(tokens, cache_read=tokens), tokens))


def effort_moves(conversation: Conversation, turn: Turn, model: Model, cache: CacheState) -> bool:
    """Whether this request can change the model's effort and keep the cache."""
    if turn.steered:
        return model.adapts_effort
    stopped = conversation.effort_fixed or model.id in cache.stopped
    if turn.place is None or stopped or not model.adapts_effort:
        return False
    return turn.place.stated_for is None or model.id in turn.place.stated_for


def updates_for(conversation: Conversation, route: Selection, catalog: Catalog) -> tuple[EffortUpdate, ...] | None:
    """The updates that a request on this route states. None where effort is not kept in the history."""
    model = catalog.describe(conversation.tool, route.model)
    return conversation.updates if model.history_bound or (conversation.adapts and model.adapts_effort) else None


def with_update(
    conversation: Conversation, turn: Turn, model: Model, effort: str | None, cache: CacheState
) -> Conversation:
    """Note the effort at this request's place. Once a history holds updates, only another can change its effort."""
    earlier = conversation.updates
    is_kept = (conversation.adapts and model.adapts_effort) or (earlier and model.history_bound)
    if not (is_kept and turn.place and effort):
        return conversation
    if not (earlier or effort_moves(conversation, turn, model, cache)):
        return conversation
    index, digest, restates = turn.place[:3]
    update = EffortUpdate(index=index, digest=digest, model=model.id, effort=effort, restates=restates)
    others = [old for old in earlier if (old.index, old.digest) != (index, digest)]
    if len(others) < len(earlier) and update.but(restates=earlier[-1].restates) == earlier[-1]:
        return conversation
    return conversation.but(updates=(*others, update)[-MAX_UPDATES:])


def with_named_update(conversation: Conversation, turn: Turn) -> Conversation:
    """Note the effort of a request that names its model, so that later requests can hold the update that it held."""
    if not (turn.place and turn.model and turn.effort):
        return conversation
    earlier, (index, digest) = conversation.updates, turn.place[:2]
    update = EffortUpdate(index=index, digest=digest, model=turn.model[:256], effort=turn.effort, carrier="cli")
    same_pair = bool(earlier) and earlier[-1].but(index=index, digest=digest) == update
    if same_pair and (turn.place.is_result or earlier[-1] == update):  # a turn's tool results are many
        return conversation
    others = (old for old in earlier if (old.index, old.digest) != (index, digest))
    return conversation.but(updates=(*others, update)[-MAX_UPDATES:])


def holds_newest_update(conversation: Conversation, turn: Turn) -> bool:
    """Whether the request ends where the newest update stands, as a retry or a prompt sent again does."""
    if turn.place is None or not conversation.updates:
        return False
    newest = conversation.updates[-1]
    return newest.carrier != "cli" and (newest.index, newest.digest) == (turn.place.position, turn.place.digest)


def update_lost_the_cache(conversation: Conversation, turn: Turn, cache: CacheState, usage: Usage) -> bool:
    """Whether this reply read little of a warm cache, right after an update that only added to the history."""
    if len(conversation.updates) < 2 or not holds_newest_update(conversation, turn):
        return False
    before, update = conversation.updates[-2:]
    only_effort_moved = before.model == update.model and before.effort != update.effort and before.index < update.index
    if update.carrier in ("request", "cli"):  # no update of ours was sent
        return False
    read = usage.cached_input_tokens
    return only_effort_moved and cache.expected >= _LEAST_CACHED and read is not None and read < cache.expected / 2


def _left_in_cache(usage: Usage) -> int:
    """Count the tokens that a reply left in the cache. OpenAI may report no writes, but caches the whole prompt."""
    if usage.cache_write_tokens is None:
        return usage.total_input_tokens or 0
    return (usage.cached_input_tokens or 0) + usage.cache_write_tokens
