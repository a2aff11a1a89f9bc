"""Gives each turn its route: own the conversation, load it, classify within the deadline, decide, save."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Failure, Judgement
from switchboard.core.conversation import Moment, common_route, in_context, saved_state, with_openings
from switchboard.core.policy.fields import Policy
from switchboard.core.questions import Questions, questions_for
from switchboard.core.records import Conversation, Decision, Origin, Selection
from switchboard.core.selection import Selector
from switchboard.core.turns import MAIN_TURNS, USER_TURNS, Action, Kind, Saved, Turn, action_for
from switchboard.errors import SwitchboardError
from switchboard.routing.observers import Observer, Observers, Route
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import open_selector, with_plain
from switchboard.store.conversations import ConversationStore, check_id
from switchboard.store.home import home_folder
from switchboard.store.locks import Lock
from switchboard.store.log import Log

__all__ = ["Route", "Router", "open_router"]

MAX_OPEN_CONVERSATIONS = 100  # each holds up to two file descriptors, of macOS's 256
MASKING_MARGIN = 64_000  # a classifier cuts a task itself, after it has masked any secret that the cut would split
HANDOVER_SECONDS = 1.5  # a proxy whose CLI has just exited needs a moment to let go


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass(slots=True)
class _Open:
    """What this process knows about one conversation."""

    turn_lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    ownership: Lock | None = None
    presence: Lock | None = None  # keeps `prune` away while the conversation is open but not owned
    conversation: Conversation | None = None
    early: tuple[str, asyncio.Task[Judgement]] | None = None
    left_alias: bool = False
    unproven: bool = False  # pinned by this process, and the provider has yet to accept a request
    save_problem: str | None = None


class Router:
    """Routes the conversations of one tool."""

    def __init__(
        self,
        selector: Selector,
        classifier: Classifier,
        store: ConversationStore,
        clock: Callable[[], str] = now,
        observers: Iterable[Observer] = (),
    ) -> None:
        self.selector = selector
        self.classifier = classifier
        self.store = store
        # Called with each decision once its classification, if it gets one, is known.
        self.on_decision: Callable[[Decision, Conversation], None] = lambda decision, conversation: None
        self.observers = Observers(observers, Log(store.home))
        self._clock = clock
        self._open: OrderedDict[str, _Open] = OrderedDict()
        self._disk = ThreadPoolExecutor(1, "routes")  # one thread, so a read follows the writes before it
        self._background: set[asyncio.Task[Any]] = set()

    async def judge(self, task: str, questions: Questions | None = None) -> Judgement:
        """One attempt at classifying a task, within the policy's deadline."""
        if not task.strip():
            return Judgement(Failure("no-task", "the prompt has no text to classify"))
        settings = self.selector.policy.classifier
        questions = questions or questions_for(self.selector)
        started = time.perf_counter()
        try:
            async with asyncio.timeout(settings.timeout_ms / 1000):
                text = task[: settings.max_context_chars + MASKING_MARGIN]
                result = await self.classifier.classify(text, questions)
        except TimeoutError:
            result = Failure("timeout", f"the classifier timed out after {settings.timeout_ms} ms")
        except Exception as error:  # a faulty classifier must not cost the user a turn
            result = Failure("error", f"the classifier failed ({type(error).__name__})")
        latency_ms = round((time.perf_counter() - started) * 1000, 1)
        judgement = Judgement(result, len(task) > settings.max_context_chars, latency_ms)
        self.observers.tell(lambda observer: observer.classified(task, questions, judgement))
        return judgement

    async def preview(self, task: str, judgement: Judgement | None = None) -> Decision:
        """The decision that a new conversation with this task would get. Nothing is saved."""
        turn = Turn(self.selector.tool, Kind.FIRST, "preview", "preview", "preview", task=task)
        return self._moment(turn).first_decision(judgement or await self.judge(task))

    async def route(self, turn: Turn) -> Route:
        if turn.kind is Kind.UNROUTED:
            return Route(Action.FORWARD, None)
        if turn.conversation_id is None:
            if turn.kind in MAIN_TURNS:
                raise SwitchboardError("no_identity", "The request names no conversation.", "Start a new conversation.")
            return await self._apply(turn, _Open())
        entry = self._entry(turn.conversation_id)
        if turn.kind is Kind.MANUAL:
            self.attend(turn.conversation_id)
            if turn.passing and await self.lookup(turn.conversation_id):
                return Route(Action.FORWARD, None)
            return await self._apply(turn, entry)
        if turn.kind is Kind.SIDE:  # a title must not wait for the first turn's classifier
            await self.lookup(turn.conversation_id)
            return await self._apply(turn, entry)
        async with entry.turn_lock:
            await self._refresh(turn, turn.conversation_id, entry)
            return await self._apply(in_context(turn, entry.conversation), entry)

    def anticipate(self, turn: Turn) -> None:
        """Start classifying a first prompt that a hook has announced, before its request arrives."""
        if turn.conversation_id is not None:
            entry = self._entry(turn.conversation_id)
            if entry.conversation is None and not (entry.early and entry.early[0] == turn.task):
                entry.early = (turn.task, self._spawn(self.judge(turn.task)))

    def attend(self, conversation_id: str) -> None:
        """A session has opened this conversation, and may idle in it for long before its next turn."""
        with suppress(SwitchboardError):  # that turn reports an unwritable folder or an impossible id
            entry = self._entry(conversation_id)
            if not (entry.ownership or entry.presence):
                entry.presence = self.store.attend(self.selector.tool, conversation_id)

    async def lookup(self, conversation_id: str) -> Conversation | None:
        """The conversation as this process routes it, or as it is saved."""
        entry = self._entry(conversation_id)
        if entry.ownership is None and not entry.left_alias:
            saved = await self._on_disk(self._load, conversation_id)
            if entry.ownership is None:
                entry.conversation = saved
        return entry.conversation

    def peek(self, conversation_id: str) -> tuple[Conversation | None, str | None]:
        """What is known without touching the disk: the conversation, and why its last save failed."""
        entry = self._open.get(conversation_id)
        return (entry.conversation, entry.save_problem) if entry else (None, None)

    def confirm(self, conversation_id: str, openings: tuple[str, ...] = ()) -> None:
        """The provider has accepted a main request; `openings` are hashes that its reply made known."""
        entry = self._entry(conversation_id)
        entry.unproven = False
        self._note_openings(entry, openings)

    async def withdraw(self, conversation_id: str) -> bool:
        """Drop a brand-new pin whose model the provider refuses, and avoid that model from here on."""
        entry = self._entry(conversation_id)
        async with entry.turn_lock:
            if not entry.unproven or entry.conversation is None:
                return False
            self.selector = replace(self.selector, refused=self.selector.refused | {entry.conversation.selection.model})
            entry.conversation, entry.unproven = None, False
            await self._on_disk(self._update, conversation_id, lambda _: None)
            return True

    def release(self, conversation_id: str) -> None:
        """Let another process own a conversation that the CLI has left."""
        entry = self._open.get(conversation_id)
        if entry and not entry.turn_lock.locked():
            del self._open[conversation_id]
            self._unlock(entry)

    async def settle(self) -> None:
        """Wait for follow-up assessments and saves."""
        while self._background:
            await asyncio.wait(self._background)

    async def close(self) -> None:
        for entry in self._open.values():
            self._unlock(entry)
        await self.settle()
        await self.classifier.close()
        self._disk.shutdown()
        self.observers.tell(lambda observer: observer.closed())

    async def _apply(self, turn: Turn, entry: _Open) -> Route:
        action = action_for(turn.kind, saved_state(entry.conversation, turn))
        match action:
            case Action.NOTE_CHOICE:
                self._note_choice(turn, entry)
                return Route(action, None, entry.conversation)
            case Action.BORROW_OR_FAST | Action.BORROW_OR_UNCERTAIN:
                if parent := await self._on_disk(self._find_parent, turn):
                    return Route(action, parent.selection, parent)
                fast = action is Action.BORROW_OR_FAST
                return Route(action, self.selector.select("routine" if fast else "uncertain", turn.tokens))
            case Action.START:
                await self._start(turn, entry)
            case Action.INHERIT:
                await self._inherit(turn, entry)
            case Action.FOLLOW:
                self._follow(turn, entry)
            case Action.KEEP if turn.kind is Kind.CONTINUATION and turn.detection == "saved-route":
                self._change(entry, self._moment(turn).lose_track)
        assert entry.conversation is not None
        if turn.kind in MAIN_TURNS:
            self._note_openings(entry, turn.openings)
        return Route(action, entry.conversation.selection, entry.conversation)

    async def _refresh(self, turn: Turn, conversation_id: str, entry: _Open) -> None:
        """Own the conversation if the turn needs that, and read it at each new user turn: `pin` may have changed it."""
        known = entry.conversation
        new_turn = turn.kind in USER_TURNS and not (known and known.last_decision.turn_id == turn.turn_id)
        if entry.ownership and known and not new_turn:
            return
        if entry.ownership is None and turn.kind in MAIN_TURNS:
            known = entry.conversation = None  # another owner may have changed it
            entry.ownership = await asyncio.to_thread(self.store.own, turn.tool, conversation_id, HANDOVER_SECONDS)
            if entry.ownership is None:
                raise SwitchboardError(
                    "conversation_in_use",
                    f"Conversation {conversation_id} is already open in another Switchboard session.",
                    "Close that session, or fork the conversation.",
                )
        entry.conversation = await self._on_disk(self._load, conversation_id) or known

    async def _start(self, turn: Turn, entry: _Open) -> None:
        early, entry.early = entry.early, None
        judgement = await (early[1] if early and early[0] == turn.task else self.judge(turn.task))
        await self._create(turn, entry, self._moment(turn).start(judgement))
        entry.unproven, entry.left_alias = True, False

    async def _inherit(self, turn: Turn, entry: _Open) -> None:
        parent = await self._on_disk(self._find_parent, turn)
        if parent is None:
            problem = "has history but no saved route, and a guess could waste its prompt cache"
            if turn.detection == "saved-route":
                problem = "has no saved route, and nothing shows that this request begins it"
            raise SwitchboardError(
                "no_route",
                f"This conversation {problem}.",
                f"Give it one with `switchboard pin {turn.tool} {turn.conversation_id} --tier standard`, "
                "or resume it at once by adding `--model MODEL` to your command.",
            )
        await self._create(turn, entry, self._moment(turn).inherit(parent))
        if turn.kind in USER_TURNS:
            self._spawn(self._assess(turn, entry))

    async def _create(self, turn: Turn, entry: _Open, new: Conversation) -> None:
        """A new pin is on disk before its first request leaves. One that `pin` has made meanwhile wins."""

        def keep(old: Conversation | None) -> Conversation | None:
            return new if saved_state(old, turn) is Saved.NOTHING else old

        entry.conversation = await self._on_disk(self._update, new.conversation_id, keep)
        if new.parent_id is None:
            self._decided(new.last_decision, new)

    def _follow(self, turn: Turn, entry: _Open) -> None:
        assert entry.conversation is not None
        moment = self._moment(turn)
        returned = entry.left_alias and entry.conversation.manual
        self._change(entry, moment.resume_routing if returned else moment.follow)
        entry.left_alias, entry.save_problem = False, None
        if not entry.conversation.manual:
            self._spawn(self._assess(turn, entry))

    async def _assess(self, turn: Turn, entry: _Open) -> None:
        judgement = await self.judge(turn.task)
        self._change(entry, lambda conversation: self._moment(turn).assessed(conversation, judgement))
        if conversation := entry.conversation:
            decisions = (conversation.last_decision, *conversation.history)
            if decision := next((made for made in decisions if made.turn_id == turn.turn_id), None):
                self._decided(decision, conversation)

    def _note_choice(self, turn: Turn, entry: _Open) -> None:
        """Save a model chosen in the session, so that a resume stays on it. This never holds up the request."""
        known, entry.left_alias = entry.conversation, True
        if turn.model is None:
            return
        selection = Selection(profile=None, model=turn.model[:256], effort=turn.effort)
        origin: Origin = "command-model" if turn.passing else "session-model"
        if not (known and known.manual and known.selection == selection and known.cause.origin != "command-model"):
            moment = self._moment(turn)
            entry.conversation = moment.choose(known, selection, origin)
            self._save(entry, lambda saved: moment.choose(saved, selection, origin))

    def _note_openings(self, entry: _Open, openings: tuple[str, ...]) -> None:
        if openings and entry.conversation and not set(openings) <= set(entry.conversation.openings):
            self._change(entry, lambda conversation: with_openings(conversation, openings))

    def _change(self, entry: _Open, change: Callable[[Conversation], Conversation]) -> None:
        """Apply a change in memory now, and to the saved file in the background."""
        if entry.conversation is not None:
            before, entry.conversation = entry.conversation, change(entry.conversation)
            if entry.conversation is not before:
                self._save(entry, lambda saved: change(saved or before))

    def _save(self, entry: _Open, change: Callable[[Conversation | None], Conversation]) -> None:
        assert entry.conversation is not None
        saving = self._on_disk(self._update, entry.conversation.conversation_id, change)

        async def watch() -> None:
            try:
                await saving
            except SwitchboardError as error:
                entry.save_problem = error.message

        self._spawn(watch())

    def _decided(self, decision: Decision, conversation: Conversation) -> None:
        self.on_decision(decision, conversation)
        self.observers.tell(lambda observer: observer.decided(decision, conversation))

    def _load(self, conversation_id: str) -> Conversation | None:
        return self._loaded(conversation_id, self.store.load(self.selector.tool, conversation_id))

    def _loaded(self, conversation_id: str, found: Conversation | None) -> Conversation | None:
        self.observers.tell(lambda observer: observer.loaded(conversation_id, found))
        return found

    def _update(
        self, conversation_id: str, change: Callable[[Conversation | None], Conversation | None]
    ) -> Conversation | None:
        tool = self.selector.tool
        saved = self.store.update(tool, conversation_id, lambda old: change(self._loaded(conversation_id, old)))
        self.observers.tell(lambda observer: observer.saved(conversation_id, saved))
        return saved

    def _find_parent(self, turn: Turn) -> Conversation | None:
        if turn.parent_id:
            return self._load(turn.parent_id)
        candidates = [found for opening in turn.openings for found in self.store.with_opening(turn.tool, opening)]
        for candidate in candidates:
            self._loaded(candidate.conversation_id, candidate)
        return common_route(candidates)

    def _entry(self, conversation_id: str) -> _Open:
        if conversation_id not in self._open:
            if len(self._open) >= MAX_OPEN_CONVERSATIONS:
                self.release(next(iter(self._open)))
            self._open[check_id(conversation_id)] = _Open()
        self._open.move_to_end(conversation_id)
        return self._open[conversation_id]

    def _unlock(self, entry: _Open) -> None:
        for lock in filter(None, (entry.ownership, entry.presence)):
            self._disk.submit(lock.release)
        entry.ownership = entry.presence = None

    def _moment(self, turn: Turn) -> Moment:
        return Moment(self.selector, turn, self._clock())

    def _on_disk[Result](self, work: Callable[..., Result], *args: object) -> asyncio.Future[Result]:
        return asyncio.get_running_loop().run_in_executor(self._disk, work, *args)

    def _spawn[Result](self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task


def open_router(
    tool: str,
    env: Mapping[str, str],
    policy: Policy | None = None,
    observers: Iterable[Observer] = (),
    *,
    ask: bool = True,
    classifier: Classifier | None = None,
) -> Router:
    """Without `ask`, the caller tells the selector what the plain CLI would do."""
    selector = open_selector(tool, env, policy)
    selector = with_plain(selector, env) if ask else selector
    home = home_folder(env)
    classifier = classifier or open_classifier(load_connection(home, env), selector.policy.classifier, env)
    return Router(selector, classifier, ConversationStore(home), observers=observers)
