"""A scenario: what the user does, and what the routing rules say must come of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from inspect import cleandoc
from pathlib import Path

from switchboard.recording.cassette import Expectation
from tools.harness import REPOSITORY
from tools.library.stage import Stage

FOLDER = REPOSITORY / "cassettes"

# The default lineup, written out so that a change to the product's own does not pass unseen.
HAIKU, SONNET, OPUS, FABLE = "claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-5-5", "claude-fable-5-1"
LUNA, SOL, ASTRA = "gpt-6-luna", "gpt-6-sol", "gpt-6-astra"

type Play = Callable[[Stage], object]


class TableRow(StrEnum):
    """The rows of the table by which a conversation is routed under the shipped policy."""

    FIRST_TASK = "the first task"
    MACHINE = "written by a machine"
    DOUBT_ON_THE_FAST_TIER = "on the routine tier, a new task that is not confidently routine"
    GO_ON = "go on, or vague, unsure or not judged"
    SAME_TIER = "a task of the same tier"
    HARDER = "confidently a harder task"
    EASIER_WITH_CACHE = "an easier task, with the cache warm"
    EASIER_WITHOUT_CACHE = "an easier task, with the cache expired or just compacted"
    CORRECTION = "a correction"
    SECOND_CORRECTION = "a second correction in a row, and a third"
    PLAN_MODE = "in Plan mode"


@dataclass(frozen=True)
class Scenario:
    name: str
    about: str
    expect: Expectation
    signs: tuple[str, ...]
    """Patterns that the CLI's own traffic must hold, to show that it did what the scenario is about."""
    play: Play
    rows: tuple[TableRow, ...] = ()
    backtested: bool = False
    """Whether `backtest` must give the same routes for the transcripts that the CLI has written."""

    @property
    def tool(self) -> str:
        return self.name.partition("-")[0]

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.name}.yaml"


SCENARIOS: dict[str, Scenario] = {}


def scenario(
    *routes: str,
    calls: int,
    also: Sequence[str] = (),
    signs: Sequence[str] = (),
    rows: Sequence[TableRow] = (),
    backtested: bool = True,
    name: str = "",
    about: str = "",
) -> Callable[[Play], Play]:
    """The function's name and docstring are the scenario's, unless others are given.

    One that names `rows` of the table is backtested too, unless it says otherwise.
    """

    def register(play: Play) -> Play:
        own_name = name or play.__name__.replace("_", "-")
        expect = Expectation(routes=routes, also=tuple(also), classifier_calls=calls)
        text = " ".join(cleandoc(about or play.__doc__ or "").split())
        SCENARIOS[own_name] = Scenario(
            own_name, text, expect, tuple(signs), play, tuple(rows), backtested and bool(rows)
        )
        return play

    return register


def on(route: str, *kinds: str) -> list[str]:
    """Requests of these kinds, all on one route."""
    return [f"{kind} {route}" for kind in kinds]
