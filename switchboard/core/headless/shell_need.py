"""Finds the orders in a task that plainly need a shell, such as "commit and push" or "run the tests".

It reads English only, and would rather miss an order than invent one.
"""

import re
from itertools import takewhile
from typing import NamedTuple

_MAX_CHARS = 4000
_QUOTED = re.compile(r'```.*?(?:```|\Z)|"[^"\n]*"|^>.*$', re.DOTALL | re.MULTILINE)
_OPENING_END = re.compile(r"[:\n]\r?\n")
_SENTENCE_END = re.compile(r"[.!?;]+(?:\s+|$)|\n")
_JOINT = re.compile(r",? (?:and then|and|then) |, | && ")
_POLITENESS = re.compile(r"^(?:(?:please|now|then|also|finally|just|first|(?:can|could) you),? )+|,? please$")
# What follows one of these words describes the code or forbids something, as in "a script to build and run the tests".
_NO_ORDER_AFTER = re.compile(
    r"\b(?:to|that|which|how|why|what|when|where|between|if|so|should|will|can|must|not|never|without|make|let|have)\b"
    r"|\b(?:i|we)\b|n't|:"
)
_CHANGES = r"(?:it|this|that|everything|all|(?:all )?(?:the|these|my|your) (?:\w+ )?(?:changes?|fix|work|branch))"
_ORDER = re.compile(
    rf"commit(?: {_CHANGES})?(?:$| with (?:a|the) .*message)"
    rf"|push(?: {_CHANGES})?(?: to (?:origin|main|master|github|the remote)\b.*)?$"
    r"|(?:re-?)?run (?:all )?(?:the |my |our )?(?:\w+ )?(?:tests|test suite|linter|build|benchmarks|migrations)$"
    r"|(?:re-?)?run (?:`[^`]+`$|`?(?:pytest|npm|pnpm|yarn|cargo|make|tox|mypy|ruff|go test)(?: [\w./-]+){0,2}$)"
    r"|git (?:commit|push|pull|rebase|merge)(?: -.*)?$"
    r"|rebase (?:\w+ ){0,2}(?:on|onto) \S+$"
    r"|(?:npm|pip) install$|install (?:the )?dependencies$"
    r"|(?:open|create) a (?:pull request|pr)$"
)


class ShellNeed(NamedTuple):
    orders: list[str]  # in lower case; empty if the task has none
    is_whole_task: bool  # nothing else is asked for


def shell_need(task: str) -> ShellNeed:
    """Reading stops at a blank line or a colon that ends a line, since what follows is often a diff or a log."""
    opening, *rest = _OPENING_END.split(task.strip()[:_MAX_CHARS], maxsplit=1)
    orders, has_other_work = [], bool(rest)
    for sentence in filter(None, _SENTENCE_END.split(_QUOTED.sub("…", opening.lower()))):
        found, has_more = _orders_in(sentence.strip())
        orders += found
        has_other_work |= has_more
    return ShellNeed(orders, bool(orders) and not has_other_work)


def _orders_in(sentence: str) -> tuple[list[str], bool]:
    """Return the sentence's orders, and whether it says anything else."""
    clauses = [_POLITENESS.sub("", part) for part in _JOINT.split(_POLITENESS.sub("", sentence))]
    orders = list(filter(_ORDER.match, takewhile(_may_precede_an_order, clauses)))
    has_more = len(orders) < len(clauses)
    if has_more and orders in (["commit"], ["push"]):  # more likely a name in a list, as in "add pop and push"
        return [], True
    return orders, has_more


def _may_precede_an_order(clause: str) -> bool:
    return bool(_ORDER.match(clause)) or not _NO_ORDER_AFTER.search(clause)
