"""The steps between a classifier's tier and the route's: stakes, rules and bounds."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from switchboard.core.policy.fields import Rules
from switchboard.core.records import Adjustment
from switchboard.core.stakes import high_stakes, is_pointer
from switchboard.core.terms import TIERS, Tier

_ULTRATHINK = re.compile(r"\bultrathink\b", re.IGNORECASE)
_POLICY, _PROJECT = "your policy", ".switchboard.json"


class Steered(NamedTuple):
    tier: Tier
    adjustments: tuple[Adjustment, ...] = ()  # the steps that moved it
    rule: str | None = None  # the last rule or bound among them, in words

    def to(self, tier: Tier, adjustment: Adjustment, rule: str | None = None) -> "Steered":
        return Steered(tier, (*self.adjustments, adjustment), rule or self.rule)

    def at_least(self, floor: Tier | None, adjustment: Adjustment, rule: str | None = None) -> "Steered":
        return self.to(floor, adjustment, rule) if floor and TIERS.index(self.tier) < TIERS.index(floor) else self

    def at_most(self, ceiling: Tier | None, rule: str) -> "Steered":
        return self.to(ceiling, "max-tier", rule) if ceiling and TIERS.index(self.tier) > TIERS.index(ceiling) else self

    def within(self, rules: Rules, source: str) -> "Steered":
        raised = self.at_least(rules.min_tier, "min-tier", f"minTier {rules.min_tier} in {source}")
        return raised.at_most(rules.max_tier, f"maxTier {rules.max_tier} in {source}")


def steer(tier: Tier, task: str, own: Rules, project: Rules | None) -> Steered:
    """A later step overrules an earlier one. So a project cannot lower the stakes, or pass the user's own bounds."""
    steered = _by_rule(tier, task, [(own, _POLICY), *([(project, _PROJECT)] if project else [])])
    if project:
        steered = steered.within(project, _PROJECT)
    if steered.tier == "routine" and high_stakes(task):
        steered = steered.to("standard", "high-stakes")
    if _ULTRATHINK.search(task):
        steered = steered.at_least("complex", "ultrathink")
    return steered.within(own, _POLICY)


def cues(task: str) -> str:
    """Words of ours that steer a task as its own do. A scrubbed recording puts them before its placeholder."""
    found = {"@TASK.md ": is_pointer(task), "production ": high_stakes(task), "ultrathink ": _ULTRATHINK.search(task)}
    return "".join(cue for cue, present in found.items() if present)


def _by_rule(tier: Tier, task: str, sources: list[tuple[Rules, str]]) -> Steered:
    words = task.strip().lower()
    for rules, source in sources:
        for rule in rules.rules:
            if fnmatchcase(words, rule.match.lower()):
                return Steered(rule.tier, ("rule",), f"rule {rule.match} in {source}")
    return Steered(tier)
