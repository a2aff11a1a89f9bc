"""What a replay found."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from switchboard.core.actions import Action
from switchboard.core.records import Decision
from switchboard.core.summary import pair, steps
from switchboard.recording.cassette import FORWARDED, Delivery, Metadata, RoutingOutcome, Verdict

_ACTIONS = {action.name.lower(): action.value for action in Action}


class Difference(NamedTuple):
    request: int | None
    what: str
    recorded: str
    replayed: str


type Mismatch = tuple[str, object, object]  # what, as recorded, and as replayed


@dataclass(slots=True)
class Row:
    """One request of the CLI."""

    method: str
    path: str
    recorded: RoutingOutcome
    number: int = 0
    task: str = ""  # the words that routing read, which scrubbing has to stand in for
    status: int = FORWARDED
    outcome: RoutingOutcome = field(default_factory=RoutingOutcome)
    decision: Decision | None = None
    verdict: Verdict | None = None
    provider_status: int | None = None
    delivery: Delivery | None = None
    recorded_delivery: Delivery | None = None
    compressed: bool = False  # the recorded reply was, which hid whether the proxy edited it
    upstream_differences: list[Mismatch] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # answers that the recording lacks

    @property
    def steps(self) -> list[str]:
        said = [_ACTIONS[self.outcome.action]] if self.outcome.action else []
        if self.decision:
            # Under `pin`, a later turn's answer decides no more than the recommendation.
            pins = self.outcome.action in ("start", "restart", "adapt", "delegate")
            said += steps(self.decision if pins else self.decision.but(classification=None, failure=None))
            if advice := self.decision.recommendation:
                said.append(f"recommend {pair(advice)}" + ("" if pins else " for a new conversation"))
        if self.delivery and self.delivery.edited and self.delivery.status >= 400:
            said.append(f"the provider refused what we chose (HTTP {self.provider_status}), so say how to go on")
        return said

    def as_json(self) -> dict[str, Any]:
        outcome, decision, delivery = self.outcome, self.decision, self.delivery
        found = decision.classification if decision else None
        return {
            "request": self.number,
            "endpoint": f"{self.method} {self.path}",
            "conversationId": outcome.conversation,
            "kind": outcome.kind,
            "evidence": outcome.evidence,
            "tier": found.tier if found else None,
            "confidence": found.confidences.model if found else None,
            "sufficientContext": found.sufficient_context if found else None,
            "reasoning": found.reasoning if found else None,
            "failure": decision.failure.cause if decision and decision.failure else None,
            "profile": decision.selection.profile if decision else None,
            "reason": decision.reason if decision else None,
            "adjustments": list(decision.adjustments) if decision else [],
            "steps": self.steps,
            "model": outcome.model,
            "effort": outcome.effort,
            "error": outcome.error,
            "recorded": {"model": self.recorded.model, "effort": self.recorded.effort, "error": self.recorded.error},
            "rewritten": list(outcome.rewritten),
            "status": (delivery.status or None) if delivery else None if self.status == FORWARDED else self.status,
            "cut": bool(delivery and delivery.cut),
            "usage": delivery.usage.model_dump() if delivery and delivery.usage else None,
            "missingAnswers": self.gaps,
        }


@dataclass(slots=True)
class ReplayResult:
    metadata: Metadata
    other_policy: bool
    rows: list[Row] = field(default_factory=list)
    classifier_calls: int = 0
    complete: bool = True
    differences: list[Difference] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def exit_code(self) -> int:
        return 2 if not self.complete else 1 if self.differences else 0

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": not self.exit_code,
            "complete": self.complete,
            **self.metadata.model_dump(mode="json", include={"tool", "cli_version", "sources", "scrubbed", "about"}),
            "classifierCalls": self.classifier_calls,
            "requests": [row.as_json() for row in self.rows],
            "differences": [difference._asdict() for difference in self.differences],
            "notes": self.notes,
        }
