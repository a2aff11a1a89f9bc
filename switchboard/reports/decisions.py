"""Decisions and saved conversations, as JSON and for people."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from switchboard.core.records import Conversation, Decision, Pair, Selection, Usage
from switchboard.core.summary import pair, steps
from switchboard.core.terms import USER_OWNERS
from switchboard.core.text import one_line

type Fields = list[tuple[str, str]]


def decision_json(decision: Decision) -> dict[str, Any]:
    found = decision.classification
    diagnostics = found.diagnostics if found else None
    return {
        "tool": decision.tool,
        "tier": found.tier if found else None,
        "confidence": found.confidences.model if found else None,
        "sufficientContext": found.sufficient_context if found else None,
        **decision.selection.model_dump(),
        "reason": decision.reason,
        "adjustments": list(decision.adjustments),
        "steps": steps(decision),
        "failure": asdict(decision.failure) if decision.failure else None,
        "truncated": decision.truncated,
        "taskType": found.task_type if found else None,
        "reasoning": found.reasoning if found else None,
        "effortModel": found.effort_model if found else None,
        "confidences": found.confidences.model_dump() if found else None,
        "classifier": diagnostics.model_dump() if diagnostics else None,
        "classifierMs": decision.classifier_ms,
        "policyId": decision.policy_id,
        "rule": decision.rule,
        "followUpKind": found.follow_up_kind if found else None,
    }


def conversation_json(conversation: Conversation, usage: Usage | None, excluded: Sequence[str]) -> dict[str, Any]:
    """The active route with the decision that set it at the top level, and the newest turn under `lastTurn`."""
    last, advice = conversation.last_decision, conversation.advice
    return {
        "conversationId": conversation.conversation_id,
        **_turn_json(conversation.cause),
        **conversation.selection.model_dump(),
        "baseline": conversation.baseline and conversation.baseline.model_dump(),
        "manual": conversation.manual,
        "owner": conversation.control.owner,
        "standing": standing.model_dump(include={"model", "effort"}) if (standing := _standing(conversation)) else None,
        "project": conversation.project,
        "parentId": conversation.parent_id,
        "recommendation": advice.as_json() if advice else None,
        "excludedModels": list(excluded),
        "waiting": waiting.as_json() if (waiting := _waiting(conversation)) else None,
        "followUps": "adapt" if conversation.adapts else "pin",
        "lastTurn": _turn_json(last),
        "turns": [_listed_json(decision) for decision in conversation.history],
        "subagents": [{"id": name, **_listed_json(decision)} for name, decision in conversation.subagents.items()],
        "usage": (usage or Usage()).model_dump(exclude={"cache_write_hour_tokens"}),
    }


def decision_fields(decision: Decision) -> Fields:
    return [*_route_fields(decision.selection, "Model"), *_reason_fields(decision)]


def conversation_fields(conversation: Conversation, usage: Usage | None, excluded: Sequence[str]) -> list[Fields]:
    """Groups of fields: the route, why it was set, the newest turn if that is another, and the counters."""
    cause, last = conversation.cause, conversation.last_decision
    route = [("Conversation", f"{conversation.tool} {conversation.conversation_id}")]
    route += [("Project", conversation.project)] if conversation.project else []
    route += [("Forked from", conversation.parent_id)] if conversation.parent_id else []
    theirs = conversation.manual or conversation.control.pinned
    route += _route_fields(conversation.selection, "Model you chose" if theirs else "Saved automatic model")
    route += [_baseline_field(conversation.baseline), *route_notes(conversation)]
    route += [("Excluded now", ", ".join(excluded))] if excluded else []
    groups = [route, _turn_fields("Route set", cause)]
    if (last.turn_id, last.at) != (cause.turn_id, cause.at):
        groups.append(_turn_fields("Last turn", last))
    turns = [(f"Turn at {decision.at[11:19]}", _listed(decision)) for decision in conversation.history]
    turns += [(f"Subagent {name[-8:]}", _listed(decision)) for name, decision in conversation.subagents.items()]
    if len(turns) > 1 or any(decision.prompt for decision in conversation.history):
        groups.append(turns)
    usage = usage or Usage()
    counters = {
        "Input tokens": usage.total_input_tokens,
        "Cache read": usage.cached_input_tokens,
        "Cache write": usage.cache_write_tokens,
        "Output tokens": usage.output_tokens,
    }
    groups.append([(label, "not reported" if count is None else f"{count:,}") for label, count in counters.items()])
    return groups


def route_notes(conversation: Conversation) -> Fields:
    """The routes that the conversation may move to next, if there are any."""
    fields = []
    if (standing := _standing(conversation)) and pair(standing) != pair(conversation.selection):
        fields.append(("Standing route", f"{pair(standing)}, to which the work in hand returns"))
    if advice := conversation.advice:
        fields.append(("Recommendation", f"{pair(advice)}; `switchboard pin --recommended` takes it"))
    if waiting := _waiting(conversation):
        fields.append(("Waiting", f"{pair(waiting)}, once the session is back on automatic routing"))
    return fields


def turn_words(decision: Decision) -> str:
    """What was decided about a turn, and its prompt if that was captured."""
    said = steps(decision)
    if decision.reason == "pinned" and decision.origin is None:  # the stored word for a route that was kept
        said.append("route unchanged")
    if decision.prompt:
        said.append(f'"{one_line(decision.prompt, 200)}"')
    return " · ".join(said) or decision.reason


def _standing(conversation: Conversation) -> Selection | None:
    """The route of the work in hand, while the route is ours to choose."""
    return None if conversation.control.owner in USER_OWNERS else conversation.control.standing


def _waiting(conversation: Conversation) -> Selection | None:
    """The route that a model chosen in the session keeps from being used."""
    control = conversation.control
    return control.but(chosen=None).route if conversation.manual else None


def _listed_json(decision: Decision) -> dict[str, Any]:
    route = decision.selection.model_dump(include={"model", "effort"})
    return {"at": decision.at, **route, "reason": decision.reason, "steps": steps(decision), "prompt": decision.prompt}


def _listed(decision: Decision) -> str:
    return f"{pair(decision.selection)} · {turn_words(decision)}"


def _baseline_field(baseline: Pair | None) -> tuple[str, str]:
    return "Baseline", f"{pair(baseline)}, by your plain CLI" if baseline else "not known; your plain CLI did not say"


def _turn_json(decision: Decision) -> dict[str, Any]:
    return {**decision_json(decision), "at": decision.at, "turnDetection": decision.turn_detection}


def _route_fields(selection: Selection, model_label: str) -> Fields:
    fields = [(model_label, selection.model), ("Effort", selection.effort or "none sent")]
    fields += [("Profile", selection.profile)] if selection.profile else []
    return fields + ([("In place of excluded", selection.excluded_model)] if selection.excluded_model else [])


def _turn_fields(label: str, decision: Decision) -> Fields:
    return [
        (label, decision.at),
        ("Turn detection", decision.turn_detection or "not recorded"),
        *_reason_fields(decision),
    ]


def _reason_fields(decision: Decision) -> Fields:
    fields = [("Reason", turn_words(decision.but(prompt=None)))]
    if decision.adjustments:
        fields.append(("Adjustments", ", ".join(decision.adjustments)))
    fields.append(("Policy", decision.policy_id))
    found = decision.classification
    if found is None:
        return fields
    diagnostics, confidence = found.diagnostics, found.confidences
    odds = diagnostics.probabilities.model_dump() if diagnostics else {}
    context = "sufficient" if found.sufficient_context else "insufficient"
    fields += [
        ("Task judged", _answer(found.tier, confidence.model) + _spread(odds.get("model"))),
        ("Context", _answer(context, confidence.context) + _spread(odds.get("context"))),
    ]
    if found.reasoning:
        fields.append(("Effort assessed for", found.effort_model or "not recorded"))
        fields.append(("Reasoning", _answer(found.reasoning, confidence.effort) + _spread(odds.get("effort"))))
    if found.task_type:
        fields.append(("Task type", _answer(found.task_type, confidence.task_type)))
    fields += [("Follow-up kind", found.follow_up_kind)] if found.follow_up_kind else []
    if diagnostics:
        took = "" if decision.classifier_ms is None else f", {decision.classifier_ms:.0f} ms"
        asked = f"asked {diagnostics.requested_model}, " if diagnostics.requested_model else ""
        models = f"{asked}answered by {diagnostics.resolved_model or 'unknown'}"
        fields.append(("Classifier", f"{diagnostics.provider} ({models}){took}"))
    return fields


def _answer(choice: str | None, confidence: float | None) -> str:
    return "unavailable" if choice is None or confidence is None else f"{choice}, confidence {confidence:.2f}"


def _spread(probabilities: dict[str, float] | None) -> str:
    if probabilities is None:
        return ""
    return f" [{', '.join(f'{label} {share:.2f}' for label, share in probabilities.items())}]"
