"""`stats`."""

import os
from pathlib import Path

import click

from switchboard.cli.naming import filter_options, read_filters, this_session
from switchboard.cli.output import json_option, print_fields, print_json, say, wants_json
from switchboard.reports import stats_text
from switchboard.reports.lookup import find_conversation
from switchboard.reports.stats import Stats, gather
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.ledger_sums import KEYS


@click.command()
@filter_options
@click.option("--session", is_flag=False, flag_value="", metavar="[ID]", help="Only one conversation: this one, or ID.")
@click.option("--by", type=click.Choice(KEYS), default="model", show_default=True, help="What the table's rows are.")
@click.option("--baseline", metavar="MODEL", help="The model to compare with. Default: what your plain CLI would use.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write one self-contained page with charts.",
)
@json_option
def stats(session: str | None, by: str, baseline: str | None, html: Path | None, **chosen: str | None) -> None:
    """Show tokens, cache hits, fallbacks, and the estimated cost beside the same tokens on a baseline model."""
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
        _show(found, by, filtered=bool(session) or any(value for key, value in chosen.items() if key != "since"))
    if html:
        say(f"Wrote {html}", err=True)
    for warning in found.warnings:
        say(f"switchboard: {warning}", err=True)


def _show(found: Stats, by: str, *, filtered: bool) -> None:
    if filtered and not found.groups[by]:
        say("No recorded usage matches.")
        return
    if not found.groups[by]:
        say("No usage is recorded yet." if found.since is None else f"No usage is recorded {stats_text.period(found)}.")
        return
    print_fields(stats_text.summary_fields(found))
    tables = [*stats_text.table_lines(found, by, os.environ), *stats_text.correction_lines(found)]
    say("\n".join(["", *tables, "", *found.notes()]))
