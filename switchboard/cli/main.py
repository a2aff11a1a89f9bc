"""The command table. A command's module is imported only when that command runs."""

import atexit
import gc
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

_EVERYDAY = "Every day"
# Section, then command: "module:attribute" and its line in the help.
COMMANDS: dict[str, dict[str, tuple[str, str]]] = {
    _EVERYDAY: {
        **{tool: ("session:agent", f"Start {name} with automatic routing.") for tool, name in TOOLS.items()},
        "status": ("status:status", "Show what is switched on, today's cost and the next step."),
        "explain": ("explain:explain", "Say which route a conversation has, and why."),
        "history": ("history:history", "List conversations and sessions of run, newest first."),
        "stats": ("stats:stats", "Show what your conversations cost, and what routing saved."),
        "models": ("models:models", "Show the model and effort that each tier gets."),
        "pin": ("history:pin", "Change a conversation's route, or give it one."),
        "unpin": ("history:unpin", "Give a conversation back to automatic routing."),
        "run": ("run:run", "Do one task in this folder, with failover."),
    },
    "Try it first": {
        "demo": ("demo:demo", "See routing work, with no CLI, login or network."),
        "preview": ("routes:preview", "Show the route that a task would get."),
        "backtest": ("backtest:backtest", "See what routing would have done for your past sessions."),
    },
    "Set up, or leave": {
        "init": ("setup:init", "Answer a few questions to set Switchboard up."),
        "shim": ("shim:shim", "Make plain claude and codex start Switchboard."),
        "plugin": ("plugin:plugin", "Route Claude Code in editors, Desktop and the clouds."),
        "config": ("config:config", "Change settings, in a menu or one at a time."),
        "doctor": ("doctor:doctor", "Check the set-up and say how to fix it."),
        "completion": ("setup:completion", "Print the completion script for bash, zsh or fish."),
        "uninstall": ("uninstall:uninstall", "Undo Switchboard's changes and go back to the plain CLIs."),
    },
    "Sessions, accounts": {
        "native": ("native:native", "Allow sandboxed commands in a workspace."),
        "accounts": ("accounts:accounts", "List and manage provider accounts."),
        "tasks": ("tasks:tasks", "List the saved sessions of run and route."),
        "conversations": ("tasks:conversations", "Show one saved session's messages."),
        "recover": ("tasks:recover", "Free an account that a killed run still holds."),
        "prune": ("history:prune", "Delete old conversations."),
    },
    "Investigate": {
        "logs": ("logs:logs", "Show the log of launches, decisions and faults."),
        "record": ("cassettes:record", "Start a CLI and write the session to a cassette."),
        "replay": ("cassettes:replay", "Run cassettes through the proxy and show each decision."),
        "cassette": ("cassettes:cassette", "Scrub a cassette for a bug report."),
        "eval": ("evaluate:evaluate", "Score the classifier on your own labelled tasks."),
    },
    "For programs": {
        "route": ("route:route", "Do one task in one confined turn, with JSON in and out."),
        "generate": ("route:generate", "Get one reply with no tools, with JSON in and out."),
        "proxy": ("session:proxy", "Run the proxy alone and print how to connect."),
    },
}
_LONG_RUNNING = (*TOOLS, "record", "proxy", "replay", "cassette", "backtest", "eval")


class LazyCommands(click.Group):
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

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """click suggests only the commands that it has loaded, which is none."""
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            from difflib import get_close_matches

            if near := get_close_matches(args[0], names, n=2, cutoff=0.7):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {' or '.join(near)}?")
        return super().resolve_command(ctx, args)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.is_eager = False  # so that --verbose is read first, wherever it stands
        return option

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Fit one screen: describe the everyday commands, and only name the others and the options."""
        if ctx.params.get("verbose"):
            super().format_help(ctx, formatter)
            return
        self.format_usage(ctx, formatter)
        formatter.write_text(self.help or "")
        _describe(_EVERYDAY, formatter)
        options = [param.opts[-1] for param in self.params if param.name != "verbose"]
        others = {title: list(section) for title, section in COMMANDS.items() if title != _EVERYDAY}
        formatter.write_paragraph()
        formatter.write_dl([(f"{title}:", " ".join(names)) for title, names in (others | {"Options": options}).items()])
        formatter.write_paragraph()
        formatter.write_text("`switchboard COMMAND --help` describes one, and `--help --verbose` all.")

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title in COMMANDS:
            _describe(title, formatter)


def _describe(title: str, formatter: click.HelpFormatter) -> None:
    with formatter.section(title):
        formatter.write_dl([(name.ljust(13), summary) for name, (_, summary) in COMMANDS[title].items()])


@click.group(cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="switchboard %(version)s")
@json_option
@click.option("--cwd", type=click.Path(exists=True, file_okay=False), help="Act as if started in this folder.")
@click.option("--state", type=click.Path(file_okay=False), help="Keep settings and state here (SWITCHBOARD_HOME).")
@click.option(
    "--tier",
    type=click.Choice(list(TIER_WORDS)),
    metavar="TIER",
    help="Start on routine, standard, complex or demanding.",
)
@click.option("--verbose", is_flag=True, is_eager=True, help="With --help, describe every command and option.")
@click.pass_context
def switchboard(ctx: click.Context, /, cwd: str | None, state: str | None, tier: str | None, verbose: bool) -> None:
    """Give each Claude Code or Codex task the model and effort that it needs."""
    if verbose:
        raise click.UsageError("--verbose goes after the command's name, or with --help.")
    if tier:
        if ctx.invoked_subcommand not in (*TOOLS, "record"):
            raise click.UsageError(f"--tier goes before {' or '.join(TOOLS)}. A prompt can open with 'Use complex:'.")
        os.environ[TIER_VARIABLE] = tier
    if state:
        os.environ["SWITCHBOARD_HOME"] = os.path.abspath(state)
    if cwd:
        os.chdir(cwd)
        os.environ["PWD"] = os.getcwd()


def main(args: Sequence[str]) -> NoReturn:
    """Run a command as the whole of this process."""
    if _command_in(args) not in _LONG_RUNNING:
        # Most of its time goes on imports, which make many objects and no garbage.
        gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # or Python would search them all for garbage as it exits
    run(args)


def _command_in(args: Sequence[str]) -> str:
    return next((arg for arg in args if any(arg in section for section in COMMANDS.values())), "")


def run(args: Sequence[str]) -> NoReturn:
    if not args or args[0] == "help":
        args = [*args[1:], "--help"]
    with reported(_command_in(args), as_json="--json" in args):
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
