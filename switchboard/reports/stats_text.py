"""The statistics in words and cells, for the terminal and the page alike."""

from collections import Counter
from collections.abc import Mapping

from switchboard.core.pricing import dollars
from switchboard.core.text import counted, one_line
from switchboard.reports.history import project_label
from switchboard.reports.stats import Stats
from switchboard.reports.tables import aligned
from switchboard.reports.tally import Tally
from switchboard.reports.times import local_time
from switchboard.reports.wording import compact, milliseconds, of_baseline, percent

COLUMNS = ("Replies", "Input", "Cache hits", "Output", "Cost", "Baseline", "Saved")
BRIEF_COLUMNS: tuple[str, ...] = ("Replies", "Cache hits", "Cost", "Baseline", "Saved")
BRIEF_ROWS = 10
CORRECTIONS_HEADING = "How often your next message was a correction"
CORRECTION_COLUMNS = ("Turns", "Corrected", "Share")


def period(stats: Stats) -> str:
    if stats.since is not None:
        return f"since {local_time(stats.since)}"
    return "this conversation" if stats.session else "all recorded use"


def headline(stats: Stats) -> str:
    """Say what routing saved, or cost, and beside what."""
    total = stats.total
    when = period(stats) if stats.since is not None else f"in {period(stats)}"
    if not total.replies:
        return "Tasks were judged, but no reply was counted."
    if (cost := total.usd(total.cost)) is None:
        return f"The cost of the {counted(total.replies, 'reply', 'replies')} {when} is unknown, and so is the saving."
    spent = f"{counted(total.cost.priced, 'reply', 'replies')} cost {dollars(cost)}"
    if total.saved is None:
        return f"{spent} {when}. The saving is unknown, for want of a price for {baseline_names(stats)}."
    if total.saved < 0:
        result = f"Routing cost {of_baseline(-total.saved, total.baseline.known)} more"
    else:
        result = f"Routing saved {saving(total)}"
    if total.compared_cost.priced < total.cost.priced:
        spent += f", and those that can be compared {dollars(total.compared_cost.known)}"
    baseline = f"{dollars(total.baseline.known)} for the same tokens on {baseline_names(stats)}"
    return f"{result} {when}. {spent}, against {baseline}."


def caveat_fields(tally: Tally) -> list[tuple[str, str]]:
    """Say what the totals leave out, and what routing itself added to them."""
    fields = [("Left out", left_out(tally))] if left_out(tally) else []
    return fields + extra_costs(tally)


def detail_fields(stats: Stats) -> list[tuple[str, str]]:
    total = stats.total
    fields = [
        *caveat_fields(total),
        ("Input tokens", _tokens(total.input)),
        ("  cache reads", _tokens(total.cache_read)),
        ("  cache writes", _tokens(total.cache_write)),
        ("Output tokens", _tokens(total.output)),
        ("Cache hit rate", percent(total.cache_hit_rate)),
        ("Fallback rate", _failures(total.fallbacks, total.first_turns, "first turn")),
    ]
    if total.follow_up_failures:
        fields.append(("Not assessed", _failures(total.follow_up_failures, total.follow_ups, "follow-up")))
    return [*fields, ("Classifier latency", latency(stats) if stats.latencies else "-")]


def latency(stats: Stats) -> str:
    return f"median {milliseconds(stats.latency(0.5))}, 95% within {milliseconds(stats.latency(0.95))}"


def extra_costs(tally: Tally) -> list[tuple[str, str]]:
    """What routing itself added. Both are in the cost, and so reduce the saving."""
    kinds = (("Steps up", tally.switches.as_json(), " in lost cache"), ("Retries", tally.retries.as_json(), ""))
    return [
        (name, f"{one['count']:,}, costing {dollars(one['costUsd'])}{what}")
        for name, one, what in kinds
        if one["count"]
    ]


def table_lines(stats: Stats, key: str, env: Mapping[str, str]) -> list[str]:
    rows = [[label(key, name, env), *cells(tally)] for name, tally in stats.groups[key].items()]
    return aligned([[key.title(), *COLUMNS], *rows], right=range(1, len(COLUMNS) + 1))


def brief_table_lines(stats: Stats, key: str, env: Mapping[str, str], width: int | None) -> list[str]:
    """Give the table without tokens. A terminal, which has a `width`, gets the newest days or the dearest rows."""
    groups = list(stats.groups[key].items())
    shown = groups
    if width:
        shown = groups[-BRIEF_ROWS:] if key == "day" else groups[:BRIEF_ROWS]
    figures = [BRIEF_COLUMNS]
    for _, tally in shown:
        by_column = dict(zip(COLUMNS, cells(tally), strict=True))
        figures.append(tuple(by_column[column] for column in BRIEF_COLUMNS))
    right = aligned(figures, right=range(len(BRIEF_COLUMNS)))
    names = [key.title(), *(label(key, name, env) for name, _ in shown)]
    if width:
        room = max(width - len(right[0]) - 2, len("2026-12-31"))
        names = [name if len(name) <= room else "…" + name[1 - room :] for name in names]
    lines = aligned(list(zip(names, right, strict=True)))
    if len(shown) < len(groups):
        lines.append(f"Showing the {'newest' if key == 'day' else 'dearest'} {len(shown)} of {len(groups):,}.")
    return lines


def cells(tally: Tally) -> list[str]:
    """One for each of `COLUMNS`."""
    costs = (tally.usd(tally.cost), tally.usd(tally.baseline), tally.saved)
    counts = [f"{tally.replies:,}", compact(tally.input), percent(tally.cache_hit_rate), compact(tally.output)]
    return [*counts, *map(dollars, costs)]


def label(key: str, value: str, env: Mapping[str, str]) -> str:
    if key == "project":
        return project_label(value or "(not known)", env)
    return one_line(value)


def saving(tally: Tally) -> str:
    return of_baseline(tally.saved, tally.baseline.known)


def left_out(tally: Tally) -> str:
    """Which replies the totals lack for want of a price."""
    no_cost, no_baseline = tally.cost.unpriced, tally.baseline.unpriced - tally.cost.unpriced
    said = []
    if no_cost:
        said.append(f"{counted(no_cost, 'reply', 'replies')} with no price")
    if no_baseline:
        said.append(f"from the baseline and the saving, {counted(no_baseline, 'reply', 'replies')} with none there")
    return "; ".join(said)


def correction_rows(stats: Stats) -> list[list[str]]:
    """One cell for each of `CORRECTION_COLUMNS`, after the model."""
    return [
        [one_line(one.model), f"{one.turns:,}", f"{one.corrected:,}", percent(one.corrected / one.turns)]
        for one in stats.corrections
    ]


def correction_lines(stats: Stats) -> list[str]:
    table = aligned([["Model", *CORRECTION_COLUMNS], *correction_rows(stats)], right=range(1, 4))
    return ["", CORRECTIONS_HEADING, *table] if stats.corrections else []


def baseline_names(stats: Stats) -> str:
    if len(models := set().union(*stats.baseline_replies.values())) == 1:
        return one_line(models.pop())
    named = [f"{' or '.join(sorted(used))} for {tool}" for tool, used in sorted(stats.baseline_replies.items())]
    return one_line(" and ".join(named)) or "what the plain CLI would use"


def _tokens(count: int | None) -> str:
    return "not reported" if count is None else f"{count:,}"


def _failures(causes: Counter[str], among: int, noun: str) -> str:
    if not among:
        return "-"
    detail = ", ".join(f"{cause} {percent(count / among)}" for cause, count in causes.most_common())
    return f"{percent(causes.total() / among)} of {counted(among, noun)}" + (f" ({detail})" if detail else "")
