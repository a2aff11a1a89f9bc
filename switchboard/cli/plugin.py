"""`switchboard plugin`."""

import os
from collections.abc import Callable, Sequence

import click

from switchboard.cli.output import json_option, print_json, say, say_wrapped, wants_json
from switchboard.errors import SwitchboardError
from switchboard.settings.plugin import installation, removal

_NOT_AGREED = ("not_agreed", "Nothing was changed.", "To agree without being asked, add --yes.")


@click.group()
@json_option
def plugin() -> None:
    """Install or remove the plugin that routes Claude Code from inside, wherever it runs."""


@plugin.command()
@click.option("--yes", "-y", is_flag=True, help="Go ahead without asking.")
@json_option
def install(yes: bool) -> None:
    """Show what would change, ask, and install the plugin for this user. It also updates or mends one."""
    lines = installation.plan(os.environ)
    if not lines:
        say("The plugin is installed already.", err=True)
    elif not offer(lines, lambda question: yes or click.confirm(question, err=True)):
        raise SwitchboardError(*_NOT_AGREED)
    if wants_json():
        print_json({"version": 1, "ok": True, "steps": lines})


def offer(lines: Sequence[str], agrees: Callable[[str], bool]) -> bool:
    """Show the plan, and install the plugin if the user agrees."""
    if not _agreed(lines, agrees):
        return False
    say_wrapped("Installing… Claude Code may first ask Anthropic what your organization allows.", err=True)
    installation.install(os.environ)
    say_wrapped("Done. New Claude Code sessions are routed. `switchboard plugin remove` undoes this.", err=True)
    return True


@plugin.command()
@click.option("--yes", "-y", is_flag=True, help="Go ahead without asking.")
@json_option
def remove(yes: bool) -> None:
    """Show what would change, ask, and undo `plugin install`."""
    lines = removal.plan(os.environ)
    if lines and not _agreed(lines, lambda question: yes or click.confirm(question, err=True)):
        raise SwitchboardError(*_NOT_AGREED)
    copies = list(map(str, removal.remove(os.environ).copies)) if lines else []
    if wants_json():
        print_json({"version": 1, "ok": True, "steps": lines, "copies": copies})
        return
    for copy in copies:
        say(f"Your settings have changed since the installation, so its copy of them stays: {copy}")
    say("Removed. Sessions that are open keep the plugin until they end." if lines else "No plugin is installed.")


def _agreed(lines: Sequence[str], agrees: Callable[[str], bool]) -> bool:
    say("This will:", err=True)
    for line in lines:
        say_wrapped(line, lead="  ", err=True)
    say(err=True)
    try:
        return agrees("Go ahead?")
    except click.Abort:  # there is nobody to ask
        return False
