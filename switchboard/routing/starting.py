"""How a conversation gets its route: from its first task, its parent, its transcript or the user's choice."""

import asyncio
from contextlib import suppress

from switchboard.core.conversation import saved_state
from switchboard.core.records import Conversation, Origin, Pair, Selection
from switchboard.core.repinning import default_effort
from switchboard.core.terms import ALIAS
from switchboard.core.turns import USER_TURNS, Saved, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.context import Context
from switchboard.routing.conversations import Open
from switchboard.routing.following import adapt, assess


async def start(context: Context, turn: Turn, entry: Open) -> None:
    early, entry.early = entry.early, None
    judgement = await (early[1] if early and early[0] == turn.task else context.judge(turn.task))
    await _create(context, turn, entry, context.rules(turn).start(judgement))
    entry.unproven, entry.left_alias = turn.turn_id, False


async def inherit(context: Context, turn: Turn, entry: Open) -> bool:
    """False if the conversation is no fork of one that we know."""
    if parent := await context.open.find_parent(turn):
        rules = context.rules(turn)
        await _create(context, turn, entry, fork := rules.inherit(parent))
        if turn.kind in USER_TURNS and rules.adapts(fork) and rules.is_ours(fork):
            await adapt(context, turn, entry)
        elif turn.kind in USER_TURNS:
            context.open.spawn(assess(context, turn, entry))
    return parent is not None


async def adopt(context: Context, turn: Turn, entry: Open) -> None:
    shown = await asyncio.to_thread(context.transcript_pair, entry.id)
    if shown is None:
        problem = "has history but no saved route or transcript, and a guess could waste its prompt cache"
        if turn.detection == "saved-route":
            problem = "has no saved route, and nothing shows that this request begins it"
        raise SwitchboardError(
            "no_route",
            f"This conversation {problem}.",
            f"Give it one with `switchboard pin {turn.tool} {entry.id} --tier standard`, "
            "or resume it at once by adding `--model MODEL` to your command.",
        )
    names = {name: model for model, name in context.selector.plain.renames.items()}
    if shown.model == ALIAS:  # a routed conversation whose route was pruned
        fallback = context.selector.select("uncertain")
        shown = Pair(model=fallback.model, effort=fallback.effort)
    elif not context.selector.catalog.find(shown.model):
        shown = shown.but(model=names.get(shown.model, shown.model))
    effort = shown.effort or default_effort(context.selector, context.selector.catalog.describe(turn.tool, shown.model))
    await context.open.plant(entry, context.rules(turn).adopt(shown.but(effort=effort)))


async def note_choice(context: Context, turn: Turn, entry: Open) -> None:
    """Save a model chosen in the session, so that a resume stays on it. This never fails the request."""
    known, entry.left_alias, entry.unproven = entry.conversation, True, None
    if turn.model is None:
        return
    selection = Selection(profile=None, model=turn.model[:256], effort=turn.effort)
    origin: Origin = "command-model" if turn.passing else "session-model"
    if known and known.manual and known.selection == selection and known.cause.origin != "command-model":
        return
    rules, start = context.rules(turn), None
    with suppress(SwitchboardError):
        if known is None and (parent := await context.open.find_parent(turn)):
            start = rules.inherit(parent)
    entry.conversation = rules.choose(known or start, selection, origin)
    context.open.save_later(entry, lambda saved: rules.choose(saved or start, selection, origin))


async def _create(context: Context, turn: Turn, entry: Open, new: Conversation) -> None:
    """A new pin is on disk before its first request leaves. One that `pin` has made meanwhile wins."""
    await context.open.commit(entry, lambda old: new if saved_state(old, turn) is Saved.NOTHING else old)
    if new.parent_id is None:
        context.decided(new.last_decision, new)
