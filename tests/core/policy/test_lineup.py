import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.listed import ListedModel
from switchboard.core.policy.lineup import follow_latest, successors, with_listed
from switchboard.core.policy.overrides import build_policy
from switchboard.core.terms import REASONING
from tests.routing.doubles import FABLE_5_1, HAIKU_4_5, LUNA, OPUS_5_5, SOL_6, SONNET_5

CURRENT = ["claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-fable-5-2"]
SAME = {label: label for label in REASONING}


def latest(tool, listed, **overrides):
    listed = [ListedModel(entry, entry, REASONING) if isinstance(entry, str) else entry for entry in listed]
    policy = build_policy({"lineup": "latest", **overrides}, CATALOG)
    return follow_latest(policy, with_listed(CATALOG, tool, listed), tool, listed)


def tiers(policy, tool):
    return [policy.profiles[name].model for name in list(policy.routing[tool].values())[:4]]


def test_each_tier_of_one_tool_takes_the_newest_listed_model_of_its_family():
    policy = latest("claude", ["claude-sonnet-5-5", *CURRENT, "claude-opus-5", "gpt-6.2-sol"])
    assert (tiers(policy, "claude"), tiers(policy, "codex")) == (
        CURRENT,
        [LUNA, "gpt-6.2-sol", "gpt-6.2-sol", "gpt-6.3-astra"],
    )
    assert policy.profiles["claude-haiku"].efforts == SAME | {"low": "medium"}


@pytest.mark.parametrize(
    ("tool", "listed"),
    [
        ("codex", []),
        ("codex", ["gpt-7-sol-mini"]),
        ("codex", [ListedModel("gpt-7-sol", "Sol 7", REASONING, routable=False)]),
        ("claude", ["claude-haiku-5-5-20261101"]),
    ],
)
def test_a_variant_another_spelling_or_an_unroutable_model_succeeds_nothing(tool, listed):
    assert tiers(latest(tool, listed), tool) == tiers(build_policy({}, CATALOG), tool)


def test_a_model_that_the_user_wrote_down_stays():
    own = {"tool": "claude", "model": SONNET_5, "efforts": SAME}
    policy = latest("claude", CURRENT, profiles={"claude-opus": {"model": OPUS_5_5}, "own": own})
    assert (policy.profiles["claude-opus"].model, policy.profiles["own"].model) == (OPUS_5_5, SONNET_5)


def test_caps_carry_over_and_an_effort_that_the_new_model_lacks_goes_lower():
    listed = [ListedModel("gpt-7-astra", "Astra 7", ("medium", "high", "xhigh"))]
    policy = latest("codex", listed, profiles={"codex-astra": {"efforts": {"xhigh": "medium"}}})
    assert list(policy.profiles["codex-astra"].efforts.values()) == ["medium", "medium", "high", "medium", "xhigh"]


def test_an_exclusion_covers_later_versions_and_whatever_replaces_the_model():
    excluded = {"claude": [FABLE_5_1, OPUS_5_5, "claude-haiku-5-5"], "codex": [SOL_6]}
    policy = latest("claude", ["claude-opus-5", "claude-fable-6", HAIKU_4_5], excludedModels=excluded)
    later = ["claude-fable-5-2", "claude-fable-6", "claude-opus-5-6"]
    assert policy.excluded_models == {"claude": [*excluded["claude"], *later, "claude-opus-5"], "codex": [SOL_6]}


def test_a_listed_model_joins_the_catalog_with_its_own_label_and_the_apis_efforts():
    listed = [ListedModel("gpt-7-sol", "Sol 7", ("ultra", "high", "minimal", "none")), ListedModel(SOL_6, "Other", ())]
    *known, added = with_listed(CATALOG, "codex", listed).models
    assert tuple(known) == CATALOG.models
    assert (added.label, added.family, added.efforts) == ("Sol 7", "sol", ("none", "minimal", "high"))


def test_models_of_no_known_family_do_not_succeed_each_other():
    catalog = with_listed(CATALOG, "codex", [ListedModel(name, name, ()) for name in ("house-1", "other-2")])
    assert successors(catalog.find("house-1"), catalog) == []


def test_if_the_cli_lists_nothing_the_catalogs_newest_models_stand_in():
    assert tiers(latest("claude", []), "claude") == CURRENT


def test_an_older_cli_keeps_the_tiers_on_what_it_lists():
    policy = latest("claude", ["claude-haiku-4-5", OPUS_5_5])
    assert tiers(policy, "claude")[::2] == [HAIKU_4_5, OPUS_5_5]
    assert policy.profiles["claude-haiku"].efforts == dict.fromkeys(REASONING)
