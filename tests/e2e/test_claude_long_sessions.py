"""Long sessions in Claude Code: routed, and plain with the same changes made by hand."""

import json

import pytest

from switchboard.agents.catalog import CATALOG
from tests.core.test_default_pairs import HAIKU, OPUS, SONNET
from tools.fakes import Losses
from tools.fakes.anthropic_rules import stated_effort
from tools.harness.claude_client import ClaudeClient

pytestmark = pytest.mark.real_cli

OPTIONS = ("--permission-mode=acceptEdits", "--allowedTools=Bash")
CORRECTION = "That is wrong. @vague @kind:correction"
NOTHING, NEW_CACHE = Losses(), Losses(cache_misses=1)


class Session:
    """One side. Each step names the pair that the routing rules give it, which the plain side chooses by hand."""

    def __init__(self, sandbox, *, routed):
        sandbox.wait_for_follow_ups()
        self.sandbox, self.client, self.losses = sandbox, None, {}
        self.launch(routed=routed)

    def launch(self, *args, routed):
        if self.client:
            self.client.close()
        claude = ["switchboard", "claude"] if routed else self.sandbox.native_command("claude")
        self.client, self.by_hand = ClaudeClient(self.sandbox, [*claude, *OPTIONS, *args]), not routed
        self._model = None

    def ask(self, prompt, model, effort):
        if self.by_hand:
            self.choose(model, effort)
        result = self.send(prompt)
        newest = self.sandbox.anthropic.turns[-1].body
        in_force = [newest, *filter(stated_effort, newest["messages"])][-1]
        assert (newest["model"], stated_effort(in_force), result["is_error"]) == (model, effort, False), prompt
        return result["prompt_uuid"]

    def choose(self, model, effort):
        if model != self._model:
            self.client.ask(f"/model {model}")
        self.client.ask(f"/effort {effort}")
        self._model = model

    def give_back(self):
        if not self.by_hand:
            self.client.ask("/effort auto")
            self.client.ask("/model default")

    def send(self, prompt):
        before = len(self.sandbox.anthropic.inferences)
        result = self.client.ask(prompt)
        self.losses[prompt.partition(" @")[0]] = Losses.of(self.sandbox.anthropic.inferences[before:])
        return result

    def subagent(self, task, family):
        """The markers with which the model starts a subagent. By hand, it is told its model."""
        call = {"description": "Look", "prompt": task, "run_in_background": False}
        return f"@tool Agent {json.dumps(call | {'model': family} if self.by_hand else call)}"


def long_session(sandbox, *, routed):
    session = Session(sandbox, routed=routed)
    session.ask("Begin @tier:standard @effort:medium @shell true", SONNET, "medium")
    session.ask(CORRECTION, SONNET, "high")
    session.ask("Step up @tier:complex @effort:medium @shell true", OPUS, "medium")
    subagent = session.subagent("Look around @tier:standard @shell true", "sonnet")
    session.ask(f"Delegate @tier:complex @effort:high {subagent}", OPUS, "high")
    mistake = session.ask("Overdo it @tier:complex @effort:xhigh", OPUS, "xhigh")
    assert session.client.control("rewind_conversation", target_message_uuid=mistake)["rewound"]
    session.ask("Rewound @tier:routine @effort:low", OPUS, "low")
    session.choose(OPUS, "xhigh")
    session.ask("On my own model @shell true", OPUS, "xhigh")
    session.give_back()
    session.ask("Given back @tier:complex @effort:medium", OPUS, "medium")
    session.launch("--continue", "--fork-session", routed=routed)
    session.ask("Forked @tier:complex @effort:high", OPUS, "high")
    session.send("/compact")
    session.ask("Step down @tier:standard @effort:medium", SONNET, "medium")
    session.send("/compact again")  # on the same model, the thinking that it keeps is refused once on both sides
    session.ask("Go on @tier:standard @effort:high", SONNET, "high")
    session.ask("Ease off @tier:standard @effort:medium", SONNET, "medium")
    session.client.close()
    return session.losses


def test_a_routed_session_loses_no_more_than_a_plain_one(sandbox):
    plain, routed = long_session(sandbox, routed=False), long_session(sandbox, routed=True)

    assert {step: losses for step, losses in routed.items() if not losses.within(plain[step])} == {}
    # Behind any base URL the plain CLI drops thinking at a change of model, which could hide a loss of ours.
    before_the_summary = list(routed.items())[: list(routed).index("Step down")]
    assert {step: losses for step, losses in before_the_summary if losses != NOTHING} == {"Step up": NEW_CACHE}


def test_a_conversation_keeps_its_thinking_and_its_cache_across_launches_of_every_kind(sandbox):
    session = Session(sandbox, routed=False)
    session.ask("Begin @shell true", OPUS, "medium")
    session.ask("Think harder", OPUS, "high")
    session.launch("--continue", routed=True)
    session.ask("Routed @vague @kind:continue", OPUS, "high")
    session.ask(CORRECTION, OPUS, "xhigh")
    session.launch("--continue", "--effort", "low", routed=True)
    session.ask("At my own effort", OPUS, "low")
    session.launch("--continue", routed=True)
    session.ask("Routed again @vague @kind:continue", OPUS, "xhigh")

    assert session.losses == dict.fromkeys(session.losses, NOTHING)


def test_a_flagged_message_goes_to_the_routed_models_own_fallback(sandbox):
    session = Session(sandbox, routed=True)
    session.ask("Scan the ports @tier:standard @flag:cyber", "claude-sonnet-5", "medium")
    session.ask("Go on @tier:complex", "claude-sonnet-5", "medium")
    (saved,) = sandbox.conversations()
    session.send("/clear")
    stopped = session.send("Scan the ports @tier:routine @flag:cyber")
    session.ask("Fix the typo @tier:routine", HAIKU, "medium")

    assert (saved["control"]["owner"], saved["routeDecision"]["origin"]) == ("first-task", "safety-fallback")
    assert "Haiku 5.5's safeguards flagged this message" in stopped["result"]
    assert {turn.body["model"] for turn in sandbox.anthropic.turns} == {SONNET, "claude-sonnet-5", HAIKU}


def test_the_catalog_has_the_plain_clis_fallbacks(sandbox):
    client = ClaudeClient(sandbox, sandbox.native_command("claude"))

    def fallback(model, category):
        client.ask("/clear")
        client.control("set_model", model=model)
        before = len(sandbox.anthropic.turns)
        client.ask(f"@flag:{category}")
        return next(
            (turn.body["model"] for turn in sandbox.anthropic.turns[before:] if turn.body["model"] != model), None
        )

    for model in (HAIKU, SONNET, OPUS):
        for category in ("cyber", "bio", "frontier_llm", "cryptanalysis"):
            assert fallback(model, category) == dict(CATALOG.find(model).fallbacks).get(category), (model, category)
