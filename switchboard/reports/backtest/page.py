"""Gathers what `templates/backtest.html` shows."""

from collections.abc import Mapping, Sequence

from switchboard.core.pricing import dollars
from switchboard.reports import stats_text
from switchboard.reports.backtest import words
from switchboard.reports.backtest.costs import Costs
from switchboard.reports.backtest.findings import Backtest, ConversationResult
from switchboard.reports.pages import BarRow, Card, render, tone
from switchboard.reports.wording import of_baseline

MAX_ROWS = 500


def page(found: Backtest, env: Mapping[str, str]) -> str:
    scope = {"": words.scope(found), "Left out: ": words.left_out(found), "Skipped: ": words.skipped(found)}
    return render(
        "backtest.html",
        title="Switchboard backtest",
        subtitle=". ".join(label + said for label, said in scope.items() if said),
        warnings=found.warnings,
        notes=words.notes(found),
        found=found,
        words=words,
        figures=_figures(found),
        rivals=[BarRow(name, cells, usd or 0) for name, usd, cells in words.rival_rows(found)],
        spending=[BarRow(name, cells, max(0, usd)) for name, usd, cells in words.spending_rows(found)],
        tiers=[_row(stats_text.label("tier", name, env), costs) for name, costs in found.tiers.items()],
        models=[_row(stats_text.label("model", name, env), costs) for name, costs in found.models.items()],
        changed=_conversations(found.changed, env),
        risky=_conversations(found.risky, env),
    )


def _figures(found: Backtest) -> list[Card]:
    baseline, saved, actual = found.baseline_usd, found.routed.saved, found.actual
    return [
        Card("Plain CLI today", dollars(baseline), f"As it ran: {dollars(actual.usd(actual.cost))}"),
        Card("Switchboard", dollars(found.compacted_usd), f"Saves {of_baseline(found.total_saving, baseline)}"),
        Card("Saved by routing", dollars(saved), words.routing(found), tone(saved)),
        Card(
            "Saved by compaction",
            dollars(found.compaction_saving),
            words.compaction(found),
            tone(found.compaction_saving),
        ),
        Card("Conversations at risk", f"{len(found.risky):,}", words.risk(found), tone(-len(found.risky))),
    ]


def _row(name: str, costs: Costs) -> BarRow:
    return BarRow(name, words.cells(costs), costs.routed.known, costs.baseline.known)


def _conversations(outcomes: Sequence[ConversationResult], env: Mapping[str, str]) -> list[BarRow]:
    return [
        _row(outcome.title, outcome.costs)._replace(
            details=[words.whereabouts(outcome, env), " · ".join([words.models(outcome), *outcome.rules])],
            warning=words.setbacks(outcome) if outcome.went_badly else "",
        )
        for outcome in outcomes[:MAX_ROWS]
    ]
