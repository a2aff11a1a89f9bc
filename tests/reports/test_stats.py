"""`stats`. The expected amounts are worked out from the providers' price lists, not from the catalog."""

import re
import shlex
import sys
from html.parser import HTMLParser

import pytest
from pytest import approx

from switchboard.agents.catalog import CATALOG
from switchboard.core.answers import Failure, Judgement
from switchboard.core.listed import ListedModel
from switchboard.core.pricing import dollars
from switchboard.core.step import first_decision
from switchboard.reports.history import LAUNCHES
from switchboard.reports.wording import compact
from switchboard.store.ledger import Ledger
from tests.routing.doubles import ASTRA, HAIKU_4_5, LUNA, OPUS, SOL, SONNET, TIMEOUT, judged, selector

UNPRICED = "claude-opus-9"


def classify(user, *judgements, first=True):
    with Ledger(user.home) as ledger:
        for judgement in judgements:
            decision = first_decision(selector(), "", judgement)
            ledger.add_classification(decision if first else decision.but(reason="pinned"), tier="standard")


def costs(user, *options):
    result = user.json("stats", *options)
    return result["costUsd"], result["baselineCostUsd"]


def test_nothing_recorded(user, tmp_path):
    assert user.run("stats").out == f"No usage is recorded yet. Start a conversation with {LAUNCHES}.\n"
    assert "No usage is recorded since" in user.run("stats", "--since", "7d", "--html", tmp_path / "page.html").out
    assert "No usage" in (tmp_path / "page.html").read_text()
    result = user.json("stats")
    assert (result["costUsd"], result["baselineCostUsd"], result["cacheHitRate"], result["groups"]) == (0, 0, None, [])
    assert not user.home.exists()


def test_each_kind_of_token_has_its_price_and_each_tool_its_baseline(user):
    user.reply(HAIKU_4_5, 100_000, 60_000, 30_000, 2000, hour=10_000)
    haiku, opus = 0.01 + 0.006 + 0.025 + 0.02 + 0.01, 0.04 + 0.012 + 0.1 + 0.08 + 0.04
    assert costs(user) == approx((haiku, opus))
    user.reply(LUNA, 100_000, 50_000, None, 10_000)
    result = user.json("stats")
    assert (result["costUsd"], result["baselineCostUsd"]) == approx((haiku + 0.0105, opus + 0.205))
    assert result["savedUsd"] == approx(opus + 0.205 - haiku - 0.0105)
    assert (result["cacheHitRate"], result["cacheWriteTokens"], result["outputTokens"]) == (0.55, 30_000, 12_000)
    assert (result["baselineModels"], result["estimate"]) == ({"claude": OPUS, "codex": SOL}, True)
    said = user.run("stats").out
    assert "Costs are an estimate at list prices dated 2026-12" in said
    assert said.startswith("Routing saved $0.40 (83%) in all recorded use. 2 replies cost $0.0815, against $0.48 for")


def test_the_first_sentence_compares_only_what_has_both_prices(user):
    user.reply(SONNET, 100_000, 0, 0, 0, baseline=UNPRICED)
    assert user.run("stats").out.startswith("1 reply cost $0.20 in all recorded use. The saving is unknown")
    user.reply(SONNET, 100_000, 0, 0, 0, baseline=OPUS)
    assert "2 replies cost $0.40, and those that can be compared $0.20, against $0.40 " in user.run("stats").out


@pytest.mark.parametrize(("by", "kept"), [("day", "newest"), ("project", "dearest")])
def test_a_terminal_gets_one_screen_and_a_pipe_gets_every_row(user, monkeypatch, by, kept):
    for days in range(12):
        user.reply(SONNET, 10**9 // (days + 1), 0, 0, 0, days=days, project=f"/{'long/' * 12}{days}")
    piped = user.run("stats", "--by", by).out
    rows = [line.split() for line in piped.splitlines() if " 0.0% " in line]
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    lines = user.run("stats", "--by", by).out.splitlines()
    assert len(rows) == 12 and len(lines) < 24 and max(map(len, lines)) <= 80
    shown = [line.split() for line in lines if " 0.0% " in line]
    assert [row[1:] for row in shown] == [row[1:] for row in (rows[2:] if by == "day" else rows[:10])]
    assert f"Showing the {kept} 10 of 12." in lines


@pytest.mark.parametrize("model", [model for model in CATALOG.models if model.price and model.price.long_prompt])
def test_the_long_prompt_price_starts_one_token_past_each_threshold(user, model):
    price, size = model.price, model.price.long_prompt
    user.reply(model.id, size, output=1000)
    user.reply(model.id, size, output=1000)
    short = 2 * (size * price.input + 1000 * price.output) / 1e6
    assert costs(user)[0] == approx(short)
    user.reply(model.id, size + 1, output=1000)
    long = (size + 1) * price.input * price.long_input_factor + 1000 * price.output * price.long_output_factor
    assert costs(user)[0] == approx(short + long / 1e6)


def test_the_baseline_has_its_own_threshold_and_a_sum_of_requests_has_none(user):
    user.reply(SONNET, 300_000, 100_000, output=10_000)
    assert costs(user, "--baseline", SOL) == approx((0.4 + 0.01 + 0.1, 0.8 + 0.02 + 0.15))
    user.reply(SOL, 1_000_000, output=0, summed=True)
    assert costs(user)[0] == approx(0.51 + 2)


def test_baselines(user, monkeypatch):
    user.reply(HAIKU_4_5, 1000, output=0)
    assert costs(user, "--baseline", "astra")[1] == costs(user, "--baseline", ASTRA)[1] == approx(0.008)
    assert f"Did you mean {OPUS}?" in user.refused("stats", "--baseline", "claude-opsu-5-6").text
    monkeypatch.setattr(
        "switchboard.settings.selectors.cli_models", lambda *_: (ListedModel("gpt-9-sol", "Sol", (), True),)
    )
    assert costs(user, "--baseline", "gpt-9-sol")[1] is None
    user.policy(routing={"claude": {"complex": "claude-sonnet"}})
    assert costs(user)[1] == approx(0.002)


def test_an_unknown_price_is_never_zero_and_never_blanks_the_rest(user):
    user.reply(UNPRICED, 1000, output=100)
    assert costs(user) == (None, None)
    assert "$0.00 " not in user.run("stats").out
    user.reply(HAIKU_4_5, 1000, output=0)
    result = user.json("stats")
    assert (result["costUsd"], result["baselineCostUsd"], result["savedUsd"]) == (0.001, 0.004, 0.003)
    assert (result["unpricedReplies"], result["unpricedModels"]) == (1, [UNPRICED])
    assert result["priced"] == {"replies": 1, "costUsd": 0.001, "baselineCostUsd": 0.004}
    assert [(group["key"], group["costUsd"]) for group in result["groups"]] == [(HAIKU_4_5, 0.001), (UNPRICED, None)]
    assert re.search(r"saved \$0\.0030 \(75%\).*\n\nLeft out: +1 reply with no price\n", user.run("stats").out)


def test_a_reply_whose_baseline_has_no_price_is_in_the_cost_and_not_in_the_saving(user):
    user.reply(HAIKU_4_5, 1000, output=0)
    user.reply(HAIKU_4_5, 2000, output=0, baseline=UNPRICED)
    assert (*costs(user), user.json("stats")["savedUsd"]) == (0.003, 0.004, 0.003)
    assert "from the baseline and the saving, 1 reply" in user.run("stats").out


def test_the_note_on_an_unknown_price_gives_a_command_that_sets_it(user):
    user.reply("my gateway's model", 1000, output=100)
    command = re.search(r"switchboard (config set .*')", user.run("stats").out)[1]
    assert user.run(*shlex.split(re.sub(r"\bUSD\b", "2", command))).code == 0
    assert costs(user)[0] == approx(0.0022)


def test_an_unknown_baseline_price_points_to_a_relative_that_has_one(user):
    user.reply(HAIKU_4_5, 1000, output=100, baseline=UNPRICED)
    assert "--baseline claude-opus-5-6" in user.run("stats").out


def test_each_reply_is_compared_with_its_own_baseline_or_else_with_the_strong_tier(user):
    user.reply(HAIKU_4_5, 1000, output=0, baseline=SONNET)
    assert costs(user) == approx((0.001, 0.002))
    assert "complex tier" not in user.run("stats").out
    user.reply(HAIKU_4_5, 1000, output=0)
    assert costs(user) == approx((0.002, 0.002 + 0.004))
    assert "For 1 reply the plain CLI's own model is not known, so the complex tier" in user.run("stats").out


def test_a_price_for_no_known_model_is_refused_or_named(user):
    assert "Did you mean claude-opus-5-6?" in user.refused("config", "set", "prices.claude-opus-5.6.input", "1").text
    assert "Did you mean gpt-6-sol?" in user.refused("config", "set", "prices", '{"gpt6-sol": {"input": 1}}').text
    user.policy(prices={"claude-opsu-5-6": {"input": 1}, "claude-haiku-4-5": {"input": 1}})
    for command in (["stats"], ["config", "check"]):
        (warning,) = user.json(*command)["warnings"]
        assert "prices.claude-opsu-5-6" in warning and "Did you mean claude-opus-5-6?" in warning
        assert warning in user.run(*command).err
    assert "prices.claude-opsu-5-6" in user.run("doctor").out
    assert user.run("config", "set", "history.limit", "5").code == 0


def test_a_tiny_loss_is_not_minus_zero_percent(user):
    user.reply(OPUS, 10**6, output=0)
    user.reply("claude-fable-5-1", 100, output=0)
    assert "Routing cost $0.0006 (0%) more" in user.run("stats").out


def test_the_users_prices(user):
    user.reply(UNPRICED, 4000, 1000, 2000, 1000, hour=1000)
    user.policy(prices={UNPRICED: {"input": 1, "output": 10}})
    assert costs(user)[0] is None
    user.policy(prices={UNPRICED: {"input": 1, "output": 10, "cacheRead": 0, "cacheWrite": 3}, OPUS: {"input": 10}})
    assert costs(user) == approx(((1 + 0 + 3 + 2 + 10) / 1000, (10 + 0.2 + 5 + 20 + 20) / 1000))
    assert f"your own for {OPUS}, {UNPRICED}" in user.run("stats").out


def test_an_own_price_keeps_the_long_prompt_rule_and_an_id_needs_no_date(user):
    user.reply(SOL, 300_000, output=0)
    user.reply("claude-haiku-4-5", 1000, output=0)
    assert costs(user)[0] == approx(1.2 + 0.001)
    user.policy(prices={SOL: {"input": 1}, HAIKU_4_5: {"input": 7}})
    assert costs(user)[0] == approx(0.6 + 0.007)


def test_missing_counters_are_not_zero(user):
    user.reply(SONNET)
    result = user.json("stats")
    assert (result["costUsd"], result["totalInputTokens"], result["incompleteReplies"]) == (None, None, 1)
    user.reply(SONNET, 1000, output=0)
    result = user.json("stats")
    assert (result["costUsd"], result["cachedInputTokens"], result["cacheHitRate"]) == (0.002, None, None)
    assert "1 reply came without full token counts" in user.run("stats").out
    user.reply(SONNET, 100, 50, output=0)
    assert user.json("stats")["cacheHitRate"] == 0.5


@pytest.mark.parametrize(
    ("by", "keys"),
    [
        ("model", [OPUS, LUNA]),
        ("tier", ["routine", "complex", "manual"]),
        ("project", ["/a", None]),
        ("tool", ["claude", "codex"]),
        ("day", None),
    ],
)
def test_each_breakdown_adds_up(user, by, keys):
    user.reply(OPUS, 1000, output=5, tier="complex", project="/a", days=3)
    user.reply(OPUS, 2000, output=5, tier="manual", project="/a")
    user.reply(LUNA, 3000, output=5, tier="routine")
    result = user.json("stats", "--by", by)
    found = [group["key"] for group in result["groups"]]
    assert found == (keys or [min(found), max(found)])
    for figure in ("costUsd", "baselineCostUsd", "replies", "totalInputTokens"):
        assert sum(group[figure] for group in result["groups"]) == approx(result[figure])
    assert re.search(rf"^{by.title()} +Replies", user.run("stats", "--by", by).out, re.MULTILINE)
    assert user.json("stats", "--by", by, "--since", "2d")["totalInputTokens"] == 5000


def test_fallbacks_by_cause_and_latency(user):
    blank = Judgement(Failure("no-task", "no text"))
    classify(user, *[judged()] * 15, TIMEOUT, TIMEOUT, judged(context="false"), judged(truncated=True), blank)
    classify(user, judged(), TIMEOUT, first=False)
    result = user.json("stats")
    assert (result["firstTurns"], result["fallbackRate"]) == (20, 0.25)
    rates = {cause: found["rate"] for cause, found in result["fallbacks"].items()}
    assert rates == {"timeout": 0.1, "insufficient-context": 0.05, "task-too-long": 0.05, "no-task": 0.05}
    assert result["followUpFailures"] == {"timeout": {"count": 1, "rate": 0.5}}
    assert result["classifierLatencyMs"] == {"p50": approx(12.5, abs=0.5), "p95": 3000, "max": 3000}
    said = user.run("stats", "--verbose").out
    assert said.startswith("Tasks were judged, but no reply was counted.")
    assert "25.0% of 20 first turns (timeout 10.0%" in said and "50.0% of 2 follow-ups" in said


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.text += f"{text}\n"


@pytest.mark.parametrize("days", [0, 500])
def test_the_page_stands_alone_and_keeps_users_text_as_text(user, tmp_path, days):
    hostile = '"><img src=x onerror=alert(1)></title><script>&amp;'
    user.reply(hostile, 1000, output=5, project=f"/{hostile}", days=days)
    for number in range(13):
        user.reply(HAIKU_4_5, 1000, 500, 0, 5, project=f"/p{number}")
    classify(user, judged(), TIMEOUT)
    assert user.json("stats", "--html", tmp_path / "page.html")["replies"] == 14
    page = Page(tmp_path / "page.html")
    assert f"/{hostile}\n" in page.text and "\n3 more\n" in page.text
    assert "rect" in page.tags and not {"script", "img", "link"} & set(page.tags)
    assert not {"src", "href", "onerror"} & page.attributes and "url(" not in page.text
    assert all(words in page.text for words in ("prefers-color-scheme: dark", "an estimate", "unknown", "timeout"))
    assert ("Each column is 7 days" in page.text) == bool(days)


def test_the_page_shows_a_loss_as_a_loss(user, tmp_path):
    user.reply(ASTRA, 100_000, output=0)
    user.run("stats", "--html", tmp_path / "page.html")
    assert "-$0.60\n300% more than the baseline" in Page(tmp_path / "page.html").text
    assert user.refused("stats", "--html", tmp_path / "missing" / "page.html").code == "unwritable"


def test_amounts_and_counts():
    amounts = [None, 0, 0.00001, 0.0123, -1234.5]
    assert list(map(dollars, amounts)) == ["unknown", "$0.00", "<$0.0001", "$0.0123", "-$1,234.50"]
    assert list(map(compact, [None, 9999, 12_345, 999_999, 2.5e9])) == ["-", "9,999", "12.3k", "1.0M", "2.5B"]
