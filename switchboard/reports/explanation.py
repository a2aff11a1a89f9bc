"""The short forms of `explain` and `preview`, which open with one sentence that says which route and why."""

from switchboard.core.records import Conversation, Decision, Origin
from switchboard.core.summary import pair, steps
from switchboard.core.terms import USER_OWNERS
from switchboard.core.text import one_line
from switchboard.reports.decisions import Fields, route_notes, turn_words
from switchboard.reports.tables import aligned, cut
from switchboard.reports.times import local_time
from switchboard.store.times import seconds

SHOWN_TURNS = 6

_UNJUDGED = {"insufficient-context": "too vague", "task-too-long": "too long"}
_FOLLOW_UPS = {"task": "a new task", "continue": "going on with the work in hand", "correction": "a correction"}
_GIVEN_BACK = "you gave it back to automatic routing"
_CAUSES: dict[Origin, str] = {
    "pin-command": "you pinned it with `switchboard pin`",
    "prompt": "you named that in a prompt",
    "launch-tier": "you chose its tier with --tier",
    "session-model": "you chose that model in the session",
    "session-effort": "you chose that effort in the session",
    "unpin": _GIVEN_BACK,
    "model-default": _GIVEN_BACK,
    "rewind": "you rewound it to before you named a route",
    "effort-auto": "you gave the effort back to automatic routing",
    "fork": "it was forked from a conversation on that route",
    "command-model": "a command named that model, and no task has come yet",
    "transcript": "it began on that route, without Switchboard",
    "safety-fallback": "the safeguards of the earlier model flagged a message",
    "task-effort": "that effort suits {task}",
    "correction": "you corrected the last answer",
    "step-up": "{task} needed a stronger route",
    "step-down": "{task} needed less, and there was no cache to lose",
    "standing-route": "it went back to the work in hand",
    "gave-way": "the earlier route could not be used",
    "switch-deferred": "{task} needed more, and another model would have lost more cache than maxSwitchUsd allows",
    "recommendation": "an earlier task needed a stronger route, and there was no cache to lose",
}


def conversation_sentence(conversation: Conversation) -> str:
    return f"This conversation runs on {pair(conversation.selection)} because {_why(conversation.cause)}."


def preview_sentences(decision: Decision) -> list[str]:
    route = f"would run on {pair(decision.selection)} because {_why(decision, 'it')}."
    if kind := decision.classification and decision.classification.follow_up_kind:
        return [f"As a follow-up, this is read as {_FOLLOW_UPS[kind]}.", f"As a first task, it {route}"]
    return [f"This task {route}"]


def conversation_facts(conversation: Conversation) -> Fields:
    """Which conversation it is, and only those facts about its route that apply."""
    fields = [("Conversation", f"{conversation.tool} {conversation.conversation_id}")]
    if conversation.project:
        fields.append(("Project", conversation.project))
    if conversation.baseline:
        fields.append(("Your plain CLI", f"would send {pair(conversation.baseline)}"))
    fields += route_notes(conversation)
    if conversation.control.owner in USER_OWNERS:
        fields.append(("To undo", f"switchboard unpin {conversation.conversation_id}"))
    return fields


def latest_turns(conversation: Conversation, width: int) -> list[str]:
    """A line for each of the newest turns, oldest first. A lone turn is left out unless its prompt was captured."""
    turns = conversation.history[-SHOWN_TURNS:]
    if len(turns) < 2 and not any(turn.prompt for turn in turns):
        return []
    routes = aligned([(local_time(seconds(turn.at) or 0)[-5:], pair(turn.selection)) for turn in turns])
    lines = (f"{route}  {turn_words(turn)}" for route, turn in zip(routes, turns, strict=True))
    return ["Latest turns:", *(f"  {cut(line, width - 2)}" for line in lines)]


def _why(decision: Decision, subject: str = "its task") -> str:
    """The cause of a route, followed in brackets by each floor, ceiling or fallback that acted on it."""
    found = decision.classification
    details = steps(decision.but(classification=None, origin=None, previous=None))
    if decision.origin:
        is_task = found is not None and found.follow_up_kind in (None, "task") and not decision.fallback_cause
        task = f"the latest task, judged {found.tier}," if found and is_task else "the work"
        cause = _CAUSES[decision.origin].format(task=task).removesuffix(",")
    elif decision.reason == "manual":
        cause = "you chose that model"
    elif decision.fallback_cause in _UNJUDGED:
        cause = f"{subject} was {_UNJUDGED[decision.fallback_cause]} to judge"
        details = [step for step in details if not step.startswith("fallback: ")]
    elif decision.fallback_cause or decision.reason == "classifier-unavailable":
        cause = f"{subject} could not be judged"
    elif found is None:
        cause = "that is its saved route"
    elif "model-confidence-floor" in decision.adjustments:
        cause = f"{subject} was judged {found.tier}, but with low confidence"
    else:
        cause = f"{subject} was judged {found.tier}"
    details = [step.removeprefix("fallback: ") for step in details]
    return one_line(f"{cause} ({'; '.join(details)})" if details else cause, 600)
