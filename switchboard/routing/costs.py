"""Prices the ledger's sums beside the plain CLI's, for `stats` and for the route line."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.core.pricing import Billed, Prices, Tokens, dollars
from switchboard.errors import SwitchboardError
from switchboard.store.ledger import NOT_OURS, RETRY, STEP, Ledger
from switchboard.store.ledger_file import reading
from switchboard.store.ledger_sums import ReplySum, Sums

_MAX_CONVERSATIONS = 100
_WAIT_SECONDS = 1  # for a ledger that another program has locked


class Compared(NamedTuple):
    usd: float | None
    baseline_usd: float | None
    lost_usd: float | None = 0  # the part of `usd` that a lost cache added


def is_compared(row: ReplySum) -> bool:
    """Whether the plain CLI might have sent these requests to another model."""
    return row.mark not in (NOT_OURS, STEP, RETRY)


def compared(prices: Prices, row: ReplySum, baseline_model: str) -> Compared:
    tokens = Tokens(row.input or 0, row.cache_read or 0, row.cache_write or 0, row.cache_write_hour, row.output or 0)
    billed = Billed(tokens, row.above + 1, tuple(row.rates.split()), row.searches)
    usd = prices.bill(row.tool, row.model, billed)
    if not is_compared(row):  # the plain CLI would have made one attempt, and paid the same for all else
        return Compared(usd, 0 if row.mark == RETRY else usd)
    if usd is None:
        return Compared(None, None, None)
    unswitched = billed.with_tokens(tokens.reading(row.recached))
    kept_usd = prices.bill(row.tool, row.model, unswitched) or 0
    return Compared(usd, prices.bill_instead(row.tool, baseline_model, unswitched), usd - kept_usd)


class ConversationCosts:
    """What each open conversation has cost and saved, with its subagents and in earlier launches too."""

    def __init__(self, home: Path, ledger: Ledger, prices: Prices) -> None:
        self._home = home
        self._ledger = ledger
        self._prices = prices
        self._words: OrderedDict[str, str] = OrderedDict()

    def words(self, conversation_id: str) -> str:
        """Give a conversation's cost in words, as of the latest `refresh`. It is empty while nothing is known."""
        return self._words.get(conversation_id, "")

    async def refresh(self, conversation_id: str) -> None:
        with suppress(SwitchboardError):  # `stats` names what is wrong with the ledger
            self._words[conversation_id] = _in_words(await asyncio.to_thread(self._read, conversation_id))
            self._words.move_to_end(conversation_id)
            if len(self._words) > _MAX_CONVERSATIONS:
                self._words.popitem(last=False)

    def _read(self, conversation_id: str) -> list[Compared]:
        self._ledger.flush(_WAIT_SECONDS)
        with reading(self._home, _WAIT_SECONDS) as db:
            rows = Sums(db, None, {"session": {conversation_id}}).replies("model")
        return [compared(self._prices, row, row.baseline or row.model) for row in rows]


def _in_words(parts: list[Compared]) -> str:
    if not (cost := sum(part.usd or 0 for part in parts)):
        return ""
    said = f"{'over ' if any(part.usd is None for part in parts) else ''}{dollars(cost)}"
    saved = sum(baseline - usd for usd, baseline, _ in parts if usd is not None and baseline is not None)
    if abs(saved) < 0.005 * cost:
        return said
    return f"{said}, saved {dollars(saved)}" if saved > 0 else f"{said}, {dollars(-saved)} more than plain"
