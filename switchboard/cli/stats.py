"""`stats`."""

import os
import sys
from pathlib import Path

import click

from switchboard.cli.naming import filter_options, read_filters, this_session
from switchboard.cli.output import json_option, print_fields, print_json, say, say_wrapped, text_width, wants_json
from switchboard.reports import stats_text
from switchboard.reports.history import LAUNCHES
from switchboard.reports.lookup import find_conversation
from switchboard.reports.stats import Stats, gather
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.ledger_sums import KEYS


@click.command()
@filter_options
@click.option("--session", is_flag=False, flag_value="", metavar="[ID]", help="Only one conversation: this one, or ID.")
@click.option(
    "--by", type=click.Choice(KEYS), default="model", metavar="KEY", help=f"The table's rows: {', '.join(KEYS)}."
)
@click.option("--baseline", metavar="MODEL", help="The model to compare with. Default: what your plain CLI would use.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write one self-contained page with charts.",
)
@click.option("--verbose", "-v", is_flag=True, help="Add tokens, fallbacks and corrections.")
@json_option
def stats(
    session: str | None, by: str, baseline: str | None, html: Path | None, verbose: bool, **chosen: str | None
) -> None:
    """Show what routing saved, beside the same tokens on your plain CLI."""
    if session is not None:
        running = None if session else this_session(chosen["tool"])
        store = ConversationStore(home_folder(os.environ))
        session = running[1] if running else find_conversation(store, chosen["tool"], session or None).conversation_id
    found = gather(os.environ, KEYS if html else [by], read_filters(chosen), baseline, session)
    if html:
        from switchboard.reports.stats_page import write_page

        write_page(html, found, os.environ)
    if wants_json():
        print_json(found.as_json(by))
    else:
        filtered = bool(session) or any(value for key, value in chosen.items() if key != "since")
        _show(found, by, filtered=filtered, verbose=verbose)
    if html:
        say(f"Wrote {html}", err=True)
    for warning in found.warnings:
        say(f"switchboard: {warning}", err=True)


def _show(found: Stats, by: str, *, filtered: bool, verbose: bool) -> None:
    if not found.groups[by]:
        say_wrapped(_nothing_found(found, filtered=filtered))
        return
    say_wrapped(stats_text.headline(found))
    if fields := stats_text.detail_fields(found) if verbose else stats_text.caveat_fields(found.total):
        say()
        print_fields(fields)
    if verbose:
        tables = [*stats_text.table_lines(found, by, os.environ), *stats_text.correction_lines(found)]
    else:
        tables = stats_text.brief_table_lines(found, by, os.environ, text_width() if sys.stdout.isatty() else None)
    say("\n".join(["", *tables, ""]))
    say_wrapped("\n".join(found.caveats(with_corrections=verbose)))
    for note in found.price_notes():
        say(note)  # not wrapped, since it ends in a command to copy
    if not verbose:
        say("Add --verbose for every row, and for tokens, fallbacks and corrections.")


def _nothing_found(found: Stats, *, filtered: bool) -> str:
    if filtered:
        return "No recorded usage matches."
    if found.since is not None:
        return f"No usage is recorded {stats_text.period(found)}."
    return f"No usage is recorded yet. Start a conversation with {LAUNCHES}."
