"""Effort updates and step-ups through a pipeline, with a provider that is only a list of what it was sent."""

import asyncio
import json
import os
import tempfile
from itertools import count, pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from switchboard.agents import AGENTS
from switchboard.agents.body import Body
from switchboard.agents.wire import Reply, Request
from switchboard.core.records import Usage
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.routing.router import Router
from switchboard.store.adaptation import REJECTED, Stops
from switchboard.store.conversations import ConversationStore
from tests.agents.claude import claude_requests as claude
from tests.core.test_default_pairs import HAIKU, OPUS, SONNET, shipped
from tests.routing.doubles import SOL, ScriptedClassifier, clock
from tests.routing.test_router import asynchronous
from tools.fakes.anthropic_thinking import BOUND_ERROR
from tools.fakes.openai_rules import effort_in_force

BETAS = {"anthropic-beta": "mid-conversation-tool-changes-2026-07-01"}
NUMBERS = count()


class Cli:
    """Keeps a history as the CLI does, and sends it."""

    def __init__(self, home, tool="claude", **overrides):
        self.home, self.tool, self.overrides = Path(home), tool, overrides
        self.history, self.session, self.parent, self.turn_id, self.log = [], "s0", None, None, []
        self.start()

    def start(self):
        self.router = Router(
            shipped(self.tool, **self.overrides), ScriptedClassifier(), ConversationStore(self.home), clock
        )
        self.pipeline = RoutingPipeline(self.router, AGENTS[self.tool].wire(None, {}))

    async def restart(self):
        await self.router.close()
        self.start()

    async def ask(self, task, **options):
        self.turn_id = f"t{next(NUMBERS)}"
        self.history += [self.said("user", task), *[claude.system("# Environment")] * self.opens()]
        return await self.send(**options)

    def opens(self):
        return self.tool == "claude" and not self.history

    def said(self, role, text):
        if self.tool == "claude":
            return claude.message(role, text)
        return {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}

    async def send(self, usage=None, answer=True):
        request = self.request()
        self.exchange = await self.pipeline.route(request)
        body = json.loads(request.body.encode())
        self.log.append((list(self.history), body))
        assert self.tool == "claude" or effort_in_force(body) == self.exchange.target.effort
        if answer:
            self.pipeline.accepted(self.exchange, {}).usage = usage
            self.pipeline.finished(self.exchange)
            self.history.append(self.said("assistant", f"Reply {next(NUMBERS)}"))
        sent = body.get("messages") or body["input"]
        stated = [(item.get("output_config") or item.get("reasoning") or {}).get("effort") for item in sent]
        return body["model"], (body.get("output_config") or body["reasoning"])["effort"], list(filter(None, stated))

    def request(self):
        if self.tool == "claude":
            return claude.request(*self.history, prompt=self.turn_id, session=self.session, headers=BETAS)
        identity = {"thread_id": self.session, "turn_id": self.turn_id, "forked_from_thread_id": self.parent}
        body = {"model": "switchboard", "input": self.history, "reasoning": {"effort": "auto"}}
        body["client_metadata"] = {"x-codex-turn-metadata": json.dumps(identity)}
        return Request("POST", "/responses", {}, Body(json.dumps(body).encode()))

    async def rejected(self, message, status=400):
        body = json.dumps({"error": {"message": message}}).encode()
        reply = await self.pipeline.refused(self.exchange, Reply(status, {}, body))
        return reply and reply.status


def cached(read, written):
    return Usage(total_input_tokens=read + written, cached_input_tokens=read, cache_write_tokens=written)


@pytest.mark.parametrize("tool", ["claude", "codex"])
@asynchronous
async def test_each_update_is_saved_before_it_leaves_and_stays_in_its_place(tmp_path, tool):
    cli, held = Cli(tmp_path, tool), "medium" if tool == "codex" else None  # Codex holds the request's own effort
    await cli.ask("standard medium")
    assert (await cli.ask("wrong", answer=False))[1:] == (held or "high", ["medium", "high"])
    assert cli.router.store.load(tool, "s0").updates[-1].effort == "high"
    await cli.restart()
    assert (await cli.send())[1:] == (await cli.ask("yes"))[1:] == (held or "high", ["medium", "high"])
    assert (await cli.ask("standard low"))[1:] == (held or "low", ["medium", "high", "low"])


STEPS = [
    "standard low",
    "standard xhigh",
    "complex",
    "wrong",
    "yes",
    "tool",
    "retry",
    "crash",
    "fork",
    "rewind",
    "again",
]


@pytest.mark.parametrize("tool", ["claude", "codex"])
@settings(max_examples=30)
@given(steps=st.lists(st.sampled_from([*STEPS, "compact"]), min_size=3, max_size=9))
def test_what_went_upstream_is_a_prefix_of_what_goes_next(tool, steps):
    async def play(cli):
        asked = "standard medium"
        await cli.ask(asked)
        for step in steps:
            prompts = [place for place, item in enumerate(cli.history) if item.get("role") == "user" and place]
            if step == "tool":
                call = [claude.assistant(claude.TOOL_USE), claude.user(claude.TOOL_RESULT)]
                cli.history += (
                    call if tool == "claude" else [{"type": "function_call"}, {"type": "function_call_output"}]
                )
                await cli.send()
            elif step == "retry":
                cli.history = list(cli.log[-1][0])
                await cli.send()
            elif step == "crash":
                await cli.restart()
            elif step == "fork":
                if tool == "claude":  # the opening is known from a reply's stream, or from the next request
                    await cli.ask("yes")
                await cli.router.settle()
                cli.parent, cli.session = cli.session, f"s{next(NUMBERS)}"
                await cli.ask(asked := "yes")
            elif step in ("rewind", "again"):
                cli.history = cli.history[: prompts[-1]] if prompts else cli.history
                await cli.ask(asked := asked if step == "again" else "standard high")
            elif step == "compact":
                summary = claude.user(claude.summary()) if tool == "claude" else {"type": "compaction"}
                cli.history = [summary, cli.said("assistant", f"Kept {next(NUMBERS)}")]
                await cli.ask(asked := "yes")
            else:
                await cli.ask(asked := step)
        await cli.router.close()

    with tempfile.TemporaryDirectory() as home:
        asyncio.run(play(cli := Cli(home, tool)))
    for (had, before), (has, after) in pairwise(cli.log):
        earlier, later = (body.get("messages") or body["input"] for body in (before, after))
        if has[: len(had)] == had and before["model"] == after["model"]:
            assert (later[: len(earlier)], after.get("reasoning")) == (earlier, before.get("reasoning"))
        if tool == "claude":
            assert [*filter(None, (item.get("output_config") for item in later))][-1] == after["output_config"]


@asynchronous
async def test_a_rejected_update_is_tried_again_without_and_other_conversations_send_none(tmp_path):
    cli = Cli(tmp_path)
    await cli.ask("standard medium")
    await cli.ask("routine low", answer=False)
    assert await cli.rejected("messages.3.output_config: Extra inputs are not permitted") == 502
    assert await cli.send() == (SONNET, "medium", ["medium"])
    assert Stops(tmp_path).current() == {SONNET: REJECTED}
    await cli.restart()
    assert await cli.ask("routine low") == (SONNET, "medium", ["medium"])
    cli.session, cli.history = "another", []
    assert await cli.ask("standard medium") == (SONNET, "medium", [])
    assert await cli.ask("wrong") == (SONNET, "high", [])


@pytest.mark.parametrize("message", ["prompt is too long", "Bad request", BOUND_ERROR])
@asynchronous
async def test_an_error_that_is_not_about_the_update_stops_nothing(tmp_path, message):
    cli = Cli(tmp_path)
    await cli.ask("standard medium", answer=False)
    assert await cli.rejected(message) is None
    assert await cli.send() == (SONNET, "medium", ["medium"])
    await cli.ask("wrong", answer=False)
    assert await cli.rejected(message) is None
    assert await cli.send() == (SONNET, "high", ["medium", "high"])
    assert ((await cli.ask("routine low"))[1], Stops(tmp_path).current()) == ("low", {})


@pytest.mark.parametrize(("task", "read", "then"), [("wrong", 0, "high"), ("wrong", 50_000, "low"), ("yes", 0, "low")])
@asynchronous
async def test_a_cache_that_is_lost_right_after_an_update_stops_only_that_conversation(tmp_path, task, read, then):
    cli = Cli(tmp_path)
    await cli.ask("standard medium", usage=cached(0, 50_000))
    await cli.ask(task, usage=cached(read, 50_100 - read))
    assert ((await cli.ask("routine low"))[1], Stops(tmp_path).current()) == (then, {})


@asynchronous
async def test_a_step_up_to_a_model_that_is_refused_goes_back_also_in_a_later_launch(tmp_path):
    cli = Cli(tmp_path)
    await cli.ask("standard high")
    assert (await cli.ask("complex", answer=False))[0] == OPUS
    await cli.restart()
    await cli.ask("yes", answer=False)
    assert await cli.rejected(f"model: {OPUS}", 404) == 502
    assert (await cli.send())[:2] == (SONNET, "high")


@asynchronous
async def test_a_late_answer_becomes_a_recommendation_that_is_taken_once_the_cache_has_expired(tmp_path):
    cli = Cli(tmp_path)
    await cli.ask("routine high")
    cli.router.classifier.gate.clear()
    assert (await cli.ask("complex"))[0] == HAIKU
    cli.router.classifier.gate.set()
    await cli.restart()
    assert (await cli.ask("yes"))[0] == HAIKU
    cli.router.store.save_usage("claude", "s0", cached(0, 900_000))
    os.utime(tmp_path / "usage" / "claude-s0.json", (1, 1))
    assert (await cli.ask("yes"))[0] == OPUS


@asynchronous
async def test_a_route_that_began_under_pin_stays_on_pin(tmp_path):
    cli = Cli(tmp_path, followUps="pin")
    await cli.ask("routine high")
    cli.overrides = {}
    await cli.restart()
    assert await cli.ask("complex") == (HAIKU, "high", [])


@asynchronous
async def test_work_begun_on_a_provisional_route_is_not_handed_down(tmp_path):
    cli = Cli(tmp_path)
    await cli.ask("hi")
    cli.history += [claude.assistant(claude.TOOL_USE), claude.user(claude.TOOL_RESULT)]
    await cli.send()
    assert (await cli.ask("routine"))[0] == OPUS


@asynchronous
async def test_a_subagent_keeps_its_route_for_life_and_is_classified_once(tmp_path):
    cli = Cli(tmp_path)
    await cli.ask("complex")

    async def subagent(*history):
        request = claude.request(*history, kind="subagent", session="s0", headers={"x-claude-code-agent-id": "a1"})
        return (await cli.pipeline.route(request)).target.model.id

    task = claude.user("routine")
    assert await asyncio.gather(subagent(task), subagent(task)) == [HAIKU, HAIKU]
    assert cli.router.classifier.tasks == ["complex", "routine"]
    await cli.restart()
    assert await subagent(task, claude.assistant(claude.TOOL_USE), claude.user(claude.TOOL_RESULT)) == HAIKU


@asynchronous
async def test_codex_gives_up_its_updates_only_for_an_error_that_names_them(tmp_path):
    cli = Cli(tmp_path, "codex")
    await cli.ask("standard medium")
    with_updates = await cli.ask("wrong", answer=False)
    assert await cli.rejected("Invalid value for 'input[2].content': the image cannot be read.") is None
    assert await cli.send(answer=False) == with_updates == (SOL, "medium", ["medium", "high"])
    assert await cli.rejected("The 'configuration_update' item type is not supported.") == 503
    assert await cli.send() == await cli.ask("routine") == (SOL, "high", [])
