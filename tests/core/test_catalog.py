from dataclasses import replace

import pytest

from switchboard.core.catalog import EffortRecord, Setting
from switchboard.core.models import CATALOG
from tests.routing import ASTRA, HAIKU, OPUS, SOL

SETTING = Setting(OPUS, "claude", "2.1.358", "api-key", "interactive")
VERIFIED = EffortRecord((SETTING,), "anthropic-message-effort", "verified", "a measured cache hit")


def mechanism(*records, setting=SETTING):
    return replace(CATALOG, effort_records=records).effort_mechanism(setting)


def test_no_verified_record_ships_so_effort_stays_pinned():
    assert CATALOG.effort_records == ()
    assert CATALOG.effort_mechanism(SETTING) is None


def test_an_exact_verified_record_matches():
    assert mechanism(VERIFIED) == "anthropic-message-effort"


@pytest.mark.parametrize(
    "change",
    [{"model": SOL}, {"tool": "codex"}, {"cli_version": "2.1.359"}, {"login": "subscription"}, {"mode": "print"}],
)
def test_any_difference_in_the_setting_is_no_match(change):
    assert mechanism(VERIFIED, setting=replace(SETTING, **change)) is None


@pytest.mark.parametrize(
    "change", [{"status": "unverified"}, {"status": "unsupported"}, {"evidence": None}, {"mechanism": "fixed"}]
)
def test_an_unproven_or_disputed_record_is_no_match(change):
    assert mechanism(replace(VERIFIED, **change)) is None
    assert mechanism(VERIFIED, replace(VERIFIED, **change)) is None


def test_a_model_newer_than_the_catalog_borrows_from_its_newest_relative_but_has_no_price():
    newer = CATALOG.describe("claude", "claude-fable-6-10-20270301")
    newest = CATALOG.find("claude-fable-5-2")
    name = "claude-fable-6-10-20270301"
    assert newer == replace(newest, id=name, label=name, version=(6, 10), price=None)


def test_a_model_of_no_known_family_belongs_to_none():
    stranger = CATALOG.describe("codex", "house-model")
    assert (stranger.tool, stranger.family, stranger.price) == ("codex", "", None)


@pytest.mark.parametrize(
    ("model", "asked", "sent"),
    [
        (HAIKU, "high", None),
        (OPUS, None, None),
        (OPUS, "xhigh", "xhigh"),
        (OPUS, "ultra", "max"),
        (ASTRA, "none", "low"),
        (SOL, "minimal", "none"),
    ],
)
def test_the_nearest_effort_is_one_that_the_model_takes(model, asked, sent):
    assert CATALOG.find(model).nearest_effort(asked) == sent


def test_only_a_model_without_efforts_takes_none():
    assert [CATALOG.find(HAIKU).takes(effort) for effort in (None, "low")] == [True, False]
    assert [CATALOG.find(OPUS).takes(effort) for effort in (None, "low", "none")] == [False, True, False]
