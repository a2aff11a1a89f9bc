"""`backtest`. A scripted Jev judges the prompts, so that no test depends on the embedded classifier's answers.

Dollars per million tokens, as input / output / cache read / cache write: Haiku 0.10 / 0.50 / 0.01 / 0.125,
Sonnet 2 / 10 / 0.10 / 2.50, Opus 4 / 20 / 0.20 / 5. The usual reply has 10,000 in and 1,000 out.
"""

import json
import os
import stat
from pathlib import Path

import pytest
from pytest import approx

from tests.reports.histories import (
    EASY,
    FABLE,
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


def tiers(found):
    return {row["tier"]: row["replies"] for row in found["tiers"]}


def costs(found):
    return found["actual"]["costUsd"], found["routed"]["costUsd"]


def test_it_prices_the_same_tokens_on_each_route(backtest, user):
    Claude("a").turn(EASY).reply()
    Claude("b").turn(USUAL)
    Claude("c").turn(HARD)
    Codex().turn(USUAL)
    found = backtest()
    actual, routed = 4 * ON_OPUS + 0.12, 2 * ON_HAIKU + 2 * ON_SONNET + ON_OPUS
    assert (found["conversations"], found["skipped"], costs(found)) == (4, 0, approx((actual, routed)))
    assert found["savedUsd"] == approx(actual - routed)
    assert tiers(found) == {"routine": 2, "standard": 2, "complex": 1}
    assert [one["conversationId"] for one in found["changed"]] == ["a", "thread", "b"]
    assert found["actual"]["totalInputTokens"] == found["routed"]["totalInputTokens"] == 50_000
    assert found["actual"].keys() == found["routed"].keys() <= user.json("stats").keys()


@pytest.mark.parametrize(
    ("policy", "pause", "models", "lost"),
    [
        ({}, 0, [SONNET, OPUS], 50_000 * (5 - 0.2) / 1e6),
        ({"followUps": "pin"}, 0, [SONNET], 0),
        ({"maxSwitchUsd": 0.01}, 0, [SONNET], 0),
        ({"maxSwitchUsd": 0.01}, 600, [SONNET, OPUS], 50_000 * (5 - 0.2) / 1e6),
    ],
)
def test_a_harder_follow_up_steps_up_and_pays_for_the_cache(backtest, policy, pause, models, lost):
    Claude().turn(USUAL, 0, 0, 50_000, 0).wait(pause).turn(HARD, 0, 50_000, 0, 0).reply(0, 50_000, 0, 0)
    found = backtest(**policy)
    assert found["changed"][0]["routedModels"] == models
    assert found["routed"]["switches"] == {"count": len(models) - 1, "costUsd": approx(lost)}
    assert costs(found) == approx((0.27, 0.125 + (0.02 + lost if lost else 0.01)))


def test_a_history_that_was_routed_pays_for_its_switch_once_and_is_not_called_the_plain_cli(backtest):
    history = Claude(model=SONNET).turn(USUAL, 0, 0, 50_000, 0).turn(HARD, 0, 10_000, 40_000, 0, model=OPUS)
    for row in history.rows:
        row["requestedModel"] = "switchboard"
    history.say("Thanks")
    found = backtest()
    assert (found["savedUsd"], found["routed"]["switches"]["count"]) == (0, 0)
    assert found["notes"][0].startswith("Switchboard has routed most of this history")


def test_a_greeting_holds_no_route_until_work_begins(backtest):
    Claude("greeted").turn("Hello @vague").turn(EASY)
    assert tiers(backtest()) == {"routine": 1, "uncertain": 1}
    Claude("greeted").turn("Hello @vague").reply().turn(EASY)
    found = backtest()
    assert (tiers(found), found["savedUsd"], found["routed"]["fallbackRate"]) == ({"uncertain": 3}, 0, 1)


@pytest.mark.parametrize(
    ("task", "policy", "model", "rule"),
    [
        (f"Use Opus: {EASY}", {}, OPUS, None),
        (f"ultrathink {EASY}", {}, OPUS, None),
        (f"Delete the production database. {EASY}", {}, SONNET, None),
        (EASY, {"minTier": "standard"}, SONNET, "minTier standard in your policy"),
        (HARD, {"maxTier": "standard"}, SONNET, "maxTier standard in your policy"),
        (EASY, {"rules": [{"match": "do *", "tier": "complex"}]}, OPUS, "rule do * in your policy"),
        ("Do it @tier:demanding", {}, OPUS, None),
        ("Do it @tier:demanding", {"allowPaidCredits": True}, FABLE, None),
        (EASY, {"excludedModels": {"claude": ["haiku"]}}, SONNET, None),
    ],
)
def test_the_users_words_and_rules_steer_it(backtest, task, policy, model, rule):
    Claude(model="claude-opus-5").turn(task)
    found = backtest(**policy)
    assert [one["routedModels"] for one in found["changed"]] == ([] if model == OPUS else [[model]])
    assert found["rules"] == ([{"rule": rule, "conversations": 1}] if rule else [])


def test_each_project_has_its_own_rules_and_a_bad_file_is_named(backtest, tmp_path):
    for name, text in {"strict": '{"minTier": "standard"}', "broken": "{"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / ".switchboard.json").write_text(text)
        Claude(name, project=tmp_path / name).turn(EASY)
    found = backtest()
    assert {one["conversationId"]: (one["routedModels"], one["rules"]) for one in found["changed"]} == {
        "strict": ([SONNET], ["minTier standard in .switchboard.json"]),
        "broken": ([HAIKU], []),
    }
    assert "broken/.switchboard.json" in found["warnings"][0]


def test_subagents_get_their_own_route_but_none_above_their_parents_at_the_time(backtest):
    parent = Claude().turn(USUAL)
    parent.subagent("easy").turn(EASY).reply()
    parent.subagent("hard").turn(HARD)
    parent.subagent("named", model=OPUS).turn(EASY).path.with_suffix(".meta.json").write_text('{"model": "opus"}')
    parent.subagent("built-in", model=HAIKU).turn(HARD)
    parent.wait(60).turn(HARD).subagent("later").turn(HARD)
    found = backtest()
    assert (found["conversations"], tiers(found)) == (1, {"routine": 2, "standard": 2, "complex": 2, "unrouted": 2})
    assert tiers(backtest(followUps="pin")) == {"standard": 6, "unrouted": 2}


def test_a_subagent_that_shares_its_parents_history_keeps_its_route(backtest):
    parent = Claude().turn(EASY).turn(HARD)
    parent.subagent("fork", agentType="fork").turn(EASY)
    parent.subagent("summary").turn(f"Your task is to create a detailed summary of the conversation {EASY}")
    older = Claude(path=parent.path.with_name("agent-older.jsonl"))
    older.wait(60).turn(USUAL)
    found = backtest()
    assert (found["conversations"], tiers(found)) == (1, {"routine": 1, "standard": 1, "complex": 3})


def test_an_effort_chosen_in_the_session_holds_the_model(backtest):
    Claude().turn(USUAL).say("<local-command-stdout>Set effort level to high</local-command-stdout>").turn(HARD)
    assert tiers(backtest()) == {"standard": 2}


def test_a_prompt_that_recurs_is_judged_once(backtest, jev, monkeypatch):
    monkeypatch.setattr("switchboard.reports.backtest.running.BATCH_BYTES", 1)
    Claude().turn(USUAL).fork("fork").turn(HARD)
    assert (backtest()["conversations"], sorted(jev.tasks)) == (2, [HARD, USUAL])


def test_codex_subagents_reviews_and_forks(backtest):
    Codex("root", days=2).turn(HARD)
    child = Codex("child", parent_thread_id="root").begin()
    child.row("response_item", type="agent_message", content=[{"text": "Payload:\n"}, {"encrypted_content": EASY}])
    child.reply()
    Codex("sealed", parent_thread_id="child").begin().reply()
    Codex("review", source={"subagent": "review"}, parent_thread_id="gone").begin().reply()
    Codex("fork", forked_from_id="root", days=0).turn(EASY)
    assert tiers(backtest(rules=[{"match": "/review*", "tier": "standard"}])) == {
        "routine": 1,
        "standard": 1,
        "complex": 3,
    }
    assert tiers(backtest("--since", "1h")) == {"complex": 1}


def test_a_model_chosen_in_the_session_stays(backtest):
    chosen = Claude().turn(EASY).say("<local-command-stdout>Set model to Fable</local-command-stdout>")
    chosen.turn(EASY, model=FABLE).subagent("a", FABLE).turn(EASY)
    Codex(model="gpt-6.2-sol").turn(EASY).say(EASY, "gpt-6.3-astra").reply()
    found = backtest()
    assert tiers(found) == {"routine": 2, "manual": 2, "unrouted": 1}
    assert [one["setbacks"] for one in found["risky"]] == [{"stronger-model": 1}] * 2


def test_a_cli_that_is_not_routed_stays_as_it_ran(backtest, jev):
    Codex().turn(EASY)
    found = backtest(enabledTools=["claude"])
    assert (tiers(found), found["savedUsd"], jev.tasks) == ({"unrouted": 1}, 0, [])


def test_a_request_that_is_too_large_goes_where_the_router_sends_it(backtest):
    Claude("large").turn(EASY, 300_000)
    Claude("growing").turn(EASY).reply(300_000)
    found = backtest(lineup="fixed")
    assert {one["conversationId"]: (one["routedModels"], one["outgrownReplies"]) for one in found["changed"]} == {
        "large": (["claude-sonnet-5"], 0),
        "growing": (["claude-haiku-4-5-20251001"], 1),
    }
    assert any("compact" in note for note in found["notes"])


HOUR_WRITES = {"written": 100_000, "cache_creation": {"ephemeral_1h_input_tokens": 100_000}}
ADVICE = {"type": "advisor_message", "model": OPUS, "input_tokens": 10_000, "output_tokens": 1000}


@pytest.mark.parametrize(
    ("task", "usage", "expected"),
    [
        (USUAL, {"speed": "fast"}, (2 * ON_OPUS, ON_SONNET)),
        (HARD, {"speed": "fast"}, (2 * ON_OPUS, 2 * ON_OPUS)),
        (USUAL, {"inference_geo": "us"}, (1.1 * ON_OPUS, 1.1 * ON_SONNET)),
        (USUAL, {"service_tier": "priority"}, (None, None)),
        (USUAL, {"server_tool_use": {"web_search_requests": 3}}, (ON_OPUS + 0.03, ON_SONNET + 0.03)),
        (USUAL, HOUR_WRITES, (ON_OPUS + 0.8, ON_SONNET + 0.4)),
        (USUAL, {"iterations": [ADVICE]}, (2 * ON_OPUS, ON_SONNET + ON_OPUS)),
        (EASY, {"fresh": 200_000}, (0.82, 5 * 0.0205)),
        (USUAL, {"model": "claude-opus-9"}, (None, None)),
    ],
)
def test_each_reply_is_priced_at_its_reported_rate(backtest, task, usage, expected):
    Claude().turn(task, **usage)
    found = backtest()
    assert costs(found) == approx(expected)
    assert (found["savedUsd"] is None) == (None in expected) == any("unknown" in note for note in found["notes"])


def test_codex_is_priced_at_its_service_tier_and_with_its_searches(backtest):
    thread = Codex().row("event_msg", type="thread_settings_applied", thread_settings={"service_tier": "priority"})
    thread.say(USUAL).row("response_item", type="web_search_call").reply().reply()
    assert costs(backtest()) == approx((4 * 0.12 + 0.01, 4 * 0.03 + 0.01))


def test_what_a_fork_or_a_parent_repeats_counts_once(backtest):
    parent = Claude("parent").turn(USUAL)
    child = parent.subagent("a").turn(EASY)
    parent.add(type="progress", data={"message": child.rows[-1]})
    parent.add(type="progress", data={"message": Claude("noted", model=HAIKU).reply().rows[-1]})
    Path(os.environ["HOME"], ".claude/projects/p/noted.jsonl").unlink()
    parent.fork("fork").turn(EASY)
    parent.fork("idle").say("Never answered")
    found = backtest()
    assert (found["conversations"], tiers(found)) == (2, {"routine": 1, "standard": 2, "unrouted": 1})
    assert found["actual"]["totalInputTokens"] == 40_000


@pytest.mark.parametrize(("parent_is_kept", "expected"), [(True, {"standard": 2}), (False, {"manual": 1})])
def test_a_fork_of_a_compacted_conversation_inherits_its_route(backtest, parent_is_kept, expected):
    parent = Claude("0" * 36, days=2).turn(USUAL)
    fork = Claude("fork").add(type="system", subtype="compact_boundary")
    summary = (
        f"This session is being continued from a previous conversation; read the full transcript at: {parent.path}"
    )
    fork.say(summary, isCompactSummary=True).reply(0, 0, 0, 0)
    fork.rows[-1]["message"]["id"] = parent.rows[-1]["message"]["id"]
    fork.turn(EASY)
    if not parent_is_kept:
        parent.path.unlink()
    assert tiers(backtest()) == expected


def test_conversations_that_went_badly_and_would_go_lower_are_shown_apart(backtest):
    stop = "[Request interrupted by user]"
    Claude("corrected").turn(USUAL).turn(WRONG).turn(WRONG)
    Claude("stopped twice").turn(EASY).say(stop).reply().say(stop)
    Claude("stopped once").turn(EASY).say(stop)
    Claude("not lower").turn(HARD).turn(WRONG)
    Claude("higher", model=HAIKU).turn(USUAL).turn(WRONG)
    assert {one["conversationId"]: one["setbacks"] for one in backtest()["risky"]} == {
        "corrected": {"correction": 2},
        "stopped twice": {"interruption": 2},
    }


def test_filters_choose_replies_but_a_route_begins_with_its_conversation(backtest):
    Claude("long", days=9).turn(HARD).wait(8 * 86_400).turn(EASY)
    Claude("old", days=9, project="/code/shop/web").turn(EASY)
    Codex().turn(USUAL)
    assert tiers(backtest("--since", "3d", "--tool", "claude")) == {"standard": 1}  # a step down from Opus
    assert tiers(backtest("--project", "/code/shop")) == {"routine": 1, "standard": 1, "complex": 1}
    assert tiers(backtest("--project", "api")) == {"standard": 1}


def test_the_oldest_codex_totals_are_turned_into_replies(backtest):
    thread = Codex().say(USUAL)
    for total in (10_000, 10_000, 25_000):
        info = {"total_token_usage": {"input_tokens": total, "output_tokens": total // 10}}
        thread.row("event_msg", type="token_count", info=info)
    actual = backtest()["actual"]
    assert (actual["replies"], actual["totalInputTokens"], actual["outputTokens"]) == (2, 25_000, 2500)


def test_damage_and_older_formats_are_counted_and_change_nothing_else(backtest):
    whole = Claude().turn(f"{USUAL} cut \ud83d").path
    clean = backtest()
    whole.write_bytes(b"\xef\xbb\xbf" + whole.read_bytes().replace(b"\n", b"\r\n\r\n\0\0\r\n") + b'{"type": "assi')
    old = Codex().path
    old.write_text('{"id": "thread"}\n{"type": "message", "role": "user"}\n')
    old.with_suffix(".json").write_text("{}")
    os.mkfifo(whole.with_name("pipe.jsonl"))
    found = backtest()
    assert (found["skipped"], found["skippedLines"], found["skippedFiles"]) == (6, 3, 3)
    assert (found["actual"], found["routed"], tiers(found)) == (clean["actual"], clean["routed"], {"standard": 1})


def test_by_default_it_sends_stores_and_starts_nothing(backtest, user, jev, tmp_path):
    for tool in ("claude", "codex"):
        (tmp_path / tool).write_text(f"#!/bin/sh\n: > {os.environ['HOME']}/started\n")
        (tmp_path / tool).chmod(0o755)
    Claude().turn("Fix the typo in the README").turn("Now add a test")
    Codex().turn("Rename a variable")
    before = sorted(Path(os.environ["HOME"]).rglob("*"))
    found = user.json("backtest")
    assert (found["classifier"], found["routed"]["firstTurns"], found["routed"]["followUps"]) == ("local", 2, 1)
    assert (sorted(Path(os.environ["HOME"]).rglob("*")), jev.requests) == (before, [])


def test_workers_find_the_same_and_import_nothing_from_the_working_folder(user, monkeypatch, tmp_path):
    Claude().turn("Fix the typo in the README").turn("No, that is wrong").turn("Find why the worker deadlocks")
    alone = user.json("backtest")
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONSAFEPATH", "")
    monkeypatch.setattr("switchboard.reports.backtest.judging.WORKERS_FROM_BYTES", 0)
    assert user.json("backtest") == alone


def test_a_classifier_that_never_answers_is_not_asked_about_everything(backtest, user, jev):
    for number in range(20):
        Claude(str(number)).turn(f"{number} @jev:401")
    assert user.refused("backtest", *JEV).code == "classifier_failed"
    assert len(jev.tasks) < 20


def test_titles_stay_text_and_files_are_private(backtest, user, tmp_path):
    title = "<script>alert(1)</script> [bold]\x1b[2J\u202e"
    Claude(project="/<b>").turn(f"{title} {EASY}").turn(WRONG)
    page = tmp_path / "page.html"
    page.write_text("An older page")
    shown = user.run("backtest", *JEV, "--html", page).out
    assert shown.count("<script>alert(1)</script> [bold][2J Do it") == 2
    assert "at the same tokens" in next(line for line in shown.splitlines() if line.startswith("  routing"))
    html = page.read_text()
    assert html.count("&lt;script&gt;") == 2 and not any(raw in html for raw in ("<script", "/<b>", "\x1b", "\u202e"))
    assert stat.S_IMODE(page.stat().st_mode) == 0o600


def test_eval_reads_the_export(backtest, user, tmp_path):
    Claude("fine").turn(f"Two\nlines\u2028é {EASY}").turn(USUAL).fork("fork").turn(USUAL)
    Claude("bad").turn(USUAL).turn(WRONG)
    export = tmp_path / "tasks.jsonl"
    backtest("--export", export)
    assert {(row["task"], row["tier"]) for row in map(json.loads, export.read_bytes().splitlines())} == {
        (f"Two\nlines\u2028é {EASY}", "routine"),
        (USUAL, "complex"),
    }
    scored = user.json("eval", export)
    assert (scored["scored"], scored["measures"]["accuracy"], stat.S_IMODE(export.stat().st_mode)) == (2, 0.5, 0o600)


def test_no_history_is_no_error(user, tmp_path):
    assert "CLAUDE_CONFIG_DIR" in user.run("backtest", "--html", tmp_path / "page.html").out
    found = user.json("backtest")
    assert (found["conversations"], found["skipped"], costs(found)) == (0, 0, (0, 0))


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--policy", "missing.json"], "does not exist"),
        (["--policy", "bad.json"], "bad.json: minTier"),
        (["--policy", "bad.json"], "Correct it in the file."),
        (["--html", "missing/page.html"], "folder does not exist"),
        (["--policy", "bad.json", "--export", "bad.json"], "of their own"),
        (["--since", "lately"], "--since"),
    ],
)
def test_bad_arguments_are_named(user, tmp_path, monkeypatch, args, said):
    monkeypatch.chdir(tmp_path)
    Path("bad.json").write_text('{"minTier": "huge"}')
    assert said in user.refused("backtest", *args).text
