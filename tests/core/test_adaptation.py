"""How a route follows the work, under the shipped policy."""

from dataclasses import replace

import pytest

from switchboard.core.adaptation import Circumstances
from switchboard.core.answers import Judgement
from switchboard.core.conversation import TurnRules
from switchboard.core.summary import pair, route_line
from switchboard.core.turns import Kind
from tests.core.test_default_pairs import ASTRA, FABLE, HAIKU, LUNA, OPUS, SOL, SONNET, shipped
from tests.routing.doubles import TIMEOUT, answers, turn

WARM = Circumstances(tokens=10_000, effort_moves=True)
LONG = WARM._replace(tokens=500_000)
YES, WRONG, HELLO = {"kind": "continue"}, {"kind": "correction", "context": "false"}, {"context": "false"}


class Session:
    """Turns that the embedded classifier judges, unless they name an effort."""

    def __init__(self, first, tool="claude", task="", **overrides):
        self.selector, self.count = shipped(tool, **overrides), 0
        self.conversation = self.rules(Kind.FIRST, task=task).start(judgement(first))

    def rules(self, kind=Kind.FOLLOW_UP, **fields):
        self.count += 1
        made = replace(turn(kind, f"t{self.count}", **{"task": "", **fields}), tool=self.selector.tool)
        return TurnRules(self.selector, made, "2026-12-01T10:00:00Z")

    def say(self, judged, now=WARM, **fields):
        rules, known = self.rules(**fields), self.conversation
        ours = rules.is_ours(known)
        self.conversation = rules.adapt(known, judgement(judged), now) if ours else rules.follow(known)
        return pair(self.conversation.selection)


def judgement(judged):
    if judged is None or isinstance(judged, Judgement):
        return judged
    fields = {"tier": judged} if isinstance(judged, str) else judged
    found = answers(**{"effort": None, **fields})
    return Judgement(found if "effort" in fields else replace(found, provider="local"))


@pytest.mark.parametrize("judged", [YES, HELLO, TIMEOUT, None, {**YES, "tier": "demanding"}])
def test_a_turn_with_no_task_of_its_own_changes_nothing(judged):
    session = Session("standard")
    session.say(WRONG)
    assert session.say(judged) == f"{SONNET} / high"


def test_corrections_use_up_the_efforts_and_then_step_up():
    session = Session("routine")
    routes = [session.say(WRONG) for _ in range(10)]
    assert routes == [
        *(f"{HAIKU} / {effort}" for effort in ("xhigh", "max")),
        *(f"{SONNET} / {effort}" for effort in ("medium", "high", "xhigh", "max")),
        *(f"{OPUS} / {effort}" for effort in ("medium", "high", "xhigh", "xhigh")),
    ]


def test_a_model_whose_effort_is_pinned_steps_up_at_the_second_correction():
    session, pinned = Session("routine", "codex"), WARM._replace(effort_moves=False)
    routes = [session.say(judged, pinned) for judged in ({"tier": "routine", "effort": "max"}, WRONG, WRONG)]
    assert routes == [f"{LUNA} / high", f"{LUNA} / high", f"{SOL} / medium"]


@pytest.mark.parametrize(
    ("tool", "first", "judged", "expected"),
    [
        ("claude", "complex", "routine", f"{OPUS} / low"),
        ("claude", "demanding", "complex", f"{OPUS} / medium"),
        ("claude", "complex", {"tier": "routine", "confidence": 0.4}, f"{OPUS} / medium"),
        ("claude", "complex", {"tier": "complex", "effort": "max"}, f"{OPUS} / xhigh"),
        ("claude", "routine", {"tier": "routine", "effort": "low"}, f"{HAIKU} / medium"),
        ("claude", "standard", {"tier": "complex", "confidence": 0.4}, f"{SONNET} / high"),
        ("codex", "complex", "standard", f"{SOL} / medium"),
        ("codex", "complex", "routine", f"{SOL} / low"),
        ("claude", "demanding", "standard", f"{OPUS} / low"),
    ],
)
def test_a_new_task_gets_its_own_effort_within_the_mapping_and_never_a_lower_model(tool, first, judged, expected):
    assert Session(first, tool).say(judged) == expected


@pytest.mark.parametrize(
    ("tool", "overrides", "expected"),
    [
        ("claude", {}, f"{OPUS} / xhigh"),
        ("claude", {"allowPaidCredits": True}, f"{FABLE} / xhigh"),
        ("claude", {"excludedModels": {"claude": ["opus"]}}, f"{SONNET} / xhigh"),
        ("claude", {"maxTier": "standard"}, f"{SONNET} / medium"),
        ("codex", {}, f"{ASTRA} / xhigh"),
    ],
)
def test_a_harder_task_steps_up_within_the_policy_and_stays(tool, overrides, expected):
    session = Session("routine", tool, **overrides)
    assert session.say("demanding") == expected
    assert f"stepped up · was {session.selector.select('routine').model}" in route_line(session.conversation)
    assert session.say("routine").startswith(expected.split()[0])


def test_a_dear_switch_waits_for_a_free_moment():
    session = Session("standard")
    assert session.say("complex", LONG) == f"{SONNET} / high"
    assert session.say(YES, LONG) == f"{SONNET} / high"
    assert route_line(session.conversation).endswith(f"recommended: {OPUS} / medium")
    assert session.say(YES, LONG._replace(cached=False)) == f"{OPUS} / medium"
    assert session.conversation.recommendation is None
    assert Session("standard", maxSwitchUsd=5).say("complex", LONG) == f"{OPUS} / medium"


def test_more_effort_on_the_same_model_costs_no_cache():
    assert Session("standard", "codex").say("complex", LONG) == f"{SOL} / max"


def test_no_step_up_goes_to_a_window_that_is_too_small():
    session = Session("routine", profiles={"claude-opus": {"model": "claude-opus-5-6"}})
    assert session.say("complex", Circumstances(tokens=2_000_000, cached=False)) == f"{HAIKU} / high"


def test_stakes_leave_the_fast_tier_whatever_it_costs_and_however_late_the_classifier():
    assert Session("routine").say(None, LONG, task="Yes, drop the staging database") == f"{SONNET} / medium"


def test_nothing_moves_after_the_user_has_chosen():
    session = Session("standard")
    assert [session.say("complex", effort="low"), session.say(WRONG)] == [f"{SONNET} / low"] * 2
    assert [session.say(YES, effort="auto"), session.say(WRONG)] == [f"{SONNET} / medium", f"{SONNET} / high"]
    assert [session.say("complex", task="Use Haiku: go"), session.say("complex")] == [f"{HAIKU} / high"] * 2


def test_a_relative_effort_starts_from_the_routed_one():
    session = Session("standard", "codex")
    efforts = [
        session.say(YES, effort=effort).split()[-1] for effort in ("auto+1", "auto+1", "auto+4", "auto-1", "auto")
    ]
    assert efforts == ["high", "high", "max", "low", "medium"]


def test_the_first_real_task_picks_the_route_up_or_down():
    session = Session(HELLO)
    assert [session.say(judged) for judged in (YES, "routine", "routine")] == [
        f"{OPUS} / medium",
        *[f"{HAIKU} / high"] * 2,
    ]
    rewound = Session("complex")
    assert rewound.say("routine", kind=Kind.FIRST) == f"{HAIKU} / high"
    assert Session(TIMEOUT).say("routine").startswith(OPUS)


@pytest.mark.parametrize(
    ("judged", "fields", "expected"),
    [
        ("routine", {}, f"{HAIKU} / high"),
        ("demanding", {}, f"{SONNET} / medium"),
        ({"tier": "routine", "confidence": 0.4}, {}, f"{SONNET} / medium"),
        (TIMEOUT, {}, f"{SONNET} / medium"),
        (None, {"effort": "low"}, f"{SONNET} / low"),
        ("routine", {"task": "Use Fable: go"}, f"{HAIKU} / high"),
        ("demanding", {"command": True, "task": "/code-review"}, f"{OPUS} / xhigh"),
        ("routine", {"command": True, "task": "/code-review"}, f"{OPUS} / medium"),
    ],
)
def test_a_subagent_is_routed_on_its_own_task(judged, fields, expected):
    session = Session("standard")
    parent = session.rules(Kind.SUBAGENT, agent_id="a1", **fields).delegate(session.conversation, judgement(judged))
    assert (pair(parent.subagents["a1"].selection), parent.selection.model) == (expected, SONNET)
