"""Tells what a provider's error is about, and words ours for it."""

import re

from switchboard.agents.wire import UPDATES, Reply
from switchboard.core.records import Conversation, Selection
from switchboard.core.selection import Selector
from switchboard.core.summary import pair
from switchboard.core.terms import USER_OWNERS
from switchboard.core.turns import MAIN_TURNS, Turn
from switchboard.proxy.exchange import Exchange

_ABOUT_UPDATES = re.compile(
    rb"messages\.\d+\.output_config|configuration_update|per.turn|input\[\d+\]\.reasoning", re.I
)


def objects_to_updates(exchange: Exchange, reply: Reply) -> bool:
    """Whether a rejection names the effort updates that we put into its request. No other is blamed on them."""
    held_updates = UPDATES in exchange.rewritten and exchange.turn.kind in MAIN_TURNS
    return held_updates and reply.status in (400, 422) and bool(_ABOUT_UPDATES.search(reply.body))


def way_past_a_limit(selector: Selector, turn: Turn, route: Selection, conversation: Conversation | None) -> str | None:
    """What the user can do about a model at its usage limit. None if no other model has room."""
    other = selector.select(selector.order.tier_served(route))
    if other.model == route.model or not selector.allows(other.model):
        return None
    command = f"switchboard pin {turn.tool} {turn.conversation_id} --tier {selector.order.tier(other)}"
    if conversation and conversation.adapts and conversation.control.owner not in USER_OWNERS:
        return f"Send your message again to go on with {pair(other)} until then. To stay there, run: {command}"
    return f"To move this conversation, run: {command}"


def way_past_a_refusal(turn: Turn, model: str, conversation: Conversation | None) -> str:
    """What the user can do about a refused model that no other has taken over from. `conversation` is as it is now."""
    if conversation is None:
        return "Nothing was saved. Send the task again; `switchboard models` lists what it can be routed to."
    if conversation.selection.model != model:
        return f"The conversation is back on {pair(conversation.selection)}. Send your message again."
    if conversation.control.owner in USER_OWNERS:
        return f'Open your message with "Use auto:", or run: switchboard unpin {turn.tool} {turn.conversation_id}'
    return "No other model can be used. `switchboard models` says why."
