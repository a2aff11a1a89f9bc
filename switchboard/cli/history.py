"""`history`, `pin` and `prune`. Each imports its own work, because `history` has no time for the others'."""

import os
import sys
import time

import click

from switchboard.agents import TOOLS
from switchboard.cli.naming import TOOL_METAVAR, complete_tool, tool_and_id
from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.core.tiers import MANUAL, RETIRED, TIER_WORDS
from switchboard.errors import SwitchboardError
from switchboard.reports.times import cutoff
from switchboard.store.home import home_folder

SCREENFUL = 20


@click.command()
@click.option("--tool", type=click.Choice(list(TOOLS)), help="Only this CLI's conversations.")
@click.option("--project", metavar="PATH", help="Only those in this folder (. is here), or with this in their path.")
@click.option("--model", metavar="MODEL", help="Only those on this model; a part of its id, such as opus, is enough.")
@click.option(
    "--tier",
    type=click.Choice([*TIER_WORDS, "uncertain", MANUAL, RETIRED], case_sensitive=False),
    metavar="TIER",
    help="Only those on this tier: routine, standard, complex, demanding or manual.",
)
@click.option("--since", metavar="AGE", help="Only those used since then, such as 12h, 7d or 2026-12-01.")
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(0),
    metavar="N",
    help=f"Show at most N; 0 is all. Default: {SCREENFUL} on a terminal, and all in a pipe or as JSON.",
)
@json_option
def history(
    tool: str | None, project: str | None, model: str | None, tier: str | None, since: str | None, limit: int | None
) -> None:
    """List the saved conversations, newest first."""
    from switchboard.reports.history import Filters, find_history, table_lines

    on_screen = sys.stdout.isatty() and not wants_json()
    filters = Filters(tool, project, model, tier, None if since is None else cutoff(since, "--since", time.time()))
    found = find_history(home_folder(os.environ), filters, SCREENFUL if limit is None and on_screen else limit)
    if wants_json():
        print_json(found.as_json())
    elif found.shown:
        say("\n".join(table_lines(found.shown, found.tiers, os.environ, shorten=on_screen)))
        if found.total > len(found.shown):
            say(f"Showing {len(found.shown):,} of {found.total:,}; --limit 0 shows all.", err=True)
    else:
        say("No conversations are saved yet." if filters == Filters() else "No conversations match.")
    _warn(found.problems)


@click.command()
@click.argument("name", nargs=-1, metavar=f"{TOOL_METAVAR} ID", shell_complete=complete_tool)
@click.option("--recommended", is_flag=True, help="Take the route that the latest follow-up recommended.")
@click.option(
    "--tier",
    type=click.Choice(list(TIER_WORDS), case_sensitive=False),
    metavar="TIER",
    help="routine (fast), standard (balanced), complex (strong) or demanding (highest).",
)
@click.option("--model", metavar="MODEL", help="A model id, or a family such as opus or sol.")
@click.option("--effort", metavar="EFFORT", help="With --model. Default: that of the model's profile.")
@click.option("--adopt", is_flag=True, help="Take ID as a full id, even if it is not a UUID and has no saved route.")
@json_option
def pin(
    name: tuple[str, ...],
    recommended: bool,
    tier: str | None,
    model: str | None,
    effort: str | None,
    adopt: bool,
) -> None:
    """Change a conversation's route from its next user turn, also while it runs.

    The start of an ID is enough. A tool and a full ID with no saved route adopt that conversation.
    """
    from switchboard.core.repinning import PinRequest
    from switchboard.reports.pinning import pin_conversation

    tool, conversation_id = tool_and_id(name)
    if conversation_id is None:
        raise click.UsageError("Give a conversation's ID; `switchboard history` lists them.")
    if effort is not None and model is None:
        raise click.UsageError("--effort goes with --model.")
    if recommended + (tier is not None) + (model is not None) != 1:
        raise click.UsageError("Give exactly one of --recommended, --tier and --model.")
    wish = PinRequest(TIER_WORDS.get(tier or ""), model, effort)
    done = pin_conversation(os.environ, tool, conversation_id, wish, adopt=adopt)
    if wants_json():
        print_json(done.as_json())
    else:
        say("\n".join(done.lines()))


@click.command()
@click.option("--older-than", required=True, metavar="AGE", help="Such as 90d, 12w or 2026-06-01.")
@click.option("--dry-run", is_flag=True, help="List what would be deleted, and delete nothing.")
@json_option
def prune(older_than: str, dry_run: bool) -> None:
    """Delete the routes of conversations whose last turn is older than AGE.

    Conversations in use are kept, and so are the totals in `stats` and the CLIs' own transcripts.
    """
    from switchboard.reports.history import table_lines
    from switchboard.reports.pruning import prune_conversations

    before = cutoff(older_than, "--older-than", time.time())
    done = prune_conversations(home_folder(os.environ), before, dry_run=dry_run)
    if wants_json():
        print_json(done.as_json())
    else:
        if dry_run and done.removed:
            say("\n".join(table_lines(done.removed, done.tiers, os.environ, shorten=sys.stdout.isatty())))
        say("\n".join(done.lines()))
    _warn(done.problems)


def _warn(problems: list[SwitchboardError]) -> None:
    for problem in problems:
        say(f"switchboard: {problem}", err=True)
