"""`switchboard models`."""

import os
import sys
from collections import defaultdict
from pathlib import Path

import click

from switchboard.agents import TOOLS
from switchboard.agents.executables import find_executable
from switchboard.cli.output import json_option, print_fields, print_json, print_table, say, say_wrapped, wants_json
from switchboard.cli.state import consulted_state
from switchboard.core.catalog import Model
from switchboard.reports.models import COLUMNS, LEGEND, Row, cells, replacements, row_notes, side_by_side, tiers_by_tool
from switchboard.settings.selectors import user_policy


@click.group(invoke_without_command=True)
@click.option("--verbose", "-v", is_flag=True, help="Add prices, scores, and the keys that --model takes.")
@json_option
@click.pass_context
def models(ctx: click.Context, verbose: bool) -> None:
    """Show the model and effort that each tier gets.

    --verbose and --json also list the model keys that `run`, `route` and `generate` take.
    """
    if ctx.invoked_subcommand is not None:
        return
    if verbose or wants_json():
        _print_everything()
        return
    with consulted_state() as context:
        context.pass_over_unreadable_accounts()
        by_tool = tiers_by_tool(context.policy, context.env)
    say("\n".join(side_by_side(by_tool)))
    notes = replacements(by_tool)
    notes += [f"{TOOLS[tool]}: {line}" for tool, rows in by_tool.items() for line in rows[0]["allowance"]]
    notes += [f"{TOOLS[tool]} is not on PATH." for tool in by_tool if not find_executable(tool, context.env)]
    if notes:
        say_wrapped("\n".join(["", *notes]))
    say("\nAdd --verbose for prices, published scores and every model's key.")


def _print_everything() -> None:
    from switchboard.headless import offers

    with consulted_state() as context:
        context.pass_over_unreadable_accounts()
        found, by_tool = offers.available(context), tiers_by_tool(context.policy, context.env)
    if wants_json():
        print_json(
            [
                offers.offer_json(offer, accounts) | _uses(offer.model, offer.effort, by_tool)
                for offer, accounts in found
            ]
        )
        return
    _print_tiers(by_tool)
    say()
    rows = [(offer.key, offer.label, ", ".join(accounts) or "none signed in") for offer, accounts in found]
    if not rows:
        say("No supported build of Claude Code or Codex is on PATH. See `switchboard doctor`.")
    elif sys.stdout.isatty():
        print_table(("Key", "/ effort", "Accounts"), _by_model(rows))
    else:
        print_table(("Key", "Model", "Accounts"), rows)


def _by_model(rows: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """A row for every effort would fill several screens."""
    efforts: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for key, _, accounts in rows:
        tool, model, *effort = key.split("/", 2)
        efforts[f"{tool}/{model}", accounts] += effort
    return [(key, " ".join(listed), accounts) for (key, accounts), listed in efforts.items()]


@models.command()
@json_option
def tiers() -> None:
    """Show each CLI's baseline and tiers, with prices and published scores."""
    by_tool = tiers_by_tool(user_policy(os.environ), os.environ)
    if wants_json():
        print_json(by_tool)
    else:
        _print_tiers(by_tool)


def _print_tiers(by_tool: dict[str, list[Row]]) -> None:
    for tool, rows in by_tool.items():
        say(TOOLS[tool])
        print_table(COLUMNS, map(cells, rows))
        for line in (*row_notes(rows), *rows[0]["allowance"]):
            say_wrapped(line, lead="Note: ")
        say()
    say_wrapped(LEGEND)


def _uses(model: Model, effort: str | None, by_tool: dict[str, list[Row]]) -> dict[str, list[Row]]:
    return {
        "tiers": [row for row in by_tool.get(model.tool, ()) if (row["model"], row["effort"]) == (model.id, effort)]
    }


@models.command()
@click.option("--task", required=True, help="The task to find a route for.")
@click.option("--provider", type=click.Choice(list(TOOLS)), help="Consider only this provider.")
@click.option("--account", help="Consider only this account.")
@json_option
def route(task: str, provider: str | None, account: str | None) -> None:
    """Show the account and model that a task would get. Nothing is started."""
    from switchboard.core.headless.options import Work
    from switchboard.core.headless.records import Requirements
    from switchboard.headless.choice import Chooser, Pins
    from switchboard.headless.sandbox.grants import with_grant
    from switchboard.headless.stop import Stop

    with consulted_state() as context:
        context.pass_over_unreadable_accounts()
        needs = Requirements()
        with context.consulting():
            needs = with_grant(context, needs, Path.cwd())
        choice = Chooser(context, Work(task), Pins(provider, account), needs, Path.cwd(), Stop()).routes()[0]
    if wants_json():
        print_json(
            {
                "account": choice.account.id,
                "model": choice.offer.key,
                "reason": choice.reason,
                "tier": choice.tier,
                "stackPosition": choice.stack_position,
            }
        )
    else:
        print_fields([("Account", choice.account.name), ("Model", choice.offer.key), ("Reason", choice.reason)])


@models.command()
@click.argument("key")
@json_option
def default(key: str) -> None:
    """Make a model a favourite, which wins close calls."""
    from switchboard.headless import offers

    with consulted_state() as context:
        context.pass_over_unreadable_accounts()
        favorites = offers.add_favorite(context, key)
    if wants_json():
        print_json({"version": 1, "favorites": favorites})
    else:
        say(f"Favourites: {', '.join(favorites)}")
