"""Each CLI's baseline and tiers, with their prices and published results."""

from collections.abc import Mapping
from typing import Any

from switchboard.core import benchmarks
from switchboard.core.allowance import Allowance
from switchboard.core.bounds import within_means
from switchboard.core.policy.fields import Policy
from switchboard.core.pricing import Prices, dollars
from switchboard.core.records import Pair, Selection
from switchboard.core.selection import Obstacle, Selector
from switchboard.core.terms import BASELINE, GROUPS, TIERS, Group
from switchboard.errors import SwitchboardError
from switchboard.reports.lineup import tier_label
from switchboard.routing.allowance import saved_allowance, steered_by, what_is_left
from switchboard.settings.selectors import lineup_selector, with_plain

COLUMNS = ("Tier", "Model", "Effort", "In / out", "Score", "A task", "Note")
LEGEND = (
    f"Prices are US dollars per million tokens. Score and cost of a task are from {benchmarks.BENCHMARK} "
    f"({benchmarks.DATED}), other people's benchmark of hard, unattended tasks."
)
_WHY: dict[Obstacle, str] = {
    "excluded": "is excluded",
    "forbidden": "is banned by the CLI's own settings",
    "refused": "was refused by the provider",
    "paid": "can draw on paid credits, and allowPaidCredits is off",
    "limited": "is at its usage limit",
}

type Row = dict[str, Any]


def tiers_by_tool(policy: Policy, env: Mapping[str, str]) -> dict[str, list[Row]]:
    """The baseline comes first, with what is left of the account's allowance."""
    selectors = [with_plain(lineup_selector(tool, env, policy), env) for tool in dict.fromkeys(policy.enabled_tools)]
    return {one.tool: _rows(one, saved_allowance(one.tool, env)) for one in selectors}


def _rows(selector: Selector, allowance: Allowance) -> list[Row]:
    selector = steered_by(allowance, selector)
    baseline = _baseline_row(selector) | {"allowance": what_is_left(allowance)}
    return [baseline, *(_tier_row(selector, group) for group in GROUPS)]


def cells(row: Row) -> tuple[str, ...]:
    price, result = row["price"], row["published"] or {}
    return (
        tier_label(row["tier"]),
        row["model"] or "-",
        row["effort"] or "-",
        f"${price['input']:g} / ${price['output']:g}" if price else "-",
        f"{result['score']:.0f}" if result else "-",
        dollars(result["usdPerTask"]) if result.get("usdPerTask") else "-",
        "; ".join(row["notes"]),
    )


def _baseline_row(selector: Selector) -> Row:
    note = "what your plain CLI would send here" if selector.baseline else "unknown, so the strong tier stands in"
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
        notes.append("the baseline" if route.route_tier == group else "the strong tier")
    notes += [
        f"{model} {_WHY[why]}" for model in dict.fromkeys(passed_over) if model and (why := selector.obstacle(model))
    ]
    notes += [f"conserving usage: a lower {route.conserved}"] * bool(route.conserved)
    if group in TIERS and route.effort and route.effort == selector.plain.cap(route.model):
        notes.append("at the effort cap in the CLI's own settings")
    return _row(selector, group, route, notes)


def _row(selector: Selector, tier: str, route: Selection | Pair | None, notes: list[str]) -> Row:
    price = route and Prices(selector.catalog, selector.policy.prices).of(selector.tool, route.model)
    result = route and benchmarks.published(route.model, route.effort)
    if route and result and result.model != route.model:
        notes = [*notes, f"figures are those of {result.model}"]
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
