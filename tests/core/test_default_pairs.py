"""With no settings, every route is at least as good a buy as the plain CLI's, and spends nothing unasked."""

from dataclasses import replace
from itertools import product

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core import benchmarks
from switchboard.core.plain import PlainCli
from switchboard.core.policy.overrides import build_policy
from switchboard.core.selection import Selector
from switchboard.core.step import first_decision
from switchboard.core.terms import GROUPS, REASONING, TIERS
from tests.routing.doubles import TIMEOUT, judged

HAIKU, SONNET, OPUS, FABLE = "claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-fable-5-2"
LUNA, SOL, ASTRA = "gpt-6-luna", "gpt-6.2-sol", "gpt-6.3-astra"
TOOLS = ["claude", "codex"]


def shipped(tool="claude", plain=None, **overrides):
    return Selector(build_policy(overrides, CATALOG), CATALOG, tool, plain=plain or PlainCli())


def pair(selection):
    return selection.model, selection.effort


def reachable(selector):
    judgements = [TIMEOUT, judged(context="false")]
    judgements += [judged(tier, sure, effort, sure) for tier, effort, sure in product(TIERS, REASONING, (0.3, 0.9))]
    return {pair(first_decision(selector, "", judgement).selection) for judgement in judgements}


def beaten_by(selector, tier):
    own = benchmarks.published(*pair(selector.select(tier)))
    rivals = [result for result in benchmarks.RESULTS if CATALOG.find(result.model).tool == selector.tool]
    return [rival for rival in rivals if rival.beats(own)]


def test_the_pair_of_each_tier():
    assert {tool: [pair(shipped(tool).select(tier)) for tier in TIERS] for tool in TOOLS} == {
        "claude": [(HAIKU, "high"), (SONNET, "medium"), (OPUS, "medium"), (OPUS, "xhigh")],
        "codex": [(LUNA, "high"), (SOL, "medium"), (SOL, "max"), (ASTRA, "xhigh")],
    }
    assert [shipped().tier_of(shipped().select(tier)) for tier in TIERS] == list(TIERS)


@pytest.mark.parametrize(("tool", "tier"), list(product(TOOLS, TIERS)))
def test_no_default_is_beaten_on_both_score_and_cost(tool, tier):
    assert beaten_by(shipped(tool), tier) == []


@pytest.mark.parametrize("tool", TOOLS)
def test_the_same_measure_finds_the_fixed_lineup_beaten(tool):
    assert beaten_by(shipped(tool, lineup="fixed"), "complex")


@pytest.mark.parametrize("tool", TOOLS)
def test_no_route_takes_a_wasteful_effort_or_a_model_without_a_price(tool):
    routes = reachable(shipped(tool)) | reachable(shipped(tool, allowPaidCredits=True))
    assert routes.isdisjoint({(HAIKU, "low"), (LUNA, "low"), (OPUS, "max"), (ASTRA, "max")})
    assert all(CATALOG.find(model).price for model, _ in routes)


@pytest.mark.parametrize("lineup", ["latest", "fixed"])
@pytest.mark.parametrize("excluded", [[], ["opus"], ["opus", "sonnet"]])
def test_nothing_automatic_draws_on_paid_credits(lineup, excluded):
    selector = shipped(plain=PlainCli(FABLE, "medium"), lineup=lineup, excludedModels={"claude": excluded})
    routes = reachable(selector) | {pair(selector.select(group, 900_000)) for group in GROUPS}
    assert not [model for model, _ in routes if CATALOG.find(model).paid_credits]
    assert not [model for model in selector.eligible_models() if model.paid_credits]


def test_paid_credits_are_spent_on_the_users_word():
    assert pair(shipped(allowPaidCredits=True).select("demanding")) == (FABLE, "xhigh")
    named = shipped(routing={"claude": {"complex": "claude-fable"}}, excludedModels={"claude": ["sonnet"]})
    assert [named.select(tier).model for tier in ("standard", "complex")] == [HAIKU, FABLE]


def test_a_cap_on_opus_holds_where_it_stands_in_for_fable():
    assert pair(shipped(profiles={"claude-opus": {"efforts": {"xhigh": "high"}}}).select("demanding")) == (OPUS, "high")


@pytest.mark.parametrize(
    ("plain", "overrides", "expected"),
    [
        (PlainCli(SONNET, "low"), {}, (SONNET, "low")),
        (PlainCli(), {}, (OPUS, "medium")),
        (PlainCli("house-model", "low"), {}, (OPUS, "medium")),
        (PlainCli(SONNET, "low"), {"excludedModels": {"claude": [SONNET]}}, (OPUS, "medium")),
        (PlainCli(SONNET, "low"), {"routing": {"claude": {"uncertain": "claude-opus"}}}, (OPUS, "high")),
        (PlainCli(SONNET, "low"), {"lineup": "fixed"}, ("claude-opus-5-5", "high")),
    ],
)
def test_in_doubt_you_get_what_you_would_have_had(plain, overrides, expected):
    selector = shipped(plain=plain, **overrides)
    assert {pair(first_decision(selector, "", doubt).selection) for doubt in (TIMEOUT, judged(context="false"))} == {
        expected
    }


def test_the_clis_own_cap_and_bans_bound_every_route():
    selector = replace(shipped(), plain=PlainCli(OPUS, "high", max_effort="medium", forbidden=(SONNET,)))
    routes = reachable(selector)
    assert ({model for model, _ in routes}, {effort for _, effort in routes}) == ({HAIKU, OPUS}, {"low", "medium"})


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ({"claude-haiku": {"model": "claude-haiku-4-5-20251001"}}, None),
        ({"claude-haiku": {"efforts": {"low": None}}}, None),
        ({"codex-sol": {"model": SOL, "efforts": {"low": "none"}}}, "low"),
    ],
)
def test_a_profile_that_was_written_for_the_older_models_still_opens(profile, expected):
    (name,) = profile
    assert build_policy({"profiles": profile}, CATALOG).profiles[name].efforts["low"] == expected
