"""The findings as one HTML page that has no script and loads nothing."""

from collections.abc import Mapping, Sequence
from html import escape

from switchboard.core.pricing import dollars
from switchboard.reports import stats_text
from switchboard.reports.backtest import words
from switchboard.reports.backtest.findings import Backtest, Outcome
from switchboard.reports.stats_charts import bar
from switchboard.reports.stats_page import MAX_OPEN_ROWS, cards, document, section
from switchboard.reports.tally import Tally
from switchboard.reports.wording import compact, counted

MAX_ROWS = 500
_KEY = '<p><i class="key value"></i>Routed<i class="key behind"></i>Actual</p>'

type _Row = tuple[str, Tally]  # its first cell, as HTML


def page(found: Backtest, env: Mapping[str, str]) -> str:
    sections = _sections(found, env) if found.outcomes else [section("No conversations were found.", "")]
    said = ". ".join(filter(None, [words.scope(found), words.skipped(found) and f"Skipped: {words.skipped(found)}"]))
    return document("Switchboard backtest", said, found.warnings, sections, words.notes(found))


def _sections(found: Backtest, env: Mapping[str, str]) -> list[str]:
    def groups(key: str, tallies: Mapping[str, Tally]) -> str:
        return _table(key.title(), [(escape(stats_text.label(key, name, env)), one) for name, one in tallies.items()])

    def conversations(outcomes: Sequence[Outcome], otherwise: str) -> str:
        rows = [(_about(outcome, env), outcome.tally) for outcome in outcomes[:MAX_ROWS]]
        return _table("Conversation", rows) if rows else f"<p>{otherwise}</p>"

    rules = "".join(f"<p>{escape(rule)}: {counted(count, 'conversation')}</p>" for rule, count in found.rules.items())
    return [
        _figures(found),
        section(words.TIERS_HEADING, _KEY + groups("tier", found.tiers)),
        section("By the model that really ran, at the same tokens", groups("model", found.models)),
        section(words.CHANGED_HEADING, conversations(found.changed, "None: every model would have been the same.")),
        section(words.RISKY_HEADING, conversations(found.risky, words.NO_RISK)),
        rules and section(words.RULES_HEADING, rules),
    ]


def _figures(found: Backtest) -> str:
    total = found.routed
    actual, saved = total.usd(total.baseline), total.saved
    tokens = f"{compact(found.actual.input)} tokens in, {compact(found.actual.output)} out"
    share = stats_text.partial_saving(total)
    if saved is not None and actual:
        share = f"{abs(saved) / actual:.0%} {'less' if saved >= 0 else 'more'}"
    figures = [
        ("Actual", dollars(actual), tokens, ""),
        ("Routed", dollars(total.usd(total.cost)), words.lost_cache(found).removeprefix(", "), ""),
        ("Saved at the same tokens", dollars(saved), share, "" if not saved else "good" if saved > 0 else "bad"),
        ("Lower, although they went badly", f"{len(found.risky):,}", words.risk(found), "bad" if found.risky else ""),
    ]
    return cards(figures)


def _about(outcome: Outcome, env: Mapping[str, str]) -> str:
    lines = [words.whereabouts(outcome, env), " · ".join([words.models(outcome), *outcome.rules])]
    trouble = f'<p class="warning">{words.setbacks(outcome)}</p>' if outcome.went_badly else ""
    return escape(outcome.title) + "".join(f"<p>{escape(line)}</p>" for line in lines if line) + trouble


def _table(heading: str, rows: Sequence[_Row]) -> str:
    largest = max(max(tally.cost.known, tally.baseline.known) for _, tally in rows)
    head = "".join(f'<th scope="col">{name}</th>' for name in (heading, "", *words.COLUMNS))

    def table(part: Sequence[_Row]) -> str:
        body = "".join(
            f'<tr><th scope="row">{name}</th><td>{bar(tally.cost.known, tally.baseline.known, largest)}</td>'
            f"{''.join(f'<td>{escape(cell)}</td>' for cell in words.cells(tally))}</tr>\n"
            for name, tally in part
        )
        inside = f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"
        return f'<div class="scroll"><table class="compared">{inside}</table></div>'

    rest = rows[MAX_OPEN_ROWS:]
    more = f"<details><summary>The next {len(rest):,}</summary>{table(rest)}</details>" if rest else ""
    return table(rows[:MAX_OPEN_ROWS]) + more
