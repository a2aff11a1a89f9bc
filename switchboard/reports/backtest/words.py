"""The findings in words and cells, for the terminal and the page alike."""

from collections.abc import Mapping

from switchboard.agents import TOOLS
from switchboard.core.pricing import dollars
from switchboard.core.text import counted, one_line
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.reports.backtest.compacting import EXTRA_REQUESTS, READ_AGAIN_TOKENS, SUMMARY_TOKENS
from switchboard.reports.backtest.costs import UNKNOWN_MODEL, Costs
from switchboard.reports.backtest.findings import CORRECTION, INTERRUPTION, STRONGER_MODEL, Backtest, ConversationResult
from switchboard.reports.backtest.rivals import Rival
from switchboard.reports.backtest.spending import PARTS
from switchboard.reports.history import project_label
from switchboard.reports.times import local_time
from switchboard.reports.wording import compact, incomplete_note, listed, missing_prices, of_baseline

COLUMNS = ("Replies", "Plain CLI", "Routed", "Saved")
RIVALS_HEADING = "Beside staying on one tier"
RIVAL_COLUMNS = ("Cost", "Saved", "Weak on hard", "Weak on corrected")
SPENDING_HEADING = "Where the plain CLI's money goes"
CEILING = "switchboard config set maxTier standard"
TIERS_HEADING = "By the tier it would have chosen, at the same tokens"
CHANGED_HEADING = "Would have changed most, at the same tokens"
RISKY_HEADING = "At risk: turns that went badly and would have got a weaker route (at the same tokens)"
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


def caution(found: Backtest) -> str:
    """Give what must be read before the figures, if anything: that they are no saving, or that routing costs more."""
    if found.already_routed > found.actual.replies / 2:
        return (
            "Switchboard has routed most of this history already, so the figures below compare your policy with the "
            "routes that it took, and not with the plain CLI. `switchboard stats` shows what it has saved."
        )
    saved, rivals = found.routed.saved, found.rivals
    if saved is None or saved >= -0.0005 * (found.baseline_usd or 0):
        return ""
    said = f"Routing would have cost you more than the plain CLI, by {of_baseline(-saved, found.baseline_usd)}. "
    moved = rivals.baseline.weaker["hard"] - rivals.routed.weaker["hard"]
    if moved > 0:
        said += f"That buys a stronger model for {moved:,} of your {counted(rivals.turns['hard'], 'hard turn')}. "
    else:
        said += "That buys a stronger model or more effort where a turn seemed to need it. "
    return f"{said}To set a ceiling, run: {CEILING}"


def summary_fields(found: Backtest) -> list[tuple[str, str]]:
    actual, baseline, saved = found.actual, found.baseline_usd, found.total_saving
    fields = [
        ("Plain CLI", f"{dollars(baseline)}, on today's version of each model that you used"),
        ("Switchboard", dollars(found.compacted_usd)),
        ("Saved", of_baseline(saved, baseline)),
        ("  routing", routing(found)),
        ("  compaction", compaction(found)),
        ("Read", f"{scope(found)}, {compact(actual.input)} tokens in, {compact(actual.output)} out"),
        ("As it ran", f"{dollars(actual.usd(actual.cost))}, at the prices of the models that you used"),
        ("At risk", risk(found)),
        ("Left out", left_out(found)),
        ("Skipped", skipped(found)),
    ]
    return [(label, value) for label, value in fields if value]


def routing(found: Backtest) -> str:
    said, lost = f"{of_baseline(found.routed.saved, found.baseline_usd)}, at the same tokens", found.routed.switches
    if lost.priced:
        said += f", after {dollars(lost.usd)} for cache lost in {counted(lost.priced, 'switch', 'switches')}"
    return said


def compaction(found: Backtest) -> str:
    if found.compact_at is None:
        return "nothing, since compactAt is off"
    if not found.modelled_compactions:
        return f"nothing: none was due at {found.compact_at:,} tokens, as modelled"
    saved = of_baseline(found.compaction_saving, found.baseline_usd)
    return f"{saved}, modelled: {counted(found.modelled_compactions, 'compaction')} past {found.compact_at:,} tokens"


def left_out(found: Backtest) -> str:
    compared, ran = found.routed.baseline.unpriced, found.actual.cost.unpriced
    if compared == ran:
        return f"{counted(ran, 'reply', 'replies')} with no price" if ran else ""
    return f"with no price, {counted(compared, 'reply', 'replies')} from the comparison and {ran:,} from what ran"


def rival_rows(found: Backtest) -> list[tuple[str, float | None, list[str]]]:
    """Each way of choosing models, with its cost and a cell for each of `RIVAL_COLUMNS`."""
    rivals, baseline = found.rivals, found.baseline_usd
    ways = [("Plain CLI", baseline, rivals.baseline), ("Routing alone", found.routed_usd, rivals.routed)]
    if found.modelled_compactions:
        ways.append(("Routing and compaction", found.compacted_usd, rivals.routed))
    ways += [(f"Always {tier}", rivals.cost(rival), rival) for tier, rival in rivals.tiers.items()]

    def cells(usd: float | None, rival: Rival) -> list[str]:
        saved = 1 - usd / baseline if usd is not None and baseline else None
        shares = (saved, rivals.share(rival, "hard"), rivals.share(rival, "corrected"))
        return [dollars(usd), *("-" if share is None else f"{share:z.0%}" for share in shares)]

    return [(name, usd, cells(usd, rival)) for name, usd, rival in ways]


def rivals_key(found: Backtest) -> str:
    rivals = found.rivals
    tiers = "; ".join(f"{tier} is {listed(rival.models)}" for tier, rival in rivals.tiers.items() if rival.models)
    return (
        f"The last two columns give the share of your {counted(rivals.turns['hard'], 'hard turn')}, and of the "
        f"{rivals.turns['corrected']:,} that you corrected, left on a weaker model than the complex tier's. The "
        "classifier that routes also picks out those turns, which favours routing. "
        + (f"Here {tiers}." if tiers else "")
    ).strip()


def spending_rows(found: Backtest) -> list[tuple[str, float, list[str]]]:
    whole = found.baseline_usd or 1
    return [(PARTS[part], usd, [dollars(usd), f"{usd / whole:z.0%}"]) for part, usd in found.spending.parts.items()]


def setting_advice(found: Backtest) -> list[str]:
    return [
        f"Without Switchboard, {TOOLS[one.tool]} would have saved {of_baseline(one.usd, found.baseline_usd)}"
        f"{', as modelled,' if one.modelled else ''} with {one.setting}."
        for one in found.spending.settings()
    ]


def risk(found: Backtest) -> str:
    share = sum(outcome.known_saving for outcome in found.risky)
    return counted(len(found.risky), "conversation") + (
        f", with {dollars(share)} of what routing saves" if share > 0 else ""
    )


def skipped(found: Backtest) -> str:
    lines, files = found.skipped.lines, found.skipped.files
    said = [
        lines and counted(lines, "damaged line"),
        files and f"{counted(files, 'file')} unreadable or in another format",
    ]
    return "; ".join(part for part in said if part)


def cells(costs: Costs) -> list[str]:
    """One for each of `COLUMNS`."""
    return [f"{costs.replies:,}", *map(dollars, (costs.baseline.usd, costs.routed.usd, costs.saved))]


def models(outcome: ConversationResult) -> str:
    actual, routed = (", ".join(used) for used in (outcome.actual_models, outcome.routed_models))
    if actual != routed:
        return one_line(f"{actual} → {routed}")
    return one_line(f"{actual}; subagents moved" if outcome.moved and actual else actual or "subagents only")


def setbacks(outcome: ConversationResult) -> str:
    return ", ".join(counted(count, *_SETBACKS[kind]) for kind, count in outcome.setbacks.most_common())


def rule_lines(found: Backtest) -> list[str]:
    return [f"{rule}: {counted(count, 'conversation')}" for rule, count in found.rules.items()]


def whereabouts(outcome: ConversationResult, env: Mapping[str, str]) -> str:
    day = local_time(outcome.at)[:10] if outcome.at else ""
    return " · ".join(filter(None, (day, outcome.project and project_label(outcome.project, env))))


def notes(found: Backtest) -> list[str]:
    prices, tiers = found.prices, found.by_tier
    said = [
        f"Costs are an estimate at list prices dated {prices.dated}, or at your own where you set them. A "
        "subscription bills differently, and a saving is at the same tokens: another model or effort might have used "
        "more or fewer, and done better or worse."
    ]
    said += missing_prices(prices, UNKNOWN_MODEL)
    if found.modelled_compactions:
        said.append(
            f"A compaction is modelled as one read of the history, a summary of {SUMMARY_TOKENS:,} tokens, "
            f"{READ_AGAIN_TOKENS:,} tokens read again and {EXTRA_REQUESTS} more requests. What a summary loses "
            "is not priced."
        )
    if UNKNOWN_MODEL in prices.unpriced:
        said.append("Some transcripts do not name the model. For routed sessions, `switchboard stats` has the cost.")
    if found.already_routed:
        said.append(
            f"Switchboard had already routed {counted(found.already_routed, 'reply', 'replies')}, which are compared "
            "with the model that it chose. `switchboard stats` has what those saved."
        )
    if MANUAL in tiers or UNROUTED in tiers:
        said.append(
            "Manual and unrouted replies keep their model's family: you or a subagent named the model, the "
            "conversation's start is missing, or routing is off for that CLI."
        )
    if outgrown := sum(bool(outcome.outgrown) for outcome in found.outcomes):
        said.append(
            f"In {counted(outgrown, 'conversation')} the history outgrew the routed model's window. The CLI would have "
            "had to compact it there, which is not in the cost."
        )
    if (apart := found.compactions).replies:
        said.append(
            f"Not in these totals, nor in the CLI's own: {counted(apart.replies, 'compaction')}, at "
            f"{dollars(apart.usd(apart.baseline))} on the plain CLI and {dollars(apart.usd(apart.cost))} routed."
        )
    if found.actual.incomplete:
        said.append(incomplete_note(found.actual.incomplete))
    return said
