"""The vocabulary that policies, classifiers and saved files share. Each tuple runs from least to most."""

from enum import StrEnum
from typing import Literal, get_args

Tier = Literal["routine", "standard", "complex", "demanding"]
Group = Literal[Tier, "uncertain"]
Reasoning = Literal["low", "medium", "high", "xhigh", "max"]
TaskType = Literal["explain", "edit", "implement", "debug", "review", "architecture", "other"]
FollowUpKind = Literal["task", "continue", "correction"]
# How the turn before a follow-up ended: the user stopped it, or its reply closed with a question, a plan or neither.
Ending = Literal["interrupted", "question", "plan", "statement"]
Detection = Literal["native", "hook", "content", "saved-route"]

TIERS: tuple[Tier, ...] = get_args(Tier)
GROUPS: tuple[Group, ...] = get_args(Group)
REASONING: tuple[Reasoning, ...] = get_args(Reasoning)
API_EFFORTS = ("none", "minimal", *REASONING)
EFFORTS = (*API_EFFORTS, "ultra")  # the last is a mode of a CLI's own, which no route picks by itself
TASK_TYPES: tuple[TaskType, ...] = get_args(TaskType)
FOLLOW_UP_KINDS: tuple[FollowUpKind, ...] = get_args(FollowUpKind)
ENDINGS: tuple[Ending, ...] = get_args(Ending)
# The tiers' other names, which are accepted as input and never printed.
TIER_NAMES: dict[Tier, str] = {"routine": "fast", "standard": "balanced", "complex": "strong", "demanding": "highest"}

ALIAS = "switchboard"  # the model name by which a CLI asks to be routed
BASELINE = "baseline"  # in place of a profile's name: the pair that the plain CLI would send
AUTO = "auto"  # the effort that means the route's own; `auto+1` is one step above it


class Owner(StrEnum):
    """Who decides a conversation's route."""

    NOBODY = "nobody"  # no task has chosen a route, and no work has begun on the one that stands in
    ROUTER = "router"  # the route follows the work
    FIRST_TASK = "first-task"  # under `followUps: pin`, the first task's route is kept
    PIN = "pin"  # the user, by a prompt, `switchboard pin` or `--tier`
    EFFORT = "effort"  # the user, by choosing an effort in the session
    SESSION = "session"  # the user, by choosing a model in the session


USER_OWNERS = frozenset({Owner.PIN, Owner.EFFORT, Owner.SESSION})


def is_manual(owner: Owner, origin: str | None) -> bool:
    """Whether a route is on a model that the session or a command named. `origin` says how the route came about."""
    return owner is Owner.SESSION or origin == "command-model"


def effort_rank(effort: str | None) -> int:
    """An effort's place among `EFFORTS`. No effort, or an unknown one, comes before all."""
    return EFFORTS.index(effort) if effort in EFFORTS else -1


def higher_tier(first: Tier, second: Tier | None) -> Tier:
    return max(first, second or first, key=TIERS.index)


def lower_tier(first: Tier, second: Tier | None) -> Tier:
    return min(first, second or first, key=TIERS.index)
