"""How a headless turn ended, and what that means for its session and its caller."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from switchboard.core.headless.waiting import request_in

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


def state_after(outcome: Outcome, text: str, task: str = "", changed_earlier: bool = False) -> State:
    """Return a session's state after a turn that said `text`. An earlier turn at `task` may have changed files."""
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
    return request_in(text, task, changed_files=changed_earlier or outcome.effects == "settled") or "idle"


def failure_code(outcome: Outcome, state: State, stopped: StopCause | None) -> FailureCode | None:
    """Give the code with which a turn failed, or None for a clean completion."""
    if not outcome.proven:
        return "custody_unproven"
    if stopped:
        return stopped
    if outcome.pending_attention or state.startswith("needs_"):
        return "needs_input"
    return None if outcome.terminal == "completed" and outcome.failure is None else "provider_error"
