"""How each turn changes a conversation. Every `Decision` is built here."""

from dataclasses import dataclass, replace
from typing import Any

from switchboard.core.answers import Failure, Judgement
from switchboard.core.records import Conversation, Decision, Origin, Pair, Reason, Selection
from switchboard.core.selection import Assessment, Selector
from switchboard.core.turns import Kind, Saved, Turn

UNKNOWN_TURN = "unknown"
MAX_OPENINGS = 8


def saved_state(conversation: Conversation | None, turn: Turn) -> Saved:
    if conversation is None:
        return Saved.NOTHING
    if turn.kind is Kind.FIRST and conversation.manual and conversation.automatic is None:
        return Saved.NOTHING  # a named model stood in, and no task has been answered on it
    seen = (conversation.last_decision, *conversation.history)
    return Saved.THIS_TURN if any(decision.turn_id == turn.turn_id for decision in seen) else Saved.EARLIER_TURN


def in_context(turn: Turn, conversation: Conversation | None) -> Turn:
    """After nothing but commands that brought their own model, the next prompt is the first task."""
    opens = turn.kind is Kind.FOLLOW_UP and conversation and conversation.cause.origin == "command-model"
    return replace(turn, kind=Kind.FIRST) if opens else turn


def common_route(candidates: list[Conversation]) -> Conversation | None:
    """One of a fork's possible parents, provided that they all have the same route."""
    routes = {(candidate.selection.model, candidate.selection.effort) for candidate in candidates}
    return candidates[0] if len(routes) == 1 else None


def with_openings(conversation: Conversation, openings: tuple[str, ...]) -> Conversation:
    """Keep the first opening, which older forks share, and the newest ones, which compaction makes."""
    first, *rest = dict.fromkeys((*conversation.openings, *openings))
    return conversation.but(openings=(first, *rest[1 - MAX_OPENINGS :]))


@dataclass(frozen=True, slots=True)
class TurnRules:
    """What the policy makes of one turn, at one time."""

    selector: Selector
    turn: Turn
    at: str

    def first_decision(self, judgement: Judgement) -> Decision:
        assessment = self.selector.assess(judgement, self.turn.tokens)
        reason: Reason = "uncertain" if assessment.adjustments else "initial"
        if assessment.classification is None:
            reason = "classifier-unavailable"
        selection = self._with_session_effort(assessment.selection)
        return self._decision(
            selection,
            reason,
            adjustments=assessment.adjustments,
            origin=None if selection == assessment.selection else "session-effort",
            **_findings(judgement, assessment),
        )

    def start(self, judgement: Judgement) -> Conversation:
        return self._record(None, self.first_decision(judgement), sets_route=True)

    def follow(self, conversation: Conversation) -> Conversation:
        selection = self._with_session_effort(conversation.selection)
        if selection != conversation.selection:
            decision = self._decision(selection, "manual", origin="session-effort")
            return self._record(conversation, decision, sets_route=True)
        decision = self._decision(selection, "manual" if conversation.manual else "pinned")
        return self._record(conversation, decision, sets_route=False)

    def assessed(self, conversation: Conversation, judgement: Judgement) -> Conversation:
        """Add a follow-up's classification, which arrives after its request has gone."""
        assessment = self.selector.assess(judgement)

        def complete(decision: Decision) -> Decision:
            if decision.turn_id != self.turn.turn_id:
                return decision
            recommendation = self.selector.recommend(assessment, decision.selection)
            return decision.but(recommendation=recommendation, **_findings(judgement, assessment))

        history = tuple(complete(decision) for decision in conversation.history)
        return conversation.but(last_decision=complete(conversation.last_decision), history=history)

    def lose_track(self, conversation: Conversation) -> Conversation:
        """Note, once, that a request kept the route because its turn could not be told."""
        if conversation.last_decision.turn_detection == "saved-route":
            return conversation
        decision = self._decision(conversation.selection, "pinned", adjustments=("turn-detection-fallback",))
        return self._record(conversation, decision, sets_route=False)

    def inherit(self, parent: Conversation) -> Conversation:
        decision = self._decision(self._with_session_effort(parent.selection), "pinned", origin="fork")
        fork = self._record(None, decision, sets_route=True)
        automatic = parent.automatic and parent.automatic.but(prompt=None)
        return fork.but(parent_id=parent.conversation_id, manual=parent.manual, automatic=automatic)

    def adopt(self, shown: Pair) -> Conversation:
        """Go on with the pair in the transcript of a conversation that has no saved route."""
        selection = Selection(profile=None, model=shown.model, effort=shown.effort)
        decision = self._decision(selection, "pinned", origin="transcript").but(turn_id="transcript")
        return self._record(None, decision, sets_route=True)

    def choose(self, conversation: Conversation | None, selection: Selection, origin: Origin) -> Conversation:
        """Take a route on the user's word: a model that the session or a command names, or `switchboard pin`."""
        manual = origin != "pin-command"
        automatic = None
        if manual and conversation:
            automatic = conversation.automatic if conversation.manual else conversation.cause
        decision = self._decision(selection, "manual", origin=origin)
        return self._record(conversation, decision, sets_route=True).but(manual=manual, automatic=automatic)

    def _with_session_effort(self, selection: Selection) -> Selection:
        if self.turn.effort is None or self.turn.passing:
            return selection
        model = self.selector.catalog.describe(self.turn.tool, selection.model)
        return selection.but(effort=model.nearest_effort(self.turn.effort))

    def resume_routing(self, conversation: Conversation) -> Conversation:
        """The user went back to the alias: return to the earlier pin, or pin their model if there was none."""
        cause = conversation.automatic or conversation.cause
        restored = conversation.but(selection=cause.selection, route_decision=cause, manual=False, automatic=None)
        return self.follow(restored)

    def _decision(self, selection: Selection, reason: Reason, **fields: Any) -> Decision:
        fields = {"classification": None, "recommendation": None, **fields}
        return Decision(
            conversation_id=self.turn.conversation_id or UNKNOWN_TURN,
            turn_id=self.turn.turn_id or UNKNOWN_TURN,
            tool=self.turn.tool,
            selection=selection,
            reason=reason,
            policy_id=self.selector.policy.id,
            at=self.at,
            turn_detection=self.turn.detection,
            **fields,
        )

    def _record(self, conversation: Conversation | None, decision: Decision, *, sets_route: bool) -> Conversation:
        policy = self.selector.policy
        history = conversation.history if conversation else ()
        if policy.history.capture_prompts:
            prompt = self.turn.task[: policy.classifier.max_context_chars]
            history = (*history, decision.but(prompt=prompt or None))
        else:
            history = (*(earlier.but(prompt=None) for earlier in history), decision)
        history = history[max(0, len(history) - policy.history.limit) :]
        if conversation is None:
            return Conversation(
                version=1,
                tool=decision.tool,
                conversation_id=decision.conversation_id,
                selection=decision.selection,
                manual=False,
                last_decision=decision,
                history=history,
                route_decision=decision,
                baseline=self.selector.baseline,
                project=self.turn.project,
            )
        cause = decision if sets_route else conversation.cause.but(prompt=None)
        return conversation.but(
            selection=decision.selection,
            last_decision=decision,
            history=history,
            route_decision=cause,
            project=conversation.project or self.turn.project,
        )


def _findings(judgement: Judgement, assessment: Assessment) -> dict[str, Any]:
    return {
        "classification": assessment.classification,
        "failure": judgement.result if isinstance(judgement.result, Failure) else None,
        "truncated": judgement.truncated,
        "classifier_ms": judgement.latency_ms,
    }
