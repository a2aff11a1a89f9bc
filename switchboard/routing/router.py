"""Gives each turn its route: owns and loads its conversation, and does what the table of turns says."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from switchboard.agents import AGENTS
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Judgement
from switchboard.core.conversation import in_context, saved_state
from switchboard.core.policy.fields import Policy
from switchboard.core.questions import Questions, questions_for
from switchboard.core.records import Conversation, Decision, Pair, Usage
from switchboard.core.selection import Selector
from switchboard.core.terms import ALIAS
from switchboard.core.turns import HANDLING, MAIN_TURNS, USER_TURNS, Action, Kind, Turn, action_for
from switchboard.errors import SwitchboardError
from switchboard.routing import following, starting
from switchboard.routing.caching import Caching
from switchboard.routing.context import Context
from switchboard.routing.conversations import Open, OpenConversations
from switchboard.routing.observers import Observer, Observers, Route
from switchboard.routing.refusals import Refusals
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import open_selector, with_plain, with_project
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.log import Log


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Router:
    """Routes the conversations of one tool."""

    def __init__(
        self,
        selector: Selector,
        classifier: Classifier,
        store: ConversationStore,
        clock: Callable[[], str] = now,
        observers: Iterable[Observer] = (),
        transcript_pair: Callable[[str], Pair | None] = lambda _: None,
        caching: Caching | None = None,
    ) -> None:
        self.classifier = classifier
        self.store = store
        self.observers = Observers(observers, Log(store.home))
        self._open = OpenConversations(selector.tool, store, self.observers)
        caching = caching or Caching(selector.catalog, selector.tool, store)
        self._context = Context(selector, classifier, self._open, caching, self.observers, clock, transcript_pair)
        self.refusals = Refusals(self._context)

    @property
    def selector(self) -> Selector:
        return self._context.selector

    @selector.setter
    def selector(self, selector: Selector) -> None:
        self._context.selector = selector

    def warm(self) -> None:
        """Load the classifier while the CLI starts. If that fails, the first classification says why."""
        self._context.warming = asyncio.get_running_loop().run_in_executor(None, self.classifier.warm)
        self._context.warming.add_done_callback(asyncio.Future.exception)

    async def judge(self, task: str, questions: Questions | None = None) -> Judgement:
        return await self._context.judge(task, questions)

    async def preview(self, task: str, judgement: Judgement | None = None, *, follow_up: bool = False) -> Decision:
        """The decision that a new conversation with this task would get. Nothing is saved."""
        turn = Turn(self.selector.tool, Kind.FIRST, "preview", "preview", "preview", task=task)
        judgement = judgement or await self.judge(task, questions_for(self.selector, follow_up=follow_up))
        return self._context.rules(turn).first_decision(judgement)

    async def route(self, turn: Turn) -> Route:
        handling = HANDLING[turn.kind]
        if turn.conversation_id is None:
            if handling.owns:
                raise SwitchboardError("no_identity", "The request names no conversation.", "Start a new conversation.")
            return await self._apply(replace(turn, agent_id=None), Open(""))
        if turn.kind is Kind.UNROUTED:
            return Route(Action.FORWARD, None, self.peek(turn.conversation_id)[0])
        entry = self._open.entry(turn.conversation_id)
        if not handling.waits:
            await self.lookup(entry.id)
            return await self._apply(turn, entry)
        async with entry.turn_lock:
            if handling.owns and not await self._own(turn, entry):
                return Route(Action.NOTE_CHOICE, None)
            await self._refresh(turn, entry)
            if handling.owns:
                if self.selector.launch_tier and turn.kind in USER_TURNS and not entry.on_launch_tier:
                    turn, entry.on_launch_tier = replace(turn, tier=self.selector.launch_tier), True
                return await self._apply(in_context(turn, entry.conversation), entry)
        return await self._apply(turn, entry)  # subagents are classified side by side

    def anticipate(self, turn: Turn) -> None:
        """Start classifying a first prompt that a hook has announced, before its request arrives."""
        if turn.conversation_id is not None:
            entry = self._open.entry(turn.conversation_id)
            if entry.conversation is None and not (entry.early and entry.early[0] == turn.task):
                entry.early = (turn.task, self._open.spawn(self.judge(turn.task)))

    def attend(self, conversation_id: str) -> None:
        self._open.attend(conversation_id)

    async def lookup(self, conversation_id: str) -> Conversation | None:
        """The conversation as this process routes it, or as it is saved."""
        entry = self._open.entry(conversation_id)
        if entry.ownership is None:
            saved = await self._open.read(entry)
            if entry.ownership is None:
                entry.conversation = saved
        return entry.conversation

    def peek(self, conversation_id: str) -> tuple[Conversation | None, str | None]:
        """What is known without touching the disk: the conversation, and why its last save failed."""
        entry = self._open.peek(conversation_id)
        return (entry.conversation, entry.save_problem) if entry else (None, None)

    def confirm(self, conversation_id: str, openings: tuple[str, ...] = ()) -> None:
        """The provider has accepted a main request; `openings` are hashes that its reply made known."""
        entry = self._open.entry(conversation_id)
        entry.unproven = None
        self._context.note_openings(entry, openings)

    def accepted(self, turn: Turn) -> None:
        """The provider has begun a successful reply to a routed request."""
        if turn.conversation_id and turn.kind in MAIN_TURNS:
            self.confirm(turn.conversation_id)
            self._context.caching.accepted(self._open.entry(turn.conversation_id).cache)

    def replied(self, turn: Turn, route: Route, usage: Usage | None) -> None:
        entry = self._open.peek(turn.conversation_id or "")
        if entry and usage and route.selection and turn.kind in MAIN_TURNS:
            self._context.caching.replied(turn, route.selection.model, usage, entry.cache)
        self.observers.tell(lambda observer: observer.replied(turn, route, usage))

    def release(self, conversation_id: str) -> None:
        self._open.release(conversation_id)

    async def settle(self) -> None:
        """Wait for follow-up assessments and saves."""
        await self._open.settle()

    async def close(self) -> None:
        await self._open.close()
        await self.classifier.close()
        self.observers.tell(lambda observer: observer.closed())

    async def _own(self, turn: Turn, entry: Open) -> bool:
        """A request that names its model needs nothing of ours, so it goes on even where it cannot be noted."""
        if turn.kind is Kind.MANUAL:
            self.attend(entry.id)
            with suppress(SwitchboardError):
                if await self._open.own(entry, wait=not entry.left_alias):
                    await self._refresh(turn, entry)
                    return True
            entry.left_alias = True
            return False
        if not await self._open.own(entry):
            raise SwitchboardError(
                "conversation_in_use",
                f"Conversation {entry.id} is already open in another Switchboard session.",
                "Close that session, or fork the conversation.",
            )
        return True

    async def _refresh(self, turn: Turn, entry: Open) -> None:
        """The saved route is read again at each new turn of the user's, since `pin` may have changed it."""
        new_turn = (turn.kind in USER_TURNS or turn.kind is Kind.MANUAL) and turn.turn_id != entry.read_for
        if new_turn or not (entry.ownership and entry.conversation):
            entry.conversation = await self._open.read(entry) or entry.conversation
            entry.read_for = turn.turn_id if new_turn else entry.read_for

    async def _apply(self, turn: Turn, entry: Open) -> Route:
        context, before = self._context, entry.conversation
        adapting = context.rules(turn).adapts(before) and (turn.kind in USER_TURNS or _may_delegate(turn, before))
        action = action_for(turn.kind, saved_state(before, turn), adapting=adapting)
        match action:
            case Action.FORWARD:
                return Route(action, None)
            case Action.NOTE_CHOICE if turn.passing and before:
                return Route(Action.FORWARD, None, before)
            case Action.NOTE_CHOICE:
                await starting.note_choice(context, turn, entry)
                return Route(action, None, entry.conversation)
            case Action.BORROW_OR_FAST | Action.BORROW_OR_UNCERTAIN:
                if parent := await self._open.find_parent(turn):
                    return self._on(parent, turn, action)
                fast = action is Action.BORROW_OR_FAST
                selection = self.selector.select("routine" if fast else "uncertain", turn.tokens)
                return Route(action, context.for_request(turn, selection))
            case Action.DELEGATE:
                await following.delegate(context, turn, entry)
            case Action.START:
                await starting.start(context, turn, entry)
            case Action.INHERIT:
                if not await starting.inherit(context, turn, entry):
                    await starting.adopt(context, turn, entry)
                    return await self._apply(turn, entry)
            case Action.ADAPT if before and context.rules(turn).is_ours(before):
                await following.adapt(context, turn, entry)
            case Action.FOLLOW | Action.ADAPT:
                following.follow(context, turn, entry)
            case Action.KEEP if turn.kind is Kind.CONTINUATION and turn.detection == "saved-route":
                self._open.change(entry, context.rules(turn).lose_track)
        if turn.kind in MAIN_TURNS:
            await following.note_request(context, turn, entry, before, action)
        assert entry.conversation is not None
        return self._on(entry.conversation, turn, action)

    def _on(self, conversation: Conversation, turn: Turn, action: Action) -> Route:
        own = conversation.subagents.get(turn.agent_id or "")
        selection = self._context.for_request(turn, own.selection if own else conversation.selection)
        return Route(action, selection, conversation, self._context.caching.updates(conversation, selection))


def _may_delegate(turn: Turn, parent: Conversation | None) -> bool:
    return turn.agent_id is not None and (parent is not None or (turn.command and turn.parent_id is None))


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
    """Without `ask`, the caller tells the selector what the plain CLI would do."""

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
