"""Takes back a choice of ours that the provider will not serve."""

from switchboard.core.records import Conversation
from switchboard.core.turns import MAIN_TURNS, Turn
from switchboard.routing.context import Context
from switchboard.store.adaptation import REJECTED


class Refusals:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def retract(self, turn: Turn, model: str, *, blamed: bool) -> bool:
        """A request that held effort updates was rejected. Gives whether to have it sent again, without the cause.

        Updates that the provider has accepted stay if they can, since its thinking blocks are bound to them.
        """
        entry = self._context.open.entry(turn.conversation_id or "")
        async with entry.turn_lock:
            trial, entry.cache.trial = entry.cache.trial, None
            untried = trial is not None and not (trial.before and trial.before.updates)
            moved = trial is not None and trial.moved_effort
            if not (blamed or moved or untried):
                entry.cache.suspect = None
                return False
            before, rules = trial.before if trial and moved else None, self._context.rules(turn)
            await self._context.open.save_now(
                entry, lambda saved: rules.follow(before) if before else saved.but(updates=())
            )
            entry.cache.silenced, entry.cache.suspect = True, model if moved and not blamed else None
            if blamed:
                self._context.caching.stop(model, REJECTED)
            return blamed or moved

    async def back_off(self, turn: Turn, model: str) -> bool:
        """Undo a step up or a subagent's route whose model the provider refuses. Gives whether there was one."""
        entry = self._context.open.entry(turn.conversation_id or "")
        async with entry.turn_lock:
            trial, known = entry.cache.trial, entry.conversation
            if known and turn.agent_id in known.subagents and model != known.selection.model:
                rules = self._context.rules(turn)
                await self._context.open.save_now(entry, lambda saved: rules.delegate(saved, None))
            elif trial and trial.stepped_up and (before := trial.before) and turn.kind in MAIN_TURNS:
                entry.cache.trial, rules = None, self._context.rules(turn)
                await self._context.open.save_now(entry, lambda _: rules.follow(before).but(advice=None))
            else:
                return False
            self._context.avoid(model)
            return True

    async def withdraw(self, conversation_id: str) -> bool:
        """Drop our own first decision, if the provider refuses its model, and avoid that model from here on."""
        entry = self._context.open.entry(conversation_id)

        def is_ours(saved: Conversation | None) -> bool:
            return saved is not None and saved.cause.turn_id == entry.unproven

        async with entry.turn_lock:
            if entry.conversation is None or not is_ours(entry.conversation):
                return False
            self._context.avoid(entry.conversation.selection.model)
            await self._context.open.commit(entry, lambda saved: None if is_ours(saved) else saved)
            entry.unproven = None
            return True
