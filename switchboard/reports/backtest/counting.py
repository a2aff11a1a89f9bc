"""Adds one conversation's rerun to the findings, each reply once."""

from collections.abc import Iterable, Iterator, Sequence

from switchboard.agents.transcripts import Compaction, TranscriptReply
from switchboard.core import compaction
from switchboard.core.answers import Answers
from switchboard.core.records import Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import higher_tier
from switchboard.core.text import one_line
from switchboard.core.tiers import UNROUTED
from switchboard.reports.backtest.compacting import CompactedThread
from switchboard.reports.backtest.costs import Charge, charges
from switchboard.reports.backtest.findings import CORRECTION, STRONGER_MODEL, Backtest, ConversationResult
from switchboard.reports.backtest.rerun import Rerun, Routed, Setback, as_selection
from switchboard.reports.backtest.sources import ReadTranscript
from switchboard.reports.backtest.spending import Before
from switchboard.store.ledger_sums import ClassificationSum

PLAIN_COMPACT_AT = 200_000  # what the agents' `early-compaction` settings come to

type Steps = Iterable[Routed | Setback]


def routes(rerun: Rerun | None, threads: Sequence[ReadTranscript]) -> Iterator[Steps]:
    """Each thread's steps, and then each note of a subagent's reply. With no `rerun`, everything stays as it ran."""
    for thread in threads:
        if rerun:
            yield rerun.subagent(thread) if thread.transcript.parent else rerun.main(thread)
        else:
            yield (
                Routed(one, None, UNROUTED)
                for one in thread.events
                if isinstance(one, TranscriptReply) and not one.subagent
            )
    for note in (
        one for thread in threads for one in thread.events if isinstance(one, TranscriptReply) and one.subagent
    ):
        yield [rerun.delegated(note) if rerun else Routed(note, None, UNROUTED)]


class SeenReplies:
    """The replies that have been met, in any conversation."""

    def __init__(self) -> None:
        self._keys: set[tuple[str, int | None]] = set()

    def is_new(self, step: Routed) -> bool:
        """Note a reply, and say whether this is the first time. A fork's copy may have had its counts zeroed."""
        reply, size = step.reply, step.reply.usage.total_input_tokens
        key = (reply.provider_id or reply.id) if reply.subagent else reply.id, size
        if key in self._keys or size == reply.usage.output_tokens == 0:
            return False
        self._keys.add(key)
        if not step.main:
            self._keys.add((reply.provider_id, size))
        return True

    def skip(self, steps: Steps) -> None:
        """Note the replies of a thread that is not counted, so that its forks' copies are not counted either."""
        for step in steps:
            if isinstance(step, Routed):
                self.is_new(step)


class Count:
    def __init__(
        self,
        found: Backtest,
        outcome: ConversationResult,
        selector: Selector,
        seen: SeenReplies,
        threads: Sequence[ReadTranscript],
    ) -> None:
        self._found = found
        self._outcome = outcome
        self._selector = selector
        self._seen = seen
        self._summaries = {event.reply_id for one in threads for event in one.events if isinstance(event, Compaction)}
        self._is_routed = outcome.tool in selector.policy.enabled_tools
        self._last: tuple[Routed, Charge] | None = None  # the main thread's newest reply, if it counted
        self._ours, self._plain = (CompactedThread(found.prices, outcome.tool) for _ in range(2))

    def add_thread(self, steps: Steps) -> None:
        previous: TranscriptReply | None = None
        for_an_hour = False
        for step in steps:
            if isinstance(step, str):
                self._note(step)
                continue
            reply = step.reply
            self._add(step, _left_by(previous, reply, for_an_hour))
            previous = reply if reply.usage.total_input_tokens else previous
            if reply.usage.cache_write_tokens:
                for_an_hour = bool(reply.usage.cache_write_hour_tokens)

    def _add(self, step: Routed, before: Before) -> None:
        found, reply, since = self._found, step.reply, self._found.since
        counts = self._seen.is_new(step) and (
            since is None or (reply.time is not None and reply.time.timestamp() >= since)
        )
        parts = list(charges(found.prices, self._outcome.tool, step)) if counts else []
        if reply.id in self._summaries:
            for charge in parts:
                charge.add_to(found.compactions)
            return
        if step.main:
            if parts and self._last and self._is_below(as_selection(self._last[0].reply), reply, by_effort=False):
                self._note(STRONGER_MODEL)
            self._last = (step, parts[0]) if parts else None
        if parts:
            self._count(step, parts, before)

    def _count(self, step: Routed, parts: Sequence[Charge], before: Before) -> None:
        found, outcome, reply, selector = self._found, self._outcome, step.reply, self._selector
        own = parts[0]
        for charge in parts:
            found.add(charge, step.tier)
            found.rivals.add(charge, selector.order if self._is_routed else None)
            found.spending.add(charge, before if charge is own else Before())
            outcome.costs.add(charge)
        found.already_routed += reply.routed
        outcome.at = max(outcome.at, reply.time.timestamp() if reply.time else 0)
        if reply.model and own.routed_model != own.baseline_model:
            outcome.moved += 1
            outcome.outgrown += own.billed.prompt > selector.catalog.describe(outcome.tool, own.routed_model).window
        if step.main:
            self._count_main(step, own)
        for decision in step.decisions:
            self._decided(decision)

    def _count_main(self, step: Routed, charge: Charge) -> None:
        outcome, order, ran = self._outcome, self._selector.order, as_selection(step.reply)
        if ran.model not in outcome.actual_models:
            outcome.actual_tier = higher_tier(outcome.actual_tier, order.tier_served(ran))
        outcome.actual_models[ran.model] += 1
        outcome.routed_models[charge.routed_model] += 1
        if charge.routed_usd is None or charge.baseline_usd is None:
            return
        if _is_hard(step.answers):
            self._found.rivals.add_turn("hard", charge, order)
        billed = charge.billed
        cached = billed.tokens.cache_read > billed.prompt / 2
        compacts = self._plain.context > PLAIN_COMPACT_AT and self._plain.is_still_long(billed)
        plain_usd = self._plain.reply(charge.baseline_model, billed, compacts=compacts, cached=cached)
        self._found.spending.note_saving(outcome.tool, "early-compaction", charge.baseline_usd - plain_usd)
        compacts = self._compacts_before(step) and self._ours.is_still_long(billed)
        usd = self._ours.reply(charge.routed_model, charge.routed_billed, compacts=compacts, cached=cached)
        self._found.modelled_compactions += compacts
        self._found.compaction_saving += charge.routed_usd - usd

    def _compacts_before(self, step: Routed) -> bool:
        policy = self._selector.policy
        if not (policy.compact_at and step.selection):
            return False
        new_task = compaction.is_new_task(step.answers, policy.classifier.model_min_confidence)
        return compaction.is_due(policy.compact_at, self._ours.context, before_new_task=new_task)

    def _decided(self, decision: Decision) -> None:
        outcome = self._outcome
        outcome.rules = list(dict.fromkeys(filter(None, (*outcome.rules, one_line(decision.rule or "", 400)))))
        outcome.adjustments = list(dict.fromkeys((*outcome.adjustments, *decision.adjustments)))
        if decision.reason == "delegated" or not (decision.classification or decision.failure):
            return
        self._found.routed.add_classifications(ClassificationSum("", decision.is_first, decision.fallback_cause, 1))
        for tally in (self._found.actual, self._found.baseline):
            tally.add_classifications(ClassificationSum("", decision.is_first, "", 1))

    def _note(self, setback: str) -> None:
        if self._last is None:
            return
        last, charge = self._last
        if setback == CORRECTION and charge.routed_usd is not None:
            self._found.rivals.add_turn("corrected", charge, self._selector.order)
        if last.selection and self._is_below(last.selection, last.reply):
            self._outcome.setbacks[setback] += 1

    def _is_below(self, selection: Selection, reply: TranscriptReply, *, by_effort: bool = True) -> bool:
        """Whether it has a weaker model than the reply had, or less effort on one of that family."""
        if reply.model is None or (selection.model == reply.model and not by_effort):
            return False
        order, ran = self._selector.order, as_selection(reply)
        if order.strength(selection.model) != order.strength(ran.model):
            return order.strength(selection.model) < order.strength(ran.model)
        return by_effort and None not in (selection.effort, ran.effort) and order.above(ran, selection)


def _left_by(previous: TranscriptReply | None, reply: TranscriptReply, for_an_hour: bool) -> Before:
    if previous is None:
        return Before()
    idle = (reply.time - previous.time).total_seconds() if reply.time and previous.time else 0
    return Before(previous.usage.total_input_tokens or 0, idle, for_an_hour)


def _is_hard(answers: Answers | None) -> bool:
    if answers is None or answers.kind == "continue" or answers.context.choice == "false":
        return False
    return answers.tier.choice in ("complex", "demanding")
