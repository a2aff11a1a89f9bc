"""The order over pairs, and the floors and ceilings between the classifier's tier and the route."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from switchboard.core.bounds import cues
from switchboard.core.plain import PlainCli
from switchboard.core.policy.overrides import build_rules
from switchboard.core.records import Pair
from switchboard.core.step import first_decision
from switchboard.core.summary import steps
from switchboard.settings.project import project_rules
from tests.core.sessions import Session
from tests.core.test_default_pairs import ASTRA, FABLE, HAIKU, LUNA, OPUS, SOL, SONNET, shipped
from tests.routing.doubles import TIMEOUT, judged

REVIEWS = {"rules": [{"match": "/review*", "tier": "complex"}]}


def decided(task, judgement="routine", project=None, tier=None, **options):
    selector = replace(shipped(**options), project=project and build_rules(project), launch_tier=tier)
    return first_decision(selector, task, judged(judgement) if isinstance(judgement, str) else judgement)


@pytest.mark.parametrize(
    ("tool", "ascending"),
    [
        (
            "claude",
            {
                "routine": [(HAIKU, "low"), (HAIKU, "max"), (SONNET, "low")],
                "standard": [(SONNET, "medium"), ("claude-sonnet-5", "max"), (OPUS, "low")],
                "complex": [(OPUS, "medium"), ("glm-4.7", "high"), (FABLE, "low")],
                "demanding": [(OPUS, "xhigh"), (FABLE, "xhigh")],
            },
        ),
        (
            "codex",
            {
                "routine": [(LUNA, "max"), ("gpt-6.1-terra", "medium"), (SOL, "low")],
                "standard": [(SOL, "medium"), (SOL, "xhigh"), (ASTRA, "low"), (ASTRA, "high")],
                "complex": [(SOL, "max")],
                "demanding": [(ASTRA, "xhigh")],
            },
        ),
    ],
)
def test_a_tier_is_a_model_and_an_effort(tool, ascending):
    order = shipped(tool).order
    pairs = [(tier, Pair(model=model, effort=effort)) for tier, own in ascending.items() for model, effort in own]
    assert [order.tier(pair) for _, pair in pairs] == [tier for tier, _ in pairs]
    assert all(order.above(higher, lower) for (_, lower), (_, higher) in pairwise(pairs))


@pytest.mark.parametrize(("task", "overrides"), [("Follow @TASK.md", {"minTier": "complex"}), ("hm, ultrathink", {})])
@pytest.mark.parametrize("baseline", [SOL, ASTRA])
def test_the_fallback_is_held_to_the_floors(task, overrides, baseline):
    selection = decided(task, TIMEOUT, tool="codex", plain=PlainCli(baseline, "low"), **overrides).selection
    assert (selection.model, selection.effort) == (SOL, "max")


@pytest.mark.parametrize("task", ["review cafe\u0301 now", "Review\u00a0caf\u00e9 now", "REVIEW  CAF\u00c9\r\nnow"])
def test_a_rule_matches_what_reads_the_same(task):
    assert decided(task, rules=[{"match": "*review caf\u00e9 *", "tier": "complex"}]).selection.model == OPUS


@pytest.mark.parametrize(
    ("task", "model", "adjustments"),
    [
        ("Fix the typo in README.md", HAIKU, ()),
        ("Delete the staging database tables", SONNET, ("high-stakes",)),
        ("Force-push my branch over main", SONNET, ("high-stakes",)),
        ("Follow @TASK.md", OPUS, ("unseen-task",)),
        ("@TASK.md", OPUS, ("unseen-task",)),
        ("/code-review", OPUS, ("unseen-task",)),
        ("ultrathink: rename foo to bar", OPUS, ("ultrathink",)),
    ],
)
def test_what_keeps_a_task_off_the_fast_tier(task, model, adjustments):
    decision = decided(task)
    assert (decision.selection.model, decision.adjustments) == (model, adjustments)
    if not task.startswith("/"):
        assert decided(f"{cues(task)}[[text]]").selection == decision.selection


def test_rules_take_a_tier_by_either_of_its_names():
    project = {"maxTier": "strong", "rules": [{"match": "fix*", "tier": "highest"}]}
    assert decided("Fix it", project=project).selection == decided("Fix it", "complex").selection


def test_stakes_hold_where_the_baseline_is_the_fast_model():
    assert decided("Drop table users", TIMEOUT, plain=PlainCli(HAIKU, "low")).selection.model == SONNET


def test_a_launch_may_name_the_tier_and_a_prompt_overrules_it():
    assert steps(decided("Fix it", tier="complex")) == ["chosen with --tier"]
    assert decided("Use Sonnet: fix it", tier="complex").selection.model == SONNET


def test_naming_a_model_does_not_pass_the_clis_own_ban():
    assert decided("Use Opus: fix it", plain=PlainCli(forbidden=(OPUS,))).selection.model == HAIKU


@pytest.mark.parametrize(
    ("task", "tier", "project", "own", "model", "rule"),
    [
        ("/Review the\ndiff", "standard", None, REVIEWS, OPUS, "rule /review* in your policy"),
        ("/review", "standard", REVIEWS, {}, OPUS, "rule /review* in .switchboard.json"),
        ("/review", "standard", REVIEWS, {"maxTier": "standard"}, SONNET, "maxTier standard in your policy"),
        ("Fix", "routine", {"minTier": "standard"}, {}, SONNET, "minTier standard in .switchboard.json"),
        ("Fix", "routine", {"minTier": "demanding"}, {}, OPUS, "minTier demanding in .switchboard.json"),
        (
            "Fix",
            "complex",
            {"maxTier": "routine"},
            {"minTier": "standard"},
            SONNET,
            "maxTier routine in .switchboard.json",
        ),
        ("Drop table a", "standard", {"maxTier": "routine"}, {}, SONNET, None),
        ("ultrathink", "routine", {"maxTier": "standard"}, {}, SONNET, "maxTier standard in .switchboard.json"),
        ("Fix", TIMEOUT, None, {"maxTier": "standard"}, SONNET, "maxTier standard in your policy"),
        ("Fix", "standard", None, {"maxTier": "standard", "excludedModels": {"claude": ["sonnet"]}}, HAIKU, None),
    ],
)
def test_rules_act_within_the_users_own_bounds_and_are_named(task, tier, project, own, model, rule):
    decision = decided(task, tier, project, **own)
    assert (decision.selection.model, decision.rule) == (model, rule)


def test_a_projects_file_is_found_within_its_repository_only(tmp_path):
    inner = tmp_path / "repo" / "src"
    inner.mkdir(parents=True)
    (tmp_path / ".switchboard.json").write_text('{"minTier": "demanding"}')
    (tmp_path / "repo" / ".git").mkdir()
    assert project_rules(inner) == (None, None)
    (tmp_path / "repo" / ".switchboard.json").write_text('\ufeff{\r\n"minTier": "complex"}\r\n')
    assert project_rules(inner)[0].min_tier == "complex"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"allowPaidCredits": True}, "'allowPaidCredits' is not allowed"),
        ({"rules": [{"match": "x"}]}, "rules.0.tier: is required."),
        ({"minTier": "complex", "maxTier": "routine"}, "above maxTier"),
        ({"rules": [{"match": "x", "tier": "fast"}] * 201}, "rules: has 201 entries, and takes at most 200."),
        ([], "JSON object"),
    ],
)
def test_a_bad_project_file_is_named_and_ignored(tmp_path, content, cause):
    (tmp_path / ".switchboard.json").write_text(json.dumps(content))
    rules, problem = project_rules(tmp_path)
    assert rules is None and cause in problem and str(tmp_path) in problem


def test_fast_mode_takes_the_version_that_has_it_unless_that_is_excluded():
    session = Session(shipped())
    assert session.say("standard", fast=True) == f"{SONNET} / medium"
    assert session.say("complex", fast=True) == session.go_on(fast=True) == "claude-opus-5-5 / medium"
    assert Session(shipped()).say("complex", fast=True) == "claude-opus-5-5 / medium"
    excluding = Session(shipped(excludedModels={"claude": ["claude-opus-5-5"]}))
    assert excluding.say("complex", fast=True) == f"{OPUS} / medium"
