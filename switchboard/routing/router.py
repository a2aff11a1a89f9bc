"""Gives each turn its route: own the conversation, load it, classify within the deadline, decide, save."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from switchboard.agents import AGENTS
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Failure, Judgement
from switchboard.core.conversation import TurnRules, in_context, saved_state, with_openings
from switchboard.core.policy.fields import Policy
from switchboard.core.questions import Questions, questions_for
from switchboard.core.records import Conversation, Decision, Origin, Pair, Selection, Usage
from switchboard.core.repinning import default_effort
from switchboard.core.selection import Selector
from switchboard.core.terms import ALIAS
from switchboard.core.turns import HANDLING, MAIN_TURNS, USER_TURNS, Action, Kind, Saved, Turn, action_for
from switchboard.errors import SwitchboardError
from switchboard.routing.caching import Caching, Trial
from switchboard.routing.conversations import Open, OpenConversations
from switchboard.routing.judging import FOLLOW_UP_WAIT_MS, judge
from switchboard.routing.observers import Observer, Observers, Route
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import open_selector, with_plain, with_project
from switchboard.store.adaptation import REJECTED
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
    ) -> None:
        self.selector = selector
        self.classifier = classifier
        self.store = store
        self.observers = Observers(observers, Log(store.home))
        self._warming: asyncio.Future[None] | None = None
        self._caching = Caching(selector.catalog, selector.tool, store)
        self._clock = clock
        self._transcript_pair = transcript_pair
        self._open = OpenConversations(selector.tool, store, self.observers)

    def warm(self) -> None:
        """Load the classifier while the CLI starts. If that fails, the first classification says why."""
        self._warming = asyncio.get_running_loop().run_in_executor(None, self.classifier.warm)
        self._warming.add_done_callback(asyncio.Future.exception)

    async def judge(self, task: str, questions: Questions | None = None) -> Judgement:
        """One attempt at classifying a task, within the policy's deadline."""
        if not task.strip():
            return Judgement(Failure("no-task", "the prompt has no text to classify"))
        asked = questions or questions_for(self.selector)
        judgement = await judge(self.classifier, task, asked, self.selector.policy.classifier)
        self.observers.tell(lambda observer: observer.classified(task, asked, judgement))
        return judgement

    async def preview(self, task: str, judgement: Judgement | None = None, *, follow_up: bool = False) -> Decision:
        """The decision that a new conversation with this task would get. Nothing is saved."""
        turn = Turn(self.selector.tool, Kind.FIRST, "preview", "preview", "preview", task=task)
        judgement = judgement or await self.judge(task, questions_for(self.selector, follow_up=follow_up))
        return self._rules(turn).first_decision(judgement)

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
        self._note_openings(entry, openings)

    def accepted(self, turn: Turn) -> None:
        """The provider has begun a successful reply to a routed request."""
        if turn.conversation_id and turn.kind in MAIN_TURNS:
            self.confirm(turn.conversation_id)
            self._caching.accepted(self._open.entry(turn.conversation_id).cache)

    def replied(self, turn: Turn, route: Route, usage: Usage | None) -> None:
        entry = self._open.peek(turn.conversation_id or "")
        if entry and usage and route.selection and turn.kind in MAIN_TURNS:
            self._caching.replied(turn, route.selection.model, usage, entry.cache)
        self.observers.tell(lambda observer: observer.replied(turn, route, usage))

    async def retract(self, turn: Turn, model: str, *, blamed: bool) -> bool:
        """A request that held effort updates was rejected. Gives whether to have it sent again, without the cause.

        Updates that the provider has accepted stay if they can, since its thinking blocks are bound to them.
        """
        entry = self._open.entry(turn.conversation_id or "")
        async with entry.turn_lock:
            trial, entry.cache.trial = entry.cache.trial, None
            untried = trial is not None and not (trial.before and trial.before.updates)
            moved = trial is not None and trial.moved_effort
            if not (blamed or moved or untried):
                entry.cache.suspect = None
                return False
            before, rules = trial.before if trial and moved else None, self._rules(turn)
            await self._save_now(entry, lambda saved: rules.follow(before) if before else saved.but(updates=()))
            entry.cache.silenced, entry.cache.suspect = True, model if moved and not blamed else None
            if blamed:
                self._caching.stop(model, REJECTED)
            return blamed or moved

    async def back_off(self, turn: Turn, model: str) -> bool:
        """Undo a step up or a subagent's route whose model the provider refuses. Gives whether there was one."""
        entry = self._open.entry(turn.conversation_id or "")
        async with entry.turn_lock:
            trial, known = entry.cache.trial, entry.conversation
            if known and turn.agent_id in known.subagents and model != known.selection.model:
                rules = self._rules(turn)
                await self._save_now(entry, lambda saved: rules.delegate(saved, None))
            elif trial and trial.stepped_up and (before := trial.before) and turn.kind in MAIN_TURNS:
                entry.cache.trial, rules = None, self._rules(turn)
                await self._save_now(entry, lambda _: rules.follow(before).but(advice=None))
            else:
                return False
            self.selector = replace(self.selector, refused=self.selector.refused | {model})
            return True

    async def withdraw(self, conversation_id: str) -> bool:
        """Drop our own first decision, if the provider refuses its model, and avoid that model from here on."""
        entry = self._open.entry(conversation_id)

        def is_ours(saved: Conversation | None) -> bool:
            return saved is not None and saved.cause.turn_id == entry.unproven

        async with entry.turn_lock:
            if entry.conversation is None or not is_ours(entry.conversation):
                return False
            self.selector = replace(self.selector, refused=self.selector.refused | {entry.conversation.selection.model})
            await self._open.commit(entry, lambda saved: None if is_ours(saved) else saved)
            entry.unproven = None
            return True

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
        before = entry.conversation
        adapting = self._rules(turn).adapts(before) and (turn.kind in USER_TURNS or self._may_delegate(turn, before))
        action = action_for(turn.kind, saved_state(before, turn), adapting=adapting)
        match action:
            case Action.FORWARD:
                return Route(action, None)
            case Action.NOTE_CHOICE if turn.passing and before:
                return Route(Action.FORWARD, None, before)
            case Action.NOTE_CHOICE:
                await self._note_choice(turn, entry)
                return Route(action, None, entry.conversation)
            case Action.BORROW_OR_FAST | Action.BORROW_OR_UNCERTAIN:
                if parent := await self._open.find_parent(turn):
                    return self._on(parent, turn, action)
                fast = action is Action.BORROW_OR_FAST
                selection = self.selector.select("routine" if fast else "uncertain", turn.tokens)
                return Route(action, self._for_request(turn, selection))
            case Action.DELEGATE:
                await self._delegate(turn, entry)
            case Action.START:
                await self._start(turn, entry)
            case Action.INHERIT:
                if not await self._inherit(turn, entry):
                    await self._adopt(turn, entry)
                    return await self._apply(turn, entry)
            case Action.ADAPT if before and self._rules(turn).is_ours(before):
                await self._adapt(turn, entry)
            case Action.FOLLOW | Action.ADAPT:
                self._follow(turn, entry)
            case Action.KEEP if turn.kind is Kind.CONTINUATION and turn.detection == "saved-route":
                self._open.change(entry, self._rules(turn).lose_track)
        if turn.kind in MAIN_TURNS:
            await self._note_request(turn, entry, before, action)
        assert entry.conversation is not None
        return self._on(entry.conversation, turn, action)

    def _on(self, conversation: Conversation, turn: Turn, action: Action) -> Route:
        own = conversation.subagents.get(turn.agent_id or "")
        selection = self._for_request(turn, own.selection if own else conversation.selection)
        return Route(action, selection, conversation, self._caching.updates(conversation, selection))

    async def _note_request(self, turn: Turn, entry: Open, before: Conversation | None, action: Action) -> None:
        """An effort update is on disk before its request leaves."""
        self._note_openings(entry, turn.openings)
        if (known := entry.conversation) is None or not known.adapts:
            return
        if known.provisional and turn.kind is Kind.CONTINUATION and turn.turn_id == known.last_decision.turn_id:
            self._open.change(entry, lambda saved: saved.but(provisional=False))  # the model has begun to work
        sent, last = self._for_request(turn, known.selection), known.updates[-1:]
        if action is not Action.KEEP or (last and last[0].effort != sent.effort):
            await self._save_now(entry, lambda saved: self._caching.with_update(turn, saved, sent, entry.cache))
            entry.cache.trial = Trial(before, known)

    async def _save_now(self, entry: Open, change: Callable[[Conversation], Conversation]) -> None:
        if saving := self._open.change(entry, change):
            await saving

    async def _adapt(self, turn: Turn, entry: Open) -> None:
        """The classifier's start-up is the launch's, and does not count against a follow-up's wait."""
        assert entry.conversation is not None
        rules, known, entry.left_alias = self._rules(turn), entry.conversation, False
        if self._warming:
            await asyncio.wait([self._warming], timeout=self.selector.policy.classifier.timeout_ms / 1000)
        questions = questions_for(self.selector, follow_up=turn.kind is Kind.FOLLOW_UP)
        judging = self._open.spawn(self.judge(turn.task, questions))
        now = self._open.on_disk(self._caching.circumstances, turn, known, entry.cache)
        await asyncio.wait([judging], timeout=None if rules.starts_afresh(known) else FOLLOW_UP_WAIT_MS / 1000)
        judgement, circumstances = judging.result() if judging.done() else None, await now

        def adapt(saved: Conversation | None) -> Conversation:
            saved = saved or known
            return rules.adapt(saved, judgement, circumstances) if rules.is_ours(saved) else rules.follow(saved)

        try:
            await self._open.commit(entry, adapt)
        except SwitchboardError:  # a change that a restart would forget is worse than none
            self._open.change(entry, rules.follow)
        if judgement is None:
            self._open.spawn(self._assess(turn, entry, judging))
        else:
            self._decided(entry.conversation.last_decision, entry.conversation)

    def _may_delegate(self, turn: Turn, parent: Conversation | None) -> bool:
        return turn.agent_id is not None and (parent is not None or (turn.command and turn.parent_id is None))

    async def _delegate(self, turn: Turn, entry: Open) -> None:
        async def decide() -> None:
            own_task = turn.command or (turn.task and not turn.effort)
            judgement = await self.judge(turn.task) if own_task else None
            rules = self._rules(turn)
            async with entry.turn_lock:
                start = entry.conversation
                entry.conversation = known = rules.delegate(start, judgement)
                await self._open.save_later(entry, lambda saved: rules.delegate(saved or start, judgement))
            self._decided(known.subagents[name], known)

        name = turn.agent_id or ""
        if name not in entry.delegating and not (entry.conversation and name in entry.conversation.subagents):
            entry.delegating[name] = self._open.spawn(decide())
            entry.delegating[name].add_done_callback(lambda _: entry.delegating.pop(name))
        if deciding := entry.delegating.get(name):
            await asyncio.shield(deciding)

    def _for_request(self, turn: Turn, selection: Selection) -> Selection:
        """A skill's or a subagent's own effort beats the route's, and the CLI's own limits beat both.

        The CLI checks them on the alias only, and they may have tightened since the route was saved.
        """
        if selection.model in self.selector.plain.forbidden:
            raise SwitchboardError(
                "model_forbidden",
                f"This conversation is on {selection.model}, which the CLI's own settings do not allow.",
                f"Move it with `switchboard pin {turn.tool} {turn.conversation_id} --tier standard`.",
            )
        own = turn.effort if turn.passing or turn.kind in (Kind.SUBAGENT, Kind.REVIEW) else None
        effort = self.selector.capped(
            self.selector.catalog.describe(turn.tool, selection.model), own or selection.effort
        )
        return selection if effort == selection.effort else selection.but(effort=effort)

    async def _start(self, turn: Turn, entry: Open) -> None:
        early, entry.early = entry.early, None
        judgement = await (early[1] if early and early[0] == turn.task else self.judge(turn.task))
        await self._create(turn, entry, self._rules(turn).start(judgement))
        entry.unproven, entry.left_alias = turn.turn_id, False

    async def _inherit(self, turn: Turn, entry: Open) -> bool:
        """False if the conversation is no fork of one that we know."""
        if parent := await self._open.find_parent(turn):
            rules = self._rules(turn)
            await self._create(turn, entry, fork := rules.inherit(parent))
            if turn.kind in USER_TURNS and rules.adapts(fork) and rules.is_ours(fork):
                await self._adapt(turn, entry)
            elif turn.kind in USER_TURNS:
                self._open.spawn(self._assess(turn, entry))
        return parent is not None

    async def _adopt(self, turn: Turn, entry: Open) -> None:
        shown = await asyncio.to_thread(self._transcript_pair, entry.id)
        if shown is None:
            problem = "has history but no saved route or transcript, and a guess could waste its prompt cache"
            if turn.detection == "saved-route":
                problem = "has no saved route, and nothing shows that this request begins it"
            raise SwitchboardError(
                "no_route",
                f"This conversation {problem}.",
                f"Give it one with `switchboard pin {turn.tool} {entry.id} --tier standard`, "
                "or resume it at once by adding `--model MODEL` to your command.",
            )
        names = {name: model for model, name in self.selector.plain.renames.items()}
        if shown.model == ALIAS:  # a routed conversation whose route was pruned
            fallback = self.selector.select("uncertain")
            shown = Pair(model=fallback.model, effort=fallback.effort)
        elif not self.selector.catalog.find(shown.model):
            shown = shown.but(model=names.get(shown.model, shown.model))
        effort = shown.effort or default_effort(self.selector, self.selector.catalog.describe(turn.tool, shown.model))
        await self._open.plant(entry, self._rules(turn).adopt(shown.but(effort=effort)))

    async def _create(self, turn: Turn, entry: Open, new: Conversation) -> None:
        """A new pin is on disk before its first request leaves. One that `pin` has made meanwhile wins."""
        await self._open.commit(entry, lambda old: new if saved_state(old, turn) is Saved.NOTHING else old)
        if new.parent_id is None:
            self._decided(new.last_decision, new)

    def _follow(self, turn: Turn, entry: Open) -> None:
        assert entry.conversation is not None
        rules = self._rules(turn)
        returned = entry.left_alias and entry.conversation.manual
        self._open.change(entry, rules.resume_routing if returned else rules.follow)
        entry.left_alias = False
        if not entry.conversation.manual:
            self._open.spawn(self._assess(turn, entry))

    async def _assess(self, turn: Turn, entry: Open, judging: Awaitable[Judgement] | None = None) -> None:
        follow_up = self._rules(turn).adapts(entry.conversation)
        judgement = await (judging or self.judge(turn.task, questions_for(self.selector, follow_up=follow_up)))
        self._open.change(entry, lambda conversation: self._rules(turn).assessed(conversation, judgement))
        if conversation := entry.conversation:
            decisions = (conversation.last_decision, *conversation.history)
            if decision := next((made for made in decisions if made.turn_id == turn.turn_id), None):
                self._decided(decision, conversation)

    async def _note_choice(self, turn: Turn, entry: Open) -> None:
        """Save a model chosen in the session, so that a resume stays on it. This never fails the request."""
        known, entry.left_alias, entry.unproven = entry.conversation, True, None
        if turn.model is None:
            return
        selection = Selection(profile=None, model=turn.model[:256], effort=turn.effort)
        origin: Origin = "command-model" if turn.passing else "session-model"
        if known and known.manual and known.selection == selection and known.cause.origin != "command-model":
            return
        rules, start = self._rules(turn), None
        with suppress(SwitchboardError):
            if known is None and (parent := await self._open.find_parent(turn)):
                start = rules.inherit(parent)
        entry.conversation = rules.choose(known or start, selection, origin)
        self._open.save_later(entry, lambda saved: rules.choose(saved or start, selection, origin))

    def _note_openings(self, entry: Open, openings: tuple[str, ...]) -> None:
        if openings and entry.conversation and not set(openings) <= set(entry.conversation.openings):
            self._open.change(entry, lambda conversation: with_openings(conversation, openings))

    def _decided(self, decision: Decision, conversation: Conversation) -> None:
        self.observers.tell(lambda observer: observer.decided(decision, conversation))

    def _rules(self, turn: Turn) -> TurnRules:
        return TurnRules(self.selector, turn, self._clock())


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
