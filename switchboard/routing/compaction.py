"""Says whether a compaction that the CLI is about to begin may go ahead, or must wait for a new task."""

import asyncio
from collections import OrderedDict

from switchboard.agents.wire import PendingCompaction
from switchboard.core import compaction
from switchboard.core.answers import Answers
from switchboard.core.caching import context_tokens
from switchboard.core.questions import questions_for
from switchboard.core.records import Usage
from switchboard.core.turns import MAIN_TURNS, SUBAGENT_TURNS, Turn
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router

_MAX_THREADS = 1000
_WINDOW_MARGIN = 130_000  # this near to its model's window, one more step could make a history too long to send


class CompactionGate(Observer):
    def __init__(self, router: Router) -> None:
        self._router = router
        # Each thread's context, by conversation and subagent. None once the provider has refused its request.
        self._tokens: OrderedDict[tuple[str | None, str | None], int | None] = OrderedDict()

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None) -> None:
        if (turn.kind in MAIN_TURNS or route.selection) and (tokens := context_tokens(usage)):
            self._note(turn, tokens)

    def rejected(self, turn: Turn) -> None:
        """Allow a compaction after a rejected request, which may have been too long for this account."""
        self._note(turn, None)

    async def answer(self, pending: PendingCompaction) -> str:
        """The hook's reply."""
        policy, key = self._router.selector.policy, (pending.conversation_id, pending.agent_id)
        answers = await self._judged(pending)
        tokens = self._tokens[key] if key in self._tokens else await asyncio.to_thread(pending.recorded_tokens)
        if tokens is None:
            return pending.allow()
        conversation = await self._router.lookup(pending.conversation_id)
        route = conversation and (conversation.subagent_route(pending.agent_id) or conversation.selection)
        model = self._router.selector.catalog.describe(self._router.selector.tool, route.model if route else "")
        users_limit = await asyncio.to_thread(pending.users_limit, model.id, tokens)
        if tokens > model.window - _WINDOW_MARGIN or (users_limit is not None and tokens >= users_limit):
            return pending.allow()
        if users_limit is None and (limit := policy.compact_at):
            new_task = compaction.is_new_task(answers, policy.classifier.model_min_confidence)
            if compaction.is_due(limit, tokens, before_new_task=new_task):
                return await asyncio.to_thread(pending.allow, compaction.notice(limit, before_new_task=new_task))
        return pending.allow() if await asyncio.to_thread(pending.is_idle) else pending.put_off()

    async def _judged(self, pending: PendingCompaction) -> Answers | None:
        selector = self._router.selector
        if not (pending.prompt and selector.policy.compact_at):
            return None
        result = (await self._router.judge(pending.prompt, questions_for(selector, follow_up=True))).result
        return result if isinstance(result, Answers) else None

    def _note(self, turn: Turn, tokens: int | None) -> None:
        if turn.kind in MAIN_TURNS or (turn.kind in SUBAGENT_TURNS and turn.agent_id):
            self._tokens[key := (turn.conversation_id, turn.agent_id)] = tokens
            self._tokens.move_to_end(key)
            if len(self._tokens) > _MAX_THREADS:
                self._tokens.popitem(last=False)
