"""Sends tasks through the real proxy and the embedded classifier to a scripted provider."""

import asyncio
import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import httpx2

from switchboard.agents import AGENTS
from switchboard.agents.launching import TOKEN_HEADER
from switchboard.classifiers import open_classifier
from switchboard.core.connection import LOCAL
from switchboard.core.records import Conversation
from switchboard.core.selection import Selector
from switchboard.errors import SwitchboardError
from switchboard.launch.spawning import listen, new_token
from switchboard.proxy.addon import Switchboard
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.proxy.server import serving
from switchboard.recording.scripted import scripted_server
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore

TASKS = (
    "Fix the typo in the README's title",
    "Add pagination to the /orders endpoint, with tests",
    "Workers deadlock under load about once a day. Find out why",
    "Design a lock-free B-tree and prove it linearizable",
    "Go with option two",
)
FOLLOW_UP = "Now find the race condition that corrupts the cache"


@dataclass(frozen=True, slots=True)
class DemoTurn:
    conversation: Conversation  # as it was saved after this turn
    task: str
    follow_up: bool
    model: str  # what the provider received
    effort: str | None


async def run_demo(selector: Selector, tasks: Sequence[str], follow_up: str, env: Mapping[str, str]) -> list[DemoTurn]:
    """Route sample tasks against a scripted provider.

    Each task starts a conversation, and the first also gets the follow-up. The user's state is not touched.
    """
    sample = AGENTS[selector.tool].sample
    histories = [(f"demo-{number}", [task]) for number, task in enumerate(tasks, 1)]
    histories.append(("demo-1", [tasks[0], follow_up]))
    classifier = open_classifier(LOCAL, selector.policy.classifier, env)
    classifier.warm()
    token, turns = new_token(), []
    with (
        tempfile.TemporaryDirectory() as home,
        scripted_server(sample.reply()) as (upstream, received),
        listen() as listener,
    ):
        router = Router(selector, classifier, ConversationStore(Path(home)))
        addon = Switchboard(
            token, {selector.tool: RoutingPipeline(router, AGENTS[selector.tool].wire(upstream, {}))}, {}
        )
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/{selector.tool}"
        async with serving(listener, [addon]), httpx2.AsyncClient(trust_env=False, timeout=60) as client:
            for conversation_id, prompts in histories:
                path, headers, body = sample.request(conversation_id, prompts)
                reply = await client.post(url + path, content=json.dumps(body), headers=headers | {TOKEN_HEADER: token})
                await router.settle()
                conversation = await asyncio.to_thread(router.store.load, selector.tool, conversation_id)
                if reply.status_code != 200 or conversation is None:
                    raise SwitchboardError("demo_failed", f"The proxy answered {reply.status_code}: {reply.text}")
                sent = received[-1]
                turns.append(DemoTurn(conversation, prompts[-1], len(prompts) > 1, sent["model"], sample.effort(sent)))
    return turns
