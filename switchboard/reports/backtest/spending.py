"""Where the plain CLI's money goes, and what its own settings would have saved."""

from collections import defaultdict
from typing import NamedTuple

from switchboard.agents import AGENTS
from switchboard.agents.agent import Economy
from switchboard.agents.catalog import CATALOG
from switchboard.core.caching import HOUR
from switchboard.core.pricing import Billed, Prices, Tokens
from switchboard.reports.backtest.costs import Charge

PARTS = {
    "cacheReads": "Cache reads",
    "newContext": "New context",
    "output": "Output and searches",
    "rewrittenAfterExpiry": "Written again after the cache expired",
    "rewrittenAfterBreak": "Written again after the cache broke",
}
WORTH_TELLING = 0.03  # of the baseline
_DEAR_SPEEDS = ("fast", "priority", "ultrafast")


class Before(NamedTuple):
    """What the previous reply of a thread left in the cache."""

    tokens: int = 0
    idle: float = 0  # seconds since
    for_an_hour: bool = False


class SettingSaving(NamedTuple):
    tool: str
    setting: str  # how to turn it on
    usd: float
    modelled: bool


class Spending:
    def __init__(self, prices: Prices) -> None:
        self.parts = dict.fromkeys(PARTS, 0.0)
        self._prices = prices
        self._saved: defaultdict[tuple[str, Economy], float] = defaultdict(float)
        self._short_lives = {tool: CATALOG.of(tool)[0].cache_seconds for tool in CATALOG.tools}

    def add(self, charge: Charge, before: Before) -> None:
        """Divide the charge's cost on the baseline, and try it under each setting."""
        if charge.baseline_usd is None:
            return
        tool, billed, tokens = charge.row.tool, charge.billed, charge.billed.tokens
        uncached = tokens.input - tokens.cache_read
        # A history that has shrunk by half is a new one, as after a compaction.
        again = max(0, min(before.tokens, tokens.input) - tokens.cache_read) if tokens.input > before.tokens / 2 else 0
        expired = before.idle > (HOUR if before.for_an_hour else self._short_lives[tool])
        unsearched = billed._replace(searches=0) if billed.searches else billed
        reads = self._usd(charge, unsearched.with_tokens(Tokens(tokens.cache_read, tokens.cache_read)))
        writes = self._usd(charge, unsearched.with_tokens(Tokens(uncached, 0, *tokens[2:4])))
        rewrites = writes * again / uncached if again else 0
        self.parts["cacheReads"] += reads
        self.parts["newContext"] += writes - rewrites
        self.parts["output"] += charge.baseline_usd - reads - writes
        self.parts["rewrittenAfterExpiry" if expired else "rewrittenAfterBreak"] += rewrites
        if before.for_an_hour or tokens.cache_write_hour:
            lost = tokens.cache_read if before.idle > self._short_lives[tool] else 0
            short = tokens.rewriting(lost)._replace(cache_write_hour=0)
            self._try(charge, "short-cache", billed.with_tokens(short))
        else:
            kept = tokens.reading(again) if expired and before.idle <= HOUR else tokens
            self._try(charge, "hour-cache", billed.with_tokens(kept._replace(cache_write_hour=kept.cache_write)))
        if billed.rates:
            usual = tuple(rate for rate in billed.rates if rate not in _DEAR_SPEEDS)
            self._try(charge, "standard-speed", billed._replace(rates=usual))

    def note_saving(self, tool: str, economy: Economy, usd: float) -> None:
        self._saved[tool, economy] += usd

    def settings(self) -> list[SettingSaving]:
        """The CLIs' own settings that would have saved enough to mention, the best first."""
        least = WORTH_TELLING * sum(self.parts.values())
        found = [
            SettingSaving(tool, AGENTS[tool].saving_settings[economy], usd, economy == "early-compaction")
            for (tool, economy), usd in self._saved.items()
            if usd > least and economy in AGENTS[tool].saving_settings
        ]
        return sorted(found, key=lambda one: -one.usd)

    def _try(self, charge: Charge, economy: Economy, billed: Billed) -> None:
        self.note_saving(charge.row.tool, economy, (charge.baseline_usd or 0) - self._usd(charge, billed))

    def _usd(self, charge: Charge, billed: Billed) -> float:
        return self._prices.bill_instead(charge.row.tool, charge.baseline_model, billed) or 0
