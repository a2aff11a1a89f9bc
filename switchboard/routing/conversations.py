"""The conversations that one process has open: who owns each, what it holds, and what is still to be saved."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from switchboard.core.answers import Judgement
from switchboard.core.conversation import common_route
from switchboard.core.events import RoutingEvent
from switchboard.core.records import Conversation
from switchboard.core.step import Stepped, step
from switchboard.core.turns import USER_TURNS, Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.caching import LatestReply
from switchboard.routing.observers import Observers
from switchboard.store.conversations import ConversationStore, check_id
from switchboard.store.locks import Lock

MAX_OPEN = 100  # each holds up to two file descriptors, of macOS's 256
HANDOVER_SECONDS = 1.5  # a proxy whose CLI has just exited needs a moment to let go

type Change = Callable[[Conversation | None], Conversation | None]


@dataclass(slots=True)
class OpenConversation:
    """What this process knows about one conversation."""

    id: str
    turn_lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    ownership: Lock | None = None
    presence: Lock | None = None  # keeps `prune` away while the conversation is open but not owned
    conversation: Conversation | None = None
    read_for: str | None = None  # the turn at whose start the saved route was last read
    early: tuple[str, asyncio.Task[Judgement]] | None = None
    out_of_reach: bool = False  # a request that names its model could not own it, so the next does not wait to
    latest: LatestReply | None = None
    unsaved: list[Change] = field(default_factory=list)  # oldest first
    save_problem: str | None = None


class OpenConversations:
    def __init__(self, tool: str, store: ConversationStore, observers: Observers) -> None:
        self._tool = tool
        self._store = store
        self._observers = observers
        self._open: OrderedDict[str, OpenConversation] = OrderedDict()
        self._disk = ThreadPoolExecutor(1, "routes")  # one thread, so a read follows the writes before it
        self._background: set[asyncio.Task[Any]] = set()
        self._subagent_locks = WeakValueDictionary[tuple[str, str | None], asyncio.Lock]()

    def entry(self, conversation_id: str) -> OpenConversation:
        if conversation_id not in self._open:
            if len(self._open) >= MAX_OPEN:
                self.release(next(iter(self._open)))
            self._open[check_id(conversation_id)] = OpenConversation(conversation_id)
        self._open.move_to_end(conversation_id)
        return self._open[conversation_id]

    def peek(self, conversation_id: str) -> OpenConversation | None:
        return self._open.get(conversation_id)

    def subagent_lock(self, conversation_id: str, agent_id: str | None) -> asyncio.Lock:
        """Give the lock on one subagent's requests. It lasts while one uses it, even past a `release`."""
        return self._subagent_locks.setdefault((conversation_id, agent_id), asyncio.Lock())

    def attend(self, conversation_id: str) -> None:
        """Mark a conversation as open in a session, which may idle in it for long before its next turn."""
        with suppress(SwitchboardError):  # that turn reports an unwritable folder or an impossible id
            entry = self.entry(conversation_id)
            if not (entry.ownership or entry.presence):
                entry.presence = self._store.attend(self._tool, conversation_id)

    async def own(self, entry: OpenConversation, *, wait: bool = True) -> bool:
        if entry.ownership is None:
            entry.conversation = None  # another owner may have changed it
            seconds = HANDOVER_SECONDS if wait else 0
            entry.ownership = await asyncio.to_thread(self._store.own, self._tool, entry.id, seconds)
        return entry.ownership is not None

    def release(self, conversation_id: str) -> None:
        """Let another process own a conversation that the CLI has left."""
        entry = self._open.get(conversation_id)
        if entry and not entry.turn_lock.locked():
            del self._open[conversation_id]
            self._let_go(entry)

    async def read(self, entry: OpenConversation) -> Conversation | None:
        """Read the saved conversation, and apply any changes that could not be saved yet."""
        return await self.on_disk(self._read, entry)

    async def find_parent(self, turn: Turn) -> Conversation | None:
        return await self.on_disk(self._find_parent, turn)

    async def refresh(self, entry: OpenConversation, turn: Turn) -> None:
        """Read the saved route again at each new turn of the user's, since `pin` may have changed it."""
        new_turn = (turn.kind in USER_TURNS or turn.kind is Kind.MANUAL) and turn.turn_id != entry.read_for
        if new_turn or not (entry.ownership and entry.conversation):
            entry.conversation = await self.read(entry) or entry.conversation
            entry.read_for = turn.turn_id if new_turn else entry.read_for

    async def commit(self, entry: OpenConversation, event: RoutingEvent) -> Stepped:
        """Take a step on the conversation as it is saved, and save the result before going on.

        If the disk fails, a new conversation does not begin. One that has a route goes on, and is saved when it can be.
        """
        known, steps = entry.conversation, list[Stepped]()

        def change(saved: Conversation | None) -> Conversation | None:
            steps.append(step(saved or known, event))
            return steps[-1].conversation

        try:
            entry.conversation = await self.on_disk(self._save, entry, change)
        except SwitchboardError:
            if known is None:
                raise
            await self.save_later(entry, event, change(known))
        return steps[-1]

    def save_later(
        self, entry: OpenConversation, event: RoutingEvent, after: Conversation | None
    ) -> asyncio.Task[None]:
        """Keep a step's result in memory now, and take the same step on the saved file in the background.

        A step that cannot be saved stays in force, and is tried again with the next one.
        """
        before, entry.conversation = entry.conversation, after
        return self.on_disk_later(self._keep, entry, lambda saved: step(saved or before, event).conversation)

    async def save_adopted(self, entry: OpenConversation, conversation: Conversation | None) -> None:
        """Save a route that came from outside the traffic. It is read back, so that a recording holds it."""
        await self.on_disk(self._store.update, self._tool, entry.id, lambda saved: saved or conversation)
        entry.conversation = await self.read(entry)

    def on_disk_later(self, work: Callable[..., None], *args: object) -> asyncio.Task[None]:
        working = self.on_disk(work, *args)

        async def wait() -> None:
            await working

        return self.spawn(wait())

    def on_disk[Result](self, work: Callable[..., Result], *args: object) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._disk, work, *args)

    def spawn[Result](self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def settle(self) -> None:
        while self._background:
            await asyncio.wait(self._background)

    async def close(self) -> None:
        for entry in self._open.values():
            self._let_go(entry)
        await self.settle()
        self._disk.shutdown()

    def _let_go(self, entry: OpenConversation) -> None:
        self._disk.submit(self._keep, entry)
        for lock in filter(None, (entry.ownership, entry.presence)):
            self._disk.submit(lock.release)
        entry.ownership = entry.presence = None

    # The rest runs on the disk's thread, which alone touches `unsaved`.

    def _keep(self, entry: OpenConversation, *changes: Change) -> None:
        entry.unsaved += changes
        if entry.unsaved:
            try:
                self._save(entry, lambda saved: saved)
            except SwitchboardError as error:
                entry.save_problem = error.message

    def _save(self, entry: OpenConversation, change: Change) -> Conversation | None:
        saved = self._store.update(
            self._tool, entry.id, lambda old: change(_with_unsaved(entry, self._loaded(entry.id, old)))
        )
        entry.unsaved, entry.save_problem = [], None
        self._observers.tell(lambda observer: observer.saved(entry.id, saved))
        return saved

    def _read(self, entry: OpenConversation) -> Conversation | None:
        return _with_unsaved(entry, self._loaded(entry.id, self._store.load(self._tool, entry.id)))

    def _loaded(self, conversation_id: str, found: Conversation | None) -> Conversation | None:
        self._observers.tell(lambda observer: observer.loaded(conversation_id, found))
        return found

    def _find_parent(self, turn: Turn) -> Conversation | None:
        if turn.parent_id:
            return self._loaded(turn.parent_id, self._store.load(self._tool, turn.parent_id))
        candidates = [found for opening in turn.openings for found in self._store.with_opening(self._tool, opening)]
        for candidate in candidates:
            self._loaded(candidate.conversation_id, candidate)
        return common_route(candidates, turn.trail)


def _with_unsaved(entry: OpenConversation, conversation: Conversation | None) -> Conversation | None:
    for change in entry.unsaved:
        conversation = change(conversation)
    return conversation
