"""Draws each CLI's published cost against score, from the packaged results: `python -m tools.charts`."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from switchboard.agents import AGENTS
from switchboard.agents.catalog import CATALOG
from switchboard.core.benchmarks import BENCHMARK, DATED, RESULTS, BenchmarkResult, published
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.terms import TIERS

FOLDER = Path(__file__).parents[1] / "docs" / "images"
# What Claude Code 2.1.358 and Codex 0.177.3 send with no settings.
PLAIN = {"claude": ("claude-opus-5-6", "medium"), "codex": ("gpt-6.3-astra", "low")}
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 760, 470, 52, 590, 58, 400
COLOURS = ("#0072b2", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#b8860b", "#7f7f7f", "#7b5cd6")
HALO = 'font-weight="600" stroke="#fff" stroke-width="3" paint-order="stroke"'
AXES = {"claude": (0.05, 70, 65), "codex": (0.015, 10, 55)}  # the least and most dollars, and the highest score


class Chart:
    def __init__(self, tool: str) -> None:
        self._tool = tool
        self._least, self._most, self._top = AXES[tool]

    def svg(self) -> str:
        title = f"{AGENTS[self._tool].title}: cost against score on {BENCHMARK} ({DATED})"
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            'font-family="system-ui, sans-serif" font-size="12" fill="#1f2328">',
            f'<title>{title}</title><rect width="100%" height="100%" fill="#fff"/>',
            _text(LEFT, 24, title, 'font-size="15" font-weight="600"'),
            _text(LEFT, 42, "Other people's benchmark of hard, unattended tasks. A line joins a model's efforts."),
            *self._axes(),
            *self._models(),
            *self._marks(),
            "</svg>\n",
        ]
        return "\n".join(parts)

    def _x(self, usd: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(usd / self._least, self._most / self._least)

    def _y(self, score: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * score / self._top

    def _axes(self) -> Iterator[str]:
        for score in range(0, self._top, 10):
            yield f'<path d="M{LEFT} {self._y(score):.1f}H{RIGHT}" stroke="#e6e8eb"/>'
            yield _text(LEFT - 8, self._y(score) + 4, f"{score}%", 'text-anchor="end"')
        for usd in (0.03, 0.1, 0.3, 1, 3, 10, 30):
            if self._least < usd <= self._most:
                yield f'<path d="M{self._x(usd):.1f} {TOP}V{BOTTOM}" stroke="#e6e8eb"/>'
                yield _text(self._x(usd), BOTTOM + 16, f"${usd:.2f}".removesuffix(".00"), 'text-anchor="middle"')
        yield _text((LEFT + RIGHT) / 2, BOTTOM + 36, "Cost of a task, on a logarithmic scale", 'text-anchor="middle"')

    def _models(self) -> Iterator[str]:
        ours = {model.id for model in CATALOG.of(self._tool)}
        priced: dict[str, list[BenchmarkResult]] = defaultdict(list)
        for result in RESULTS:
            if result.model in ours and result.usd:
                priced[result.model].append(result)
        for row, ((model, results), colour) in enumerate(zip(priced.items(), cycle(COLOURS))):
            points = [(self._x(result.usd or 0), self._y(result.score)) for result in results]
            line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="1.5"/>'
            for x, y in [*points, (RIGHT + 24, TOP + 8 + 20 * row)]:
                yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{colour}"/>'
            yield _text(RIGHT + 38, TOP + 12 + 20 * row, model)

    def _marks(self) -> Iterator[str]:
        selector = Selector(build_policy({}, CATALOG), CATALOG, self._tool)
        routes = {tier: selector.select(tier) for tier in TIERS}
        pairs = {tier: (route.model, route.effort) for tier, route in routes.items()} | {"plain CLI": PLAIN[self._tool]}
        borrowed = set()
        for name, (model, effort) in pairs.items():
            result = published(model, effort)
            assert result, (model, effort)
            borrowed |= {f"{model} is drawn with the figures of {result.model}."} if result.model != model else set()
            y = self._y(result.score)
            if result.usd is None:
                yield f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="#1f2328" stroke-dasharray="4 4"/>'
                yield _text(
                    LEFT + 6,
                    y + 16,
                    f"{name}: {CATALOG.describe(self._tool, model).label} {effort}, cost unpublished",
                    HALO,
                )
                continue
            x, plain = self._x(result.usd), name not in TIERS
            yield _mark(x, y, plain=plain)
            yield _text(x, y + (26 if plain else -15), name, f'text-anchor="middle" font-size="11" {HALO}')
        for row, plain in enumerate((False, True)):
            yield _mark(RIGHT + 24, BOTTOM - 36 + 26 * row, plain=plain)
            yield _text(RIGHT + 42, BOTTOM - 32 + 26 * row, "The plain CLI's own" if plain else "A tier's default")
        yield _text(LEFT, HEIGHT - 12, " ".join(sorted(borrowed)))


def _mark(x: float, y: float, *, plain: bool) -> str:
    shape = f'rect x="{x - 10:.1f}" y="{y - 10:.1f}" width="20" height="20"'
    return f'<{shape if plain else f'circle cx="{x:.1f}" cy="{y:.1f}" r="7"'} fill="none" stroke="#1f2328"/>'


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{words}</text>'


def charts() -> dict[Path, str]:
    return {FOLDER / f"frontier-{tool}.svg": Chart(tool).svg() for tool in PLAIN}


if __name__ == "__main__":
    for path, svg in charts().items():
        path.write_text(svg, "utf-8")
