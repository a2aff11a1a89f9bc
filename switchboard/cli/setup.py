"""`switchboard init` and `switchboard completion`."""

import os
from typing import TYPE_CHECKING

import click
from click.shell_completion import get_completion_class

from switchboard.agents import AGENTS, TOOLS
from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from switchboard.settings.onboarding import Outcome, Survey

SHELLS = ("bash", "zsh", "fish")


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Ask nothing and take the recommendations.")
@json_option
def init(yes: bool) -> None:
    """Choose a classifier and a lineup. Your other settings stay as they are."""
    from switchboard.reports.lineup import lineup_rows
    from switchboard.settings import onboarding
    from switchboard.settings.draft import Draft

    if not yes:
        from switchboard.cli.menus import first_run, prompts

        prompts.require_terminal("init", "Run `switchboard init --yes` to take the recommendations.")
        if wants_json():
            raise SwitchboardError("usage", "`init --json` cannot ask questions.", "Add --yes.")
    draft = Draft(os.environ)
    found = onboarding.survey(draft)
    if not wants_json():
        _print_survey(found)
    connection = onboarding.recommend(found) if yes else first_run.ask_everything(draft, found)
    outcome = onboarding.finish(draft, found, connection)
    rows = lineup_rows(draft.policy, os.environ)
    if wants_json():
        tools = {tool: cli and {"path": cli.path, "version": cli.version} for tool, cli in found.clis.items()}
        print_json({"ok": True, "tools": tools, "lineup": draft.policy.lineup, "tiers": rows, **outcome._asdict()})
    else:
        from switchboard.cli.output import print_lineup_rows

        say(f"Lineup: {draft.policy.lineup}\n")
        print_lineup_rows(rows)
        _offer_shim(ask=not yes)
        _offer_plugin(ask=not yes)
        _print_outcome(outcome)


def _offer_shim(*, ask: bool) -> None:
    """It edits the shell's files, so --yes does not stand for it."""
    from switchboard.settings.shim.installing import installed_scripts, plan_install

    try:
        changes = [] if installed_scripts(os.environ) else plan_install(os.environ)
    except (SwitchboardError, OSError):  # `shim install` says why
        return
    if changes and not ask:
        say("\nTo make plain `claude` and `codex` start Switchboard: switchboard shim install")
    elif changes:
        from switchboard.cli.menus.prompts import confirm
        from switchboard.cli.shim import offer

        if confirm("Make plain `claude` and `codex` start Switchboard?", False):
            offer(changes, lambda question: confirm(question, True))


def _offer_plugin(*, ask: bool) -> None:
    """It changes Claude Code's settings, so --yes does not stand for it."""
    from switchboard.settings.plugin import installation

    try:
        lines = installation.plan(os.environ)
    except (SwitchboardError, OSError):  # `plugin install` says why
        return
    if lines and not ask:
        say("\nTo route Claude Code in editors, in Desktop and on the clouds too: switchboard plugin install")
    elif lines:
        from switchboard.cli.menus.prompts import confirm
        from switchboard.cli.plugin import offer

        if confirm("Install the plugin that routes Claude Code in editors, in Desktop and on the clouds?", False):
            try:
                offer(lines, lambda question: confirm(question, True))
            except SwitchboardError as error:  # the other answers are saved already
                say(f"The plugin is not installed. {error}")


def _print_survey(found: "Survey") -> None:
    for tool, cli in found.clis.items():
        if cli:
            say(f"Found {TOOLS[tool]} {cli.version or '(version unknown)'} at {cli.path}")
        else:
            say(f"{TOOLS[tool]} is not on PATH. To install it: {AGENTS[tool].launch.INSTALL}")
    if found.connection_problem:
        say(f"The saved classifier cannot be used, and will move to connection.json.bak. {found.connection_problem}")
    say()


def _print_outcome(outcome: "Outcome") -> None:
    say()
    for note in outcome.notes:
        say(note)
    say(f"Your settings are in {outcome.home}.\n\nNext: {outcome.next}")


@click.command()
@click.argument("shell", type=click.Choice(SHELLS), required=False)
@click.pass_context
def completion(ctx: click.Context, shell: str | None) -> None:
    """Print the completion script for a shell (by default, $SHELL).

    \b
    bash, in ~/.bashrc:                eval "$(switchboard completion bash)"
    zsh, in ~/.zshrc after compinit:   eval "$(switchboard completion zsh)"
    fish, in config.fish:              switchboard completion fish | source
    """
    completer = get_completion_class(shell or os.path.basename(os.environ.get("SHELL", "")))
    if completer is None:
        raise click.UsageError(f"Name a shell: {', '.join(SHELLS)}.")
    click.echo(completer(ctx.find_root().command, {}, "switchboard", "_SWITCHBOARD_COMPLETE").source())
