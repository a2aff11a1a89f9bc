"""The ledger's file: its format, its sums, and what happens when it cannot be used."""

import contextlib
import sqlite3
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from switchboard.errors import SwitchboardError
from switchboard.store import ledger, ledger_file
from switchboard.store.ledger import Ledger, ReplyRow, append
from switchboard.store.ledger_file import reading
from switchboard.store.ledger_schema import MIGRATIONS
from switchboard.store.ledger_sums import Sums
from tests.routing.doubles import SONNET
from tools.harness import REPOSITORY

SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"
WRITER = """
import sys, time
from pathlib import Path
from switchboard.store.ledger import Ledger
ledger = Ledger(Path(sys.argv[1]))
print(flush=True)
sys.stdin.read()
for _ in range(25):
    ledger.add_reply("claude", "m", None, tier="routine", kind="first")
    time.sleep(0.002)
ledger.close(60)
"""


def connect(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def sample(user, request):
    user.home.mkdir()
    with connect(user.ledger) as db:
        db.executescript((REPOSITORY / f"fixtures/formats/ledger-v{request.param}.sql").read_text())


def test_the_sample_opens_and_migrates_to_what_a_new_ledger_is(user, sample, tmp_path):
    result = user.json("stats")
    assert (result["replies"], result["totalInputTokens"], result["fallbackRate"]) == (2, 301_000, 0.5)
    with reading(user.home) as old, reading(tmp_path) as new:
        assert old.execute(SCHEMA).fetchall() == new.execute(SCHEMA).fetchall()
        assert old.execute("SELECT sum(input) FROM reply_hours").fetchone() == (301_000,)


def test_a_later_migration_runs_once_and_a_failed_one_changes_nothing(user, sample, monkeypatch):
    added = "ALTER TABLE replies ADD COLUMN later TEXT"
    monkeypatch.setattr(ledger_file, "MIGRATIONS", (*MIGRATIONS, (added, "nonsense")))
    user.refused("stats")
    monkeypatch.setattr(ledger_file, "MIGRATIONS", (*MIGRATIONS, (added,)))
    user.reply(SONNET, 1)
    user.reply(SONNET, 1)
    assert user.json("stats")["replies"] == 4
    with connect(user.ledger) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS) + 1,)


def test_stats_does_not_lock_out_an_older_releases_session(user, sample):
    with connect(user.ledger) as db:
        before = db.execute("PRAGMA user_version").fetchone()
    assert (user.json("stats")["replies"], user.json("stats")["corrections"]) == (2, [])
    with connect(user.ledger) as db:
        assert db.execute("PRAGMA user_version").fetchone() == before


def test_every_file_is_private(user):
    user.reply(SONNET, 1)
    with reading(user.home) as ledger:
        ledger.execute("SELECT count(*) FROM sqlite_master")
        modes = {path.name: path.stat().st_mode & 0o777 for path in (user.home, *user.home.glob("ledger*"))}
    assert modes == {"switchboard": 0o700} | {f"ledger.sqlite3{end}": 0o600 for end in ("", "-wal", "-shm")}


def test_twenty_processes_start_one_ledger_and_lose_nothing(user):
    command = [sys.executable, "-c", WRITER, user.home]
    with contextlib.ExitStack() as stack:
        writers = [stack.enter_context(subprocess.Popen(command, stdin=-1, stdout=-1, env=user.env)) for _ in range(20)]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            writer.stdin.close()
    assert {writer.returncode for writer in writers} == {0}
    assert user.json("stats")["replies"] == 500


def _newer(path):
    with connect(path) as db:
        db.execute("PRAGMA user_version = 99")


def _foreign(path):
    path.unlink()
    with connect(path) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda path: path.write_bytes(b"junk" * 999), "ledger_corrupt"),
        (lambda path: path.write_bytes(b"\n"), "ledger_corrupt"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "ledger_corrupt"),
        (_foreign, "ledger_corrupt"),
        (_newer, "ledger_newer"),
    ],
)
def test_a_ledger_that_cannot_be_used_is_left_alone_and_named(user, damage, code):
    user.reply(SONNET, 1)
    damage(user.ledger)
    before = user.ledger.read_bytes()
    user.reply(SONNET, 1)
    refusal = user.refused("stats")
    assert (refusal.code, user.ledger.read_bytes()) == (code, before)
    assert str(user.ledger) in refusal.text


def test_a_ledger_that_cannot_be_opened_or_created(user, monkeypatch):
    user.ledger.mkdir(parents=True)
    user.reply(SONNET, 1)
    assert user.refused("stats").code == "ledger_unwritable"
    user.ledger.rmdir()
    monkeypatch.setattr("os.access", lambda *_: False)
    assert "read-only" in user.json("stats")["warnings"][0]
    user.ledger.touch()
    with pytest.raises(SwitchboardError, match="cannot be written"):
        append(user.ledger / "inside", [])


def test_a_read_only_ledger_is_reported_with_a_warning(user, monkeypatch):
    user.reply(SONNET, 1)
    monkeypatch.setattr(ledger_file, "_connect", lambda path, _: sqlite3.connect(f"file:{path}?mode=ro", uri=True))
    user.reply(SONNET, 1)
    result = user.json("stats")
    assert result["replies"] == 1 and "cannot be written" in result["warnings"][0]


def test_rows_wait_for_a_lock_and_stats_names_it(user, monkeypatch):
    user.reply(SONNET, 1)
    monkeypatch.setattr(ledger, "LOCK_WAIT_SECONDS", 0.01)
    patient, hasty = Ledger(user.home), Ledger(user.home)
    with connect(user.ledger) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        for writer in (patient, patient, hasty):
            writer.add_reply("claude", SONNET, None, tier="standard", kind="first")
        hasty.close(wait=0)
        result = user.run("stats")
        assert (result.code, f"{user.ledger} is locked" in result.err) == (0, True)
    patient.close()
    result = user.json("stats")
    assert (result["replies"], result["warnings"]) == (3, [])


def test_rows_gather_into_batches_off_the_callers_thread(user, monkeypatch):
    batches, writing, resume = [], threading.Event(), threading.Event()
    monkeypatch.setattr(ledger, "append", lambda _, rows: (batches.append(len(rows)), writing.set(), resume.wait(30)))
    with Ledger(user.home) as writer:
        for _ in range(100):
            writer.add_reply("claude", SONNET, None, tier="standard", kind="first")
            assert writing.wait(30)
        resume.set()
    assert batches == [1, 99]


def test_nonsense_counters_and_names_cost_no_other_row(user):
    user.reply(SONNET, 10**30, -4, output=7, project="/a\udc80")
    user.reply(SONNET, 10, 40, 20, 1, hour=999)
    result = user.json("stats")
    assert (result["totalInputTokens"], result["outputTokens"], result["incompleteReplies"]) == (60, 8, 1)
    assert result["costUsd"] == pytest.approx((40 * 0.1 + 20 * 4 + 8 * 10) / 1e6)


THIRDS = st.integers(0, 360)  # of an hour


@settings(max_examples=25)
@given(st.lists(st.tuples(THIRDS, st.integers(-36, 42)), max_size=30), st.lists(THIRDS, min_size=5, max_size=5))
def test_since_is_exact_even_for_a_user_who_changes_time_zone(times, starts):
    rows = [
        ReplyRow(step * 1200, f"day-{10 + (step + zone) // 72:02}", "t", "", "m", "", None, "", 1, 2**bit, 0, 0, 0, 0)
        for bit, (step, zone) in enumerate(times)
    ]
    with tempfile.TemporaryDirectory() as folder:
        append(Path(folder), rows)
        with reading(Path(folder)) as db:
            for since in (start * 1200 for start in (*starts, *(step for step, _ in times[:5]))):
                counted = sum(found.input for found in Sums(db, since).replies("day"))
                assert counted == sum(row.input for row in rows if row.at >= since)
