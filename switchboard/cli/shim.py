"""`switchboard shim`."""

import os
import textwrap
from collections.abc import Callable, Sequence

import click

from switchboard.cli.output import json_option, print_json, say, say_wrapped, wants_json
from switchboard.errors import SwitchboardError
from switchboard.settings.shim import installing, removing


@click.group()
@json_option
def shim() -> None:
    """Make plain `claude` and `codex` start Switchboard, or undo that."""


@shim.command()
@click.option("--shell", "shells", multiple=True, type=click.Choice(["bash", "zsh", "fish", "sh"]), help="Not $SHELL.")
@click.option("--yes", "-y", is_flag=True, help="Write without asking.")
@click.option("--verbose", "-v", is_flag=True, help="Also show the text of the scripts.")
@json_option
def install(shells: tuple[str, ...], yes: bool, verbose: bool) -> None:
    """Show what would be written, ask, and write it."""
    changes = installing.plan_install(os.environ, shells)
    if not offer(changes, lambda question: yes or click.confirm(question, err=True), verbose=verbose):
        raise SwitchboardError("not_agreed", "Nothing was written.", "To agree without being asked, add --yes.")
    if wants_json():
        print_json({"ok": True, "changed": [str(change.path) for change in changes]})


def offer(changes: Sequence[installing.FileChange], agrees: Callable[[str], bool], *, verbose: bool = False) -> bool:
    """Show the changes, make them if the user agrees, and return whether the shim is now in place."""
    if not changes:
        installing.install(changes, os.environ)  # which mends a damaged record
        say("The shim is installed already.", err=True)
        return True
    _show(changes, verbose=verbose)
    try:
        if not agrees("Make these changes?"):
            return False
    except click.Abort:  # there is nobody to ask
        return False
    for copy in installing.install(changes, os.environ):
        say(f"Kept a copy: {copy}", err=True)
    say_wrapped("Done. Open a new terminal, and restart your editor. `switchboard shim remove` undoes this.", err=True)
    return True


def _show(changes: Sequence[installing.FileChange], *, verbose: bool) -> None:
    """Show each line that goes into a file of the user's. The scripts are our own files, and are only named."""
    scripts = [change for change in changes if change.whole]
    for path, content, _ in scripts:
        say(f"Write {path}" + (f":\n{_indented(content)}" if verbose else ""), err=True)
    if scripts and not verbose:
        purpose = "Such a script starts Switchboard, or the plain CLI if Switchboard is gone."
        say_wrapped(f"{purpose} `switchboard shim install --verbose` shows its text.\n", lead="    ", err=True)
    additions = [change for change in changes if not change.whole]
    for content in dict.fromkeys(change.content for change in additions):
        paths = " and ".join(str(change.path) for change in additions if change.content == content)
        say_wrapped(f"Add to {paths}:", err=True)
        say(_indented(content), err=True)


def _indented(content: bytes) -> str:
    return textwrap.indent(os.fsdecode(content), "    ")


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
