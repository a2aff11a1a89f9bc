"""Plays one launch of a cassette through the real addon, in the order in which things happened."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

from mitmproxy import http
from pydantic import TypeAdapter

from switchboard.agents import AGENTS
from switchboard.agents.body import load
from switchboard.agents.launching import LAUNCHED_OPTION, STDERR_OPTION
from switchboard.agents.wire import Request, Target, Wire
from switchboard.core.actions import Action
from switchboard.core.plain import PlainCli
from switchboard.core.records import Conversation, Decision, EffortUpdate
from switchboard.core.selection import Selector
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.proxy.addon import Switchboard
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.recording import comparing
from switchboard.recording.cassette import (
    LIMITS,
    NO_REPLY,
    PLAIN,
    REMOVED,
    Avoided,
    Interaction,
    Metadata,
    Notes,
    RecordedExchange,
    RoutingOutcome,
)
from switchboard.recording.circumstances import CIRCUMSTANCES, RecordedCaches, RecordedLimits, restore_route
from switchboard.recording.classifying import Replayed
from switchboard.recording.driver import Driver, driving
from switchboard.recording.packing import Unpacker
from switchboard.recording.pieces import json_text
from switchboard.recording.recorder import decompressed
from switchboard.recording.results import Row
from switchboard.recording.settings import FOLDER_OPTION, LaunchSettings
from switchboard.recording.watching import Watcher, cause
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router
from switchboard.store.adaptation import REJECTED, Stops
from switchboard.store.conversations import ConversationStore
from switchboard.store.times import seconds

UPSTREAM = "http://provider.test"
_PLAIN_CLI = TypeAdapter(PlainCli)
_CHANGED_SETTINGS = ("destination_changed", "settings_unknown", "not_routable")
_LATEST_MS = 1 << 45
_BORROWING = (Action.BORROW_OR_FAST.name.lower(), Action.BORROW_OR_UNCERTAIN.name.lower())


@dataclass(slots=True)
class _Request:
    """A request waits between detection and routing, so that both happen in their recorded order."""

    row: Row
    headers: Sequence[str]  # the names of those that the CLI sent
    notes: Notes
    flow: asyncio.Task[http.HTTPFlow]
    detected: asyncio.Event = field(default_factory=asyncio.Event)
    proceed: asyncio.Event = field(default_factory=asyncio.Event)


class _Wrapped:
    """Stands for an object, and has some methods of its own in place of that object's."""

    def __init__(self, inner: object, **methods: Callable[..., object]) -> None:
        vars(self).update(_inner=inner, **methods)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._inner, name, value)


@dataclass(frozen=True, slots=True)
class _Rehashed(Target):
    """An earlier session's effort updates know their places by hashes of words that scrubbing has replaced."""

    earlier: Collection[EffortUpdate] = ()

    def placed(self, digest_at: Callable[[int], str | None]) -> list[EffortUpdate]:
        updates = [
            update.but(digest=digest_at(update.index) or update.digest)
            if update in self.earlier and not update.agent_id  # a subagent's are known by ids, which stay
            else update
            for update in self.updates or ()
        ]
        return Target(self.model, self.effort, updates).placed(digest_at)


class Player(Observer):
    def __init__(
        self,
        unpacker: Unpacker,
        selector: Selector,
        settings: LaunchSettings,
        classifier: Replayed,
        scratch: Path,
        *,
        metadata: Metadata,
    ) -> None:
        self.rows: dict[int, Row] = {}  # by recorded id
        self._unpacker = unpacker
        self._store = ConversationStore(scratch / "state")
        self._watcher = Watcher(REMOVED, self._observed)
        self._limits, self._caches = RecordedLimits(), RecordedCaches(self._store)
        self._notes_avoided = metadata.format >= 3
        # The clock stands at the launch's start, so that the user's choices are as old or as new to it as they were.
        launched_ms = settings.options.get(LAUNCHED_OPTION)
        launched = launched_ms / 1000 if type(launched_ms) is int and 0 < launched_ms < _LATEST_MS else time.time()
        self._now = launched
        self._router = Router(
            selector, classifier, self._store, lambda: self._now, [self._watcher, self], cache_watch=self._caches
        )
        for model in settings.stopped:
            Stops(self._store.home).add(model, REJECTED)
        for name, content in settings.files.items():
            (scratch / "files").mkdir(exist_ok=True)
            (scratch / "files" / name).write_text(json_text(content), "utf-8")
        options = {**settings.options, STDERR_OPTION: None, FOLDER_OPTION: str(scratch / "files")}
        # Format 1 does not say what the plain CLI would do. Each model's own default service tier applied then.
        renames: Any = settings.options.get("modelOverrides") or {}
        self._plain = PlainCli(service_tier="priority", upstream=UPSTREAM, renames=renames)
        in_order = cast("Router", _Wrapped(self._router, route=self._route_in_order))
        self._wire = AGENTS[selector.tool].wire(UPSTREAM, options)
        wire = cast("Wire", _Wrapped(self._wire, rewrite=self._rewrite_scrubbed)) if metadata.scrubbed else self._wire
        self._pipeline = RoutingPipeline(in_order, wire, self._current_plain, self._limits)
        self._saved_updates: set[EffortUpdate] = set()
        recorded_mode = settings.policy.get("followUps", "pin")
        self._other_mode = recorded_mode != selector.policy.follow_ups
        self._waiting: list[Interaction] = []
        self._requests: dict[int, _Request] = {}
        self._saved_openings: set[str] = set()
        self._sent: dict[int, RecordedExchange] = {}

    async def play(self, exchanges: Sequence[Interaction], tick: Callable[[], None]) -> None:
        arrivals = [stored for stored in exchanges if stored.place[0] in ("hook", "cli")]
        self._waiting = sorted(arrivals, key=lambda stored: stored.response.notes.id)[::-1]
        for stored in [stored for stored in exchanges if stored.place == ("session", PLAIN)][:1]:
            self._learn(stored)
        routing = Switchboard(REMOVED, {self._router.selector.tool: self._pipeline}, {})
        async with driving(self._watcher.around([routing])) as driver:
            try:
                for stored in exchanges:
                    await self._step(driver, stored)
                    await self._router.settle()
                    tick()
            finally:
                for request in self._requests.values():
                    request.flow.cancel()

    async def _step(self, driver: Driver, stored: Interaction) -> None:
        notes, party = stored.response.notes, stored.place[0]
        while self._waiting and self._waiting[-1].response.notes.id <= max(notes.id, notes.arrived):
            await self._arrive(driver, self._unpacker.exchange(self._waiting.pop()))
        if stored.place == ("session", PLAIN):
            self._learn(stored)
        elif stored.place == ("session", LIMITS):
            self._limits.restore(self._unpacker.exchange(stored))
            self._pipeline.steer()
        elif party == "state":
            self._restore(self._unpacker.exchange(stored))
        elif request := self._requests.get(notes.id):
            if party == "cli":
                await self._finish_routing(request)
            elif party == "provider":
                await self._reply(driver, request, self._unpacker.exchange(stored))

    def _learn(self, stored: Interaction) -> None:
        self._plain = _PLAIN_CLI.validate_python(load(self._unpacker.exchange(stored).body))._replace(upstream=UPSTREAM)

    async def _current_plain(self) -> PlainCli:
        request = self._requests.get(cause())
        if request and (code := request.row.recorded.error) in _CHANGED_SETTINGS:
            raise SwitchboardError(str(code), "The CLI's settings had changed, as recorded.")
        return self._plain

    async def _arrive(self, driver: Driver, exchange: RecordedExchange) -> None:
        self._watcher.arrivals = exchange.notes.id - 1  # a killed proxy leaves gaps
        if exchange.party == "hook":
            await driver.send(exchange)
            return
        row = self.rows[exchange.notes.id] = Row(
            exchange.method, exchange.path, exchange.notes.outcome or RoutingOutcome()
        )
        request = _Request(row, list(exchange.headers), exchange.notes, asyncio.create_task(driver.send(exchange)))
        self._requests[exchange.notes.id] = request
        request.flow.add_done_callback(lambda _: request.detected.set())
        await request.detected.wait()

    async def _route_in_order(self, turn: Turn) -> RequestRoute:
        request = self._requests[cause()]
        request.row.task = turn.task
        request.detected.set()
        await request.proceed.wait()
        recorded = request.row.recorded
        if recorded.error in CIRCUMSTANCES:
            raise SwitchboardError(recorded.error, "The saved route was out of reach, as recorded.")
        if request.notes.cache:
            self._caches.restore(turn, request.notes.cache)
        if self._notes_avoided:
            avoided, selector = request.notes.avoided or Avoided(), self._router.selector
            self._router.selector = replace(
                selector, refused=frozenset(avoided.refused), limited=frozenset(avoided.limited)
            )
        if turn.openings:
            # A saved route knows its opening by a hash of the text as it was before cleaning or scrubbing.
            turn = replace(turn, openings=(*turn.openings, *self._saved_openings.intersection(recorded.openings)))
        return await self._router.route(turn)

    def _rewrite_scrubbed(self, request: Request, turn: Turn, *targets: Target | None) -> list[str]:
        rehashed = (one and _Rehashed(one.model, one.effort, one.updates, self._saved_updates) for one in targets)
        return self._wire.rewrite(request, turn, *rehashed)

    async def _finish_routing(self, request: _Request) -> None:
        """An overlapping request that found no pin was routed before the one that made it."""
        recorded = request.row.recorded
        earlier = [
            other
            for other in self._requests.values()
            if other.row.recorded.action in _BORROWING and other.row.recorded.conversation == recorded.conversation
        ]
        for each in (*(earlier if recorded.action not in _BORROWING else ()), request):
            each.proceed.set()
            await each.flow

    async def _reply(self, driver: Driver, request: _Request, recorded: RecordedExchange) -> None:
        await self._finish_routing(request)
        row, flow = request.row, request.flow.result()
        del self._requests[recorded.notes.id]
        row.recorded_delivery, row.compressed = recorded.notes.delivery, "content-encoding" in recorded.reply_headers
        if flow.response:
            return
        if recorded.status >= 400 and row.outcome.model != row.recorded.model:
            row.gaps.append(f"The recording has no reply from {row.outcome.model}; its error was another model's.")
            recorded = replace(recorded, status=NO_REPLY)
        await driver.answer(flow, recorded, cut=bool(row.recorded_delivery and row.recorded_delivery.cut))
        sent = self._sent.pop(recorded.notes.id)
        row.upstream_differences = comparing.upstream(recorded, decompressed(sent), request.headers)

    def _observed(self, exchange: RecordedExchange) -> None:
        if (row := self.rows.get(exchange.notes.id)) is None:
            return
        if exchange.notes.outcome:
            row.outcome, row.status = exchange.notes.outcome, exchange.status
            conversation, _ = self._router.peek(row.outcome.conversation or "")
            if conversation and row.outcome.action in ("follow", "adapt", "restart", "hold"):
                row.decision = row.decision or conversation.last_decision
        row.verdict = exchange.notes.verdict or row.verdict
        if exchange.party == "provider":
            row.provider_status, row.delivery = exchange.status, exchange.notes.delivery
            self._sent[exchange.notes.id] = exchange

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        if row := self.rows.get(cause()):
            row.decision = decision

    def _restore(self, exchange: RecordedExchange) -> None:
        saved = restore_route(self._store, exchange, self._router.selector, other_mode=self._other_mode)
        self._saved_openings.update(saved.openings if saved else ())
        if saved and saved.control.chosen_at:  # a pin that was made during this launch is not in its future
            self._now = max(self._now, seconds(saved.control.chosen_at) or 0)
        self._saved_updates.update(saved.updates if saved else ())
