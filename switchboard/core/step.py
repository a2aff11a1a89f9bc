"""The one function that decides a route. The proxy, `preview`, `replay`, `backtest`, `run` and `route` all call it."""

from typing import NamedTuple

from switchboard.core import flags, opening, refusals, subagents, turn_taking
from switchboard.core.actions import ACTIONS, Action
from switchboard.core.answers import Judgement
from switchboard.core.bounds import bounds_for, within_bounds
from switchboard.core.caching import update_lost_the_cache, with_named_update, with_update
from switchboard.core.conversation import has_decided, with_openings
from switchboard.core.events import Asked, Judged, Occasion, Opened, Refused, Replied, RoutingEvent, Wished
from switchboard.core.marks import with_mark
from switchboard.core.ownership import adapts
from switchboard.core.records import Conversation, Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.turns import MAIN_TURNS, SUBAGENT_TURNS, Kind, Turn

_PREVIEW, _NO_TIME = "preview", "1970-01-01T00:00:00.000Z"


class Stepped(NamedTuple):
    conversation: Conversation | None  # the same object if nothing has changed
    route: Selection | None = None  # where the request goes, or goes again after a refusal; None leaves it alone


def step(conversation: Conversation | None, event: RoutingEvent) -> Stepped:
    """Give the conversation after an event, and the route of the event's request. It has no other effect."""
    match event:
        case Asked():
            return _asked(conversation, event)
        case Opened():
            return Stepped(conversation or opening.opened(event))
        case Wished():
            return Stepped(turn_taking.wished(conversation, event))
        case Judged() if conversation:
            return Stepped(turn_taking.judged_late(conversation, event))
        case Replied() if conversation:
            return Stepped(_replied(conversation, event))
        case Refused() if conversation:
            return Stepped(*refusals.refused(conversation, event))
    return Stepped(conversation)


def action_for(conversation: Conversation | None, event: Occasion) -> Action:
    """What `step` will do with a request. It tells the caller whether to classify the task first."""
    turn = event.turn
    if conversation and turn.flagged:
        return Action.FALL_BACK
    actions = ACTIONS[Kind.CONTINUATION if turn.interjected else turn.kind]
    if turn.kind in SUBAGENT_TURNS:
        follows = adapts(conversation, event.selector)
        if conversation is None:  # a command that the user typed can open a conversation
            opens = follows and turn.command and turn.agent_id is not None and turn.parent_id is None
            return Action.DELEGATE if opens else actions.no_route
        if not (follows and turn.agent_id) or conversation.subagent_route(turn.agent_id):
            return Action.KEEP
    if conversation is None:
        return actions.no_route
    if turn.kind is Kind.MANUAL and turn.passing:
        return Action.FORWARD
    # Plan mode can begin, and the user can add words, in the middle of a turn.
    has_news = turn.interjected or (turn.kind is Kind.CONTINUATION and turn.planning)
    if turn.kind in MAIN_TURNS - {Kind.MANUAL} and has_decided(conversation, turn.turn_id) and not has_news:
        return Action.KEEP
    control, _ = turn_taking.control_for(conversation, event)
    action = actions.under(control.owner)
    if control.route is None and action in (Action.RESTART, Action.RETURN):
        return Action.START if action is Action.RESTART else Action.KEEP
    return action


def first_decision(selector: Selector, task: str, judgement: Judgement) -> Decision:
    """The decision that a new conversation with this task would get."""
    turn = Turn(selector.tool, Kind.FIRST, _PREVIEW, _PREVIEW, _PREVIEW, task=task)
    conversation, _ = step(None, Asked(selector, turn, _NO_TIME, judgement))
    assert conversation is not None
    return conversation.last_decision


def _asked(before: Conversation | None, event: Asked) -> Stepped:
    turn, selector = event.turn, event.selector
    match action := action_for(before, event):
        case Action.FALL_BACK if before:
            after, fallback = flags.fallen_back(before, event)
            model = selector.catalog.describe(turn.tool, fallback.model)
            return Stepped(with_update(after, turn, model, fallback.effort, event.cache), fallback)
        case Action.FORWARD:
            is_passing = turn.kind is Kind.MANUAL and not turn.needs_mark
            return Stepped(with_named_update(before, turn) if before and is_passing else before)
        case Action.NOTE_CHOICE:
            noted = turn_taking.note_choice(before, event)
            if noted and turn.needs_mark:
                noted = with_mark(noted, before, turn, noted.selection, event.cache)
            elif noted:
                noted = with_named_update(noted, turn)
            return Stepped(noted)
        case Action.BORROW_OR_FAST | Action.BORROW_OR_UNCERTAIN:
            return Stepped(None, _as_sent(selector, turn, _borrowed(event, action)))
        case Action.INHERIT:
            raise opening.no_route(turn)
        case Action.DELEGATE:
            after = subagents.delegated(before, event)
        case _:
            after = turn_taking.taken(before, event, action)
    route = _as_sent(selector, turn, subagents.route_of(after, event) if turn.agent_id else after.selection)
    if turn.needs_mark:
        after = with_mark(after, before, turn, route, event.cache)
    elif turn.kind in MAIN_TURNS:
        after = with_openings(after, turn.openings)
        newest = (after.updates[-1].model, after.updates[-1].effort) if after.updates else None
        # A prompt is always noted, since a rewind may return to it. A turn's tool results are many.
        is_news = newest != (route.model, route.effort) if action is Action.RETURN else action is not Action.KEEP
        if is_news or (newest and newest[1] != route.effort):
            model = selector.catalog.describe(turn.tool, route.model)
            after = with_update(after, turn, model, route.effort, event.cache)
    return Stepped(after, route)


def _borrowed(event: Asked, action: Action) -> Selection:
    """The route of a request that serves a conversation which has none yet."""
    selector, turn = event.selector, event.turn
    if event.parent:
        return event.parent.selection
    if action is Action.BORROW_OR_FAST:
        return selector.select("routine", turn.tokens)
    return within_bounds(selector, selector.select("uncertain", turn.tokens), bounds_for(selector, turn)).selection


def _as_sent(selector: Selector, turn: Turn, route: Selection) -> Selection:
    """The route as this request takes it. A skill's or a subagent's own effort beats the route's.

    The CLI's own cap beats both, and binds a pin too. The CLI checks it on the alias only.
    """
    own = turn.effort if turn.passing or turn.kind in SUBAGENT_TURNS else None
    effort = selector.capped(selector.catalog.describe(turn.tool, route.model), own or route.effort)
    return route if effort == route.effort else route.but(effort=effort)


def _replied(conversation: Conversation, event: Replied) -> Conversation:
    conversation = with_openings(conversation, event.openings)
    if conversation.undo and event.model == conversation.selection.model:
        conversation = conversation.but(undo=None)
    lost = event.usage and update_lost_the_cache(conversation, event.turn, event.cache, event.usage)
    return conversation.but(effort_fixed=True) if lost else conversation
