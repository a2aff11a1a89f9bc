"""The question of `init` about where the CLIs are used, and the shim or plugin that each answer leads to."""

import os

from switchboard.cli import plugin, shim
from switchboard.cli.menus.prompts import confirm, tick
from switchboard.cli.output import say_wrapped
from switchboard.errors import SwitchboardError
from switchboard.settings.onboarding import Survey
from switchboard.settings.plugin import installation
from switchboard.settings.shim import installing

_PLACES = {
    "terminal": "In a terminal",
    "editor": "In an editor or a desktop app",
}


def ask_places(found: Survey) -> list[str]:
    if not any(found.clis.values()):
        return []
    return tick("Where do you use the coding CLIs?", _PLACES, ["terminal"])


def set_up_places(places: list[str], found: Survey) -> None:
    """Show each change to the user's files, and ask before making it. A failure does not stop the other steps."""
    if "terminal" in places:
        say_wrapped(
            "\nThe shim makes your usual commands start Switchboard. Without it, type `switchboard` before them."
        )
        try:
            shim.offer(installing.plan_install(os.environ), _agrees)
        except (SwitchboardError, OSError) as error:
            say_wrapped(f"The shim is not installed. {error}")
    if "editor" in places and found.clis["claude"]:
        say_wrapped("\nThe plugin routes Claude Code in editors, in Desktop and on the clouds.")
        try:
            if lines := installation.plan(os.environ):
                plugin.offer(lines, _agrees)
            else:
                say_wrapped("It is installed already.")
        except (SwitchboardError, OSError) as error:
            say_wrapped(f"The plugin is not installed. {error}")
    if "editor" in places and found.clis["codex"]:
        say_wrapped("\nTo route Codex in an editor, set the path of its CLI there to `switchboard-codex`.")


def _agrees(question: str) -> bool:
    return confirm(question, True)
