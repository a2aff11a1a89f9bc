"""Keeps a conversation's record: its decisions, and the hashes by which its forks find it."""

from collections.abc import Collection
from typing import Any

from switchboard.core.events import Occasion
from switchboard.core.ownership import adapts
from switchboard.core.records import Control, Conversation, Decision, Reason, Selection
from switchboard.core.terms import Owner

UNKNOWN_TURN = "unknown"
MAX_OPENINGS = 8


def decision(event: Occasion, selection: Selection, reason: Reason, **fields: Any) -> Decision:
    """A decision about this event's turn. Every `Decision` is built here."""
    turn, fields = event.turn, {"classification": None, "recommendation": None, **fields}
    return Decision(
        conversation_id=turn.conversation_id or UNKNOWN_TURN,
        turn_id=turn.turn_id or UNKNOWN_TURN,
        tool=turn.tool,
        selection=selection,
        reason=reason,
        policy_id=event.selector.policy.id,
        at=event.at,
        turn_detection=turn.detection,
        **fields,
    )


def recorded(
    conversation: Conversation | None, event: Occasion, made: Decision, control: Control, *, sets_route: bool
) -> Conversation:
    """The conversation with one more decision. A change of model can be undone until it has had a reply."""
    policy = event.selector.policy
    history = conversation.history if conversation else ()
    if policy.history.capture_prompts:
        history = (*history, made.but(prompt=event.turn.task[: policy.classifier.max_context_chars] or None))
    else:
        history = (*(earlier.but(prompt=None) if earlier.prompt else earlier for earlier in history), made)
    fields: dict[str, Any] = {
        "selection": made.selection,
        "control": control,
        "last_decision": made,
        "history": history[max(0, len(history) - policy.history.limit) :],
    }
    if conversation is None:
        return Conversation(
            version=3,
            tool=made.tool,
            conversation_id=made.conversation_id,
            routeDecision=made,
            undo=Control(owner=Owner.NOBODY),
            baseline=event.selector.baseline,
            project=event.turn.project,
            adapts=adapts(None, event.selector),
            **fields,
        )
    changes_model = made.selection.model != conversation.selection.model
    return conversation.but(
        cause=made if sets_route else conversation.cause.but(prompt=None),
        undo=conversation.undo or (conversation.control if changes_model else None),
        project=conversation.project or event.turn.project,
        **fields,
    )


def has_decided(conversation: Conversation, turn_id: str | None) -> bool:
    """Whether this turn has had its decision, so that its request is a retry or a tool result."""
    return any(made.turn_id == turn_id for made in (conversation.last_decision, *conversation.history))


def with_openings(conversation: Conversation, openings: tuple[str, ...]) -> Conversation:
    """Keep the first opening, which older forks share, and the newest ones, which compaction makes."""
    if set(openings) <= set(conversation.openings):
        return conversation
    first, *rest = dict.fromkeys((*conversation.openings, *openings))
    return conversation.but(openings=(first, *rest[1 - MAX_OPENINGS :]))


def common_route(candidates: list[Conversation], trail: Collection[tuple[int, str]] = ()) -> Conversation | None:
    """One of a fork's possible parents, provided that those closest to its `trail` all have the same route."""

    def closeness(candidate: Conversation) -> tuple[int, int]:
        shared = sum((update.index, update.digest) in trail for update in candidate.updates)
        return shared, shared and shared - len(candidate.updates)

    closest = max(map(closeness, candidates), default=None)
    candidates = [candidate for candidate in candidates if closeness(candidate) == closest]
    routes = {(candidate.selection.model, candidate.selection.effort) for candidate in candidates}
    return candidates[0] if len(routes) == 1 else None
