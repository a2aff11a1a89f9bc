"""Nothing automatic spends what the user has not agreed to."""

import sqlite3
from contextlib import closing, suppress

import pytest

from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Requirements
from switchboard.core.plain import PlainCli
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import Stop
from switchboard.store.ledger_file import ledger_path

TIERS = ("routine", "standard", "complex", "demanding")


@pytest.fixture
def plain(monkeypatch):
    def answer(**facts):
        monkeypatch.setattr("switchboard.headless.eligibility.ask_plain", lambda *_: PlainCli(**facts))

    return answer


def every_route(calls, task):
    """All that a failover could reach, as one family after another meets its limit."""
    chooser, reached = Chooser(calls.context, Work(task), Pins(), Requirements(), None, Stop()), set()
    limited = set()
    with suppress(Refusal):
        for _ in range(8):
            routes = chooser.routes()
            reached |= {(route.offer.model.family, route.offer.effort) for route in routes}
            limited |= {route.offer.model.family for route in routes}
            calls.save_usage(dict.fromkeys(limited, 100))
    calls.save_usage({})
    return reached


def counted(sandbox):
    with closing(sqlite3.connect(ledger_path(sandbox.switchboard_home))) as ledger:
        return ledger.execute("SELECT model, tier, baseline FROM replies").fetchall()


@pytest.mark.parametrize("stack", [[], ["*/*"]], ids=["no stack", "a wildcard"])
def test_no_stack_favourite_or_fallback_reaches_a_paid_model_or_an_unmapped_effort(calls, sandbox, stack):
    headless = {"stack": dict.fromkeys(TIERS, stack), "favorites": ["claude/fable/high", "claude/opus/max"]}
    sandbox.write_policy({"headless": headless})
    tasks = [*(f"@tier:{tier} @effort:max" for tier in TIERS), "@tier:routine @effort:low", "@jev:500"]
    reached = set().union(*(every_route(calls, task) for task in tasks))
    assert {("opus", "xhigh"), ("haiku", "medium"), ("sol", "max")} <= reached
    assert not reached & {("opus", "max"), ("astra", "max"), ("haiku", "low"), ("luna", "low")}
    assert "fable" not in dict(reached)


def test_naming_a_model_or_an_effort_is_consent_for_that_tier_alone(calls, sandbox):
    sandbox.write_policy({"headless": {"stack": {"demanding": ["claude/fable"], "complex": ["*/sol/max"]}}})
    assert "fable" in calls.chosen("@tier:demanding") and "fable" not in dict(every_route(calls, "@tier:standard"))
    assert calls.chosen(model="claude/fable/max") == "claude/fable/max"


def test_the_cap_and_the_bans_of_the_users_cli_bind_every_route(calls, sandbox, plain):
    plain(max_effort="medium", forbidden=("claude-sonnet-5-6",))
    sandbox.write_policy({"headless": {"stack": {"standard": ["claude/sonnet/low", "*/*/high", "*/*"]}}})
    reached = every_route(calls, "@tier:standard") | every_route(calls, "@tier:demanding @effort:max")
    assert {effort for _, effort in reached} == {"medium"} and "sonnet" not in dict(reached)
    for key in ("claude/sonnet/low", "claude/opus/high"):
        assert calls.chosen(model=key) == "unavailable" and "own settings forbid" in calls.note


def test_in_doubt_a_task_gets_the_baseline_and_is_counted_against_it(calls, sandbox, plain):
    plain(model="claude-opus-5-5", effort="max")
    assert calls.route("reply()  # @vague")["route"]["model"] == "claude/claude-opus-5-5/max"
    assert [(model, baseline) for model, _, baseline in counted(sandbox)] == [("claude-opus-5-5", "claude-opus-5-5")]


@pytest.mark.parametrize(("own", "sent"), [(None, "default"), ("priority", "default"), ("flex", "flex")])
def test_codex_runs_in_no_dearer_service_tier(calls, plain, own, sent):
    plain(service_tier=own)
    calls.route(provider="codex")
    assert f'service_tier="{sent}"' in calls.last_turn["args"]


def test_a_turn_counts_under_the_tier_of_its_route(calls, sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)
    sandbox.write_policy({"excludedModels": {"claude": ["sonnet"]}})
    session = calls.route("reply()  # @tier:standard")["session"]
    calls.cli("run", "--resume", session, "reply()")
    calls.route(model="claude/opus/low")
    assert [tier for _, tier, _ in counted(sandbox)] == ["complex", "complex", "manual"]


def test_a_projects_rule_applies_and_is_named_and_a_bad_file_is_reported(calls, sandbox):
    (sandbox.project / ".switchboard.json").write_text('{"rules": [{"match": "tidy*", "tier": "complex"}]}')
    route = calls.route("Tidy up", dryRun=True)["route"]
    assert "opus" in route["model"] and "rule tidy* in .switchboard.json" in route["reason"]
    (sandbox.project / ".switchboard.json").write_text('{"lineup": "fixed"}')
    assert "sonnet" in calls.chosen("Tidy up") and ".switchboard.json" in calls.note


def test_no_stack_or_failover_passes_a_bound_or_takes_high_stakes_to_the_fast_tier(calls, sandbox):
    sandbox.write_policy({"maxTier": "standard", "headless": {"stack": {"standard": ["claude/opus/high", "*/*"]}}})
    assert set(dict(every_route(calls, "@tier:demanding"))) == {"sonnet", "sol"}
    assert set(dict(every_route(calls, "Drop the users table in production @tier:routine"))) == {"sonnet", "sol"}


def test_a_task_that_names_a_family_gets_it_on_either_provider(calls):
    calls.configure(stack={tier: ["claude/sonnet/low"] for tier in TIERS})
    assert calls.chosen("Use Astra: add a test").startswith("codex/gpt-6.3-astra")
