"""Random tasks, policies and usage limits, through a launch's Router and through `route`."""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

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
from tests.properties.test_conversations import FLOORS, PAIRS, RULES, STRENGTH, Classifier, at_least, height, judged
from tests.routing.doubles import judged as judged_as

FAMILIES = {"claude": ["haiku", "sonnet", "opus"], "codex": ["luna", "sol", "astra"]}
tools = st.sampled_from(list(PAIRS))
bounds = st.lists(st.integers(0, 3), min_size=2, max_size=2).map(sorted) | st.just([0, 3])
families = st.sets(st.integers(0, 2), max_size=2)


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
@given(
    tool=tools,
    opening=st.sampled_from(["", "", "", "", "Use Opus: ", "Use the standard tier: "]),
    task=judged,
    ending=st.sampled_from(list(FLOORS)),
    bounds=bounds,
    excluded=st.sets(st.integers(0, 2), max_size=1),
    limited=families,
    running_low=st.booleans(),
    paid=st.booleans(),
    lineup=st.sampled_from(["latest", "latest", "fixed"]),
    plain=st.tuples(st.integers(0, 3), st.sampled_from(REASONING), st.sampled_from([None, None, "medium", "high"])),
)
def test_a_dry_run_gives_the_pair_of_a_launch(
    calls, monkeypatch, tool, opening, task, ending, bounds, excluded, limited, running_low, paid, lineup, plain
):
    task, names, env = f"{opening}{task}{ending}", FAMILIES[tool], calls.sandbox.env
    plain = PlainCli(PAIRS[tool][plain[0]][0], *plain[1:])
    monkeypatch.setattr("switchboard.headless.eligibility.ask_plain", lambda *_: plain)
    exclusions = {tool: [names[place] for place in excluded]}
    calls.sandbox.write_policy(
        policy_with(bounds, excludedModels=exclusions, conserveAbove=0.8, allowPaidCredits=paid, lineup=lineup)
    )
    calls.save_usage({None: 90 if running_low else 10} | {names[place]: 100 for place in limited})
    try:
        selector = with_room(replace(open_selector(tool, env), plain=plain), env)
    except SwitchboardError:  # the exclusion leaves no model under the ceiling
        assert calls.chosen(task, provider=tool) == "unavailable"
        return
    launch = asyncio.run(launched(selector, task))
    expected = "/".join(filter(None, (tool, launch.model, launch.effort)))
    if selector.is_limited(launch.model):  # a launch lets the provider say so, and `route` starts nothing
        assume(not opening)  # there, a stand-in takes over from a route that the task names
        expected = "unavailable"
    assert calls.chosen(task, provider=tool) == expected


@st.composite
def patterns(draw, tool):
    name = draw(st.sampled_from(["*", *FAMILIES[tool]]))
    return f"{tool}/{name}{draw(st.sampled_from(['', '', *(f'/{effort}' for effort in REASONING)]))}"


@settings(max_examples=max(300, settings.default.max_examples))
@given(
    tool=tools,
    tier=st.sampled_from(TIERS),
    effort=st.sampled_from([None, *REASONING]),
    ending=st.sampled_from(list(FLOORS)),
    bounds=bounds,
    limited=families,
    data=st.data(),
)
def test_every_route_and_every_rung_is_within_its_bounds(tool, tier, effort, ending, bounds, limited, data):
    stack, never, favorites = (data.draw(st.lists(patterns(tool), max_size=2)) for _ in range(3))
    headless = {"stack": dict.fromkeys(TIERS, stack), "never": never, "favorites": favorites}
    limited = frozenset(FAMILIES[tool][place] for place in limited)
    selector = replace(shipped(tool, **policy_with(bounds, headless=headless)), limited=limited)
    listed, work = [offer for offer in offers(tool) if offer.model.id in STRENGTH], Work(f"Do it{ending}")
    found = propose(selector, listed, work, judged_as(tier, effort=effort))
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
