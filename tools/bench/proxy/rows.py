"""A measured figure beside its target, and the Markdown that docs/performance.md holds."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass
class Row:
    measure: str
    result: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target
    figures: dict[str, float] = field(default_factory=dict)


def interleave[T](contenders: Mapping[str, Callable[[], T]], rounds: int, warm_up: int = 2) -> dict[str, list[T]]:
    """Each round runs every contender once, in a new order, so that load on the machine falls on all alike."""
    results = {name: [] for name in contenders}
    order = random.Random(0)
    for _ in range(warm_up + rounds):
        for name in order.sample(list(contenders), len(contenders)):
            results[name].append(contenders[name]())
    return {name: values[warm_up:] for name, values in results.items()}


def number(value: float) -> str:
    return f"{value:,.{2 if abs(value) < 10 else 1 if abs(value) < 100 else 0}f}"


def markdown(title: str, rows: list[Row]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = [f"| {row.measure} | {row.result} | {row.target} | {verdicts[row.met]} |" for row in rows]
    return "\n".join([f"### {title}", "", "| Measure | Result | Target | Met |", "|---|---|---|---|", *lines, ""])
