"""The routes that a failing task climbs."""

import pytest

from switchboard.core.headless.ladder import rungs_above
from switchboard.core.headless.options import Work
from switchboard.core.plain import PlainCli
from tests.core.test_default_pairs import shipped
from tools import replay_ladder


def climb(tool, start, policy=None, **plain):
    selector = shipped(tool, PlainCli(**plain), **policy or {})
    rungs = rungs_above(selector, selector.select(start), Work("").bounds(selector))
    return ", ".join(f"{selector.catalog.describe(tool, rung.model).family} {rung.effort}" for rung in rungs)


@pytest.mark.parametrize(
    ("tool", "start", "policy", "expected"),
    [
        ("claude", "routine", {}, "haiku xhigh, sonnet medium, sonnet high, opus medium, opus high, opus xhigh"),
        ("codex", "standard", {}, "sol high, sol max, astra xhigh"),
        ("claude", "demanding", {}, ""),
        ("claude", "complex", {"allowPaidCredits": True}, "opus high, fable xhigh, fable max"),
        ("claude", "standard", {"excludedModels": {"claude": ["opus"]}}, "sonnet high, sonnet xhigh, sonnet max"),
        ("claude", "routine", {"lineup": "fixed"}, "sonnet medium, sonnet high, opus high, opus xhigh, opus max"),
    ],
)
def test_more_effort_comes_first_and_then_the_next_tier(tool, start, policy, expected):
    assert climb(tool, start, policy) == expected


def test_the_users_cap_and_bans_hold():
    assert climb("claude", "routine", max_effort="medium", forbidden=("claude-sonnet-5-6",)) == "opus medium"


def test_the_baseline_climbs_from_where_its_model_stands():
    found = climb("codex", "uncertain", model="gpt-6.3-astra", effort="low")
    assert found == "astra medium, astra high, astra xhigh"


def test_the_replay_climbs_the_shipped_ladder_and_pays_for_each_attempt():
    def trial(effort, task, passed, cost):
        facts = {"task_name": task, "passed": passed, "cost_usd": cost, "included_in_score": True}
        return {"model": "m", "reasoning_effort": effort, **facts}

    rows = [trial("medium", "easy", True, 1), trial("medium", "hard", False, 1)]
    rows += [trial(effort, task, True, cost) for effort, cost in (("high", 4), ("max", 9)) for task in ("easy", "hard")]
    outcomes = replay_ladder.read_outcomes({"rows": rows})
    rungs = replay_ladder.ladder("claude", "complex", {"opus": "m"}, outcomes)
    assert [line.split()[:3] for line in replay_ladder.compare(rungs, list(outcomes), outcomes)][1:] == [
        ["50.0%", "$", "1.00"], ["100.0%", "$", "4.00"], ["65.0%", "$", "1.60"],
        ["85.0%", "$", "2.40"], ["100.0%", "$", "3.00"],
    ]  # fmt: skip
