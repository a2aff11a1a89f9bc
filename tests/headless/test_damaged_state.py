"""A command that only consults saved state goes on with a warning when that is damaged, and leaves it as it is."""

import json
import sqlite3
from contextlib import closing

import pytest

CONSULTING = {
    "models": "demanding",
    "models route --task x": "Account",
    "models default claude/sonnet/low": "Favourites",
    "accounts": "a_codex",
}


@pytest.fixture
def session(calls, sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)
    return calls.route()["session"]


def change(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def goes_on(calls, command, path, shown):
    saved = path.read_bytes()
    status, stdout, stderr = calls.cli(*command.split())
    assert (status, stderr.count(str(path)), path.read_bytes()) == (0, 1, saved), (command, stderr)
    assert shown in stdout


@pytest.mark.parametrize(
    "statement", [None, "PRAGMA user_version = 99", "UPDATE accounts SET record = '{'", "DROP TABLE holds"]
)
def test_without_the_saved_accounts_the_clis_own_logins_are_shown_but_no_task_starts(calls, session, statement):
    path = calls.context.store.path
    change(path, statement) if statement else path.write_text("junk" * 100)
    for command, shown in CONSULTING.items():
        goes_on(calls, command, path, shown)
    assert json.loads(calls.cli("--json", "models")[1])
    assert calls.cli("prune", "--older-than", "90d")[0] == 0
    assert calls.route()["code"] == "unavailable" and str(path) in calls.note


def test_a_route_can_be_previewed_without_the_grants(calls, session):
    path = calls.context.store.folder / "native.json"
    path.write_text("{")
    goes_on(calls, "models route --task x", path, "Account")


def test_one_damaged_session_hides_no_other(calls, session):
    path = calls.context.store.path
    change(path, "INSERT INTO sessions VALUES ('s_bad', '{')")
    goes_on(calls, "tasks", path, session)
    assert calls.json("prune", "--older-than", "0s")["sessions"] == [session]


def test_a_damaged_journal_hides_no_session_and_its_folder_is_not_pruned(calls, session):
    path = calls.context.store.check_folder(session) / "journal.json"
    path.parent.mkdir(parents=True)
    path.write_text("[1]")
    for command, shown in (("tasks", session), (f"conversations {session}", "Done."), ("recover", "No run")):
        goes_on(calls, command, path, shown)
    goes_on(calls, "prune --older-than 0s", path, "")
    assert calls.cli("conversations", session, "--delete")[0] == 0 and not path.exists()
