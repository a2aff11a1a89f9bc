"""A saved session goes on after the lineup, the catalog, the CLI, the user's settings or the provider has changed."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from switchboard.core.plain import PlainCli
from tests.headless.sandbox.arranging import make_repository
from tests.headless.test_run import run
from tests.store.test_conversations import FORMATS

MODEL = "reply(sys.argv[sys.argv.index('--model' if TOOL == 'claude' else '-m') + 1])"
REFUSE = "refuse()"


@pytest.fixture(autouse=True)
def _in_the_project(calls, sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)


def save_session(sandbox, key, **fields):
    """Store a session as 0.1.0 did, with its model's key and nothing about its tier."""
    tool, path = key.partition("/")[0], sandbox.switchboard_home / "headless" / "state.db"
    session = {
        "id": "s_old", "account": f"a_{tool}", "provider": tool, "model": key, "workspace": str(sandbox.project),
        "title": "Add a test", "state": "idle", "requirements": {}, "createdAtMs": 1, "lastActiveAtMs": 1, **fields,
    }  # fmt: skip
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as database, database:
        sample = (FORMATS / "headless-v1.sql").read_text()
        database.executescript(sample.partition("INSERT")[0])
        database.execute("INSERT INTO sessions VALUES ('s_old', ?)", [json.dumps(session)])
        message = {"role": "user", "text": "Add a test", "atMs": 1}
        database.execute("INSERT INTO messages VALUES (1, 's_old', ?)", [json.dumps(message)])


def configure(sandbox, **settings):
    sandbox.write_policy(settings)


def resume(calls, *scripts, flags=()):
    return run(calls, scripts, "--resume", "s_old", *flags, task="Cover the empty case")


@pytest.mark.parametrize(
    "key",
    [
        "claude/claude-haiku-4-5-20251001",
        "claude/claude-opus-5-5/high",
        "claude/claude-fable-5-1/xhigh",
        "claude/claude-sonnet-3-9/low",
        "codex/gpt-5.6-sol/high",
        "codex/gpt-4-nova/low",
    ],
)
def test_a_model_that_is_still_served_is_kept_whoever_lists_it(calls, sandbox, key):
    save_session(sandbox, key)
    answer = resume(calls, MODEL)
    assert (answer["route"]["model"], answer["text"], answer["turns"]) == (key, key.split("/")[1], 1)
    assert "goes on with" not in calls.note


def test_a_session_of_route_keeps_its_model_when_the_lineup_changes(calls, sandbox):
    configure(sandbox, lineup="fixed")
    first = calls.route("reply() # @tier:standard", provider="claude")
    configure(sandbox)
    assert run(calls, [MODEL], "--resume", first["session"])["text"] == "claude-sonnet-5"


def test_an_older_model_can_be_named_but_a_made_up_one_cannot(calls):
    assert calls.chosen(model="claude/claude-sonnet-5/medium") == "claude/claude-sonnet-5/medium"
    for key in ("claude/claude-sonnet-3-9/low", "claude/claude-sonnet-5/ultra", "claude/gpt-6-sol/low"):
        assert calls.chosen(model=key) == "unavailable"


@pytest.mark.parametrize(
    ("key", "settings", "refusals", "expected"),
    [
        ("claude/claude-haiku-4-5-20251001", {}, 1, "claude/claude-haiku-5-5/high"),
        ("claude/claude-sonnet-5/high", {}, 1, "claude/claude-sonnet-5-6/high"),
        ("claude/claude-opus-4-1/max", {}, 1, "claude/claude-opus-5-6/xhigh"),
        ("claude/claude-fable-5-1/xhigh", {}, 1, "claude/claude-opus-5-6/xhigh"),
        ("claude/claude-sonnet-5/medium", {}, 2, "claude/claude-opus-5-6/medium"),
        ("claude/claude-opus-5-6/medium", {}, 1, "claude/claude-sonnet-5-6/medium"),
        ("claude/claude-sonnet-5/xhigh", {"maxTier": "standard"}, 1, "claude/claude-sonnet-5-6/xhigh"),
        ("codex/gpt-6-sol/high", {}, 1, "codex/gpt-6.2-sol/high"),
        ("codex/gpt-4-nova/low", {}, 1, "codex/gpt-6.2-sol/max"),
    ],
)
def test_a_refused_model_gives_way_to_its_tiers_and_a_line_says_so(calls, sandbox, key, settings, refusals, expected):
    save_session(sandbox, key)
    configure(sandbox, **settings)
    answer = resume(calls, *[REFUSE] * refusals, MODEL)
    assert (answer["route"]["model"], answer["text"], answer["state"]) == (expected, expected.split("/")[1], "idle")
    assert f"The session goes on with {answer['route']['label']}, in place of" in calls.note
    assert "does not serve" in answer["route"]["reason"] and "Cover the empty case" in calls.last_turn["prompt"]
    assert calls.json("tasks")[0]["model"] == expected and sandbox.jev.requests == []


def test_a_message_that_names_a_route_moves_the_session_there(calls, sandbox):
    save_session(sandbox, "claude/claude-sonnet-5/medium")
    answer = run(calls, [MODEL], "--resume", "s_old", task="Use Opus high: cover the empty case")
    assert answer["route"]["model"] == "claude/claude-opus-5-6/high" and "your message names another" in calls.note
    assert resume(calls, MODEL)["text"] == "claude-opus-5-6"


def test_a_saved_pin_gives_way_but_a_model_that_the_command_names_does_not(calls, sandbox):
    key = "claude/claude-sonnet-5/medium"
    save_session(sandbox, key, pins={"model": key})
    named = resume(calls, REFUSE, MODEL, flags=["--model", key])
    assert (named["code"], named["turns"]) == ("provider_error", 1) and "does not serve Sonnet 5" in calls.note
    assert resume(calls, REFUSE, MODEL)["text"] == "claude-sonnet-5-6"
    assert calls.json("conversations", "s_old")["context"]["pins"] == {"provider": "claude"}


def test_when_every_model_is_refused_the_session_keeps_its_own(calls, sandbox):
    key = "claude/claude-sonnet-5/medium"
    save_session(sandbox, key, pins={"model": key})
    answer = resume(calls, *[REFUSE] * 5)
    assert (answer["code"], answer["turns"]) == ("provider_error", 3)  # neither Fable nor Haiku is tried
    context = calls.json("conversations", "s_old")["context"]
    assert (context["model"], context["pins"]) == (key, {"model": key})


@pytest.mark.parametrize(
    ("plain", "never", "expected"),
    [
        ({"forbidden": ("claude-opus-5-5",)}, [], "claude/claude-opus-5-6/high"),
        ({}, ["claude/claude-opus-5-5"], "claude/claude-opus-5-6/high"),
        ({"max_effort": "medium"}, [], "claude/claude-opus-5-5/medium"),
    ],
)
def test_a_route_that_the_settings_now_forbid_is_left_before_any_turn(calls, monkeypatch, plain, never, expected):
    monkeypatch.setattr("switchboard.headless.eligibility.ask_plain", lambda *_: PlainCli(**plain))
    save_session(calls.sandbox, "claude/claude-opus-5-5/high")
    configure(calls.sandbox, headless={"never": never})
    answer = resume(calls, MODEL)
    assert (answer["route"]["model"], answer["turns"]) == (expected, 1) and "your settings forbid" in calls.note


@pytest.mark.parametrize(
    ("key", "settings", "message", "expected", "words"),
    [
        ("claude/opus/high", {"maxTier": "standard"}, "Go on", "Sonnet 5.6 · medium", "your settings forbid it"),
        ("claude/sonnet/high", {"minTier": "complex"}, "Go on", "Opus 5.6 · medium", "below the task's floor"),
        (
            "claude/haiku/high",
            {},
            "Drop the users table in production",
            "Sonnet 5.6 · medium",
            "below the task's floor",
        ),
    ],
)
@pytest.mark.parametrize("pinned", [False, True])
def test_floors_and_ceilings_move_a_session_unless_it_is_pinned(calls, key, settings, message, expected, words, pinned):
    save_session(calls.sandbox, key, pins={"model": key} if pinned else {})
    configure(calls.sandbox, **settings)
    route = run(calls, [MODEL], "--resume", "s_old", task=message)["route"]
    assert route["model"] == key if pinned else route["label"] == expected and words in route["reason"]


def test_a_stand_in_passes_over_a_model_at_its_limit(calls, sandbox):
    save_session(sandbox, "claude/claude-haiku-5-5/high")
    calls.save_usage({"sonnet": 100})
    assert resume(calls, REFUSE, MODEL)["route"]["label"] == "Opus 5.6 · medium"


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
def test_a_check_climbs_from_the_model_that_took_over(calls, sandbox):
    make_repository(sandbox)
    key = "claude/claude-sonnet-5/medium"
    save_session(sandbox, key, pins={"model": key})
    answer = resume(calls, REFUSE, MODEL, "write('done', ''); reply()", flags=["--check", "test -e done"])
    labels = [attempt["route"]["label"] for attempt in answer["attempts"]]
    assert labels == ["Sonnet 5.6 · medium", "Sonnet 5.6 · high"]
