"""Eligibility, pins, the stack and usage limits, through dry runs."""

import time

import pytest

from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Requirements
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import Stop

SONNET, SOL = "claude/claude-sonnet-5-6/medium", "codex/gpt-6.2-sol/medium"
OPUS = "claude/claude-opus-5-6/medium"


@pytest.mark.parametrize("provider", ["claude", "codex"])
@pytest.mark.parametrize(
    "task", ["@tier:routine @effort:low", "@tier:routine @confidence:0.3", "@tier:demanding", "@vague", "@jev:500"]
)
def test_a_task_gets_the_model_and_effort_of_a_launch(calls, provider, task):
    launch = calls.json("preview", "--tool", provider, task)
    assert calls.chosen(task, provider=provider) == "/".join(
        filter(None, (provider, launch["model"], launch["effort"]))
    )


def test_one_classification_serves_both_providers_and_is_explained(calls, sandbox):
    route = calls.route("@tier:complex @effort:high", dryRun=True)["route"]
    assert len(sandbox.jev.requests) == 1
    assert (route["account"], route["label"]) == ("a_claude", "Opus 5.6 · high")
    assert route["reason"] == "complex task · stack #1"
    assert calls.route("@jev:401", dryRun=True)["route"]["reason"].startswith("fallback: ")


def test_a_pinned_model_needs_no_classifier(calls, sandbox):
    assert calls.route("Add a test", dryRun=True, model=SOL)["route"]["reason"] == "pinned model"
    assert sandbox.jev.requests == []


@pytest.mark.parametrize(
    ("pins", "expected"),
    [
        ({"account": "codex"}, SOL),
        ({"account": "a_codex", "provider": "codex"}, SOL),
        ({"model": "codex/gpt-6.2-sol/max"}, "codex/gpt-6.2-sol/max"),
        ({"model": "claude/sonnet/low"}, "claude/sonnet/low"),
        ({"model": "claude/claude-haiku-4-5-20251001"}, "claude/claude-haiku-4-5-20251001"),
        ({"model": "claude/claude-sonnet-5"}, "unavailable"),
        ({"model": "claude/*/low"}, "unavailable"),
        ({"model": "other"}, "unavailable"),
        ({"model": SOL, "provider": "claude"}, "unavailable"),
        ({"account": "nobody", "provider": "claude"}, "unavailable"),
        ({"account": "codex", "provider": "claude"}, "invalid_request"),
        ({"requirements": {"desktop": True}, "provider": "claude"}, "invalid_request"),
        ({"requirements": {"signed_in_browser": True}, "account": "claude"}, "invalid_request"),
        ({"requirements": {"desktop": True}, "model": SONNET}, "invalid_request"),
        ({"requirements": {"native_execution": True}, "provider": "claude"}, "unavailable"),
        ({"requirements": {"desktop": False}}, SONNET),
    ],
    ids=str,
)
def test_pins(calls, pins, expected):
    assert calls.chosen(**pins) == expected


def test_a_family_pin_runs_its_newest_model(calls):
    calls.route(model="claude/sonnet/low")
    assert "--model claude-sonnet-5-6 --effort low" in " ".join(calls.last_turn["args"])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda calls: calls.sign_in("claude", ""), "signed out"),
        (lambda calls: calls.sign_in("claude", "garbled"), "login unknown"),
        (lambda calls: calls.cli("accounts", "disable", "claude"), "disabled"),
        (lambda calls: calls.sandbox.env.update(STUB_VERSION="2.1.267"), "unsupported build (2.1.267)"),
        (lambda calls: calls.sandbox.write_policy({"enabledTools": ["codex"]}), "not enabled"),
        (lambda calls: calls.configure(never=["claude/*"]), "headless.never"),
    ],
    ids=range(6),
)
def test_an_unusable_provider_is_skipped_but_a_pin_is_not_widened(calls, sandbox, spoil, words):
    spoil(calls)
    assert calls.chosen(provider="claude") == "unavailable"
    assert words in calls.note
    assert sandbox.jev.requests == []
    assert calls.chosen() == SOL


def test_the_stack_comes_first_and_takes_the_newest_match(calls):
    calls.configure(stack={"standard": ["codex/nothing", "codex/gpt-*-sol/high", "claude/*"]}, never=["*/*/max"])
    assert calls.chosen() == "codex/gpt-6.2-sol/high"
    assert calls.json("models", "route", "--task", "x")["stackPosition"] == 2
    assert calls.chosen(model="codex/gpt-6-sol/max") == "unavailable"


def test_excluding_fable_never_leads_to_another_fable(calls, sandbox):
    policy = {"lineup": "fixed", "allowPaidCredits": True, "excludedModels": {"claude": ["claude-fable-5-1"]}}
    sandbox.write_policy({**policy, "headless": {"never": ["claude/opus"]}})
    assert calls.chosen("@tier:demanding", provider="claude") == "claude/claude-sonnet-5/medium"
    sandbox.write_policy({**policy, "headless": {"stack": {"demanding": ["claude/fable/high"]}}})
    assert calls.chosen("@tier:demanding") == "claude/claude-fable-5-2/high"


def test_accounts_take_turns(calls):
    second = calls.add_account("claude")
    used = [calls.route()["route"]["account"] for _ in range(3)]
    assert used[0] == used[2] and set(used) == {"a_claude", second}


def test_after_a_limit_another_subscription_needs_the_users_word(calls):
    second = calls.add_account("claude")
    calls.route("limit()", account="claude")
    assert calls.chosen() == SOL
    assert calls.chosen(provider="claude") == "unavailable"
    assert "headless.switchAccounts" in calls.note
    assert calls.chosen(account=second) == SONNET
    calls.configure(switchAccounts=True)
    assert calls.route(dryRun=True)["route"]["account"] == second
    assert calls.chosen(account="claude") == "unavailable"


@pytest.mark.parametrize("tool", ["claude", "codex"])
def test_after_a_limit_an_account_billed_by_the_token_needs_the_users_word(calls, tool):
    calls.sign_in("codex", "")
    metered = calls.add_account(tool, "API key")
    calls.route("limit()", account="claude")
    assert calls.chosen() == "unavailable" and "headless.allowMetered" in calls.note
    assert calls.route(dryRun=True, account=metered)["status"] == "selected"
    calls.configure(allowMetered=True)
    assert calls.route(dryRun=True)["route"]["account"] == metered


def test_a_subscription_goes_before_a_key_and_keys_alone_need_no_word(calls):
    calls.sign_in("claude", "API key")
    assert (calls.chosen(), calls.chosen(provider="claude")) == (SOL, SONNET)
    calls.configure(allowMetered=True)
    assert calls.chosen() == SOL
    calls.configure(allowMetered=True, stack={"standard": [SONNET]})
    assert calls.chosen() == SONNET
    calls.configure()
    calls.sign_in("codex", "API key")
    assert calls.chosen() == SONNET


def test_a_limit_without_a_reset_time_lasts_for_the_cooldown(calls, monkeypatch):
    calls.configure(quotaCooldownMs=120_000)
    calls.route("limit(seconds=None)")
    with pytest.raises(Refusal) as refused:
        Chooser(calls.context, Work("x"), Pins("claude"), Requirements(), None, Stop()).routes()
    assert refused.value.resets_at_ms == calls.account("claude")["quotaBlockedUntilMs"]
    assert refused.value.resets_at_ms / 1000 - time.time() == pytest.approx(90, abs=30)
    monkeypatch.setattr("switchboard.headless.accounts.now_ms", lambda: refused.value.resets_at_ms)
    assert calls.chosen() == SONNET


@pytest.mark.parametrize("seconds", [3600, None])
def test_a_model_limit_blocks_only_that_model(calls, seconds):
    assert calls.route(f"limit('seven_day_sonnet', {seconds})")["outcome"]["failure"] == "model_quota"
    assert calls.account("claude")["quotaBlockedUntilMs"] is None
    assert calls.chosen() == SOL
    assert calls.chosen(model=SONNET) == "unavailable"
    assert calls.chosen(provider="claude") == OPUS
    calls.route("limit('seven_day_opus', 600)", model=OPUS)
    assert calls.chosen(provider="claude") == "unavailable" and "haiku" in calls.chosen("@tier:routine")
    with pytest.raises(Refusal) as refused:
        Chooser(calls.context, Work("x"), Pins("claude"), Requirements(), None, Stop()).routes()
    assert refused.value.resets_at_ms / 1000 - time.time() == pytest.approx(600, abs=120)


def test_what_a_turn_learns_steers_a_preview_and_conserves_the_next_turn(calls, sandbox):
    sandbox.write_policy({"conserveAbove": 0.8})
    window = "dict(status='allowed_warning', rateLimitType='five_hour', utilization=0.9, resetsAt=time.time() + 999)"
    calls.route(f"emit(type='rate_limit_event', rate_limit_info={window}); limit('seven_day_opus')")
    assert calls.json("preview", "@tier:standard")["effort"] == "low"
    assert "opus" not in calls.json("preview", "@tier:complex")["model"]
    route = calls.route("Add a test", dryRun=True)["route"]
    assert route["model"] == "claude/claude-sonnet-5-6/low" and "conserving usage" in route["reason"]
    assert "5-hour limit: 10% left" in calls.cli("models")[1]


def test_a_login_that_was_turned_down_goes_last_until_it_is_renewed(calls):
    answer = calls.route("reply('Bad key sk-1.', is_error=True, api_error_status=401)")
    assert (answer["code"], answer["outcome"]["failure"]) == ("needs_input", "authentication")
    assert answer["text"] == "The login was turned down. Run `switchboard accounts login a_claude`."
    assert calls.account("claude")["authenticationRequired"]
    assert (calls.chosen(), calls.chosen(provider="claude")) == (SOL, SONNET)
    calls.cli("accounts", "refresh", "claude")
    assert calls.chosen() == SONNET
