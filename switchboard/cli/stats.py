"""`stats`."""

import os
import time
from pathlib import Path

import click

from switchboard.cli.output import json_option, print_fields, print_json, say, wants_json
from switchboard.reports import stats_text
from switchboard.reports.stats import Stats, gather
from switchboard.reports.times import cutoff
from switchboard.store.ledger_sums import KEYS


@click.command()
@click.option("--since", metavar="AGE", help="Count from then on, such as 12h, 7d or 2026-12-01. Default: everything.")
@click.option("--by", type=click.Choice(KEYS), default="model", show_default=True, help="What the table's rows are.")
@click.option("--baseline", metavar="MODEL", help="The model to compare with. Default: what your plain CLI would use.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write one self-contained page with charts.",
)
@json_option
def stats(since: str | None, by: str, baseline: str | None, html: Path | None) -> None:
    """Show tokens, cache hits, fallbacks, and the estimated cost beside the same tokens on a baseline model."""
    start = None if since is None else cutoff(since, "--since", time.time())
    found = gather(os.environ, KEYS if html else [by], start, baseline)
    if html:
        from switchboard.reports.stats_page import write_page

        write_page(html, found, os.environ)
    if wants_json():
        print_json(found.as_json(by))
    else:
        _show(found, by)
    if html:
        say(f"Wrote {html}", err=wants_json())
    for warning in found.warnings:
        say(f"switchboard: {warning}", err=True)


def _show(found: Stats, by: str) -> None:
    if not found.groups[by]:
        say("No usage is recorded yet." if found.since is None else f"No usage is recorded {stats_text.period(found)}.")
        return
    print_fields(stats_text.summary_fields(found))
    say("\n".join(["", *stats_text.table_lines(found, by, os.environ), "", *found.notes()]))
