"""What the real proxy counts."""

import contextlib
import sqlite3

import pytest

from switchboard.core.actions import Action
from switchboard.core.plain import PlainCli
from switchboard.core.records import Usage
from switchboard.core.turns import Kind, Turn
from switchboard.routing.accounting import Accounting
from switchboard.routing.observers import RequestRoute
from switchboard.store.ledger_file import ledger_path
from tests.core.test_default_pairs import shipped
from tests.proxy.client import shaped
from tests.proxy.conftest import InProcess
from tests.routing.doubles import HAIKU, LUNA, OPUS, SOL, SONNET


@pytest.fixture
def proxy(sandbox, user):
    sandbox.env["SWITCHBOARD_HOME"] = str(user.home)
    user.policy()
    running = InProcess(sandbox)
    yield running
    running.stop()


def rows(user, query):
    with contextlib.closing(sqlite3.connect(ledger_path(user.home))) as db:
        return db.execute(query).fetchall()


def test_every_reply_and_classification_is_counted_without_its_text(anthropic, proxy, user):
    client = proxy.start()
    path, headers, body = shaped("claude", "xyzzy @tier:routine", "xyzzy @jev:500", "xyzzy")
    side = {**headers, "x-claude-code-request-class": "auxiliary", "x-claude-code-session-id": "unpinned"}
    client.turn("xyzzy @tier:routine")
    client.turn("xyzzy", subagent=True)
    client.turn("xyzzy @tier:routine", "xyzzy @jev:500")
    client.turn("xyzzy @status:500 @jev:401", session="s2")
    client.send("/v1/messages/count_tokens", body, headers)
    client.send(path, body, side)
    client.send(path, {**body, "model": OPUS}, side)
    client.send(path, {**body, "model": SONNET}, headers)
    proxy.stop()

    reported = (request.usage["input_tokens"] for request in anthropic.inferences if request.usage)
    assert rows(user, "SELECT kind, model, tier, input, cache_read, cache_write, output FROM replies") == [
        (kind, model, tier, next(reported), 0, 0, 5)  # too short to be cached
        for kind, model, tier in [
            ("first", HAIKU, "routine"),
            ("subagent", HAIKU, "routine"),
            ("follow-up", HAIKU, "routine"),
            ("side", HAIKU, "routine"),
            ("unrouted", OPUS, "unrouted"),
            ("manual", SONNET, "manual"),
        ]
    ]
    result = user.json("stats")
    assert (result["firstTurns"], result["fallbackRate"], result["followUps"]) == (2, 0.5, 1)
    assert len(result["followUpFailures"]) == 1 and result["classifierLatencyMs"]["p50"] > 0
    assert b"xyzzy" not in user.ledger.read_bytes()


def test_openai_counts_its_cached_tokens_inside_the_input(proxy, user):
    client = proxy.start("codex")
    client.turn("a @tier:routine @tokens:100000 @cache:60000:0")
    client.turn("a @tier:complex @tokens:1000 @cache:none", session="s2")
    proxy.stop()
    strong, fast = sorted(user.json("stats")["groups"], key=lambda group: group["key"] == LUNA)
    assert (fast["totalInputTokens"], fast["costUsd"]) == (100_000, pytest.approx(0.004 + 0.0006 + 0.0000025))
    assert (strong["key"], strong["cachedInputTokens"]) == (SOL, None)
    assert rows(user, "SELECT tier FROM replies") == [("routine",), ("complex",)]


def test_in_plan_mode_the_baseline_is_the_modes(user):
    selector = shipped(plain=PlainCli(SONNET, "medium", plan_model=OPUS, plan_model_tokens=200_000))
    accounting = Accounting(selector, user.store)
    requests = [
        (Kind.FIRST, False, 100, SONNET),
        (Kind.FOLLOW_UP, True, 100, OPUS),
        (Kind.SUBAGENT, False, 100, OPUS),
        (Kind.CONTINUATION, True, 250_000, SONNET),
        (Kind.CONTINUATION, False, 100, SONNET),
    ]
    for kind, planning, tokens, _ in requests:
        turn = Turn("claude", kind, "scripted", "s1", planning=planning)
        accounting.replied(
            turn, RequestRoute(Action.KEEP, selector.select("complex")), Usage(total_input_tokens=tokens)
        )
    accounting.closed()
    assert rows(user, "SELECT baseline FROM replies") == [(baseline,) for *_, baseline in requests]


def test_a_corrupt_ledger_fails_no_request(proxy, user):
    user.ledger.write_text("not a database")
    client = proxy.start()
    assert [client.turn(*["a"] * turns).status for turns in (1, 2)] == [200, 200]
    proxy.stop()
    assert user.ledger.read_text() == "not a database"
    assert user.store.load_usage("claude", "s1").output_tokens == 5


@pytest.mark.parametrize("history", [20, 0])
def test_a_correction_counts_against_the_model_that_it_corrects(proxy, user, history, tmp_path):
    user.policy(history={"limit": history})
    client, prompts = proxy.start(), []
    for prompt in ("a @tier:routine", "b @kind:correction", "c @kind:continue", "d @jev:500", "e @tier:standard"):
        prompts.append(prompt)
        client.turn(*prompts)
    proxy.stop()
    assert user.json("stats")["corrections"] == [
        {"model": SONNET, "turns": 2, "corrected": 0, "rate": 0},
        {"model": HAIKU, "turns": 1, "corrected": 1, "rate": 1},
    ]
    assert [one["model"] for one in user.json("stats", "--tier", "routine")["corrections"]] == [HAIKU]
    said = user.run("stats", "--verbose", "--html", tmp_path / "page.html").out
    for text in (said, (tmp_path / "page.html").read_text()):
        assert "your next message was a correction" in text and "100.0%" in text and "only a hint" in text


def test_the_route_line_has_the_conversations_cost_and_saving_within_80_columns(proxy, user):
    for _ in range(2):  # from earlier launches
        user.reply(SONNET, 1_000_000, output=0, session="s1", baseline=OPUS)
    user.reply(OPUS, 1_000_000, output=0, session="other", baseline=OPUS)
    client = proxy.start()
    client.turn("a @tier:standard @tokens:500000 @cache:none")
    line = client.status_line()
    assert line[:80].startswith(f"Switchboard: {SONNET} / medium · $5.00, saved $4.00 · standard task")
    user.reply(OPUS, 4_000_000, output=0, session="s1", baseline=SONNET)
    user.reply("house-model", 1, output=0, session="s1")
    assert " · over $21.00, $4.00 more than plain · " in client.status_line()


def test_a_fault_comes_before_the_cost_and_a_broken_ledger_leaves_only_the_cost_out(proxy, user):
    user.reply(OPUS, 1_000_000, output=0, session="s1", baseline=OPUS)
    client = proxy.start()
    client.turn("a @jev:401")
    _, fault, cost, *_ = client.status_line().strip().split(" · ")
    assert (fault.startswith("fallback: "), cost) == (True, "$4.00")
    proxy.stop()
    user.ledger.write_bytes(b"nonsense" * 1000)
    line = proxy.start().status_line()
    assert "$" not in line and OPUS in line
