"""Prices a reply three times: as it ran, on today's model of its family, and where the policy would have sent it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from switchboard.agents.catalog import CATALOG
from switchboard.core.pricing import Billed, Prices, billed_for, current_model
from switchboard.core.records import Usage
from switchboard.reports.backtest.rerun import Routed
from switchboard.reports.tally import Spend, Tally, rounded
from switchboard.store.ledger import STEP, SWITCH
from switchboard.store.ledger_sums import ReplySum

UNKNOWN_MODEL = "unknown"


class Charge(NamedTuple):
    """One billed part of a reply. `baseline_usd` and `routed_usd` are both None if either has no price."""

    row: ReplySum  # its counters, with the model that really ran
    billed: Billed
    baseline_model: str
    routed_model: str
    routed_billed: Billed  # after a change of route, what was read from the cache is written to it again
    is_ours: bool  # whether Switchboard would have chosen its model
    actual_usd: float | None
    baseline_usd: float | None
    routed_usd: float | None
    lost_usd: float | None  # the part of `routed_usd` that a lost cache added; None if the route has not changed

    def add_to(self, tally: Tally) -> None:
        """Add it as it would have been routed, beside the baseline."""
        row = self.row
        if self.routed_billed is not self.billed:
            _, read, written, hour, _ = self.routed_billed.tokens
            row = row._replace(mark=SWITCH, cache_read=read, cache_write=written, cache_write_hour=hour)
        tally.add_replies(row, self.routed_usd, self.baseline_usd, self.lost_usd)


@dataclass(slots=True)
class Costs:
    """The three costs of a group of replies."""

    replies: int = 0
    actual: Spend = field(default_factory=Spend)
    baseline: Spend = field(default_factory=Spend)
    routed: Spend = field(default_factory=Spend)

    def add(self, charge: Charge) -> None:
        replies = charge.row.replies
        self.replies += replies
        self.actual.add(charge.actual_usd, replies)
        self.baseline.add(charge.baseline_usd, replies)
        self.routed.add(charge.routed_usd, replies)

    @property
    def saved(self) -> float | None:
        return None if self.routed.usd is None else self.baseline.known - self.routed.known

    def as_json(self) -> dict[str, Any]:
        amounts = {"actual": self.actual.usd, "baseline": self.baseline.usd, "routed": self.routed.usd}
        dollars = {f"{name}Usd": rounded(usd) for name, usd in (amounts | {"saved": self.saved}).items()}
        return {"replies": self.replies, **dollars}


def charges(prices: Prices, tool: str, routed: Routed) -> Iterator[Charge]:
    """The reply's own charge, and then those of its further steps. An advisor's step keeps its own model."""
    usage, ran = routed.reply.usage, routed.reply.model or UNKNOWN_MODEL
    chosen = routed.selection.model if routed.selection else None
    yield _charge(prices, _row(tool, ran, usage, ""), billed_for(usage), chosen, cold=routed.cold)
    for step in usage.others:
        row = _row(tool, step.model or ran, step, STEP)
        yield _charge(prices, row, billed_for(step), None if step.model else chosen, cold=False)


def _charge(prices: Prices, row: ReplySum, billed: Billed, chosen: str | None, *, cold: bool) -> Charge:
    tool, today = row.tool, _todays(row.tool, row.model)
    model = chosen or today
    sent = billed.with_tokens(billed.tokens.rewriting(billed.tokens.cache_read)) if cold else billed
    actual = prices.bill(tool, row.model, billed)
    baseline = actual if today == row.model else prices.bill_instead(tool, today, billed)
    routed = None if baseline is None else prices.bill_instead(tool, model, sent)
    lost = routed - (prices.bill_instead(tool, model, billed) or 0) if cold and routed is not None else None
    baseline = None if routed is None else baseline
    return Charge(row, billed, today, model, sent, chosen is not None, actual, baseline, routed, lost)


@cache
def _todays(tool: str, model: str) -> str:
    return current_model(CATALOG, tool, model)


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
