"""From a provider's own words about a reply to the dollars in `stats`."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from switchboard.agents.claude.replies import ReplyReader
from switchboard.core.records import Usage
from switchboard.store.ledger import Ledger
from tests.routing.doubles import OPUS, SOL, SONNET

BWRAP = shutil.which("bwrap")
TOKENS = {"input_tokens": 100_000, "output_tokens": 10_000}  # $0.30 on Sonnet, and $0.60 on Opus


def read(start, delta=None, asked=SONNET):
    reader = ReplyReader(asked=asked)
    events = [{"type": "message_start", "message": {"model": asked, "usage": start}}]
    for event in [*events, {"type": "message_delta", "usage": delta or {}}]:
        reader.feed(f"data: {json.dumps(event)}\n\n".encode())
    reader.finish()
    return reader.usage


def count(user, usage, model=SONNET, tool="claude", **fields):
    user.policy()
    with Ledger(user.home) as ledger:
        ledger.add_reply(tool, model, usage, **{"tier": "standard", "kind": "first", "baseline": OPUS, **fields})


def dollars(user, *filters):
    result = user.json("stats", *filters)
    return pytest.approx((result["costUsd"], result["savedUsd"]))


@pytest.mark.parametrize("fields", [{"tier": "unrouted"}, {"tier": "manual"}, {"chosen": False}])
def test_only_a_model_that_switchboard_chose_saves_anything(user, fields):
    count(user, read(TOKENS))
    count(user, read(TOKENS), **fields)
    assert dollars(user) == (0.6, 0.3)
    assert "at the same tokens" in user.run("stats").out


def test_a_later_zero_erases_no_count(user):
    start = {"input_tokens": 20_000, "cache_read_input_tokens": 100_000, "cache_creation_input_tokens": 40_000}
    count(user, read(start, {**dict.fromkeys(start, 0), "output_tokens": 10_000}))
    assert user.json("stats")["costUsd"] == pytest.approx(0.04 + 0.01 + 0.1 + 0.1)


@pytest.mark.parametrize(
    ("step", "cost"),
    [({"type": "advisor_message", "model": OPUS}, 0.9), ({"type": "compaction"}, 0.6), ({"type": "message"}, 0.3)],
)
def test_each_billed_step_counts_once_at_its_own_models_price(user, step, cost):
    count(user, read(TOKENS, {"iterations": [{"type": "message", **TOKENS}, {**step, **TOKENS}]}))
    assert dollars(user) == (cost, 0.3)
    assert user.json("stats")["replies"] == 1


@pytest.mark.parametrize(
    ("reported", "cost"),
    [
        ({"service_tier": "standard", "inference_geo": "global"}, 0.6),
        ({"speed": "fast"}, 1.2),
        ({"inference_geo": "us"}, 0.66),
        ({"speed": "fast", "inference_geo": "us"}, 1.32),
        ({"server_tool_use": {"web_search_requests": 3}}, 0.63),
    ],
)
def test_a_reply_is_priced_at_the_rate_that_it_reports(user, reported, cost):
    count(user, read(TOKENS | reported, asked=OPUS), OPUS)
    assert dollars(user) == (cost, 0)


def test_openais_priority_tier_costs_double(user):
    usage = Usage(total_input_tokens=100_000, output_tokens=10_000)
    count(user, usage, SOL, "codex", baseline=SOL)
    usual = user.json("stats")["costUsd"]
    count(user, usage.but(rates=("priority",)), SOL, "codex", baseline=SOL)
    assert dollars(user) == (3 * usual, 0)


@pytest.mark.parametrize(("model", "cost"), [("claude-sonnet-4-5-20250929", 0.45), ("gpt-5.3-codex", 0.315)])
def test_an_older_model_has_its_price_although_no_route_takes_it(user, model, cost):
    count(user, read(TOKENS, asked=model), model, tier="manual")
    assert dollars(user) == (cost, 0)
    assert user.refused("config", "set", "profiles.claude-opus.model", model)


def test_a_rate_with_no_known_price_is_unknown(user):
    count(user, read(TOKENS | {"service_tier": "platinum"}))
    result = user.json("stats")
    assert (result["costUsd"], result["savedUsd"]) == (None, None)
    assert result["unpricedModels"] == [SONNET]
    said, _, command = result["notes"][1].partition(": switchboard ")
    assert said.startswith(f"The price of {SONNET} with platinum is unknown.")
    count(user, read(TOKENS))
    usual = user.json("stats")["costUsd"]
    assert user.run(*command.replace("FACTOR", "6").split()).code == 0
    assert user.json("stats")["costUsd"] == pytest.approx(7 * usual)


def test_a_step_up_pays_for_the_cache_that_it_lost(user):
    """The plain CLI would have read those tokens, at $0.20 a million. They were written, at $5."""
    start = {"input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 100_000}
    count(user, read(start, {"output_tokens": 1}, OPUS), OPUS, lost_tokens=100_000)
    result = user.json("stats")
    assert result["switches"] == {"count": 1, "costUsd": pytest.approx(0.48)}
    assert result["savedUsd"] == pytest.approx(-0.48)


def test_a_retry_is_all_cost(user):
    count(user, read(TOKENS))
    count(user, read(TOKENS, asked=OPUS), OPUS, kind="retry")
    assert dollars(user) == (0.9, -0.3)
    assert user.json("stats")["retries"] == {"count": 1, "costUsd": pytest.approx(0.6)}


@pytest.mark.parametrize(
    "filters",
    [
        ("--tool", "claude"),
        ("--model", "sonnet"),
        ("--tier", "balanced"),
        ("--project", "shop"),
        ("--session", "mi"),
    ],
)
def test_stats_takes_the_filters_of_history(user, filters):
    user.converse("mine")
    count(user, read(TOKENS), project="/code/shop", session="mine")
    count(user, read(TOKENS), SOL, "codex", tier="complex", project="/code/blog", session="other")
    assert dollars(user, *filters) == (0.3, 0.3)


@pytest.mark.skipif(not BWRAP, reason="needs bubblewrap for a read-only mount")
@pytest.mark.parametrize("session_is_open", [False, True])
def test_a_read_only_disk_is_read(user, session_is_open):
    count(user, read({}))
    mounted = [BWRAP, "--dev-bind", "/", "/", "--ro-bind", user.home, user.home]
    command = [*mounted, sys.executable, "-m", "switchboard", "--json", "stats"]
    with closing(sqlite3.connect(user.ledger)) as session:
        if session_is_open:  # so the next reply stays in the write-ahead log
            session.execute("PRAGMA user_version")
        count(user, read(TOKENS))
        done = subprocess.run(command, env=user.env, capture_output=True, check=True)
    assert json.loads(done.stdout)["costUsd"] == pytest.approx(0.3)
