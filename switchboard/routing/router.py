"""Gives each request its route. It locks and loads the conversation, classifies, calls `step` and saves the result."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from switchboard.agents import AGENTS
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.actions import Action
from switchboard.core.answers import Judgement
from switchboard.core.caching import CacheState, updates_for
from switchboard.core.events import Asked, Judged, Objection, Occasion, Opened, Refused, Replied, RoutingEvent
from switchboard.core.marks import marks_for
from switchboard.core.ownership import adapts
from switchboard.core.policy.fields import Policy
from switchboard.core.questions import Questions, questions_for
from switchboard.core.records import Conversation, Decision, Pair, Selection, Usage
from switchboard.core.selection import Selector
from switchboard.core.step import Stepped, action_for, first_decision, step
from switchboard.core.subagents import has_own_task
from switchboard.core.terms import ALIAS
from switchboard.core.turns import MAIN_TURNS, Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.caching import CacheWatch, LatestReply
from switchboard.routing.conversations import OpenConversation, OpenConversations
from switchboard.routing.judging import FOLLOW_UP_WAIT_MS, judge
from switchboard.routing.observers import Observer, Observers, RequestRoute
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import open_selector, with_plain, with_project
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.log import Log
from switchboard.store.times import utc_time

_CLASSIFIED = (Action.START, Action.RESTART, Action.ADAPT, Action.FOLLOW)
_NEED_A_PARENT = (Action.INHERIT, Action.NOTE_CHOICE, Action.BORROW_OR_FAST, Action.BORROW_OR_UNCERTAIN)


class Router:
    """Routes the conversations of one tool."""

    def __init__(
        self,
        selector: Selector,
        classifier: Classifier,
        store: ConversationStore,
        clock: Callable[[], float] = time.time,
        observers: Iterable[Observer] = (),
        transcript_pair: Callable[[str], Pair | None] = lambda _: None,
        cache_watch: CacheWatch | None = None,
    ) -> None:
        # It is replaced as the launch learns of the plain CLI's settings, of limits and of refusals.
        self.selector = replace(selector, launched_at=selector.launched_at or utc_time(clock()))
        self.classifier = classifier
        self.store = store
        self.observers = Observers(observers, Log(store.home))
        self._clock = clock
        self._transcript_pair = transcript_pair
        self._cache_watch = cache_watch or CacheWatch(store)
        self._open = OpenConversations(selector.tool, store, self.observers)
        self._warming: asyncio.Future[None] | None = None

    def warm(self) -> None:
        """Load the classifier while the CLI starts. If that fails, the first classification says why."""
        self._warming = asyncio.get_running_loop().run_in_executor(None, self.classifier.warm)
        self._warming.add_done_callback(asyncio.Future.exception)

    async def judge(self, task: str, questions: Questions | None = None) -> Judgement:
        """Make one attempt at classifying a task, within the policy's deadline."""
        asked = questions or questions_for(self.selector)

        def report(sent: str, judgement: Judgement) -> None:
            self.observers.tell(lambda observer: observer.classified(sent, asked, judgement))

        return await judge(self.classifier, task, asked, self.selector.policy.classifier, report)

    async def preview(self, task: str, judgement: Judgement | None = None, *, follow_up: bool = False) -> Decision:
        """The decision that a new conversation with this task would get. Nothing is saved."""
        judgement = judgement or await self.judge(task, questions_for(self.selector, follow_up=follow_up))
        return first_decision(self.selector, task, judgement)

    async def route(self, turn: Turn) -> RequestRoute:
        is_main = turn.kind in MAIN_TURNS
        if turn.conversation_id is None:
            if is_main:
                raise SwitchboardError("no_identity", "The request names no conversation.", "Start a new conversation.")
            return await self._route(replace(turn, agent_id=None), OpenConversation(""))
        if turn.kind is Kind.UNROUTED:
            return await self._forwarded(turn, turn.conversation_id)
        if not is_main and turn.kind is not Kind.SIDE:
            return await self._route_beside_the_turn(turn, turn.conversation_id)
        entry = self._open.entry(turn.conversation_id)
        if turn.kind is Kind.SIDE:  # it does not queue behind a turn that is being classified
            await self.lookup(entry.id)
            return await self._route(turn, entry)
        async with entry.turn_lock:
            if not await self._own(turn, entry):
                return RequestRoute(Action.NOTE_CHOICE, None)
            await self._open.refresh(entry, turn)
            return await self._route(turn, entry)

    def anticipate(self, turn: Turn) -> None:
        """Start classifying a first prompt that a hook has announced, before its request arrives."""
        if turn.conversation_id is not None:
            entry = self._open.entry(turn.conversation_id)
            if entry.conversation is None and not (entry.early and entry.early[0] == turn.task):
                entry.early = (turn.task, self._open.spawn(self.judge(turn.task)))

    def accepted(self, turn: Turn, route: RequestRoute) -> None:
        """Note that the provider has begun a successful reply."""
        self._note_reply(turn, route, None, ())

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None, openings: tuple[str, ...] = ()) -> None:
        """Note that a successful reply has ended, whole or cut. `openings` are the hashes that it made known."""
        self._note_reply(turn, route, usage, openings)
        self.observers.tell(lambda observer: observer.replied(turn, route, usage))

    async def refused(self, turn: Turn, route: RequestRoute, objection: Objection) -> Selection | None:
        """Note that the provider has refused a routed request. Gives the route to try it on again, if any."""
        assert route.selection is not None
        model = route.selection.model
        selector = self.selector
        if objection == "model":
            selector = replace(selector, refused=selector.refused | {model})
            # If every model is refused, the fault is the login's, and the next turn tries them all again.
            self.selector = selector if selector.has_a_model else replace(selector, refused=frozenset())
        if objection == "updates":
            await self._open.on_disk(self._cache_watch.stop_updates, model)
        if route.conversation is None or turn.conversation_id != route.conversation.conversation_id:
            return None
        entry = self._open.entry(route.conversation.conversation_id)
        async with entry.turn_lock:
            event = Refused(selector, turn, self._now(), model, objection, route.conversation.cause.turn_id)
            if turn.kind not in MAIN_TURNS:
                return step(entry.conversation, event).route
            return (await self._open.commit(entry, event)).route

    def attend(self, conversation_id: str) -> None:
        self._open.attend(conversation_id)

    async def lookup(self, conversation_id: str) -> Conversation | None:
        """Return the conversation as this process routes it, or else as it is saved."""
        entry = self._open.entry(conversation_id)
        if entry.ownership is None:
            saved = await self._open.read(entry)
            if entry.ownership is None:
                entry.conversation = saved
        return entry.conversation

    def peek(self, conversation_id: str) -> tuple[Conversation | None, str | None]:
        """Return the conversation and why its last save failed, without touching the disk."""
        entry = self._open.peek(conversation_id)
        return (entry.conversation, entry.save_problem) if entry else (None, None)

    def release(self, conversation_id: str) -> None:
        self._open.release(conversation_id)

    async def settle(self) -> None:
        """Wait for late classifications and for saves."""
        await self._open.settle()

    async def close(self) -> None:
        await self._open.close()
        await self.classifier.close()
        self.observers.tell(lambda observer: observer.closed())

    def _now(self) -> str:
        return utc_time(self._clock())

    async def _forwarded(self, turn: Turn, conversation_id: str) -> RequestRoute:
        """Let a request that names its model pass, with the effort updates that its history was first sent with."""
        conversation = self.peek(conversation_id)[0]
        if conversation is None:
            with suppress(SwitchboardError):
                conversation = await self.lookup(conversation_id)
        if conversation and self.selector.catalog.describe(turn.tool, turn.model or "").history_bound:
            return RequestRoute(Action.FORWARD, None, conversation, conversation.updates)
        return RequestRoute(Action.FORWARD, None, conversation, marks_for(conversation, turn))

    async def _route_beside_the_turn(self, turn: Turn, conversation_id: str) -> RequestRoute:
        """Route a request of a subagent, a review or a compaction.

        Subagents are classified side by side. The requests of each queue, so the later ones find its route.
        """
        async with self._open.subagent_lock(conversation_id, turn.agent_id):
            entry = self._open.entry(conversation_id)
            async with entry.turn_lock:
                await self._open.refresh(entry, turn)
            return await self._route(turn, entry)

    async def _own(self, turn: Turn, entry: OpenConversation) -> bool:
        """Take ownership of the conversation, or raise.

        A request that names its model needs nothing of ours. It gets False in place of an error, and goes on unnoted.
        """
        if turn.kind is Kind.MANUAL:
            self.attend(entry.id)
            with suppress(SwitchboardError):
                if await self._open.own(entry, wait=not entry.out_of_reach):
                    await self._open.refresh(entry, turn)
                    return True
            entry.out_of_reach = True
            return False
        if not await self._open.own(entry):
            raise SwitchboardError(
                "conversation_in_use",
                f"Conversation {entry.id} is already open in another Switchboard session.",
                "Close that session, or fork the conversation.",
            )
        return True

    async def _route(self, turn: Turn, entry: OpenConversation) -> RequestRoute:
        parent = await self._open_with_a_past(turn, entry)
        action = action_for(entry.conversation, Occasion(self.selector, turn, self._now()))
        judging = self._start_judging(turn, entry, action)
        cache = (
            await self._cache(turn, entry) if turn.kind in MAIN_TURNS and action is not Action.KEEP else CacheState()
        )
        judgement = await self._in_time(judging, entry, action) if judging else None
        event = Asked(self.selector, turn, self._now(), judgement, cache, parent)
        self.observers.tell(lambda observer: observer.weighed(event))
        if action is Action.DELEGATE or (turn.agent_id and (turn.needs_mark or turn.flagged)):
            conversation, selection = await self._delegate(entry, event)
        else:
            conversation, selection = await self._apply(entry, event)
            if judgement:
                self._decided(turn, conversation)
            elif judging:
                self._open.spawn(self._judged_late(turn, entry, judging))
        _check_allowed(self.selector, turn, selection)
        conversation = conversation or parent
        updates = updates_for(conversation, selection, self.selector.catalog) if conversation and selection else None
        marks = marks_for(conversation, turn)
        return RequestRoute(action, selection, conversation, marks or updates, cache)

    async def _open_with_a_past(self, turn: Turn, entry: OpenConversation) -> Conversation | None:
        """Give a conversation with no route its parent's or its transcript's. Gives the parent, if there is one."""
        if entry.conversation:
            return None
        action = action_for(None, Occasion(self.selector, turn, self._now()))
        if action is Action.NOTE_CHOICE:  # which never fails its request
            with suppress(SwitchboardError):
                if parent := await self._open.find_parent(turn):
                    await self._apply(entry, Opened(self.selector, turn, self._now(), parent))
            return None
        parent = await self._open.find_parent(turn) if action in _NEED_A_PARENT else None
        if action is Action.INHERIT and parent:
            await self._apply(entry, Opened(self.selector, turn, self._now(), parent))
        elif action is Action.INHERIT:
            shown = await asyncio.to_thread(self._transcript_pair, entry.id)
            await self._open.save_adopted(
                entry, step(None, Opened(self.selector, turn, self._now(), None, shown)).conversation
            )
        return parent

    def _start_judging(self, turn: Turn, entry: OpenConversation, action: Action) -> asyncio.Task[Judgement] | None:
        if action is Action.DELEGATE and has_own_task(turn):
            return self._open.spawn(self.judge(turn.task))
        if action not in _CLASSIFIED:
            return None
        early, entry.early = entry.early, None
        if action is Action.START and early and early[0] == turn.task:
            return early[1]
        asks_kind = action is not Action.START and turn.kind is Kind.FOLLOW_UP
        follow_up = asks_kind and adapts(entry.conversation, self.selector)
        return self._open.spawn(
            self.judge(turn.task, questions_for(self.selector, follow_up=follow_up, after=turn.after))
        )

    async def _in_time(
        self, judging: asyncio.Task[Judgement], entry: OpenConversation, action: Action
    ) -> Judgement | None:
        """Wait for a judgement for as long as the request may. The classifier's start-up does not count."""
        if action not in (Action.ADAPT, Action.FOLLOW):
            return await asyncio.shield(judging)
        if not adapts(entry.conversation, self.selector):
            return None
        if self._warming:
            await asyncio.wait([self._warming], timeout=self.selector.policy.classifier.timeout_ms / 1000)
        await asyncio.wait([judging], timeout=FOLLOW_UP_WAIT_MS / 1000)
        return judging.result() if judging.done() else None

    async def _cache(self, turn: Turn, entry: OpenConversation) -> CacheState:
        if turn.kind is Kind.MANUAL:
            return CacheState()
        known = entry.conversation
        model = self.selector.catalog.describe(turn.tool, known.selection.model if known else "")
        return await self._open.on_disk(self._cache_watch.state, turn, model, entry.latest, self._clock())

    async def _apply(self, entry: OpenConversation, event: RoutingEvent) -> Stepped:
        """Take a step. A new route or effort update is on disk before its request leaves; the rest is saved later."""
        before = entry.conversation
        stepped = step(before, event)
        after = stepped.conversation
        if after is before:
            return stepped
        is_needed = not (before and after) or (before.selection, before.updates) != (after.selection, after.updates)
        if is_needed and event.turn.kind is not Kind.MANUAL:
            return await self._open.commit(entry, event)
        self._open.save_later(entry, event, after)
        return stepped

    async def _delegate(self, entry: OpenConversation, event: Asked) -> Stepped:
        name = event.turn.agent_id or ""
        async with entry.turn_lock:
            before = entry.conversation
            stepped = step(before, event)
            if (after := stepped.conversation) and after is not before:
                await self._open.save_later(entry, event, after)
                if name in after.subagents and not (before and name in before.subagents):
                    self.observers.tell(lambda observer: observer.decided(after.subagents[name], after))
        return stepped

    async def _judged_late(self, turn: Turn, entry: OpenConversation, judging: asyncio.Task[Judgement]) -> None:
        judgement = await judging
        self._note(entry, Judged(self.selector, turn, self._now(), judgement))
        self._decided(turn, entry.conversation)

    def _decided(self, turn: Turn, conversation: Conversation | None) -> None:
        decisions = (conversation.last_decision, *conversation.history) if conversation else ()
        if conversation and (made := next((one for one in decisions if one.turn_id == turn.turn_id), None)):
            self.observers.tell(lambda observer: observer.decided(made, conversation))

    def _note_reply(self, turn: Turn, route: RequestRoute, usage: Usage | None, openings: tuple[str, ...]) -> None:
        if turn.kind not in MAIN_TURNS or not turn.conversation_id:
            return
        entry = self._open.peek(turn.conversation_id)
        if entry and route.selection:
            model = route.selection.model
            self._note(entry, Replied(self.selector, turn, self._now(), model, route.cache, usage, openings))
        if usage:
            latest = LatestReply(usage, self._clock())
            self._open.on_disk_later(self._cache_watch.save, turn, latest)
            if entry:
                entry.latest = latest

    def _note(self, entry: OpenConversation, event: RoutingEvent) -> None:
        """Take a step that no request waits for."""
        if (after := step(entry.conversation, event).conversation) is not entry.conversation:
            self._open.save_later(entry, event, after)


def _check_allowed(selector: Selector, turn: Turn, selection: Selection | None) -> None:
    """Raise if the CLI's own settings ban the model, even a pinned one. The CLI itself sees only the alias."""
    if selection and selection.model in selector.plain.forbidden:
        raise SwitchboardError(
            "model_forbidden",
            f"This conversation is on {selection.model}, which the CLI's own settings do not allow.",
            f"Move it with `switchboard pin {turn.tool} {turn.conversation_id} --tier standard`.",
        )


def open_router(
    tool: str,
    env: Mapping[str, str],
    policy: Policy | None = None,
    observers: Iterable[Observer] = (),
    *,
    ask: bool = True,
    folder: str = ".",
    classifier: Classifier | None = None,
) -> Router:
    """Make the router for a tool. Without `ask`, the caller tells the selector what the plain CLI would do."""

    def transcript_pair(conversation_id: str) -> Pair | None:
        if (found := AGENTS[tool].transcripts.find(conversation_id, env)) is None:
            return None
        model, effort = AGENTS[tool].transcripts.last_pair(found) or (ALIAS, None)
        return Pair(model=model[:256], effort=effort)

    selector = with_project(open_selector(tool, env, policy), folder)
    selector = with_plain(selector, env) if ask else selector
    home = home_folder(env)
    classifier = classifier or open_classifier(load_connection(home, env), selector.policy.classifier, env)
    return Router(selector, classifier, ConversationStore(home), observers=observers, transcript_pair=transcript_pair)
