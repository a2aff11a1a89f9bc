"""The statistics as one HTML page that has no script and loads nothing."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from html import escape
from importlib.resources import files
from pathlib import Path

from switchboard.core.pricing import dollars
from switchboard.errors import SwitchboardError
from switchboard.reports import stats_text
from switchboard.reports.stats import Stats
from switchboard.reports.stats_charts import Column, bar, columns
from switchboard.reports.tally import Tally
from switchboard.reports.wording import compact, counted, milliseconds, percent

MAX_COLUMNS = 92
MAX_OPEN_ROWS = 12
_LATENCY_EDGES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)
_COST_KEY = '<p><i class="key value"></i>Routed<i class="key behind"></i>The same tokens on the baseline</p>'


def write_page(path: Path, stats: Stats, env: Mapping[str, str]) -> None:
    try:
        path.write_text(page(stats, env), encoding="utf-8")
    except OSError as error:
        raise SwitchboardError(
            "unwritable", f"Cannot write {path}: {error.strerror}.", "Choose another file."
        ) from None


def page(stats: Stats, env: Mapping[str, str]) -> str:
    days = list(stats.groups["day"])
    span = f": {days[0]} to {days[-1]}" if days and stats.since is None else ""
    sections = ["<section><h2>No usage is recorded for this period.</h2></section>"]
    if days:
        sections = [
            _figures(stats),
            section("Estimated cost over time", _COST_KEY + _timeline(stats, env)),
            *(section(f"By {key}", _breakdown(stats, key, env)) for key in ("model", "tier", "project", "tool")),
            f'<div class="pair">{_tokens(stats.total)}{_fallbacks(stats.total)}</div>',
            _latency(stats),
        ]
    period = stats_text.period(stats).capitalize() + span
    return document("Switchboard usage", period, stats.warnings, sections, stats.notes())


def document(title: str, subtitle: str, warnings: Iterable[str], sections: Iterable[str], notes: Iterable[str]) -> str:
    """`sections` are HTML, and the rest is text."""
    warned = "".join(f'<p class="warning">{escape(warning)}</p>' for warning in warnings)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{files("switchboard.reports").joinpath("stats_page.css").read_text()}</style>
</head>
<body>
<header><h1>{escape(title)}</h1><p>{escape(subtitle)}</p>{warned}</header>
<main>{"".join(sections)}</main>
<footer>{"".join(f"<p>{escape(note)}</p>" for note in notes)}</footer>
</body>
</html>
"""


def section(title: str, body: str) -> str:
    return f"<section><h2>{escape(title)}</h2>{body}</section>\n"


def _figures(stats: Stats) -> str:
    total = stats.total
    cost, baseline, saved = total.usd(total.cost), total.usd(total.baseline), total.saved
    replies = counted(total.replies, "reply", "replies")
    if cost is None and total.cost.known:
        replies = f"at least {dollars(total.cost.known)} for {replies}"
    share = stats_text.partial_saving(total)
    if saved is not None and baseline:
        share = f"{abs(saved) / baseline:.0%} {'less' if saved >= 0 else 'more'} than the baseline"
    figures = [
        ("Estimated cost", dollars(cost), replies, ""),
        ("On the baseline", dollars(baseline), stats_text.baseline_names(stats), ""),
        ("Saved at the same tokens", dollars(saved), share, "" if not saved else "good" if saved > 0 else "bad"),
        ("Cache hit rate", percent(total.cache_hit_rate), f"of {compact(total.cache_observed)} input tokens", ""),
        ("Fallback rate", percent(total.fallback_rate), f"of {counted(total.first_turns, 'first turn')}", ""),
    ]
    figures += [
        (name, said.partition(", ")[0], said.partition(", ")[2], "") for name, said in stats_text.extra_costs(total)
    ]
    return cards(figures)


def cards(figures: Iterable[tuple[str, str, str, str]]) -> str:
    """Each figure has a name, a value, a note and a tone."""
    shown = (
        section(name, f'<b class="{tone}">{escape(value)}</b><p>{escape(note)}</p>')
        for name, value, note, tone in figures
    )
    return f'<div class="figures">{"".join(shown)}</div>'


def _timeline(stats: Stats, env: Mapping[str, str]) -> str:
    """Idle days keep their place. A long period has several days to a column."""
    days = {date.fromisoformat(day): tally for day, tally in stats.groups["day"].items()}
    first, length = min(days), (max(days) - min(days)).days + 1
    each = 1 if length <= MAX_COLUMNS else 7 * -(-length // (7 * MAX_COLUMNS))
    data = []
    for offset in range(0, length, each):
        start = first + timedelta(offset)
        tallies = [days[day] for step in range(each) if (day := start + timedelta(step)) in days]
        cost, baseline = sum(one.cost.known for one in tallies), sum(one.baseline.known for one in tallies)
        partial = any(one.replies and one.saved is None for one in tallies)
        hint = f"{start}: {dollars(cost)}, baseline {dollars(baseline)}"
        if partial:
            hint = f"{start}: partly unknown; the table has the figures"
        label = f"{start:%b %Y}" if length > 366 else f"{start:%b} {start.day}"
        data.append(Column(label, cost, baseline, hint, partial))
    notes = [f"Each column is {each} days."] * (each > 1)
    notes += ["A question mark means that a price or a count is unknown."] * any(one.partial for one in data)
    chart = columns("Estimated cost over time", data, lambda usd: f"${usd:,.10f}".rstrip("0").rstrip("."))
    table = _cost_table("day", list(stats.groups["day"].items()), list(days.values()), env)
    return f"{chart}<p>{' '.join(notes)}</p><details><summary>Figures by day</summary>{table}</details>"


def _breakdown(stats: Stats, key: str, env: Mapping[str, str]) -> str:
    rows, tallies = list(stats.groups[key].items()), list(stats.groups[key].values())
    body = _cost_table(key, rows[:MAX_OPEN_ROWS], tallies, env)
    if rest := rows[MAX_OPEN_ROWS:]:
        body += f"<details><summary>{len(rest):,} more</summary>{_cost_table(key, rest, tallies, env)}</details>"
    return body


def _cost_table(key: str, rows: Sequence[tuple[str, Tally]], scale: Sequence[Tally], env: Mapping[str, str]) -> str:
    largest = max(max(one.cost.known, one.baseline.known) for one in scale)
    return _table(
        "wide",
        [key.title(), "", *stats_text.COLUMNS],
        (
            (stats_text.label(key, name, env), bar(one.cost.known, one.baseline.known, largest), stats_text.cells(one))
            for name, one in rows
        ),
    )


def _tokens(total: Tally) -> str:
    uncached = total.input and total.input - (total.cache_read or 0) - (total.cache_write or 0)
    kinds = {
        "Cache reads": total.cache_read,
        "Cache writes": total.cache_write,
        "Other input": uncached,
        "Output": total.output,
    }
    whole = (total.input or 0) + (total.output or 0)
    rows = (
        (name, bar(count or 0, whole, whole), [compact(count), percent(count / whole if whole and count else None)])
        for name, count in kinds.items()
    )
    return section("Tokens", _table("narrow", ["Kind", "", "Tokens", "Share"], rows))


def _fallbacks(total: Tally) -> str:
    def causes(counts: Counter[str], among: int, heading: str) -> str:
        rows = (
            (cause, bar(count, 0, max(counts.values())), [f"{count:,}", percent(count / among)])
            for cause, count in counts.most_common()
        )
        return _table("narrow", [heading, "", "Turns", "Rate"], rows) if counts else ""

    first = causes(total.fallbacks, total.first_turns, "First turns") or "<p>No first turn took the fallback route.</p>"
    later = causes(total.follow_up_failures, total.follow_ups, "Follow-ups not assessed")
    return section("Fallbacks by cause", first + later)


def _latency(stats: Stats) -> str:
    if not stats.latencies:
        return ""
    counts: Counter[int] = Counter()
    for ms, count in stats.latencies:
        counts[min(bisect_left(_LATENCY_EDGES, ms), len(_LATENCY_EDGES) - 1)] += count
    data = []
    for index in range(min(counts), max(counts) + 1):
        edge = _LATENCY_EDGES[index]
        label = f"≤ {edge} ms" if edge < 1000 else f"≤ {edge // 1000} s"
        data.append(Column(label, counts[index], hint=f"{label}: {counted(counts[index], 'classification')}"))
    words = f"<p>Median {milliseconds(stats.latency(0.5))}; 95% within {milliseconds(stats.latency(0.95))}.</p>"
    chart = columns("Classifications by latency", data, lambda count: compact(round(count)), least_step=1)
    return section("Classifier latency", words + chart)


def _table(kind: str, headings: Sequence[str], rows: Iterable[tuple[str, str, Sequence[str]]]) -> str:
    """Each row is a name, a drawing and its figures. All but the drawing is text."""
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{drawing}</td>'
        f"{''.join(f'<td>{escape(figure)}</td>' for figure in figures)}</tr>\n"
        for name, drawing, figures in rows
    )
    return (
        f'<div class="scroll"><table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )
