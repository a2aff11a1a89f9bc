"""The checks of `doctor` that start something: a proxy, and with --live the CLIs."""

import json

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.doctor.live import LiveResult, LiveTurn
from tests.routing.doubles import HAIKU, OPUS
from tools.fakes import anthropic_thinking
from tools.fakes.provider import RejectedError
from tools.harness import JEV_KEY

pytestmark = pytest.mark.proxied


def finding(user, name):
    return next((check for check in user.run("--json", "doctor").json["checks"] if check["name"] == name), None)


@pytest.mark.traced
def test_a_scripted_request_goes_through_a_real_proxy_and_leaves_no_conversation(user):
    user.install("claude")
    found = finding(user, "claude.proxy")
    assert (found["status"], "routed a scripted request to claude-" in found["message"]) == ("ok", True), found
    assert {path.name for path in user.state.iterdir()} <= {"cache", "logs"}


def test_a_proxy_that_cannot_start_is_an_error_with_its_cause(user, monkeypatch, tmp_path):
    user.install("claude")
    user.write(tmp_path / "broken" / "mitmproxy.py", "import a_missing_library")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"))
    found = finding(user, "claude.proxy")
    assert (found["status"], "a_missing_library" in found["message"]) == ("error", True), found


def test_another_switchboard_on_the_path_is_named_and_a_shim_of_ours_is_not(user):
    other = user.script("switchboard", "echo 'feature flags 1.6'")
    assert (finding(user, "path")["status"], str(other) in finding(user, "path")["message"]) == ("warning", True)
    user.script("switchboard", f"echo {user.run('--version').out}")
    assert finding(user, "path") is None


@pytest.mark.parametrize("answer", ["", "n\n"])
def test_live_sends_nothing_without_a_yes(user, monkeypatch, answer):
    user.install("claude")
    monkeypatch.setattr("switchboard.doctor.live.run_trials", None)
    result = user.run("doctor", "--live", stdin=answer)
    assert (result.code, "claude demanding: claude-opus" in result.err, "Nothing was sent" in result.err) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("second", "cache_read", "ok"),
    [
        (LiveTurn(HAIKU, cached_tokens=40), True, True),
        (LiveTurn(HAIKU, cached_tokens=0), False, False),
        (LiveTurn(OPUS, cached_tokens=0), None, True),
        (LiveTurn(HAIKU, problem="the provider answered HTTP 400"), None, False),
        (LiveTurn(HAIKU, "high", cached_tokens=40, thinking_accepted=False), True, False),
        (None, None, False),
    ],
)
def test_a_tier_passes_only_with_a_second_turn_that_kept_its_cache(second, cache_read, ok):
    result = LiveResult(None, LiveTurn(HAIKU), second)
    assert (result.cache_read, result.ok) == (cache_read, ok)


@pytest.mark.real_cli
@pytest.mark.slow
def test_live_reports_on_each_tier_of_each_cli(sandbox, monkeypatch):
    def refusing_a_step_down(body, *others, readable=anthropic_thinking.readable):
        if (kept := readable(body, *others)) and "Use the standard tier" in json.dumps(body["messages"]):
            raise RejectedError(anthropic_thinking.BOUND_ERROR)
        return kept

    refusal = {"error": {"message": "Not for account 12345", "code": "model_not_found"}}
    sandbox.openai.enqueue(lambda exchange: exchange.json(400, refusal), path="/responses")
    # Claude Code answers this by sending the step down again without its thinking.
    monkeypatch.setattr(anthropic_thinking, "readable", refusing_a_step_down)
    result = sandbox.run("doctor", "--live", "--yes", "--json", timeout=170)
    rows = {(row["tool"], row["tier"]): row for row in json.loads(result.stdout)["live"]}
    refused = rows.pop(("codex", "routine"))
    assert (result.returncode, refused["accepted"], refused["status"], len(rows)) == (1, False, 400, 7)
    assert [key for key, row in rows.items() if not row["ok"]] == [("claude", "standard")], rows
    assert all(row["answeredBy"] == row["model"] and row["problem"] is None for row in rows.values())
    assert rows["claude", "standard"]["thinkingAccepted"] == {"effortChange": True, "stepUp": True, "stepDown": False}
    assert list(rows["codex", "standard"]["thinkingAccepted"]) == ["effortChange", "stepUp", "stepDown"]
    assert all(rows[tool, "standard"]["cacheRead"] for tool in ("claude", "codex"))
    assert len({row["model"] for (tool, _), row in rows.items() if tool == "claude"}) == 3
    paid = {model.id for model in CATALOG.models if model.paid_credits}
    assert not paid & {turn.body["model"] for turn in sandbox.anthropic.turns}
    assert [text for text in (str(sandbox.root), JEV_KEY, "12345") if text in result.stdout] == []
    assert (sandbox.conversations(), sandbox.jev.requests) == ([], [])
