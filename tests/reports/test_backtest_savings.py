"""What `backtest` says is saved, and beside what. `test_backtest.py` has the prices that the amounts come from."""

import sys

import pytest
from pytest import approx

from tests.reports.histories import (
    EASY,
    HAIKU,
    HARD,
    JEV,
    ON_HAIKU,
    ON_OPUS,
    ON_SONNET,
    OPUS,
    SONNET,
    USUAL,
    WRONG,
    Claude,
    Codex,
)

GO_ON = "Yes @kind:continue"


def totals(found):
    return tuple(found[name]["costUsd"] for name in ("actual", "baseline", "routed"))


def for_an_hour(written):
    return {"cache_creation": {"ephemeral_1h_input_tokens": written}}


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        (lambda: Claude(model="claude-opus-4-6").turn(HARD), (0.075, ON_OPUS, ON_OPUS)),
        (lambda: Claude(model="claude-opus-4-5-20251101").turn(USUAL), (0.075, ON_OPUS, ON_SONNET)),
        (lambda: Claude(model="claude-sonnet-4-6").turn("Hello @vague"), (0.045, ON_SONNET, ON_SONNET)),
        (lambda: Claude(model="claude-3-5-sonnet-20241022").turn(USUAL), (None, ON_SONNET, ON_SONNET)),
        (lambda: Codex(model="gpt-5.5").turn(USUAL), (0.08, 0.03, 0.03)),
        (lambda: Codex(model="gpt-6-astra").turn(USUAL), (0.15, 0.12, 0.03)),
    ],
)
def test_a_fall_in_list_prices_is_no_saving(backtest, history, expected):
    history()
    found = backtest()
    assert totals(found) == approx(expected)
    assert found["savedUsd"] == approx(expected[1] - expected[2])
    assert found["baseline"].keys() == found["actual"].keys()


def test_a_model_that_the_user_named_saves_nothing_either(backtest):
    chosen = Claude(model="claude-opus-4-6").say("<local-command-stdout>Set model to Opus</local-command-stdout>")
    chosen.turn(EASY).subagent("search", model="claude-haiku-4-5-20251001").turn(EASY)
    found = backtest()
    assert totals(found) == approx((0.075 + 0.015, ON_OPUS + ON_HAIKU, ON_OPUS + ON_HAIKU))
    assert [one["costUsd"] for one in found["alternatives"]] == approx([ON_OPUS + ON_HAIKU] * 4)


def test_unpriced_replies_are_left_out_of_both_sides_and_named(backtest, user):
    Claude("known").turn(USUAL)
    Claude("gateway", model="glm-4.7").turn(USUAL)
    Codex(model="switchboard").turn(EASY)
    found = backtest()
    assert (*totals(found), found["savedUsd"]) == approx((ON_OPUS, ON_OPUS, ON_SONNET, ON_OPUS - ON_SONNET))
    assert (found["actual"]["replies"], found["routed"]["unpricedReplies"]) == (3, 2)
    assert (found["compacted"]["costUsd"], found["alternatives"][1]["costUsd"]) == approx((ON_SONNET, ON_SONNET))
    assert "glm-4.7" in found["unpricedModels"]
    assert "Left out:     2 replies with no price" in user.run("backtest", *JEV).out


def test_a_past_models_fast_mode_can_be_given_a_price(backtest):
    Claude(model="claude-opus-4-6").turn(HARD, speed="fast")
    found = backtest()
    assert (totals(found), found["unpricedModels"]) == (approx((None, 0.12, 0.12)), ["claude-opus-4-6"])
    assert any(note.endswith("config set prices.claude-opus-4-6.rates.fast FACTOR") for note in found["notes"])
    assert backtest(prices={"claude-opus-4-6": {"rates": {"fast": 6}}})["actual"]["costUsd"] == approx(0.45)


def test_each_tier_is_priced_with_the_turns_that_it_leaves_on_a_weaker_model(backtest):
    Claude("hard").turn(HARD).turn(WRONG)
    Claude("usual").turn(USUAL).turn(WRONG)
    found = backtest(allowPaidCredits=True)
    assert (found["hardTurns"], found["correctedTurns"]) == (1, 2)
    assert [(one["name"], one["costUsd"], one["onWeakerModel"]) for one in found["alternatives"]] == [
        ("routine", approx(4 * ON_HAIKU), {"hard": 1, "corrected": 1}),
        ("standard", approx(4 * ON_SONNET), {"hard": 1, "corrected": 1}),
        ("complex", approx(4 * ON_OPUS), {"hard": 0, "corrected": 0}),
        ("demanding", approx(4 * 0.12), {"hard": 0, "corrected": 0}),
    ]
    assert found["onWeakerModel"] == {"baseline": {"hard": 0, "corrected": 0}, "routed": {"hard": 0, "corrected": 0.5}}


def test_a_higher_cost_is_said_first_with_what_it_buys_and_a_ceiling_that_works(backtest, user, tmp_path, monkeypatch):
    Claude(model=SONNET).turn(HARD)
    assert backtest()["savedUsd"] == approx(-ON_SONNET)
    said = user.run("backtest", *JEV, "--html", tmp_path / "page.html").out
    warning, command = said.split("\n\n")[0].rsplit("\n", 1)
    assert warning.startswith("Routing would have cost you more than the plain CLI, by $0.03 (100%).")
    assert "a stronger model for 1 of your 1 hard turn" in " ".join(warning.split())
    assert "would have cost you more" in (tmp_path / "page.html").read_text()
    assert user.run(*command.split()[1:]).code == 0
    whole = user.run("backtest", *JEV).out
    assert whole.startswith("Plain CLI:    $0.03")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    brief = user.run("backtest", *JEV).out
    assert brief.startswith("Plain CLI:    $0.03") and "Always standard" in brief and len(brief.splitlines()) < 24
    assert user.run("backtest", *JEV, "--verbose").out.split() == whole.split()


def test_spending_is_divided_by_its_cause(backtest):
    thread = Claude().turn(HARD, 0, 0, 100_000, 1000).reply(0, 100_000, 10_000, 0)
    thread.wait(600).reply(0, 20_000, 95_000, 0)  # expired: 90,000 again, and 5,000 new
    thread.reply(0, 15_000, 100_000, 0)  # broken
    thread.reply(0, 0, 30_000, 0)  # a new history, after a compaction
    found = backtest()
    assert found["spending"] == approx(
        {
            "cacheReadsUsd": 0.135 * 0.2,
            "newContextUsd": 0.145 * 5,
            "outputUsd": 0.02,
            "rewrittenAfterExpiryUsd": 0.09 * 5,
            "rewrittenAfterBreakUsd": 0.1 * 5,
        }
    )
    assert sum(found["spending"].values()) == approx(found["baseline"]["costUsd"])


def _paused(seconds, **kind):
    thread = Claude().turn(HARD, 0, 0, 100_000, 0, **kind)
    return thread.wait(seconds).reply(0, 0, 100_000, 0, **kind)


@pytest.mark.parametrize(
    ("history", "setting", "usd"),
    [
        (lambda: _paused(600), '"promptCacheTtl": "1h"', 1 - 0.82),
        (lambda: _paused(7200), None, None),
        (lambda: _paused(7200, **for_an_hour(100_000)), '"promptCacheTtl": "5m"', 1.6 - 1),
        (lambda: Claude().turn(HARD, 0, 0, 100_000, 0, **for_an_hour(100_000)).wait(600).reply(0, 100_000), None, None),
        (lambda: Claude().turn(HARD, speed="fast"), "/fast", ON_OPUS),
        (lambda: Codex().turn(HARD).wait(2400).reply(), None, None),
    ],
)
def test_a_setting_of_the_clis_own_is_named_if_it_would_have_saved_enough(backtest, user, history, setting, usd):
    history()
    advice = backtest()["settings"]
    assert [one["savedUsd"] for one in advice] == ([approx(usd)] if setting else [])
    if setting:
        assert setting in advice[0]["setting"] and setting in " ".join(user.run("backtest", *JEV).out.split())


def _grown(size):
    """A thread on Opus whose first request had 20,000 tokens, and whose second had `size`."""
    return Claude().turn(HARD, 0, 0, 20_000, 0).reply(0, 20_000, size - 20_000, 0)


def test_a_compaction_costs_its_summary_and_reading_again_and_then_saves_on_each_reply(backtest):
    thread = _grown(300_000).turn(HARD, 0, 300_000, 1000, 0)
    for _ in range(20):
        thread.reply(0, 301_000, 0, 0)
    found, kept = backtest(), 20_000 + 6000 + 20_000
    summary = 0.3 * 0.2 + 0.006 * 20
    reading_again = 3 * (kept * 0.2 + 200 * 20) / 1e6
    after = (kept + 1000) * (5 + 20 * 0.2) / 1e6
    assert found["compacted"]["costUsd"] == approx(0.3 * 5 + 0.02 * 0.2 + summary + reading_again + after)
    assert (found["compacted"]["compactions"], found["savedUsd"]) == (1, 0)
    assert found["compacted"]["savedUsd"] == approx(found["baseline"]["costUsd"] - found["compacted"]["costUsd"])
    assert [(one["setting"], one["modelled"]) for one in found["settings"]] == [
        ('"autoCompactWindow": 233000 in its settings', True)
    ]


@pytest.mark.parametrize(
    ("size", "prompt", "limit", "compactions"),
    [
        (200_000, HARD, 200_000, 0),
        (200_001, HARD, 200_000, 1),
        (400_000, None, 200_000, 0),
        (400_000, GO_ON, 200_000, 0),
        (400_000, WRONG, 200_000, 0),
        (400_001, None, 200_000, 1),
        (400_001, GO_ON, 200_000, 1),
        (300_000, HARD, 350_000, 0),
        (900_000, HARD, None, 0),
    ],
)
def test_compaction_waits_for_a_new_task_until_twice_the_limit(backtest, size, prompt, limit, compactions):
    thread = _grown(size)
    (thread.say(prompt) if prompt else thread).reply(0, size, 1000, 0)
    found = backtest(compactAt=limit)
    assert found["compacted"]["compactions"] == compactions
    assert (found["compacted"]["costUsd"] == approx(found["routed"]["costUsd"])) == (compactions == 0)


def test_a_history_that_the_cli_has_just_compacted_is_not_compacted_again(backtest):
    _grown(500_000).turn(HARD, 0, 0, 40_000, 0)
    assert backtest()["compacted"]["compactions"] == 0


def _with_one_id(thread, **marks):
    for row in thread.rows:
        if row["type"] == "assistant":
            row["message"]["id"] = "msg_1"
            row.update(marks)
    return thread.add(type="system")


@pytest.mark.parametrize("marks", [{}, {"requestId": "req_1"}, {"apiBlockIndex": 0}])
def test_replies_count_once_each_although_a_gateway_gives_them_one_id(backtest, marks):
    result = [{"type": "tool_result", "content": "ok"}]
    first = _with_one_id(Claude("a").turn(USUAL, 1000).turn(USUAL, 1000).say(result).reply(2000), **marks)
    _with_one_id(Claude("b").turn(USUAL, 1000), **marks)
    _with_one_id(first.subagent("c", model=HAIKU).turn(EASY, 1000), **marks)
    _with_one_id(first.fork("d").wait(60).turn(USUAL, 1000), **marks)
    found = backtest()
    assert (found["conversations"], found["actual"]["replies"], found["actual"]["totalInputTokens"]) == (3, 6, 7000)


@pytest.mark.parametrize(("second_block", "replies"), [(1, 1), (0, 2)])
def test_a_blocks_place_tells_the_rest_of_a_reply_from_another_like_it(backtest, second_block, replies):
    thread = Claude(model=OPUS).turn(USUAL).say([{"type": "tool_result", "content": "ok"}]).reply()
    _with_one_id(thread, apiBlockIndex=0).rows[3]["apiBlockIndex"] = second_block
    thread.add(type="system")
    assert backtest()["actual"]["replies"] == replies
