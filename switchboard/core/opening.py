"""Gives a route to a conversation that has a past but no saved route: its parent's, or the one in its transcript."""

from switchboard.core.bounds import bounds_for
from switchboard.core.conversation import decision, recorded
from switchboard.core.events import Opened
from switchboard.core.naming import default_effort
from switchboard.core.ownership import adapts
from switchboard.core.records import Control, Conversation, Pair, Selection
from switchboard.core.terms import ALIAS, Owner
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError

_INHERITED = ("adapts", "advice", "corrections", "updates", "effort_fixed")


def opened(event: Opened) -> Conversation:
    if event.parent:
        return _forked(event, event.parent)
    if event.shown:
        return _adopted(event, event.shown)
    raise no_route(event.turn)


def no_route(turn: Turn) -> SwitchboardError:
    problem = "has history but no saved route or transcript, and a guess could waste its prompt cache"
    if turn.detection == "saved-route":
        problem = "has no saved route, and nothing shows that this request begins it"
    return SwitchboardError(
        "no_route",
        f"This conversation {problem}.",
        f"Give it one with `switchboard pin {turn.tool} {turn.conversation_id} --tier standard`, "
        "or resume it at once by adding `--model MODEL` to your command.",
    )


def _forked(event: Opened, parent: Conversation) -> Conversation:
    made = decision(event, parent.selection, "pinned", origin="fork").but(turn_id="fork")
    fork = recorded(None, event, made, parent.control, sets_route=True)
    shared = {name: getattr(parent, name) for name in _INHERITED}
    return fork.but(parent_id=parent.conversation_id, undo=parent.undo, **shared)


def _adopted(event: Opened, shown: Pair) -> Conversation:
    """A pair that we would never pick was the user's own choice, and so counts as their pin."""
    selector = event.selector
    if shown.model == ALIAS:  # a routed conversation whose route was pruned
        fallback = selector.select("uncertain")
        shown = Pair(model=fallback.model, effort=fallback.effort)
    elif not selector.catalog.find(shown.model):
        known_as = {name: model for model, name in selector.plain.renames.items()}
        shown = shown.but(model=known_as.get(shown.model, shown.model))
    model = selector.catalog.describe(selector.tool, shown.model)
    route = Selection(profile=None, model=shown.model, effort=shown.effort or default_effort(selector, model))
    ceiling = bounds_for(selector, event.turn).ceiling.tier
    ours = (
        model.family
        and selector.obstacle(model.id) not in ("paid", "excluded")
        and selector.order.at_most(route, ceiling)
    )
    if not adapts(None, selector):
        control = Control(owner=Owner.FIRST_TASK, standing=route)
    elif ours:
        control = Control(owner=Owner.ROUTER, standing=route)
    else:
        control = Control(owner=Owner.PIN, pinned=route, pinned_by="pin-command")
    made = decision(event, route, "pinned", origin="transcript").but(turn_id="transcript")
    baseline = Pair(model=route.model, effort=route.effort)  # the plain CLI resumes on it
    return recorded(None, event, made, control, sets_route=True).but(undo=None, baseline=baseline)
