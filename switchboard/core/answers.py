"""What a classifier gives back."""

from collections.abc import Mapping
from dataclasses import dataclass

from switchboard.core.connection import LOCAL
from switchboard.core.terms import FollowUpKind, Reasoning, TaskType, Tier


@dataclass(frozen=True, slots=True)
class Answer[Label: str]:
    choice: Label
    confidence: float
    probabilities: dict[str, float] | None = None  # None when missing or malformed; never filled in


@dataclass(frozen=True, slots=True)
class Answers:
    tier: Answer[Tier]
    context: Answer[str]  # "true" or "false"
    task_type: Answer[TaskType] | None
    efforts: Mapping[str, Answer[Reasoning]]  # by model id; an invalid answer is left out
    provider: str
    requested_model: str | None = None
    resolved_model: str | None = None
    follow_up: Answer[FollowUpKind] | None = None  # only if it was asked for

    @property
    def kind(self) -> FollowUpKind:
        """Where the classifier was not asked for the kind, the text is a task."""
        return self.follow_up.choice if self.follow_up else "task"

    @property
    def judges_effort(self) -> bool:
        """Whether the classifier's answer on effort is to be used.

        The embedded classifier does not: on real prompts, each tier's default is right more often.
        """
        return self.provider != LOCAL.provider

    @property
    def chance_of_at_most_standard(self) -> float:
        """How likely the task is routine or standard. Only the embedded classifier's odds are calibrated for this."""
        odds = self.tier.probabilities if self.provider == LOCAL.provider else None
        return odds["routine"] + odds["standard"] if odds else 0


@dataclass(frozen=True, slots=True)
class Failure:
    """Why there are no answers. `cause` is a stable code; `detail` is for people and holds no outside text."""

    cause: str
    detail: str


@dataclass(frozen=True, slots=True)
class Judgement:
    """One attempt to classify a task."""

    result: Answers | Failure
    truncated: bool = False
    latency_ms: float | None = None


NO_TASK = Judgement(Failure("no-task", "the prompt has no text to classify"))
