"""What a cassette holds. The layout is vcrpy's; our additions stand where vcrpy keeps them when it saves."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal, get_args

from pydantic import Field, field_validator

from switchboard.agents import TOOLS
from switchboard.core.answers import Failure
from switchboard.core.records import Record, Usage
from switchboard.errors import SwitchboardError

FORMAT: Final = 3  # 2 added what routing learns from outside the traffic, and 3 the models that each request avoided
REMOVED = "[removed]"

Party = Literal["session", "hook", "cli", "classifier", "decision", "provider", "state"]
Source = Literal["real", "scripted", "local server", "embedded"]
Word = Annotated[str, Field(max_length=256)]
Count = Annotated[int, Field(ge=0, le=1 << 40)]
_URI = rf"^http://({'|'.join(get_args(Party))})\.test(/[!-~]{{0,2000}})$"

# The paths of the session's own exchanges.
CREATED, STARTED, PLAIN, LIMITS, STOPPED = "/created", "/started", "/plain", "/limits", "/stopped"
STEERING = "/steer/"  # opens the path of each exchange of a session that was routed from inside its CLI
FORWARDED = 102  # the status of a CLI's exchange whose reply is in a provider's exchange
NO_REPLY = 0


def broken(problem: str) -> SwitchboardError:
    return SwitchboardError("broken_cassette", problem, "Use a file that `switchboard record` wrote.")


class RoutingOutcome(Record):
    """What routing made of one request."""

    kind: Word | None = None
    evidence: Word | None = None
    conversation: Word | None = None
    action: Word | None = None
    model: Word | None = None
    effort: Word | None = None
    rewritten: tuple[Word, ...] = ()
    error: Word | None = None
    openings: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")], ...] = ()

    @property
    def route(self) -> str:
        if self.error:
            return f"refused: {self.error}"
        return " / ".join(part for part in (self.model, self.effort) if part) or "no model"


class Verdict(Record):
    """What the policy made of one classification."""

    tier: Word | None = None
    reason: Word | None = None
    adjustments: tuple[Word, ...] = ()
    failure: Word | None = None
    truncated: bool = False
    recommendation: Word | None = None


class ClassifierCall(Record):
    """One call to the classifier."""

    provider: Annotated[Word, Field(min_length=1)]
    task: str
    effort_models: tuple[Word, ...]  # the models of `effort_0`, `effort_1` and so on
    ms: Count
    failure: Failure | None = None  # if there is no reply to parse


class Delivery(Record):
    """How a provider's reply reached the CLI."""

    status: int
    edited: bool = False
    cut: bool = False
    usage: Usage | None = None


class Cache(Record):
    """The prompt cache, as a follow-up found it. That depends on the clock, and on earlier sessions."""

    tokens: Count
    cached: bool
    for_an_hour: bool
    expected: Count = 0


class Avoided(Record):
    """The models that were ruled out when a request was decided. Among parallel requests, that depends on timing."""

    refused: tuple[Word, ...] = ()
    limited: tuple[Word, ...] = ()


class Notes(Record):
    id: Count = 0  # counts the hook calls and requests of a launch as they arrive; other exchanges name their cause
    arrived: Count = 0  # the newest id when this exchange ended, if that is a later one than its own
    outcome: RoutingOutcome | None = None
    verdict: Verdict | None = None
    question: ClassifierCall | None = None
    delivery: Delivery | None = None
    cache: Cache | None = None
    avoided: Avoided | None = None


class _Message(Record):
    headers: dict[Annotated[str, Field(pattern=r"^[!-~]{1,256}$")], list[str]] = Field(default={})


class StoredRequest(_Message):
    method: Annotated[str, Field(pattern=r"^[A-Z]{1,16}$")]
    uri: Annotated[str, Field(pattern=_URI)]
    body: str | None


class Status(Record):
    code: Annotated[int, Field(ge=0, le=999)]


class Text(Record):
    string: str


class StoredResponse(_Message):
    status: Status
    body: Text
    chunks: list[Count] = Field(default=[])  # in bytes
    notes: Notes = Notes()
    pieces: dict[int, str] = Field(default={})


class Interaction(Record):
    request: StoredRequest
    response: StoredResponse

    @property
    def place(self) -> tuple[Party, str]:
        party: Any
        party, _, path = self.request.uri.removeprefix("http://").partition(".test")
        return party, path


class Expectation(Record):
    """What a scenario's author says must happen. A route reads `KIND MODEL / EFFORT` or `refused: CODE`."""

    routes: tuple[Word, ...]  # of the conversations' own requests, in order
    also: tuple[Word, ...] = ()  # of other requests; each must occur, and `|` separates alternatives
    classifier_calls: Count


class Metadata(Record):
    format: Literal[1, 2, 3]
    tool: str
    cli_version: Word | None = None
    switchboard_version: Word | None = None
    recorded_at: Word | None = None
    sources: dict[Literal["cli", "provider", "classifier"], Source] = Field(default={})
    scrubbed: bool = False
    about: str | None = None
    derived: str | None = None  # the edit that made this from a recording
    expect: Expectation | None = None

    @field_validator("tool")
    @classmethod
    def _is_known(cls, tool: str) -> str:
        if tool not in TOOLS:
            raise ValueError(f"must be one of {', '.join(TOOLS)}")
        return tool


class Cassette(Record):
    version: Literal[1]
    metadata: Metadata
    interactions: Annotated[list[Interaction], Field(min_length=1, fail_fast=True)]


@dataclass(slots=True)
class RecordedExchange:
    """One exchange as it was on the wire, with its bodies whole."""

    party: Party
    path: str
    method: str = "POST"
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    status: int = 200
    reply_headers: dict[str, str] = field(default_factory=dict)
    chunks: list[bytes] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)

    @property
    def reply(self) -> bytes:
        return b"".join(self.chunks)
