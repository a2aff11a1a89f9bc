"""A measured figure beside its ceiling."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

HEADING = "| Measure | Result | Ceiling | Met | From |\n|---|---|---|---|---|"


@dataclass
class Row:
    measure: str
    value: float
    ceiling: float
    unit: str
    detail: str

    @property
    def met(self) -> bool:
        return self.value <= self.ceiling

    def markdown(self) -> str:
        result, ceiling = f"{number(self.value)}{self.unit}", f"{self.ceiling}{self.unit}"
        return f"| {self.measure} | {result} | {ceiling} | {'yes' if self.met else '**no**'} | {self.detail} |"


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
