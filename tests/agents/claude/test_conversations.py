"""Whole conversations through the real router and store, without sockets to the CLI or the provider."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from switchboard.proxy.pipeline import open_pipeline
from tests.agents.claude.claude_requests import OTHER, SESSION, assistant, request, started, submitted, system, user
from tests.routing.doubles import OPUS

MARK = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}


@asynccontextmanager
async def launched(sandbox):
    pipeline = open_pipeline("claude", sandbox.env, None, {})
    try:
        yield pipeline
    finally:
        await pipeline.close()


async def forwarded(pipeline, sent):
    await pipeline.route(sent)
    await pipeline.router.settle()
    return json.loads(sent.body.encode())


def test_under_pin_ten_turns_and_a_resume_keep_the_cache_whatever_the_classifier_says(sandbox):
    sandbox.write_policy({"followUps": "pin"})

    async def converse():
        history, bodies = [], []
        for numbers in (range(10), [10]):
            async with launched(sandbox) as pipeline:
                for number in numbers:
                    task = "Hard @tier:complex @effort:low" if number % 2 == 0 else "Easy @tier:routine"
                    history += [user(task), system({"type": "text", "text": "Note", **MARK})]
                    pipeline.hook(submitted(task, f"p{number}"))
                    bodies.append(await forwarded(pipeline, request(*history, prompt=f"p{number}")))
                    assert bodies[-1].pop("messages") == history
                    history.append(assistant("Done."))
        return bodies

    bodies = asyncio.run(converse())
    assert len({json.dumps(body) for body in bodies}) == 1
    assert (bodies[0]["model"], bodies[0]["output_config"]) == (OPUS, {"effort": "low"})
    assert len(sandbox.jev.tasks) == 11


def test_three_prompts_among_side_requests_and_retries_are_classified_three_times(sandbox):
    tasks = ["One @tier:complex", "Two @tier:routine", "Three @tier:demanding"]

    async def converse():
        async with launched(sandbox) as pipeline:
            pipeline.hook(started())
            await forwarded(pipeline, request(user("Safe?"), kind="auxiliary", prompt=None, model="claude-sonnet-5"))
            await forwarded(pipeline, request(user("quota"), kind="auxiliary", prompt=None, max_tokens=1))
            assert sandbox.conversations() == []
            history, models = [], set()
            for number, task in enumerate(tasks):
                pipeline.hook(submitted(task, f"p{number}"))
                history.append(user(task))
                for kind in ("main", "main", "auxiliary", "subagent", "compaction"):
                    models.add((await forwarded(pipeline, request(*history, kind=kind, prompt=f"p{number}")))["model"])
                history.append(assistant("Done."))
            return models

    assert asyncio.run(converse()) == {OPUS}
    assert sandbox.jev.tasks == tasks


@pytest.mark.parametrize("hook", [started("fork", session=OTHER), started("resume", session=SESSION)])
def test_a_fork_gets_its_own_route_and_lock_while_its_parent_is_open(sandbox, hook):
    history = [user("Hard @tier:complex"), assistant("Done."), user("More")]

    async def converse():
        async with launched(sandbox) as parent, launched(sandbox) as fork:
            await forwarded(parent, request(history[0]))
            await forwarded(parent, request(*history, prompt="p2"))
            fork.hook(hook)
            body = await forwarded(fork, request(*history, prompt="p3", session=OTHER))
            assert parent.router.store.own("claude", OTHER, 0) is None
            return body

    assert asyncio.run(converse())["model"] == OPUS
    saved = {each["conversationId"]: each.get("parentId") for each in sandbox.conversations()}
    assert saved == {SESSION: None, OTHER: SESSION}
