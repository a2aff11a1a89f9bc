"""How a headless turn ended, and what that means for its session and its caller."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Terminal = Literal["completed", "token_limit", "turn_limit", "cancelled", "failed"]
Effects = Literal["none", "settled", "uncertain"]
Fault = Literal["account_quota", "model_quota", "authentication", "policy", "transport", "unknown", "no_reply"]
State = Literal[
    "working",
    "uncertain",
    "cancelled",
    "needs_action",
    "limited",
    "needs_approval",
    "failed",
    "needs_answer",
    "idle",
    "interrupted",
]
StopCause = Literal["deadline", "cancelled"]
FailureCode = Literal[
    "invalid_request", "unavailable", "busy", StopCause, "provider_error", "custody_unproven", "needs_input"
]

QUOTA_FAULTS = ("account_quota", "model_quota")
_CUE_CHARS = 1200
_QUOTED = re.compile(r'```.*?```|`[^`\n]*`|"[^"\n]*"', re.DOTALL)  # a program's own prompts are not the provider's
# Requests only: a report such as "users can now sign in" asks for nothing.
_ASKS = r"\b(?:please|you(?: will|'ll)? (?:need to|must|have to)|i need you to|(?:can|could|would) you)\s+(?:first\s+)?"
_CUES: tuple[tuple[State, str], ...] = (
    ("needs_action", rf"{_ASKS}(?:sign in|log ?in|(?:re-?)?authenticate)\b|\b(?:sign|log) in to continue\b"),
    (
        "needs_approval",
        rf"{_ASKS}(?:confirm|approve)\b|\b(?:need|awaiting|waiting for) your (?:approval|confirmation|permission)\b"
        r"|\b(?:(?:shall|should|may) i|do you want (?:me )?to) (?:proceed|go ahead)\b",
    ),
    (
        "needs_answer",
        rf"[?？؟][\s*_\"'”’)]*\Z|{_ASKS}(?:provide|specify|clarify|choose|tell me)\b"
        r"|\b(?:need|awaiting|waiting for) your (?:input|answer|decision)\b|\blet me know which\b",
    ),
)


class Outcome(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    terminal: Terminal = Field(description="How the turn ended.")
    joined: bool = Field(description="Whether the provider and all its descendants are known to have exited.")
    effects: Effects = Field(description="What a comparison of the workspace before and after the turn showed.")
    pending_attention: bool = Field(description="Whether the provider was left waiting for an approval.")
    failure: Fault | None = Field(description="Why the turn failed.")

    @property
    def proven(self) -> bool:
        return self.joined and self.effects != "uncertain"


def state_after(outcome: Outcome, text: str) -> State:
    facts: tuple[tuple[State, bool], ...] = (
        ("uncertain", not outcome.proven),
        ("cancelled", outcome.terminal == "cancelled"),
        ("needs_action", outcome.failure == "authentication"),
        ("limited", outcome.failure in QUOTA_FAULTS),
        ("needs_approval", outcome.pending_attention),
        ("failed", outcome.terminal == "failed" or outcome.failure is not None),
    )
    for state, holds in facts:
        if holds:
            return state
    ending = _QUOTED.sub("…", text)[-_CUE_CHARS:]
    return next((state for state, cue in _CUES if re.search(cue, ending, re.IGNORECASE)), "idle")


def failure_code(outcome: Outcome, state: State, stopped: StopCause | None) -> FailureCode | None:
    """None for a clean completion."""
    if not outcome.proven:
        return "custody_unproven"
    if stopped:
        return stopped
    if outcome.pending_attention or state.startswith("needs_"):
        return "needs_input"
    return None if outcome.terminal == "completed" and outcome.failure is None else "provider_error"
