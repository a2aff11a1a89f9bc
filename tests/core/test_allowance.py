import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.allowance import Allowance, Window
from tests.routing.doubles import OPUS, SONNET

HOUR, MINUTE = 3_600_000, 60_000


def window(used, resets=HOUR, observed=0, name="five_hour", models=None):
    return Window(name=name, used_percent=used, resets_at_ms=resets, observed_at_ms=observed, models=models)


def test_what_remains_is_a_percentage_whatever_the_provider_says():
    assert [window(used).remaining_percent for used in (-5, 30, 130)] == [100, 70, 0]


@pytest.mark.parametrize("scope", ["opus", OPUS])
def test_a_models_limit_blocks_that_model_and_never_the_account(scope):
    allowance = Allowance(windows=(window(100, models=scope),))
    models = [CATALOG.find(OPUS), CATALOG.find(SONNET), None]
    assert [allowance.blocked_until(0, model) for model in models] == [HOUR, None, None]
    assert allowance.tightest(0) is None


def test_an_accounts_limit_blocks_every_model():
    assert Allowance(windows=(window(100),)).blocked_until(0, CATALOG.find(OPUS)) == HOUR


def test_a_window_is_forgotten_when_it_resets_and_a_models_window_is_one_of_its_own():
    readings = [window(10), window(20, HOUR + 1, models="opus")]
    assert Allowance().with_readings(readings, HOUR - 1).windows == tuple(readings)
    assert Allowance().with_readings(readings, HOUR).windows == (readings[1],)


def test_a_percentage_lasts_five_minutes_and_a_full_window_until_it_resets():
    partial, full = Allowance(windows=(window(99, observed=MINUTE),)), Allowance(windows=(window(100),))
    assert [bool(partial.tightest(now)) for now in (6 * MINUTE - 1, 6 * MINUTE)] == [True, False]
    assert [bool(full.tightest(now)) for now in (HOUR - 1, HOUR)] == [True, False]


def test_of_two_equally_tight_windows_the_one_that_resets_later_counts():
    assert Allowance(windows=(window(50), window(50, 2 * HOUR, name="week"))).tightest(0).name == "week"


def test_spare_usage_is_spread_over_the_time_that_is_left():
    assert Allowance(windows=(window(40, 3 * HOUR, HOUR),)).spare_per_hour(HOUR) == 30
