"""The vocabulary that policies, classifiers and saved files share. Each tuple runs from least to most."""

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
TASK_TYPES: tuple[TaskType, ...] = get_args(TaskType)
FOLLOW_UP_KINDS: tuple[FollowUpKind, ...] = get_args(FollowUpKind)
TIER_NAMES: dict[Tier, str] = {"routine": "fast", "standard": "balanced", "complex": "strong", "demanding": "highest"}

ALIAS = "switchboard"  # the model name by which a CLI asks to be routed
BASELINE = "baseline"  # in place of a profile's name: the pair that the plain CLI would send
AUTO = "auto"  # the effort that means the route's own; `auto+1` is one step above it
