"""Plays a launch that `steered.py` recorded, through the real `Steering`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from switchboard.agents.body import load
from switchboard.core.actions import Action
from switchboard.core.allowance import Spent
from switchboard.core.caching import CacheState
from switchboard.core.policy.overrides import build_rules
from switchboard.core.records import Conversation, Decision
from switchboard.core.selection import Selector
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import NO_REPLY, Avoided, Delivery, Interaction, RecordedExchange, RoutingOutcome
from switchboard.recording.circumstances import CIRCUMSTANCES, RecordedCaches, RecordedLimits, restore_route
from switchboard.recording.classifying import Replayed
from switchboard.recording.packing import Unpacker
from switchboard.recording.results import Row
from switchboard.recording.steered import COMPACTION, PLAIN_CLIS, REFUSED, REPLIED, TURNS, SteeringCall, outcome_of
from switchboard.recording.watching import WatchedRequest, Watcher, cause, current_call
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router
from switchboard.routing.steering import FolderRouting, Parts, Steering
from switchboard.store.conversations import ConversationStore
from switchboard.store.times import seconds


class SteeredPlayer(Observer):
    def __init__(
        self, unpacker: Unpacker, selector: Selector, classifier: Replayed, scratch: Path, *, other_mode: bool
    ) -> None:
        """`other_mode` says that the policy which is tried has another `followUps` than the recorded one."""
        self.rows: dict[int, Row] = {}  # by recorded id
        self._unpacker = unpacker
        self._selector = selector
        self._other_mode = other_mode
        self._store = ConversationStore(scratch / "state")
        self._limits, self._caches = RecordedLimits(), RecordedCaches(self._store)
        self._now = time.time()
        self._newest: dict[tuple[str | None, str | None], Row] = {}  # by conversation and subagent
        observers = [Watcher("", self._observed), self]

        def open_folder(_: str) -> FolderRouting:
            return FolderRouting(
                Router(selector, classifier, self._store, lambda: self._now, observers, cache_watch=self._caches)
            )

        self._steering = Steering(Parts(selector, classifier, self._limits, open_folder))

    async def play(self, exchanges: Sequence[Interaction], tick: Callable[[], None]) -> None:
        try:
            for stored in exchanges:
                if stored.place[0] == "state":
                    self._restore(self._unpacker.exchange(stored))
                elif stored.place[0] in ("cli", "hook"):
                    await self._call(self._unpacker.exchange(stored))
                tick()
        finally:
            await self._steering.close()

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        if row := self.rows.get(cause()):
            row.decision = decision

    def _observed(self, exchange: RecordedExchange) -> None:
        if (row := self.rows.get(exchange.notes.id)) and exchange.notes.verdict:
            row.verdict = exchange.notes.verdict

    def _restore(self, exchange: RecordedExchange) -> None:
        saved = restore_route(self._store, exchange, self._selector, other_mode=self._other_mode)
        if saved and saved.control.chosen_at:  # a pin that was made during this launch is not in its future
            self._now = max(self._now, seconds(saved.control.chosen_at) or 0)

    async def _call(self, exchange: RecordedExchange) -> None:
        body = SteeringCall.model_validate(load(exchange.body))
        turn = replace(TURNS.validate_python(body.turn), project=str(body.folder))
        router = self._steering.router_for(turn.conversation_id, turn.project)
        rules = None if body.rules is None else build_rules(body.rules)
        router.selector = replace(router.selector, project=rules, plain=PLAIN_CLIS.validate_python(body.plain))
        self._limits.set(Spent(body.spent, body.paid))
        current_call.set(WatchedRequest(exchange.notes.id, exchange))
        cache = CacheState(**dict(exchange.notes.cache)) if exchange.notes.cache else CacheState()
        sent = RequestRoute(Action.KEEP, body.selection, router.peek(turn.conversation_id or "")[0], cache=cache)
        if exchange.path == COMPACTION:
            await self._steering.compaction_due(turn, body.tokens)
        elif exchange.path == REPLIED:
            self._steering.replied(turn, sent, body.usage)
            if row := self._newest.get((turn.conversation_id, turn.agent_id)):
                row.delivery = row.recorded_delivery = Delivery(status=200, usage=body.usage)
        elif exchange.path == REFUSED and body.objection and body.selection:
            row = self._row(exchange, turn)
            row.outcome = outcome_of(turn, await self._steering.refused(turn, sent, body.objection), None)
        else:
            await self._route(exchange, turn, router)
        await router.settle()

    async def _route(self, exchange: RecordedExchange, turn: Turn, router: Router) -> None:
        row, avoided = self._row(exchange, turn), exchange.notes.avoided or Avoided()
        if row.recorded.error in CIRCUMSTANCES:  # the saved route was out of reach
            row.outcome = row.recorded
            return
        if exchange.notes.cache:
            self._caches.restore(turn, exchange.notes.cache)
        router.selector = replace(router.selector, refused=frozenset(avoided.refused))
        try:
            route = await self._steering.route(turn)
        except SwitchboardError as error:
            row.outcome = outcome_of(turn, None, None).but(error=error.code)
            return
        row.outcome = outcome_of(turn, route.selection, route.action.name.lower())
        if route.conversation and route.action in (Action.FOLLOW, Action.ADAPT, Action.RESTART, Action.HOLD):
            row.decision = row.decision or route.conversation.last_decision

    def _row(self, exchange: RecordedExchange, turn: Turn) -> Row:
        row = Row(exchange.method, exchange.path, exchange.notes.outcome or RoutingOutcome(), task=turn.task)
        row.delivery = row.recorded_delivery = Delivery(status=NO_REPLY)
        self.rows[exchange.notes.id] = self._newest[turn.conversation_id, turn.agent_id] = row
        return row
