"""Printing that every command shares. All text passes through here, so none of it can drive the terminal."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import click

from switchboard.core.text import printable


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


def print_fields(fields: Sequence[tuple[str, str]]) -> None:
    width = max(len(label) for label, _ in fields) + 1
    for label, value in fields:
        say(f"{label + ':':<{width}} {value}")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[str] = ()) -> None:
    """Print a table. `right` names the columns that are aligned right. Piped output is never wrapped."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(Text(printable(column)), justify="right" if column in right else "left", overflow="fold")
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

    width = len(COLUMNS) - (not any(row["note"] for row in rows))
    print_table(COLUMNS[:width], [table_row(row)[:width] for row in rows])
