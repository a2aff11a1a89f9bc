"""Gathers what `templates/stats.html` shows."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from switchboard.core.pricing import dollars
from switchboard.core.text import counted
from switchboard.errors import SwitchboardError
from switchboard.reports import stats_text
from switchboard.reports.pages import BarRow, Card, Chart, Column, chart, render, tone
from switchboard.reports.stats import Stats
from switchboard.reports.tally import Tally
from switchboard.reports.wording import compact, percent

MAX_COLUMNS = 92
_LATENCY_EDGES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)


def write_page(path: Path, stats: Stats, env: Mapping[str, str]) -> None:
    try:
        path.write_text(page(stats, env), encoding="utf-8")
    except OSError as error:
        raise SwitchboardError(
            "unwritable", f"Cannot write {path}: {error.strerror}.", "Choose another file."
        ) from None


def page(stats: Stats, env: Mapping[str, str]) -> str:
    total, days = stats.total, {date.fromisoformat(day): tally for day, tally in stats.groups["day"].items()}
    span = f": {min(days)} to {max(days)}" if days and stats.since is None else ""
    length = (max(days) - min(days)).days + 1 if days else 0
    days_to_a_column = 1 if length <= MAX_COLUMNS else 7 * -(-length // (7 * MAX_COLUMNS))
    corrections = zip(stats.corrections, stats_text.correction_rows(stats), strict=True)
    return render(
        "stats.html",
        title="Switchboard usage",
        subtitle=stats_text.period(stats).capitalize() + span,
        warnings=stats.warnings,
        notes=stats.notes(),
        stats=stats,
        text=stats_text,
        figures=_figures(stats),
        timeline=_timeline(days, length, days_to_a_column) if days else None,
        days_to_a_column=days_to_a_column,
        groups={key: _breakdown(stats, key, env) for key in stats.groups},
        corrections=[BarRow(name, cells, one.corrected / one.turns) for one, (name, *cells) in corrections],
        tokens=_tokens(total),
        fallbacks=_causes(total.fallbacks, total.first_turns),
        failures=_causes(total.follow_up_failures, total.follow_ups),
        latency=_latency(stats) if stats.latencies else None,
    )


def _figures(stats: Stats) -> list[Card]:
    total = stats.total
    baseline, saved = total.usd(total.baseline), total.saved
    replies = counted(total.replies, "reply", "replies")
    if left_out := stats_text.left_out(total):
        replies += f". Left out: {left_out}"
    share = ""
    if saved is not None and baseline:
        share = f"{abs(saved) / baseline:.0%} {'less' if saved >= 0 else 'more'} than the baseline"
    return [
        Card("Estimated cost", dollars(total.usd(total.cost)), replies),
        Card("On the baseline", dollars(baseline), stats_text.baseline_names(stats)),
        Card("Saved at the same tokens", dollars(saved), share, tone(saved)),
        Card("Cache hit rate", percent(total.cache_hit_rate), f"of {compact(total.cache_observed)} input tokens"),
        Card("Fallback rate", percent(total.fallback_rate), f"of {counted(total.first_turns, 'first turn')}"),
        *(Card(name, *said.split(", ", 1)) for name, said in stats_text.extra_costs(total)),
    ]


def _timeline(days: Mapping[date, Tally], length: int, days_to_a_column: int) -> Chart:
    """Chart the cost over time. Idle days keep their place."""
    first, columns = min(days), []
    for offset in range(0, length, days_to_a_column):
        start = first + timedelta(offset)
        tallies = [days[day] for step in range(days_to_a_column) if (day := start + timedelta(step)) in days]
        cost, baseline = sum(one.cost.known for one in tallies), sum(one.baseline.known for one in tallies)
        partial = any(one.baseline.unpriced or one.saved is None for one in tallies)
        hint = f"{start}: {dollars(cost)}, baseline {dollars(baseline)}{', partly unknown' if partial else ''}"
        label = f"{start:%b %Y}" if length > 366 else f"{start:%b} {start.day}"
        columns.append(Column(label, cost, baseline, hint, partial))
    return chart(columns, lambda usd: f"${usd:,.10f}".rstrip("0").rstrip("."))


def _breakdown(stats: Stats, key: str, env: Mapping[str, str]) -> list[BarRow]:
    return [
        BarRow(stats_text.label(key, name, env), stats_text.cells(tally), tally.cost.known, tally.baseline.known)
        for name, tally in stats.groups[key].items()
    ]


def _tokens(total: Tally) -> list[BarRow]:
    uncached = total.input and total.input - (total.cache_read or 0) - (total.cache_write or 0)
    kinds = {
        "Cache reads": total.cache_read,
        "Cache writes": total.cache_write,
        "Other input": uncached,
        "Output": total.output,
    }
    whole = (total.input or 0) + (total.output or 0)
    return [
        BarRow(name, [compact(count), percent(count / whole if whole and count else None)], count or 0, whole)
        for name, count in kinds.items()
    ]


def _causes(counts: Counter[str], among: int) -> list[BarRow]:
    return [BarRow(cause, [f"{count:,}", percent(count / among)], count) for cause, count in counts.most_common()]


def _latency(stats: Stats) -> Chart:
    counts: Counter[int] = Counter()
    for ms, count in stats.latencies:
        counts[min(bisect_left(_LATENCY_EDGES, ms), len(_LATENCY_EDGES) - 1)] += count
    columns = []
    for index in range(min(counts), max(counts) + 1):
        edge = _LATENCY_EDGES[index]
        label = f"≤ {edge} ms" if edge < 1000 else f"≤ {edge // 1000} s"
        columns.append(Column(label, counts[index], hint=f"{label}: {counted(counts[index], 'classification')}"))
    return chart(columns, lambda count: compact(round(count)), least_step=1)
