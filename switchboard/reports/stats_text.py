"""The statistics in words and cells, for the terminal and the page alike."""

from collections import Counter
from collections.abc import Mapping

from switchboard.core.pricing import dollars
from switchboard.core.terms import TIER_NAMES
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.reports.history import project_label
from switchboard.reports.stats import Stats
from switchboard.reports.tables import aligned
from switchboard.reports.tally import Spend, Tally
from switchboard.reports.times import local_time
from switchboard.reports.wording import compact, counted, milliseconds, percent

COLUMNS = ("Replies", "Input", "Cache hits", "Output", "Cost", "Baseline", "Saved")


def period(stats: Stats) -> str:
    return "all recorded use" if stats.since is None else f"since {local_time(stats.since)}"


def summary_fields(stats: Stats) -> list[tuple[str, str]]:
    total = stats.total
    fields = [
        ("Period", period(stats)),
        ("Estimated cost", amount(total, total.cost)),
        ("On the baseline", f"{amount(total, total.baseline)}, with {baseline_names(stats)}"),
        ("Saved", saving(total) + ", at the same tokens" * bool(total.compared_cost.priced)),
        *extra_costs(total),
        ("Replies", f"{total.replies:,}"),
        ("Input tokens", _tokens(total.input)),
        ("  cache reads", _tokens(total.cache_read)),
        ("  cache writes", _tokens(total.cache_write)),
        ("Output tokens", _tokens(total.output)),
        ("Cache hit rate", percent(total.cache_hit_rate)),
        ("Fallback rate", _failures(total.fallbacks, total.first_turns, "first turn")),
    ]
    if total.follow_up_failures:
        fields.append(("Not assessed", _failures(total.follow_up_failures, total.follow_ups, "follow-up")))
    times = f"median {milliseconds(stats.latency(0.5))}, 95% within {milliseconds(stats.latency(0.95))}"
    return [*fields, ("Classifier latency", times if stats.latencies else "-")]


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


def cells(tally: Tally) -> list[str]:
    """One for each of `COLUMNS`."""
    costs = (tally.usd(tally.cost), tally.usd(tally.baseline), tally.saved)
    counts = [f"{tally.replies:,}", compact(tally.input), percent(tally.cache_hit_rate), compact(tally.output)]
    return [*counts, *map(dollars, costs)]


def label(key: str, value: str, env: Mapping[str, str]) -> str:
    if key == "project":
        return project_label(value or "(not known)", env)
    if key == "tier" and value in TIER_NAMES:
        return f"{value} ({TIER_NAMES[TIER_WORDS[value]]})"
    return one_line(value)


def amount(tally: Tally, spend: Spend) -> str:
    usd = tally.usd(spend)
    return f"unknown (at least {dollars(spend.known)})" if usd is None and spend.known else dollars(usd)


def saving(tally: Tally) -> str:
    if tally.saved is not None:
        return _compared(tally)
    return "; ".join(filter(None, ["unknown", partial_saving(tally)]))


def partial_saving(tally: Tally) -> str:
    some = tally.compared_cost.priced
    return f"{_compared(tally)} on the {counted(some, 'reply', 'replies')} with known prices" if some else ""


def _compared(tally: Tally) -> str:
    baseline = tally.compared_baseline.known
    saved = baseline - tally.compared_cost.known
    return dollars(saved) + (f" ({saved / baseline:z.0%})" if baseline else "")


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
