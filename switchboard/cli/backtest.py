"""`backtest`."""

import os
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from switchboard.agents import TOOLS
from switchboard.cli.naming import read_filters
from switchboard.cli.output import json_option, print_json, say, text_width, wants_json
from switchboard.cli.progress import progress
from switchboard.core.connection import LOCAL
from switchboard.core.pricing import dollars
from switchboard.core.text import counted
from switchboard.errors import SwitchboardError
from switchboard.reports.backtest import words
from switchboard.reports.backtest.export import labelled_tasks
from switchboard.reports.backtest.findings import Backtest, ConversationResult
from switchboard.reports.backtest.running import BacktestOptions, run_backtest
from switchboard.reports.tables import aligned
from switchboard.settings.connection import load_connection
from switchboard.store.home import home_folder

SHOWN = 5  # conversations in each list
_OUTPUT = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.command()
@click.option("--since", metavar="AGE", help="Only replies from then on, such as 12h, 7d or 2026-12-01.")
@click.option(
    "--project", metavar="PATH", help="Only conversations in this folder (. is here), or with this in their path."
)
@click.option("--tool", type=click.Choice(list(TOOLS)), help="Only this CLI's conversations.")
@click.option(
    "--policy", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Try this in place of your policy."
)
@click.option(
    "--classifier",
    type=click.Choice(["local", "configured"]),
    default="local",
    help="local, the default, is the embedded one. A configured hosted one is sent every prompt.",
)
@click.option("--html", type=_OUTPUT, help="Also write one self-contained page.")
@click.option("--export", type=_OUTPUT, help="Also write the opening tasks, for `switchboard eval`.")
@click.option("--verbose", "-v", is_flag=True, help="Show the whole report, as a pipe gets.")
@json_option
def backtest(
    policy: Path | None, classifier: str, html: Path | None, export: Path | None, verbose: bool, **chosen: str | None
) -> None:
    """Run today's policy over your own Claude Code and Codex transcripts, beside what the plain CLI would cost today.

    It needs no login, key or network, and stores nothing.
    """
    filters = read_filters(chosen)
    _check_outputs([path for path in (html, export) if path], policy)
    connection = load_connection(home_folder(os.environ), os.environ) if classifier == "configured" else LOCAL
    with progress() as report:
        found = run_backtest(BacktestOptions(filters, connection, policy, keep_tasks=bool(export)), os.environ, report)
    if html:
        from switchboard.reports.backtest.page import page

        _write(html, page(found, os.environ))
        say(f"Wrote {html}", err=True)
    if export:
        _write(export, "".join(rows := labelled_tasks(found)))
        advice = "Most tiers in it are the classifier's own answers: correct them, then run `switchboard eval` on it."
        say(f"Wrote {counted(len(rows), 'task')} to {export}. {advice if rows else ''}".rstrip(), err=True)
    if wants_json():
        notes = filter(None, [words.caution(found), *words.notes(found)])
        print_json({**found.as_json(), "notes": list(notes)})
    elif found.outcomes and sys.stdout.isatty() and not verbose:
        _show_briefly(found)
    elif found.outcomes:
        _show(found)
    else:
        _show_nothing(found, filtered=any(chosen.values()))
    for warning in found.warnings:
        say(f"switchboard: {warning}", err=True)


def _check_outputs(paths: Sequence[Path], policy: Path | None) -> None:
    """Check the output paths before the work, which can take a minute."""
    named = [os.path.realpath(path) for path in (*paths, policy) if path]
    if len(set(named)) < len(named):
        raise click.UsageError("--html, --export and --policy each need a file of their own.")
    for path in paths:
        if not os.path.isdir(path.parent):
            raise _unwritable(path, "its folder does not exist")
        if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
            raise _unwritable(path, "Permission denied")


def _write(path: Path, text: str) -> None:
    """Write a file that only the user can read, since it holds their prompts."""
    try:
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            if path.is_file():
                path.chmod(0o600)
            file.write(text.encode(errors="replace"))
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _unwritable(path: Path, cause: str | None) -> SwitchboardError:
    return SwitchboardError("unwritable", f"Cannot write {path}: {cause}.", "Choose another file.")


def _show_nothing(found: Backtest, *, filtered: bool) -> None:
    if filtered:
        _wrap("No conversation matches. Leave out --since, --project or --tool to read them all.")
    else:
        _wrap(
            f"Found no conversations of {' or '.join(TOOLS.values())}. Where they are not in their usual folders, "
            "set CLAUDE_CONFIG_DIR or CODEX_HOME. `switchboard demo` shows routing without any."
        )
    if words.skipped(found):
        _wrap(f"Skipped: {words.skipped(found)}.")


def _show_summary(found: Backtest) -> None:
    if caution := words.caution(found):
        _show_note(caution)
        say()
    for label, value in words.summary_fields(found):
        _wrap(value, f"{label}:".ljust(14))


def _show_rivals(found: Backtest) -> None:
    _show_table([["", *words.RIVAL_COLUMNS], *([name, *cells] for name, _, cells in words.rival_rows(found))])


def _show_briefly(found: Backtest) -> None:
    """Fit one screen. A caution takes the table's place, so that it does not scroll away."""
    _show_summary(found)
    say()
    if not words.caution(found):
        _show_rivals(found)
        _wrap("Weak is the share of such turns left on a weaker model than the complex tier's.")
    _wrap(
        "These are estimates at list prices. Add --verbose for what they assume, where the money goes, and the "
        "conversations that would have changed most."
    )


def _show(found: Backtest) -> None:
    _show_summary(found)
    _wrap(words.RIVALS_HEADING, heading=True)
    _show_rivals(found)
    _wrap(words.rivals_key(found))
    _wrap(words.SPENDING_HEADING, heading=True)
    _show_table([[name, *cells] for name, _, cells in words.spending_rows(found)])
    for advice in words.setting_advice(found):
        _wrap(advice)
    _wrap(words.TIERS_HEADING, heading=True)
    _show_table([["Tier", *words.COLUMNS], *([name, *words.cells(costs)] for name, costs in found.tiers.items())])
    if found.changed:
        _show_list(words.CHANGED_HEADING, found.changed)
    _show_list(words.RISKY_HEADING, found.risky)
    if not found.risky:
        _wrap(words.NO_RISK)
    if found.rules:
        _wrap(words.RULES_HEADING, heading=True)
    for line in words.rule_lines(found):
        _wrap(line, "  ")
    say()
    for note in words.notes(found):
        _show_note(note)


def _show_note(note: str) -> None:
    prose, colon, command = note.partition(": switchboard ")
    _wrap(prose + colon[:1])
    if command:  # on one line, to be copied
        say(f"  switchboard {command}")


def _show_table(rows: Sequence[Sequence[str]]) -> None:
    """Print the table, without its second column if the terminal is narrow."""
    lines = aligned(rows, right=range(1, 5))
    if len(lines[0]) > text_width():
        lines = aligned([[row[0], *row[2:]] for row in rows], right=range(1, 4))
    say("\n".join(lines))


def _show_list(heading: str, outcomes: Sequence[ConversationResult]) -> None:
    from rich.cells import cell_len, set_cell_size

    _wrap(heading, heading=True)
    room = text_width() - 2
    for outcome in outcomes[:SHOWN]:
        title = outcome.title
        say(f"  {title if cell_len(title) <= room else set_cell_size(title, room - 1) + '…'}")
        costs = f"{dollars(outcome.costs.baseline.usd)} → {dollars(outcome.costs.routed.usd)}"
        trouble = words.setbacks(outcome) if outcome.went_badly else ""
        parts = (trouble, costs, words.models(outcome), *outcome.rules, words.whereabouts(outcome, os.environ))
        _wrap(" · ".join(filter(None, parts)), "    ")
    if len(outcomes) > SHOWN:
        _wrap(f"and {len(outcomes) - SHOWN:,} more, in --html or --json", "  ")


def _wrap(text: str, start: str = "", *, heading: bool = False) -> None:
    wrapped = textwrap.TextWrapper(text_width(), start, " " * len(start), break_on_hyphens=False).fill(text)
    say(f"\n{wrapped}" if heading else wrapped)
