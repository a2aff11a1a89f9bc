"""Hooks, retries and side requests may arrive in any order: each task is classified once and routed once."""

import asyncio
import tempfile
from functools import partial
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from switchboard.agents import AGENTS
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex
from tests.routing.doubles import ASTRA, OPUS, ScriptedClassifier, pause, selector

TASK = "demanding work, xhigh"  # no side request's own route is on this tier
MAIN = ("first", "tool result")
modes = st.sampled_from(["adapt", "pin"])


def orders(others):
    """The first request comes at least once, and a tool result only after it.

    `pause` lets the requests so far reach the classifier, and `wait` lets it answer them.
    """
    early = st.sampled_from([*others, "pause", "wait"])
    late = st.sampled_from([*others, "pause", "wait", *MAIN])
    return st.builds(lambda a, b: [*a, "first", *b], st.lists(early, max_size=5), st.lists(late, max_size=8))


def check(tool, conversation_id, model, order, hooks, requests, follow_ups):
    async def play(pipeline):
        gate, sent = pipeline.router.classifier.gate, []
        gate.clear()
        for name in [*order, "wait"]:
            if name == "wait":
                gate.set()
                await asyncio.gather(*(routing for _, routing in sent))
                gate.clear()
            elif name == "pause":
                await pause(pipeline.router)
            elif name in hooks:
                pipeline.hook(hooks[name])
            else:
                sent.append((name, asyncio.create_task(pipeline.route(requests[name]()))))
                await asyncio.sleep(0)
        gate.set()
        await pipeline.close()
        return [(name, routing.result().target) for name, routing in sent]

    with tempfile.TemporaryDirectory() as folder:
        router = Router(selector(tool, followUps=follow_ups), ScriptedClassifier(), ConversationStore(Path(folder)))
        routes = asyncio.run(play(RoutingPipeline(router, AGENTS[tool].wire(None, {}))))
        saved = router.store.load(tool, conversation_id)
        assert len(list(router.store.path(tool, conversation_id).parent.glob("*.json"))) == 1
    tasks = router.classifier.tasks
    assert tasks.count(TASK) == 1 and len(tasks) <= (2 if follow_ups == "adapt" else 1)  # a subagent's is judged once
    *earlier, last = saved.history
    assert (last.reason, last.selection.model) == ("initial", model)
    # A thread can open with a review, which holds the fallback until the first task comes.
    may_precede = [[], ["uncertain"]] if "review" in order[: order.index("first")] else [[]]
    assert [decision.reason for decision in earlier] in may_precede
    since_first = routes[[name for name, _ in routes].index("first") :]
    bound = MAIN if follow_ups == "adapt" else (*MAIN, "subagent")
    following = {(target.model.id, target.effort) for name, target in since_first if name in bound}
    assert following == {(model, "xhigh")}


CLAUDE_HOOKS = {"session hook": claude.started(), "prompt hook": claude.submitted(TASK)}
OPENING = claude.user(claude.REMINDER, TASK)


def claude_requests(build):
    side = partial(build, kind="auxiliary", prompt=None) if build is claude.request else build
    return {
        "first": partial(build, OPENING),
        "tool result": partial(build, OPENING, claude.assistant(claude.TOOL_USE), claude.user(claude.TOOL_RESULT)),
        "title": partial(side, claude.user(TASK), tools=None, output_config={"format": {}}),
        "probe": partial(side, claude.user("quota"), max_tokens=1),
        "count": partial(side, OPENING, path="/v1/messages/count_tokens"),
        "suggestion": partial(side, *claude.PAST, claude.user("[SUGGESTION MODE: what next?]")),
        "safety check": partial(side, claude.user("Is this safe?"), model="claude-sonnet-5"),
        "subagent": partial(build, claude.user("routine search"), headers={"x-claude-code-agent-id": "a1"}),
    }


claude_orders = orders(
    [*CLAUDE_HOOKS, *CLAUDE_HOOKS, *(name for name in claude_requests(claude.request) if name not in MAIN)]
)


@given(claude_orders, modes)
def test_claude(order, follow_ups):
    check("claude", claude.SESSION, OPUS, order, CLAUDE_HOOKS, claude_requests(claude.request), follow_ups)


@given(st.sampled_from(list(CLAUDE_HOOKS)), claude_orders, modes)
def test_claude_without_hint_headers_after_either_hook(hook, order, follow_ups):
    check("claude", claude.SESSION, OPUS, [hook, *order], CLAUDE_HOOKS, claude_requests(claude.unhinted), follow_ups)


PROMPT, OTHER = codex.prompt(TASK), codex.prompt("routine search")
CHILD = {"thread_id": "child", "turn_id": "own", "parent_thread_id": "main"}
CODEX_REQUESTS = {
    "first": partial(codex.request, codex.ENVIRONMENT, PROMPT),
    "tool result": partial(codex.request, codex.ENVIRONMENT, PROMPT, codex.NOTICE, codex.CALL, codex.RESULT),
    "title": partial(codex.request, PROMPT, thread_id="title", thread_source="thread_title"),
    "prewarm": partial(codex.request, PROMPT, request_kind="prewarm"),
    "search": partial(codex.request, path="/alpha/search"),
    "compaction": partial(codex.request, {"type": "compaction_trigger"}, request_kind="compaction"),
    "subagent": partial(codex.request, OTHER, **CHILD, subagent_kind="thread_spawn"),
    "review": partial(codex.request, OTHER, **CHILD, subagent_kind="review"),
    "approval": partial(codex.request, OTHER, **CHILD, subagent_kind="guardian", model="codex-auto-review"),
}


@given(orders([name for name in CODEX_REQUESTS if name not in MAIN]), modes)
@example(["review", "pause", "subagent", "pause", "review", "first"], "adapt")
def test_codex(order, follow_ups):
    check("codex", "main", ASTRA, order, {}, CODEX_REQUESTS, follow_ups)
