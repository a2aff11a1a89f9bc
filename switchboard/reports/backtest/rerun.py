"""Takes one conversation's turns through `TurnRules`, as the router would have."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from switchboard.agents.transcripts import Choice, Compaction, Fork, Interruption, Prompt, Reply, Transcript
from switchboard.core.adaptation import circumstances
from switchboard.core.answers import Answers, Judgement
from switchboard.core.conversation import TurnRules, saved_state
from switchboard.core.plain import PlainCli
from switchboard.core.pricing import find_model, undated
from switchboard.core.records import Conversation, Decision, Pair, Selection, Usage
from switchboard.core.selection import Selector
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.core.turns import USER_TURNS, Action, Kind, Turn, action_for
from switchboard.reports.backtest.sources import Thread
from switchboard.routing.judging import NO_TASK

type Setback = Literal["correction", "interruption"]

_ID, _AT = "backtest", "1970-01-01T00:00:00.000Z"  # a decision needs both, and none of these is saved


class Task(NamedTuple):
    text: str
    follow_up: bool


class Routed(NamedTuple):
    """A reply, and where the policy would have sent its request."""

    reply: Reply
    selection: Selection | None  # None where Switchboard would not have chosen
    tier: str
    decisions: Sequence[Decision] = ()  # those made since its thread's last reply
    cold: bool = False  # the route has changed, so the cache that it read would not have been there
    main: bool = False


class Moment(NamedTuple):
    time: float
    conversation: Conversation
    model: str | None  # the one that really answered


def tasks(threads: Sequence[Thread]) -> Iterator[Task]:
    """All that a rerun of these threads can ask to have judged."""
    for transcript, events in threads:
        has_past = False
        for event in events:
            if isinstance(event, Prompt) and not event.steering:
                yield Task(event.text, has_past and transcript.parent is None)
            elif isinstance(event, Reply) and transcript.parent:
                break
            is_answer = isinstance(event, Reply) and not event.subagent
            has_past = has_past or is_answer or isinstance(event, Compaction | Fork)


def moment_at(timeline: Sequence[Moment], time: float) -> Moment | None:
    return next((moment for moment in reversed(timeline) if moment.time <= time), timeline[0] if timeline else None)


def as_selection(reply: Reply) -> Selection:
    return Selection(profile=None, model=(reply.model or "unknown")[:256], effort=(reply.effort or "")[:256] or None)


class Rerun:
    """`timelines` has those of earlier conversations, for a fork to inherit from."""

    def __init__(
        self, selector: Selector, judged: Mapping[Task, Judgement], timelines: Mapping[str, Sequence[Moment]]
    ) -> None:
        self.timeline: list[Moment] = []
        self._selector = selector
        self._judged = judged
        self._timelines = timelines
        self._known: Conversation | None = None
        self._turns = 0
        self._now = self._replied_at = 0.0
        self._usage: Usage | None = None
        self._last: Selection | None = None
        self._has_past = self._compacted = False
        self._waiting: list[Task] = []
        self._replies: set[str] = set()
        self._choice = Choice(model=False)

    def main(self, thread: Thread) -> Iterator[Routed | Setback]:
        for event in thread.events:
            match event:
                case Prompt(steering=False):
                    self._waiting.append(task := Task(event.text, self._has_past))
                    answers = self._judged[task].result
                    if isinstance(answers, Answers) and answers.follow_up and answers.follow_up.choice == "correction":
                        yield "correction"
                case Reply(subagent=False):
                    yield self._answered(event)
                case Interruption():
                    yield "interruption"
                case Choice():
                    self._choice = Choice(self._choice.model or event.model, event.effort or self._choice.effort)
                case Compaction():
                    self._has_past = self._compacted = True
                case Fork():
                    self._has_past, time = True, event.time.timestamp() if event.time else self._now
                    if self._known is None and (parent := moment_at(self._timelines.get(event.parent, ()), time)):
                        self._known = self._rules(Kind.CONTINUATION).inherit(parent.conversation)
                        self._last, self._replied_at = self._known.selection, parent.time

    def subagent(self, thread: Thread) -> Iterator[Routed]:
        replies = [event for event in thread.events if isinstance(event, Reply) and not event.subagent]
        if not replies:
            return
        opening = thread.events[: thread.events.index(replies[0])]
        prompt = next((event for event in opening if isinstance(event, Prompt)), None)
        repeats_parent = (
            bool(replies[0].id) and replies[0].id in self._replies
        )  # then that prompt is no task of its own
        first = self.delegated(replies[0], None if repeats_parent else prompt, thread.transcript)
        shares_cache = any(isinstance(event, Fork) for event in opening)
        yield first._replace(cold=first.cold and shares_cache)
        yield from (Routed(reply, first.selection, first.tier) for reply in replies[1:])

    def delegated(self, reply: Reply, prompt: Prompt | None = None, transcript: Transcript | None = None) -> Routed:
        """A subagent's first reply. One that did not run on its parent's model had named its own."""
        moment = moment_at(self.timeline, reply.time.timestamp() if reply.time else self._now)
        parent, command = moment.conversation if moment else None, bool(prompt and prompt.command)
        differs = moment and not reply.routed and undated(reply.model or "") != undated(moment.model or "")
        named = differs or (transcript and transcript.named_model and not reply.routed)
        if named or (parent.manual if parent else not command):
            return Routed(reply, None, UNROUTED)
        if parent is None:
            self._learn_baseline(reply)
        text = prompt.text if prompt else ""
        turn = replace(self._rules(Kind.SUBAGENT, reply, text).turn, agent_id=_ID, command=command)
        rules = TurnRules(self._selector, turn, _AT)
        if not rules.adapts(parent):
            selection = parent.selection if parent else self._selector.select("uncertain", turn.tokens)
            return Routed(reply, selection, self._tier(selection, parent.cause if parent else None))
        decision = rules.delegate(parent, self._judged[Task(text, False)] if text else None).subagents[_ID]
        cold = parent is not None and decision.selection.model != parent.selection.model
        return Routed(reply, decision.selection, self._tier(decision.selection, decision), [decision], cold)

    def _answered(self, reply: Reply) -> Routed:
        self._now = reply.time.timestamp() if reply.time else self._now
        before = self._known
        self._replies.add(reply.id)
        if not self.timeline:
            self._learn_baseline(reply)
        decisions = list(self._decide(reply))
        assert self._known is not None
        known, last = self._known, self._last
        if known is not before:
            self.timeline.append(Moment(self._now, known, reply.model))
        theirs = known.manual or known.cause.origin == "transcript"
        self._last = as_selection(reply) if theirs else known.selection
        self._usage, self._replied_at = reply.usage, self._now
        self._has_past, self._compacted, self._waiting, self._choice = True, False, [], Choice(model=False)
        if theirs:
            return Routed(reply, None, MANUAL, main=True)
        cold = last is not None and self._loses_cache(last, known.selection)
        return Routed(reply, known.selection, self._tier(known.selection, known.cause), decisions, cold, main=True)

    def _decide(self, reply: Reply) -> Iterator[Decision]:
        rules, ran = self._rules(Kind.CONTINUATION), as_selection(reply)
        if self._choice.model and not reply.routed:
            self._known = rules.choose(self._known, ran, "session-model")
        elif self._known and self._known.manual and reply.routed:
            self._known = rules.resume_routing(self._known)
        elif self._known is None and self._has_past:
            self._known = rules.adopt(Pair(model=ran.model, effort=ran.effort))
        if self._known and self._known.manual:
            return
        if self._known and self._known.provisional and not self._waiting:  # the model has begun to work
            self._known = self._known.but(provisional=False)
        for task in self._waiting or ([] if self._known else [Task("", False)]):
            self._known = self._turn(task, reply)
            yield self._known.last_decision

    def _turn(self, task: Task, reply: Reply) -> Conversation:
        known, judgement = self._known, self._judged.get(task, NO_TASK)
        rules = self._rules(Kind.FOLLOW_UP if task.follow_up else Kind.FIRST, reply, task.text)
        action = action_for(rules.turn.kind, saved_state(known, rules.turn), adapting=rules.adapts(known))
        if known is None:
            return rules.start(judgement)
        if action is Action.ADAPT and rules.is_ours(known):
            model = self._selector.catalog.describe(rules.turn.tool, known.selection.model)
            now = circumstances(rules.turn, model, self._usage, self._now - self._replied_at, effort_moves=True)
            return rules.adapt(known, judgement, now)
        return rules.assessed(rules.follow(known), judgement)

    def _loses_cache(self, last: Selection, now: Selection) -> bool:
        if undated(last.model) != undated(now.model):
            return True
        return (
            last.effort != now.effort
            and not self._selector.catalog.describe(self._selector.tool, now.model).adapts_effort
        )

    def _learn_baseline(self, reply: Reply) -> None:
        """What the plain CLI would have sent is what it did send."""
        if not reply.routed and (model := find_model(self._selector.catalog, reply.model or "")):
            self._selector = replace(self._selector, plain=PlainCli(model.id, as_selection(reply).effort))

    def _rules(self, kind: Kind, reply: Reply | None = None, text: str = "") -> TurnRules:
        self._turns += 1
        tokens, effort = (reply.usage.total_input_tokens or 0, self._choice.effort) if reply else (0, None)
        turn = Turn(self._selector.tool, kind, _ID, _ID, str(self._turns), task=text, tokens=tokens)
        if kind in USER_TURNS:
            turn = replace(turn, effort=effort, compacted=self._compacted)
        return TurnRules(self._selector, turn, _AT)

    def _tier(self, selection: Selection, cause: Decision | None) -> str:
        return self._selector.tier_of(selection, cause.classification.tier if cause and cause.classification else None)
