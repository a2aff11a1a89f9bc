"""The routes that a failing task climbs."""

from dataclasses import replace

import pytest

from switchboard.core.headless.ladder import rungs_above
from switchboard.core.plain import PlainCli
from switchboard.settings.selectors import open_selector


def climb(sandbox, tool, start, policy=None, **plain):
    sandbox.write_policy({"lineup": "latest", "allowPaidCredits": False, **(policy or {})})
    selector = replace(open_selector(tool, {**sandbox.env, "PATH": ""}), plain=PlainCli(**plain))
    rungs = rungs_above(selector, selector.select(start))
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
def test_more_effort_comes_first_and_then_the_next_tier(sandbox, tool, start, policy, expected):
    assert climb(sandbox, tool, start, policy) == expected


def test_the_users_cap_and_bans_hold(sandbox):
    assert climb(sandbox, "claude", "routine", max_effort="medium", forbidden=("claude-sonnet-5-6",)) == "opus medium"


def test_the_baseline_climbs_from_where_its_model_stands(sandbox):
    found = climb(sandbox, "codex", "uncertain", model="gpt-6.3-astra", effort="low")
    assert found == "astra medium, astra high, astra xhigh"
