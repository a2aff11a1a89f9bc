"""The vocabulary that policies, classifiers and saved files share. Each tuple runs from least to most."""

from typing import Literal, get_args

Tier = Literal["routine", "standard", "complex", "demanding"]
Group = Literal[Tier, "uncertain"]
Reasoning = Literal["low", "medium", "high", "xhigh", "max"]
TaskType = Literal["explain", "edit", "implement", "debug", "review", "architecture", "other"]
Detection = Literal["native", "hook", "content", "saved-route"]

TIERS: tuple[Tier, ...] = get_args(Tier)
GROUPS: tuple[Group, ...] = get_args(Group)
REASONING: tuple[Reasoning, ...] = get_args(Reasoning)
TASK_TYPES: tuple[TaskType, ...] = get_args(TaskType)
TIER_NAMES: dict[Tier, str] = {"routine": "fast", "standard": "balanced", "complex": "strong", "demanding": "highest"}

ALIAS = "switchboard"  # the model name by which a CLI asks to be routed
BASELINE = "baseline"  # in place of a profile's name: the pair that the plain CLI would send
