"""One tool's way through the proxy: its wire format joined to its router."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping
from dataclasses import replace
from typing import Any

from switchboard.agents import AGENTS
from switchboard.agents.launching import RESUMED_OPTION, STDERR_OPTION, TIER_OPTION
from switchboard.agents.plain import PlainWatch
from switchboard.agents.wire import UPDATES, Reader, Reply, Request, Target, Wire
from switchboard.classifiers import Classifier
from switchboard.core.assessment import tier_of_route
from switchboard.core.catalog import Model
from switchboard.core.headless.allowance import Spent
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy
from switchboard.core.summary import route_line
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.core.turns import MAIN_TURNS, Kind
from switchboard.errors import SwitchboardError
from switchboard.proxy.exchange import Exchange
from switchboard.routing.accounting import Accounting
from switchboard.routing.allowance import AllowanceWatch, Limits, clock_time, with_spent
from switchboard.routing.observers import Observer
from switchboard.routing.router import Router, open_router

_ABOUT_UPDATES = re.compile(
    rb"messages\.\d+\.output_config|configuration_update|per.turn|input\[\d+\]\.reasoning", re.I
)
_ABOUT_SIZE = re.compile(rb"too long|context.(?:window|length)", re.I)


class Lane:
    def __init__(
        self,
        router: Router,
        wire: Wire,
        plain: Callable[[], Awaitable[PlainCli]] | None = None,
        limits: Limits | None = None,
    ) -> None:
        """`plain` says what the plain CLI would do now. Without it, the wire keeps the upstream that it has."""
        self.router = router
        self.wire = wire
        self._plain = plain
        self._limits = limits or Limits()
        self._spent: Spent = ()
        self._resumed: str | None = None
        self._known_plain: PlainCli | None = None

    def warm(self) -> None:
        self.router.warm()
        self._asking = asyncio.ensure_future(self._follow_plain())
        self._asking.add_done_callback(lambda task: task.cancelled() or task.exception())

    def hook(self, payload: Mapping[str, Any]) -> None:
        outcome = self.wire.hook(payload)
        if outcome.announced:
            self.router.anticipate(outcome.announced)
        if outcome.resumed:
            self._resumed = outcome.resumed
            self.router.attend(outcome.resumed)
        if outcome.ended:
            self.router.release(outcome.ended)

    async def status(self, payload: Mapping[str, Any]) -> str:
        try:
            if (conversation_id := self.wire.status_subject(payload)) is None:
                return ""
            await self.router.lookup(conversation_id)
            await self._limits.refresh()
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
        target = None
        if selection := route.selection:
            target = Target(
                self.router.selector.catalog.describe(turn.tool, selection.model), selection.effort, route.updates
            )
        rewritten = self.wire.rewrite(request, turn, target)
        return Exchange(turn, route.action, target, rewritten, self.wire.upstream(request), route)

    def accepted(self, exchange: Exchange, headers: MutableMapping[str, str]) -> Reader:
        """The provider has begun a successful reply."""
        turn = exchange.turn
        self._meter(exchange, Reply(200, headers, b""))
        exchange.reader = self.wire.reader(
            turn, exchange.target, headers, lambda: self._route_line(turn.conversation_id)
        )
        if exchange.target:
            self.router.accepted(turn)
        return exchange.reader

    def finished(self, exchange: Exchange) -> None:
        """A successful reply has ended, whole or cut."""
        if exchange.reader and exchange.reader.openings and (conversation_id := _routed_conversation(exchange)):
            self.router.confirm(conversation_id, exchange.reader.openings)
        self._limits.streamed(exchange.reader)
        if route := exchange.route:
            self.router.replied(exchange.turn, route, exchange.usage)

    async def refused(self, exchange: Exchange, reply: Reply) -> Reply | None:
        """Our error in place of the provider's, if what it refuses is something that we chose."""
        turn, target = exchange.turn, exchange.target
        self._meter(exchange, reply)
        self.steer()
        if reply.status == 429 and self._limits.limited_until():
            return self._limits.account_is_out(reply) if turn.kind in MAIN_TURNS or turn.kind is Kind.MANUAL else None
        if target is None:
            return None
        if reply.status == 429 and (until := self._limits.limited_until(target.model)):
            return await self._at_limit(exchange, target.model, until)
        self.wire.rejected(target, reply)
        model, words = target.model.id, self.wire.refusal(reply)
        if turn.conversation_id is None:
            return None
        if words is None:
            may_be_ours = reply.status in (400, 422) and UPDATES in exchange.rewritten and turn.kind in MAIN_TURNS
            blamed = bool(_ABOUT_UPDATES.search(reply.body))
            if (
                may_be_ours
                and not _ABOUT_SIZE.search(reply.body)
                and await self.router.refusals.retract(turn, model, blamed=blamed)
            ):
                return self.error(f"The provider rejected a change of effort on {model}. Trying without.", retry=True)
            return None
        problem = f"The provider refused {model} (HTTP {reply.status}: {one_line(words, 400)})."
        if await self.router.refusals.back_off(turn, model):
            return self.error(f"{problem} Going on with the conversation's own model.", retry=True)
        if turn.kind not in MAIN_TURNS or not await self.router.refusals.withdraw(turn.conversation_id):
            return None
        return self.error(
            f"{problem} Nothing was pinned, and this session will choose another model if you send the task again. "
            f"To exclude it for good, run: switchboard config add excludedModels.{turn.tool} {model}"
        )

    def error(self, message: str, *, retry: bool = False) -> Reply:
        return self.wire.error(f"Switchboard: {one_line(message, 2000)}", retry=retry)

    async def close(self) -> None:
        await self.router.close()
        await self._limits.close()
        self.router.store.sweep()

    def _meter(self, exchange: Exchange, reply: Reply) -> None:
        """A side request may be a count of tokens, which succeeds at a limit too."""
        turn, selector = exchange.turn, self.router.selector
        name = exchange.target.model.id if exchange.target else turn.model
        if name:
            self._limits.replied(
                reply,
                selector.catalog.describe(turn.tool, name),
                proves_room=turn.kind not in (Kind.SIDE, Kind.UNROUTED),
            )

    async def _at_limit(self, exchange: Exchange, model: Model, until: int) -> Reply | None:
        """A route that no reply has come on is chosen again. Moving any other costs its cache, so the user decides."""
        turn, router, selector = exchange.turn, self.router, self.router.selector
        selection = exchange.route.selection if exchange.route else None
        if not (selection and turn.conversation_id) or turn.kind is Kind.SIDE:
            return None
        other = selector.select(tier_of_route(selector, selection))
        if not selector.allows(other.model):
            return None
        problem = f"{model.label} is at its usage limit until {clock_time(until)}."
        conversation = router.peek(turn.conversation_id)[0]
        ours = turn.kind is Kind.FIRST and not (conversation and conversation.held)
        if await router.refusals.back_off(turn, model.id) or (
            ours and await router.refusals.withdraw(turn.conversation_id)
        ):
            router.selector = replace(router.selector, refused=selector.refused)  # only until the limit resets
            return self.error(f"{problem} Going on with another model.", retry=True)
        tier = tier_of_route(selector, other.but(route_tier=None))
        command = f"switchboard pin {turn.tool} {turn.conversation_id} --tier {tier}"
        return self.error(f"{problem} To move this conversation, run: {command}")

    def _without_route(self, conversation_id: str) -> str:
        if conversation_id != self._resumed:
            return "the first task picks the model"
        return "no saved route · `switchboard pin` gives it one"

    def _route_line(self, conversation_id: str | None) -> str | None:
        conversation, save_problem = self.router.peek(conversation_id or "")
        if conversation is None:
            return None
        problems = (save_problem and f"not saved: {one_line(save_problem)}", self.router.selector.project_problem)
        pair, _, reasons = route_line(conversation).partition(" · ")  # a narrow status line loses its end
        return " · ".join(filter(None, (pair, *self._limits.notes(), reasons, *problems)))


def open_lane(
    tool: str,
    env: Mapping[str, str],
    upstream: str | None,
    options: Mapping[str, Any],
    policy: Policy | None = None,
    observers: Iterable[Observer] = (),
    classifier: Classifier | None = None,
) -> Lane:
    router = open_router(
        tool, env, policy, observers, ask=False, classifier=classifier, folder=options.get("project") or "."
    )
    router.selector = replace(router.selector, launch_tier=TIER_WORDS.get(options.get(TIER_OPTION) or ""))
    router.observers.add(Accounting(router.selector, router.store))
    if resumed := options.get(RESUMED_OPTION):
        router.attend(resumed)
    watch = PlainWatch(tool, upstream, options, env, [model.id for model in router.selector.catalog.of(tool)])
    limits = AllowanceWatch(tool, env, options.get(STDERR_OPTION) or None) if AGENTS[tool].runs_headless else None
    return Lane(router, AGENTS[tool].wire(upstream, options), watch.current, limits)


def _routed_conversation(exchange: Exchange) -> str | None:
    """The conversation of a main request that went out on its pin."""
    return exchange.turn.conversation_id if exchange.target and exchange.turn.kind in MAIN_TURNS else None
