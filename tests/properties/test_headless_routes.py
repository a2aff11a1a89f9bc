"""Random tasks, policies and usage limits, through a launch's Router and through `route`."""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from switchboard.core.headless.ladder import rungs_above
from switchboard.core.headless.options import Work
from switchboard.core.headless.proposal import propose
from switchboard.core.plain import PlainCli
from switchboard.core.terms import REASONING, TIERS
from switchboard.core.turns import Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.allowance import with_room
from switchboard.routing.router import Router
from switchboard.settings.selectors import open_selector
from switchboard.store.conversations import ConversationStore
from tests.core.headless.test_proposal import offers
from tests.core.test_default_pairs import shipped
from tests.headless.conftest import Stubbed
from tests.properties.test_conversations import (
    FLOORS,
    PAIRS,
    RULES,
    STRENGTH,
    Classifier,
    at_least,
    chance,
    height,
    seldom,
)
from tests.routing.doubles import judged

FAMILIES = {"claude": ["haiku", "sonnet", "opus"], "codex": ["luna", "sol", "astra"]}


def some_bounds(dice):
    return seldom(dice, [0, 3], sorted(dice.choices(range(4), k=2)), odds=0.4)


def some_families(dice, tool, odds):
    return [family for family in FAMILIES[tool] if dice.random() < odds]


def some_patterns(dice, tool):
    names = dice.choices(["*", *FAMILIES[tool]], k=dice.randrange(3))
    return [f"{tool}/{name}/{seldom(dice, '*', *REASONING, odds=0.5)}" for name in names]


def policy_with(bounds, **settings):
    return {"minTier": TIERS[bounds[0]], "maxTier": TIERS[bounds[1]], "rules": RULES, **settings}


async def launched(selector, task):
    with tempfile.TemporaryDirectory() as home:
        router = Router(selector, Classifier(), ConversationStore(Path(home)))
        route = await router.route(Turn(selector.tool, Kind.FIRST, "native", "c1", "t1", task=task))
        await router.close()
    return route.selection


@pytest.fixture
def calls(sandbox, monkeypatch):
    monkeypatch.setattr("switchboard.headless.choice.open_classifier", lambda *_: Classifier())
    return Stubbed(sandbox)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(dice=chance)
def test_a_dry_run_gives_the_pair_of_a_launch(calls, monkeypatch, dice):
    tool, env = dice.choice(list(PAIRS)), calls.sandbox.env
    opening, ending = seldom(dice, "", "Use Opus: ", "Use the standard tier: "), seldom(dice, "", *FLOORS, odds=0.4)
    certainty, effort = seldom(dice, "sure", "unsure", "vague", "failed", odds=0.3), seldom(dice, "default", *REASONING)
    task = f"{opening}{dice.choice(TIERS)} {certainty} task {effort}{ending}"
    plain = PlainCli(dice.choice(PAIRS[tool])[0], dice.choice(REASONING), seldom(dice, None, "medium", "high"))
    monkeypatch.setattr("switchboard.headless.eligibility.ask_plain", lambda *_: plain)
    policy = policy_with(some_bounds(dice), excludedModels={tool: some_families(dice, tool, 0.1)}, conserveAbove=0.8)
    policy |= {"allowPaidCredits": seldom(dice, False, True), "lineup": seldom(dice, "latest", "fixed")}
    calls.sandbox.write_policy(policy)
    calls.save_usage({None: seldom(dice, 10, 90, odds=0.3)} | dict.fromkeys(some_families(dice, tool, 0.35), 100))
    try:
        selector = with_room(replace(open_selector(tool, env), plain=plain), env)
    except SwitchboardError:  # the exclusion leaves no model under the ceiling
        assert calls.chosen(task, provider=tool) == "unavailable"
        return
    launch = asyncio.run(launched(selector, task))
    expected = "/".join(filter(None, (tool, launch.model, launch.effort)))
    if not selector.is_limited(launch.model):
        assert calls.chosen(task, provider=tool) == expected
    elif not opening:  # a launch lets the provider tell of the limit, and `route` starts nothing
        assert calls.chosen(task, provider=tool) == "unavailable"


@settings(max_examples=max(300, settings.default.max_examples))
@given(dice=chance)
def test_every_route_and_every_rung_is_within_its_bounds(dice):
    tool, tier, bounds = dice.choice(list(PAIRS)), dice.choice(TIERS), some_bounds(dice)
    effort, ending = seldom(dice, None, *REASONING, odds=0.4), seldom(dice, "", *FLOORS, odds=0.5)
    stack, never, favorites = (some_patterns(dice, tool) for _ in range(3))
    headless = {"stack": dict.fromkeys(TIERS, stack), "never": never, "favorites": favorites}
    limited = frozenset(some_families(dice, tool, 0.25))
    selector = replace(shipped(tool, **policy_with(bounds, headless=headless)), limited=limited)
    listed, work = [offer for offer in offers(tool) if offer.model.id in STRENGTH], Work(f"Do it{ending}")
    found = propose(selector, listed, work, judged(tier, effort=effort))
    if found is None:
        assert limited or never
        return
    assert found.offer.model.family not in limited and not any(map(found.offer.matches, never))
    if found.offer.model.family == FAMILIES[tool][0]:
        assert "routine" in (tier, TIERS[bounds[1]]) or any(FAMILIES[tool][0] in pattern for pattern in stack)
    start, ceiling = found.decision.selection, bounds[1]
    ladder = [start, *rungs_above(selector, start, work.bounds(selector))]
    assert list(map(height, ladder)) == sorted(set(map(height, ladder)))
    for route in ladder:
        assert at_least(tool, route, min(max(bounds[0], FLOORS[ending]), ceiling))
        assert STRENGTH[route.model] <= STRENGTH[PAIRS[tool][ceiling][0]]
        assert ceiling == 3 or not at_least(tool, route, ceiling + 1)
