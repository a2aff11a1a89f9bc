"""Says whether a compaction that the CLI is about to begin may go ahead, or must wait for a new task."""

import asyncio
from collections import OrderedDict

from switchboard.agents.wire import PendingCompaction
from switchboard.core import compaction
from switchboard.core.answers import Answers
from switchboard.core.caching import context_tokens
from switchboard.core.questions import questions_for
from switchboard.core.records import Usage
from switchboard.core.terms import Ending
from switchboard.core.turns import MAIN_TURNS, SUBAGENT_TURNS, Turn
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router

_MAX_THREADS = 1000
_WINDOW_MARGIN = 130_000  # this near to its model's window, one more step could make a history too long to send


async def starts_new_task(router: Router, prompt: str, after: Ending | None = None) -> bool:
    """Ask the classifier whether a follow-up stands by itself. `after` is how the turn before it ended, if known."""
    result = (await router.judge(prompt, questions_for(router.selector, follow_up=True, after=after))).result
    answers = result if isinstance(result, Answers) else None
    return compaction.is_new_task(answers, router.selector.policy.classifier.model_min_confidence)


class CompactionGate(Observer):
    """Answers the CLI's hook before a compaction, from the size of each thread's last reply."""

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
        new_task = bool(policy.compact_at and pending.prompt and await starts_new_task(self._router, pending.prompt))
        tokens = self._tokens[key] if key in self._tokens else await asyncio.to_thread(pending.recorded_tokens)
        if tokens is None:
            return pending.allow()
        conversation = await self._router.lookup(pending.conversation_id)
        route = conversation and (conversation.subagent_route(pending.agent_id) or conversation.selection)
        model = self._router.selector.catalog.describe(self._router.selector.tool, route.model if route else "")
        users_limit = await asyncio.to_thread(pending.users_limit, model.id, tokens)
        if tokens > model.window - _WINDOW_MARGIN or (users_limit is not None and tokens >= users_limit):
            return pending.allow()
        limit = policy.compact_at if users_limit is None else None
        if limit and (notice := compaction.notice_if_due(limit, tokens, before_new_task=new_task)):
            return await asyncio.to_thread(pending.allow, notice)
        return pending.allow() if await asyncio.to_thread(pending.is_idle) else pending.put_off()

    def _note(self, turn: Turn, tokens: int | None) -> None:
        if turn.kind in MAIN_TURNS or (turn.kind in SUBAGENT_TURNS and turn.agent_id):
            self._tokens[key := (turn.conversation_id, turn.agent_id)] = tokens
            self._tokens.move_to_end(key)
            if len(self._tokens) > _MAX_THREADS:
                self._tokens.popitem(last=False)
