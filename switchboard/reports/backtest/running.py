"""Runs a backtest: read, classify, decide, count. It starts no CLI and writes no file."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from switchboard.agents.catalog import CATALOG
from switchboard.agents.installed import earlier_models
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Answers, Failure, Judgement
from switchboard.core.connection import Connection
from switchboard.core.policy.fields import Policy
from switchboard.core.pricing import Prices
from switchboard.core.questions import questions_for
from switchboard.core.selection import Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.reports.backtest.costs import Pricer
from switchboard.reports.backtest.counting import Count, routes
from switchboard.reports.backtest.findings import Backtest, Outcome
from switchboard.reports.backtest.rerun import Moment, Rerun, Task, tasks
from switchboard.reports.backtest.sources import Progress, Source, Thread, find_sources, read
from switchboard.reports.filters import Filters
from switchboard.routing.judging import judge
from switchboard.settings.policy_file import load_policy
from switchboard.settings.selectors import cache_folder, listed_selector, policy_path, with_project

IN_FLIGHT = 2  # classifications; the embedded classifier uses a core for each
BATCH_BYTES = 8 << 20  # of transcripts, whose prompts are classified together

type Batch = list[tuple[Source, list[Thread]]]


@dataclass(frozen=True, slots=True)
class Plan:
    filters: Filters
    connection: Connection
    policy_file: Path | None = None  # in place of the user's own
    keep_tasks: bool = False


def run_backtest(plan: Plan, env: Mapping[str, str], progress: Progress) -> Backtest:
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

    classifier = open_classifier(plan.connection, policy.classifier, env)
    return asyncio.run(_Run(plan, policy, selector, classifier).over(env, progress))


class _Run:
    def __init__(
        self, plan: Plan, policy: Policy, selector: Callable[[str, str | None], Selector], classifier: Classifier
    ) -> None:
        self._plan = plan
        self._policy = policy
        self._selector = selector
        self._classifier = classifier
        pricer = Pricer(CATALOG, Prices(CATALOG, policy.prices))
        self._found = Backtest(plan.filters.since, plan.connection.provider, pricer)
        self._seen: set[str] = set()
        self._timelines: dict[str, Sequence[Moment]] = {}
        self._judged: dict[tuple[str, int], Judgement] = {}  # by the task's hash, so that no long prompt is kept
        self._classifier_works = False

    async def over(self, env: Mapping[str, str], progress: Progress) -> Backtest:
        sources = find_sources(env, self._plan.filters, self._found.skipped, progress)
        done, total = 0, sum(source.size for source in sources)
        if sources:
            self._classifier.warm()
        try:
            for batch in self._batches(sources):
                judged = await self._classify(batch)
                for source, threads in batch:
                    self._rerun(source, threads, judged[source.main.tool])
                    done += source.size
                progress("Reading transcripts", done, total)
        finally:
            await self._classifier.close()
        return self._found

    def _batches(self, sources: Sequence[Source]) -> Iterator[Batch]:
        batch: Batch = []
        size = 0
        for source in sources:
            batch.append((source, read(source, self._found.skipped)))
            if (size := size + source.size) >= BATCH_BYTES or source is sources[-1]:
                yield batch
                batch, size = [], 0

    async def _classify(self, batch: Batch) -> Mapping[str, Mapping[Task, Judgement]]:
        """By tool, since the questions name its models."""
        enabled = (one for one in batch if one[0].main.tool in self._policy.enabled_tools)
        waiting = iter(
            dict.fromkeys((source.main.tool, task) for source, threads in enabled for task in tasks(threads))
        )
        judged: defaultdict[str, dict[Task, Judgement]] = defaultdict(dict)
        questions = cache(lambda tool, follow_up: questions_for(self._selector(tool, None), follow_up=follow_up))
        failures: list[Failure] = []

        async def work() -> None:
            for tool, task in waiting:
                key, asked = (tool, hash(task)), questions(tool, task.follow_up)
                made = self._judged.get(key) or await judge(self._classifier, task.text, asked, self._policy.classifier)
                judged[tool][task] = self._judged[key] = made
                self._classifier_works |= isinstance(made.result, Answers)
                if isinstance(made.result, Failure) and not self._classifier_works:
                    failures.append(made.result)
                    if len(failures) > IN_FLIGHT:
                        return

        await asyncio.gather(*(work() for _ in range(IN_FLIGHT)))
        if failures and not self._classifier_works:
            problem = f"No prompt could be classified: {failures[-1].detail}."
            raise SwitchboardError("classifier_failed", problem, "`switchboard doctor` checks the classifier.")
        await work()  # the one that gave up may have done so just before the other's first answer
        return judged

    def _rerun(self, source: Source, threads: list[Thread], judged: Mapping[Task, Judgement]) -> None:
        main, (title, folder), found = source.main, source.heading, self._found
        selector = self._selector(main.tool, folder)
        rerun = Rerun(selector, judged, self._timelines) if main.tool in self._policy.enabled_tools else None
        outcome = Outcome(main.tool, main.id, one_line(title or "") or "(no title)", folder)
        count = Count(found, outcome, selector, self._seen, threads)
        for step in routes(rerun, threads):
            if source.wanted:
                count.add(step)
            elif not isinstance(step, str):
                self._seen.update(filter(None, [step.reply.id]))
        if rerun and source.has_forks:
            self._timelines[main.id] = rerun.timeline
        if not outcome.tally.replies:
            return
        found.outcomes.append(outcome)
        if selector.project_problem and selector.project_problem not in found.warnings:
            found.warnings.append(selector.project_problem)
        opening = next(tasks(threads[:1]), None) if self._plan.keep_tasks and rerun and not main.parent else None
        if opening and not opening.follow_up:
            outcome.opening = opening.text[: self._policy.classifier.max_context_chars + 1], judged[opening]
