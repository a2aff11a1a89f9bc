"""Routing reads some of a task's own words. Scrubbing puts words of ours in their place, which have the same effect."""

import re
from typing import NamedTuple

from switchboard.agents.attachments import attachment_cue
from switchboard.core.bounds import cues, matching_rule
from switchboard.core.naming import gives_route_back, named_route, naming
from switchboard.core.selection import Selector


class Frame(NamedTuple):
    """What stands around a task's placeholder."""

    before: str = ""
    after: str = ""
    hollow: bool = False  # the task is all a rule's own words, so there is no placeholder


def frame_of(task: str, selector: Selector) -> Frame:
    words, steering = task.strip(), cues(task) + attachment_cue(task)
    if (asked := naming(words)) and (gives_route_back(words) or named_route(selector, words)):
        return Frame(f"{asked.words}: {steering}")
    if (matched := matching_rule(selector, words)) is None:
        return Frame(steering)
    pattern = matched[0].match
    # A rule's pattern stays in the policy, so its words give nothing more away.
    head, star, tail = pattern.rpartition("*")
    if not star:
        return Frame(_instance(tail), hollow=True)
    lead = _instance(head).strip()
    lead += " " if lead else ""
    return Frame(steering + lead if pattern.startswith("*") else lead + steering, _instance(tail))


def _instance(pattern: str) -> str:
    """A text that the pattern matches."""
    chosen = re.sub(r"\[([^!])[^\]]*\]", r"\1", pattern)
    return re.sub(r"\[![^\]]+\]|\?", "~", chosen).replace("*", " ")
