"""The labelled prompts."""

import json
from dataclasses import dataclass
from pathlib import Path

from switchboard.classifiers.local.answering import EFFORT_SHIFTS
from switchboard.classifiers.local.features import Features, extract
from switchboard.core.terms import REASONING, TASK_TYPES, TIERS

TRAIN = Path(__file__).parents[2] / "fixtures/prompts/train"
REAL = "r"  # the author of the real prompts
VAGUE = len(TIERS)
COLUMNS = (len(TIERS) + 1, len(TASK_TYPES), len(EFFORT_SHIFTS))  # the classes of each head
MISSING = -100  # torch's mark for a row that has no label


@dataclass(frozen=True)
class Prompt:
    author: str
    task: str
    features: Features
    labels: tuple[int, int, int]  # for each head: the tier or VAGUE, the task type, the effort shift

    @property
    def importance(self) -> int:
        return 2 if self.author == REAL else 1


def load(real: Path | None, folder: Path = TRAIN) -> list[Prompt]:
    """A batch's author is the first letter of its name. Of the real prompts, only the older half is taken."""
    prompts = [_prompt(path.name[0], row) for path in sorted(folder.glob("*.jsonl")) for row in _rows(path)]
    rows = _rows(real) if real else []
    return prompts + [_prompt(REAL, row) for row in rows[: len(rows) // 2]]


def load_test(real: Path | None) -> list[Prompt]:
    """What `load` leaves out. It is for reports only."""
    rows = _rows(real) if real else []
    return load(None, TRAIN.with_name("test")) + [_prompt(REAL, row) for row in rows[len(rows) // 2 :]]


def _rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def _prompt(author: str, row: dict) -> Prompt:
    tier = TIERS.index(row["tier"]) if row["sufficientContext"] else VAGUE
    task_type = TASK_TYPES.index(row["taskType"]) if row.get("taskType") else MISSING
    shift = min(1, max(-1, REASONING.index(row["effort"]) - tier)) + 1 if row.get("effort") else MISSING
    return Prompt(author, row["task"], extract(row["task"]), (tier, task_type, shift))
