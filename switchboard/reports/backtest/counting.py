"""Adds one conversation's rerun to the findings, each reply once."""

from collections.abc import Iterator, Sequence

from switchboard.agents.transcripts import Compaction, Reply
from switchboard.core.pricing import undated
from switchboard.core.records import Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import higher_tier
from switchboard.core.text import one_line
from switchboard.core.tiers import UNROUTED
from switchboard.reports.backtest.findings import STRONGER_MODEL, Backtest, Outcome
from switchboard.reports.backtest.rerun import Rerun, Routed, Setback, as_selection
from switchboard.reports.backtest.sources import Thread
from switchboard.store.ledger_sums import ClassificationSum


def routes(rerun: Rerun | None, threads: Sequence[Thread]) -> Iterator[Routed | Setback]:
    """A subagent's own file comes before its parent's notes of it. With no `rerun`, everything stays as it ran."""
    replies = (event for thread in threads for event in thread.events if isinstance(event, Reply))
    if rerun is None:
        yield from (Routed(reply, None, UNROUTED) for reply in sorted(replies, key=lambda reply: reply.subagent))
        return
    for thread in threads:
        yield from rerun.subagent(thread) if thread.transcript.parent else rerun.main(thread)
    yield from (rerun.delegated(reply) for reply in replies if reply.subagent)


class Count:
    """`seen` holds the ids of the replies that have been counted, in any conversation."""

    def __init__(
        self, found: Backtest, outcome: Outcome, selector: Selector, seen: set[str], threads: Sequence[Thread]
    ) -> None:
        self._found = found
        self._outcome = outcome
        self._selector = selector
        self._seen = seen
        self._summaries = {event.reply_id for one in threads for event in one.events if isinstance(event, Compaction)}
        self._last: Routed | None = None  # the main thread's newest reply, if it counted

    def add(self, step: Routed | Setback) -> None:
        if isinstance(step, str):
            self._note(step)
            return
        counts = self._is_new(step.reply)
        if step.reply.id in self._summaries:
            for charge in self._found.pricer.charges(self._outcome.tool, step) if counts else ():
                charge.add_to(self._found.compactions)
            return
        if step.main:
            if counts and self._last and self._is_below(as_selection(self._last.reply), step.reply, by_effort=False):
                self._note(STRONGER_MODEL)
            self._last = step if counts else None
        if counts:
            self._count(step)

    def _is_new(self, reply: Reply) -> bool:
        """A fork's copy of a reply may have had its counts zeroed."""
        usage, since = reply.usage, self._found.since
        if reply.id in self._seen or usage.total_input_tokens == usage.output_tokens == 0:
            return False
        self._seen.update(filter(None, [reply.id]))
        return since is None or (reply.time is not None and reply.time.timestamp() >= since)

    def _count(self, step: Routed) -> None:
        found, outcome, reply, selector = self._found, self._outcome, step.reply, self._selector
        for charge in found.pricer.charges(outcome.tool, step):
            found.actual.add_replies(charge.actual, charge.actual_usd, charge.actual_usd)
            for tally in (found.routed, found.by_tier[step.tier], found.by_model[charge.actual.model], outcome.tally):
                charge.add_to(tally)
        ran = as_selection(reply)
        model = (step.selection or ran).model
        outcome.at = max(outcome.at, reply.time.timestamp() if reply.time else 0)
        if reply.model and undated(model) != undated(ran.model):
            outcome.moved += 1
            window = selector.catalog.describe(outcome.tool, model).window
            outcome.outgrown += (reply.usage.total_input_tokens or 0) > window
        if step.main and ran.model not in outcome.actual_models:
            outcome.actual_tier = higher_tier(outcome.actual_tier, selector.order.tier_served(ran))
        if step.main:
            outcome.actual_models[ran.model] += 1
            outcome.routed_models[model] += 1
        for decision in step.decisions:
            self._decided(decision)

    def _decided(self, decision: Decision) -> None:
        outcome = self._outcome
        outcome.rules = list(dict.fromkeys(filter(None, (*outcome.rules, one_line(decision.rule or "", 400)))))
        outcome.adjustments = list(dict.fromkeys((*outcome.adjustments, *decision.adjustments)))
        if decision.reason == "delegated" or not (decision.classification or decision.failure):
            return
        self._found.routed.add_classifications(ClassificationSum("", decision.is_first, decision.fallback_cause, 1))
        self._found.actual.add_classifications(ClassificationSum("", decision.is_first, "", 1))

    def _note(self, setback: str) -> None:
        if self._last and self._last.selection and self._is_below(self._last.selection, self._last.reply):
            self._outcome.setbacks[setback] += 1

    def _is_below(self, selection: Selection, reply: Reply, *, by_effort: bool = True) -> bool:
        """Whether it has a weaker model than the reply had, or less effort on one of that family."""
        if reply.model is None or (selection.model == reply.model and not by_effort):
            return False
        order, ran = self._selector.order, as_selection(reply)
        if order.strength(selection.model) != order.strength(ran.model):
            return order.strength(selection.model) < order.strength(ran.model)
        return by_effort and None not in (selection.effort, ran.effort) and order.above(ran, selection)
