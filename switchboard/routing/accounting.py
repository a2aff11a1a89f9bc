"""Writes down what each reply used and how each classification went, away from the request path."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from switchboard.core.plain import PlainCli
from switchboard.core.pricing import Prices
from switchboard.core.records import Conversation, Decision, Pair, Selection, Usage
from switchboard.core.selection import Selector
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.core.turns import MAIN_TURNS, SUBAGENT_TURNS, Kind, Turn
from switchboard.routing.costs import ConversationCosts
from switchboard.routing.observers import Observer, RequestRoute
from switchboard.store.conversations import ConversationStore
from switchboard.store.ledger import Ledger
from switchboard.store.log import Log


class Accounting(Observer):
    """Writes decisions and replies to the ledger. A failure to write is dropped: counters never fail a request."""

    def __init__(self, selector: Selector, store: ConversationStore) -> None:
        self._selector = selector
        self._plain = selector.plain
        self._planning: set[str | None] = set()  # the conversations in Plan mode
        self._last_switch: str | None = None  # its turn
        self._ledger = Ledger(store.home)
        self.costs = ConversationCosts(store.home, self._ledger, Prices(selector.catalog, selector.policy.prices))
        self._log = Log(store.home)
        self._worker = ThreadPoolExecutor(1, "accounting")

    def learned(self, plain: PlainCli) -> None:
        self._plain = plain

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        selection = decision.selection
        tier = self._tier(selection, conversation)
        if decision.reason != "delegated":
            self._ledger.add_classification(decision, tier=tier, project=conversation.project)
            before = _route_before(decision, conversation)
            served = self._selector.order.tier_served(before)
            self._ledger.add_follow_up(decision, model=before.model, tier=served, project=conversation.project)
        self._worker.submit(
            self._log.write,
            "decided",
            tool=decision.tool,
            conversation=decision.conversation_id,
            model=selection.model,
            effort=selection.effort,
            tier=tier,
            reason=decision.reason,
            origin=decision.origin,
            adjustments=",".join(decision.adjustments) or None,
            failure=decision.failure.cause if decision.failure else None,
        )

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None) -> None:
        selection, conversation = route.selection, route.conversation
        if usage is None and turn.kind in (Kind.SIDE, Kind.UNROUTED):
            return  # a token count or a model list, which is no reply of a model
        if turn.kind in MAIN_TURNS and turn.planning:
            self._planning.add(turn.conversation_id)
        elif turn.kind in MAIN_TURNS:
            self._planning.discard(turn.conversation_id)
        unrouted = MANUAL if turn.kind is Kind.MANUAL else UNROUTED
        self._ledger.add_reply(
            turn.tool,
            selection.model if selection else turn.model or "unknown",
            usage,
            tier=self._tier(selection, conversation) if selection else unrouted,
            kind=turn.kind.value,
            effort=selection.effort if selection else turn.effort,
            project=(conversation.project if conversation else None) or turn.project,
            baseline=self._baseline(turn, conversation, usage),
            session=turn.conversation_id,
            chosen=conversation is None or self._is_ours(turn, conversation),
            lost_tokens=self._lost_tokens(turn, conversation),
        )

    def _baseline(self, turn: Turn, conversation: Conversation | None, usage: Usage | None) -> str | None:
        """The model that the plain CLI would have sent. In Plan mode, subagents take the mode's model too."""
        plain = self._plain
        usual = conversation.baseline.model if conversation and conversation.baseline else plain.model
        planning = turn.conversation_id in self._planning and turn.kind in MAIN_TURNS | SUBAGENT_TURNS
        tokens = (usage and usage.total_input_tokens) or 0
        is_too_long = plain.plan_model_tokens is not None and tokens > plain.plan_model_tokens
        return plain.plan_model if planning and plain.plan_model and usual == plain.model and not is_too_long else usual

    def _is_ours(self, turn: Turn, conversation: Conversation) -> bool:
        """Whether we chose the model, as opposed to the user or the conversation's own past."""
        own = conversation.subagents.get(turn.agent_id or "")
        if own and "parent-route" not in own.adjustments:
            return True
        return not (conversation.manual or conversation.control.pinned or conversation.cause.origin == "transcript")

    def _lost_tokens(self, turn: Turn, conversation: Conversation | None) -> int | None:
        """Count the cached tokens that a step up to another model has lost, for the first reply after it."""
        made = conversation.last_decision if conversation and turn.kind in MAIN_TURNS else None
        if not (made and made.previous and made.previous.model != made.selection.model):
            return None
        if not self._selector.order.above(made.selection, made.previous):
            return None
        first, self._last_switch = turn.turn_id == made.turn_id != self._last_switch, made.turn_id
        return made.lost_tokens if first else None

    def closed(self) -> None:
        self._worker.shutdown()
        self._ledger.close()

    def _tier(self, selection: Selection, conversation: Conversation | None) -> str:
        found = conversation.cause.classification if conversation else None
        return self._selector.tier_of(selection, found.tier if found else None)


def _route_before(decision: Decision, conversation: Conversation) -> Pair | Selection:
    """The route of the turn before this decision's. The history may be too short to hold it."""
    for earlier, later in pairwise(conversation.history):
        if later.turn_id == decision.turn_id:
            return earlier.selection
    return decision.previous or decision.selection
