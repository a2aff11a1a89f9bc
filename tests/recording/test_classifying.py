"""A classifier that speaks no HTTP, as the embedded one, is recorded and replayed like Jev."""

import asyncio

import pytest

from switchboard.core.questions import questions_for
from switchboard.recording.classifying import Recorded, Replayed
from tests.routing import SONNET, ScriptedClassifier, selector

QUESTIONS = questions_for(selector())


def replayed(legs, task):
    return asyncio.run(Replayed(legs, selector().policy.classifier, new_deadline=False).classify(task, QUESTIONS))


def test_its_answers_come_back():
    legs = []
    given = asyncio.run(Recorded(ScriptedClassifier(), "local", legs.append).classify("complex task", QUESTIONS))
    again = replayed(legs, "complex task")
    assert (again.tier, again.context, again.task_type) == (given.tier, given.context, given.task_type)
    assert (again.efforts[SONNET], again.provider) == (given.efforts[SONNET], "local")


def test_its_timeout_comes_back():
    legs, stuck = [], ScriptedClassifier()
    stuck.gate.clear()

    async def classify():
        async with asyncio.timeout(0):
            await Recorded(stuck, "local", legs.append).classify("routine task", QUESTIONS)

    with pytest.raises(TimeoutError):
        asyncio.run(classify())
    with pytest.raises(TimeoutError):
        replayed(legs, "routine task")
