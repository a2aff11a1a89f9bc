"""The classifier's side of a cassette. Every classifier's answers are kept in the form of Jev's reply."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Collection
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field

import httpx2

from switchboard.classifiers.jev import Jev
from switchboard.core.answers import Answers, Failure, Judgement
from switchboard.core.connection import Connection
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import EffortQuestion, Questions
from switchboard.recording.cassette import NO_REPLY, ClassifierCall, Notes, RecordedExchange
from switchboard.recording.watching import cause
from switchboard.routing.judging import FOLLOW_UP_WAIT_MS
from switchboard.routing.observers import Observer

_NOT_RECORDED = Failure("not-recorded", "the recording has no answer for this task")
_PATH = "/v1/systemone"
# The router classifies and tells its observers in one task, so this is that classification's own exchange.
_exchange: ContextVar[RecordedExchange | None] = ContextVar("classifier_exchange", default=None)


class Tap(httpx2.AsyncBaseTransport):
    """A transport for Jev that notes the request and the reply."""

    def __init__(self, network: httpx2.AsyncBaseTransport) -> None:
        self._network = network

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        exchange = RecordedExchange("classifier", _PATH, body=request.content, status=NO_REPLY)
        _exchange.set(exchange)
        response = await self._network.handle_async_request(request)
        exchange.status = response.status_code
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        return httpx2.Response(exchange.status, headers=response.headers, stream=_Copied(response.stream, exchange))

    async def aclose(self) -> None:
        await self._network.aclose()


class _Copied(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, exchange: RecordedExchange) -> None:
        self._stream = stream
        self._exchange = exchange

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Pass a reply on, and record it if it is read to its end."""
        chunks = []
        async for chunk in self._stream:
            chunks.append(chunk)
            yield chunk
        self._exchange.chunks = [b"".join(chunks)]

    async def aclose(self) -> None:
        await self._stream.aclose()


class Classifications(Observer):
    def __init__(self, provider: str, report: Callable[[RecordedExchange], None]) -> None:
        self._provider = provider
        self._report = report

    def classified(self, task: str, questions: Questions, judgement: Judgement) -> None:
        exchange, result = _exchange.get() or RecordedExchange("classifier", _PATH, status=NO_REPLY), judgement.result
        _exchange.set(None)
        if isinstance(result, Answers) and not exchange.chunks:
            exchange.status, exchange.chunks = 200, [_as_reply(result, questions)]
        failure = result if isinstance(result, Failure) else None
        replied = exchange.chunks or exchange.status not in (200, NO_REPLY)
        question = ClassifierCall(
            provider=self._provider,
            task=task,
            effort_models=tuple(effort.model for effort in questions.efforts),
            ms=int(judgement.latency_ms or 0),
            failure=failure if not replied or (failure and failure.cause == "timeout") else None,
        )
        exchange.notes = Notes(id=cause(), question=question)
        self._report(exchange)


def _as_reply(answers: Answers, questions: Questions) -> bytes:
    efforts = {effort.key: answers.efforts.get(effort.model) for effort in questions.efforts}
    given = {"taskType": answers.task_type, "complexity": answers.tier, "sufficientContext": answers.context, **efforts}
    reply = {key: asdict(answer) for key, answer in {**given, "followUpKind": answers.follow_up}.items() if answer}
    return json.dumps({"model": answers.resolved_model, "answers": reply}).encode()


def _canned(exchange: RecordedExchange, provider: str) -> Jev:
    """The real client and parser, on a transport that gives the recorded reply."""
    recorded = httpx2.MockTransport(lambda _: httpx2.Response(exchange.status, content=exchange.reply))
    connection = Connection(provider, "http://classifier.test", "recorded", "recorded")
    return Jev(connection, {}, redact=False, transport=lambda _: recorded)


@dataclass(frozen=True, slots=True)
class ReplayedCall:
    """One call during a replay, and the recorded one that answered it."""

    cause: int
    task: str
    recorded: ClassifierCall | None
    lacks_kind: bool = False  # it asked for the kind of follow-up, and the recorded call did not


@dataclass(slots=True)
class Replayed:
    unused: list[RecordedExchange]
    settings: ClassifierSettings
    new_deadline: bool  # whether a recorded answer may now come too late
    awaited: Collection[int] = ()  # the requests that left only after their answers, however long those took
    asked: list[ReplayedCall] = field(default_factory=list)

    def warm(self) -> None: ...

    async def close(self) -> None: ...

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        same_cause = [exchange for exchange in self.unused if exchange.notes.id == cause()]
        same_task = [
            exchange for exchange in self.unused if exchange.notes.question and exchange.notes.question.task == task
        ]
        exchange = next(iter(same_cause + same_task), None)
        question = exchange.notes.question if exchange else None
        lacks_kind = bool(questions.follow_up and exchange and b"followUpKind" not in exchange.reply)
        self.asked.append(ReplayedCall(cause(), task, question, lacks_kind))
        if exchange is None or question is None:
            return _NOT_RECORDED
        self.unused.remove(exchange)
        if questions.follow_up and question.ms > FOLLOW_UP_WAIT_MS and cause() not in self.awaited:
            await asyncio.sleep(FOLLOW_UP_WAIT_MS / 1000 + 0.01)
        if timed_out(question) or (self.new_deadline and question.ms > self.settings.timeout_ms):
            raise TimeoutError
        if question.failure:
            return question.failure
        efforts = (EffortQuestion(f"effort_{n}", model, ()) for n, model in enumerate(question.effort_models))
        return await _canned(exchange, question.provider).classify(task, Questions(tuple(efforts), questions.follow_up))


def timed_out(question: ClassifierCall) -> bool:
    return question.failure is not None and question.failure.cause == "timeout"
