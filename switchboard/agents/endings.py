"""Tells how a turn ended. One rule reads requests and transcripts, so that `backtest` agrees with a launch."""

import re

from switchboard.core.terms import Ending

_CLOSING = 300  # characters; a question is often followed by a short list of options
_QUESTION = re.compile(r"[?？](?![\w=&.])")  # not the mark in an address, or in code such as `a?.b`
_PLAN_HEADING = re.compile(r"^(?:#{1,4} |\*\*)(?:\w+ ){0,2}plan\b", re.IGNORECASE | re.MULTILINE)


def ending(reply: str, *, proposed_plan: bool, interrupted: bool) -> Ending:
    """Name the ending of a turn from the text of its last reply.

    `proposed_plan` says that the CLI showed a plan for approval. Dismissing that is no interruption of the work.
    """
    if proposed_plan:
        return "plan"
    if interrupted:
        return "interrupted"
    if _QUESTION.search(reply[-_CLOSING:]):
        return "question"
    return "plan" if _PLAN_HEADING.search(reply) else "statement"
