"""Charts as inline SVG. Positions across are percentages, so a chart fills any width while its text keeps its size."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

_TOP, _PLOT, _AXIS = 10, 190, 28  # heights in pixels
_MAX_LABELS = 8


@dataclass(frozen=True, slots=True)
class Column:
    label: str
    value: float
    behind: float = 0  # a value to compare with, drawn paler behind it
    hint: str = ""
    partial: bool = False  # a part of the value is unknown


def columns(title: str, data: Sequence[Column], tick: Callable[[float], str], least_step: float = 0) -> str:
    highest = max(max(column.value, column.behind) for column in data) or 1
    step = max(_round_step(highest / 4), least_step)
    steps = math.ceil(highest / step)

    def height(value: float) -> float:
        return max(1, value / (steps * step) * _PLOT) if value > 0 else 0

    floor, slot, every = _TOP + _PLOT, 100 / len(data), math.ceil(len(data) / _MAX_LABELS)
    width = min(slot * 0.78, 9)
    parts = []
    for line in range(steps + 1):
        y = floor - line / steps * _PLOT
        parts.append(f'<line x2="100%" y1="{y:.1f}" y2="{y:.1f}"/>')
        parts.append(f'<text x="-8" y="{y + 4:.1f}" text-anchor="end">{escape(tick(line * step))}</text>')
    for index, column in enumerate(data):
        middle = (index + 0.5) * slot
        parts.append(f"<g><title>{escape(column.hint)}</title>")
        parts.append(_rect("slot", middle, slot, _PLOT))
        parts.append(_rect("behind", middle, width, height(column.behind)))
        parts.append(_rect("value", middle, width * (0.62 if column.behind else 1), height(column.value)))
        if column.partial:
            y = floor - height(max(column.value, column.behind)) - 4
            parts.append(f'<text class="flag" x="{middle:.2f}%" y="{y:.1f}" text-anchor="middle">?</text>')
        parts.append("</g>")
        if index % every == 0:
            parts.append(
                f'<text class="{"odd" if index // every % 2 else "even"}" x="{middle:.2f}%" y="{floor + 20}" '
                f'text-anchor="middle">{escape(column.label)}</text>'
            )
    svg = f'<svg role="img" aria-label="{escape(title)}" height="{floor + _AXIS}">{"".join(parts)}</svg>'
    return f'<div class="chart">{svg}</div>'


def bar(value: float, behind: float, largest: float) -> str:
    """One row's bar, to stand beside its figures in a table."""
    shares = [f"{amount / (largest or 1):.2%}" for amount in (behind, value)]
    return (
        f'<svg height="14" aria-hidden="true"><rect class="behind" height="14" rx="2" width="{shares[0]}"/>'
        f'<rect class="value" y="3" height="8" rx="2" width="{shares[1]}"/></svg>'
    )


def _rect(kind: str, middle: float, width: float, height: float) -> str:
    if not height:
        return ""
    return (
        f'<rect class="{kind}" x="{middle - width / 2:.2f}%" width="{width:.2f}%" '
        f'y="{_TOP + _PLOT - height:.1f}" height="{height:.1f}" rx="1.5"/>'
    )


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
