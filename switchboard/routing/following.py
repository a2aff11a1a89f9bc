"""What later turns and subagents do to a conversation that has a route."""

import asyncio
from collections.abc import Awaitable

from switchboard.core.answers import Judgement
from switchboard.core.questions import questions_for
from switchboard.core.records import Conversation
from switchboard.core.turns import Action, Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.caching import Trial
from switchboard.routing.context import Context
from switchboard.routing.conversations import Open
from switchboard.routing.judging import FOLLOW_UP_WAIT_MS


def follow(context: Context, turn: Turn, entry: Open) -> None:
    assert entry.conversation is not None
    rules = context.rules(turn)
    returned = entry.left_alias and entry.conversation.manual
    context.open.change(entry, rules.resume_routing if returned else rules.follow)
    entry.left_alias = False
    if not entry.conversation.manual:
        context.open.spawn(assess(context, turn, entry))


async def adapt(context: Context, turn: Turn, entry: Open) -> None:
    """The classifier's start-up is the launch's, and does not count against a follow-up's wait."""
    assert entry.conversation is not None
    rules, known, entry.left_alias = context.rules(turn), entry.conversation, False
    if context.warming:
        await asyncio.wait([context.warming], timeout=context.selector.policy.classifier.timeout_ms / 1000)
    questions = questions_for(context.selector, follow_up=turn.kind is Kind.FOLLOW_UP)
    judging = context.open.spawn(context.judge(turn.task, questions))
    now = context.open.on_disk(context.caching.circumstances, turn, known, entry.cache)
    await asyncio.wait([judging], timeout=None if rules.starts_afresh(known) else FOLLOW_UP_WAIT_MS / 1000)
    judgement, circumstances = judging.result() if judging.done() else None, await now
    context.observers.tell(lambda observer: observer.weighed(circumstances))

    def adapted(saved: Conversation | None) -> Conversation:
        saved = saved or known
        return rules.adapt(saved, judgement, circumstances) if rules.is_ours(saved) else rules.follow(saved)

    try:
        await context.open.commit(entry, adapted)
    except SwitchboardError:  # a change that a restart would forget is worse than none
        context.open.change(entry, rules.follow)
    if judgement is None:
        context.open.spawn(assess(context, turn, entry, judging))
    else:
        context.decided(entry.conversation.last_decision, entry.conversation)


async def assess(context: Context, turn: Turn, entry: Open, judging: Awaitable[Judgement] | None = None) -> None:
    follow_up = context.rules(turn).adapts(entry.conversation)
    judgement = await (judging or context.judge(turn.task, questions_for(context.selector, follow_up=follow_up)))
    context.open.change(entry, lambda conversation: context.rules(turn).assessed(conversation, judgement))
    if conversation := entry.conversation:
        decisions = (conversation.last_decision, *conversation.history)
        if decision := next((made for made in decisions if made.turn_id == turn.turn_id), None):
            context.decided(decision, conversation)


async def delegate(context: Context, turn: Turn, entry: Open) -> None:
    async def decide() -> None:
        own_task = turn.command or (turn.task and not turn.effort)
        judgement = await context.judge(turn.task) if own_task else None
        rules = context.rules(turn)
        async with entry.turn_lock:
            start = entry.conversation
            entry.conversation = known = rules.delegate(start, judgement)
            await context.open.save_later(entry, lambda saved: rules.delegate(saved or start, judgement))
        context.decided(known.subagents[name], known)

    name = turn.agent_id or ""
    if name not in entry.delegating and not (entry.conversation and name in entry.conversation.subagents):
        entry.delegating[name] = context.open.spawn(decide())
        entry.delegating[name].add_done_callback(lambda _: entry.delegating.pop(name))
    if deciding := entry.delegating.get(name):
        await asyncio.shield(deciding)


async def note_request(context: Context, turn: Turn, entry: Open, before: Conversation | None, action: Action) -> None:
    """An effort update is on disk before its request leaves."""
    context.note_openings(entry, turn.openings)
    if (known := entry.conversation) is None or not known.adapts:
        return
    if known.provisional and turn.kind is Kind.CONTINUATION and turn.turn_id == known.last_decision.turn_id:
        context.open.change(entry, lambda saved: saved.but(provisional=False))  # the model has begun to work
    sent, last = context.for_request(turn, known.selection), known.updates[-1:]
    if action is not Action.KEEP or (last and last[0].effort != sent.effort):
        await context.open.save_now(entry, lambda saved: context.caching.with_update(turn, saved, sent, entry.cache))
        entry.cache.trial = Trial(before, known)
