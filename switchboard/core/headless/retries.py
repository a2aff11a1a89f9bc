"""When a task may have another turn, and on which route."""

import re
from collections.abc import Collection, Sequence

from switchboard.core.headless.outcomes import QUOTA_FAULTS, FailureCode, Outcome
from switchboard.core.headless.records import Change

MAX_ROUTES = 16
THROTTLE_WAITS = (10, 30, 60)  # seconds


def was_cut_short(outcome: Outcome, code: FailureCode | None) -> bool:
    """Whether the turn ended only because it ran out of tokens or steps.

    `provider_error` rules out doubtful custody, a cancellation and anything that waits for a person.
    """
    return code == "provider_error" and outcome.terminal in ("token_limit", "turn_limit")


def was_limited(outcome: Outcome, code: FailureCode | None) -> bool:
    return code == "provider_error" and outcome.failure in QUOTA_FAULTS


def is_repeat(text: str, outcome: Outcome, earlier: Collection[str]) -> bool:
    """Turns that say nothing are still getting somewhere for as long as they change files."""
    return text.strip() in map(str.strip, earlier) and (bool(text.strip()) or outcome.effects == "none")


def can_hand_over(text: str, outcome: Outcome) -> bool:
    """Whether another model can take the turn over.

    Another model could only guess at the purpose of edits that came without a word.
    """
    return outcome.effects == "none" or bool(text.strip())


def opening_provider(task: str, providers: Collection[str]) -> str | None:
    """The provider in an opening such as "Use Codex to…". "Use Claude's API" and "Use Claude SDK" name none."""
    found = re.match(r"\s*use\s+(\w+)(?: code)?(?:[.,:;!](?!\w)|[ \t]*(?:\r?\n|\Z)|\s+(?:to|for|and)\b)", task, re.I)
    return found[1].lower() if found and found[1].lower() in providers else None


def net_changes(earlier: Sequence[Change], later: Sequence[Change]) -> tuple[Change, ...]:
    """Combine two turns' changes into one list."""
    net = {change.path: change for change in earlier}
    for change in later:
        first = net.pop(change.path, None)
        if first is None:
            net[change.path] = change
        elif first.kind != "added":
            net[change.path] = change if change.kind == "deleted" else change.but(kind="modified")
        elif change.kind != "deleted":
            net[change.path] = first
    return tuple(net[path] for path in sorted(net))
