"""What staying on one tier would have cost, and which turns each way of choosing leaves on a weaker model."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from switchboard.core.order import PairOrder
from switchboard.core.pricing import Prices
from switchboard.core.terms import TIERS
from switchboard.reports.backtest.costs import Charge
from switchboard.reports.tally import Spend, rounded

type TurnSort = Literal["hard", "corrected"]


@dataclass(slots=True)
class Rival:
    """One way of choosing models."""

    cost: Spend = field(default_factory=Spend)
    models: set[str] = field(default_factory=set)
    weaker: Counter[TurnSort] = field(default_factory=Counter)  # turns on a weaker model than the complex tier's


class Rivals:
    def __init__(self, prices: Prices) -> None:
        self.turns: Counter[TurnSort] = Counter()
        self.baseline, self.routed = Rival(), Rival()
        self.tiers = {tier: Rival() for tier in TIERS}
        self._prices = prices

    def add(self, charge: Charge, order: PairOrder | None) -> None:
        """A reply whose model the user or a subagent named stays on that model, as it does under routing."""
        for tier, rival in self.tiers.items():
            usd = charge.baseline_usd
            if order and charge.is_ours and usd is not None:
                rival.models.add(model := order.rung(tier).model.id)
                usd = self._prices.bill_instead(charge.row.tool, model, charge.billed)
            rival.cost.add(usd, charge.row.replies)

    def add_turn(self, sort: TurnSort, charge: Charge, order: PairOrder) -> None:
        """Count a turn, by one of its replies."""
        self.turns[sort] += 1
        ran = [(self.baseline, charge.baseline_model), (self.routed, charge.routed_model)]
        for tier, rival in self.tiers.items():
            ran.append((rival, order.rung(tier).model.id if charge.is_ours else charge.baseline_model))
        for rival, model in ran:
            rival.weaker[sort] += order.strength(model) < order.strength(order.rung("complex").model.id)

    def share(self, rival: Rival, sort: TurnSort) -> float | None:
        return rival.weaker[sort] / self.turns[sort] if self.turns[sort] else None

    def shares_as_json(self, rival: Rival) -> dict[str, float | None]:
        return {"hard": self.share(rival, "hard"), "corrected": self.share(rival, "corrected")}

    def as_json(self) -> dict[str, Any]:
        alternatives = [
            {
                "name": tier,
                "costUsd": rounded(self.cost(rival)),
                "models": sorted(rival.models),
                "onWeakerModel": self.shares_as_json(rival),
            }
            for tier, rival in self.tiers.items()
        ]
        return {
            "alternatives": alternatives,
            "hardTurns": self.turns["hard"],
            "correctedTurns": self.turns["corrected"],
            "onWeakerModel": {
                "baseline": self.shares_as_json(self.baseline),
                "routed": self.shares_as_json(self.routed),
            },
        }

    def cost(self, rival: Rival) -> float | None:
        """None if one of the tier's models has no price, since the rest could not be compared with the baseline."""
        return None if rival.models & self._prices.unpriced else rival.cost.usd
