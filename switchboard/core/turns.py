"""What a request is, as a CLI's wire tells it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from switchboard.core.terms import Detection, Ending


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
    # The models whose effort the CLI would state in this history. Only one that needs marks says; see `marks.py`.
    stated_for: frozenset[str] | None = None
    is_result: bool = False  # a tool's result stands here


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
    place: Place | None = None  # None if this request's history can hold no effort update
    compacted: bool = False  # its history has just been replaced by a summary
    agent_id: str | None = None  # the subagent that it comes from
    command: bool = False  # that subagent runs a command which the user typed
    planning: bool = False  # the session is in Plan mode
    fast: bool = False  # the user has switched on the CLI's fast mode
    pictures: bool = False  # the prompt comes with a picture or another attachment, which no classifier sees
    interjected: bool = False  # it brings words that the user typed while the turn was running, which are not judged
    after: Ending | None = None  # how the turn before a follow-up ended, if the request shows it
    flagged: str | None = None  # why a model's safeguards stopped its last try, if the CLI now wants a fallback
    steered: bool = False  # its route is set inside the CLI, which then changes the effort in its own way
    cache_seconds: int | None = None  # the lifetime that the request asks for its prompt cache, if it names one

    @property
    def needs_mark(self) -> bool:
        return self.place is not None and self.place.stated_for is not None


USER_TURNS = frozenset({Kind.FIRST, Kind.FOLLOW_UP})
MAIN_TURNS = frozenset({*USER_TURNS, Kind.CONTINUATION, Kind.MANUAL})  # these can change the conversation's route
SUBAGENT_TURNS = frozenset({Kind.SUBAGENT, Kind.REVIEW})
