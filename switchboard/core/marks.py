"""Notes the pair that each part of a history was sent on, for a CLI whose history also shows its changes of model.

Such a CLI sends its whole history again with every request, written for the alias. From these marks its wire can write
each part as it was first sent, so that a change of route only appends. They are kept as `EffortUpdate`s with a carrier.
"""

from switchboard.core.caching import MAX_UPDATES, CacheState
from switchboard.core.records import Carrier, Conversation, EffortUpdate, Pair, Selection
from switchboard.core.terms import AUTO
from switchboard.core.turns import Kind, Turn

MAX_SUBAGENT_MARKS = 500


def with_mark(
    conversation: Conversation, before: Conversation | None, turn: Turn, route: Selection, cache: CacheState
) -> Conversation:
    """The conversation with a mark at this request's place. `before` is as the request found it."""
    assert turn.place is not None
    place, effort = turn.place, route.effort or AUTO
    marks = conversation.subagent_marks if turn.agent_id else conversation.updates
    newest = next((mark for mark in reversed(marks) if mark.carrier and mark.agent_id == turn.agent_id), None)
    mark = EffortUpdate(
        index=place.position,
        digest=place.digest,
        model=route.model,
        effort=effort,
        restates=place.restates,
        carrier=_carrier(conversation, turn, route.model, cache),
        agent_id=turn.agent_id,
    )
    if newest and (newest.model, newest.effort, newest.carrier == "cli") == (
        route.model,
        effort,
        mark.carrier == "cli",
    ):
        # A prompt is always marked, since a rewind may return to it. A turn's tool results are many.
        if place.is_result or _same_place(newest, mark):
            return conversation
        if newest.carrier == "request":
            mark = mark.but(carrier="request")
    replaced = next((old for old in marks if old.carrier and _same_place(old, mark)), None)
    if replaced:
        mark = mark.but(earlier=replaced.earlier)
    elif newest is None and before and _has_unmarked_past(before, turn):
        mark = mark.but(earlier=Pair(model=before.selection.model, effort=before.selection.effort))
    marks = (*(old for old in marks if not _same_place(old, mark)), mark)
    if turn.agent_id:
        return conversation.but(subagent_marks=marks[-MAX_SUBAGENT_MARKS:])
    return conversation.but(updates=marks[-MAX_UPDATES:])


def marks_for(conversation: Conversation | None, turn: Turn) -> tuple[EffortUpdate, ...] | None:
    """The marks that this request's history may hold, if any. A subagent's history may begin as another's."""
    if conversation is None:
        return None
    marks = (*conversation.updates, *conversation.subagent_marks) if turn.agent_id else conversation.updates
    return marks if any(mark.carrier for mark in marks) else None


def _carrier(conversation: Conversation, turn: Turn, model: str, cache: CacheState) -> Carrier:
    assert turn.place is not None and turn.place.stated_for is not None
    if turn.kind is Kind.MANUAL:
        return "cli"
    stopped = conversation.effort_fixed or model in cache.stopped
    return "update" if model in turn.place.stated_for and not stopped else "request"


def _same_place(one: EffortUpdate, other: EffortUpdate) -> bool:
    return (one.index, one.digest) == (other.index, other.digest)


def _has_unmarked_past(before: Conversation, turn: Turn) -> bool:
    """Whether the history was last sent, whole, on the conversation's route, as releases up to 0.2.0 sent it."""
    return not (turn.agent_id or turn.kind is Kind.FIRST or turn.compacted or before.manual)
