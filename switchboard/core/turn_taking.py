"""Carries out each action of a conversation's main thread, and records its decision."""

from typing import Any

from switchboard.core.actions import Action
from switchboard.core.answers import NO_TASK, Judgement
from switchboard.core.assessment import Assessment, assess
from switchboard.core.bounds import bounds_for, conserved
from switchboard.core.caching import CacheState, holds_newest_update
from switchboard.core.conversation import decision, recorded
from switchboard.core.events import Asked, Judged, Occasion, Wish, Wished
from switchboard.core.following import FollowUp
from switchboard.core.ownership import NO_CONTROL, adapts, control_of, granted, has_chosen_in_this_launch, wishes_in
from switchboard.core.records import Control, Conversation, Decision, Origin, Pair, Reason, Selection
from switchboard.core.terms import USER_OWNERS, Owner
from switchboard.core.turns import USER_TURNS, Kind


def control_for(conversation: Conversation | None, event: Occasion) -> tuple[Control, Wish | None]:
    """Who owns the route once this turn's wishes are granted, and the last wish that changed anything."""
    control, acted = control_of(conversation, event.selector), None
    for wish in wishes_in(event, control):
        after = granted(control, wish, event, conversation)
        control, acted = after, wish if after != control else acted
    return control, acted


def taken(conversation: Conversation | None, event: Asked, action: Action) -> Conversation:
    """The conversation after a request of its main thread, or one that merely uses its route."""
    if conversation is None or action is Action.START:
        return started(conversation, event, _assessed(event, event.judgement or NO_TASK, event.turn.tokens))
    if action is Action.KEEP:
        return _kept(conversation, event)
    if action is Action.RETURN:
        return _returned(conversation, event)
    found = _assessed(event, event.judgement, event.cache.tokens) if event.judgement else None
    if action is Action.RESTART and found and found.has_task and found.kind == "task":
        return started(conversation, event, found)
    if action in (Action.RESTART, Action.ADAPT):
        return _adapted(conversation, event, found, Owner.NOBODY if action is Action.RESTART else Owner.ROUTER)
    return _followed(conversation, event, found)


def started(earlier: Conversation | None, event: Asked, found: Assessment) -> Conversation:
    """The conversation on the route that this task gets by itself, unless the user names another."""
    control, wish = control_for(earlier, event)
    route, follows = conserved(event.selector, found.selection, found.bounds), adapts(earlier, event.selector)
    if control.owner is Owner.PIN and control.pinned and wish:
        made = decision(event, control.pinned, "manual", origin=control.pinned_by, **found.findings)
        control = control.but(standing=found.selection if found.tier else None)
    else:
        owner = Owner.ROUTER if found.has_task or found.rule else Owner.NOBODY
        standing = found.selection if follows else route
        control = Control(owner=owner if follows else Owner.FIRST_TASK, standing=standing, chosen_at=control.chosen_at)
        reason: Reason = "uncertain" if found.adjustments else "initial"
        reason = reason if found.classification else "classifier-unavailable"
        made = decision(event, route, reason, adjustments=found.adjustments, rule=found.rule, **found.findings)
    # An effort chosen in the session had no model to go with until now.
    for effort in (wish for wish in wishes_in(event, control) if wish.effort):
        control = granted(control, effort, event, earlier)
        if control.route != made.selection:
            made = made.but(selection=control.route, origin=effort.word)
    return recorded(earlier, event, made, control, sets_route=True).but(advice=None, corrections=0)


def note_choice(conversation: Conversation | None, event: Asked) -> Conversation | None:
    """Save a model that a request names, so that a resume stays on it."""
    turn = event.turn
    if turn.model is None:
        return conversation
    control, _ = control_for(conversation, event)
    assert control.chosen is not None
    chosen, origin = control.chosen, "session-model"
    if turn.passing:  # it stands in until the first task
        control, origin = NO_CONTROL, "command-model"
    elif conversation and conversation.control.owner is Owner.SESSION and conversation.selection == chosen:
        return (
            conversation
            if has_chosen_in_this_launch(conversation.control, event)
            else conversation.but(control=control)
        )
    made = decision(event, chosen, "manual", origin=origin)
    return recorded(conversation, event, made, control, sets_route=True).but(advice=None, undo=None)


def wished(conversation: Conversation | None, event: Wished) -> Conversation | None:
    """The conversation after `switchboard pin` or `unpin`."""
    control = granted(control_of(conversation, event.selector), event.wish, event, conversation)
    route = control.route or (conversation.selection if conversation else None)
    if route is None:
        return None
    made = decision(event, route, "manual", origin=event.wish.word)
    return recorded(conversation, event, made, control, sets_route=True).but(advice=None)


def judged_late(conversation: Conversation, event: Judged) -> Conversation:
    """Add a follow-up's classification, which has arrived after its request left. It can only recommend."""
    found = _assessed(event, event.judgement, event.turn.tokens)
    proposed = _proposal(conversation, event, found)

    def completed(made: Decision) -> Decision:
        is_its_own = made.turn_id == event.turn.turn_id
        return made.but(recommendation=proposed, **found.findings) if is_its_own else made

    after = conversation.but(
        last_decision=completed(conversation.last_decision),
        cause=completed(conversation.cause),
        history=tuple(map(completed, conversation.history)),
        advice=_standing_advice(conversation, event, proposed),
    )
    is_newest = conversation.last_decision.turn_id == event.turn.turn_id
    return after.but(corrections=_corrections(conversation, found)) if is_newest else after


def _assessed(event: Occasion, judgement: Judgement, tokens: int) -> Assessment:
    return assess(event.selector, event.turn, judgement, tokens)


def _kept(conversation: Conversation, event: Asked) -> Conversation:
    turn, control, last = event.turn, conversation.control, conversation.last_decision
    if turn.kind is not Kind.CONTINUATION:
        return conversation
    if turn.detection == "saved-route" and last.turn_detection != "saved-route":  # noted once
        made = decision(event, conversation.selection, "pinned", adjustments=("turn-detection-fallback",))
        return recorded(conversation, event, made, control, sets_route=False)
    if control.owner is Owner.NOBODY and control.standing and turn.turn_id == last.turn_id:
        return conversation.but(control=control.but(owner=Owner.ROUTER))  # the model has begun to work
    return conversation


def _returned(conversation: Conversation, event: Asked) -> Conversation:
    """A request that brings no task to judge. It leaves a decision only if it changes the route."""
    adapted = _adapted(conversation, event, None, conversation.control.owner)
    return adapted if adapted.last_decision.reason == "adapted" else _kept(conversation, event)


def _adapted(conversation: Conversation, event: Asked, found: Assessment | None, owner: Owner) -> Conversation:
    turn, current, cache = event.turn, conversation.selection, event.cache
    control, wish = control_for(conversation, event)
    assert control.standing is not None
    # A conversation that began without us goes on as the plain CLI would, unless that went wrong.
    just_adopted = conversation.last_decision.origin == "transcript" and not (found and found.kind == "correction")
    bounds = found.bounds if found else bounds_for(event.selector, turn)
    heard = None if just_adopted else found
    moved = FollowUp(event.selector, conversation, control.standing, turn, heard, bounds, cache).followed()
    fields: dict[str, Any] = {"recommendation": moved.advice, **(found.findings if found else {})}
    same_pair = (moved.route.model, moved.route.effort) == (current.model, current.effort)
    if same_pair and wish is None:
        made = decision(event, current, "pinned", **fields)
    else:
        only_returns = wish is not None and moved.origin == "standing-route"
        origin: Origin = wish.word if wish and only_returns else moved.origin
        fields |= {"origin": origin, "adjustments": moved.adjustments, "rule": moved.rule}
        if not same_pair:
            fields["previous"] = Pair(model=current.model, effort=current.effort)
            fields["lost_tokens"] = cache.tokens if cache.cached and moved.route.model != current.model else 0
        made = decision(event, moved.route, "manual" if only_returns else "adapted", **fields)
    control = control.but(owner=owner, standing=moved.standing)
    after = recorded(conversation, event, made, control, sets_route=made.reason != "pinned")
    sent_again = turn.kind in USER_TURNS and holds_newest_update(conversation, turn)
    corrections = conversation.corrections if sent_again else _corrections(conversation, found)
    return after.but(advice=moved.advice, corrections=corrections)


def _followed(conversation: Conversation, event: Asked, found: Assessment | None) -> Conversation:
    """A user turn whose route is not ours to change."""
    control, wish = control_for(conversation, event)
    assert control.route is not None
    is_news = wish is not None and (control.route != conversation.selection or wish.effort is None)
    if wish and is_news:
        origin = (_chosen_by(control) if wish.word == "model-default" else None) or wish.word
        made = decision(event, control.route, "manual", origin=origin)
    else:
        made = decision(event, control.route, "manual" if control.owner is Owner.SESSION else "pinned")
    after = recorded(conversation, event, made, control, sets_route=is_news or control.route != conversation.selection)
    if wish and wish.route:
        after = after.but(advice=None)
    return judged_late(after, Judged(event.selector, event.turn, event.at, found.judgement)) if found else after


def _chosen_by(control: Control) -> Origin | None:
    return "session-effort" if control.with_effort else control.pinned_by


def _proposal(conversation: Conversation, event: Occasion, found: Assessment) -> Selection | None:
    """The route that a follow-up would have had if it had been ours to choose in time, if that is a higher one."""
    selector, control, current = event.selector, conversation.control, conversation.selection
    order = selector.order
    if not adapts(conversation, selector):  # more effort on the same model is no reason for a new conversation
        is_known = bool(selector.catalog.describe(selector.tool, current.model).family)
        stronger = is_known and order.strength(found.selection.model) > order.strength(current.model)
        return found.selection if found.tier and found.has_task and stronger else None
    route = control.route or current
    if control.owner in USER_OWNERS and conversation.cause.turn_id == event.turn.turn_id:
        return None  # they have only just chosen it
    unplaced = conversation.but(updates=())
    follow_up = FollowUp(selector, unplaced, route, event.turn, found, found.bounds, CacheState(cached=False))
    if not (follow_up.is_correction() or follow_up.is_harder() or follow_up.is_doubtful_on_the_fast_tier()):
        follow_up = FollowUp(selector, unplaced, route, event.turn, None, found.bounds, CacheState(cached=False))
    wanted = follow_up.followed().route
    return order.highest(wanted, control.standing) if order.above(wanted, route) else None


def _standing_advice(conversation: Conversation, event: Occasion, proposed: Selection | None) -> Selection | None:
    """Give the recommendation in force. The strongest one stands until the route has caught up with it."""
    order, earlier = event.selector.order, conversation.advice
    advice = order.highest(earlier, proposed) if earlier else proposed
    return advice if advice and order.above(advice, conversation.control.route or conversation.selection) else None


def _corrections(conversation: Conversation, found: Assessment | None) -> int:
    if found is None or found.kind is None:
        return conversation.corrections
    return conversation.corrections + 1 if found.kind == "correction" else 0
