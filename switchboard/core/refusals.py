"""What becomes of a route when the provider answers its request with an error."""

from dataclasses import replace

from switchboard.core.bounds import bounds_for, within_bounds
from switchboard.core.caching import holds_newest_update
from switchboard.core.conversation import decision, recorded
from switchboard.core.events import Refused
from switchboard.core.records import Conversation, Selection
from switchboard.core.subagents import route_of
from switchboard.core.terms import Owner
from switchboard.core.turns import MAIN_TURNS, SUBAGENT_TURNS

_FINDINGS = ("classification", "failure", "truncated", "classifier_ms", "adjustments", "rule")


def refused(conversation: Conversation, event: Refused) -> tuple[Conversation | None, Selection | None]:
    """The conversation after the error, and the route on which to send the request again, if there is one."""
    is_main, control = event.turn.kind in MAIN_TURNS, conversation.control
    if event.objection == "updates":
        return _without_updates(conversation, event) if is_main else (conversation, None)
    if not event.selector.has_a_model and event.objection == "model":
        return _undone(conversation, event) if is_main else conversation, None
    if event.turn.kind in SUBAGENT_TURNS:
        other = route_of(conversation, event)
        return conversation, other if other.model != event.model else None
    if not is_main:
        return conversation, None
    if conversation.selection.model != event.model:  # the user has moved it meanwhile
        return conversation, conversation.selection
    if control.pinned or control.owner is Owner.SESSION:
        return _undone(conversation, event) if event.objection == "model" else conversation, None
    # Moving a route that has had replies loses its cache, so the user hears of the limit first.
    if event.objection == "model" or conversation.undo:
        return _given_way(conversation, event)
    return conversation, None


def _given_way(conversation: Conversation, event: Refused) -> tuple[Conversation, Selection | None]:
    """Move an automatic route to the next model that can be used, or back to where it was, whichever is higher."""
    selector, control, cause = event.selector, conversation.control, conversation.cause
    bounds, earlier = bounds_for(selector, event.turn), conversation.undo and conversation.undo.standing
    if earlier and selector.may_use(earlier.model):  # a step up is undone, and is not tried again on an older version
        family = selector.catalog.relatives(selector.catalog.describe(selector.tool, event.model))
        selector = replace(selector, unroutable=selector.unroutable.union(model.id for model in family))

    def bounded(route: Selection) -> Selection:
        return within_bounds(selector, route, bounds, event.turn.tokens).selection

    standing = control.standing or conversation.selection
    route = bounded(standing if standing.model == event.model else conversation.selection)
    if route.model == event.model:
        return conversation, None
    if earlier and standing.model == event.model and bounded(earlier) == earlier:
        reasons = {"refused_model": route.refused_model, "limited_model": route.limited_model}
        route = selector.order.highest(route, earlier.but(**reasons))
    control = control.but(standing=route if standing.model == event.model else selector.order.highest(standing, route))
    if control.with_effort:  # the effort that the user chose goes with the new model
        route = route.but(
            effort=selector.catalog.describe(selector.tool, route.model).nearest_effort(control.with_effort.effort)
        )
        control = control.but(with_effort=route)
    same_turn = cause.turn_id == event.turn.turn_id
    found = {name: getattr(cause, name) for name in _FINDINGS} if same_turn else {}
    made = decision(
        event, route, cause.reason if same_turn and cause.is_first else "adapted", origin="gave-way", **found
    )
    return recorded(conversation, event, made, control, sets_route=True).but(advice=None), route


def _undone(conversation: Conversation, event: Refused) -> Conversation | None:
    """Take back the change of model that this request was sent under, if it has never had a reply."""
    undo = conversation.undo
    if undo is None or conversation.cause.turn_id != event.sent_under:
        return conversation
    if undo.route is None:
        return None
    if undo.route.model == event.model:
        return conversation
    made = decision(event, undo.route.but(refused_model=event.model), "adapted", origin="gave-way")
    return recorded(conversation, event, made, undo, sets_route=True).but(undo=None)


def _without_updates(conversation: Conversation, event: Refused) -> tuple[Conversation, Selection | None]:
    """Stop changing this conversation's effort inside its history.

    Updates that the provider has accepted stay if they still give the effort that is needed, since its thinking blocks
    are bound to them.
    """
    control, updates = conversation.control, conversation.updates
    route = control.route or conversation.selection
    if (route.model, route.effort) != (conversation.selection.model, conversation.selection.effort):
        made = decision(event, route, "adapted", origin="standing-route")
        conversation = recorded(conversation, event, made, control, sets_route=True)
    accepted = updates[:-1] if holds_newest_update(conversation, event.turn) else ()
    suffice = bool(accepted) and (accepted[-1].model, accepted[-1].effort) == (route.model, route.effort)
    return conversation.but(updates=accepted if suffice else (), effort_fixed=True), route
