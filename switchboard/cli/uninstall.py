"""`switchboard uninstall`."""

import os
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from switchboard.agents import AGENTS, native_environment
from switchboard.cli.output import json_option, print_json, say, say_wrapped, wants_json
from switchboard.cli.progress import progress
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.leaving import steps
from switchboard.leaving.actions import UninstallReport
from switchboard.leaving.conversations import JOURNAL
from switchboard.store.home import home_folder

_PACKAGE = "switchboard-cli"
_LISTED = 10  # conversations that the report names


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Go ahead without asking.")
@json_option
def uninstall(yes: bool) -> int:
    """Undo what Switchboard has changed on this machine, and hand its conversations back to the plain CLIs.

    It shows what it will do and asks first. It keeps Switchboard's own folder and the package. Exits with 1 if
    something is left to do.
    """
    env, departure = native_environment(os.environ), UninstallReport()
    if actions := steps.plan(env, departure):
        say("\n".join(["This will:", *(f"  {line}" for action in actions for line in action.plan), ""]), err=True)
        if not (yes or _agrees(departure)):
            raise SwitchboardError("not_agreed", "Nothing was changed.", "To agree without being asked, add --yes.")
        with progress() as departure.progress:
            steps.carry_out(actions, env, departure)
    if wants_json():
        print_json(_as_json(departure, home_folder(env)))
    else:
        _print_report(departure, home_folder(env), acted=bool(actions))
    return 1 if departure.problems else 0


def _agrees(departure: UninstallReport) -> bool:
    for problem in departure.problems:
        say(f"{problem}\n", err=True)
    try:
        return click.confirm("Go ahead?", err=True)
    except click.Abort:  # there is nobody to ask
        return False


def _as_json(departure: UninstallReport, home: Path) -> dict[str, object]:
    return {
        "version": 1,
        "ok": not departure.problems,
        "changed": list(map(str, dict.fromkeys(departure.changed))),
        "copies": list(map(str, departure.copies)),
        "conversations": [conversation._asdict() for conversation in departure.conversations],
        "notes": departure.notes,
        "problems": [
            {"code": problem.code, "message": problem.message, "next": problem.next_step}
            for problem in departure.problems
        ],
        "home": str(home),
        "removePackage": _removal_command(),
    }


def _print_report(departure: UninstallReport, home: Path, *, acted: bool) -> None:
    if not (acted or departure.problems):
        say("There is nothing to undo.")
    for path in dict.fromkeys(departure.changed):
        say(f"Undone: {path}")
    for path in departure.copies:
        say(f"Kept a copy: {path}")
    if departure.conversations:
        say(f"Conversations handed back: {len(departure.conversations):,}. Each has a new id:")
        for tool, _, copy, title, _ in reversed(departure.conversations[-_LISTED:]):
            rescuing = AGENTS[tool].rescue
            say(f"  {rescuing.RESUME if rescuing else tool} {copy}  # {one_line(title, 50)}")
        say(f"{home / JOURNAL} has every old id beside its new one.")
    for note in departure.notes:
        say_wrapped(note)
    if departure.problems:
        say("\n".join(["", "Not finished:", *(f"  {problem}" for problem in departure.problems)]))
        say("Keep the package until `switchboard uninstall` has nothing left to do.")
        return
    if home.exists():
        say_wrapped(
            f"\nSwitchboard's own settings, routes, ledger and added accounts stay in {home}. You can delete it."
        )
    say(f"To remove the package, run: {_removal_command()}")


def _removal_command() -> str:
    """The command of the installer that made this environment."""
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return f"uv tool uninstall {_PACKAGE}"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx uninstall {_PACKAGE}"
    if not find_spec("pip"):  # as in an environment that uv made
        return shlex.join(["uv", "pip", "uninstall", "--python", sys.executable, _PACKAGE])
    return shlex.join([sys.executable, "-m", "pip", "uninstall", _PACKAGE])
