"""Replays the ladder of `run --check` over published per-task outcomes, beside the best fixed pair.

    python -m tools.replay_ladder FILE [--start TIER] [--attempts 3] [FAMILY=MODEL ...]

FILE is one of these, which you download yourself:

    https://deepswe.datacurve.ai/artifacts/v1.1/trials.json
    data/leaderboards.json of https://github.com/SWE-bench/swe-bench.github.io

Each FAMILY=MODEL names the model in FILE that stands in for one of our families; without any, the models are listed.
A rung that FILE has no trials for is left out. The check never fails a right answer, catches each wrong one with the
same chance, and tells the next attempt nothing. The figures are exact expectations.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from switchboard.agents import TOOLS
from switchboard.core.headless.ladder import rungs_above
from switchboard.core.headless.options import Work
from switchboard.core.terms import TIERS, Tier
from switchboard.settings.selectors import open_selector

CAUGHT = (0.3, 0.7, 1.0)


class Outcome(NamedTuple):
    solved: float
    cost: float


type Pair = tuple[str, str | None]  # a model, and an effort where the file has them
type Outcomes = dict[Pair, dict[str, Outcome]]


def read_outcomes(data: Any) -> Outcomes:
    trials: dict[Pair, dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    for pair, task, solved, cost in _trials(data):
        if cost is not None:
            trials[pair][task].append(Outcome(bool(solved), cost))
    return {pair: {task: _mean(runs) for task, runs in tasks.items()} for pair, tasks in trials.items()}


def ladder(tool: str, start: Tier, stand_ins: Mapping[str, str], outcomes: Outcomes) -> list[Pair]:
    """A new user's, as far as there are trials for it."""
    with TemporaryDirectory() as home:
        selector = open_selector(tool, {"HOME": home, "PATH": home})
    first, pairs = selector.select(start), []
    for rung in (first, *rungs_above(selector, first, Work("").bounds(selector))):
        model = stand_ins.get(selector.catalog.describe(tool, rung.model).family, "")
        pairs += [pair for pair in ((model, rung.effort), (model, None)) if pair in outcomes][:1]
    return list(dict.fromkeys(pairs))


def replay(rungs: Sequence[Outcome], caught: float) -> Outcome:
    """One task, from its outcome on each rung."""
    reached, solved, cost = 1.0, 0.0, 0.0
    for rung in rungs:
        solved, cost = solved + reached * rung.solved, cost + reached * rung.cost
        reached *= (1 - rung.solved) * caught
    return Outcome(solved, cost)


def compare(rungs: Sequence[Pair], rivals: Sequence[Pair], outcomes: Outcomes) -> Iterator[str]:
    tasks = sorted(set.intersection(*(set(outcomes[pair]) for pair in (*rungs, *rivals))))
    fixed = {pair: _mean([outcomes[pair][task] for task in tasks]) for pair in rivals}
    best = max(fixed, key=lambda pair: (fixed[pair].solved, -fixed[pair].cost))
    yield f"{len(tasks)} tasks: {' > '.join(map(_name, rungs))}"
    yield _row(f"first rung alone, {_name(rungs[0])}", fixed[rungs[0]])
    yield _row(f"best fixed pair, {_name(best)}", fixed[best])
    for caught in CAUGHT:
        results = [replay([outcomes[pair][task] for pair in rungs], caught) for task in tasks]
        yield _row(f"ladder, {caught:.0%} of failures caught", _mean(results))


def _trials(data: Any) -> Iterator[tuple[Pair, str, bool, float | None]]:
    for row in data.get("rows", ()):
        if row.get("included_in_score"):
            yield (row["model"], row.get("reasoning_effort")), row["task_name"], row["passed"], row.get("cost_usd")
    for entry in (entry for board in data.get("leaderboards", ()) for entry in board["results"]):
        for task, trial in (entry.get("per_instance_details") or {}).items():
            yield (entry["folder"].split("_", 2)[-1], None), task, trial["resolved"], trial.get("cost")


def _mean(outcomes: Sequence[Outcome]) -> Outcome:
    return Outcome(*map(fmean, zip(*outcomes, strict=True)))


def _name(pair: Pair) -> str:
    return " ".join(filter(None, pair))


def _row(label: str, outcome: Outcome) -> str:
    return f"  {outcome.solved:6.1%}  ${outcome.cost:5.2f}  {label}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("stand_ins", nargs="*", metavar="FAMILY=MODEL")
    parser.add_argument("--start", choices=TIERS, default="routine")
    parser.add_argument("--attempts", type=int, choices=range(1, 21), default=3, metavar="N")
    options = parser.parse_intermixed_args()
    try:
        outcomes = read_outcomes(json.loads(options.file.read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        parser.error(f"{options.file} cannot be read as one of the two files in --help ({error!r}).")
    stand_ins = dict(text.partition("=")[::2] for text in options.stand_ins)
    models = sorted({model for model, _ in outcomes})
    ladders = [rungs for tool in TOOLS if (rungs := ladder(tool, options.start, stand_ins, outcomes))]
    if not (ladders and set(stand_ins.values()) <= set(models)):
        parser.error(f"Name stand-ins, such as opus=MODEL, from these models: {', '.join(models) or 'none'}")
    for rungs in ladders:
        rivals = [pair for pair in outcomes if pair[0] in dict(rungs)]
        print(*compare(rungs[: options.attempts], rivals, outcomes), sep="\n")


if __name__ == "__main__":
    main()
