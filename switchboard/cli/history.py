"""`history`, `pin` and `prune`. Each imports its own work, because `history` has no time for the others'."""

import os
import sys
import time
from functools import partial

import click

from switchboard.cli.naming import TOOL_METAVAR, complete_tool, filter_options, read_filters, this_session, tool_and_id
from switchboard.cli.output import json_option, print_json, say, say_wrapped, text_width, wants_json
from switchboard.cli.progress import progress
from switchboard.core.tiers import TIER_WORDS
from switchboard.errors import SwitchboardError
from switchboard.reports.times import cutoff

SCREENFUL = 20
PRUNED_SHOWN = 16  # which leaves room for the totals


@click.command()
@filter_options
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(0),
    metavar="N",
    help=f"Show at most N; 0 is all. Default: {SCREENFUL} on a terminal, and all in a pipe or as JSON.",
)
@click.option("--verbose", "-v", is_flag=True, help="Show whole IDs, paths and titles, and the tier, as a pipe gets.")
@json_option
def history(limit: int | None, verbose: bool, **chosen: str | None) -> None:
    """List the saved conversations and the sessions of `run`, newest first."""
    from switchboard.reports.history import LAUNCHES, find_history
    from switchboard.reports.history_table import brief_table, full_table

    on_screen = sys.stdout.isatty() and not wants_json()
    filters = read_filters(chosen)
    with progress() as report:
        limit = SCREENFUL if limit is None and on_screen else limit
        found = find_history(os.environ, filters, partial(report, "Reading routes"))
    if wants_json():
        print_json(found.as_json(limit, os.environ))
    elif matches := found.together:
        shown = matches[: limit or None]
        titles = found.titles(shown, os.environ)
        if on_screen and not verbose:
            say("\n".join(brief_table(shown, found.saved_ids, text_width(), titles)))
            say("Add --verbose for whole IDs, paths and tiers.", err=True)
        else:
            say("\n".join(full_table(shown, found.tiers, os.environ, titles)))
        if len(matches) > len(shown):
            say(f"Showing {len(shown):,} of {len(matches):,}; --limit 0 shows all.", err=True)
    elif any(chosen.values()):
        say("No conversations match.")
    else:
        say_wrapped(f"No conversations are saved yet. Start one with {LAUNCHES}.")
    _warn(found.problems)


@click.command()
@click.argument("name", nargs=-1, metavar=f"{TOOL_METAVAR} [ID]", shell_complete=complete_tool)
@click.option("--recommended", is_flag=True, help="Take the route that a follow-up recommended.")
@click.option(
    "--tier",
    type=click.Choice(list(TIER_WORDS), case_sensitive=False),
    metavar="TIER",
    help="routine, standard, complex or demanding.",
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

    Inside a session, no ID is needed. Elsewhere the start of one is enough.
    A tool and a full ID with no saved route adopt that conversation.
    """
    from switchboard.core.naming import PinRequest
    from switchboard.managing.pinning import pin_conversation

    tool, conversation_id = tool_and_id(name)
    if conversation_id is None and (session := this_session(tool)):
        (tool, conversation_id), adopt = session, True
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
        say_wrapped("\n".join(done.lines()))


@click.command()
@click.argument("name", nargs=-1, metavar=f"{TOOL_METAVAR} [ID]", shell_complete=complete_tool)
@json_option
def unpin(name: tuple[str, ...]) -> None:
    """Give a conversation back to automatic routing from its next user turn, also while it runs.

    The start of an ID is enough. Without one, this is the session that runs it, or else the latest.
    """
    from switchboard.managing.pinning import unpin_conversation

    tool, conversation_id = tool_and_id(name)
    session = None if conversation_id else this_session(tool)
    done = unpin_conversation(os.environ, *session or (tool, conversation_id))
    if wants_json():
        print_json(done.as_json())
    else:
        say_wrapped("\n".join(done.lines()))


@click.command()
@click.option("--older-than", required=True, metavar="AGE", help="Such as 90d, 12w or 2026-06-01.")
@click.option("--dry-run", is_flag=True, help="List what would be deleted, and delete nothing.")
@json_option
def prune(older_than: str, dry_run: bool) -> None:
    """Delete the routes of conversations whose last turn is older than AGE, and such sessions of run and route.

    Conversations in use are kept, and so are the totals in `stats` and the CLIs' own transcripts.
    """
    from switchboard.headless.context import Context
    from switchboard.headless.sessions import prune_sessions
    from switchboard.managing.pruning import prune_conversations
    from switchboard.reports.history_table import brief_table, full_table

    before = cutoff(older_than, "--older-than", time.time(), deleting=True)
    with progress() as report:
        done = prune_conversations(os.environ, before, dry_run=dry_run, report=partial(report, "Pruning"))
    context = Context(os.environ)
    done.sessions = [session.id for session in prune_sessions(context, int(before * 1000), dry_run=dry_run)]
    done.problems += context.problems.values()
    if wants_json():
        print_json(done.as_json())
    else:
        if dry_run and done.removed and sys.stdout.isatty():
            shown = done.removed[:PRUNED_SHOWN]
            say("\n".join(brief_table(shown, done.saved_ids, text_width())))
            if len(done.removed) > len(shown):
                say(f"Showing the newest {len(shown)}; a pipe or --json gets all.")
        elif dry_run and done.removed:
            say("\n".join(full_table(done.removed, done.tiers, os.environ)))
        say_wrapped("\n".join(done.lines()))
    _warn(done.problems)


def _warn(problems: list[SwitchboardError]) -> None:
    for problem in problems:
        say(f"switchboard: {problem}", err=True)
