"""The conversations' opening tasks, as the labelled rows that `eval` reads."""

import json
from typing import Any

from switchboard.core.answers import Answers
from switchboard.core.terms import TIERS
from switchboard.reports.backtest.findings import Backtest, ConversationResult


def labelled_tasks(found: Backtest) -> list[str]:
    """One line for each distinct task. Forks repeat their parent's, and of those one that went badly wins."""
    rows = {row["task"]: row for row in map(_row, sorted(found.outcomes, key=lambda one: one.went_badly)) if row}
    return [json.dumps(row, ensure_ascii=False) + "\n" for row in rows.values()]


def _row(outcome: ConversationResult) -> dict[str, Any] | None:
    """Make the labelled row for one conversation.

    The label is the classifier's own answer, unless the conversation went badly on a higher tier.
    """
    if outcome.opening is None or not isinstance(answers := outcome.opening[1].result, Answers):
        return None
    raised = outcome.went_badly and TIERS.index(outcome.actual_tier) > TIERS.index(answers.tier.choice)
    return {
        "task": outcome.opening[0],
        "tier": outcome.actual_tier if raised else answers.tier.choice,
        "labelledBy": "outcome" if raised else "classifier",
        "tool": outcome.tool,
        "conversationId": outcome.id,
        "actualModels": list(outcome.actual_models),
        "replies": outcome.costs.replies,
        "setbacks": outcome.setbacks,
    }
