"""Launches learn the account's usage limits from replies, steer by them and share them."""

import base64
import json
import time
from dataclasses import replace

import pytest

from switchboard.agents.wire import Reply
from switchboard.core.plain import PlainCli
from switchboard.core.summary import route_line
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.reports.models import tiers_by_tool
from switchboard.routing.allowance import AllowanceWatch, login_of
from tests.routing.test_adapting import BETAS, Cli
from tests.routing.test_router import asynchronous

OPUS, SONNET, HAIKU = "claude-opus-5-6", "claude-sonnet-5-6", "claude-haiku-5-5"
SOL, ASTRA = "gpt-6.2-sol", "gpt-6.3-astra"


class Launch(Cli):
    def start(self):
        super().start()
        self.env = {"SWITCHBOARD_HOME": str(self.home), "HOME": str(self.home), "PATH": str(self.home)}
        self.limits = AllowanceWatch(self.tool, self.env)
        self.pipeline = RoutingPipeline(self.router, self.pipeline.wire, limits=self.limits)

    async def new(self, task, headers=None, events=b""):
        """The pair of a new conversation, whose reply has these headers and events."""
        self.history, self.session = [], f"{self.session}n"
        pair = (await self.ask(task, answer=False))[:2]
        self.pipeline.accepted(self.exchange, headers or {}).feed(events)
        self.pipeline.finished(self.exchange)
        self.history.append(self.said("assistant", "Done."))
        return pair

    async def limited(self, headers, error=None):
        return await self.pipeline.refused(self.exchange, Reply(429, headers, json.dumps({"error": error}).encode()))

    @property
    def line(self):
        return self.pipeline._route_line(self.session)


def soon(seconds=3600):
    return str(int(time.time()) + seconds)


def unified(**figures):
    return {f"anthropic-ratelimit-unified-{name.replace('__', '-').lstrip('w')}": v for name, v in figures.items()}


def rejected(claim, seconds=3600):
    return unified(status="rejected", representative__claim=claim, reset=soon(seconds))


def used(share, **more):
    return unified(**{"w5h__utilization": str(share), "w5h__reset": soon(), **more})


@asynchronous
async def test_a_first_task_that_meets_a_models_limit_goes_to_the_nearest_tier_and_later_launches_know(tmp_path):
    cli = Launch(tmp_path)
    assert (await cli.ask("complex", answer=False))[0] == OPUS
    assert (await cli.limited(rejected("seven_day_opus"))).headers["x-should-retry"] == "true"
    assert (await cli.send())[0] == SONNET
    assert f"{OPUS} is at its usage limit" in cli.line and "opus weekly limit: used up, resets " in cli.line
    assert "excluded" not in cli.line
    await cli.pipeline.close()

    later = Launch(tmp_path)
    assert [(await later.new(task))[0] for task in ("complex", "demanding", "routine")] == [SONNET, SONNET, HAIKU]
    rows = tiers_by_tool(later.router.selector.policy, later.env)["claude"]
    assert "used up" in rows[0]["allowance"][0] and f"{OPUS} is at its usage limit" in rows[3]["notes"]


@asynchronous
async def test_a_limit_ends_at_its_reset_or_when_the_model_answers(tmp_path, monkeypatch):
    cli = Launch(tmp_path)
    await cli.ask("complex", answer=False)
    await cli.limited(rejected("seven_day_opus"))
    await cli.limits.close()  # a save that saw the clock below would drop the limit
    with monkeypatch.context() as patch:
        patch.setattr("switchboard.routing.allowance.now_ms", lambda: int(soon(3601)) * 1000)
        cli.session = "other"
        assert (await cli.send(answer=False))[0] == OPUS
    assert [(await cli.new(task))[0] for task in ("complex", "Use Opus: go", "complex")] == [SONNET, OPUS, OPUS]


@asynchronous
async def test_a_limit_met_midway_names_the_command_that_moves_the_conversation(tmp_path):
    cli = Launch(tmp_path)
    await cli.ask("complex")
    await cli.ask("yes", answer=False)
    reply = await cli.limited(rejected("seven_day_opus"))
    assert reply.status == 409 and b"switchboard pin claude s0 --tier standard" in reply.body
    assert (await cli.send(answer=False))[0] == OPUS


@asynchronous
async def test_a_limit_never_leads_below_the_lowest_tier_allowed(tmp_path):
    cli = Launch(tmp_path, minTier="complex")
    await cli.ask("complex", answer=False)
    assert await cli.limited(rejected("seven_day_opus")) is None
    assert (await cli.new("complex"))[0] == OPUS


@asynchronous
async def test_limits_never_lead_to_the_fast_tier(tmp_path):
    cli = Launch(tmp_path)
    await cli.ask("complex", answer=False)
    for family in ("opus", "sonnet"):
        await cli.limited(rejected(f"seven_day_{family}"))
        await cli.send(answer=False)
    assert [(await cli.new(task))[0] for task in ("routine", "standard")] == [HAIKU, SONNET]


@asynchronous
async def test_when_the_account_is_out_the_user_hears_whether_the_other_cli_has_room(tmp_path):
    claude, codex = Launch(tmp_path), Launch(tmp_path, "codex")
    await claude.ask("complex", answer=False)
    assert await claude.limited(rejected("five_hour")) is None
    assert "5-hour limit: used up, resets " in claude.line and "Codex is not installed" in claude.line
    for tool in ("claude", "codex"):
        (tmp_path / tool).touch(0o755)
    assert "Codex has no known limit: `switchboard codex`" in claude.line
    await claude.pipeline.close()
    await codex.ask("standard", answer=False)
    reply = await codex.limited({}, {"type": "usage_limit_reached", "resets_at": int(soon())})
    assert reply.status == 429 and "Claude Code is out too, until " in reply.headers["x-codex-promo-message"]


@asynchronous
async def test_codex_windows_come_from_headers_and_events_and_are_known_by_their_length(tmp_path):
    cli = Launch(tmp_path, "codex")
    week = {"used-percent": "69.5", "window-minutes": "10080", "reset-at": soon()}
    await cli.new("standard", {f"x-codex-primary-{name}": value for name, value in week.items()})
    assert "limit" not in cli.line
    window = {"used_percent": 82.0, "window_minutes": 10080, "reset_at": int(week["reset-at"])}
    event = json.dumps({"type": "codex.rate_limits", "rate_limits": {"secondary": window}})
    await cli.new("standard", events=f"data: {event}\n\n".encode())
    assert cli.line.count("limit") == 1 and "weekly limit: 18% left, resets " in cli.line
    await cli.ask("yes", answer=False)
    await cli.limited({"x-codex-active-limit": "codex_x"}, {"type": "usage_limit_reached", "resets_at": int(soon())})
    assert (await cli.new("complex"))[0] == ASTRA


@asynchronous
async def test_past_the_share_to_conserve_routes_go_one_effort_lower_and_the_highest_tier_waits(tmp_path):
    cli = Launch(tmp_path, conserveAbove=0.8, allowPaidCredits=True)
    await cli.new("standard", used(0.79))
    assert await cli.new("standard medium", used(0.8)) == (SONNET, "medium") and "conserving" not in cli.line
    assert await cli.new("standard medium") == (SONNET, "low") and "one effort lower" in cli.line
    await cli.ask("yes")
    assert "one effort lower" in cli.line
    assert await cli.new("routine medium") == (HAIKU, "medium") and "conserving" not in cli.line
    assert (await cli.new("demanding"))[0] == OPUS and "Use demanding:" in route_line(cli.router.peek(cli.session)[0])
    assert await cli.new("Use highest: go") == ("claude-fable-5-2", "xhigh")


@pytest.mark.parametrize(
    "headers",
    [
        {},
        used("nan"),
        used("many"),
        used(-1),
        used(0.9, w5h__reset=soon(-5)),
        used(0.9, w5h__reset=soon() + "000"),
        used(0.9, w5h__status="rejected"),
        used(1.2, w5h__status="rejected"),
        unified(w5h__utilization="0.9"),
    ],
    ids=["none", "nan", "words", "negative", "over", "milliseconds", "at odds", "answered", "no reset"],
)
@asynchronous
async def test_missing_stale_or_contradictory_figures_change_nothing(tmp_path, headers):
    cli = Launch(tmp_path, conserveAbove=0.5)
    await cli.new("standard", headers)
    assert await cli.new("standard medium") == (SONNET, "medium") and "limit" not in cli.line
    await cli.pipeline.close()
    assert not (tmp_path / "headless").exists()


@asynchronous
async def test_a_key_and_a_subscription_do_not_share_their_limits(tmp_path, monkeypatch):
    cli = Launch(tmp_path)
    await cli.ask("complex", answer=False)
    await cli.limited(rejected("seven_day_opus"))
    await cli.limits.close()  # a save that saw the clock below would drop the limit
    with monkeypatch.context() as patch:
        patch.setitem(BETAS, "x-api-key", "dummy")
        assert (await cli.new("complex"))[0] == OPUS and "limit" not in cli.line
    assert (await cli.new("complex"))[0] == SONNET


@asynchronous
async def test_a_throttle_is_no_limit_and_nothing_is_conserved_by_default(tmp_path):
    cli = Launch(tmp_path)
    await cli.ask("complex", answer=False)
    assert await cli.limited({"retry-after": "5"}) is None
    await cli.new("standard", used(0.99))
    assert await cli.new("complex medium") == (OPUS, "medium") and "5-hour limit: 1% left" in cli.line


PAID = {
    "claude": unified(overage__in__use="true"),
    "codex": {
        "x-codex-credits-has-credits": "True",
        "x-codex-primary-used-percent": "100",
        "x-codex-primary-reset-at": soon(),
    },
}


@pytest.mark.parametrize(
    ("tool", "headers", "baseline", "held", "free"),
    [
        ("claude", PAID["claude"], (OPUS, "medium"), (OPUS, "medium"), (OPUS, "xhigh")),
        (
            "claude",
            rejected("five_hour") | unified(overage__status="allowed"),
            (SONNET, "high"),
            (SONNET, "high"),
            (OPUS, "xhigh"),
        ),
        ("codex", PAID["codex"], (ASTRA, "low"), (ASTRA, "low"), (ASTRA, "xhigh")),
    ],
)
@asynchronous
async def test_paid_extra_usage_is_shown_and_keeps_routes_at_the_baseline_until_it_ends(
    tmp_path, tool, headers, baseline, held, free
):
    cli = Launch(tmp_path, tool)
    cli.router.selector = replace(cli.router.selector, plain=PlainCli(*baseline))
    await cli.new("standard", headers)
    assert "on paid extra usage" in cli.line
    assert await cli.new("demanding xhigh", headers) == held
    assert "no higher than your plain CLI" in cli.line
    assert (await cli.ask("wrong"))[:2] == held  # and its reply is not paid for
    assert ("paid extra usage" in cli.line, await cli.new("demanding xhigh")) == (False, free)


@asynchronous
async def test_paid_usage_holds_nothing_back_once_it_is_allowed_but_is_still_conserved(tmp_path):
    cli = Launch(tmp_path, "codex", allowPaidCredits=True, conserveAbove=0.9)
    await cli.new("standard", PAID["codex"])
    assert await cli.new("complex max", PAID["codex"]) == (SOL, "xhigh")
    assert "on paid extra usage" in cli.line


def chatgpt(user, renewal):
    claims = json.dumps({"https://api.openai.com/auth": {"chatgpt_user_id": user}, "iat": renewal})
    return f"head.{base64.urlsafe_b64encode(claims.encode()).decode().rstrip('=')}.signature"


def test_a_login_is_the_same_to_a_launch_and_a_headless_turn_and_outlives_a_renewal(tmp_path):
    def claude(account, folder, request=None, **env):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / ".claude.json").write_text(json.dumps({"oauthAccount": {"accountUuid": account}}))
        return login_of("claude", {"HOME": str(tmp_path), "CLAUDE_CONFIG_DIR": str(tmp_path / folder), **env}, request)

    def codex(user, renewal, in_request):
        (tmp_path / "auth.json").write_text(
            json.dumps({"tokens": {"account_id": "team", "access_token": chatgpt(user, 0)}})
        )
        request = {"chatgpt-account-id": "team", "authorization": f"Bearer {chatgpt(user, renewal)}"}
        return login_of("codex", {"CODEX_HOME": str(tmp_path)}, request if in_request else None)

    same = [
        {claude("a", "one"), claude("a", "two"), claude("a", "one", {"authorization": "Bearer renewed"})},
        {claude("b", "one")},
        {claude(None, "one")},
        {claude(None, "two")},
        {claude("a", "one", ANTHROPIC_API_KEY="key"), claude("a", "one", {"x-api-key": "key"})},
        {
            claude("a", "one", request, CLAUDE_CODE_OAUTH_TOKEN="fixed")
            for request in (None, {"authorization": "Bearer fixed"})
        },
        {codex("a", 0, False), codex("a", 1, True)},
        {codex("b", 0, False)},
    ]
    assert [len(names) for names in same] == [1] * len(same)
    assert len(set().union(*same)) == len(same)
