"""Builders for the tests of the routing rules."""

import asyncio
import itertools
import time

from switchboard.agents.catalog import CATALOG
from switchboard.core.answers import Answer, Answers, Failure, Judgement
from switchboard.core.events import Asked, Wish, Wished
from switchboard.core.plain import PlainCli
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.step import step
from switchboard.core.terms import REASONING, TIERS
from switchboard.core.turns import Kind, Turn
from switchboard.store.times import utc_time

# The two lineups of docs/models.md, written out so that a change to the product's own does not pass unseen.
HAIKU, SONNET, OPUS, FABLE = "claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-fable-5-2"
LUNA, SOL, ASTRA = "gpt-6-luna", "gpt-6.2-sol", "gpt-6.3-astra"
HAIKU_4_5, SONNET_5 = "claude-haiku-4-5-20251001", "claude-sonnet-5"
OPUS_5_5, FABLE_5_1 = "claude-opus-5-5", "claude-fable-5-1"
SOL_6, ASTRA_6 = "gpt-6-sol", "gpt-6-astra"
# A follow-up for the fake Jev. It keeps the standing route whether or not its answer comes in time.
GO_ON = "Go on. @vague @kind:continue"
TIMEOUT = Judgement(Failure("timeout", "the classifier timed out"), latency_ms=3000)
_WORDS = {
    "hi": {"context": "false"},
    "yes": {"context": "false", "kind": "continue"},
    "wrong": {"context": "false", "kind": "correction"},
    "Use": {},
}


def selector(tool="claude", plain=None, **overrides):
    """A selector under the shipped policy, with these settings on top."""
    return Selector(build_policy(overrides, CATALOG), CATALOG, tool, plain=plain or PlainCli())


def answers(tier="standard", confidence=0.9, effort="medium", effort_confidence=0.9, context="true", kind=None):
    efforts = {model.id: Answer(effort, effort_confidence) for model in CATALOG.models if model.efforts and effort}
    return Answers(
        Answer(tier, confidence),
        Answer(context, 0.8),
        Answer("edit", 0.6),
        efforts,
        "typesafe",
        follow_up=kind and Answer(kind, 0.9),
    )


def judged(*args, truncated=False, **fields):
    return Judgement(answers(*args, **fields), truncated, 12.5)


def turn(kind=Kind.FIRST, turn_id="t1", task="standard", conversation_id="c1", **fields):
    return Turn("claude", kind, "scripted", conversation_id, turn_id, task=task, **fields)


def clock(ticks=itertools.count()):  # noqa: B008
    """The time, and never the same millisecond twice."""
    return time.time() + next(ticks) / 1000


def asked(conversation, request, judgement=None, chooser=None, at=None):
    """The conversation after a request."""
    return step(conversation, Asked(chooser or selector(), request, at or utc_time(clock()), judgement)).conversation


def with_pin(conversation, route, request=None, chooser=None, at=None):
    """The conversation after `switchboard pin`."""
    request = request or turn(Kind.MANUAL, "pin")
    event = Wished(chooser or selector(), request, at or utc_time(clock()), Wish("pin-command", route))
    return step(conversation, event).conversation


class ScriptedClassifier:
    """Answers with the tier that the task's first word names and the effort that its last does.

    It waits while `gate` is clear.
    """

    def __init__(self):
        self.tasks = []
        self.gate = asyncio.Event()
        self.gate.set()

    def warm(self):
        pass

    async def classify(self, task, questions):
        self.tasks.append(task)
        await self.gate.wait()
        if task == "crash":
            raise RuntimeError(task)
        first, last = task.split()[0], task.split()[-1]
        tier = first if first in TIERS else "standard"
        return answers(**_WORDS.get(first, {"tier": tier, "effort": last if last in REASONING else "medium"}))

    async def close(self):
        pass


async def pause(router):
    """Let the requests in flight go as far as they can, by making several round trips to the disk behind them."""
    for _ in range(10):
        await router.lookup("unknown")
