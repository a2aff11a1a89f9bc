from dataclasses import replace

import pytest

from switchboard.agents.catalog import CATALOG
from tests.routing.doubles import ASTRA, HAIKU_4_5, OPUS, SOL_6


def test_effort_adapts_on_no_model_that_the_catalog_does_not_know():
    assert CATALOG.find("claude-opus-5-6").adapts_effort
    assert not CATALOG.describe("claude", "claude-opus-9").adapts_effort


def test_a_model_newer_than_the_catalog_borrows_from_its_newest_relative_but_has_no_price():
    newer = CATALOG.describe("claude", "claude-fable-6-10-20270301")
    newest = CATALOG.find("claude-fable-5-2")
    name = "claude-fable-6-10-20270301"
    assert newer == replace(newest, id=name, label=name, version=(6, 10), price=None, rates=(), adapts_effort=False)


def test_a_model_of_no_known_family_belongs_to_none():
    stranger = CATALOG.describe("codex", "house-model")
    assert (stranger.tool, stranger.family, stranger.price) == ("codex", "", None)


@pytest.mark.parametrize(
    ("model", "asked", "sent"),
    [
        (HAIKU_4_5, "high", None),
        (OPUS, None, None),
        (OPUS, "xhigh", "xhigh"),
        (OPUS, "ultra", "max"),
        (ASTRA, "none", "low"),
        (SOL_6, "minimal", "none"),
    ],
)
def test_the_nearest_effort_is_one_that_the_model_takes(model, asked, sent):
    assert CATALOG.find(model).nearest_effort(asked) == sent


def test_only_a_model_without_efforts_takes_none():
    assert [CATALOG.find(HAIKU_4_5).takes(effort) for effort in (None, "low")] == [True, False]
    assert [CATALOG.find(OPUS).takes(effort) for effort in (None, "low", "none")] == [False, True, False]
