from dataclasses import replace

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.catalog import Price
from switchboard.core.policy.fields import PriceOverride
from switchboard.core.pricing import Prices, Tokens, cost, dollars, find_model
from tests.routing.doubles import HAIKU_4_5, OPUS, SOL

MILLION = 1_000_000
PRICE = Price(input=3, output=50, cache_read=0.5, cache_write=7, cache_write_hour=11)
ALL_FOUR = {"input": 4, "output": 20, "cacheRead": 0.2, "cacheWrite": 5}


def prices(**overrides):
    return Prices(CATALOG, {name: PriceOverride(**rates) for name, rates in overrides.items()})


@pytest.mark.parametrize(
    ("tokens", "usd"),
    [
        (Tokens(), 0),
        (Tokens(input=MILLION), 3),
        (Tokens(output=MILLION), 50),
        (Tokens(input=3 * MILLION, cache_read=2 * MILLION), 3 + 2 * 0.5),
        (Tokens(input=3 * MILLION, cache_write=2 * MILLION), 3 + 2 * 7),
        (Tokens(input=3 * MILLION, cache_write=3 * MILLION, cache_write_hour=2 * MILLION), 7 + 2 * 11),
    ],
)
def test_each_token_is_charged_once_at_the_rate_of_its_kind(tokens, usd):
    assert cost(PRICE, tokens, 0) == usd
    assert cost(None, tokens, 0) is None


def test_without_an_hourly_rate_every_write_costs_the_same():
    assert cost(replace(PRICE, cache_write_hour=None), Tokens(MILLION, 0, MILLION, MILLION), 0) == 7


def test_a_long_prompt_multiplies_input_and_output_from_one_token_past_the_threshold():
    price, tokens = CATALOG.find(SOL).price, Tokens(input=MILLION, output=MILLION)
    assert [cost(price, tokens, prompt) for prompt in (272_000, 272_001)] == [2 + 10, 2 * 2 + 10 * 1.5]


@pytest.mark.parametrize(
    ("name", "found"),
    [("claude-haiku-4-5", HAIKU_4_5), (f"{OPUS}-20261101", OPUS), (f"{SOL}-2026-11-01", SOL), (f"{SOL}-mini", None)],
)
def test_a_snapshot_date_does_not_make_another_model(name, found):
    assert find_model(CATALOG, name) == CATALOG.find(found)


def test_the_catalogs_prices_are_dated_and_have_gaps():
    assert prices().dated == CATALOG.prices_dated == "2026-12"
    assert prices().of("claude", OPUS) == CATALOG.find(OPUS).price
    assert prices().of("claude", "claude-opus-9") is prices().of("codex", "house-model") is None


def test_an_own_rate_keeps_the_other_rates_and_the_long_prompt_rule():
    assert prices(**{SOL: {"output": 8}}).of("codex", SOL) == replace(CATALOG.find(SOL).price, output=8)
    assert prices(**{OPUS: {"input": 3}}).of("claude", OPUS) == Price(3, 20, 0.2, 5, cache_write_hour=6)


def test_a_model_without_a_list_price_needs_all_four_rates():
    own = prices(**{"claude-opus-5-6": ALL_FOUR, "house": ALL_FOUR, "claude-sonnet-9": {**ALL_FOUR, "input": None}})
    assert own.of("claude", "claude-sonnet-9") is None
    assert own.of("codex", "house") == Price(4, 20, 0.2, 5)
    # Anthropic sells one-hour writes, whichever tool the request came through.
    assert own.of("claude", "house") == own.of("codex", "claude-opus-5-6") == Price(4, 20, 0.2, 5, cache_write_hour=8)


def test_an_own_price_for_the_exact_snapshot_wins_over_one_without_a_date():
    own = prices(**{HAIKU_4_5: {"input": 7}, "claude-haiku-4-5": {"input": 9}, f"{OPUS}-20261101": {"cacheRead": 0}})
    assert [own.own_rates(name) for name in (HAIKU_4_5, "claude-haiku-4-5-20990101", OPUS, SOL)] == [
        {"input": 7},
        {"input": 9},
        {"cache_read": 0},
        {},
    ]


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (None, "unknown"),
        (0, "$0.00"),
        (0.00004, "<$0.0001"),
        (-0.00004, "-<$0.0001"),
        (0.00005, "$0.0001"),
        (0.0123, "$0.0123"),
        (0.05, "$0.05"),
        (0.1234, "$0.12"),
        (-1234.5, "-$1,234.50"),
    ],
)
def test_a_small_amount_does_not_look_like_nothing(amount, text):
    assert dollars(amount) == text
