"""The labelled prompts: written ones from this repository, and real ones that `tools.train.real` has rebuilt."""

import json
import random
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from switchboard.classifiers.local.features import Features, extract
from switchboard.core.terms import FOLLOW_UP_KINDS, TASK_TYPES, TIERS, Ending

TRAIN = Path(__file__).parents[2] / "fixtures/prompts/train"
VAGUE = len(TIERS)
COLUMNS = (len(TIERS) + 1, len(TASK_TYPES), len(FOLLOW_UP_KINDS), 2)  # the classes of each head
MISSING = -100  # torch's mark for a row that has no label
HARMLESS, RISKY = 0, 1
REAL_IMPORTANCE = 2.0
FULL_TEAM = 60  # with more openings, or follow-ups, than this, each of a team's counts for less
_BARE = 25  # characters; a follow-up that goes on in so few says nothing of the work
_JOINTS = (", then ", ". Then ", " and then ", ". Also, ", "\n\n", ". After that, ", " and ", "; ")


@dataclass(frozen=True)
class Prompt:
    author: str  # a written batch's letter, or a repository's owner
    task: str
    features: Features
    labels: tuple[
        int, int, int, int
    ]  # for each head: the tier or VAGUE, the task type, the kind of follow-up, the risk
    real: bool = False
    follow_up: bool = False
    importance: float = 1.0
    after: Ending | None = None

    @property
    def risky(self) -> bool:
        """Labelled as risky. That says nothing of how hard it is, so it has no tier to learn."""
        return self.labels[0] == MISSING and self.labels[3] == RISKY


def written(folder: Path = TRAIN) -> list[Prompt]:
    """A batch's author is the first letter of its name."""
    return [_prompt(path.name[0], row) for path in sorted(folder.glob("*.jsonl")) for row in _rows(path)]


def real(path: Path) -> list[Prompt]:
    prompts = [_prompt(row["source"].partition("/")[0], row, real=True) for row in _rows(path)]
    sizes = Counter((prompt.author, prompt.follow_up) for prompt in prompts)
    shares = {group: min(1, FULL_TEAM / size) ** 0.5 for group, size in sizes.items()}
    return [replace(p, importance=REAL_IMPORTANCE * shares[p.author, p.follow_up]) for p in prompts]


def joined(prompts: list[Prompt], count: int, seed: int) -> list[Prompt]:
    """Two requests in one prompt, which has the tier of the harder and the risk of the riskier."""
    chance = random.Random(seed)
    clear = [p for p in prompts if p.labels[0] in range(VAGUE) or p.risky]
    short = [p for p in clear if len(p.task) < 130 and not p.features.foreign]
    easy, made = [prompt for prompt in short if prompt.labels[0] == 0], []
    for other in chance.sample(short, count):
        first, second = chance.sample([other.task, chance.choice(easy).task], 2)
        task = first.rstrip(".") + chance.choice(_JOINTS) + second
        labels = (other.labels[0], MISSING, MISSING, other.labels[3])
        made.append(replace(other, task=task, features=extract(task), labels=labels))
    return made


def _rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def _prompt(author: str, row: dict, *, real: bool = False) -> Prompt:
    task, kind = row["task"], row.get("followUpKind")
    vague = row.get("sufficientContext") is False or (kind == "continue" and len(task) <= _BARE)
    # A written opening would be a new task later on too. A report of a fault might be a correction.
    if not (real or kind or vague) and row.get("taskType") != "debug":
        kind = "task"
    tier = VAGUE if vague else _index(TIERS, None if row.get("risky") else row.get("tier"))
    labels = (tier, _index(TASK_TYPES, row.get("taskType")), _index(FOLLOW_UP_KINDS, kind), _risk(row))
    return Prompt(author, task, extract(task), labels, real, "followUpKind" in row, after=row.get("after"))


def _risk(row: dict) -> int:
    """Every fault and hard task counts as risky, and a "go on" as harmless. Other standard tasks are not labelled."""
    tier = row.get("tier")
    if row.get("risky") or tier in ("complex", "demanding") or (tier and row.get("taskType") == "debug"):
        return RISKY
    return HARMLESS if tier == "routine" or row.get("followUpKind") == "continue" else MISSING


def _index(labels: tuple[str, ...], label: str | None) -> int:
    return labels.index(label) if label else MISSING
