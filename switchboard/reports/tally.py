"""Adds up replies and classifications, and keeps what is unknown apart from what is zero."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from switchboard.store.ledger import RETRY, SWITCH
from switchboard.store.ledger_sums import ClassificationSum, ReplySum


@dataclass(slots=True)
class Spend:
    """Dollars for the replies that have a price, and how many replies have and lack one."""

    known: float = 0
    priced: int = 0
    unpriced: int = 0

    def add(self, usd: float | None, replies: int) -> None:
        if usd is None:
            self.unpriced += replies or 1  # a further step of a reply is none itself
        else:
            self.known += usd
            self.priced += replies

    @property
    def usd(self) -> float | None:
        """The total of what has a price. None if nothing has."""
        return None if self.unpriced and not (self.priced or self.known) else self.known

    def as_json(self) -> dict[str, Any]:
        return {"count": self.priced + self.unpriced, "costUsd": rounded(self.usd)}


@dataclass(slots=True)
class Tally:
    replies: int = 0
    incomplete: int = 0
    input: int | None = None
    cache_read: int | None = None
    cache_write: int | None = None
    output: int | None = None
    cache_observed: int = 0
    cost: Spend = field(default_factory=Spend)
    # Over only the replies that have a price both as they ran and on the baseline.
    compared_cost: Spend = field(default_factory=Spend)
    baseline: Spend = field(default_factory=Spend)
    switches: Spend = field(default_factory=Spend)  # what steps up to another model cost in lost cache
    retries: Spend = field(default_factory=Spend)  # the later attempts of `run --check`
    first_turns: int = 0
    follow_ups: int = 0
    fallbacks: Counter[str] = field(default_factory=Counter)
    follow_up_failures: Counter[str] = field(default_factory=Counter)

    def add_replies(
        self, row: ReplySum, usd: float | None, baseline_usd: float | None, lost_usd: float | None = 0
    ) -> None:
        self.replies += row.replies
        self.incomplete += row.incomplete
        self.input, self.output = _plus(self.input, row.input), _plus(self.output, row.output)
        self.cache_read = _plus(self.cache_read, row.cache_read)
        self.cache_write = _plus(self.cache_write, row.cache_write)
        self.cache_observed += row.cache_observed
        if row.input is None and row.output is None:
            return
        self.cost.add(usd, row.replies)
        if row.mark == SWITCH:
            self.switches.add(lost_usd, row.replies)
        elif row.mark == RETRY:
            self.retries.add(usd, row.replies)
        self.compared_cost.add(None if baseline_usd is None else usd, row.replies)
        self.baseline.add(None if usd is None else baseline_usd, row.replies)

    def add_classifications(self, row: ClassificationSum) -> None:
        if row.first:
            self.first_turns += row.total
        else:
            self.follow_ups += row.total
        if row.cause:
            (self.fallbacks if row.first else self.follow_up_failures)[row.cause] += row.total

    def usd(self, spend: Spend) -> float | None:
        """The total of what has a price. None if there are replies, and none has a price or counts."""
        return None if self.replies and not spend.priced else spend.usd

    @property
    def saved(self) -> float | None:
        cost, baseline = self.usd(self.compared_cost), self.usd(self.baseline)
        return None if cost is None or baseline is None else baseline - cost

    @property
    def cache_hit_rate(self) -> float | None:
        return (self.cache_read or 0) / self.cache_observed if self.cache_observed else None

    @property
    def fallback_rate(self) -> float | None:
        return self.fallbacks.total() / self.first_turns if self.first_turns else None

    def as_json(self) -> dict[str, Any]:
        nothing = None if self.replies else 0
        counters = {
            "totalInputTokens": self.input,
            "cachedInputTokens": self.cache_read,
            "cacheWriteTokens": self.cache_write,
            "outputTokens": self.output,
        }
        return {
            "costUsd": rounded(self.usd(self.cost)),
            "baselineCostUsd": rounded(self.usd(self.baseline)),
            "savedUsd": rounded(self.saved),
            "priced": {
                "replies": self.compared_cost.priced,
                "costUsd": rounded(self.usd(self.compared_cost)),
                "baselineCostUsd": rounded(self.usd(self.baseline)),
            },
            "switches": self.switches.as_json(),
            "retries": self.retries.as_json(),
            "replies": self.replies,
            "unpricedReplies": self.baseline.unpriced,
            "incompleteReplies": self.incomplete,
            **{name: nothing if count is None else count for name, count in counters.items()},
            "cacheHitRate": self.cache_hit_rate,
            "firstTurns": self.first_turns,
            "fallbackRate": self.fallback_rate,
            "fallbacks": _causes(self.fallbacks, self.first_turns),
            "followUps": self.follow_ups,
            "followUpFailures": _causes(self.follow_up_failures, self.follow_ups),
        }


def _causes(counts: Counter[str], among: int) -> dict[str, dict[str, float]]:
    return {cause: {"count": count, "rate": count / among} for cause, count in counts.most_common()}


def _plus(total: int | None, more: int | None) -> int | None:
    return total if more is None else (total or 0) + more


def rounded(usd: float | None) -> float | None:
    return None if usd is None else round(usd, 10)
