"""Writes down what each reply used and how each classification went, away from the request path."""

from concurrent.futures import ThreadPoolExecutor

from switchboard.core.records import Conversation, Decision
from switchboard.core.selection import Selector
from switchboard.core.terms import GROUPS
from switchboard.core.tiers import MANUAL, UNROUTED, route_tier
from switchboard.core.turns import MAIN_TURNS, Kind
from switchboard.proxy.exchange import Exchange
from switchboard.routing.router import Router
from switchboard.store.ledger import Ledger


class Accounting:
    """A failure to write is dropped by the thread that met it: counters never fail a request."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._ledger = Ledger(router.store.home)
        self._worker = ThreadPoolExecutor(1, "accounting")
        router.on_decision = self._classified

    def record(self, exchange: Exchange) -> None:
        turn, target, usage = exchange.turn, exchange.target, exchange.usage
        if usage is None and turn.kind in (Kind.SIDE, Kind.UNROUTED):
            return  # a token count or a model list, which is no reply of a model
        if usage and turn.conversation_id and turn.kind in MAIN_TURNS:
            self._worker.submit(self._router.store.save_usage, turn.tool, turn.conversation_id, usage)
        conversation, _ = self._router.peek(turn.conversation_id or "")
        self._ledger.add_reply(
            turn.tool,
            target.model.id if target else turn.model or "unknown",
            usage,
            tier=self._tier(exchange, conversation),
            kind=turn.kind.value,
            effort=target.effort if target else turn.effort,
            project=(conversation.project if conversation else None) or turn.project,
        )

    def close(self) -> None:
        self._worker.shutdown()
        self._ledger.close()

    def _classified(self, decision: Decision, conversation: Conversation) -> None:
        tier = decision_tier(self._router.selector, conversation.cause)
        self._ledger.add_classification(decision, tier=tier, project=conversation.project)

    def _tier(self, exchange: Exchange, conversation: Conversation | None) -> str:
        selector = self._router.selector
        if exchange.target is None:
            return MANUAL if exchange.turn.kind is Kind.MANUAL else UNROUTED
        model = exchange.target.model.id
        if conversation and conversation.selection.model == model:
            return decision_tier(selector, conversation.cause)
        return next((group for group in GROUPS if selector.model(selector.profile_name(group)).id == model), MANUAL)


def decision_tier(selector: Selector, decision: Decision) -> str:
    """The tier under which the ledger counts the route that this decision set."""
    answer = decision.classification.tier if decision.classification else None
    return route_tier(selector.policy.routing[selector.tool], decision.selection.profile, answer)
