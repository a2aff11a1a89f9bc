"""The classifier's side of a cassette. Every classifier's answers are kept in the form of Jev's reply."""

import asyncio
import json
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from switchboard.classifiers import Classifier
from switchboard.classifiers.jev import Jev
from switchboard.core.answers import Answers, Failure
from switchboard.core.connection import Connection
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import EffortQuestion, Questions
from switchboard.recording.cassette import NO_REPLY, Leg, Notes, Question
from switchboard.recording.pieces import json_text
from switchboard.recording.watching import cause

if TYPE_CHECKING:
    import httpx2

_TIMEOUT = Failure("timeout", "the classifier gave no answer before the deadline")
_NOT_RECORDED = Failure("not-recorded", "the recording has no answer for this task")
_leg: ContextVar[Leg] = ContextVar("classifier_leg")


class WatchedJev(Jev):
    """Notes its request and the reply on the leg of the classification that is under way."""

    def _connect(self) -> "httpx2.AsyncClient | None":
        async def note(response: "httpx2.Response") -> None:
            _leg.get().status = response.status_code

        if client := super()._connect():
            client.event_hooks["response"] = [note]
        return client

    async def _post(self, body: dict[str, Any]) -> bytes | Failure:
        leg = _leg.get()
        leg.body = json_text(body).encode()
        reply = await super()._post(body)
        leg.chunks = [reply] if isinstance(reply, bytes) else []
        return reply


class Recorded:
    def __init__(self, classifier: Classifier, provider: str, report: Callable[[Leg], None]) -> None:
        self._classifier = classifier
        self._provider = provider
        self._report = report

    def warm(self) -> None:
        self._classifier.warm()

    async def close(self) -> None:
        await self._classifier.close()

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        leg, started = Leg("classifier", "/v1/systemone", status=NO_REPLY), time.perf_counter()
        _leg.set(leg)
        result: Answers | Failure = Failure("error", "the classifier failed")
        try:
            result = await self._classifier.classify(task, questions)
        except asyncio.CancelledError:
            result = _TIMEOUT
            raise
        finally:
            if isinstance(result, Answers) and not leg.chunks:
                leg.status, leg.chunks = 200, [_as_reply(result, questions)]
            replied = leg.chunks or leg.status not in (200, NO_REPLY)
            question = Question(
                provider=self._provider,
                task=task,
                effort_models=tuple(effort.model for effort in questions.efforts),
                ms=int((time.perf_counter() - started) * 1000),
                failure=result if isinstance(result, Failure) and not replied else None,
            )
            leg.notes = Notes(id=cause(), question=question)
            self._report(leg)
        return result


def _as_reply(answers: Answers, questions: Questions) -> bytes:
    efforts = {effort.key: answers.efforts.get(effort.model) for effort in questions.efforts}
    given = {"taskType": answers.task_type, "complexity": answers.tier, "sufficientContext": answers.context, **efforts}
    reply = {key: asdict(answer) for key, answer in given.items() if answer}
    return json.dumps({"model": answers.resolved_model, "answers": reply}).encode()


class _CannedJev(Jev):
    """The real client and parser, on a transport that gives the recorded reply."""

    def __init__(self, leg: Leg, provider: str) -> None:
        import httpx2

        super().__init__(Connection(provider, "http://classifier.test", "recorded", "recorded"), {}, redact=False)
        transport = httpx2.MockTransport(lambda _: httpx2.Response(leg.status, content=leg.reply))
        self._client = httpx2.AsyncClient(transport=transport, trust_env=False)


@dataclass(frozen=True, slots=True)
class Asked:
    """One call during a replay, and the recorded one that answered it."""

    cause: int
    task: str
    recorded: Question | None


@dataclass(slots=True)
class Replayed:
    unused: list[Leg]
    settings: ClassifierSettings
    new_deadline: bool  # whether a recorded answer may now come too late
    asked: list[Asked] = field(default_factory=list)

    def __post_init__(self) -> None:
        import httpx2  # noqa: F401  (loaded here, or the first call's deadline would have to cover it)

    def warm(self) -> None: ...

    async def close(self) -> None: ...

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        same_cause = [leg for leg in self.unused if leg.notes.id == cause()]
        same_task = [leg for leg in self.unused if leg.notes.question and leg.notes.question.task == task]
        leg = next(iter(same_cause + same_task), None)
        question = leg.notes.question if leg else None
        self.asked.append(Asked(cause(), task, question))
        if leg is None or question is None:
            return _NOT_RECORDED
        self.unused.remove(leg)
        if timed_out(question) or (self.new_deadline and question.ms > self.settings.timeout_ms):
            raise TimeoutError
        if question.failure:
            return question.failure
        efforts = (EffortQuestion(f"effort_{n}", model, ()) for n, model in enumerate(question.effort_models))
        return await _CannedJev(leg, question.provider).classify(task, Questions(tuple(efforts)))


def timed_out(question: Question) -> bool:
    return question.failure is not None and question.failure.cause == _TIMEOUT.cause
