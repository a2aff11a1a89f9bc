"""Runs a backtest: read, classify, decide, count. It starts no CLI and writes no file."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from switchboard.agents.catalog import CATALOG
from switchboard.agents.installed import earlier_models
from switchboard.core.answers import Judgement
from switchboard.core.connection import Connection
from switchboard.core.policy.fields import Policy
from switchboard.core.pricing import Prices
from switchboard.core.selection import Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.reports.backtest.counting import Count, SeenReplies, routes
from switchboard.reports.backtest.findings import Backtest, ConversationResult
from switchboard.reports.backtest.judging import Judge, Judged
from switchboard.reports.backtest.rerun import Moment, Rerun, Task, tasks
from switchboard.reports.backtest.sources import ConversationFiles, Progress, ReadTranscript, find_sources, read
from switchboard.reports.filters import Filters
from switchboard.settings.policy_file import load_policy
from switchboard.settings.selectors import cache_folder, listed_selector, policy_path, with_project

BATCH_BYTES = 16 << 20  # of transcripts, whose prompts are classified together

type Batch = list[tuple[ConversationFiles, list[ReadTranscript]]]


@dataclass(frozen=True, slots=True)
class BacktestOptions:
    filters: Filters
    connection: Connection
    policy_file: Path | None = None  # in place of the user's own
    keep_tasks: bool = False


def run_backtest(plan: BacktestOptions, env: Mapping[str, str], progress: Progress) -> Backtest:
    listing = cache(lambda tool: earlier_models(tool, cache_folder(env)))
    try:
        policy = load_policy(plan.policy_file or policy_path(env), CATALOG, listing)
    except SwitchboardError as error:
        if plan.policy_file is None or "switchboard config" not in error.next_step:
            raise
        # Those commands would change the user's own policy, and not this file.
        raise SwitchboardError(error.code, error.message, "Correct it in the file.") from None

    @cache
    def selector(tool: str, folder: str | None) -> Selector:
        made = listed_selector(tool, policy, listing)
        return with_project(made, folder) if folder else made

    return asyncio.run(_Run(plan, policy, selector).over(env, progress))


class _Run:
    def __init__(self, plan: BacktestOptions, policy: Policy, selector: Callable[[str, str | None], Selector]) -> None:
        self._plan = plan
        self._policy = policy
        self._selector = selector
        prices = Prices(CATALOG, policy.prices)
        self._found = Backtest(plan.filters.since, plan.connection.provider, prices, policy.compact_at)
        self._seen = SeenReplies()
        self._timelines: dict[str, Sequence[Moment]] = {}

    async def over(self, env: Mapping[str, str], progress: Progress) -> Backtest:
        """Run the backtest. While one batch is classified, the last is counted and the next is read."""
        sources = find_sources(env, self._plan.filters, self._found.skipped, progress)
        done, total = 0, sum(source.size for source in sources)
        batches = self._batches(sources)

        def count_and_read(last: Batch, judged: Judged) -> Batch:
            for source, threads in last:
                self._rerun(source, threads, judged[source.main.tool])
            return next(batches, [])

        last: Batch = []
        judged: Judged = {}
        batch = next(batches, [])
        async with aclosing(Judge(self._plan.connection, self._policy.classifier, env, self._selector, total)) as judge:
            while batch or last:
                counting = asyncio.to_thread(count_and_read, last, judged)
                judged, following = await asyncio.gather(judge.all_of(self._tasks(batch)), counting)
                done += sum(source.size for source, _ in batch)
                last, batch = batch, following
                progress("Reading transcripts", done, total)
        return self._found

    def _batches(self, sources: Sequence[ConversationFiles]) -> Iterator[Batch]:
        batch: Batch = []
        size = 0
        for source in sources:
            batch.append((source, read(source, self._found.skipped)))
            if (size := size + source.size) >= BATCH_BYTES or source is sources[-1]:
                yield batch
                batch, size = [], 0

    def _tasks(self, batch: Batch) -> Iterator[tuple[str, Task]]:
        for source, threads in batch:
            if source.main.tool in self._policy.enabled_tools:
                yield from ((source.main.tool, task) for task in tasks(threads))

    def _rerun(
        self, source: ConversationFiles, threads: list[ReadTranscript], judged: Mapping[Task, Judgement]
    ) -> None:
        main, (title, folder), found = source.main, source.heading, self._found
        selector = self._selector(main.tool, folder)
        rerun = Rerun(selector, judged, self._timelines) if main.tool in self._policy.enabled_tools else None
        outcome = ConversationResult(main.tool, main.id, one_line(title or "") or "(no title)", folder)
        count = Count(found, outcome, selector, self._seen, threads)
        for steps in routes(rerun, threads):
            if source.wanted:
                count.add_thread(steps)
            else:
                self._seen.skip(steps)
        if rerun and source.has_forks:
            self._timelines[main.id] = rerun.timeline
        if not outcome.costs.replies:
            return
        found.outcomes.append(outcome)
        if selector.project_problem and selector.project_problem not in found.warnings:
            found.warnings.append(selector.project_problem)
        opening = next(tasks(threads[:1]), None) if self._plan.keep_tasks and rerun and not main.parent else None
        if opening and not opening.follow_up:
            outcome.opening = opening.text[: self._policy.classifier.max_context_chars + 1], judged[opening]
