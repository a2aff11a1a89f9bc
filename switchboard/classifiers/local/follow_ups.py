"""Tells the three kinds of follow-up apart by their opening words."""

import re

from switchboard.core.answers import Answer
from switchboard.core.terms import FollowUpKind

_CORRECTION = re.compile(
    r"\W*(?:no\b(?! (?:need|problem|worries|thanks))|nope|wrong|incorrect)"
    r"|.{0,80}\b(?:that'?s (?:wrong|not)|that is (?:wrong|not)|still (?:fail|broken|not|doesn|wrong|the same)"
    r"|(?:did|does)(?:n'?t| not) (?:work|fix|help)|you (?:broke|forgot|missed))",
    re.IGNORECASE | re.DOTALL,
)
_CONTINUE = re.compile(
    r"(?:\W*(?:yes|yep|yeah|y|ok(?:ay)?|sure|please|go on|go ahead|continue|proceed|do it|thanks?(?: you)?|great|good"
    r"|sounds good|looks good|lgtm|keep going|carry on|next|(?:option )?[\dabc])\b){1,5}\W*",
    re.IGNORECASE,
)


def follow_up_kind(text: str) -> Answer[FollowUpKind]:
    if len(text) < 60 and _CONTINUE.fullmatch(text):
        return Answer("continue", 1)
    return Answer("correction" if _CORRECTION.match(text) else "task", 1)
