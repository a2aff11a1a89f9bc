"""How each turn changes a conversation. Every `Decision` is built here."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from switchboard.core.adaptation import Circumstances, FollowUp
from switchboard.core.answers import Answers, Failure, Judgement
from switchboard.core.assessment import Assessment, assess
from switchboard.core.records import Conversation, Decision, Origin, Pair, Reason, Selection
from switchboard.core.repinning import named_route
from switchboard.core.selection import Selector
from switchboard.core.terms import AUTO, REASONING
from switchboard.core.turns import USER_TURNS, Kind, Saved, Turn

UNKNOWN_TURN = "unknown"
MAX_OPENINGS = 8
MAX_SUBAGENTS = 200
_STEPS = re.compile(rf"{AUTO}([+-]\d)?")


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


def common_route(candidates: list[Conversation], trail: Collection[tuple[int, str]] = ()) -> Conversation | None:
    """One of a fork's possible parents, provided that those closest to its `trail` all have the same route."""

    def closeness(candidate: Conversation) -> tuple[int, int]:
        shared = sum((update.index, update.digest) in trail for update in candidate.updates)
        return shared, shared and shared - len(candidate.updates)

    closest = max(map(closeness, candidates), default=None)
    candidates = [candidate for candidate in candidates if closeness(candidate) == closest]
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

    def adapts(self, conversation: Conversation | None) -> bool:
        return self.selector.policy.follow_ups == "adapt" and (conversation is None or conversation.adapts)

    def is_ours(self, conversation: Conversation) -> bool:
        """Whether this turn's route is for us to choose: the user has named no model and no effort."""
        rewound = self.turn.kind is Kind.FIRST and conversation.cause.origin == "prompt"  # those words are gone
        chosen = conversation.manual or (conversation.held and not rewound) or self._named() is not None
        restored = self.turn.effort == AUTO
        return not chosen and (restored or not (conversation.routed_effort or self._chosen_effort))

    def starts_afresh(self, conversation: Conversation) -> bool:
        """Whether a real task would pick the route, up or down."""
        return conversation.provisional or self.turn.kind is Kind.FIRST

    def first_decision(self, judgement: Judgement) -> Decision:
        assessment = assess(self.selector, judgement, self.turn.task, self.turn.tokens)
        if named := self._named():
            return self._decision(named[0], "manual", origin=named[1], **_findings(judgement, assessment))
        reason: Reason = "uncertain" if assessment.adjustments else "initial"
        if assessment.classification is None:
            reason = "classifier-unavailable"
        steps = {"adjustments": assessment.adjustments, "rule": assessment.rule}
        return self._decision(assessment.selection, reason, **steps, **_findings(judgement, assessment))

    def start(self, judgement: Judgement, earlier: Conversation | None = None) -> Conversation:
        decision = routed = self.first_decision(judgement)
        if (selection := self._with_session_effort(routed.selection, None)) != routed.selection:
            decision = routed.but(selection=selection, origin="session-effort")
        adapts = self.adapts(earlier)
        return self._record(earlier, decision, sets_route=True).but(
            version=2 if adapts else 1,
            adapts=adapts,
            provisional=adapts and not (routed.origin or routed.rule or _has_task(judgement)),
            held=routed.origin is not None,
            routed_effort=routed.selection.effort if self._chosen_effort else None,
            advice=None,
        )

    def follow(self, conversation: Conversation) -> Conversation:
        """Keep the route, unless the user has asked for another."""
        if named := self._named():
            conversation = self.choose(conversation, *named)
            if not self._chosen_effort:
                return conversation
        current = conversation.selection
        selection = self._with_session_effort(current, conversation.routed_effort)
        if self.turn.effort and not self.turn.passing:
            routed = conversation.routed_effort or current.effort
            conversation = conversation.but(routed_effort=routed if self._chosen_effort else None)
        if selection != current:
            origin = "session-effort" if self._chosen_effort else "effort-auto"
            return self._record(conversation, self._decision(selection, "manual", origin=origin), sets_route=True)
        decision = self._decision(selection, "manual" if conversation.manual else "pinned")
        return self._record(conversation, decision, sets_route=False)

    def adapt(self, conversation: Conversation, judgement: Judgement | None, now: Circumstances) -> Conversation:
        """A user turn whose route `is_ours`. `judgement` is None if the classifier has yet to answer."""
        if conversation.routed_effort:  # `/effort auto` gives the route's own effort back, for this turn as it was
            followed = self.follow(conversation)
            return self.assessed(followed, judgement) if judgement else followed
        if judgement and self.starts_afresh(conversation):
            if isinstance(judgement.result, Answers) and _has_task(judgement):
                return self.start(judgement, conversation)
            conversation = conversation.but(provisional=True, held=False)
        current = conversation.selection
        move = FollowUp(self.selector, conversation, self.turn.task, judgement, now).move()
        findings = _findings(judgement, assess(self.selector, judgement)) if judgement else {}
        if move.selection == current or self._repeats_a_turn(conversation, move.selection):
            decision = self._decision(current, "pinned", recommendation=move.advice, **findings)
            return self._advised(self._record(conversation, decision, sets_route=False), move.advice)
        decision = self._decision(
            move.selection,
            "adapted",
            origin=move.cause,
            previous=Pair(model=current.model, effort=current.effort),
            lost_tokens=now.tokens if now.cached and move.selection.model != current.model else 0,
            recommendation=move.advice,
            **({"adjustments": move.steered.adjustments, "rule": move.steered.rule} if move.steered else {}),
            **findings,
        )
        return self._advised(self._record(conversation, decision, sets_route=True), move.advice)

    def assessed(self, conversation: Conversation, judgement: Judgement) -> Conversation:
        """Add a follow-up's classification, which arrives after its request has gone."""
        assessment = assess(self.selector, judgement, self.turn.task)
        has_task = assessment.confident and _has_task(judgement)
        proposed = assessment.selection if has_task else None

        def complete(decision: Decision) -> Decision:
            if decision.turn_id != self.turn.turn_id:
                return decision
            recommendation = self.selector.recommend(proposed, decision.selection, by_tier=conversation.adapts)
            return decision.but(recommendation=recommendation, **_findings(judgement, assessment))

        history = tuple(complete(decision) for decision in conversation.history)
        completed = conversation.but(last_decision=complete(conversation.last_decision), history=history)
        return self._advised(completed, proposed)

    def delegate(self, parent: Conversation | None, judgement: Judgement | None) -> Conversation:
        """Give a subagent its route. `judgement` is None where it has no task that could be judged."""
        if parent is None:  # a command has opened the conversation
            assert judgement is not None
            parent = self.start(judgement).but(provisional=True)
        selection, fields = parent.selection, dict[str, Any](adjustments=("parent-route",))
        if judgement:
            assessment = assess(self.selector, judgement, self.turn.task, self.turn.tokens)
            fields |= _findings(judgement, assessment)
            above = self.selector.recommend(assessment.selection, parent.selection, by_tier=True)
            comparable = self.selector.rank(parent.selection) is not None
            if self.turn.command or (assessment.confident and comparable and not above):
                selection = assessment.selection
                fields |= {"adjustments": assessment.adjustments, "rule": assessment.rule}
        if self.turn.effort:
            model = self.selector.catalog.describe(self.turn.tool, selection.model)
            selection = selection.but(effort=model.nearest_effort(self.turn.effort))
        subagents = {
            **parent.subagents,
            self.turn.agent_id or UNKNOWN_TURN: self._decision(selection, "delegated", **fields),
        }
        return parent.but(subagents=dict(list(subagents.items())[-MAX_SUBAGENTS:]))

    def lose_track(self, conversation: Conversation) -> Conversation:
        """Note, once, that a request kept the route because its turn could not be told."""
        if conversation.last_decision.turn_detection == "saved-route":
            return conversation
        decision = self._decision(conversation.selection, "pinned", adjustments=("turn-detection-fallback",))
        return self._record(conversation, decision, sets_route=False)

    def inherit(self, parent: Conversation) -> Conversation:
        selection = self._with_session_effort(parent.selection, parent.routed_effort)
        fork = self._record(None, self._decision(selection, "pinned", origin="fork"), sets_route=True)
        shared = ("version", "manual", "adapts", "provisional", "held", "routed_effort", "advice", "updates")
        return fork.but(
            parent_id=parent.conversation_id,
            automatic=parent.automatic and parent.automatic.but(prompt=None),
            **{name: getattr(parent, name) for name in shared},
        )

    def adopt(self, shown: Pair) -> Conversation:
        """Go on with the pair in the transcript of a conversation that has no saved route."""
        selection = Selection(profile=None, model=shown.model, effort=shown.effort)
        decision = self._decision(selection, "pinned", origin="transcript").but(turn_id="transcript")
        return self._record(None, decision, sets_route=True)

    def choose(self, conversation: Conversation | None, selection: Selection, origin: Origin) -> Conversation:
        """Take a route on the user's word: a model that the session, a command or a prompt names, or a pin."""
        chosen = self._record(conversation, self._decision(selection, "manual", origin=origin), sets_route=True)
        if origin not in ("session-model", "command-model"):
            return chosen.but(
                manual=False, automatic=None, held=True, provisional=False, routed_effort=None, advice=None
            )
        automatic = conversation and (conversation.automatic if conversation.manual else conversation.cause)
        return chosen.but(manual=True, automatic=automatic, advice=None)

    def _named(self) -> tuple[Selection, Origin] | None:
        """A subagent's task is a model's words, and names nothing."""
        selector = replace(self.selector, conserved=frozenset())  # the user's word stands
        if self.turn.kind in USER_TURNS and (named := named_route(selector, self.turn.task, self.turn.tokens)):
            return named, "prompt"
        return (selector.select(self.turn.tier, self.turn.tokens), "launch-tier") if self.turn.tier else None

    @property
    def _chosen_effort(self) -> bool:
        return self.turn.effort not in (None, AUTO) and not self.turn.passing and self.turn.agent_id is None

    def _with_session_effort(self, selection: Selection, routed_effort: str | None) -> Selection:
        effort = self.turn.effort
        if effort is None or self.turn.passing or self.turn.agent_id:
            return selection
        if steps := _STEPS.fullmatch(effort):
            effort = routed_effort or selection.effort
            if effort in REASONING:
                effort = REASONING[min(max(REASONING.index(effort) + int(steps[1] or 0), 0), len(REASONING) - 1)]
        model = self.selector.catalog.describe(self.turn.tool, selection.model)
        return selection.but(effort=model.nearest_effort(effort))

    def _repeats_a_turn(self, conversation: Conversation, wanted: Selection) -> bool:
        """After a rewind the newest prompt may come again, word for word. Its cache holds only if nothing moves."""
        place, updates = self.turn.place, conversation.updates
        same = place is not None and bool(updates) and (updates[-1].index, updates[-1].digest) == place[:2]
        return same and wanted.model == conversation.selection.model

    def _advised(self, conversation: Conversation, proposed: Selection | None) -> Conversation:
        """The strongest recommendation stands until the route has caught up with it."""
        advice = None
        for candidate in (conversation.advice, proposed):
            advice = (
                self.selector.recommend(candidate, advice or conversation.selection, by_tier=conversation.adapts)
                or advice
            )
        return conversation.but(advice=advice)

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


def _has_task(judgement: Judgement) -> bool:
    """False for a greeting, a shell command or a bare "go on". A task that could not be judged is still one."""
    answers = judgement.result
    if isinstance(answers, Failure):
        return answers.cause != "no-task"
    goes_on = answers.follow_up is not None and answers.follow_up.choice == "continue"
    return judgement.truncated or not (goes_on or answers.context.choice == "false")


def _findings(judgement: Judgement, assessment: Assessment) -> dict[str, Any]:
    return {
        "classification": assessment.classification,
        "failure": judgement.result if isinstance(judgement.result, Failure) else None,
        "truncated": judgement.truncated,
        "classifier_ms": judgement.latency_ms,
    }
