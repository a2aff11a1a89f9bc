"""The hooks through which the ledger, the log and the recorder watch routing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from switchboard.core.actions import Action
from switchboard.core.allowance import Spent
from switchboard.core.answers import Judgement
from switchboard.core.caching import CacheState
from switchboard.core.events import Asked
from switchboard.core.plain import PlainCli
from switchboard.core.questions import Questions
from switchboard.core.records import Conversation, Decision, EffortUpdate, Selection, Usage
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.store.log import Log


@dataclass(frozen=True, slots=True)
class RequestRoute:
    """Where one request goes."""

    action: Action
    selection: Selection | None  # None: leave the request's model alone
    conversation: Conversation | None = None  # the one that it serves, as it was then
    updates: tuple[EffortUpdate, ...] | None = None  # None where effort is not kept in the history
    cache: CacheState = CacheState()  # as the request found it  # noqa: RUF009


class Observer:
    """Hears of each thing that routing does.

    Override what you need, and return quickly. `loaded` and `saved` are called on the store's thread.
    """

    def learned(self, plain: PlainCli) -> None:
        """Called when it is known what the plain CLI would do, and when that changes."""

    def metered(self, spent: Spent) -> None:
        """The usage limits that steer routes have changed. A launch begins with none."""

    def detected(self, turn: Turn) -> None: ...

    def loaded(self, conversation_id: str, conversation: Conversation | None) -> None: ...

    def saved(self, conversation_id: str, conversation: Conversation | None) -> None: ...

    def classified(self, task: str, questions: Questions, judgement: Judgement) -> None: ...

    def weighed(self, event: Asked) -> None:
        """Called before a request is decided, with the limits and the state of the prompt cache."""

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        """Called once for each decision, when its classification, if it gets one, is known."""

    def refused(self, error: SwitchboardError) -> None:
        """Called when a request is answered with this error, and is not forwarded."""

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None) -> None:
        """Called when a successful reply has ended, whole or cut."""

    def closed(self) -> None: ...


class Observers:
    def __init__(self, observers: Iterable[Observer], log: Log) -> None:
        self._observers = list(observers)
        self._log = log

    def add(self, observer: Observer) -> None:
        self._observers.append(observer)

    def tell(self, event: Callable[[Observer], None]) -> None:
        for observer in self._observers:
            try:
                event(observer)
            except Exception as error:  # an observer never fails a request
                self._log.exception("observing", error)
