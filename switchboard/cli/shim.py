"""`switchboard shim`."""

import os
import textwrap
from collections.abc import Callable, Sequence

import click

from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.errors import SwitchboardError
from switchboard.settings.shim import installing, removing


@click.group()
@json_option
def shim() -> None:
    """Make plain `claude` and `codex` start Switchboard, or undo that."""


@shim.command()
@click.option("--shell", "shells", multiple=True, type=click.Choice(["bash", "zsh", "fish", "sh"]), help="Not $SHELL.")
@click.option("--yes", "-y", is_flag=True, help="Write without asking.")
@json_option
def install(shells: tuple[str, ...], yes: bool) -> None:
    """Show what would be written, ask, and write it."""
    changes = installing.plan_install(os.environ, shells)
    if not offer(changes, lambda question: yes or click.confirm(question, err=True)):
        raise SwitchboardError("not_agreed", "Nothing was written.", "To agree without being asked, add --yes.")
    if wants_json():
        print_json({"ok": True, "changed": [str(change.path) for change in changes]})


def offer(changes: Sequence[installing.FileChange], agrees: Callable[[str], bool]) -> bool:
    """Show the changes, make them if the user agrees, and return whether the shim is now in place."""
    if not changes:
        installing.install(changes, os.environ)  # which mends a damaged record
        say("The shim is installed already.", err=True)
        return True
    for path, content, whole in changes:
        say(f"{'Write' if whole else 'Add to'} {path}:\n{textwrap.indent(os.fsdecode(content), '    ')}", err=True)
    try:
        if not agrees("Make these changes?"):
            return False
    except click.Abort:  # there is nobody to ask
        return False
    for copy in installing.install(changes, os.environ):
        say(f"Kept a copy: {copy}", err=True)
    say("Done. Open a new terminal, and restart your editor. `switchboard shim remove` undoes this.", err=True)
    return True


@shim.command()
@click.option("--yes", "-y", is_flag=True, hidden=True, expose_value=False)
@json_option
def remove() -> None:
    """Undo `shim install`."""
    removed = removing.remove(os.environ)
    if wants_json():
        print_json({"ok": True, **{key: list(map(str, paths)) for key, paths in removed._asdict().items()}})
    else:
        say("\n".join(removed.report() or ["No shim is installed."]))
