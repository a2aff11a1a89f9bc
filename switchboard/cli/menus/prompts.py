"""The kinds of question. Ctrl-C or Ctrl-D in any of them ends the command."""

import sys
from collections.abc import Callable, Collection, Mapping
from typing import Any

import click
import questionary

from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError


class Escaped(click.Abort):
    """Esc was pressed in a list. Unless a menu catches this, it ends the command too."""


def require_terminal(command: str, instead: str) -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SwitchboardError(
            "no_terminal", f"`switchboard {command}` asks questions, so it needs a terminal.", instead
        )


def choose[Value](
    question: str, options: Mapping[Value, str], default: Value | None = None, *, keep: bool = True
) -> Value:
    """Ask the user to pick one option.

    `options` maps each value to its line. Without `keep`, the answered question leaves the screen.
    """
    values = list(options)
    choices = [questionary.Choice(_line(line), index) for index, line in enumerate(options.values())]
    start = dict(zip(values, choices, strict=True)).get(default) if default else None
    # A default would stay highlighted after the pointer has left it.
    style = questionary.Style([("selected", "noreverse"), ("highlighted", "bold")])
    index: int = _pick(questionary.select(_line(question), choices, start, style=style, erase_when_done=not keep))
    return values[index]


def tick(question: str, options: Mapping[str, str], ticked: Collection[str]) -> list[str]:
    choices = [questionary.Choice(_line(line), value, checked=value in ticked) for value, line in options.items()]
    instruction = "(Space ticks, Enter accepts)"
    return list(_pick(questionary.checkbox(_line(question), choices, instruction=instruction, erase_when_done=True)))


def confirm(question: str, default: bool) -> bool:
    return bool(_answer(questionary.confirm(_line(question), default, auto_enter=False)))


def enter(question: str, check: Callable[[str], object], *, hidden: bool = False) -> str:
    """Ask until `check` raises nothing for the text."""

    def validate(text: str) -> bool | str:
        try:
            check(text.strip())
        except SwitchboardError as error:
            return one_line(error.message)
        return True

    ask = questionary.password if hidden else questionary.text
    prompt = ask(_line(question), validate=validate, validate_while_typing=False, erase_when_done=not hidden)
    return str(_answer(prompt)).strip()


def _line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _pick(question: questionary.Question) -> Any:
    application: Any = question.application
    application.ttimeoutlen = 0.1  # how long Esc may yet turn out to be the start of an arrow key
    application.key_bindings.add("escape", eager=True)(lambda _: application.exit(exception=Escaped()))
    return _answer(question)


def _answer(question: questionary.Question) -> Any:
    try:
        return question.unsafe_ask()
    except (KeyboardInterrupt, EOFError):
        raise click.Abort from None
