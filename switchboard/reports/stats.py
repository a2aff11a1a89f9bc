"""Prices the ledger's sums, beside the same tokens on a baseline model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.core.naming import named_model, unknown_model
from switchboard.core.policy.fields import Policy
from switchboard.core.pricing import Prices
from switchboard.core.terms import GROUPS
from switchboard.core.text import counted
from switchboard.reports.filters import Filters
from switchboard.reports.tally import Tally
from switchboard.reports.wording import incomplete_note, listed, missing_prices, unpriced_models
from switchboard.routing.costs import compared, is_compared
from switchboard.settings.prices import stray_prices
from switchboard.settings.selectors import lineup_selector, nameable_models, user_policy
from switchboard.store.home import home_folder
from switchboard.store.ledger_file import reading, write_problem
from switchboard.store.ledger_sums import CorrectionSum, ReplySum, Sums
from switchboard.store.times import utc_time


@dataclass(slots=True)
class Stats:
    since: float | None
    prices: Prices
    session: str | None = None  # the one conversation that is covered, if it is only one
    total: Tally = field(default_factory=Tally)
    groups: dict[str, dict[str, Tally]] = field(default_factory=dict)  # by key, such as "day", then by its value
    latencies: list[tuple[float, int]] = field(default_factory=list)
    baseline_replies: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # by tool
    assumed: int = 0  # replies that have no saved baseline
    corrections: list[CorrectionSum] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def baselines(self) -> dict[str, str]:
        """Each tool's most used."""
        return {tool: models.most_common(1)[0][0] for tool, models in self.baseline_replies.items()}

    def latency(self, share: float) -> float | None:
        """The time within which this share of the classifications finished."""
        reached = list(accumulate(count for _, count in self.latencies))
        steps = zip(self.latencies, reached, strict=True)
        return next((ms for (ms, _), so_far in steps if so_far >= share * reached[-1]), None)

    def notes(self) -> list[str]:
        return self.caveats(with_corrections=True) + self.price_notes()

    def caveats(self, *, with_corrections: bool) -> list[str]:
        own = f", and your own for {listed(self.prices.own_models)}" if self.prices.own_models else ""
        said = [
            f"Costs are an estimate at list prices dated {self.prices.dated}{own}. A subscription bills differently, "
            "and a saving is at the same tokens: another model or effort might have used more or fewer."
        ]
        if self.assumed:
            lacking = counted(self.assumed, "reply", "replies")
            said.append(f"For {lacking} the plain CLI's own model is not known, so the complex tier is the baseline.")
        if self.corrections and with_corrections:
            said.append(
                "The share of turns that you corrected is only a hint: each model gets different work, and "
                "the classifier misses some corrections and invents others."
            )
        if self.total.incomplete:
            said.append(incomplete_note(self.total.incomplete))
        return said

    def price_notes(self) -> list[str]:
        """Name each price that is missing, with a command to copy."""
        said = missing_prices(self.prices)
        for model in sorted(self.prices.unpriced.intersection(self.baselines.values())):
            if relative := _priced_relative(model):
                said.append(f"To compare with a model whose price is known, add --baseline {relative}.")
        return said

    def as_json(self, by: str) -> dict[str, Any]:
        return {
            **self.total.as_json(),
            "classifierLatencyMs": {"p50": self.latency(0.5), "p95": self.latency(0.95), "max": self.latency(1)},
            "baselineModels": self.baselines,
            "unpricedModels": unpriced_models(self.prices),
            "corrections": [
                {"model": one.model, "turns": one.turns, "corrected": one.corrected, "rate": one.corrected / one.turns}
                for one in self.corrections
            ],
            "estimate": True,
            "pricesDated": self.prices.dated,
            "since": None if self.since is None else utc_time(self.since),
            "by": by,
            "groups": [{"key": key or None, **tally.as_json()} for key, tally in self.groups[by].items()],
            "notes": self.notes(),
            "warnings": self.warnings,
        }


def gather(
    env: Mapping[str, str], keys: Sequence[str], filters: Filters, baseline: str | None, session: str | None = None
) -> Stats:
    """The totals, and their breakdown by each of `keys`."""
    home, policy = home_folder(env), user_policy(env)
    stats = Stats(filters.since, Prices(CATALOG, policy.prices), session)
    baseline_of = _baselines(env, policy, baseline)
    with reading(home) as db:
        only = filters.kept(Sums(db, None).values) | ({"session": {session}} if session else {})
        sums = Sums(db, filters.since, only)
        rows = {key: (sums.replies(key), sums.classifications(key)) for key in keys}
        stats.latencies, stats.corrections = sums.latencies(), sums.corrections()
    for key, (replies, classifications) in rows.items():
        groups: defaultdict[str, Tally] = defaultdict(Tally)
        stats.total, stats.assumed = Tally(), 0  # the same for every key
        for row in replies:
            model = _baseline_model(stats, row, baseline_of, named=baseline is not None) if is_compared(row) else ""
            costs = compared(stats.prices, row, model)
            groups[row.key].add_replies(row, *costs)
            stats.total.add_replies(row, *costs)
        for found in classifications:
            groups[found.key].add_classifications(found)
            stats.total.add_classifications(found)
        stats.groups[key] = _in_order(key, groups)
    stats.warnings += map(" ".join, stray_prices(policy.prices, env))
    if problem := write_problem(home):
        stats.warnings.append(f"{problem.message} New replies may be missing from it. {problem.next_step}")
    return stats


def _baseline_model(stats: Stats, row: ReplySum, baseline_of: Callable[[str], str], *, named: bool) -> str:
    """The model to compare these replies with. It is counted, for the report to name."""
    saved = "" if named else row.baseline
    model = saved or baseline_of(row.tool)
    stats.baseline_replies[row.tool][model] += row.replies
    if not (saved or named):
        stats.assumed += row.replies
    return model


def _priced_relative(model_id: str) -> str | None:
    families = {CATALOG.describe(tool, model_id).family for tool in CATALOG.tools}
    relatives = [model for model in CATALOG.models if model.family in families and model.price]
    return max(relatives, key=lambda model: model.version).id if relatives else None


def _baselines(env: Mapping[str, str], policy: Policy, name: str | None) -> Callable[[str], str]:
    """The baseline model for each tool. A lineup is worked out only for the tools that were used."""
    if name is not None:
        chosen = _named_baseline(env, policy, name)
        return lambda _: chosen

    @cache
    def strong(tool: str) -> str:
        if tool not in policy.routing:
            return "unknown"
        selector = lineup_selector(tool, env, policy)
        return selector.model(selector.profile_name("complex")).id

    return strong


def _named_baseline(env: Mapping[str, str], policy: Policy, name: str) -> str:
    if CATALOG.find(name) or name in policy.prices or any(model.id == name for model in CATALOG.past):
        return name
    for tool in CATALOG.tools:
        if model := named_model(lineup_selector(tool, env, policy), name):
            return model.id
    if any(listed.id == name for tool in CATALOG.tools for listed in nameable_models(env)(tool)):
        return name
    raise unknown_model(CATALOG, name)


def _in_order(key: str, groups: Mapping[str, Tally]) -> dict[str, Tally]:
    """Sort the groups: days by date, tiers from the lowest, and the rest from the dearest."""
    names = sorted(groups)
    if key == "tier":
        names = [*(tier for tier in GROUPS if tier in groups), *(name for name in names if name not in GROUPS)]
    elif key != "day":
        names.sort(key=lambda name: (groups[name].cost.known, groups[name].input or 0), reverse=True)
    return {name: groups[name] for name in names}
