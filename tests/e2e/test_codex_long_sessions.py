"""Long sessions in one Codex process: routed, and plain with the same changes made by hand.

A model adapts its effort only if it is tested here.
"""

import json
import re
import shlex

import pytest

from switchboard.agents.catalog import CATALOG
from tests.proxy.conftest import InProcess
from tests.routing.doubles import ASTRA, GO_ON, LUNA, SOL
from tools.fakes import Losses
from tools.fakes.openai_rules import effort_in_force
from tools.harness.codex_client import CodexClient

pytestmark = pytest.mark.real_cli

TOKEN = "a-secret-that-outlives-one-proxy"
WAIT = "@tool collaboration.wait_agent {}"
CORRECTION = "That is wrong. @vague @kind:correction"


class CodexSession:
    """One side. Each step names the pair that the routing rules give it, which the plain side chooses by hand."""

    def __init__(self, sandbox, codex, proxy=None):
        self.fake, self.proxy = sandbox.openai, proxy
        self.client = CodexClient(sandbox, codex)
        self.thread = self.client.start()
        self.steps = {}
        self._counted, self._agents = len(self.fake.inferences), 0

    def ask(self, prompt, model, effort):
        return self._turn(prompt, model, effort, {} if self.proxy else {"model": model, "effort": effort})

    def choose(self, model, effort):
        """Both sides use /model."""
        return self._turn("On my own model.", model, effort, {"model": model, "effort": effort})

    def give_back(self, prompt, model, effort):
        """After /model, the routed side asks for the alias again."""
        settings = {"model": "switchboard", "effort": "auto"} if self.proxy else {"model": model, "effort": effort}
        return self._turn(prompt, model, effort, settings)

    def spawn(self, task, model=None, effort=None, *, forked, named=False):
        """The markers with which the model starts a subagent. By hand, it is told its pair."""
        self._agents += 1
        call = {"task_name": f"a{self._agents}", "message": task, "fork_turns": "all" if forked else "none"}
        if model and (named or not self.proxy):
            call |= {"model": model, "reasoning_effort": effort}
        return f"@tool collaboration.spawn_agent {json.dumps(call)} {WAIT}"

    def compact(self):
        self.client.compact(self.thread)
        self._note("/compact")

    def rewind(self, turn):
        self.client.call("thread/revert", threadId=self.thread, beforeTurnId=turn)

    def fork(self):
        self.thread = self.client.call("thread/fork", threadId=self.thread)["thread"]["id"]

    def restart_proxy(self):
        if self.proxy:
            self.proxy.stop()
            self.proxy.start("codex", self.proxy.port, SWITCHBOARD_TOKEN=TOKEN)

    def _turn(self, prompt, model, effort, settings):
        turn = self.client.ask(self.thread, f"{prompt} @think", **settings)
        assert turn["status"] == "completed", turn
        newest = self.fake.inferences[-1].body
        assert (newest["model"], effort_in_force(newest)) == (model, effort), prompt
        self._note(prompt.partition(" @")[0])
        return turn["id"]

    def _note(self, name):
        requests = self.fake.inferences
        self.steps[f"{len(self.steps)} {name}"], self._counted = requests[self._counted :], len(requests)


def efforts_and_steps(session):
    session.ask("Rename it. @tier:routine @effort:high @shell true", LUNA, "high")
    session.ask("Add a flag. @tier:standard @effort:medium @shell true", SOL, "medium")
    session.ask("Find the race. @tier:complex @effort:max", SOL, "max")
    session.restart_proxy()
    session.ask("Which file? @tier:routine @effort:low", SOL, "low")
    session.ask(GO_ON, SOL, "max")
    design = session.ask("Design it. @tier:demanding @effort:xhigh", ASTRA, "xhigh")
    session.ask("Which test? @tier:routine @effort:low", ASTRA, "low")
    session.rewind(design)
    session.ask("Prove it. @tier:demanding @effort:xhigh", ASTRA, "xhigh")
    session.ask("Which line? @tier:routine @effort:low", ASTRA, "low")
    session.fork()
    session.ask(GO_ON, ASTRA, "xhigh")
    session.compact()
    session.ask("Add a test. @tier:standard @effort:medium", SOL, "medium")
    session.ask(f"{CORRECTION} @tokens:460000 @shell true", SOL, "high")  # it compacts in the middle of the turn
    session.ask("Design more. @tier:demanding @effort:xhigh", ASTRA, "xhigh")
    session.ask("Use Luna high: list them.", LUNA, "high")
    session.ask("Use Sol low: count them.", SOL, "low")


def subagents_and_choices(session):
    easy, usual = "Look. @tier:routine @effort:high @think @shell true", "Add. @tier:standard @effort:medium @think"
    session.ask("Add a flag. @tier:standard @effort:medium", SOL, "medium")
    session.ask("Find the race. @tier:complex @effort:max", SOL, "max")
    session.ask(f"{GO_ON} {session.spawn(usual + ' @shell true', SOL, 'medium', forked=True)}", SOL, "max")
    session.ask(f"{GO_ON} {session.spawn(easy, LUNA, 'high', forked=True)}", SOL, "max")
    session.ask(f"{GO_ON} {session.spawn(easy, LUNA, 'high', forked=False)}", SOL, "max")
    session.choose(SOL, "high")
    session.choose(SOL, "low")
    session.restart_proxy()
    session.ask(f"More. {session.spawn('Check. @think @shell true', forked=True)}", SOL, "low")
    session.choose(LUNA, "low")
    session.choose(ASTRA, "medium")
    session.give_back("Use Astra high: go on.", ASTRA, "high")
    session.ask(f"{GO_ON} {session.spawn('Check. @think', SOL, 'low', forked=True, named=True)}", ASTRA, "high")
    session.ask("Use Luna high: list them.", LUNA, "high")
    session.choose(SOL, "medium")
    session.compact()
    session.choose(SOL, "high")


def pinned_efforts(session):
    session.ask("Design it. @tier:demanding @effort:high", "gpt-6-astra", "high")
    session.ask("Use Astra low: list them.", "gpt-6-astra", "low")
    session.ask("Use the standard tier: count them.", "gpt-6-sol", "medium")
    session.ask("Use the complex tier: sort them.", "gpt-6-sol", "high")


def through_a_gateway(session):
    session.ask("Rename it. @tier:routine @effort:high", LUNA, "high")
    session.ask("Add a flag. @tier:standard @effort:medium", SOL, "medium")
    session.ask("Which file? @tier:routine @effort:low", SOL, "medium")  # less effort would lose the cache here
    session.ask(CORRECTION, SOL, "high")
    session.compact()
    session.ask("Design it. @tier:demanding @effort:xhigh", ASTRA, "xhigh")


def told(request):
    """What the model has to go by: its pair, its newest instructions and role, and its tools."""
    body, texts, tools = request.body, {}, set()
    for item in (item for item in body["input"] if item.get("role") == "developer"):
        tools |= {tool["name"] for space in item.get("tools", ()) for tool in space["tools"]}
        for text in (part["text"] for part in item.get("content", ())):
            if "no longer available" in text[:80] or "withdrawn" in text[:80]:
                tools -= set(re.findall(r"\w+", text))
            elif found := re.search(r"You are Codex.*?(?=\s*(</model_instructions>)?\Z)", text, re.DOTALL):
                texts["instructions"] = found[0]
            elif text.startswith(("<multi_agent_role>", "<collaboration_mode>")):
                texts[text.partition(">")[0]] = text
    has_updates = any(item["type"] == "configuration_update" for item in body["input"])
    return body["model"], effort_in_force(body), has_updates, texts, tools


def told_in_each_thread(requests):
    return list({request.headers["thread-id"]: told(request) for request in requests}.values())


@pytest.fixture
def proxy(sandbox, monkeypatch):
    monkeypatch.setattr("switchboard.routing.router.FOLLOW_UP_WAIT_MS", 30_000)
    monkeypatch.chdir(sandbox.project)
    running = InProcess(sandbox)
    yield running
    running.stop()


@pytest.mark.parametrize(
    ("play", "policy", "provider"),
    [
        (efforts_and_steps, {}, "OpenAI"),
        (subagents_and_choices, {}, "OpenAI"),
        (pinned_efforts, {"lineup": "fixed", "followUps": "pin"}, "OpenAI"),
        (through_a_gateway, {}, "Gateway"),
    ],
)
def test_a_routed_session_loses_no_more_than_a_plain_one(sandbox, proxy, play, policy, provider):
    sandbox.write_policy({"enabledTools": ["codex"], **policy})
    # Codex would try a WebSocket to its built-in provider, and the fake speaks none.
    own = f'model_providers.own={{name="{provider}",base_url="{sandbox.openai.base_url}",requires_openai_auth=true}}'
    with open(sandbox.home / ".codex" / "config.toml", "a") as settings:
        settings.write(f'model_provider="own"\n{own}\nfeatures.shell_snapshot=false\n')
    proxy.start("codex", SWITCHBOARD_TOKEN=TOKEN)
    routed = CodexSession(
        sandbox, ["env", *shlex.split(proxy.proxy.connection(proxy.port)["tools"]["codex"]["command"])], proxy
    )
    play(routed)
    plain = CodexSession(sandbox, ["codex"])
    play(plain)

    steps = {name: (requests, plain.steps[name]) for name, requests in routed.steps.items()}
    losses = {name: (Losses.of(ours), Losses.of(theirs)) for name, (ours, theirs) in steps.items()}
    assert {name: both for name, both in losses.items() if not both[0].within(both[1])} == {}
    for name, (ours, theirs) in steps.items():
        assert told_in_each_thread(ours) == told_in_each_thread(theirs), name
        assert not any("is switchboard" in json.dumps(request.body) for request in ours), name


def test_every_model_that_adapts_its_effort_is_in_these_sessions():
    assert {model.id for model in CATALOG.of("codex") if model.adapts_effort} == {SOL, ASTRA}
