"""Turns one conversation's transcript into the events that the Router would have seen, and takes `step` over them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from switchboard.agents.transcripts import (
    Compaction,
    Fork,
    Interruption,
    Notice,
    Transcript,
    TranscriptPrompt,
    TranscriptReply,
    UserChoice,
)
from switchboard.core.actions import Action
from switchboard.core.answers import NO_TASK, Answers, Judgement
from switchboard.core.caching import HOUR, cache_state
from switchboard.core.events import Asked, Occasion, Opened
from switchboard.core.plain import PlainCli
from switchboard.core.pricing import current_model, find_model, undated
from switchboard.core.records import Conversation, Decision, Pair, Selection, Usage
from switchboard.core.selection import Selector
from switchboard.core.step import action_for, step
from switchboard.core.terms import Ending
from switchboard.core.tiers import MANUAL, UNROUTED
from switchboard.core.turns import Kind, Place, Turn
from switchboard.reports.backtest.sources import ReadTranscript

type Setback = Literal["correction", "interruption"]

_ID, _AT = "backtest", "1970-01-01T00:00:00.000Z"  # a decision needs both, and none of these is saved


class Task(NamedTuple):
    text: str
    follow_up: bool
    after: Ending | None = None


class Routed(NamedTuple):
    """A reply, and where the policy would have sent its request."""

    reply: TranscriptReply
    selection: Selection | None  # None where Switchboard would not have chosen
    tier: str
    decisions: Sequence[Decision] = ()  # those made since its thread's last reply
    cold: bool = False  # the route has changed, so the cache that it read would not have been there
    main: bool = False
    answers: Answers | None = None  # on the prompt that it is the first reply to


class Moment(NamedTuple):
    time: float
    conversation: Conversation
    model: str | None  # the one that really answered


def tasks(threads: Sequence[ReadTranscript]) -> Iterator[Task]:
    """All that a rerun of these threads can ask to have judged."""
    for transcript, events in threads:
        has_past = False
        for event in events:
            if isinstance(event, TranscriptPrompt) and not event.steering:
                yield _task(event, has_past and transcript.parent is None)
            elif isinstance(event, TranscriptReply) and transcript.parent:
                break
            is_answer = isinstance(event, TranscriptReply) and not event.subagent
            has_past = has_past or is_answer or isinstance(event, Compaction | Fork)


def _task(prompt: TranscriptPrompt, follow_up: bool) -> Task:
    return Task(prompt.text, follow_up, prompt.after if follow_up else None)


def moment_at(timeline: Sequence[Moment], time: float) -> Moment | None:
    return next((moment for moment in reversed(timeline) if moment.time <= time), timeline[0] if timeline else None)


def as_selection(reply: TranscriptReply) -> Selection:
    return Selection(profile=None, model=(reply.model or "unknown")[:256], effort=(reply.effort or "")[:256] or None)


class Rerun:
    """Routes one past conversation again.

    `timelines` has those of earlier conversations, for a fork to inherit from.
    """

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
        self._last_ran: Selection | None = None  # the pair that really gave the last reply
        self._has_past = self._compacted = False
        self._cache_seconds: int | None = None
        self._waiting: list[TranscriptPrompt | Notice] = []  # all that has begun or joined a turn since the last reply
        self._continued: tuple[int, bool] | None = None  # the turn and the mode of the last tool result
        self._answers: Answers | None = None  # on the newest prompt, until it has a reply
        self._replies: set[str] = set()
        self._choice = UserChoice(model=False)

    def main(self, thread: ReadTranscript) -> Iterator[Routed | Setback]:
        for event in thread.events:
            match event:
                case TranscriptPrompt(steering=False):
                    self._waiting.append(event)
                    answers = self._judged[_task(event, self._has_past)].result
                    self._answers = answers if isinstance(answers, Answers) else None
                    if self._answers and self._answers.kind == "correction":
                        yield "correction"
                case TranscriptPrompt() | Notice():
                    self._waiting.append(event)
                case TranscriptReply(subagent=False):
                    yield self._answered(event)
                case Interruption():
                    yield "interruption"
                case UserChoice():
                    self._choice = UserChoice(self._choice.model or event.model, event.effort or self._choice.effort)
                case Compaction():
                    self._has_past = self._compacted = True
                case Fork():
                    self._has_past, time = True, event.time.timestamp() if event.time else self._now
                    if self._known is None and (parent := moment_at(self._timelines.get(event.parent, ()), time)):
                        self._open(parent=parent.conversation)
                        self._last, self._replied_at = parent.conversation.selection, parent.time

    def subagent(self, thread: ReadTranscript) -> Iterator[Routed]:
        replies = [event for event in thread.events if isinstance(event, TranscriptReply) and not event.subagent]
        if not replies:
            return
        opening = thread.events[: thread.events.index(replies[0])]
        prompt = next((event for event in opening if isinstance(event, TranscriptPrompt)), None)
        repeats_parent = replies[0].id in self._replies  # then that prompt is no task of its own
        first = self.delegated(replies[0], None if repeats_parent else prompt, thread.transcript)
        shares_cache = any(isinstance(event, Fork) for event in opening)
        yield first._replace(cold=first.cold and shares_cache)
        yield from (Routed(reply, first.selection, first.tier) for reply in replies[1:])

    def delegated(
        self, reply: TranscriptReply, prompt: TranscriptPrompt | None = None, transcript: Transcript | None = None
    ) -> Routed:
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
        turn = replace(self._turn(Kind.SUBAGENT, reply), task=text, agent_id=_ID, command=command, planning=False)
        event = Asked(self._selector, turn, _AT, self._judged[Task(text, False)] if text else None)
        after, selection = step(parent, event)
        assert selection is not None
        if after is None or _ID not in after.subagents:
            return Routed(reply, selection, self._tier(selection, parent.cause if parent else None))
        cold = parent is not None and selection.model != parent.selection.model
        return Routed(reply, selection, self._tier(selection, after.subagents[_ID]), [after.subagents[_ID]], cold)

    def _answered(self, reply: TranscriptReply) -> Routed:
        self._now = reply.time.timestamp() if reply.time else self._now
        before = self._known
        self._replies.add(reply.id)
        if not self.timeline:
            self._learn_baseline(reply)
        decisions, answers = list(self._decide(reply)), self._answers
        assert self._known is not None
        known, last = self._known, self._last
        last_ran, self._last_ran = self._last_ran, as_selection(reply)
        if known is not before:
            self.timeline.append(Moment(self._now, known, reply.model))
        theirs = known.manual or known.cause.origin == "transcript"
        self._last = as_selection(reply) if theirs else known.selection
        self._usage, self._replied_at = reply.usage, self._now
        if reply.usage.cache_write_tokens:  # a reply that wrote nothing says nothing of the cache's lifetime
            self._cache_seconds = HOUR if reply.usage.cache_write_hour_tokens else None
        self._answers = None
        self._has_past, self._compacted, self._waiting, self._choice = True, False, [], UserChoice(model=False)
        if theirs:
            return Routed(reply, None, MANUAL, main=True, answers=answers)
        cold = last is not None and self._loses_cache(last, known.selection)
        if last and last_ran and (last.model, known.selection.model) == (last_ran.model, reply.model):
            # Where the history itself made this change, its counters already show the cache that was lost.
            cold = cold and not self._loses_cache(last_ran, self._last_ran)
        tier = self._tier(known.selection, known.cause)
        return Routed(reply, known.selection, tier, decisions, cold, main=True, answers=answers)

    def _decide(self, reply: TranscriptReply) -> Iterator[Decision]:
        """Take a step for each request that led to this reply, and give the decisions on the user's turns."""
        ran = as_selection(reply)
        if self._choice.model and not reply.routed:
            self._turns += 1
            self._ask(replace(self._turn(Kind.MANUAL, reply), model=ran.model, effort=ran.effort))
        elif self._known is None and self._has_past:
            self._open(shown=Pair(model=ran.model, effort=ran.effort))
        if self._known and self._known.manual and not reply.routed:
            return
        if self._known is None and not any(
            isinstance(one, TranscriptPrompt) and not one.steering for one in self._waiting
        ):
            self._waiting = [TranscriptPrompt("", reply.time)]
        for waiting in self._waiting:
            if isinstance(waiting, TranscriptPrompt) and not waiting.steering:
                self._turns += 1
                turn = self._turn(Kind.FOLLOW_UP if self._has_past else Kind.FIRST, reply)
                turn = replace(turn, task=waiting.text, pictures=waiting.pictures, effort=self._choice.effort)
                yield self._ask(turn, self._judged.get(_task(waiting, self._has_past), NO_TASK)).last_decision
            elif self._known:
                self._turns += isinstance(waiting, Notice)
                self._ask(
                    replace(self._turn(Kind.CONTINUATION, reply), interjected=isinstance(waiting, TranscriptPrompt))
                )
        # A turn's tool results are all alike to `step`, and a history has very many.
        if not self._waiting and self._continued != (self._turns, reply.planning):
            self._continued = self._turns, reply.planning
            self._ask(self._turn(Kind.CONTINUATION, reply))

    def _ask(self, turn: Turn, judgement: Judgement | None = None) -> Conversation:
        selector, known = self._selector, self._known
        if action_for(known, Occasion(selector, turn, _AT)) is Action.HOLD:
            judgement = None
        model = selector.catalog.describe(turn.tool, known.selection.model if known else "")
        cache = cache_state(turn, model, self._usage, self._now - self._replied_at)
        self._known, _ = step(known, Asked(selector, turn, _AT, judgement, cache))
        assert self._known is not None
        return self._known

    def _open(self, parent: Conversation | None = None, shown: Pair | None = None) -> None:
        turn = Turn(self._selector.tool, Kind.CONTINUATION, _ID, _ID)
        self._known, _ = step(None, Opened(self._selector, turn, _AT, parent, shown))

    def _turn(self, kind: Kind, reply: TranscriptReply) -> Turn:
        """The request that this reply answered, in the newest turn."""
        return Turn(
            self._selector.tool,
            kind,
            _ID,
            _ID,
            str(self._turns),
            tokens=reply.usage.total_input_tokens or 0,
            place=Place(self._turns, str(self._now)),
            compacted=self._compacted and kind is Kind.FOLLOW_UP,
            planning=reply.planning,
            cache_seconds=self._cache_seconds,
        )

    def _loses_cache(self, last: Selection, now: Selection) -> bool:
        if undated(last.model) != undated(now.model):
            return True
        return (
            last.effort != now.effort
            and not self._selector.catalog.describe(self._selector.tool, now.model).adapts_effort
        )

    def _learn_baseline(self, reply: TranscriptReply) -> None:
        """Take the baseline from a reply: the plain CLI would send today's model of the family that it did send."""
        catalog = self._selector.catalog
        if not reply.routed and (
            model := find_model(catalog, current_model(catalog, self._selector.tool, reply.model or ""))
        ):
            self._selector = replace(self._selector, plain=PlainCli(model.id, as_selection(reply).effort))

    def _tier(self, selection: Selection, cause: Decision | None) -> str:
        return self._selector.tier_of(selection, cause.classification.tier if cause and cause.classification else None)
