"""What a request is, and what that means for the conversation's route."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from switchboard.core.terms import Detection, Ending, Tier


class Kind(StrEnum):
    FIRST = "first"  # a user turn that is known to open its conversation
    FOLLOW_UP = "follow-up"  # any other user turn, also after a resume or a fork
    CONTINUATION = "continuation"  # a tool result, or a main request whose turn cannot be told
    SUBAGENT = "subagent"
    REVIEW = "review"
    COMPACTION = "compaction"
    SIDE = "side"  # a title, probe, suggestion, search or token count
    MANUAL = "manual"  # a main request that names a model, because the user chose one in the session
    UNROUTED = "unrouted"  # any other request that does not carry the alias


class Place(NamedTuple):
    """Where in the CLI's history an effort would be stated."""

    position: int
    digest: str  # a few bits of what stands there: enough to see that a rewind has replaced it
    restates: bool = False  # the CLI would state the effort here even if it has not changed


@dataclass(frozen=True, slots=True)
class Turn:
    tool: str
    kind: Kind
    evidence: str  # a few words on how the kind was told, with no task text
    conversation_id: str | None = None  # for subagents and side requests, the conversation that they serve
    turn_id: str | None = None
    detection: Detection = "native"
    task: str = ""  # the user's own words and nothing else
    tokens: int = 0  # an estimate of the request's size, needed where there may be no route yet
    parent_id: str | None = None  # the conversation that this one was forked from, if the CLI says
    openings: tuple[str, ...] = ()  # hex hashes of the opening exchange, for forks that name no parent
    trail: frozenset[tuple[int, str]] = frozenset()  # its earlier places, which tell those forks' parents apart
    model: str | None = None  # the model that a MANUAL or UNROUTED request names
    passing: bool = False  # whether `model` or `effort` is a command's or a skill's own, for this turn alone
    effort: str | None = None  # an effort that the user chose in the session, or a subagent's own
    project: str | None = None  # the working folder, if the CLI says
    tier: Tier | None = None  # the one that the launch names
    place: Place | None = None  # None if this request's history can hold no effort update
    compacted: bool = False  # its history has just been replaced by a summary
    agent_id: str | None = None  # the subagent that it comes from
    command: bool = False  # that subagent runs a command which the user typed
    planning: bool = False  # the session is in Plan mode
    pictures: bool = False  # the prompt comes with a picture or another attachment, which no classifier sees
    interjected: bool = False  # a tool result comes with words that the user typed while the turn was running
    after: Ending | None = None  # how the turn before a follow-up ended, if the request shows it
    cache_seconds: int | None = None  # the lifetime that the request asks for its prompt cache, if it names one


class Saved(StrEnum):
    NOTHING = "nothing"
    THIS_TURN = "this turn"
    EARLIER_TURN = "an earlier turn"


class Action(StrEnum):
    START = "classify and pin"
    FOLLOW = "keep the pin and assess the task beside the request"
    ADAPT = "classify, and let the route follow the work"
    DELEGATE = "give the subagent a route of its own, or keep the one that it has"
    KEEP = "keep the pin"
    INHERIT = "pin the parent's route, or fail"
    BORROW_OR_FAST = "use the parent's route or the fast tier, and pin nothing"
    BORROW_OR_UNCERTAIN = "use the parent's route or the uncertain profile, and pin nothing"
    NOTE_CHOICE = "forward unchanged and note the user's model"
    FORWARD = "forward unchanged"


class Handling(NamedTuple):
    """What a kind of request does with each `Saved` state, and what it needs first."""

    no_route: Action
    this_turn: Action
    earlier_turn: Action
    adapting: Action | None = None  # under `followUps: adapt`, in place of `earlier_turn`
    owns: bool = False  # it changes the route, so only the conversation's one owner may make it
    waits: bool = True  # it queues behind a turn that is being classified


HANDLING: dict[Kind, Handling] = {
    Kind.FIRST: Handling(Action.START, Action.KEEP, Action.FOLLOW, Action.ADAPT, owns=True),
    Kind.FOLLOW_UP: Handling(Action.INHERIT, Action.KEEP, Action.FOLLOW, Action.ADAPT, owns=True),
    Kind.CONTINUATION: Handling(Action.INHERIT, Action.KEEP, Action.KEEP, owns=True),
    Kind.SUBAGENT: Handling(Action.BORROW_OR_UNCERTAIN, Action.KEEP, Action.KEEP, Action.DELEGATE),
    Kind.REVIEW: Handling(Action.BORROW_OR_UNCERTAIN, Action.KEEP, Action.KEEP, Action.DELEGATE),
    Kind.COMPACTION: Handling(Action.BORROW_OR_UNCERTAIN, Action.KEEP, Action.KEEP),
    Kind.SIDE: Handling(Action.BORROW_OR_FAST, Action.KEEP, Action.KEEP, waits=False),
    Kind.MANUAL: Handling(Action.NOTE_CHOICE, Action.NOTE_CHOICE, Action.NOTE_CHOICE, owns=True),
    Kind.UNROUTED: Handling(Action.FORWARD, Action.FORWARD, Action.FORWARD, waits=False),
}

USER_TURNS = frozenset({Kind.FIRST, Kind.FOLLOW_UP})
MAIN_TURNS = frozenset(kind for kind, handling in HANDLING.items() if handling.owns)


def action_for(kind: Kind, saved: Saved, *, adapting: bool = False) -> Action:
    handling = HANDLING[kind]
    # A subagent shares its parent's turn, so for it `saved` says nothing.
    if adapting and handling.adapting and (saved is Saved.EARLIER_TURN or not handling.owns):
        return handling.adapting
    by_state = {Saved.NOTHING: handling.no_route, Saved.THIS_TURN: handling.this_turn}
    return by_state.get(saved, handling.earlier_turn)
