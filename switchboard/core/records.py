"""Decisions and conversations. These models are also the allowlist of what a route file holds."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from switchboard.core.answers import Failure
from switchboard.core.policy.fields import Fraction, Name
from switchboard.core.terms import Detection, FollowUpKind, Group, Reasoning, TaskType, Tier

ID_PATTERN = r"^[a-zA-Z0-9][a-zA-Z0-9_.:-]{0,255}$"
ConversationId = Annotated[str, Field(pattern=ID_PATTERN)]
Reason = Literal[
    "initial", "uncertain", "classifier-unavailable", "pinned", "manual", "tool-continuation", "adapted", "delegated"
]
Adjustment = Literal[
    "model-confidence-floor", "effort-default", "effort-unavailable", "insufficient-context", "turn-detection-fallback",
    "unseen-task", "high-stakes", "ultrathink", "rule", "min-tier", "max-tier", "parent-route",
]  # fmt: skip
UsersWord = Literal["pin-command", "prompt", "launch-tier", "session-model", "session-effort", "effort-auto"]
Adaptation = Literal["task-effort", "correction", "step-up", "switch-deferred", "recommendation"]
# How a route came about, unless a first task's classification chose it.
Origin = Literal[UsersWord, Adaptation, "fork", "command-model", "transcript"]


class Record(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, frozen=True, defer_build=True
    )

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def as_json(self) -> dict[str, Any]:
        """Optional fields are left out when they are empty."""
        return self.model_dump(exclude_defaults=True)


class Selection(Record):
    profile: Name | None
    model: Name
    effort: Name | None
    excluded_model: Name | None = None  # the policy's first choice, if an exclusion replaced it
    outgrown_model: Name | None = None  # the policy's first choice, if the request was too large for it
    paid_model: Name | None = None  # the policy's first choice, if it needs `allowPaidCredits`
    limited_model: Name | None = None  # the policy's first choice, if it was at its usage limit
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

    @model_validator(mode="before")
    @classmethod
    def _spread_single_confidence(cls, data: Any) -> Any:
        """The oldest route files have one `confidence` for all four answers."""
        if isinstance(data, dict) and "confidences" not in data and "confidence" in data:
            return {
                **data,
                "confidences": dict.fromkeys(("model", "effort", "context", "taskType"), data["confidence"]),
            }
        return data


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
        return self.failure.cause if self.failure else ""


class EffortUpdate(Record):
    """The effort from one place in the CLI's history on. It is stated there only where that changes something."""

    index: int = Field(ge=0)
    digest: Name
    model: Name
    effort: Name
    restates: bool = False  # the CLI would state it even so


class Conversation(Record):
    version: Literal[1, 2]  # 2 if it adapts: a reader of 1 would drop the updates that its history depends on
    tool: Name
    conversation_id: ConversationId
    selection: Selection
    manual: bool
    last_decision: Decision
    history: tuple[Decision, ...]
    route_decision: Decision | None = None  # the decision that set the route, which `history` may have dropped
    automatic: Decision | None = None  # the route to return to after a model chosen in the session
    baseline: Pair | None = None  # what the plain CLI would have sent when the conversation began
    project: str | None = None
    parent_id: ConversationId | None = None
    openings: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")], ...] = ()  # how forks find this conversation
    adapts: bool = False  # it began under `followUps: adapt`
    provisional: bool = False  # no task has chosen its route, and no work has begun on it
    held: bool = False  # the user chose its model
    routed_effort: Name | None = None  # the effort to return to, while one that the user chose is in force
    advice: Selection | None = None  # the strongest recommendation that has not been taken
    updates: tuple[EffortUpdate, ...] = ()
    subagents: dict[Name, Decision] = {}  # by their own ids, oldest first

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        owners = {(decision.tool, decision.conversation_id) for decision in (self.last_decision, *self.history)}
        if owners != {(self.tool, self.conversation_id)} or self.selection != self.last_decision.selection:
            raise ValueError("the route and its decisions disagree")
        return self

    @property
    def cause(self) -> Decision:
        """The decision that explains the active route."""
        setters = (decision for decision in reversed(self.history) if decision.reason != "pinned")
        return self.route_decision or next(setters, self.last_decision)

    @property
    def recommendation(self) -> Selection | None:
        """The standing advice. Older route files have only that of the newest turn that was assessed."""
        if self.advice:
            return self.advice
        for decision in (self.last_decision, *reversed(self.history)):
            if decision.classification or decision.reason != "pinned":
                return decision.recommendation
        return None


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
