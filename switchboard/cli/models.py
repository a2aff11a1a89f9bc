"""`switchboard models`."""

import os
from pathlib import Path

import click

from switchboard.agents import TOOLS
from switchboard.cli.output import json_option, print_fields, print_json, print_table, say, wants_json
from switchboard.core.headless.records import Requirements
from switchboard.headless import offers
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.context import open_context
from switchboard.headless.sandbox.grants import with_grant
from switchboard.headless.stop import Stop


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def models(ctx: click.Context) -> None:
    """List the model keys that `route`, `run` and `generate` take."""
    if ctx.invoked_subcommand is not None:
        return
    with open_context(os.environ) as desk:
        found = offers.available(desk)
    if wants_json():
        print_json([offers.offer_json(offer, accounts) for offer, accounts in found])
    elif found:
        rows = ((offer.key, offer.label, ", ".join(accounts) or "none signed in") for offer, accounts in found)
        print_table(("Key", "Model", "Accounts"), rows)
    else:
        say("No supported build of Claude Code or Codex is on PATH. See `switchboard doctor`.")


@models.command()
@click.option("--task", required=True, help="The task to find a route for.")
@click.option("--provider", type=click.Choice(list(TOOLS)), help="Consider only this provider.")
@click.option("--account", help="Consider only this account.")
@json_option
def route(task: str, provider: str | None, account: str | None) -> None:
    """Show the account and model that a task would get. Nothing is started."""
    with open_context(os.environ) as desk:
        needs = with_grant(desk, Requirements(), Path.cwd())
        choice = Chooser(desk, task, Pins(provider, account), needs, Path.cwd(), Stop()).routes()[0]
    if wants_json():
        print_json(
            {
                "account": choice.account.id,
                "model": choice.offer.key,
                "profile": choice.offer.traits._asdict(),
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
    with open_context(os.environ) as desk:
        favorites = offers.add_favorite(desk, key)
    if wants_json():
        print_json({"version": 1, "favorites": favorites})
    else:
        say(f"Favourites: {', '.join(favorites)}")
