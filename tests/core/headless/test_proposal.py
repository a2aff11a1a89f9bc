"""One account's route for a task, under the shipped policy. The expected pairs are those of docs/models.md."""

from dataclasses import replace

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.headless.offer import Offer
from switchboard.core.headless.options import Work
from switchboard.core.headless.proposal import propose
from switchboard.core.plain import PlainCli
from switchboard.core.terms import TIERS
from tests.core.test_default_pairs import shipped
from tests.routing.doubles import TIMEOUT, judged


def offers(tool):
    """Every model that the catalog knows, at every effort."""
    return [Offer(model, effort) for model in CATALOG.of(tool) for effort in model.efforts or [None]]


def proposed(tier, tool="claude", work="", limited=(), stack=(), never=(), favorites=(), plain=None, **policy):
    headless = {"stack": {tier: list(stack) for tier in TIERS}, "never": list(never), "favorites": list(favorites)}
    selector = replace(shipped(tool, plain, headless=headless, **policy), limited=frozenset(limited))
    judgement = judged(tier, effort=None) if tier else TIMEOUT
    return propose(selector, offers(tool), Work(work) if isinstance(work, str) else work, judgement)


def label(*args, **options):
    found = proposed(*args, **options)
    return found and found.offer.label


@pytest.mark.parametrize(
    ("tier", "limited", "expected"),
    [
        ("routine", ["haiku"], "Sonnet 5.6 · medium"),
        ("standard", ["sonnet"], "Opus 5.6 · medium"),
        ("standard", ["sonnet", "opus"], None),
        ("complex", ["opus"], "Sonnet 5.6 · medium"),
        ("demanding", ["opus"], "Sonnet 5.6 · xhigh"),
    ],
)
@pytest.mark.parametrize("stack", [[], ["*/*"]], ids=["no stack", "a wildcard"])
def test_a_limit_leads_up_and_then_down_but_never_to_the_fast_tier(tier, limited, expected, stack):
    assert label(tier, limited=limited, stack=stack) == expected


@pytest.mark.parametrize(
    ("tier", "options", "expected"),
    [
        ("standard", {"never": ["claude/sonnet"]}, "Opus 5.6 · medium"),
        ("standard", {"never": ["*/*/medium"]}, "Sonnet 5.6 · high"),
        ("standard", {"never": ["claude/sonnet", "claude/opus"]}, None),
        ("complex", {"tool": "codex", "never": ["*/*/max"]}, "GPT-6.2 Sol · xhigh"),
        ("complex", {"tool": "codex", "never": ["*/*/max"], "minTier": "complex"}, "GPT-6.3 Astra · xhigh"),
    ],
)
def test_never_gives_way_to_another_effort_and_then_another_model(tier, options, expected):
    assert label(tier, **options) == expected


@pytest.mark.parametrize(
    ("tier", "pattern", "expected"),
    [
        ("standard", "claude/*", "Sonnet 5.6 · medium"),
        ("standard", "*/*/high", "Sonnet 5.6 · high"),
        ("standard", "claude/claude-sonnet-5", "Sonnet 5 · medium"),
        ("standard", "claude/opus", "Opus 5.6 · medium"),
        ("standard", "claude/haiku", "Haiku 5.5 · high"),
        ("standard", "codex/astra", "GPT-6.3 Astra · medium"),
        ("standard", "codex/gpt-*-terra", "GPT-6.1 Terra · medium"),
        ("complex", "claude/opus/max", "Opus 5.6 · max"),
        ("complex", "codex/astra", "GPT-6.3 Astra · xhigh"),
        ("demanding", "claude/sonnet", "Sonnet 5.6 · xhigh"),
        ("demanding", "claude/fable", "Fable 5.2 · xhigh"),
        ("demanding", "claude/claude-*", "Opus 5.6 · xhigh"),
    ],
)
def test_a_pattern_selects_what_it_names_and_leaves_the_rest_to_the_task(tier, pattern, expected):
    found = proposed(tier, "codex" if pattern.startswith("codex") else "claude", stack=["claude/nothing", pattern])
    assert (found.offer.label, found.stack_position, found.tier) == (expected, 2, tier)


@pytest.mark.parametrize(
    ("pattern", "options", "expected"),
    [
        ("claude/haiku", {"work": "Drop the users table in production"}, "Sonnet 5.6 · medium"),
        ("claude/opus/low", {"work": "ultrathink"}, "Opus 5.6 · medium"),
        ("claude/opus", {"maxTier": "standard"}, "Sonnet 5.6 · medium"),
        ("claude/opus/xhigh", {"maxTier": "complex"}, "Sonnet 5.6 · medium"),
        ("claude/fable", {"maxTier": "complex"}, "Sonnet 5.6 · medium"),
        ("claude/opus", {"excludedModels": {"claude": ["opus"]}}, "Sonnet 5.6 · medium"),
        ("claude/opus/high", {"plain": PlainCli(max_effort="medium")}, "Sonnet 5.6 · medium"),
        ("claude/opus", {"limited": ["opus"]}, "Sonnet 5.6 · medium"),
    ],
)
def test_a_pattern_outside_the_bounds_is_passed_over(pattern, options, expected):
    found = proposed("standard", stack=[pattern], **options)
    assert (found.offer.label, found.stack_position) == (expected, None)


@pytest.mark.parametrize(
    ("favourite", "expected"),
    [
        ("claude/sonnet/low", "Sonnet 5.6 · low"),
        ("claude/opus/low", "Opus 5.6 · low"),
        ("claude/opus/xhigh", "Sonnet 5.6 · medium"),
        ("claude/fable/low", "Sonnet 5.6 · medium"),
        ("claude/haiku", "Sonnet 5.6 · medium"),
    ],
)
def test_within_a_pattern_a_favourite_of_the_same_family_or_tier_wins(favourite, expected):
    assert label("standard", stack=["claude/*"], favorites=[favourite]) == expected
    assert label("standard", favorites=[favourite]) == "Sonnet 5.6 · medium"


def test_a_route_that_the_task_names_goes_before_the_stack_and_passes_a_ceiling():
    options = {"work": "Use Opus xhigh: add a test", "stack": ["claude/haiku"]}
    assert label("routine", maxTier="standard", **options) == "Opus 5.6 · xhigh"
    assert label("routine", plain=PlainCli(max_effort="high"), **options) == "Opus 5.6 · high"
    assert label("routine", work="Use Opus: add a test", limited=["opus"]) == "Sonnet 5.6 · medium"


def test_a_later_message_and_a_failed_check_raise_the_floor():
    assert (
        label("routine", work=Work("Fix the typo", "Now drop the users table in production")) == "Sonnet 5.6 · medium"
    )
    assert label("standard", work=Work("Add a test", floor="complex")) == "Opus 5.6 · medium"
    assert label("standard", work=Work("Add a test", floor="complex"), limited=["opus"]) is None


@pytest.mark.parametrize(
    ("tier", "options", "reason"),
    [
        ("standard", {}, "standard task · stack #1"),
        ("standard", {"tool": "codex"}, "standard task · stack #2"),
        ("standard", {"limited": ["sonnet"]}, "task · claude-sonnet-5-6 is at its usage limit · no stack match"),
        ("standard", {"never": ["claude/sonnet"]}, "never rules out claude-sonnet-5-6 / medium · no stack match"),
        (None, {}, "fallback: the classifier timed out · stack #1"),
    ],
)  # fmt: skip
def test_the_reason_has_the_steps_and_the_stack_position(tier, options, reason):
    found = proposed(tier, **options).reason.replace(" · no effort answer, so the default", "")
    assert found.endswith(reason)


def test_a_providers_own_route_goes_before_a_stand_in_and_one_above_before_one_below():
    own, above, below = (
        proposed("complex", "codex"),
        proposed("complex", "codex", limited=["sol"]),
        proposed("complex", limited=["opus"]),
    )
    assert proposed("complex").precedence < own.precedence < above.precedence < below.precedence


def test_keys_and_labels():
    sonnet, haiku = CATALOG.find("claude-sonnet-5"), CATALOG.find("claude-haiku-4-5-20251001")
    found = [Offer(sonnet, "low"), Offer(sonnet, "low", "sonnet"), Offer(haiku, None)]
    assert [offer.key for offer in found] == ["claude/claude-sonnet-5/low", "claude/sonnet/low", f"claude/{haiku.id}"]
    assert [offer.label for offer in found] == ["Sonnet 5 · low", "Sonnet 5 · low", "Haiku 4.5"]


def test_a_pattern_may_leave_out_the_effort_and_the_model_and_has_two_wildcards():
    sol = {"codex/gpt-?-sol": True, "codex/*/medium": True, "codex/*/low": False, "codex/gpt-[6]-sol": False}
    sol |= {"claude/*": False, "codex/gpt-6": False}
    haiku = {"claude": True, "c*/haiku": True, "claude/*/": True, "claude/*/?*": False, "claude/*/*/x": False}
    for model, effort, patterns in (("gpt-6-sol", "medium", sol), ("claude-haiku-4-5-20251001", None, haiku)):
        assert {pattern: Offer(CATALOG.find(model), effort).matches(pattern) for pattern in patterns} == patterns
