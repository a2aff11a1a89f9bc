"""The findings in words and cells, for the terminal and the page alike."""

from collections.abc import Mapping

from switchboard.core.pricing import dollars
from switchboard.core.text import one_line
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.reports import stats_text
from switchboard.reports.backtest.costs import UNKNOWN_MODEL
from switchboard.reports.backtest.findings import CORRECTION, INTERRUPTION, STRONGER_MODEL, Backtest, Outcome
from switchboard.reports.history import project_label
from switchboard.reports.tally import Tally
from switchboard.reports.times import local_time
from switchboard.reports.wording import compact, counted, incomplete_note, unknown_price, unpriced_note

COLUMNS = ("Replies", "Actual", "Routed", "Saved")
TIERS_HEADING = "By the tier it would have chosen, at the same tokens"
CHANGED_HEADING = "Would have changed most, at the same tokens"
RISKY_HEADING = "Would have gone lower, although they went badly (at the same tokens)"
RULES_HEADING = "Rules that acted"
NO_RISK = "None: no turn that it would have sent lower was corrected, often interrupted or moved to a stronger model."

_SETBACKS = {
    CORRECTION: ("correction", "corrections"),
    INTERRUPTION: ("interruption", "interruptions"),
    STRONGER_MODEL: ("move to a stronger model", "moves to a stronger model"),
}


def scope(found: Backtest) -> str:
    since = "" if found.since is None else f" since {local_time(found.since)}"
    return f"{counted(len(found.outcomes), 'conversation')}{since}, {counted(found.actual.replies, 'reply', 'replies')}"


def summary_fields(found: Backtest) -> list[tuple[str, str]]:
    routed, actual = found.routed, found.actual
    fields = [
        ("Read", scope(found)),
        ("Tokens", f"{compact(actual.input)} in, {compact(actual.output)} out"),
        ("Actual", stats_text.amount(routed, routed.baseline)),
        ("Routed", stats_text.amount(routed, routed.cost) + lost_cache(found)),
        ("Saved", f"{stats_text.saving(routed)}, at the same tokens"),
        ("At risk", risk(found)),
    ]
    return fields + ([("Skipped", skipped(found))] if skipped(found) else [])


def lost_cache(found: Backtest) -> str:
    lost = found.routed.switches.as_json()
    said = f", with {dollars(lost['costUsd'])} for cache lost in {counted(lost['count'], 'switch', 'switches')}"
    return said if lost["count"] else ""


def risk(found: Backtest) -> str:
    share = sum(outcome.known_saving for outcome in found.risky)
    return counted(len(found.risky), "conversation") + (f", with {dollars(share)} of that saving" if share > 0 else "")


def skipped(found: Backtest) -> str:
    lines, files = found.skipped.lines, found.skipped.files
    said = [
        lines and counted(lines, "damaged line"),
        files and f"{counted(files, 'file')} unreadable or in another format",
    ]
    return "; ".join(part for part in said if part)


def cells(tally: Tally) -> list[str]:
    """One for each of `COLUMNS`."""
    return [f"{tally.replies:,}", *map(dollars, (tally.usd(tally.baseline), tally.usd(tally.cost), tally.saved))]


def models(outcome: Outcome) -> str:
    actual, routed = (", ".join(used) for used in (outcome.actual_models, outcome.routed_models))
    if actual != routed:
        return one_line(f"{actual} → {routed}")
    return one_line(f"{actual}; subagents moved" if outcome.moved and actual else actual or "subagents only")


def setbacks(outcome: Outcome) -> str:
    return ", ".join(counted(count, *_SETBACKS[kind]) for kind, count in outcome.setbacks.most_common())


def whereabouts(outcome: Outcome, env: Mapping[str, str]) -> str:
    day = local_time(outcome.at)[:10] if outcome.at else ""
    return " · ".join(filter(None, (day, outcome.project and project_label(outcome.project, env))))


def notes(found: Backtest) -> list[str]:
    pricer, tiers = found.pricer, found.by_tier
    said = [
        f"Costs are an estimate at list prices dated {pricer.prices.dated}, or at your own where you set them. A "
        "subscription bills differently, and a saving is at the same tokens: another model or effort might have used "
        "more or fewer, and done better or worse."
    ]
    if unpriced := pricer.unpriced - {UNKNOWN_MODEL}:
        said.append(unpriced_note(unpriced))
    if pricer.unpriced_rates:
        said.append(unknown_price(pricer.unpriced_rates))
    if UNKNOWN_MODEL in pricer.unpriced:
        said.append("Some transcripts do not name the model. For routed sessions, `switchboard stats` has the cost.")
    if MANUAL in tiers or UNROUTED in tiers:
        said.append(
            "Manual and unrouted replies stay as they ran: you or a subagent named the model, the conversation's "
            "start is missing, or routing is off for that CLI."
        )
    if outgrown := sum(bool(outcome.outgrown) for outcome in found.outcomes):
        said.append(
            f"In {counted(outgrown, 'conversation')} the history outgrew the routed model's window. The CLI would have "
            "had to compact it there, which is not in the cost."
        )
    if (apart := found.compactions).replies:
        said.append(
            f"Not in these totals, nor in the CLI's own: {counted(apart.replies, 'compaction')}, at "
            f"{dollars(apart.usd(apart.baseline))} actual and {dollars(apart.usd(apart.cost))} routed."
        )
    if found.actual.incomplete:
        said.append(incomplete_note(found.actual.incomplete))
    return said
