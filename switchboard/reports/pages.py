"""Renders the HTML pages in `templates/`, and defines the parts that they draw. All that they are given is text."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import jinja2

_MAX_LABELS = 8


class Card(NamedTuple):
    name: str
    value: str
    note: str = ""
    tone: str = ""  # `good`, `bad` or neither


class BarRow(NamedTuple):
    """A table's row, with a bar beside its name."""

    name: str
    cells: Sequence[str]
    value: float
    behind: float = 0  # a value to compare with, drawn paler behind it
    details: Sequence[str] = ()
    warning: str = ""


class Column(NamedTuple):
    label: str
    value: float
    behind: float = 0
    hint: str = ""
    partial: bool = False  # a part of the value is unknown


class Chart(NamedTuple):
    columns: Sequence[Column]
    ticks: Sequence[str]  # evenly spaced, from zero to `top`
    top: float
    label_every: int


def render(template: str, **context: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("switchboard.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template(template).render(context)


def chart(columns: Sequence[Column], tick: Callable[[float], str], least_step: float = 0) -> Chart:
    """A chart of these columns, with about four ticks at round values."""
    highest = max(max(column.value, column.behind) for column in columns) or 1
    power = 10.0 ** math.floor(math.log10(highest / 4))
    step = max(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= highest / 4), least_step)
    steps = math.ceil(highest / step)
    ticks = [tick(line * step) for line in range(steps + 1)]
    return Chart(columns, ticks, steps * step, math.ceil(len(columns) / _MAX_LABELS))


def tone(saved: float | None) -> str:
    if not saved:
        return ""
    return "good" if saved > 0 else "bad"
