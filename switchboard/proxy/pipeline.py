"""One tool's way through the proxy: its wire format joined to its router."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from switchboard.agents import AGENTS
from switchboard.agents.launching import LAUNCHED_OPTION, RESUMED_OPTION, STDERR_OPTION, TIER_OPTION
from switchboard.agents.plain import PlainWatch
from switchboard.agents.wire import RESTORED, HookOutcome, Reader, Reply, Request, Target, Wire
from switchboard.classifiers import Classifier
from switchboard.core.allowance import Spent
from switchboard.core.catalog import Model
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.core.turns import MAIN_TURNS, Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.proxy.exchange import Exchange
from switchboard.proxy.refusals import objects_to_updates, way_past_a_limit, way_past_a_refusal
from switchboard.routing.accounting import Accounting
from switchboard.routing.allowance import AllowanceWatch, Limits, clock_time, with_spent
from switchboard.routing.compaction import CompactionGate
from switchboard.routing.costs import ConversationCosts
from switchboard.routing.lines import shown_line
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.routing.router import Router, open_router
from switchboard.store.times import utc_time


class RoutingPipeline:
    def __init__(
        self,
        router: Router,
        wire: Wire,
        plain: Callable[[], Awaitable[PlainCli]] | None = None,
        limits: Limits | None = None,
        stderr: int | None = None,
        costs: ConversationCosts | None = None,
    ) -> None:
        """Set up the routing of one CLI's requests.

        `plain` says what the plain CLI would do now. Without it, the wire keeps the upstream that it has.

        `stderr` is the user's, where the CLI shows no route line.
        """
        self.router = router
        self.wire = wire
        self._plain = plain
        self._limits = limits or Limits()
        self._stderr = stderr
        self._costs = costs
        self._warned: str | None = None
        self._spent = Spent()
        self._resumed: str | None = None
        self._known_plain: PlainCli | None = None
        self._compactions = CompactionGate(router)
        router.observers.add(self._compactions)

    def warm(self) -> None:
        self.router.warm()
        self._asking = asyncio.ensure_future(self._follow_plain())
        self._asking.add_done_callback(lambda task: task.cancelled() or task.exception())

    def hook(self, payload: Mapping[str, Any]) -> Awaitable[str] | None:
        outcome = self.wire.hook(payload)
        if outcome.announced:
            self.router.anticipate(outcome.announced)
        if outcome.resumed:
            self._resumed = outcome.resumed
            self.router.attend(outcome.resumed)
        if outcome.ended:
            self.router.release(outcome.ended)
        if outcome.notice:
            self._print(outcome.notice)
        return self._answer(outcome) if outcome.compaction or outcome.reply else None

    async def _answer(self, outcome: HookOutcome) -> str:
        return await self._compactions.answer(outcome.compaction) if outcome.compaction else outcome.reply

    async def status(self, payload: Mapping[str, Any]) -> str:
        try:
            if (conversation_id := self.wire.status_subject(payload)) is None:
                return ""
            await self.router.lookup(conversation_id)
            await asyncio.gather(self._limits.refresh(), self._refresh_cost(conversation_id))
            line = self._route_line(conversation_id) or " · ".join(
                [self._without_route(conversation_id), *self._limits.notes()]
            )
        except SwitchboardError as error:
            line = one_line(error.message, 400)
        return f"Switchboard: {line}\n"

    async def route(self, request: Request) -> Exchange:
        """Rewrite the request for its route."""
        try:
            return await self._route(request)
        except SwitchboardError as error:
            refusal = error
            self.router.observers.tell(lambda observer: observer.refused(refusal))
            raise

    def steer(self) -> None:
        """Route by the usage limits as they are now."""
        if (spent := self._limits.spent()) != self._spent:
            self._spent = spent
            self.router.selector = with_spent(self.router.selector, spent)
            self.router.observers.tell(lambda observer: observer.metered(spent))

    async def _follow_plain(self) -> None:
        if self._plain and (plain := await self._plain()) != self._known_plain:
            self._known_plain = plain
            self.router.selector = replace(self.router.selector, plain=plain)
            self.wire.follow(plain)
            self.router.observers.tell(lambda observer: observer.learned(plain))

    async def _route(self, request: Request) -> Exchange:
        await self._follow_plain()
        await self._limits.refresh(request.headers if request.body else None)
        self.steer()
        turn = self.wire.detect(request)
        self.router.observers.tell(lambda observer: observer.detected(turn))
        route = await self.router.route(turn)
        if turn.kind is Kind.FOLLOW_UP and AGENTS[turn.tool].prints_route:
            await self._refresh_cost(turn.conversation_id)
        target, named, catalog = None, None, self.router.selector.catalog
        if selection := route.selection:
            target = Target(catalog.describe(turn.tool, selection.model), selection.effort, route.updates)
        elif turn.model and route.updates:
            named = Target(catalog.describe(turn.tool, turn.model), turn.effort, route.updates)
        rewritten = self.wire.rewrite(request, turn, target, named)
        return Exchange(turn, route.action, target, rewritten, self.wire.upstream(request), route)

    def accepted(self, exchange: Exchange, headers: MutableMapping[str, str]) -> Reader:
        """Give the reader for a successful reply that the provider has begun."""
        turn = exchange.turn
        self._meter(exchange, Reply(200, headers, b""))
        exchange.reader = self.wire.reader(
            turn, exchange.target, headers, lambda: self._route_line(turn.conversation_id)
        )
        if exchange.route:
            self.router.accepted(turn, exchange.route)
            self._warn(turn, exchange.route)
        return exchange.reader

    def finished(self, exchange: Exchange) -> None:
        """Count a successful reply that has ended, whole or cut."""
        self._limits.streamed(exchange.reader)
        if route := exchange.route:
            self.router.replied(
                exchange.turn, route, exchange.usage, exchange.reader.openings if exchange.reader else ()
            )

    async def refused(self, exchange: Exchange, reply: Reply) -> Reply | None:
        """Give our error in place of the provider's, if what it refuses is something that we chose."""
        turn, target, route = exchange.turn, exchange.target, exchange.route
        self._meter(exchange, reply)
        self.steer()
        if reply.status in (400, 413):
            self._compactions.rejected(turn)
        if reply.status == 429 and self._limits.limited_until():
            return self._limits.account_is_out(reply) if turn.kind in MAIN_TURNS else None
        if self.wire.rejected(turn, target, reply) and RESTORED in exchange.rewritten:  # the CLI cannot repair that
            return self.error("The provider rejected the earlier thinking. Trying without.", retry=True)
        if target is None or route is None:
            return None
        if reply.status == 429 and (until := self._limits.limited_until(target.model)):
            return await self._at_limit(turn, route, target.model, until)
        if words := self.wire.refusal(reply):
            problem = f"The provider refused {target.model.id} (HTTP {reply.status}: {one_line(words, 400)})."
            return await self._model_refused(turn, route, target.model, problem)
        if objects_to_updates(exchange, reply) and await self.router.refused(turn, route, "updates"):
            return self.error(
                f"The provider rejected a change of effort on {target.model.id}. Trying without.", retry=True
            )
        return None

    def error(self, message: str, *, retry: bool = False) -> Reply:
        return self.wire.error(f"Switchboard: {one_line(message, 2000)}", retry=retry)

    async def close(self) -> None:
        await self.router.close()
        await self._limits.close()
        self.router.store.sweep()

    def _warn(self, turn: Turn, route: RequestRoute) -> None:
        """Where no route line is in sight, print it if a model has given way or the reply is paid for."""
        if (
            self._stderr is None
            or route.selection is None
            or turn.kind not in MAIN_TURNS
            or turn.turn_id == self._warned
        ):
            return
        if route.selection.limited_model or route.selection.refused_model or turn.flagged or self._limits.spent().paid:
            self._warned = turn.turn_id
            self._print(f"switchboard: {self._route_line(turn.conversation_id)}")

    def _print(self, line: str) -> None:
        if self._stderr is not None:
            with suppress(OSError):
                os.write(self._stderr, f"{line}\n".encode())

    def _meter(self, exchange: Exchange, reply: Reply) -> None:
        """Note what a reply shows about the usage limits.

        A side request may be a count of tokens, which succeeds at a limit too.
        """
        turn, selector = exchange.turn, self.router.selector
        name = exchange.target.model.id if exchange.target else turn.model
        if name:
            self._limits.replied(
                reply,
                selector.catalog.describe(turn.tool, name),
                proves_room=turn.kind not in (Kind.SIDE, Kind.UNROUTED),
            )

    async def _at_limit(self, turn: Turn, route: RequestRoute, model: Model, until: int) -> Reply | None:
        if turn.conversation_id is None or route.selection is None or turn.kind is Kind.SIDE:
            return None
        problem = f"{model.label} is at its usage limit until {clock_time(until)}."
        if other := await self.router.refused(turn, route, "limit"):
            return self.error(f"{problem} Going on with {other.model}.", retry=True)
        conversation, _ = self.router.peek(turn.conversation_id)
        advice = way_past_a_limit(self.router.selector, turn, route.selection, conversation)
        return self.error(f"{problem} {advice}") if advice else None

    async def _model_refused(self, turn: Turn, route: RequestRoute, model: Model, problem: str) -> Reply | None:
        if other := await self.router.refused(turn, route, "model"):
            exclude = f"switchboard config add excludedModels.{turn.tool} {model.id}"
            return self.error(
                f"{problem} Going on with {other.model}. To avoid it for good, run: {exclude}", retry=True
            )
        if turn.kind not in MAIN_TURNS:
            return None
        conversation, _ = self.router.peek(turn.conversation_id or "")
        return self.error(f"{problem} {way_past_a_refusal(turn, model.id, conversation)}")

    async def _refresh_cost(self, conversation_id: str | None) -> None:
        if self._costs and conversation_id:
            await self._costs.refresh(conversation_id)

    def _without_route(self, conversation_id: str) -> str:
        if conversation_id != self._resumed:
            return "the first task picks the model"
        return "no saved route · `switchboard pin` gives it one"

    def _route_line(self, conversation_id: str | None) -> str | None:
        return shown_line(self.router, conversation_id or "", self._limits, self._costs)


def open_pipeline(
    tool: str,
    env: Mapping[str, str],
    upstream: str | None,
    options: Mapping[str, Any],
    policy: Policy | None = None,
    observers: Iterable[Observer] = (),
    classifier: Classifier | None = None,
) -> RoutingPipeline:
    router = open_router(
        tool, env, policy, observers, ask=False, classifier=classifier, folder=options.get("project") or "."
    )
    router.selector = replace(router.selector, launch_tier=TIER_WORDS.get(options.get(TIER_OPTION) or ""))
    if launched_ms := options.get(LAUNCHED_OPTION):
        router.selector = replace(router.selector, launched_at=utc_time(launched_ms / 1000))
    router.observers.add(accounting := Accounting(router.selector, router.store))
    if resumed := options.get(RESUMED_OPTION):
        router.attend(resumed)
    watch = PlainWatch(tool, upstream, options, env, [model.id for model in router.selector.catalog.of(tool)])
    agent, stderr = AGENTS[tool], options.get(STDERR_OPTION) or None
    limits = AllowanceWatch(tool, env, stderr) if agent.runs_headless else None
    shown = None if agent.prints_route else stderr
    return RoutingPipeline(router, agent.wire(upstream, options), watch.current, limits, shown, accounting.costs)
