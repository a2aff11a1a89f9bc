"""All that can happen to a conversation. `step` takes one of these at a time."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from switchboard.core.answers import Judgement
from switchboard.core.caching import CacheState
from switchboard.core.records import Conversation, Pair, Selection, Usage, UsersWord
from switchboard.core.selection import Selector
from switchboard.core.turns import Turn

# What a provider's error is about: the model, that model's usage limit, or our effort updates.
type Objection = Literal["model", "limit", "updates"]


class Wish(NamedTuple):
    """One thing that the user asks of the route."""

    word: UsersWord
    route: Selection | None = None
    effort: str | None = None


@dataclass(frozen=True, slots=True)
class Occasion:
    """What every event comes with: the policy and limits in force, the turn that it concerns, and the time."""

    selector: Selector
    turn: Turn
    at: str


@dataclass(frozen=True, slots=True)
class Asked(Occasion):
    """A request is about to leave."""

    judgement: Judgement | None = None  # None if it was not classified, or the answer is late
    cache: CacheState = CacheState()  # noqa: RUF009
    parent: Conversation | None = None  # where there is no route yet: the conversation that this one was forked from


@dataclass(frozen=True, slots=True)
class Opened(Occasion):
    """A conversation with a past has no saved route. It is a fork of `parent`, or its transcript has `shown`."""

    parent: Conversation | None = None
    shown: Pair | None = None


@dataclass(frozen=True, slots=True)
class Judged(Occasion):
    """A follow-up's classification has arrived, after its request left."""

    judgement: Judgement


@dataclass(frozen=True, slots=True)
class Replied(Occasion):
    """The provider has begun, or ended, a successful reply to a main request."""

    model: str
    cache: CacheState = CacheState()  # as the request found it  # noqa: RUF009
    usage: Usage | None = None
    openings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Refused(Occasion):
    """The provider has answered with an error. A model that it objects to is already ruled out in `selector`."""

    model: str
    objection: Objection
    sent_under: str  # the turn whose decision had set the request's route


@dataclass(frozen=True, slots=True)
class Wished(Occasion):
    """The user has run `switchboard pin` or `unpin`."""

    wish: Wish


type RoutingEvent = Asked | Opened | Judged | Replied | Refused | Wished
