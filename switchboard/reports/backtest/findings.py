"""What a backtest found: for each conversation, and in all."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from switchboard.core.answers import Judgement
from switchboard.core.pricing import Prices
from switchboard.core.terms import GROUPS, TIERS, Tier
from switchboard.reports.backtest.costs import Charge, Costs
from switchboard.reports.backtest.rivals import Rivals
from switchboard.reports.backtest.sources import Skipped
from switchboard.reports.backtest.spending import Spending
from switchboard.reports.tally import Tally, rounded
from switchboard.reports.wording import unpriced_models
from switchboard.store.times import utc_time

CORRECTION, INTERRUPTION, STRONGER_MODEL = "correction", "interruption", "stronger-model"


@dataclass(slots=True)
class ConversationResult:
    """One conversation with its subagents."""

    tool: str
    id: str
    title: str
    project: str | None
    at: float = 0  # of its last reply
    costs: Costs = field(default_factory=Costs)
    actual_models: Counter[str] = field(default_factory=Counter)  # of the main thread, in order of first use
    routed_models: Counter[str] = field(default_factory=Counter)
    moved: int = 0  # replies that would have come from another model than the plain CLI's
    outgrown: int = 0  # replies whose request was larger than the routed model's window
    setbacks: Counter[str] = field(default_factory=Counter)  # after replies that it would have sent lower
    rules: list[str] = field(default_factory=list)
    adjustments: list[str] = field(default_factory=list)
    opening: tuple[str, Judgement] | None = None  # its first task, kept only for an export
    actual_tier: Tier = TIERS[0]  # the highest on which its main thread ran

    @property
    def known_saving(self) -> float:
        return self.costs.saved or 0

    @property
    def went_badly(self) -> bool:
        """Whether the conversation had setbacks. People also interrupt just to add something, so once says little."""
        return self.setbacks.total() > min(1, self.setbacks[INTERRUPTION])

    def as_json(self) -> dict[str, Any]:
        return {
            "tool": self.tool,
            "conversationId": self.id,
            "title": self.title,
            "project": self.project,
            "at": utc_time(self.at) if self.at else None,
            "actualModels": list(self.actual_models),
            "routedModels": list(self.routed_models),
            **self.costs.as_json(),
            "movedReplies": self.moved,
            "outgrownReplies": self.outgrown,
            "setbacks": self.setbacks,
            "rules": self.rules,
            "adjustments": self.adjustments,
        }


class Backtest:
    """The findings of a backtest.

    `baseline`, `routed` and all that compares with them leave out a reply that lacks a price on either.
    """

    def __init__(self, since: float | None, classifier: str, prices: Prices, compact_at: int | None) -> None:
        self.since = since
        self.classifier = classifier
        self.prices = prices
        self.compact_at = compact_at
        self.skipped = Skipped()
        self.outcomes: list[ConversationResult] = []
        self.actual = Tally()  # on the models that ran, at their prices
        self.baseline = Tally()  # the same tokens on today's model of each one's family
        self.routed = Tally()
        self.compactions = Tally()  # the CLI's own, apart since most transcripts and totals leave them out
        self.modelled_compactions = 0
        self.compaction_saving = 0.0  # what those would have taken off `routed`
        self.already_routed = 0  # replies that Switchboard did route
        self.rivals = Rivals(prices)
        self.spending = Spending(prices)
        self.by_tier: defaultdict[str, Costs] = defaultdict(Costs)  # the routed tier
        self.by_model: defaultdict[str, Costs] = defaultdict(Costs)  # the model that really ran
        self.warnings: list[str] = []

    def add(self, charge: Charge, tier: str) -> None:
        self.actual.add_replies(charge.row, charge.actual_usd, charge.actual_usd)
        self.baseline.add_replies(charge.row, charge.baseline_usd, charge.baseline_usd)
        charge.add_to(self.routed)
        self.by_tier[tier].add(charge)
        self.by_model[charge.row.model].add(charge)

    @property
    def baseline_usd(self) -> float | None:
        return self.routed.usd(self.routed.baseline)

    @property
    def routed_usd(self) -> float | None:
        return self.routed.usd(self.routed.cost)

    @property
    def compacted_usd(self) -> float | None:
        """The routed cost with `compactAt` modelled."""
        return None if self.routed_usd is None else self.routed_usd - self.compaction_saving

    @property
    def total_saving(self) -> float | None:
        return None if self.routed.saved is None else self.routed.saved + self.compaction_saving

    @property
    def tiers(self) -> dict[str, Costs]:
        names = [*(tier for tier in GROUPS if tier in self.by_tier), *sorted(self.by_tier.keys() - set(GROUPS))]
        return {name: self.by_tier[name] for name in names}

    @property
    def models(self) -> dict[str, Costs]:
        return dict(sorted(self.by_model.items(), key=lambda row: (-row[1].actual.known, -row[1].replies)))

    @property
    def changed(self) -> list[ConversationResult]:
        """The largest difference first, in either direction."""
        moved = (outcome for outcome in self.outcomes if outcome.moved)
        return sorted(moved, key=lambda outcome: (-abs(outcome.known_saving), -outcome.moved))

    @property
    def risky(self) -> list[ConversationResult]:
        troubled = (outcome for outcome in self.outcomes if outcome.went_badly)
        return sorted(troubled, key=lambda outcome: (-outcome.setbacks.total(), -outcome.known_saving))

    @property
    def rules(self) -> dict[str, int]:
        """Count the conversations in which each rule acted."""
        return dict(Counter(rule for outcome in self.outcomes for rule in outcome.rules).most_common())

    def as_json(self) -> dict[str, Any]:
        routed = self.routed.as_json()
        return {
            "conversations": len(self.outcomes),
            "skipped": self.skipped.lines + self.skipped.files,
            "skippedLines": self.skipped.lines,
            "skippedFiles": self.skipped.files,
            "actual": self.actual.as_json(),
            "baseline": self.baseline.as_json(),
            "routed": routed,
            "compacted": {
                "costUsd": rounded(self.compacted_usd),
                "savedUsd": rounded(self.total_saving),
                "compactions": self.modelled_compactions,
                "compactAt": self.compact_at,
                "modelled": True,
            },
            "savedUsd": routed["savedUsd"],
            **self.rivals.as_json(),
            "spending": {f"{part}Usd": rounded(usd) for part, usd in self.spending.parts.items()},
            "settings": [
                {"tool": one.tool, "setting": one.setting, "savedUsd": rounded(one.usd), "modelled": one.modelled}
                for one in self.spending.settings()
            ],
            "compactions": self.compactions.as_json(),
            "tiers": [{"tier": name, **costs.as_json()} for name, costs in self.tiers.items()],
            "models": [{"model": name, **costs.as_json()} for name, costs in self.models.items()],
            "changed": [outcome.as_json() for outcome in self.changed],
            "risky": [outcome.as_json() for outcome in self.risky],
            "rules": [{"rule": rule, "conversations": count} for rule, count in self.rules.items()],
            "classifier": self.classifier,
            "unpricedModels": unpriced_models(self.prices),
            "estimate": True,
            "pricesDated": self.prices.dated,
            "since": None if self.since is None else utc_time(self.since),
            "warnings": self.warnings,
        }
