import pytest
from pydantic import ValidationError

from switchboard.core.policy.fields import ClassifierSettings, HeadlessSettings, PriceOverride
from tools import settings_table

MINUTE, DAY = 60_000, 86_400_000


def test_the_table_of_settings_is_current():
    assert settings_table.PAGE.read_text() == settings_table.page(), "Run `python -m tools.settings_table`."


def test_secrets_are_masked_and_accounts_are_not_switched_unless_the_user_says_otherwise():
    assert (ClassifierSettings().redact, HeadlessSettings().switch_accounts) == (True, False)


def test_a_headless_run_continues_three_times_in_ten_minutes():
    settings = HeadlessSettings()
    assert (settings.max_continuations, settings.continuation_budget_ms) == (3, 10 * MINUTE)


def test_a_limit_without_a_reset_time_lasts_half_an_hour_or_from_a_minute_to_a_week():
    assert HeadlessSettings().quota_cooldown_ms == 30 * MINUTE
    for inside, outside in [(MINUTE, MINUTE - 1), (7 * DAY, 7 * DAY + 1)]:
        assert HeadlessSettings(quotaCooldownMs=inside).quota_cooldown_ms == inside
        with pytest.raises(ValidationError):
            HeadlessSettings(quotaCooldownMs=outside)


def test_a_price_is_finite():
    with pytest.raises(ValidationError, match="finite"):
        PriceOverride(input=float("inf"))
