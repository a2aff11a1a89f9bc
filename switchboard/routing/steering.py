"""Routes for a way in that sets the model and effort inside the CLI, as the plugin and the relay do.

Such a way in turns its CLI's events into `Turn`s, and applies the answers. All else is here, or below here.
"""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from switchboard.agents.launching import TIER_VARIABLE
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core import compaction
from switchboard.core.allowance import Window
from switchboard.core.events import Objection
from switchboard.core.plain import PlainCli
from switchboard.core.records import Selection, Usage
from switchboard.core.selection import Selector
from switchboard.core.tiers import TIER_WORDS
from switchboard.core.turns import Kind, Turn
from switchboard.routing.accounting import Accounting
from switchboard.routing.allowance import AllowanceWatch, Limits, with_spent
from switchboard.routing.compaction import starts_new_task
from switchboard.routing.costs import ConversationCosts
from switchboard.routing.lines import shown_line
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router, open_router
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import open_selector
from switchboard.store.home import home_folder


class FolderRouting(NamedTuple):
    """What routes the conversations that began in one folder, under its rules."""

    router: Router
    costs: ConversationCosts | None = None


class Parts(NamedTuple):
    """What a `Steering` is made of. A replay supplies its own."""

    selector: Selector  # without any folder's rules
    classifier: Classifier
    limits: Limits
    open_folder: Callable[[str], FolderRouting]


def live_parts(
    tool: str, env: Mapping[str, str], observers: Iterable[Observer] = (), classifier: Classifier | None = None
) -> Parts:
    """Load what routing needs. Raises `SwitchboardError` if the policy or the classifier's connection is invalid."""
    tier = TIER_WORDS.get(env.get(TIER_VARIABLE, ""))
    selector = replace(open_selector(tool, env), launch_tier=tier)
    shared = classifier or open_classifier(load_connection(home_folder(env), env), selector.policy.classifier, env)

    def open_folder(path: str) -> FolderRouting:
        router = open_router(tool, env, selector.policy, observers, ask=False, folder=path, classifier=shared)
        router.selector = replace(router.selector, launch_tier=tier)
        router.observers.add(accounting := Accounting(router.selector, router.store))
        return FolderRouting(router, accounting.costs)

    return Parts(selector, shared, AllowanceWatch(tool, env), open_folder)


class Steering:
    """Routes for a way in that sets the model from inside the CLI.

    A turn's `project` is its folder. A conversation keeps the rules of the folder that it was first seen in.
    """

    def __init__(self, parts: Parts) -> None:
        self.selector = parts.selector
        self.limits = parts.limits
        self._parts = parts
        self._folders: dict[str, FolderRouting] = {}
        self._homes: dict[str, str] = {}  # each open conversation's folder
        self._warming: asyncio.Future[None] | None = None

    def warm(self) -> None:
        """Load the classifier while the CLI starts. If that fails, the first classification says why."""
        self._warming = asyncio.get_running_loop().run_in_executor(None, self._parts.classifier.warm)
        self._warming.add_done_callback(asyncio.Future.exception)

    def follow(self, folder: str, plain: PlainCli) -> None:
        """Take what the plain CLI would do in this folder as the baseline, with its caps and bans."""
        router = self._folder(folder).router
        if router.selector.plain != plain:
            router.selector = replace(router.selector, plain=plain)
            router.observers.tell(lambda observer: observer.learned(plain))

    def avoid(self, folder: str, models: Iterable[str]) -> None:
        """Keep this folder's routes off models that the provider refused in an earlier session."""
        router = self._folder(folder).router
        selector = replace(router.selector, refused=router.selector.refused | set(models))
        if selector.has_a_model:
            router.selector = selector

    def router_for(self, conversation_id: str | None, folder: str | None) -> Router:
        return self._home(conversation_id, folder).router

    async def route(self, turn: Turn) -> RequestRoute:
        """Where this request goes. Raises `SwitchboardError` if it cannot be routed."""
        await self.limits.refresh()
        router, turn = self._steered(turn), replace(turn, steered=True)
        router.observers.tell(lambda observer: observer.detected(turn))
        return await router.route(turn)

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None) -> None:
        """Note a request's reply. If `route.selection` is None, `turn.model` says which model gave it."""
        router = self.router_for(turn.conversation_id, turn.project)
        router.replied(replace(turn, steered=True), route, usage, turn.openings)

    async def refused(self, turn: Turn, route: RequestRoute, objection: Objection) -> Selection | None:
        """Note that the routed model was refused or is at its limit. Gives the route to try instead, if any."""
        return await self._steered(turn).refused(replace(turn, steered=True), route, objection)

    def metered(self, windows: Iterable[Window], served: str | None = None) -> None:
        """Take in readings of the login's usage limits. `served` is the model that has just answered, if one has."""
        model = self.selector.catalog.describe(self.selector.tool, served) if served else None
        self.limits.learn(lambda: windows, model)

    async def compaction_due(self, turn: Turn, tokens: int) -> str | None:
        """If `compactAt` calls for a compaction before this request, the line that says why. `tokens` is its context.

        The caller sees to it that a window of the user's wins, and that the line is shown once in a conversation.
        """
        policy, router = self.selector.policy, self.router_for(turn.conversation_id, turn.project)
        if not policy.compact_at or not compaction.is_due(policy.compact_at, tokens, before_new_task=True):
            return None
        is_prompt = turn.kind is Kind.FOLLOW_UP and turn.task
        new_task = bool(is_prompt) and await starts_new_task(router, turn.task, turn.after)
        return compaction.notice_if_due(policy.compact_at, tokens, before_new_task=new_task)

    async def line(self, conversation_id: str, folder: str | None) -> str | None:
        """The route line, with the conversation's cost so far. None while it has no route."""
        router, costs = self._home(conversation_id, folder)
        await router.lookup(conversation_id)
        if costs:
            await costs.refresh(conversation_id)
        return shown_line(router, conversation_id, self.limits, costs)

    def release(self, conversation_id: str) -> None:
        """Let go of a conversation that the CLI has left, so that another process may route it."""
        if (folder := self._homes.pop(conversation_id, None)) is not None:
            self._folders[folder].router.release(conversation_id)

    async def close(self) -> None:
        """Save everything and close the stores."""
        for folder in self._folders.values():
            await folder.router.settle()
        for folder in self._folders.values():
            await folder.router.close()
        await self._parts.classifier.close()
        await self.limits.close()

    def _steered(self, turn: Turn) -> Router:
        """The turn's router, with the usage limits as they are now."""
        router = self.router_for(turn.conversation_id, turn.project)
        router.selector = with_spent(router.selector, self.limits.spent())
        return router

    def _home(self, conversation_id: str | None, folder: str | None) -> FolderRouting:
        path = folder or "."
        return self._folder(self._homes.setdefault(conversation_id, path) if conversation_id else path)

    def _folder(self, path: str) -> FolderRouting:
        if path not in self._folders:
            self._folders[path] = self._parts.open_folder(path)
            if self._warming:
                self._folders[path].router.warm()
        return self._folders[path]
