"""The command table. A command's module is imported only when that command runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

import click

from switchboard import __version__
from switchboard.agents import TOOLS
from switchboard.agents.launching import TIER_VARIABLE
from switchboard.cli.faults import reported
from switchboard.cli.output import json_option
from switchboard.core.tiers import TIER_WORDS
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# Section, then command: "module:attribute" and its line in the help.
COMMANDS: dict[str, dict[str, tuple[str, str]]] = {
    "Route a session": {
        **{tool: ("session:agent", f"Start {name} with automatic routing.") for tool, name in TOOLS.items()},
        "proxy": ("session:proxy", "Run the proxy alone and print how to connect."),
    },
    "Inspect and change routes": {
        "preview": ("routes:preview", "Show the route that a task would get."),
        "explain": ("routes:explain", "Show why a conversation has its route."),
        "history": ("history:history", "List conversations, newest first."),
        "stats": ("stats:stats", "Show tokens, cost and what routing saved."),
        "pin": ("history:pin", "Change a conversation's route, or give it one."),
        "unpin": ("history:unpin", "Give a conversation back to automatic routing."),
        "prune": ("history:prune", "Delete old conversations."),
    },
    "Set up": {
        "init": ("setup:init", "Choose a classifier and a lineup."),
        "config": ("config:config", "Change settings, in a menu or one at a time."),
        "shim": ("shim:shim", "Make plain claude and codex start Switchboard."),
        "plugin": ("plugin:plugin", "Route Claude Code from inside: in editors, Desktop and the clouds."),
        "doctor": ("doctor:doctor", "Check the set-up and say how to fix it."),
        "logs": ("logs:logs", "Show the log of launches, decisions and faults."),
        "uninstall": ("uninstall:uninstall", "Undo Switchboard's changes and go back to the plain CLIs."),
        "completion": ("setup:completion", "Print the completion script for bash, zsh or fish."),
    },
    "Hand over one task": {
        "run": ("run:run", "Do one task in this folder, with failover."),
        "route": ("route:route", "For programs: one confined turn, JSON in and out."),
        "generate": ("route:generate", "For applications: one reply with no tools."),
        "accounts": ("accounts:accounts", "List and manage provider accounts."),
        "models": ("models:models", "List the models that the accounts offer."),
        "tasks": ("tasks:tasks", "List the saved sessions of run and route."),
        "conversations": ("tasks:conversations", "Show one saved session's messages."),
        "recover": ("tasks:recover", "Free an account that a killed run still holds."),
        "native": ("native:native", "Allow sandboxed commands in a workspace."),
    },
    "Record and measure": {
        "demo": ("demo:demo", "See routing work, with no CLI, login or network."),
        "backtest": ("backtest:backtest", "See what routing would have done for your past sessions."),
        "record": ("cassettes:record", "Start a CLI and write the session to a cassette."),
        "replay": ("cassettes:replay", "Run cassettes through the proxy and show each decision."),
        "cassette": ("cassettes:cassette", "Scrub a cassette for a bug report."),
        "eval": ("evaluate:evaluate", "Score the classifier on your own labelled tasks."),
    },
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in COMMANDS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for section in COMMANDS.values():
            if cmd_name in section:
                module, _, attribute = section[cmd_name][0].partition(":")
                command: click.Command = getattr(import_module(f"switchboard.cli.{module}"), attribute)
                return command
        return None

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        """click's own version would import every command."""
        from click.shell_completion import CompletionItem

        names = [(name, summary) for section in COMMANDS.values() for name, (_, summary) in section.items()]
        items = [CompletionItem(name, help=summary) for name, summary in names if name.startswith(incomplete)]
        return items + click.Command.shell_complete(self, ctx, incomplete)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(13), summary) for name, (_, summary) in section.items()])


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="switchboard %(version)s")
@json_option
@click.option("--cwd", type=click.Path(exists=True, file_okay=False), help="Act as if started in this folder.")
@click.option("--state", type=click.Path(file_okay=False), help="Keep settings and state here (SWITCHBOARD_HOME).")
@click.option("--tier", type=click.Choice(list(TIER_WORDS)), help="Start the CLI's conversations on this tier.")
@click.pass_context
def switchboard(ctx: click.Context, cwd: str | None, state: str | None, tier: str | None) -> None:
    """Give each Claude Code or Codex conversation the model and effort that its task needs."""
    if tier:
        if ctx.invoked_subcommand not in (*TOOLS, "record"):
            raise click.UsageError(f"--tier goes before {' or '.join(TOOLS)}. A prompt can open with 'Use strong:'.")
        os.environ[TIER_VARIABLE] = tier
    if state:
        os.environ["SWITCHBOARD_HOME"] = os.path.abspath(state)
    if cwd:
        os.chdir(cwd)
        os.environ["PWD"] = os.getcwd()


def run(args: Sequence[str]) -> NoReturn:
    if not args or args[0] == "help":
        args = [*args[1:], "--help"]
    command = next((arg for arg in args if any(arg in section for section in COMMANDS.values())), "")
    with reported(command, as_json="--json" in args):
        if sys.stdout is None:
            raise SwitchboardError("no_output", "Standard output is closed.", "To discard it, use >/dev/null.")
        try:
            sys.exit(switchboard.main(args, "switchboard", standalone_mode=False) or 0)
        except click.ClickException as error:
            if "--json" in args:
                raise SwitchboardError("usage", error.format_message(), "See `switchboard --help`.") from None
            error.show()
            sys.exit(2)
        except click.Abort:
            sys.exit(130)
