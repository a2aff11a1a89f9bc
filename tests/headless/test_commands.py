"""`accounts`, `models`, `tasks`, `conversations`, the health report and the saved format."""

import sqlite3
import stat
from contextlib import closing

import pytest

from switchboard.doctor.headless import health
from tools.harness import REPOSITORY


def test_the_clis_own_logins_are_accounts_from_the_start(calls):
    calls.sign_in("codex", "")
    claude, codex = calls.json("accounts")["accounts"]
    assert claude == {
        "id": "a_claude", "name": "claude", "email": "a@example.com", "provider": "claude",
        "subscription": "subscription", "enabled": True, "busy": False, "authenticationRequired": False,
        "remainingPercent": None, "resetsAtMs": None, "quotaBlockedUntilMs": None, "onPaidUsage": False,
    }  # fmt: skip
    assert codex["authenticationRequired"]
    assert [line.split("  ")[-1].strip() for line in map(str.strip, calls.cli("accounts")[1].splitlines())] == [
        "Status",
        "ready",
        "signed out",
    ]


@pytest.mark.parametrize("tool", ["claude", "codex"])
def test_an_added_account_from_start_to_end(calls, sandbox, tool):
    added = calls.json("accounts", "add", tool, "--plan", "Max")
    assert added == {
        "id": added["id"],
        "name": f"{tool}-2",
        "email": None,
        "provider": tool,
        "subscription": "Max",
        "enabled": True,
    }
    folder = sandbox.switchboard_home / "headless" / "accounts" / added["id"]
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE((folder.parents[1] / "state.db").stat().st_mode) == 0o600
    assert health(sandbox.env)["problems"][0]["message"] == f"Account {tool}-2: signed out."
    assert calls.json("accounts", "login", added["id"], "--refuse")["error"]["code"] == "login_failed"
    assert calls.cli("accounts", "login", added["name"])[:2] == (0, f"{tool}-2 is signed in.\n")
    assert calls.json("accounts", "disable", added["id"])["enabled"] is False
    assert "ready" in calls.cli("accounts", "enable", added["id"])[1]
    assert calls.json("accounts", "remove", added["id"])["removed"]
    assert not folder.exists() and (sandbox.home / "logged-out").read_text() == str(folder)
    assert len(calls.json("accounts")["accounts"]) == 2


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("accounts remove claude", 1, "own login"),
        ("accounts enable nobody", 1, "no account 'nobody'"),
        ("accounts add codex --name claude", 1, "already an account"),
        ("accounts add codex --name \x1b[2J", 1, "one line"),
        ("accounts add gemini", 2, "gemini"),
        ("models default claude/nothing", 1, "No installed CLI offers"),
        ("conversations s_\udc80", 1, "no session"),
        ("conversations --delete", 2, "needs a SESSION"),
        ("recover run_1 --yes", 1, "No run"),
        ("recover --yes", 2, "needs a RUN"),
    ],
    ids=range(10),
)
def test_mistakes_are_named(calls, command, status, words):
    code, stdout, stderr = calls.cli(*command.split())
    assert (code, stdout) == (status, "") and words in stderr


def test_a_bad_policy_exits_with_one(calls, sandbox):
    sandbox.write_policy({"headless": {"never": 1}})
    assert calls.cli("models")[0] == 1


def test_models_are_the_listed_ones_and_the_policys_own(calls):
    calls.sign_in("codex", "")
    rows = {row["key"]: row for row in calls.json("models")}
    assert rows["claude/claude-opus-5-6/high"]["accounts"] == ["a_claude"]
    assert rows["claude/claude-haiku-5-5/high"]["effort"] == "high"
    assert rows["codex/gpt-6.2-sol/low"]["accounts"] == []
    assert "codex/gpt-6-sol/persistent" not in rows
    assert "claude/claude-sonnet-5-6/max" in calls.cli("models", "--verbose")[1]


def test_a_favourite_wins_a_close_call(calls):
    calls.configure(stack={"standard": ["claude/sonnet"]})
    assert "claude/claude-sonnet-5-6/medium" in calls.cli("models", "route", "--task", "x")[1]
    assert calls.json("models", "default", "claude/claude-sonnet-5-6/low")["favorites"] == [
        "claude/claude-sonnet-5-6/low"
    ]
    assert calls.json("models", "route", "--task", "x")["model"] == "claude/claude-sonnet-5-6/low"


def test_remaining_usage_is_shown_and_steers_the_choice(calls):
    second = calls.add_account("claude")
    reading = "{'status': 'allowed', 'rateLimitType': 'five_hour', 'utilization': 0.25, 'resetsAt': time.time() + 3600}"
    calls.route(f"emit(type='rate_limit_event', rate_limit_info={reading}); reply()", account=second)
    assert calls.account(second)["remainingPercent"] == 75
    assert "75% until" in calls.cli("accounts")[1]
    assert calls.route(dryRun=True)["route"]["account"] == second  # though it was used last


def test_without_a_cli_everything_says_what_to_install(calls, sandbox):
    sandbox.env["PATH"] = str(sandbox.tmp)
    assert "npm install" in health(sandbox.env)["problems"][0]["next"]
    assert "npm install" in calls.cli("accounts", "login", "codex")[2]
    assert "No supported build" in calls.cli("models", "--verbose")[1]
    assert calls.chosen() == "unavailable"


def test_sessions_can_be_read_and_deleted_without_trace(calls, sandbox):
    assert "no sessions yet" in calls.cli("tasks")[1] and "No run" in calls.cli("recover")[1]
    old = calls.route()["session"]
    new = calls.route("Path('new.txt').touch(); reply('Private words.')  # \x1b[2J")["session"]
    assert [row["id"] for row in calls.json("tasks")] == [new, old]
    shown = calls.cli("conversations", new)[1] + calls.cli("conversations")[1]
    assert "Private words." in shown and "new.txt" in shown and old in shown and "\x1b" not in shown
    assert calls.cli("conversations", new, "--delete")[0] == 0
    assert b"Private words" not in (sandbox.switchboard_home / "headless" / "state.db").read_bytes()


def saved_sample(sandbox, extra="", version=1):
    (sandbox.switchboard_home / "headless").mkdir(parents=True)
    with closing(sqlite3.connect(sandbox.switchboard_home / "headless" / "state.db")) as database:
        database.executescript((REPOSITORY / f"fixtures/formats/headless-v{version}.sql").read_text() + extra)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_saved_format_opens(calls, sandbox, version):
    saved_sample(sandbox, version=version)
    assert calls.account("work")["quotaBlockedUntilMs"] == 4_102_444_800_000
    conversation = calls.json("conversations", "s_0123456789abcdef")
    assert conversation["context"]["changes"] == [{"path": "parser.py", "kind": "modified"}]
    assert [message["role"] for message in conversation["messages"]] == ["user", "assistant"]
    assert calls.json("recover", "run_0123456789abcdef", "--yes")["recovered"]


@pytest.mark.parametrize("version", [1, 2])
def test_the_saved_attempts_of_a_checked_run_open(calls, sandbox, version):
    saved_sample(sandbox, version=2)
    folder = calls.context.store.check_folder("s_0123456789abcdef")
    folder.mkdir(parents=True)
    (folder / "journal.json").write_bytes((REPOSITORY / f"fixtures/formats/check-journal-v{version}.json").read_bytes())
    (task,) = calls.json("tasks")
    assert (task["check"], [attempt["costUsd"] for attempt in task["attempts"]]) == ("pytest -q", [0.12])


def test_a_newer_format_is_left_alone(calls, sandbox):
    saved_sample(sandbox, "PRAGMA user_version = 4;")
    assert calls.json("tasks")["error"]["code"] == "state_too_new"
    assert "newer Switchboard" in health(sandbox.env)["problems"][0]["message"]
