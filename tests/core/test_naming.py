import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.caching import CacheLoss, cache_loss, context_tokens
from switchboard.core.naming import (
    PinRequest,
    check_window,
    requested_route,
    unknown_model,
)
from switchboard.core.pricing import Prices
from switchboard.core.records import Selection, Usage
from switchboard.errors import SwitchboardError
from tests.core.sessions import Session
from tests.routing.doubles import (
    FABLE,
    HAIKU,
    HAIKU_4_5,
    OPUS,
    OPUS_5_5,
    SOL,
    SOL_6,
    SONNET,
    SONNET_5,
    judged,
    selector,
)


def advised(tier):
    """A routine conversation whose follow-up was judged after its request had left."""
    session = Session(selector())
    session.say("routine")
    session.say()
    session.judged_late(judged(tier))
    return session.conversation


def refusal(work, *arguments):
    with pytest.raises(SwitchboardError) as caught:
        work(*arguments)
    return caught.value.code, caught.value.message, caught.value.next_step


@pytest.mark.parametrize(
    ("tool", "name", "model", "effort"),
    [
        ("claude", " Opus ", OPUS, "medium"),
        ("claude", "claude-haiku-4-5", HAIKU_4_5, None),
        ("claude", HAIKU, HAIKU, "high"),
        ("claude", SONNET_5, SONNET_5, "medium"),
        ("codex", SOL, SOL, "medium"),
        ("codex", "terra", "gpt-6.1-terra", "medium"),
    ],
)
def test_a_model_or_family_gets_the_default_effort_of_its_lowest_profile(tool, name, model, effort):
    assert requested_route(selector(tool), None, PinRequest(model=name)) == Selection(
        profile=None, model=model, effort=effort
    )


def test_the_users_caps_hold_unless_they_name_an_effort():
    own = {"tool": "claude", "model": "claude-opus-5", "efforts": {**selector().policy.profiles["claude-opus"].efforts}}
    chooser = selector(profiles={"claude-opus": {"efforts": {"medium": "low"}}, "own": own})
    wishes = [
        PinRequest(model=OPUS),
        PinRequest(model=OPUS_5_5),
        PinRequest(model="claude-opus-5"),
        PinRequest(None, OPUS, "max"),
    ]
    assert [requested_route(chooser, None, wish).effort for wish in wishes] == ["low", "low", "high", "max"]


def test_a_family_without_a_profile_gets_high_effort():
    chooser = selector(profiles={"claude-fable": {"model": OPUS}})
    assert requested_route(chooser, None, PinRequest(model=FABLE)).effort == "high"


def test_a_tier_or_the_recommendation_gives_the_policys_route():
    assert requested_route(selector(), None, PinRequest(tier="standard")).model == SONNET
    assert requested_route(selector(), advised("demanding"), PinRequest()).model == OPUS


@pytest.mark.parametrize("conversation", [None, "routine"])
def test_there_may_be_no_recommendation(conversation):
    assert refusal(requested_route, selector(), conversation and advised(conversation), PinRequest()) == (
        "no_recommendation",
        "This conversation has no recommendation; one appears when a follow-up needs a stronger model.",
        "Choose with --tier or --model.",
    )


def test_a_recommendation_that_has_been_excluded_since_is_refused():
    assert refusal(
        requested_route, selector(excludedModels={"claude": [OPUS]}), advised("demanding"), PinRequest()
    ) == (
        "model_excluded",
        f"The recommended model, {OPUS}, has been excluded since.",
        f"Choose with --tier, or insist with --model {OPUS}.",
    )


@pytest.mark.parametrize(
    ("model", "effort", "shown", "advice"),
    [
        (HAIKU_4_5, "low", "low", "It takes no effort: leave --effort out."),
        (OPUS, "\x1b" + "x" * 99, "x" * 39 + "…", "It takes low, medium, high, xhigh, max."),
    ],
)
def test_an_effort_that_the_model_lacks_is_refused(model, effort, shown, advice):
    expected = ("invalid_effort", f"{model} does not take the effort '{shown}'.", advice)
    assert refusal(requested_route, selector(), None, PinRequest(None, model, effort)) == expected


@pytest.mark.parametrize(
    ("name", "message", "hint"),
    [
        ("claude-opsu-5-6", "'claude-opsu-5-6' is not a known model.", f"Did you mean {OPUS}? "),
        (SOL, f"'{SOL}' is a codex model.", ""),
        ("", "'' is not a known model.", ""),
        ("\x1b" + "x" * 999, f"'{'x' * 79}…' is not a known model.", ""),
    ],
    ids=["slip", "other tool", "empty", "long"],
)
def test_an_unknown_model_is_answered_with_this_tools_models(name, message, hint):
    known = ", ".join(model.id for model in CATALOG.of("claude"))
    assert refusal(requested_route, selector(), None, PinRequest(model=name)) == (
        "unknown_model",
        message,
        f"{hint}Known: {known}.",
    )


def test_without_a_tool_every_model_is_known():
    assert all(model.id in unknown_model(CATALOG, "x").next_step for model in CATALOG.models)


def test_the_next_request_holds_the_last_one_and_its_reply():
    usages = [None, Usage(output_tokens=5), Usage(total_input_tokens=70), Usage(total_input_tokens=70, output_tokens=5)]
    assert [context_tokens(usage) for usage in usages] == [None, None, 70, 75]


def test_the_conversation_has_to_fit_the_window():
    for tokens in (None, 200_000):
        check_window(CATALOG.find(HAIKU_4_5), tokens)
    code, message, next_step = refusal(check_window, CATALOG.find(HAIKU_4_5), 200_001)
    assert code == "window_too_small"
    assert "200,000 tokens, and this conversation has about 200,001" in message
    assert "/compact" in next_step


def test_a_lost_cache_costs_a_write_less_the_read_that_it_replaces():
    def loss(model, tokens):
        return cache_loss(Prices(CATALOG, {}), CATALOG.describe("claude", model), tokens)

    assert (loss(OPUS, 100_000), loss(OPUS, 100_000).usd) == (CacheLoss(100_000, 0.5, 0.02), 0.48)
    assert loss(SOL_6, 400_000) == CacheLoss(400_000, 2 * 0.4 * 2.5, 0.16)
    assert (loss(OPUS, None), loss("claude-opus-9", 9)) == (CacheLoss(None), CacheLoss(9))
    assert [CacheLoss(9, *usd).usd for usd in [(), (1,), (None, 1), (1, 2)]] == [None, None, None, 0]
