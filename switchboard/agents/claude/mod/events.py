"""The messages between the mod and its host: one line of JSON each.

An installed mod can be older or newer than its host. So a field is only ever added, with a default, and either side
ignores what it does not know.

The mod waits for the answer to an event that has an `id`, until the host has been silent for a second. So a host at
work sends empty objects. The host's lines have these keys, all optional:

    id            of the event that this answers
    model, effort where to send a step; with no model, it goes as the CLI made it
    forceEffort   the CLI would overlook that effort, unless it is also set as a variable
    hold          hold back an error, and ask before showing it
    lasts         the turn's next steps may go the same way without asking
    askAgain      they may not any more
    again         send the step again
    text          the output of `/switchboard`
    status        the status line, or null for none
    notice        a line for the user; with `isProblem`, it is also for standard error
    window        the CLI's auto-compact window, or null for its own
    askAbove      past this many tokens of context, wait for the answer to each `stepped`
"""

from typing import Any

import msgspec

from switchboard.agents.claude.messages import Block
from switchboard.core.records import Usage


class ModEvent(msgspec.Struct, tag_field="event", rename="camel", kw_only=True):
    id: int | None = None
    agent_id: str | None = None  # the subagent that it concerns
    withheld: bool = False  # an organization's guard has kept its words back


class ModUsage(msgspec.Struct):
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    ephemeral_1h_input_tokens: int | None = None
    model: str | None = None

    def as_usage(self) -> Usage:
        return Usage(
            total_input_tokens=self.input_tokens + self.cache_read_input_tokens + self.cache_creation_input_tokens,
            cached_input_tokens=self.cache_read_input_tokens,
            cache_write_tokens=self.cache_creation_input_tokens,
            cache_write_hour_tokens=self.ephemeral_1h_input_tokens,
            output_tokens=self.output_tokens,
        )


class ModLimit(msgspec.Struct, rename="camel"):
    kind: str
    percent_used: float
    resets_at: str | None = None


class PromptOrigin(msgspec.Struct, rename="camel"):
    kind: str = "unclassified"
    as_user: bool = False


class SessionStarted(ModEvent, tag="start"):
    session: str
    session_model: str
    choice: str | None = None  # the model as `/config` shows it


class SessionEnded(ModEvent, tag="end"):
    session: str


class PromptSubmitted(ModEvent, tag="prompt"):
    text: str = ""
    origin: PromptOrigin = msgspec.field(default_factory=PromptOrigin)
    is_meta: bool = False
    turn_id: str | None = None  # of the turn that was running
    attachments: int = 0


class ModeReminded(ModEvent, tag="mode"):
    reminder: str


class ChoiceMade(ModEvent, tag="chose"):
    """`/model` or `/effort` has run."""

    output: str = ""


class AgentSpawned(ModEvent, tag="spawned"):
    text: str = ""  # its task, before the CLI has added anything
    subagent_type: str = ""
    model: str | None = None  # if the call names one
    fork: bool = False
    called: bool = True  # by the model
    provider: str = ""  # who defined its type; `flag` for `--agents` and for an SDK


class SkillLoaded(ModEvent, tag="skill"):
    """The model has called a skill."""

    model: str | None = None  # if the skill names one


class SessionSituation(ModEvent, tag="situation"):
    """The session's present state. It comes before each turn and each command."""

    session: str
    folder: str
    session_model: str
    choice: str | None = None
    transcript: str = ""
    drawn: bool = False  # whether anything shows a status line
    settings: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)  # by source; only those about models
    # The ends of the history. They come only when the session's id is new to the mod.
    has_replies: bool = False
    opening: list[Block] = msgspec.field(default_factory=list)
    first_reply: list[Block] = msgspec.field(default_factory=list)
    last_reply: list[Block] = msgspec.field(default_factory=list)


class TurnBegun(ModEvent, tag="turn"):
    turn_id: str
    text: str = ""
    reminders: list[str] = msgspec.field(default_factory=list)  # how each of the newest ones begins


class AgentBegun(ModEvent, tag="agent"):
    turn_id: str
    text: str = ""
    effort: str | int | None = None  # its own
    command: str | None = None  # the slash command that is running, as it was typed
    skills: list[str] = msgspec.field(default_factory=list)  # those that the model has called, and that are running


class CommandTyped(ModEvent, tag="command"):
    args: str = ""


class StepDue(ModEvent, tag="step"):
    """A request is about to leave. `model` and `effort` are what the CLI would send."""

    turn_id: str
    index: int
    model: str
    session_model: str
    effort: str | int | None = None
    forced: bool = False  # `effort` is one that the mod has forced for another step
    is_uncounted: bool = False  # it begins a turn, and no reply has counted the context since it was last replaced
    repeated: bool = False  # the mod has not asked, and has sent it where the last answer said


class StepEnded(ModEvent, tag="stepped"):
    answered: bool = True  # whether the host's answer came in time, and so was applied
    repeatable: bool = False  # the user has seen nothing of this attempt
    answer: str = ""
    tools: list[str] = msgspec.field(default_factory=list)
    tool_id: str = ""  # of the first call
    stop_reason: str | None = None  # None if no reply came
    usage: ModUsage | None = None


class TurnCompleted(ModEvent, tag="complete"):
    is_aborted: bool = False
    rate_limits: list[ModLimit] = msgspec.field(default_factory=list)


class ResponseSeen(ModEvent, tag="response"):
    """The head of a reply to any request of the CLI's. An organization's guard hides these."""

    path: str
    status: int
    headers: dict[str, str] = msgspec.field(default_factory=dict)  # only those about usage limits


class HistoryCompacted(ModEvent, tag="compacted"):
    trigger: str
    model: str  # the session's, which writes every summary
    usage: ModUsage | None = None


type AnyModEvent = (
    SessionStarted
    | SessionEnded
    | PromptSubmitted
    | ModeReminded
    | ChoiceMade
    | AgentSpawned
    | SkillLoaded
    | SessionSituation
    | TurnBegun
    | AgentBegun
    | CommandTyped
    | StepDue
    | StepEnded
    | TurnCompleted
    | ResponseSeen
    | HistoryCompacted
)


class UnknownEvent(msgspec.Struct):
    id: int | None = None


_DECODER = msgspec.json.Decoder[AnyModEvent](AnyModEvent)


def decode_event(line: bytes) -> AnyModEvent | UnknownEvent:
    try:
        return _DECODER.decode(line)
    except msgspec.ValidationError:
        return msgspec.json.decode(line, type=UnknownEvent)
