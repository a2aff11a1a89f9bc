"""Decisions and conversations. These models are also the allowlist of what a route file holds."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from switchboard.core.answers import Failure
from switchboard.core.policy.fields import Fraction, Name
from switchboard.core.route_upgrade import upgraded
from switchboard.core.terms import Detection, FollowUpKind, Group, Owner, Reasoning, TaskType, Tier, is_manual

ID_PATTERN = r"^[a-zA-Z0-9][a-zA-Z0-9_.:-]{0,255}$"
ConversationId = Annotated[str, Field(pattern=ID_PATTERN)]
Reason = Literal[
    "initial", "uncertain", "classifier-unavailable", "pinned", "manual", "tool-continuation", "adapted", "delegated"
]
Adjustment = Literal[
    "model-confidence-floor", "effort-default", "effort-unavailable", "insufficient-context", "turn-detection-fallback",
    "unseen-task", "high-stakes", "ultrathink", "plan-mode", "rule", "min-tier", "max-tier", "parent-route",
    "paid-usage", "fast-mode",
]  # fmt: skip
PinWord = Literal["pin-command", "prompt", "launch-tier"]
UsersWord = Literal[PinWord, "unpin", "rewind", "session-model", "model-default", "session-effort", "effort-auto"]
Adaptation = Literal[
    "task-effort", "correction", "step-up", "step-down", "standing-route", "switch-deferred", "recommendation",
    "gave-way",
]  # fmt: skip
# How a route came about, unless a first task's classification chose it.
Origin = Literal[UsersWord, Adaptation, "fork", "command-model", "transcript", "safety-fallback"]
# What carries an effort to the model: an update in the history, the request itself, or whatever the CLI wrote for a
# model that it named.
Carrier = Literal["update", "request", "cli"]


class Record(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, frozen=True, defer_build=True
    )

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def as_json(self) -> dict[str, Any]:
        """Give the record as JSON, without the optional fields that are empty."""
        return self.model_dump(exclude_defaults=True)


class Selection(Record):
    profile: Name | None
    model: Name
    effort: Name | None
    excluded_model: Name | None = None  # the policy's first choice, if an exclusion replaced it
    outgrown_model: Name | None = None  # the policy's first choice, if the request was too large for it
    paid_model: Name | None = None  # the policy's first choice, if it needs `allowPaidCredits`
    limited_model: Name | None = None  # the policy's first choice, if it was at its usage limit
    refused_model: Name | None = None  # the policy's first choice, if the provider would not serve it
    conserved: Literal["effort", "tier"] | None = None  # what `conserveAbove` lowered
    route_tier: Group | None = None  # only where the profile does not tell


class Pair(Record):
    model: Name
    effort: Name | None


class Confidences(Record):
    model: Fraction
    effort: Fraction | None
    context: Fraction
    task_type: Fraction | None


class Probabilities(Record):
    model: dict[str, float] | None
    context: dict[str, float] | None
    effort: dict[str, float] | None


class Diagnostics(Record):
    provider: Name
    requested_model: Name | None
    resolved_model: Name | None
    probabilities: Probabilities


class Classification(Record):
    task_type: TaskType | None
    tier: Tier = Field(alias="complexity")
    reasoning: Reasoning | None
    sufficient_context: bool
    confidences: Confidences
    effort_model: Name | None = None
    diagnostics: Diagnostics | None = None
    follow_up_kind: FollowUpKind | None = None


class Decision(Record):
    conversation_id: ConversationId
    turn_id: Name
    tool: Name
    selection: Selection
    classification: Classification | None
    recommendation: Selection | None
    reason: Reason
    policy_id: Name
    at: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\dT")]
    adjustments: tuple[Adjustment, ...] = ()
    turn_detection: Detection | None = None
    origin: Origin | None = None
    failure: Failure | None = None
    truncated: bool = False
    classifier_ms: float | None = None
    prompt: str | None = None
    rule: str | None = None  # the rule or bound that acted, and where it is written
    previous: Pair | None = None  # the route that an adaptation replaced
    lost_tokens: int = 0  # the cached history that its step up gave up

    @property
    def is_first(self) -> bool:
        """Whether its classification chose a route, as opposed to assessing a follow-up."""
        return self.reason in ("initial", "uncertain", "classifier-unavailable")

    @property
    def fallback_cause(self) -> str:
        """Why its classification gave no usable answer. Empty if it gave one."""
        if "insufficient-context" in self.adjustments:
            return "task-too-long" if self.truncated else "insufficient-context"
        if "unseen-task" in self.adjustments and self.reason == "uncertain" and self.failure is None:
            return "unseen-task"
        return self.failure.cause if self.failure else ""


class EffortUpdate(Record):
    """The effort from one place in the CLI's history on. It is stated there only where that changes something."""

    index: int = Field(ge=0)
    digest: Name
    model: Name
    effort: Name
    restates: bool = False  # the CLI would state it even so
    # Only a mark (see `marks.py`), and the update of a request that named its model, have the rest.
    carrier: Carrier | None = None
    earlier: Pair | None = None  # what the history before it was sent on, if that has no marks
    agent_id: Name | None = None  # the subagent whose history it stands in


class Control(Record):
    """Who owns a conversation's route, and the routes to return to when the user lets go of theirs."""

    owner: Owner
    standing: Selection | None = None  # the route of the work in hand, by our own rules
    pinned: Selection | None = None  # the user's pin, which hides `standing`
    pinned_by: PinWord | None = None
    with_effort: Selection | None = None  # one of those two, at the effort chosen in the session
    chosen: Selection | None = None  # the model chosen in the session, which hides all three
    chosen_at: str | None = None  # when the user last named a model or a tier, or gave the route back

    @property
    def route(self) -> Selection | None:
        return self.chosen or self.with_effort or self.pinned or self.standing


class Conversation(Record):
    version: Literal[3]
    tool: Name
    conversation_id: ConversationId
    selection: Selection  # the route of the newest turn
    control: Control
    last_decision: Decision
    history: tuple[Decision, ...]
    cause: Decision = Field(alias="routeDecision")  # the decision that set `selection`; `history` may have dropped it
    undo: Control | None = None  # how things stood before a change of model that has had no reply yet
    baseline: Pair | None = None  # what the plain CLI would have sent when the conversation began
    project: str | None = None
    parent_id: ConversationId | None = None
    openings: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")], ...] = ()  # how forks find this conversation
    adapts: bool = False  # it began under `followUps: adapt`
    corrections: int = 0  # how many of the newest user turns were corrections
    advice: Selection | None = None  # the strongest recommendation that has not been taken
    updates: tuple[EffortUpdate, ...] = ()
    subagent_marks: tuple[EffortUpdate, ...] = ()
    effort_fixed: bool = False  # a change of effort has failed here, so no more are made that are not needed
    subagents: dict[Name, Decision] = {}  # the newest, by their own ids, oldest first
    earlier_subagents: dict[Name, Selection] = {}  # only the routes of the others, which may still be running

    @model_validator(mode="before")
    @classmethod
    def _from_an_earlier_version(cls, saved: Any) -> Any:
        return upgraded(saved)

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        owners = {(decision.tool, decision.conversation_id) for decision in (self.last_decision, *self.history)}
        if owners != {(self.tool, self.conversation_id)} or self.selection != self.last_decision.selection:
            raise ValueError("the route and its decisions disagree")
        if self.control.route is None and self.control.owner is not Owner.NOBODY:
            raise ValueError("the route's owner has no route")
        return self

    @property
    def manual(self) -> bool:
        """Whether it is on a model that the session or a command named."""
        return is_manual(self.control.owner, self.cause.origin)

    def subagent_route(self, agent_id: str | None) -> Selection | None:
        own = self.subagents.get(agent_id or "")
        return own.selection if own else self.earlier_subagents.get(agent_id or "")


class Usage(Record):
    """Token counts of one reply. None means that the provider did not say, which is not zero."""

    total_input_tokens: int | None = None  # including those read from and written to the cache
    cached_input_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    cache_write_hour_tokens: int | None = None  # the part of the cache writes that is kept for an hour
    # What else the bill depends on. Only the ledger keeps these.
    model: str | None = Field(default=None, exclude=True)  # if it is not the one that the request named
    rates: tuple[str, ...] = Field(default=(), exclude=True)  # those reported, such as `fast`; none is the standard
    searches: int = Field(default=0, exclude=True)  # on the web, by the provider
    others: tuple["Usage", ...] = Field(default=(), exclude=True)  # billed steps that the counts above leave out
