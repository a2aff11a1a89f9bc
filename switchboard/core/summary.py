"""A route and the reasons for it, in words."""

from collections.abc import Sequence

from switchboard.core.records import Conversation, Decision, Pair, Selection
from switchboard.core.terms import USER_OWNERS
from switchboard.core.text import one_line

_ORIGINS = {
    "fork": "inherited from the parent conversation",
    "pin-command": "pinned by you",
    "session-model": "your choice",
    "command-model": "a command's own model, until the first task",
    "transcript": "begun without Switchboard, so as in its transcript",
    "prompt": "named in your prompt",
    "launch-tier": "chosen with --tier",
    "unpin": "back to automatic routing",
    "model-default": "back to automatic routing",
    "rewind": "back to automatic routing",
    "effort-auto": "back to the routed effort",
    "task-effort": "effort set for this task",
    "correction": "effort raised",
    "step-up": "stepped up",
    "step-down": "stepped down, with no cache to lose",
    "standing-route": "back to the route of the work in hand",
    "gave-way": "moved to a route that can be used",
    "switch-deferred": "effort raised, as a step up would cost too much cache now",
    "recommendation": "stepped up as recommended, with no cache to lose",
    "session-effort": "effort chosen by you",
    "safety-fallback": "the fallback of a model whose safeguards flagged a message",
}
_LASTING = ("fork", "transcript", "command-model", "safety-fallback")  # origins that later turns still show
_ADJUSTMENTS = {
    "unseen-task": "part of the task is in a file, a picture or a command",
    "high-stakes": "high stakes, so not the routine tier",
    "ultrathink": "ultrathink, so at least the complex tier",
    "plan-mode": "Plan mode, so at least the complex tier",
    "paid-usage": "no higher than your plain CLI while usage is paid for",
    "fast-mode": "the version that has fast mode",
    "parent-route": "its parent's route",
    "effort-default": "effort uncertain, so at least the default",
    "effort-unavailable": "no effort answer, so the default",
    "turn-detection-fallback": "turn not recognised, so the saved route",
}
_CONSERVED = {
    "effort": "conserving usage: one effort lower",
    "tier": 'conserving usage: open with "Use demanding:" for that tier',
}


def pair(selection: Selection | Pair) -> str:
    return f"{selection.model} / {selection.effort}" if selection.effort else selection.model


def steps(decision: Decision) -> list[str]:
    """What the classifier said, and each thing that the policy did about it."""
    found, selection = decision.classification, decision.selection
    said = []
    if decision.origin in ("prompt", "launch-tier"):
        return [_ORIGINS[decision.origin]]
    if found and found.follow_up_kind in ("continue", "correction"):
        said.append("a correction" if found.follow_up_kind == "correction" else "no new task")
    elif decision.failure:
        prefix = "fallback" if decision.reason == "classifier-unavailable" else "not assessed"
        said.append(f"{prefix}: {decision.failure.detail}")
    elif decision.reason == "classifier-unavailable":
        said.append("fallback: classifier unavailable")
    elif "insufficient-context" in decision.adjustments:
        said.append(
            "fallback: task too long to classify" if decision.truncated else "fallback: task too vague to judge"
        )
    elif found and "model-confidence-floor" in decision.adjustments:
        floor = ", so the standard tier" if found.tier == "routine" else ""
        said.append(f"{found.tier} task at low confidence{floor}")
    elif found:
        said.append(f"{found.tier} task")
    for name in filter(_ADJUSTMENTS.__contains__, decision.adjustments):
        is_fallback = name == decision.fallback_cause
        said.append(f"fallback: {_ADJUSTMENTS[name]}" if is_fallback else _ADJUSTMENTS[name])
    said += [decision.rule] if decision.rule else []
    if decision.reason not in ("pinned", "manual"):
        if selection.excluded_model:
            said.append(f"{selection.excluded_model} is excluded")
        if selection.refused_model:
            said.append(f"the provider refused {selection.refused_model}")
        if selection.limited_model:
            said.append(f"{selection.limited_model} is at its usage limit")
        if selection.conserved:
            said.append(_CONSERVED[selection.conserved])
        if selection.route_tier == "uncertain" and not selection.conserved and decision.reason != "adapted":
            said.append("what your plain CLI would send")
        if selection.outgrown_model:
            said.append(f"too large for {selection.outgrown_model}")
    if decision.origin == "correction" and decision.previous and decision.previous.model != selection.model:
        said.append(_ORIGINS["step-up"])
    elif decision.origin:
        said.append(_ORIGINS[decision.origin])
    return said + ([f"was {pair(decision.previous)}"] if decision.previous else [])


def route_line(conversation: Conversation, warnings: Sequence[str] = (), cost: str = "") -> str:
    """The line that the user sees in the CLI. What matters most comes first, since a narrow line loses its end."""
    cause, last, advice = conversation.cause, conversation.last_decision, conversation.advice
    parts = [pair(conversation.selection), *warnings]
    hinted = advice and conversation.adapts and conversation.control.owner in USER_OWNERS
    if advice and hinted:
        parts.append(f'"Use auto:" moves up to {pair(advice)}')
    cost_place = len(parts)
    told = cause.origin == "transcript" and sum(made.turn_id != cause.turn_id for made in conversation.history) > 1
    still_holds = conversation.control.owner in USER_OWNERS or cause.origin in _LASTING
    if told or (last.turn_id != cause.turn_id and not still_holds):
        parts.append("unchanged")
        parts += [step for step in steps(cause) if step.startswith(("fallback", "conserving"))]
    else:
        parts += steps(cause)
    if cost:  # only a fault matters more
        is_fault = "".join(parts[cost_place:]).startswith(("fallback", "not assessed")) and cause.failure is not None
        parts.insert(cost_place + is_fault, cost)
    selection = conversation.selection
    is_baseline = (selection.route_tier == "uncertain" and not selection.conserved) or cause.origin == "transcript"
    if conversation.baseline and not is_baseline:
        parts.append(f"baseline {pair(conversation.baseline)}")
    if advice and not hinted:
        parts.append(f"recommended{'' if conversation.adapts else ' for a new conversation'}: {pair(advice)}")
    return one_line(" · ".join(parts), 400)
