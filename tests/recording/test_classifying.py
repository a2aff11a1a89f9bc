"""A classifier that speaks no HTTP, as the embedded one, is recorded and replayed like Jev."""

import asyncio
import os

import pytest

from switchboard.core.questions import questions_for
from switchboard.recording.classifying import Classifications, Replayed
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from tests.routing.doubles import SONNET, ScriptedClassifier, selector

QUESTIONS = questions_for(selector())


def replayed(exchanges, task):
    return asyncio.run(Replayed(exchanges, selector().policy.classifier, new_deadline=False).classify(task, QUESTIONS))


def judged(classifier, task, exchanges, **limits):
    store = ConversationStore(home_folder(os.environ))
    router = Router(
        selector(classifier=limits), classifier, store, observers=[Classifications("local", exchanges.append)]
    )
    return asyncio.run(router.judge(task)).result


def test_its_answers_come_back():
    exchanges = []
    given = judged(ScriptedClassifier(), "complex task", exchanges)
    again = replayed(exchanges, "complex task")
    assert (again.tier, again.context, again.task_type) == (given.tier, given.context, given.task_type)
    assert (again.efforts[SONNET], again.provider) == (given.efforts[SONNET], "local")


def test_its_timeout_comes_back():
    exchanges, stuck = [], ScriptedClassifier()
    stuck.gate.clear()
    assert judged(stuck, "routine task", exchanges, timeoutMs=100).cause == "timeout"
    with pytest.raises(TimeoutError):
        replayed(exchanges, "routine task")


def test_a_slow_answer_that_its_request_waited_for_is_in_time_in_the_replay_too(edited):
    def slow_down(exchanges):
        for exchange in exchanges.classifier:
            exchange["response"]["notes"]["question"]["ms"] = 900

    assert replay(read_cassette(edited("claude-corrections", slow_down))).differences == []
