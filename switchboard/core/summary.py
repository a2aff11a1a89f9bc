"""A route and the reasons for it, in words."""

from switchboard.core.records import Conversation, Decision, Pair, Selection
from switchboard.core.terms import TIER_NAMES
from switchboard.core.text import one_line

_ORIGINS = {
    "fork": "inherited from the parent conversation",
    "pin-command": "pinned by you",
    "session-model": "your choice",
    "command-model": "a command's own model, until the first task",
    "transcript": "begun without Switchboard, so as in its transcript",
    "session-effort": "effort chosen by you",
}
_ADJUSTMENTS = {
    "effort-default": "effort uncertain, so at least the default",
    "effort-unavailable": "no effort answer, so the default",
    "turn-detection-fallback": "turn not recognised, so the saved route",
}


def pair(selection: Selection | Pair) -> str:
    return f"{selection.model} / {selection.effort}" if selection.effort else selection.model


def steps(decision: Decision) -> list[str]:
    """What the classifier said, and each thing that the policy did about it."""
    found, selection = decision.classification, decision.selection
    said = []
    if decision.failure:
        prefix = "fallback" if decision.reason == "classifier-unavailable" else "not assessed"
        said.append(f"{prefix}: {decision.failure.detail}")
    elif decision.reason == "classifier-unavailable":
        said.append("fallback: classifier unavailable")
    elif "insufficient-context" in decision.adjustments:
        said.append(
            "fallback: task too long to classify" if decision.truncated else "fallback: task too vague to judge"
        )
    elif found and "model-confidence-floor" in decision.adjustments:
        floor = ", so the balanced tier" if found.tier == "routine" else ""
        said.append(f"{found.tier} task at low confidence{floor}")
    elif found:
        said.append(f"{found.tier} task, {TIER_NAMES[found.tier]} tier")
    said += [_ADJUSTMENTS[name] for name in decision.adjustments if name in _ADJUSTMENTS]
    if decision.reason not in ("pinned", "manual"):
        if selection.excluded_model:
            said.append(f"{selection.excluded_model} is excluded")
        if selection.route_tier == "uncertain":
            said.append("what your plain CLI would send")
        if selection.outgrown_model:
            said.append(f"too large for {selection.outgrown_model}")
    if decision.origin:
        said.append(_ORIGINS[decision.origin])
    return said


def route_line(conversation: Conversation) -> str:
    """The line that the user sees in the CLI."""
    cause, last = conversation.cause, conversation.last_decision
    parts = [pair(conversation.selection)]
    told = cause.origin == "transcript" and sum(made.turn_id != cause.turn_id for made in conversation.history) > 1
    if told or (last.turn_id != cause.turn_id and not cause.origin):
        parts.append("pinned")
        parts += [step for step in steps(cause) if step.startswith("fallback")]
    else:
        parts += steps(cause)
    if conversation.baseline and conversation.selection.route_tier != "uncertain":
        parts.append(f"baseline {pair(conversation.baseline)}")
    if advice := conversation.recommendation:
        parts.append(f"recommended for a new conversation: {pair(advice)}")
    return one_line(" · ".join(parts), 400)
