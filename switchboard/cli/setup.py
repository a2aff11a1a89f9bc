"""`switchboard init` and `switchboard completion`."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

import click
from click.shell_completion import get_completion_class

from switchboard.agents import AGENTS, TOOLS
from switchboard.cli.output import json_option, print_json, say, say_wrapped, wants_json
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from switchboard.settings.onboarding import SetupResult, Survey

SHELLS = ("bash", "zsh", "fish")


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Ask nothing and take the recommendations.")
@click.option("--all", "everything", is_flag=True, help="Also ask for the classifier, its key, and the lineup.")
@json_option
def init(yes: bool, everything: bool) -> None:
    """Ask where you use the CLIs and whether paid credits may be spent, and set Switchboard up to match.

    Your other settings stay as they are. `switchboard config` changes those.
    """
    from switchboard.reports.lineup import lineup_rows
    from switchboard.reports.models import replacements, side_by_side, tiers_by_tool
    from switchboard.settings import onboarding
    from switchboard.settings.draft import Draft

    if not yes:
        from switchboard.cli.menus import first_run, places, prompts

        prompts.require_terminal("init", "Run `switchboard init --yes` to take the recommendations.")
        if wants_json():
            raise SwitchboardError("usage", "`init --json` cannot ask questions.", "Add --yes.")
    draft = Draft(os.environ)
    found = onboarding.survey(draft)
    if not wants_json():
        _print_survey(found)
    connection, used_in = onboarding.recommend(found), []
    if not yes:
        used_in = places.ask_places(found)
        if everything:
            connection = first_run.ask_classifier(draft.env)
            first_run.ask_lineup(draft)
        first_run.ask_paid_credits(draft, found)
        say()
    outcome = onboarding.finish(draft, found, connection)
    if wants_json():
        rows = lineup_rows(draft.policy, os.environ)
        tools = {tool: cli and {"path": cli.path, "version": cli.version} for tool, cli in found.clis.items()}
        print_json({"ok": True, "tools": tools, "lineup": draft.policy.lineup, "tiers": rows, **outcome._asdict()})
        return
    tiers = tiers_by_tool(draft.policy, os.environ)
    say("\n".join(side_by_side(tiers)))
    for note in replacements(tiers):
        say_wrapped(note)
    if yes:
        _mention_shim_and_plugin()
    else:
        places.set_up_places(used_in, found)
    _print_outcome(outcome)


def _mention_shim_and_plugin() -> None:
    """Both change the user's own files, so --yes does not stand for them."""
    from switchboard.settings.plugin import installation
    from switchboard.settings.shim.installing import installed_scripts, plan_install

    say()
    with suppress(SwitchboardError, OSError):  # `shim install` says why
        if not installed_scripts(os.environ) and plan_install(os.environ):
            say("To make plain `claude` and `codex` start Switchboard: switchboard shim install")
    with suppress(SwitchboardError, OSError):  # `plugin install` says why
        if installation.plan(os.environ):
            say("To route Claude Code in editors and Desktop too: switchboard plugin install")


def _print_survey(found: "Survey") -> None:
    for tool, cli in found.clis.items():
        if cli:
            say_wrapped(f"Found {TOOLS[tool]} {cli.version or '(version unknown)'} at {cli.path}")
        else:
            say(f"{TOOLS[tool]} is not on PATH. To install it: {AGENTS[tool].launch.INSTALL}")
    if found.connection_problem:
        say_wrapped(
            f"The saved classifier cannot be used, and will move to connection.json.bak. {found.connection_problem}"
        )
    say()


def _print_outcome(outcome: "SetupResult") -> None:
    say()
    for note in outcome.notes:
        say_wrapped(note)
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
