"""What a backtest found: for each conversation, and in all."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from switchboard.core.answers import Judgement
from switchboard.core.terms import GROUPS, TIERS, Tier
from switchboard.reports.backtest.costs import Pricer
from switchboard.reports.backtest.sources import Skipped
from switchboard.reports.tally import Tally
from switchboard.store.times import utc_time

CORRECTION, INTERRUPTION, STRONGER_MODEL = "correction", "interruption", "stronger-model"


@dataclass(slots=True)
class Outcome:
    """One conversation with its subagents. The tally's cost is the routed one, and its baseline what really ran."""

    tool: str
    id: str
    title: str
    project: str | None
    at: float = 0  # of its last reply
    tally: Tally = field(default_factory=Tally)
    actual_models: Counter[str] = field(default_factory=Counter)  # of the main thread, in order of first use
    routed_models: Counter[str] = field(default_factory=Counter)
    moved: int = 0  # replies that would have come from another model
    outgrown: int = 0  # replies whose request was larger than the routed model's window
    setbacks: Counter[str] = field(default_factory=Counter)  # after replies that it would have sent lower
    rules: list[str] = field(default_factory=list)
    adjustments: list[str] = field(default_factory=list)
    opening: tuple[str, Judgement] | None = None  # its first task, kept only for an export
    actual_tier: Tier = TIERS[0]  # the highest on which its main thread ran

    @property
    def known_saving(self) -> float:
        return self.tally.compared_baseline.known - self.tally.compared_cost.known

    @property
    def went_badly(self) -> bool:
        """People also interrupt just to add something, so once says little."""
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
            **_compared(self.tally),
            "movedReplies": self.moved,
            "outgrownReplies": self.outgrown,
            "setbacks": self.setbacks,
            "rules": self.rules,
            "adjustments": self.adjustments,
        }


@dataclass(slots=True)
class Backtest:
    since: float | None
    classifier: str
    pricer: Pricer
    skipped: Skipped = field(default_factory=Skipped)
    outcomes: list[Outcome] = field(default_factory=list)
    actual: Tally = field(default_factory=Tally)
    routed: Tally = field(default_factory=Tally)
    compactions: Tally = field(default_factory=Tally)  # apart, since most transcripts and totals leave them out
    by_tier: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))  # the routed tier
    by_model: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))  # the model that really ran
    warnings: list[str] = field(default_factory=list)

    @property
    def tiers(self) -> dict[str, Tally]:
        names = [*(tier for tier in GROUPS if tier in self.by_tier), *sorted(self.by_tier.keys() - set(GROUPS))]
        return {name: self.by_tier[name] for name in names}

    @property
    def models(self) -> dict[str, Tally]:
        return dict(sorted(self.by_model.items(), key=lambda row: (-row[1].baseline.known, -row[1].replies)))

    @property
    def changed(self) -> list[Outcome]:
        """The largest difference first, in either direction."""
        moved = (outcome for outcome in self.outcomes if outcome.moved)
        return sorted(moved, key=lambda outcome: (-abs(outcome.known_saving), -outcome.moved))

    @property
    def risky(self) -> list[Outcome]:
        troubled = (outcome for outcome in self.outcomes if outcome.went_badly)
        return sorted(troubled, key=lambda outcome: (-outcome.setbacks.total(), -outcome.known_saving))

    @property
    def rules(self) -> dict[str, int]:
        """In how many conversations each acted."""
        return dict(Counter(rule for outcome in self.outcomes for rule in outcome.rules).most_common())

    def as_json(self) -> dict[str, Any]:
        routed = self.routed.as_json()
        return {
            "conversations": len(self.outcomes),
            "skipped": self.skipped.lines + self.skipped.files,
            "skippedLines": self.skipped.lines,
            "skippedFiles": self.skipped.files,
            "actual": self.actual.as_json(),
            "routed": routed,
            "savedUsd": routed["savedUsd"],
            "compactions": self.compactions.as_json(),
            "tiers": [{"tier": name, **_compared(tally)} for name, tally in self.tiers.items()],
            "models": [{"model": name, **_compared(tally)} for name, tally in self.models.items()],
            "changed": [outcome.as_json() for outcome in self.changed],
            "risky": [outcome.as_json() for outcome in self.risky],
            "rules": [{"rule": rule, "conversations": count} for rule, count in self.rules.items()],
            "classifier": self.classifier,
            "unpricedModels": sorted(self.pricer.unpriced),
            "estimate": True,
            "pricesDated": self.pricer.prices.dated,
            "since": None if self.since is None else utc_time(self.since),
            "warnings": self.warnings,
        }


def _compared(tally: Tally) -> dict[str, Any]:
    whole = tally.as_json()
    names = {"replies": "replies", "actualUsd": "baselineCostUsd", "routedUsd": "costUsd", "savedUsd": "savedUsd"}
    return {name: whole[key] for name, key in names.items()}
