"""Printing that every command shares. All text passes through here, so none of it can drive the terminal."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import click

from switchboard.core.text import printable

_GLUE = "\0"  # stands for a space at which no line may break; `printable` has removed it from the text


def json_option[Command: Callable[..., Any]](command: Command) -> Command:
    """Accept `--json` before or after the command's name; `wants_json` tells whether it was given."""

    def remember(ctx: click.Context, _: click.Parameter, value: bool) -> None:
        if value:
            ctx.meta["json"] = True

    return click.option("--json", is_flag=True, expose_value=False, callback=remember, help="Print JSON.")(command)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def text_width() -> int:
    """The column at which to wrap prose."""
    import shutil

    return max(40, shutil.get_terminal_size((100, 0)).columns)


def say_wrapped(text: str, *, lead: str = "", err: bool = False) -> None:
    say("\n".join(wrapped_lines(text, lead, err=err)), err=err)


def wrapped_lines(text: str, lead: str = "", *, err: bool = False) -> Iterator[str]:
    """Wrap prose between words, if it goes to a terminal. The first line opens with `lead`, and the rest line up.

    A path, or a command in backticks, stays on one line so that it can be copied.
    """
    stream = sys.stderr if err else sys.stdout
    for number, line in enumerate(printable(text).split("\n")):
        first = " " * len(lead) if number else lead
        yield _filled(line, first) if stream and stream.isatty() else (first + line).rstrip()


def _filled(line: str, first: str) -> str:
    import textwrap

    glued = re.sub("`[^`]+`", lambda command: command[0].replace(" ", _GLUE), line)
    wrapper = textwrap.TextWrapper(
        text_width(), first, " " * len(first), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(glued).replace(_GLUE, " ")


def print_fields(fields: Sequence[tuple[str, str]]) -> None:
    width = max(len(label) for label, _ in fields) + 1
    for label, value in fields:
        say_wrapped(value, lead=f"{label + ':':<{width}} ")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[str] = ()) -> None:
    """Print a table. `right` names the columns that are aligned right. Piped output is never wrapped."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(Text(printable(column)), justify="right" if column in right else "left", overflow="fold")
    table.columns[0].no_wrap = True  # it holds the id or the key that users copy
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console()
    if console.is_terminal:
        console.print(table)
        return
    console.width = 10_000
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_lineup_rows(rows: list[dict[str, Any]]) -> None:
    from switchboard.reports.lineup import COLUMNS, table_row

    print_table(COLUMNS, map(table_row, rows))
    for row in rows:
        if row["note"]:
            say_wrapped(f"{row['tool']} {row['tier']}: {row['note']}", lead="Note: ")
