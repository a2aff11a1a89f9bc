"""Prices a reply twice: as it ran, and at the same tokens where the policy would have sent it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from switchboard.core.catalog import Catalog
from switchboard.core.pricing import Extras, Prices, Tokens
from switchboard.core.records import Usage
from switchboard.reports.backtest.rerun import Routed
from switchboard.reports.tally import Tally
from switchboard.store.ledger import STEP, SWITCH
from switchboard.store.ledger_sums import ReplySum

UNKNOWN_MODEL = "unknown"


class Charge(NamedTuple):
    """One billed part of a reply."""

    actual: ReplySum
    routed: ReplySum
    actual_usd: float | None
    routed_usd: float | None
    lost_usd: float | None = 0  # the part of `routed_usd` that a lost cache added

    def add_to(self, tally: Tally) -> None:
        """The tally's baseline is what really ran."""
        tally.add_replies(self.routed, self.routed_usd, self.actual_usd, self.lost_usd)


class Pricer:
    def __init__(self, catalog: Catalog, prices: Prices) -> None:
        self.prices = prices
        self.unpriced: set[str] = set()  # models
        self.unpriced_rates: set[str] = set()
        self._sold = {(model.tool, rate) for model in catalog.models for rate, _ in model.rates}

    def charges(self, tool: str, routed: Routed) -> Iterator[Charge]:
        usage, ran = routed.reply.usage, routed.reply.model or UNKNOWN_MODEL
        model = routed.selection.model if routed.selection else ran
        yield self._charge(tool, usage, ran, model, SWITCH if routed.cold else "")
        for step in usage.others:  # one that names a model, as an advisor does, stays on it
            yield self._charge(tool, step, step.model or ran, step.model or model, STEP)

    def _charge(self, tool: str, usage: Usage, ran: str, model: str, mark: str) -> Charge:
        actual = _row(tool, ran, usage, mark)
        routed = actual._replace(
            model=model, rates=self._rates_on(tool, model, usage) if model != ran else actual.rates
        )
        actual_usd, warm_usd = self._price(actual), self._price(routed)
        if mark != SWITCH:
            return Charge(actual, routed, actual_usd, warm_usd)
        lost = routed.cache_read or 0
        routed = routed._replace(
            cache_read=0,
            cache_write=(routed.cache_write or 0) + lost,
            cache_write_hour=routed.cache_write_hour and routed.cache_write_hour + lost,
        )
        usd = self._price(routed)
        lost_usd = None if usd is None or warm_usd is None else usd - warm_usd
        return Charge(actual._replace(mark=""), routed, actual_usd, usd, lost_usd)

    def _rates_on(self, tool: str, model_id: str, usage: Usage) -> str:
        """A model that has no fast mode runs without it. A rate that we know nothing of stays, and has no price."""
        offered = self.prices.rates(model_id)
        return " ".join(rate for rate in usage.rates if rate in offered or (tool, rate) not in self._sold)

    def _price(self, row: ReplySum) -> float | None:
        tokens = Tokens(row.input or 0, row.cache_read or 0, row.cache_write or 0, output=row.output or 0)
        # Counters that contradict each other must not make a reply cheap.
        tokens = replace(
            tokens,
            input=max(tokens.input, tokens.cache_read + tokens.cache_write),
            cache_write_hour=min(row.cache_write_hour, tokens.cache_write),
        )
        usd = self.prices.bill(row.tool, row.model, tokens, tokens.input, Extras(row.rates.split(), row.searches))
        if self.prices.of(row.tool, row.model) is None:
            self.unpriced.add(row.model)
        elif usd is None:
            self.unpriced_rates.add(f"{row.model} with {row.rates or 'web search'}")
        return usd


def _row(tool: str, model: str, usage: Usage, mark: str) -> ReplySum:
    total, read, counted = usage.total_input_tokens, usage.cached_input_tokens, mark != STEP
    return ReplySum(
        key="",
        tool=tool,
        model=model,
        baseline="",
        rates=" ".join(usage.rates),
        mark=mark,
        above=0,
        replies=int(counted),
        incomplete=int(counted and (total is None or usage.output_tokens is None)),
        input=total,
        cache_read=read,
        cache_write=usage.cache_write_tokens,
        cache_write_hour=usage.cache_write_hour_tokens or 0,
        output=usage.output_tokens,
        cache_observed=0 if read is None else total or 0,
        searches=usage.searches,
        recached=0,
    )
