"""Routing reads some of a task's own words. Scrubbing puts words of ours in their place, which have the same effect."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from switchboard.core.repinning import named_route
from switchboard.core.selection import Selector
from switchboard.core.steering import cues


class Frame(NamedTuple):
    """What stands around a task's placeholder."""

    before: str = ""
    after: str = ""
    hollow: bool = False  # the task is all a rule's own words, so there is no placeholder


def frame_of(task: str, selector: Selector) -> Frame:
    words, steering = task.strip(), cues(task)
    if named_route(selector, words):
        return Frame(f"{words.partition(':')[0]}: {steering}")
    rules = (*selector.policy.rules, *(selector.project.rules if selector.project else ()))
    pattern = next((rule.match for rule in rules if fnmatchcase(words.lower(), rule.match.lower())), None)
    if pattern is None:
        return Frame(steering)
    # A rule's pattern stays in the policy, so its words give nothing more away.
    head, star, tail = pattern.rpartition("*")
    if not star:
        return Frame(_instance(tail), hollow=True)
    lead = _instance(head).strip()
    lead += " " * bool(lead)
    return Frame(steering + lead if pattern.startswith("*") else lead + steering, _instance(tail))


def _instance(pattern: str) -> str:
    """A text that the pattern matches."""
    chosen = re.sub(r"\[([^!])[^\]]*\]", r"\1", pattern)
    return re.sub(r"\[![^\]]+\]|\?", "~", chosen).replace("*", " ")
