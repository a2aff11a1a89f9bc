"""Each CLI's baseline and tiers, with their prices and published results."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from switchboard.agents import TOOLS
from switchboard.core import benchmarks
from switchboard.core.allowance import Allowance
from switchboard.core.bounds import within_means
from switchboard.core.policy.fields import Policy
from switchboard.core.pricing import Prices, dollars
from switchboard.core.records import Pair, Selection
from switchboard.core.selection import Obstacle, Selector
from switchboard.core.terms import BASELINE, GROUPS, TIERS, Group
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.reports.tables import aligned
from switchboard.routing.allowance import saved_allowance, steered_by, what_is_left
from switchboard.settings.selectors import lineup_selector, with_plain

COLUMNS = ("Tier", "Model", "Effort", "In / out", "Score", "Cost a task")
LEGEND = (
    f"Prices are US dollars per million tokens. The score and the cost a task are from {benchmarks.BENCHMARK} "
    f"({benchmarks.DATED}), other people's benchmark of hard, unattended tasks."
)
_WHY: dict[Obstacle, str] = {
    "excluded": "is excluded",
    "forbidden": "is banned by the CLI's own settings",
    "refused": "was refused by the provider",
    "paid": "can draw on paid credits, and allowPaidCredits is off",
    "limited": "is at its usage limit",
}
_PLAIN_NOTE, _DOUBT_NOTE = "what your plain CLI would send here", "the baseline"
_BORROWED = "figures are those of"
_LABELS: dict[str, str] = {**{tier: tier for tier in TIERS}, "uncertain": "in doubt", BASELINE: "your plain CLI"}

type Row = dict[str, Any]


def tiers_by_tool(policy: Policy, env: Mapping[str, str]) -> dict[str, list[Row]]:
    """Give each CLI's rows. The baseline comes first, with what is left of the account's allowance."""
    tools = dict.fromkeys(policy.enabled_tools)
    with ThreadPoolExecutor() as pool:  # each CLI may have to be started and asked
        selectors = pool.map(lambda tool: with_plain(lineup_selector(tool, env, policy), env), tools)
    return {one.tool: _rows(one, saved_allowance(one.tool, env)) for one in selectors}


def _rows(selector: Selector, allowance: Allowance) -> list[Row]:
    selector = steered_by(allowance, selector)
    baseline = _baseline_row(selector) | {"allowance": what_is_left(allowance)}
    return [baseline, *(_tier_row(selector, group) for group in GROUPS)]


def cells(row: Row) -> tuple[str, ...]:
    price, result = row["price"], row["published"] or {}
    return (
        _LABELS[row["tier"]],
        row["model"] or "-",
        row["effort"] or "-",
        f"${price['input']:g} / ${price['output']:g}" if price else "-",
        f"{result['score']:.0f}" if result else "-",
        dollars(result["usdPerTask"]) if result.get("usdPerTask") else "-",
    )


def row_notes(rows: list[Row]) -> list[str]:
    """Give each note on one CLI's rows once, after the names of the rows that it is about."""
    labels: dict[str, list[str]] = {}
    for row in rows:
        for note in row["notes"]:
            if note not in (_PLAIN_NOTE, _DOUBT_NOTE):  # the table shows both
                labels.setdefault(note, []).append(_LABELS[row["tier"]])
    return [f"{', '.join(named)}: {note}" for note, named in labels.items()]


def side_by_side(by_tool: Mapping[str, list[Row]]) -> list[str]:
    """A short table with a line for each tier, and a column for each CLI. The baseline comes last."""
    columns = [{row["tier"]: _pair(row) for row in rows} for rows in by_tool.values()]
    table = [("Tier", *(TOOLS[tool] for tool in by_tool))]
    table += [(label, *(column[tier] for column in columns)) for tier, label in _LABELS.items()]
    return [line.rstrip() for line in aligned(table)]


def replacements(by_tool: Mapping[str, list[Row]]) -> list[str]:
    """A sentence for each reason why a tier does not have its usual model or effort."""
    notes = [note for rows in by_tool.values() for row in rows if row["tier"] in TIERS for note in row["notes"]]
    return [f"Note: {note.removesuffix('.')}." for note in dict.fromkeys(notes) if not note.startswith(_BORROWED)]


def _pair(row: Row) -> str:
    return one_line(" / ".join(filter(None, (row["model"], row["effort"])))) or "-"


def _baseline_row(selector: Selector) -> Row:
    note = _PLAIN_NOTE if selector.baseline else "unknown, so the complex tier stands in"
    return _row(selector, BASELINE, selector.baseline, [note])


def _tier_row(selector: Selector, group: Group) -> Row:
    try:
        route = selector.conserving(within_means(selector, selector.select(group)))
    except SwitchboardError as error:
        return _row(selector, group, None, [error.message])
    passed_over = [route.excluded_model, route.paid_model, route.limited_model]
    notes = []
    if group == "uncertain" and selector.policy.routing[selector.tool][group] == BASELINE:
        passed_over.append(selector.plain.model)
        notes.append(_DOUBT_NOTE if route.route_tier == group else "the complex tier")
    notes += [
        f"{model} {_WHY[why]}" for model in dict.fromkeys(passed_over) if model and (why := selector.obstacle(model))
    ]
    if route.conserved:
        notes.append(f"conserving usage: a lower {route.conserved}")
    if group in TIERS and route.effort and route.effort == selector.plain.cap(route.model):
        notes.append("at the effort cap in the CLI's own settings")
    return _row(selector, group, route, notes)


def _row(selector: Selector, tier: str, route: Selection | Pair | None, notes: list[str]) -> Row:
    price = route and Prices(selector.catalog, selector.policy.prices).of(selector.tool, route.model)
    result = route and benchmarks.published(route.model, route.effort)
    if route and result and result.model != route.model:
        notes = [*notes, f"{_BORROWED} {result.model}"]
    return {
        "tier": tier,
        "model": route and route.model,
        "effort": route and route.effort,
        "price": price and {"input": price.input, "output": price.output, "cacheRead": price.cache_read},
        "published": result
        and {
            "benchmark": benchmarks.BENCHMARK,
            "dated": benchmarks.DATED,
            "score": result.score,
            "usdPerTask": result.usd,
            "source": result.source.url,
        },
        "notes": notes,
    }
