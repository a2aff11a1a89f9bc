"""Other people's published results, from which the default pairs were chosen.

The tasks are hard and unattended. None is a routine prompt, and gaps of a few points are noise.
"""

from typing import NamedTuple

from switchboard.core.terms import REASONING

BENCHMARK = "FrontierCode 2.0"
DATED = "2026-12-28"
NOISE = 3  # points of score


class BenchmarkSource(NamedTuple):
    name: str
    url: str


class BenchmarkResult(NamedTuple):
    model: str
    effort: str
    score: float  # percent
    usd: float | None  # for one task, at the prices of the day; None if it was not published
    source: BenchmarkSource

    def beats(self, other: "BenchmarkResult") -> bool:
        """Whether this result scores higher than `other` by more than noise, at no higher cost."""
        priced = self.usd is not None and other.usd is not None and self.usd <= other.usd
        return priced and self.score > other.score + NOISE


_BOARD = BenchmarkSource(
    "Cognition's leaderboard, as copied in jrgilbertson/the-rookery@b1209415",
    "https://cognition.com/data/frontier-code-2.0/data.json",
)
_VENDOR = BenchmarkSource(
    "Anthropic's launch chart, as read off by a third party",
    "https://github.com/Druthulu/ProjectArchitect/wiki/Effort",
)


def _results(model: str, source: BenchmarkSource, *cells: tuple[float, float | None]) -> list[BenchmarkResult]:
    """One cell of score and cost for each effort, from low to max."""
    return [BenchmarkResult(model, effort, *cell, source) for effort, cell in zip(REASONING, cells, strict=True)]


RESULTS = (
    *_results("claude-fable-5-1", _BOARD, (21.2, 3.01), (22.2, 3.89), (26.6, 5.39), (34.0, 8.68), (33.0, 11.46)),
    *_results("claude-fable-5-2", _BOARD, (35.3, 2.62), (38.8, 3.1), (46.2, 8.4), (50.2, 17.73), (48.2, 55.87)),
    *_results("claude-haiku-5-5", _BOARD, (10.6, 0.07), (14.1, 0.1), (19.3, 0.14), (22.9, 0.23), (28.9, 0.37)),
    *_results("claude-opus-5", _BOARD, (19.3, 3.28), (24.6, 5.22), (28.1, 8.36), (27.4, 11.09), (27.2, 13.0)),
    *_results("claude-opus-5-5", _BOARD, (14.8, 0.75), (31.4, 1.7), (36.3, 2.42), (44.7, 5.18), (47.3, 12.82)),
    *_results("claude-opus-5-6", _VENDOR, (56, None), (56, 1.35), (56, None), (57.6, 3.12), (56, 13)),
    *_results("claude-sonnet-5-5", _BOARD, (9.7, 0.37), (15.0, 0.48), (22.9, 1.07), (36.5, 3.31), (42.2, 19.94)),
    *_results("claude-sonnet-5-6", _VENDOR, (42, None), (47, None), (50, None), (52.1, None), (52, None)),
    *_results("gpt-6-astra", _BOARD, (31.1, 2.44), (37.3, 3.49), (38.8, 4.28), (41.7, 4.54), (44.0, 6.68)),
    *_results("gpt-6-luna", _BOARD, (4.0, 0.02), (16.1, 0.09), (16.5, 0.12), (18.4, 0.13), (22.7, 0.17)),
    *_results("gpt-6-sol", _BOARD, (10.5, 0.42), (22.1, 0.82), (23.3, 1.07), (30.4, 1.44), (34.9, 2.35)),
    *_results("gpt-6.1-sol", _BOARD, (25.7, 0.34), (30.3, 0.49), (35.1, 0.65), (33.0, 0.69), (39.6, 1.03)),
    *_results("gpt-6.2-astra", _BOARD, (38.1, 1.42), (42.2, 2.47), (43.6, 3.95), (44.1, 4.29), (44.2, 5.97)),
    *_results("gpt-6.2-sol", _BOARD, (33.1, 0.4), (38.3, 0.69), (39.7, 0.88), (39.8, 0.98), (43.8, 1.29)),
)

# It has no result here. On Bug Hunt Bench the two fix 65 and 63 of 105 bugs at max (github.com/phuryn/bug-hunt-bench).
_STAND_INS = {"gpt-6.3-astra": "gpt-6.2-astra"}


def published(model: str, effort: str | None) -> BenchmarkResult | None:
    """The result of this pair. Its `model` differs where a close relative's stands in."""
    wanted = (_STAND_INS.get(model, model), effort)
    return next((result for result in RESULTS if (result.model, result.effort) == wanted), None)
