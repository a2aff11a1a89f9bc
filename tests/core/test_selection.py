from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents.catalog import CATALOG
from switchboard.core.answers import Answer, Judgement
from switchboard.core.assessment import assess
from switchboard.core.records import Selection
from switchboard.core.terms import REASONING, TIERS
from switchboard.errors import SwitchboardError
from tests.core.sessions import Session
from tests.routing.doubles import (
    ASTRA,
    ASTRA_6,
    FABLE,
    FABLE_5_1,
    HAIKU,
    HAIKU_4_5,
    LUNA,
    OPUS,
    OPUS_5_5,
    SOL,
    SOL_6,
    SONNET,
    SONNET_5,
    TIMEOUT,
    answers,
    judged,
    selector,
    turn,
)

ALL_EFFORTS = {label: label for label in REASONING}


def assessed(chooser, judgement, tokens=0):
    return assess(chooser, turn(task=""), judgement, tokens)


def outcome(chooser, judgement, tokens=0):
    assessment = assessed(chooser, judgement, tokens)
    return assessment.selection.model, assessment.selection.effort, assessment.adjustments


@pytest.mark.parametrize(
    ("lineup", "tool", "tier", "profile", "model", "default", "mapped"),
    [
        ("latest", "claude", "routine", "claude-haiku", HAIKU, "high", {"low": "medium"}),
        ("latest", "claude", "standard", "claude-sonnet", SONNET, "medium", {}),
        ("latest", "claude", "complex", "claude-opus", OPUS, "medium", {"max": "xhigh"}),
        ("latest", "claude", "demanding", "claude-opus", OPUS, "xhigh", {"max": "xhigh"}),
        ("latest", "codex", "routine", "codex-luna", LUNA, "high", {"low": "medium"}),
        ("latest", "codex", "standard", "codex-sol-balanced", SOL, "medium", {}),
        ("latest", "codex", "complex", "codex-sol", SOL, "max", {}),
        ("latest", "codex", "demanding", "codex-astra", ASTRA, "xhigh", {"max": "xhigh"}),
        ("fixed", "claude", "routine", "claude-haiku", HAIKU_4_5, None, dict.fromkeys(REASONING)),
        ("fixed", "claude", "standard", "claude-sonnet", SONNET_5, "medium", {}),
        ("fixed", "claude", "complex", "claude-opus", OPUS_5_5, "high", {}),
        ("fixed", "claude", "demanding", "claude-fable", FABLE_5_1, "xhigh", {}),
        ("fixed", "codex", "routine", "codex-luna", LUNA, "low", {}),
        ("fixed", "codex", "standard", "codex-sol-balanced", SOL_6, "medium", {}),
        ("fixed", "codex", "complex", "codex-sol", SOL_6, "high", {}),
        ("fixed", "codex", "demanding", "codex-astra", ASTRA_6, "xhigh", {}),
    ],
)
def test_each_tier_has_its_model_and_default_effort(lineup, tool, tier, profile, model, default, mapped):
    chooser = selector(tool, lineup=lineup, allowPaidCredits=lineup == "fixed")
    route = chooser.select(tier)
    assert (route.profile, route.model, route.effort) == (profile, model, default)
    for effort in REASONING:
        assert outcome(chooser, judged(tier, effort=effort)) == (model, mapped.get(effort, effort), ())
    assert outcome(chooser, judged(tier, effort=None)) == (model, default, ("effort-unavailable",) if default else ())
    unsure = judged(tier, effort="low", effort_confidence=0.69)
    assert outcome(chooser, unsure) == (model, default, ("effort-default",) if default else ())


@pytest.mark.parametrize(
    ("tier", "model"), [("routine", SONNET), ("standard", SONNET), ("complex", OPUS), ("demanding", OPUS)]
)
def test_low_model_confidence_sets_a_balanced_minimum(tier, model):
    assert outcome(selector(), judged(tier, 0.69, "low")) == (model, "low", ("model-confidence-floor",))


def test_a_confidence_at_the_threshold_meets_it():
    assert outcome(selector("codex"), judged("routine", 0.7, "medium", 0.7)) == (LUNA, "medium", ())


def test_low_effort_confidence_keeps_a_higher_proposal():
    both = ("model-confidence-floor", "effort-default")
    assert outcome(selector(), judged("standard", 0.1, "max", 0.1)) == (SONNET, "max", both)


def test_the_thresholds_are_separate_settings():
    chooser = selector("codex", classifier={"modelMinConfidence": 0.2, "effortMinConfidence": 0.95})
    assert outcome(chooser, judged("routine", 0.3, "high", 0.9)) == (LUNA, "high", ("effort-default",))


def test_an_answer_about_another_model_is_not_reused():
    only_opus = replace(answers("standard"), efforts={OPUS: Answer("max", 1.0)})
    assert outcome(selector(), Judgement(only_opus)) == (SONNET, "medium", ("effort-unavailable",))


@pytest.mark.parametrize(("tool", "model"), [("claude", OPUS_5_5), ("codex", SOL_6)])
def test_the_fixed_lineups_fallback_is_the_strong_model_at_high(tool, model):
    chooser = selector(tool, lineup="fixed")
    assert outcome(chooser, TIMEOUT) == (model, "high", ())
    assert assessed(chooser, TIMEOUT).classification is None
    for judgement in (judged("routine", context="false"), judged("routine", truncated=True)):
        assert outcome(chooser, judgement) == (model, "high", ("insufficient-context",))
        found = assessed(chooser, judgement).classification
        assert (found.tier, found.sufficient_context, found.effort_model) == ("routine", False, model)


def test_caps_apply_to_answers_defaults_and_the_fallback():
    chooser = selector(profiles={"claude-opus": {"efforts": {"medium": "low", "max": "high"}}})
    assert outcome(chooser, judged("complex", effort="max"))[1] == "high"
    assert outcome(chooser, judged("complex", effort="low", effort_confidence=0))[1] == "low"
    assert outcome(chooser, TIMEOUT)[1] == "low"


@pytest.mark.parametrize(
    ("excluded", "group", "model"),
    [
        ([HAIKU], "routine", SONNET),
        ([SONNET], "standard", OPUS),
        ([SONNET, OPUS], "standard", FABLE),
        ([FABLE], "demanding", OPUS),
        ([OPUS, FABLE], "complex", SONNET),
        ([SONNET, OPUS, FABLE], "demanding", HAIKU),
        ([OPUS], "uncertain", FABLE),
        ([OPUS, FABLE], "uncertain", SONNET),
    ],
)
def test_an_exclusion_moves_up_first_and_then_down(excluded, group, model):
    selection = selector(allowPaidCredits=True, excludedModels={"claude": excluded}).select(group)
    first_choice = selector(allowPaidCredits=True).select(group).model
    assert (selection.model, selection.excluded_model, selection.outgrown_model) == (model, first_choice, None)


def test_the_substitute_gets_its_own_effort_answer():
    efforts = {OPUS: Answer("high", 0.9), FABLE: Answer("low", 0.9)}
    chooser = selector(excludedModels={"claude": [FABLE]})
    assert outcome(chooser, Judgement(replace(answers("demanding"), efforts=efforts))) == (OPUS, "high", ())


def test_an_excluded_fallback_outside_the_tiers_takes_the_highest_tier():
    profiles = {"old": {"tool": "claude", "model": "claude-opus-5", "efforts": ALL_EFFORTS}}
    settings = {"profiles": profiles, "routing": {"claude": {"uncertain": "old"}}}
    assert selector(**settings).select("uncertain").model == "claude-opus-5"
    assert selector(**settings, excludedModels={"claude": ["claude-opus-5"]}).select("uncertain").model == OPUS


@pytest.mark.parametrize(("tier", "default"), list(zip(TIERS, ("low", "medium", "high", "xhigh"), strict=True)))
def test_a_custom_profile_takes_its_tiers_default_reasoning(tier, default):
    profiles = {"own": {"tool": "claude", "model": "claude-opus-5", "efforts": ALL_EFFORTS}}
    assert selector(profiles=profiles, routing={"claude": {tier: "own"}}).select(tier).effort == default


@pytest.mark.parametrize(
    ("overrides", "code", "words"),
    [
        ({"excludedModels": {"claude": [HAIKU, SONNET, OPUS, FABLE]}}, "no_eligible_model", "excludedModels.claude"),
        ({"enabledTools": ["codex"]}, "tool_disabled", "enabledTools"),
        ({"routing": {"claude": {"complex": None}}}, "invalid_policy", "config unset routing.claude.complex"),
    ],
)
def test_a_tool_that_cannot_be_routed_fails_with_the_fix(overrides, code, words):
    with pytest.raises(SwitchboardError) as caught:
        selector(**overrides).check()
    assert caught.value.code == code
    assert words in caught.value.next_step
    assert "claude" in caught.value.message
    selector("codex", **overrides).check()


def test_a_request_too_large_for_the_model_starts_on_the_next_tier_that_fits():
    chooser = selector(lineup="fixed")  # where the routine tier has a smaller window
    assert assessed(chooser, judged("routine"), 200_000).selection.model == HAIKU_4_5
    selection = assessed(chooser, judged("routine", effort="low"), 200_001).selection
    assert selection == Selection(profile="claude-sonnet", model=SONNET_5, effort="low", outgrown_model=HAIKU_4_5)
    assert (
        assessed(chooser, judged("routine"), 5_000_000).selection.model == HAIKU_4_5
    )  # nothing fits; the provider says so


def test_the_fallback_also_has_to_fit():
    chooser = selector(lineup="fixed", routing={"claude": {"uncertain": "claude-haiku"}})
    for judgement in (TIMEOUT, judged(context="false")):
        assert outcome(chooser, judgement)[0] == HAIKU_4_5
        assert outcome(chooser, judgement, 300_000)[0] == SONNET_5


@pytest.mark.parametrize(
    ("ruled_out", "expected"),
    [
        ({"refused": {SONNET}}, "claude-sonnet-5-5"),
        ({"refused": {SONNET, "claude-sonnet-5-5"}}, OPUS),
        ({"refused": {SONNET}, "unroutable": {"claude-sonnet-5-5"}}, OPUS),
    ],
)
def test_a_refused_model_gives_way_to_the_one_version_before_it_and_then_to_the_next_tier(ruled_out, expected):
    chosen = replace(selector(), **{why: frozenset(models) for why, models in ruled_out.items()}).select("standard")
    assert (chosen.model, chosen.refused_model) == (expected, SONNET)


def test_only_the_selected_models_answers_are_kept():
    given_answers = replace(
        answers(),
        tier=Answer("complex", 0.75, {"complex": 0.8}),
        context=Answer("true", 0.5, {"true": 0.75}),
        efforts={OPUS: Answer("xhigh", 0.85, {"xhigh": 0.9}), SONNET: Answer("low", 1.0, {"low": 1.0})},
        requested_model="jev-latest",
        resolved_model="jev-1.13.0",
    )
    assert assessed(selector(), Judgement(given_answers)).classification.as_json() == {
        "taskType": "edit",
        "complexity": "complex",
        "reasoning": "xhigh",
        "sufficientContext": True,
        "confidences": {"model": 0.75, "effort": 0.85, "context": 0.5, "taskType": 0.6},
        "effortModel": OPUS,
        "diagnostics": {
            "provider": "typesafe",
            "requestedModel": "jev-latest",
            "resolvedModel": "jev-1.13.0",
            "probabilities": {"model": {"complex": 0.8}, "context": {"true": 0.75}, "effort": {"xhigh": 0.9}},
        },
    }


def test_a_missing_task_type_does_not_veto_the_route():
    found = assessed(selector(), Judgement(replace(answers("routine", effort=None), task_type=None))).classification
    assert (found.task_type, found.confidences.task_type, found.reasoning, found.confidences.effort) == (None,) * 4


@pytest.mark.parametrize(
    ("tool", "active", "judgement", "advice"),
    [
        ("claude", HAIKU, judged("standard"), SONNET),
        ("claude", SONNET, judged("demanding", effort_confidence=0.1), FABLE),
        ("claude", OPUS, judged("complex", effort="max"), None),
        ("claude", OPUS, judged("routine"), None),
        ("claude", HAIKU, judged("complex", 0.5), None),
        ("claude", HAIKU, judged("complex", context="false"), None),
        ("claude", HAIKU, TIMEOUT, None),
        ("claude", "claude-opus-5", judged("complex"), None),
        ("claude", "claude-opus-5", judged("demanding"), FABLE),
        ("claude", "a-gateway-model", judged("demanding"), None),
        ("codex", SOL, judged("complex"), None),
        ("codex", SOL, judged("demanding"), ASTRA),
    ],
)
def test_under_pin_only_a_confident_harder_follow_up_gets_a_recommendation(tool, active, judgement, advice):
    session = Session(selector(tool, followUps="pin", allowPaidCredits=True))
    session.wish("pin-command", Selection(profile=None, model=active, effort=None))
    session.say(judgement)
    found = session.conversation.last_decision.recommendation
    assert (found and found.model) == advice


fractions = st.floats(0, 1)
judgements = st.just(TIMEOUT) | st.builds(
    judged,
    st.sampled_from(TIERS),
    fractions,
    st.sampled_from([None, *REASONING]),
    fractions,
    st.sampled_from(["true", "false"]),
    truncated=st.booleans(),
)


@st.composite
def selectors(draw):
    tool = draw(st.sampled_from(CATALOG.tools))
    models = draw(st.lists(st.sampled_from(CATALOG.of(tool)), min_size=5, max_size=5))
    profiles = {
        group: {
            "tool": tool,
            "model": model.id,
            "efforts": {label: draw(st.sampled_from(model.efforts or [None])) for label in REASONING},
        }
        for group, model in zip((*TIERS, "uncertain"), models, strict=True)
    }
    spared = draw(st.sampled_from(models[:4]))
    excluded = [model.id for model in models if model != spared and draw(st.booleans())]
    routing = {tool: {group: group for group in profiles}}
    return selector(tool, profiles=profiles, routing=routing, excludedModels={tool: excluded}, allowPaidCredits=True)


@given(selectors(), judgements, st.integers(0, 2_000_000))
def test_an_excluded_model_is_never_chosen(chooser, judgement, tokens):
    assert assessed(chooser, judgement, tokens).selection.model not in chooser.policy.excluded_models[chooser.tool]


@given(selectors(), judgements, st.integers(0, 2_000_000))
def test_an_effort_is_always_one_that_the_model_takes(chooser, judgement, tokens):
    selection = assessed(chooser, judgement, tokens).selection
    assert selection.effort in (CATALOG.find(selection.model).efforts or [None])


def test_the_fallback_is_at_high_whatever_its_profiles_default_is():
    chooser = selector(routing={"claude": {"uncertain": "claude-sonnet"}})
    assert outcome(chooser, TIMEOUT)[:2] == (SONNET, "high")


def test_tiers_that_share_a_profile_keep_their_own_places():
    chooser = selector(
        allowPaidCredits=True, routing={"claude": {"complex": "claude-haiku"}}, excludedModels={"claude": [HAIKU]}
    )
    assert [chooser.select(tier).model for tier in ("routine", "complex")] == [SONNET, FABLE]


def test_a_newer_model_of_the_same_family_on_a_higher_tier_is_stronger():
    chooser = selector(profiles={"claude-opus": {"model": OPUS_5_5}, "claude-fable": {"model": OPUS}})
    assert chooser.order.outranks(chooser.select("demanding").model, "complex")
