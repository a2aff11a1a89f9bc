"""Writes down what each reply used, away from the request path."""

from concurrent.futures import ThreadPoolExecutor

from switchboard.core.turns import MAIN_TURNS
from switchboard.proxy.exchange import Exchange
from switchboard.router import Router


class Accounting:
    """A failure here is dropped with its future: counters never fail a request."""

    def __init__(self, router: Router) -> None:
        self._store = router.store
        self._worker = ThreadPoolExecutor(1, "accounting")

    def record(self, exchange: Exchange) -> None:
        turn = exchange.turn
        if exchange.usage and turn.conversation_id and turn.kind in MAIN_TURNS:
            self._worker.submit(self._store.save_usage, turn.tool, turn.conversation_id, exchange.usage)

    def close(self) -> None:
        self._worker.shutdown()
