"""Has each distinct prompt classified once, several at a time."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Failure, Judgement
from switchboard.core.connection import LOCAL, Connection
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import questions_for
from switchboard.core.selection import Selector
from switchboard.errors import SwitchboardError
from switchboard.reports.backtest.rerun import Task
from switchboard.reports.backtest.workers import WORKERS, Workers
from switchboard.routing.judging import judge

IN_FLIGHT = 4  # to a hosted classifier
MAX_FAILURES = 8  # in a row; after so many, the findings would be about the fault
WORKERS_FROM_BYTES = 16 << 20  # a smaller history is done before workers would have started
_LOCAL_WAIT_MS = 600_000  # a busy machine must not change the findings

type Judged = Mapping[str, Mapping[Task, Judgement]]  # by tool, since the questions name its models


class Judge:
    def __init__(
        self,
        connection: Connection,
        settings: ClassifierSettings,
        env: Mapping[str, str],
        selector: Callable[[str, None], Selector],
        size: int,
    ) -> None:
        """`size` is that of all the transcripts."""
        local = connection == LOCAL
        self._settings = settings.model_copy(update={"timeout_ms": _LOCAL_WAIT_MS}) if local else settings
        self._classifier: Classifier = (
            Workers(settings.max_context_chars)
            if local and size >= WORKERS_FROM_BYTES
            else open_classifier(connection, settings, env)
        )
        self._in_flight = 4 * WORKERS if isinstance(self._classifier, Workers) else IN_FLIGHT  # so that none runs dry
        self._questions = cache(
            lambda tool, follow_up, after: questions_for(selector(tool, None), follow_up=follow_up, after=after)
        )
        self._known: dict[tuple[str, int], Judgement] = {}  # by the task's hash, so that no long prompt is kept
        self._failures: list[Failure] = []  # since the last answer

    async def all_of(self, wanted: Iterable[tuple[str, Task]]) -> Judged:
        waiting = iter(dict.fromkeys(wanted))
        judged: defaultdict[str, dict[Task, Judgement]] = defaultdict(dict)

        async def work() -> None:
            for tool, task in waiting:
                judged[tool][task] = self._known.get((tool, hash(task))) or await self._ask(tool, task)

        await asyncio.gather(*(work() for _ in range(self._in_flight)))
        if self._failures and len(self._failures) == len(self._known):
            raise self._broken()
        return judged

    async def aclose(self) -> None:
        await self._classifier.close()

    async def _ask(self, tool: str, task: Task) -> Judgement:
        made = await judge(
            self._classifier, task.text, self._questions(tool, task.follow_up, task.after), self._settings
        )
        self._known[tool, hash(task)] = made
        self._failures = [*self._failures, made.result] if isinstance(made.result, Failure) else []
        if len(self._failures) >= MAX_FAILURES:
            raise self._broken()
        return made

    def _broken(self) -> SwitchboardError:
        problem = f"The prompts could not be classified: {self._failures[-1].detail}."
        return SwitchboardError("classifier_failed", problem, "`switchboard doctor` checks the classifier.")
