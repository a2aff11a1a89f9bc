"""Passes one client's messages to Codex in order, and replaces the alias in them with a route."""

import asyncio
import os
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from switchboard.agents.codex import picker
from switchboard.agents.codex.picker import NamedPair, members
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.inside.relay.messages import Envelope, Json, as_line, decode, envelope_of
from switchboard.inside.relay.state import RelayState
from switchboard.inside.relay.threads import SIDE_SOURCES, Compacting, RelayedThread

type Send = Callable[[bytes], Awaitable[None]]

OPENINGS = ("thread/start", "thread/resume", "thread/fork")
OUR_CALL = "switchboard-"  # opens the id of each request of the relay's own
_WATCHED = (*OPENINGS, "turn/start", "thread/settings/update", "model/list", "config/read")
_WRITES = ("config/batchWrite", "config/value/write")
_OUR_NAMES = tuple(f'"{name}"'.encode() for name in (ALIAS, AUTO))


@dataclass(slots=True)
class PendingRequest:
    """Remembers a request whose reply the relay has to read."""

    method: str
    thread_id: str | None
    named: NamedPair = field(default_factory=NamedPair)
    is_first_page: bool = True


@dataclass(slots=True)
class _QueuePlace:
    """Keeps a message's place in the queue. One that waits for a compaction lets other threads' messages pass."""

    passable: asyncio.Event = field(default_factory=asyncio.Event)
    sent: asyncio.Event = field(default_factory=asyncio.Event)


class Requests:
    """Queues and rewrites one client's messages for Codex."""

    def __init__(self, state: RelayState, to_codex: Send) -> None:
        self.awaited: dict[int | str | None, PendingRequest] = {}
        self._state = state
        self._to_codex = to_codex
        self._last: _QueuePlace | None = None
        self._last_of: dict[str | None, _QueuePlace] = {}  # by thread, while it has a message on its way
        self._delivering: set[asyncio.Task[None]] = set()

    def take(self, line: bytes) -> None:
        """Queue a message for Codex.

        An interrupt waits only for the earlier messages of its own thread, and tells those to stop waiting for a route.
        """
        envelope, place = envelope_of(line), _QueuePlace()
        in_thread = self._last_of.get(envelope.thread_id) if envelope.thread_id else None
        earlier, thread = self._last, self._state.threads.get(envelope.thread_id or "")
        if envelope.method == "turn/interrupt":
            earlier = None
            if in_thread and thread:
                thread.hurry.set()
        else:
            self._last = place
        self._last_of[envelope.thread_id] = place
        self._delivering.add(task := asyncio.create_task(self._deliver(line, envelope, place, earlier, in_thread)))
        task.add_done_callback(self._delivering.discard)

    async def finish(self) -> None:
        """Wait until every queued message has been sent. Call this when the client has closed its end."""
        for name in self._last_of:
            if (thread := self._state.threads.get(name or "")) and thread.compacting:
                thread.hurry.set()
        if self._delivering:
            await asyncio.wait(self._delivering)

    async def _deliver(
        self,
        line: bytes,
        envelope: Envelope,
        place: _QueuePlace,
        earlier: _QueuePlace | None,
        in_thread: _QueuePlace | None,
    ) -> None:
        """Rewrite a message, and send it once the messages before it have been sent or have stepped aside."""

        async def step_aside() -> None:
            if earlier:
                await earlier.passable.wait()
            place.passable.set()

        try:
            if in_thread:  # what it says may depend on that message
                await in_thread.passable.wait()
                if not in_thread.sent.is_set():
                    await step_aside()
                    await in_thread.sent.wait()
            try:
                line = await self._prepared(line, envelope, step_aside)
            except Exception as fault:  # a request of the wrong shape, which is for Codex to refuse
                self._state.explain(fault)
            if earlier:
                await earlier.passable.wait()
            await self._to_codex(line)
        finally:
            place.sent.set()
            place.passable.set()
            if self._last_of.get(envelope.thread_id) is place:
                del self._last_of[envelope.thread_id]

    async def _prepared(self, line: bytes, envelope: Envelope, step_aside: Callable[[], Awaitable[None]]) -> bytes:
        """Return a message as Codex should get it. `step_aside` lets other threads' messages go first."""
        method, thread = envelope.method, self._state.threads.get(envelope.thread_id or "")
        if not (method in (*_WATCHED, *_WRITES) or (method and any(name in line for name in _OUR_NAMES))):
            return line
        message = decode(line)
        params = members(message.get("params"))
        if method in _WRITES:
            return as_line(message) if self._keep_alias_unsaved(message, params) else line
        named = picker.named_in(params)
        if method in _WATCHED:
            self.awaited[envelope.id] = PendingRequest(method, envelope.thread_id, named, not params.get("cursor"))
        if method in OPENINGS:
            await self._open(params, named)
            return as_line(message)
        if thread and thread.ours and method in ("turn/start", "thread/settings/update"):
            thread.take(named, picker.is_planning(params))
            if method == "turn/start" and not thread.running:  # or else it only adds words to the running turn
                await self._begin_turn(thread, params, step_aside)
            elif thread.shows_alias and any(named):
                picker.set_pair(params, thread.real)
            picker.remove_alias(params, NamedPair(thread.real.model))
            return as_line(message)
        return as_line(message) if picker.remove_alias(params, thread.real if thread else NamedPair()) else line

    def _keep_alias_unsaved(self, message: Json, params: Json) -> bool:
        """Remove the alias from a write to Codex's settings, and return whether the message has changed.

        With nothing left to write, Codex still gives its usual reply.
        """
        single = message["method"] == "config/value/write"
        edits = [members(edit) for edit in ([params] if single else params.get("edits") or ())]
        if model := picker.written_model(edits):
            self._state.saved_model = None if model == ALIAS else model
        if (kept := picker.without_alias(edits)) == edits:
            return False
        common = {key: params[key] for key in ("filePath", "expectedVersion", "reloadUserConfig") if key in params}
        kept = [{key: value for key, value in edit.items() if key not in common} for edit in kept]
        message.update(method="config/batchWrite", params=common | {"edits": kept})
        return True

    async def _open(self, params: Json, named: NamedPair) -> None:
        """Remove the alias from a request that opens a thread, and add our limit for compaction.

        A new thread then begins on the user's default model, and a saved one on its last model.
        """
        picker.remove_alias(params, NamedPair())
        if named.model in (None, ALIAS) and params.get("threadSource") not in SIDE_SOURCES:
            folder = os.path.abspath(str(params.get("cwd") or os.curdir))
            with suppress(SwitchboardError, OSError):  # the thread's first turn says what is wrong
                if limit := await asyncio.to_thread(self._state.codex.limit_anywhere, folder):
                    params["config"] = limit | members(params.get("config"))

    async def _begin_turn(self, thread: RelayedThread, params: Json, step_aside: Callable[[], Awaitable[None]]) -> None:
        """Set a turn's route. If an interrupt comes first, the turn goes on the pair that the thread already has."""
        thread.running = True
        thread.folder = params["cwd"] if isinstance(params.get("cwd"), str) and not thread.has_past else thread.folder
        routing = asyncio.create_task(self._routed(thread, params, step_aside))
        hurried = asyncio.create_task(thread.hurry.wait())
        await asyncio.wait([routing, hurried], return_when=asyncio.FIRST_COMPLETED)
        hurried.cancel()
        if not routing.done() and thread.compacting:
            await self._stop_compacting(thread, thread.compacting)
        routing.cancel()
        thread.hurry.clear()
        thread.real = (routing.result() if routing.done() else None) or thread.real
        if thread.shows_alias:
            picker.set_pair(params, thread.real)

    async def _routed(
        self, thread: RelayedThread, params: Json, step_aside: Callable[[], Awaitable[None]]
    ) -> NamedPair | None:
        """Compact the thread if that is due, and return the turn's pair. If routing fails, it is the user's default."""
        try:
            routes = await self._state.routes()
            if why := await routes.compaction_due(thread, params):
                await step_aside()
                await self._compact(thread, why)
            routed = await asyncio.shield(routes.route(thread, params))
            return routed or _users_pair(thread)
        except Exception as fault:
            thread.sent = None
            if thread.chosen:
                return _users_pair(thread)
            default = await self._state.default_pair(thread)
            said = one_line(self._state.explain(fault), 400)
            thread.notices.append(f"Routing failed, so this turn runs on your default, {default.model}. {said}")
            return default

    async def _compact(self, thread: RelayedThread, why: str) -> None:
        """Have Codex compact a thread, and wait for that to end. The user is told why once in each thread."""
        thread.compacting = compacting = Compacting()
        name = f"{OUR_CALL}{uuid.uuid4().hex}"
        self.awaited[name] = PendingRequest("thread/compact/start", thread.id)
        await self._to_codex(as_line({"id": name, "method": "thread/compact/start", "params": {"threadId": thread.id}}))
        await compacting.ended.wait()
        if compacting.succeeded and not thread.told_of_compaction:
            thread.told_of_compaction = True
            thread.notices.append(why)

    async def _stop_compacting(self, thread: RelayedThread, compacting: Compacting) -> None:
        await compacting.begun.wait()
        if not compacting.ended.is_set():
            params = {"threadId": thread.id, "turnId": compacting.turn_id}
            await self._to_codex(
                as_line({"id": f"{OUR_CALL}{uuid.uuid4().hex}", "method": "turn/interrupt", "params": params})
            )
            await compacting.ended.wait()


def _users_pair(thread: RelayedThread) -> NamedPair:
    return NamedPair(thread.chosen, thread.effort) if thread.chosen else thread.real
