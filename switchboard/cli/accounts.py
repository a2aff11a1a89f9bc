"""`switchboard accounts`."""

import os

import click

from switchboard.agents import HEADLESS_TOOLS
from switchboard.cli.output import json_option, print_json, print_table, say, wants_json
from switchboard.cli.state import consulted_state
from switchboard.core.headless.records import Account
from switchboard.headless import accounts as book
from switchboard.headless.accounts import AccountStatus
from switchboard.headless.context import Context, local_time, open_context

_ADDED_FIELDS = ("id", "name", "email", "provider", "subscription", "enabled")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def accounts(ctx: click.Context) -> None:
    """List the accounts that `route`, `run` and `generate` can use.

    The logins that Claude Code and Codex already have are the accounts `claude` and `codex`. In the commands below,
    ACCOUNT is an id or a name.
    """
    if ctx.invoked_subcommand is None:
        with consulted_state() as context:
            context.pass_over_unreadable_accounts()
            statuses = book.survey(context, book.all_accounts(context))
        if wants_json():
            print_json({"version": 1, "accounts": [status.as_json() for status in statuses]})
        else:
            _print(statuses)


@accounts.command()
@click.argument("provider", type=click.Choice(list(HEADLESS_TOOLS)))
@click.option("--name", help="What to call it. The default is the provider and a number.")
@click.option("--plan", help="A label for its subscription, such as Max.")
@json_option
def add(provider: str, name: str | None, plan: str | None) -> None:
    """Add an account with a config folder of its own."""
    with open_context(os.environ) as context:
        account = book.add(context, provider, name, plan)
    if wants_json():
        row = AccountStatus(account, None, None, None, 0).as_json()
        print_json({key: row[key] for key in _ADDED_FIELDS})
    else:
        say(f"Added {account.name}. Sign it in with `switchboard accounts login {account.id}`.")


@accounts.command(context_settings={"ignore_unknown_options": True})
@click.argument("account")
@click.argument("cli_args", nargs=-1, type=click.UNPROCESSED)
@json_option
def login(account: str, cli_args: tuple[str, ...]) -> None:
    """Sign in through the CLI's own login, which also gets CLI_ARGS (such as --device-auth)."""
    with open_context(os.environ) as context:
        found = book.find_account(context, account)
        book.sign_in(context, found, cli_args)
    if wants_json():
        print_json({"version": 1, "account": found.id, "stored": True})
    else:
        say(f"{found.name} is signed in.")


@accounts.command()
@click.argument("account")
@json_option
def enable(account: str) -> None:
    """Let an account take tasks again."""
    _switch(account, True)


@accounts.command()
@click.argument("account")
@json_option
def disable(account: str) -> None:
    """Give an account no more tasks. Its login stays."""
    _switch(account, False)


@accounts.command()
@click.argument("account")
@json_option
def refresh(account: str) -> None:
    """Ask the CLI again for an account's models and login, and forget its usage limits."""
    with open_context(os.environ) as context:
        found = book.find_account(context, account)
        book.refresh(context, found)
        _show(context, found)


@accounts.command()
@click.argument("account")
@json_option
def remove(account: str) -> None:
    """Sign an added account out and delete its config folder."""
    with open_context(os.environ) as context:
        found = book.find_account(context, account)
        book.remove(context, found)
    if wants_json():
        print_json({"version": 1, "account": found.id, "removed": True})
    else:
        say(f"Removed {found.name}.")


def _switch(account: str, enabled: bool) -> None:
    with open_context(os.environ) as context:
        found = book.find_account(context, account)
        book.set_enabled(context, found, enabled)
        _show(context, found)


def _show(context: Context, account: Account) -> None:
    statuses = book.survey(context, [account])
    if wants_json():
        print_json({"version": 1, "account": account.id, **statuses[0].as_json()})
    else:
        _print(statuses)


def _print(statuses: list[AccountStatus]) -> None:
    print_table(("ID", "Name", "Provider", "Login", "Usage left", "Status"), map(_row, statuses))


def _row(status: AccountStatus) -> tuple[str, ...]:
    row = status.as_json()
    login_words = " · ".join(filter(None, (row["email"], row["subscription"]))) or "-"
    left = f"{row['remainingPercent']:.0f}%" if row["resetsAtMs"] else "unknown"
    if row["remainingPercent"]:
        left += f" until {local_time(row['resetsAtMs'])}"
    words = status.obstacle[0] if status.obstacle else "login turned down" if status.rejected else "ready"
    return row["id"], row["name"], row["provider"], login_words, left, words
