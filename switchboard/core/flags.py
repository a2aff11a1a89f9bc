"""What becomes of a route when its model's safeguards flag a message, and the CLI turns to a fallback model."""

from switchboard.core.conversation import decision, recorded
from switchboard.core.events import Asked
from switchboard.core.records import Conversation, Pair, Selection
from switchboard.core.subagents import route_of
from switchboard.core.terms import USER_OWNERS, Owner
from switchboard.core.turns import MAIN_TURNS
from switchboard.errors import SwitchboardError


def fallen_back(conversation: Conversation, event: Asked) -> tuple[Conversation, Selection]:
    """The conversation and this request's route, on the flagged model's own fallback.

    The flagged message stays in the history. So, as in the plain CLI, nothing automatic moves the route again.
    """
    turn, control = event.turn, conversation.control
    flagged = route_of(conversation, event) if turn.agent_id else conversation.selection
    route = _fallback(event, flagged)
    previous = Pair(model=flagged.model, effort=flagged.effort)
    made = decision(event, route, "adapted", origin="safety-fallback", previous=previous)
    if turn.agent_id:
        own = made.but(reason="delegated")
        return conversation.but(subagents={**conversation.subagents, turn.agent_id: own}), route
    if turn.kind not in MAIN_TURNS:
        return conversation, route
    control = control.but(
        owner=control.owner if control.owner in USER_OWNERS else Owner.FIRST_TASK,
        standing=route,
        pinned=control.pinned and route,
        with_effort=control.with_effort and route,
    )
    return recorded(conversation, event, made, control, sets_route=True).but(adapts=False, advice=None), route


def _fallback(event: Asked, flagged: Selection) -> Selection:
    """Choose the route for a turn that the model's safeguards have flagged.

    No fallback is of a stronger family than its model, so only a ban on it can stand in the way.
    """
    selector, category = event.selector, event.turn.flagged
    model = selector.catalog.describe(selector.tool, flagged.model)
    name = dict(model.fallbacks).get(category or "")
    if name and selector.allows(name):
        effort = selector.capped(selector.catalog.describe(selector.tool, name), flagged.effort)
        return Selection(profile=flagged.profile, model=name, effort=effort, route_tier=flagged.route_tier)
    why = f"Its fallback, {name}, cannot be used; `switchboard models` says why." if name else "It has no fallback."
    raise SwitchboardError(
        "flagged",
        f"{model.label}'s safeguards flagged this message. {why}",
        "The conversation stays on its model. Edit the message, or start a new conversation.",
    )
