"""How the user's wishes move a conversation's route from one owner to another."""

import re
from dataclasses import replace

from switchboard.core.bounds import bounds_for, within_bounds
from switchboard.core.events import Occasion, Wish
from switchboard.core.naming import gives_route_back, named_route
from switchboard.core.records import Control, Conversation, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import AUTO, REASONING, USER_OWNERS, Owner
from switchboard.core.turns import USER_TURNS, Kind

NO_CONTROL = Control(owner=Owner.NOBODY)
_STEPS = re.compile(rf"{AUTO}([+-]\d)")


def adapts(conversation: Conversation | None, selector: Selector) -> bool:
    """Whether the route follows the work. A conversation that began under `followUps: pin` stays so."""
    return selector.policy.follow_ups == "adapt" and (conversation is None or conversation.adapts)


def control_of(conversation: Conversation | None, selector: Selector) -> Control:
    """A conversation's control under today's `followUps`, which may have changed since it was saved."""
    if conversation is None:
        return NO_CONTROL
    control, follows = conversation.control, adapts(conversation, selector)
    if control.owner in USER_OWNERS or (control.owner is Owner.NOBODY and follows):
        return control
    return _with_owner(control, follows)


def wishes_in(event: Occasion, control: Control) -> list[Wish]:
    """What the user asks of the route with a new turn, and with the launch that it belongs to, in that order."""
    turn, wishes = event.turn, []
    if turn.kind not in USER_TURNS and turn.kind is not Kind.MANUAL:
        return []
    selector = replace(event.selector, conserved=frozenset()) if event.selector.conserved else event.selector
    chosen_here = has_chosen_in_this_launch(control, event)
    if selector.launch_tier and not chosen_here:
        wishes.append(Wish("launch-tier", selector.select(selector.launch_tier, turn.tokens)))
    if turn.kind is Kind.MANUAL:
        chosen = Selection(profile=None, model=(turn.model or "unknown")[:256], effort=turn.effort)
        return [*wishes, Wish("session-model", chosen)]
    # A resumed session asks for the alias whatever was chosen, so only the launch that left it can return to it.
    never_answered = turn.kind is Kind.FIRST and not (control.pinned or control.standing)
    if control.owner is Owner.SESSION and (chosen_here or never_answered):
        wishes.append(Wish("model-default"))
    if turn.kind is Kind.FIRST and control.pinned_by == "prompt" and not any(wish.route for wish in wishes):
        wishes.append(Wish("rewind"))
    if gives_route_back(turn.task):
        wishes.append(Wish("unpin"))
    elif named := named_route(selector, turn.task, turn.tokens):
        wishes.append(Wish("prompt", named))
    if turn.effort and not turn.passing:
        wishes.append(Wish("effort-auto") if turn.effort == AUTO else Wish("session-effort", effort=turn.effort))
    return wishes


def has_chosen_in_this_launch(control: Control, event: Occasion) -> bool:
    return control.chosen_at is not None and event.selector.launched_at <= control.chosen_at <= event.at


def granted(control: Control, wish: Wish, event: Occasion, conversation: Conversation | None) -> Control:
    """Who owns the route, and what it is, once a wish is granted."""
    follows = adapts(conversation, event.selector)
    match wish.word:
        case "pin-command" | "prompt" | "launch-tier":
            return Control(
                owner=Owner.PIN, standing=control.standing, pinned=wish.route, pinned_by=wish.word, chosen_at=event.at
            )
        case "session-model":
            return control.but(owner=Owner.SESSION, chosen=wish.route, chosen_at=event.at)
        case "session-effort" if control.owner is Owner.SESSION and control.chosen:
            return control.but(chosen=_at_effort(event.selector, control.chosen, wish.effort))
        case "session-effort" if beneath := control.pinned or control.standing:
            return control.but(owner=Owner.EFFORT, with_effort=_at_effort(event.selector, beneath, wish.effort))
        case "effort-auto" if control.owner is Owner.EFFORT:
            return _with_owner(control.but(with_effort=None), follows)
        case "model-default":
            kept = None if control.pinned or event.turn.kind is Kind.FIRST else control.chosen
            return _with_owner(control.but(chosen=None, standing=control.standing or kept), follows)
        case "rewind":  # the words that named the route are gone
            return _with_owner(Control(owner=Owner.NOBODY, standing=control.standing), follows)
        case "unpin":
            standing = _standing_after_unpin(control, event, conversation) if follows else control.standing
            unpinned = _with_owner(Control(owner=Owner.NOBODY, standing=standing, chosen_at=event.at), follows)
            return unpinned.but(owner=Owner.NOBODY) if control.owner is Owner.NOBODY else unpinned
    return control


def _with_owner(control: Control, follows: bool) -> Control:
    """The control with the owner of its topmost route, where the session has chosen no model."""
    if control.with_effort:
        return control.but(owner=Owner.EFFORT)
    if control.pinned:
        return control.but(owner=Owner.PIN)
    if control.standing is None:
        return control.but(owner=Owner.NOBODY)
    return control.but(owner=Owner.ROUTER if follows else Owner.FIRST_TASK)


def _standing_after_unpin(control: Control, event: Occasion, conversation: Conversation | None) -> Selection | None:
    """Give the route on which a conversation goes on once it is unpinned.

    Only a new task lowers a route, so the work goes on with the highest that it has had or been recommended.
    """
    theirs = control.chosen if control.owner is Owner.SESSION else control.pinned
    if (route := theirs or control.standing) is None:
        return None
    selector = event.selector
    highest = selector.order.highest(route, control.standing, conversation.advice if conversation else None)
    return within_bounds(selector, highest, bounds_for(selector, event.turn)._replace(floors=())).selection


def _at_effort(selector: Selector, route: Selection, effort: str | None) -> Selection:
    """The route at an effort that the user names, or at one such as `auto+1`, which is so many steps from its own."""
    if steps := _STEPS.fullmatch(effort or ""):
        effort = route.effort
        if effort in REASONING:
            effort = REASONING[min(max(REASONING.index(effort) + int(steps[1]), 0), len(REASONING) - 1)]
    return route.but(effort=selector.catalog.describe(selector.tool, route.model).nearest_effort(effort))
