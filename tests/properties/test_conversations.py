"""Random conversations under random policies, through the real Router and store."""

import asyncio
import shutil
import tempfile
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from hypothesis import assume, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from switchboard.agents.transcripts import Compaction, Notice, Transcript, TranscriptPrompt, TranscriptReply
from switchboard.core.answers import Failure
from switchboard.core.plain import PlainCli
from switchboard.core.questions import questions_for
from switchboard.core.records import Selection, Usage
from switchboard.core.terms import EFFORTS, REASONING, TIERS, USER_OWNERS, Owner
from switchboard.core.turns import Kind, Place, Turn
from switchboard.errors import SwitchboardError
from switchboard.reports.backtest.rerun import Rerun, Routed, tasks
from switchboard.reports.backtest.sources import ReadTranscript
from switchboard.routing.judging import judge
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from switchboard.store.times import utc_time
from tests.core.test_default_pairs import ASTRA, HAIKU, LUNA, OPUS, SOL, SONNET, shipped
from tests.routing.doubles import answers, with_pin

# The shipped tiers and the order of their models, written out so that the checks do not rest on the code's own order.
PAIRS = {
    "claude": [(HAIKU, "high"), (SONNET, "medium"), (OPUS, "medium"), (OPUS, "xhigh")],
    "codex": [(LUNA, "high"), (SOL, "medium"), (SOL, "max"), (ASTRA, "xhigh")],
}
STRENGTH = {HAIKU: 0, SONNET: 1, OPUS: 2, LUNA: 0, SOL: 1, ASTRA: 2}
STRENGTH |= {"claude-sonnet-5-5": 1, "claude-opus-5-5": 2, "gpt-5.6-luna": 0, "gpt-6.1-sol": 1, "gpt-6.2-astra": 2}
FLOORS = {"": 0, " in production": 1, " ultrathink": 2, " audit": 2}
RULES = [{"match": "*audit", "tier": "complex"}]
START = 1_800_000_000

# Each event is drawn from one seed. Hypothesis's own choices lean so far to the simplest that few conversations would
# hold both a hard task and a side question.
chance = st.integers(0, 1 << 32).map(Random)


def seldom(dice, usual, *others, odds=0.15):
    return dice.choice(others) if dice.random() < odds else usual


def height(route):
    return STRENGTH[route.model], EFFORTS.index(route.effort)


def at_least(tool, route, tier):
    """On a stronger model, effort matters only for a tier that differs from the one below by effort alone."""
    model, effort = PAIRS[tool][tier]
    stronger, enough = STRENGTH[route.model] > STRENGTH[model], EFFORTS.index(route.effort) >= EFFORTS.index(effort)
    if tier == 0 or (stronger and PAIRS[tool][tier - 1][0] != model):
        return True
    if STRENGTH[route.model] >= STRENGTH[model] and enough:
        return True
    return tier < 3 and at_least(tool, route, tier + 1)


class Classifier:
    """Reads its answer from the task's words."""

    def warm(self):
        pass

    async def classify(self, task, questions):
        tier, certainty, kind, effort = task.split(": ")[-1].split()[:4]
        if certainty == "failed":
            return Failure("timeout", "the classifier timed out")
        return answers(
            tier,
            0.4 if certainty == "unsure" else 0.9,
            None if effort == "default" else effort,
            context="false" if certainty == "vague" else "true",
            kind=kind if questions.follow_up else None,
        )

    async def close(self):
        pass


class Conversations(RuleBasedStateMachine):
    """Two routers hear the same events. The second is restarted before each of them."""

    @initialize(dice=chance)
    def launch(self, dice):
        tool, follow_ups = dice.choice(list(PAIRS)), seldom(dice, "adapt", "pin")
        bounds = seldom(dice, [0, 3], sorted(dice.choices(range(4), k=2)), odds=0.4)
        excluded, cap = seldom(dice, None, 0, 1, 3), seldom(dice, None, "medium", "high")
        switch_limit, launch_tier = seldom(dice, None, 0.1), seldom(dice, None, *TIERS)
        baseline = dice.randrange(4), dice.choice(REASONING)
        self.eventful = dice.random() < 0.5  # it has pins, interruptions and refusals, which no transcript shows
        self.tool, (self.floor, self.ceiling), self.cap, self.adapts = tool, bounds, cap, follow_ups == "adapt"
        self.excluded = set() if excluded is None else {PAIRS[tool][excluded][0]}
        self.baseline = PAIRS[tool][baseline[0]][0], baseline[1]
        policy = {
            "minTier": TIERS[self.floor],
            "maxTier": TIERS[self.ceiling],
            "excludedModels": {tool: list(self.excluded)},
            "maxSwitchUsd": switch_limit,
            "followUps": follow_ups,
            "rules": RULES,
        }
        self.selector = shipped(tool, PlainCli(*self.baseline, cap), **policy)
        self.unhindered = excluded is None and cap is None and switch_limit is None
        self.folder, self.runner, self.now = Path(tempfile.mkdtemp()), asyncio.Runner(), START
        self.routers = []
        try:
            self.selector.check()
        except SwitchboardError:
            assume(False)
        launched = replace(self.selector, launch_tier=launch_tier, launched_at=utc_time(START))
        self.routers = [self.open(name, launched) for name in ("kept", "restarted")]
        self.conversation = None  # as the first router has saved it
        self.turn, self.requests, self.has_past, self.pinned = None, 0, False, None
        # What a transcript would hold, for as long as one could show all that happened.
        self.events, self.sent, self.comparable = [], [], launch_tier is None and cap is None

    def open(self, name, selector):
        return Router(selector, Classifier(), ConversationStore(self.folder / name), lambda: self.now)

    @property
    def unusable(self):
        return self.excluded | self.routers[0].selector.refused

    def on_both(self, act):
        """Gives the first router's result, having seen that the restart changed nothing."""

        async def run():
            restarted = self.routers[1]
            await restarted.close()
            self.routers[1] = self.open("restarted", restarted.selector)
            results = [await act(router) for router in self.routers]
            for router in self.routers:
                await router.settle()
            return results

        kept, restarted = self.runner.run(run())
        assert kept == restarted
        one, other = (router.store.load(self.tool, "c1") for router in self.routers)
        assert (one and (one.control, one.updates, one.advice)) == (
            other and (other.control, other.updates, other.advice)
        )
        self.conversation = one
        return kept

    def request(self, kind, wait=1, outcome="reply", turn_id=None, **fields):
        self.now, self.requests = self.now + wait, self.requests + 1
        turn = Turn(self.tool, kind, "scripted", "c1", turn_id or f"t{self.requests}", tokens=50_000, **fields)
        self.turn = turn = replace(turn, place=Place(self.requests, "d"))
        usage = Usage(total_input_tokens=50_000, cached_input_tokens=50_000)

        async def act(router):
            route = await router.route(turn)
            if outcome == "reply":
                router.accepted(turn, route)
                router.replied(turn, route, usage)
            again = await router.refused(turn, route, "model") if outcome == "refusal" else None
            return route.selection, again

        route, again = self.on_both(act)
        if outcome == "reply":
            self.has_past = True
            when = datetime.fromtimestamp(self.now, UTC)
            self.events.append(TranscriptReply(str(self.requests), *self.baseline, when, usage, planning=turn.planning))
            self.sent.append((route.model, route.effort))
        else:
            self.comparable = False
        return route, again

    def check(self, route, before, floor=0, may_be_lower=False):
        control, tool = self.conversation.control, self.tool
        assert self.cap is None or EFFORTS.index(route.effort) <= EFFORTS.index(self.cap)
        if self.pinned:
            assert (control.owner, route.model) == (Owner.PIN, self.pinned.model)
            assert self.cap or route.effort == self.pinned.effort
        if control.owner in USER_OWNERS:
            return
        if before and not self.adapts and before.control.standing:
            assert route.model == before.control.standing.model
            return
        assert route.model not in self.unusable
        assert STRENGTH[route.model] <= STRENGTH[PAIRS[tool][self.ceiling][0]]
        assert self.ceiling == 3 or not at_least(tool, route, self.ceiling + 1)
        if self.unhindered:
            assert at_least(tool, route, min(max(floor, self.floor), self.ceiling))
            standing = before and before.control.owner is Owner.ROUTER and before.control.standing
            if standing and not may_be_lower:
                tier = max(tier for tier in range(4) if at_least(tool, standing, tier))
                rose_a_tier = tier < 3 and at_least(tool, route, tier + 1)
                assert at_least(tool, route, tier) and (rose_a_tier or height(route) >= height(standing))

    @rule(dice=chance)
    def prompts(self, dice):
        for _ in range(3):
            certainty = seldom(dice, "sure", "unsure", "vague", "failed", odds=0.3)
            kind, effort = seldom(dice, "task", "continue", "correction", odds=0.4), seldom(dice, "default", *REASONING)
            self.prompt(
                f"{dice.choice(['routine', *TIERS])} {certainty} {kind} {effort}",
                words=seldom(dice, "", *FLOORS),
                wish=seldom(dice, "", "Use auto: ", "Use auto: ", "Use routine: ", "Use complex low: ", odds=0.1),
                planning=dice.random() < 0.1,
                pictures=dice.random() < 0.05,
                compacted=dice.random() < 0.1,
                wait=seldom(dice, 1, 4000, odds=0.25),
                outcome=seldom(dice, "reply", "interruption", "refusal") if self.eventful else "reply",
            )

    def prompt(self, judgement, words, wish, planning, pictures, compacted, wait, outcome):
        before, task = self.conversation, f"{wish}{judgement}{words}"
        kind, compacted = (Kind.FOLLOW_UP, compacted) if self.has_past else (Kind.FIRST, False)
        self.events += [Compaction(None)] if compacted else []
        self.events.append(TranscriptPrompt(task, None, pictures=pictures))
        fields = {"task": task, "planning": planning, "pictures": pictures, "compacted": compacted}
        if wish or (kind is Kind.FIRST and before and before.control.pinned_by == "prompt"):
            self.pinned = None
        route, again = self.request(kind, wait, outcome, **fields)
        if outcome == "refusal":
            self.unhindered = False
            assert again is None or again.model not in {route.model, *self.unusable}
            if before and before.undo is None and self.pinned:
                assert self.conversation.control.pinned == self.pinned
            self.pinned = self.conversation and self.conversation.control.pinned
            return
        _, certainty, judged_kind, _ = judgement.split()
        is_sure_task = certainty != "failed" and judged_kind == "task" and (certainty == "sure" or words == " audit")
        floor = max(FLOORS[words], 2 if planning else 0, 1 if pictures else 0)
        self.check(route, before, floor, may_be_lower=is_sure_task or kind is Kind.FIRST)
        self.pinned = self.conversation.control.pinned

    @precondition(lambda self: self.has_past and self.conversation)
    @rule(dice=chance)
    def notice(self, dice):
        before, wait, planning = self.conversation, seldom(dice, 1, 4000), dice.random() < 0.2
        self.events.append(Notice(None))
        self.run_unjudged(before, self.request(Kind.CONTINUATION, wait, planning=planning)[0], planning, False)

    @precondition(lambda self: self.has_past and self.conversation)
    @rule(dice=chance)
    def tool_result(self, dice):
        before, planning = self.conversation, dice.random() < 0.2
        route, _ = self.request(Kind.CONTINUATION, turn_id=self.turn.turn_id, planning=planning)
        self.run_unjudged(before, route, planning, True)

    def run_unjudged(self, before, route, planning, may_be_lower):
        if route.model not in self.unusable:  # a turn that has begun keeps its model
            self.check(route, before, 2 if planning else 0, may_be_lower)

    @precondition(lambda self: self.has_past and self.conversation and self.eventful)
    @rule(tier=st.integers(0, 3))
    def pin(self, tier):
        """The command is another process. A running turn keeps its route, so the user's next prompt follows."""
        model, effort = PAIRS[self.tool][tier]
        self.now += 1
        self.pinned, self.comparable = Selection(profile=None, model=model, effort=effort), False
        command = Turn(self.tool, Kind.MANUAL, "a command", "c1", f"pin-{self.now}")
        for router in reversed(self.routers):
            self.conversation = router.store.update(
                self.tool, "c1", lambda saved: with_pin(saved, self.pinned, command, self.selector, utc_time(self.now))
            )
        self.prompt("routine sure task default", "", "", False, False, False, 1, "reply")

    def teardown(self):
        if not getattr(self, "routers", None):
            return
        try:
            if self.comparable:
                assert self.runner.run(self.backtest()) == self.sent
        finally:
            for router in self.routers:
                self.runner.run(router.close())
            self.runner.close()
            shutil.rmtree(self.folder)

    async def backtest(self):
        thread = ReadTranscript(Transcript(self.tool, "c1", self.folder), self.events)
        known = {}
        for task in tasks([thread]):
            questions = questions_for(self.selector, follow_up=task.follow_up)
            known[task] = await judge(Classifier(), task.text, questions, self.selector.policy.classifier)
        steps = (step for step in Rerun(self.selector, known, {}).main(thread) if isinstance(step, Routed))
        return [(step.selection.model, step.selection.effort) for step in steps]


TestConversations = Conversations.TestCase
TestConversations.settings = settings(stateful_step_count=8)
