"""Holds, the proof that a provider has stopped, effects, and the turn runner's options."""

import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress

import psutil
import pytest

from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Hold, Requirements
from switchboard.doctor.headless import health
from switchboard.headless import choice, holds, sessions
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.process import Lines
from switchboard.headless.reaper import is_running
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnSpec, run_turn
from switchboard.store.ledger_file import ledger_path
from tests.headless.calls import wait_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a subreaper")


def daemon_lives(sandbox):
    with suppress(psutil.NoSuchProcess):
        return is_running(psutil.Process(int((sandbox.home / "daemon").read_text())))
    return False


def first_choice(calls):
    return Chooser(calls.context, Work("x"), Pins(), Requirements(), None, Stop()).routes()[0]


def start_hanging(calls, task="hang()", **fields):
    process = calls.start(task, **fields)
    wait_for((calls.sandbox.home / "hanging").exists)
    return process


@linux_only
def test_a_daemon_is_gone_before_a_completion_is_reported(calls, sandbox):
    assert calls.route("daemon(); reply()")["status"] == "completed"
    assert not daemon_lives(sandbox)


@linux_only
def test_a_provider_that_ignores_sigterm_is_killed_and_its_last_write_counts(calls, sandbox):
    task = "import signal; signal.signal(15, lambda *_: Path('late').touch()); daemon(); hang()"
    process = start_hanging(calls, task)
    for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
        process.send_signal(number)
    answer = calls.answer(process)
    assert (answer["code"], answer["outcome"]["joined"], answer["outcome"]["effects"]) == ("cancelled", True, "settled")
    assert not daemon_lives(sandbox)


@pytest.mark.parametrize("model", [None, "claude/sonnet/low"])
def test_a_pinned_account_that_is_taken_while_its_login_is_asked_for_is_busy(calls, monkeypatch, model):
    survey = choice.survey

    def overtaken(context, accounts):
        holds.take(context, "run_1", accounts[0], None, None, (os.getpid(), 0.0))
        return survey(context, accounts)

    monkeypatch.setattr(choice, "survey", overtaken)
    with pytest.raises(Refusal) as refusal:
        Chooser(calls.context, Work("x"), Pins(None, "claude", model), Requirements(), None, Stop()).routes()
    assert refusal.value.code == "busy"


def test_a_deadline_holds_even_if_the_provider_never_reads_its_task(calls, sandbox):
    stub = sandbox.bin / "claude"
    stub.write_text(stub.read_text().replace(") exec ", ") sleep 300; exec "))
    assert calls.route("x" * 200_000, timeoutMs=1000)["code"] == "deadline"
    assert calls.json("recover")["runs"] == []


def test_a_running_turn_keeps_its_account_and_overlapping_folders(calls, sandbox):
    inner = sandbox.project / "inner"
    (inner / "deeper").mkdir(parents=True)
    second = calls.add_account("claude")
    start_hanging(calls, account=second, workspace=str(inner))

    assert calls.account(second)["busy"] and calls.json("tasks")[0]["state"] == "working"
    assert calls.chosen(account=second) == "busy"
    for folder in (sandbox.project, inner, inner / "deeper"):
        assert calls.route(workspace=str(folder))["code"] == "busy"
    assert calls.route(workspace=str(sandbox.tmp))["route"]["account"] == "a_claude"
    (run,) = calls.json("recover")["runs"]
    for command in (
        ("recover", run["id"], "--yes"),
        ("accounts", "remove", second),
        ("conversations", run["session"], "--delete"),
    ):
        assert calls.json(*command)["error"]["code"] == "busy"
    assert "cannot be freed" in calls.cli("recover", run["id"])[1]
    assert health(sandbox.env)["problems"] == []


@linux_only
def test_recover_waits_for_a_daemon_when_all_else_was_killed(calls, sandbox):
    process = start_hanging(calls, "Path('half').touch(); daemon(); hang()")
    daemon = int((sandbox.home / "daemon").read_text())
    (hold,) = wait_for(lambda: [hold for hold in holds.unsettled(calls.context) if daemon in dict(hold.descendants)])
    process.send_signal(signal.SIGSTOP)
    os.killpg(hold.group[0], signal.SIGKILL)
    process.kill()
    process.wait()

    wait_for(lambda: calls.json("recover", hold.id)["stillRunning"] == [f"provider process {daemon}"])
    assert calls.cli("recover", hold.id, "--yes")[0] == 1
    os.kill(daemon, signal.SIGKILL)
    wait_for(lambda: calls.json("recover", hold.id)["safe"])
    assert hold.id in calls.cli("recover")[1] and hold.id in health(sandbox.env)["problems"][0]["message"]
    assert "--yes" in calls.cli("recover", hold.id)[1] and calls.route()["code"] == "busy"
    assert not calls.account("claude")["busy"] and calls.json("tasks")[0]["state"] == "interrupted"
    assert "Changed since: half" in calls.cli("recover", hold.id, "--yes")[1]
    assert calls.json("tasks")[0]["state"] == "uncertain" and calls.route()["status"] == "completed"


@pytest.mark.parametrize(
    ("task", "joined"),
    [("reply(); os.kill(os.getppid(), 9); hang()", False), ("os.rmdir(os.getcwd()); reply()", True)],
    ids=["the reaper is killed", "the workspace is gone"],
)
def test_without_proof_the_hold_stays(calls, task, joined):
    answer = calls.route(task)
    assert (answer["code"], answer["outcome"]["joined"], answer["outcome"]["effects"]) == (
        "custody_unproven",
        joined,
        "uncertain",
    )
    (run,) = calls.json("recover")["runs"]
    assert run["phase"] == "uncertain" and run["id"] in calls.note
    assert calls.account("claude")["busy"]


def test_an_unexpected_error_after_the_turn_never_denies_that_it_ran(calls, monkeypatch):
    monkeypatch.setattr("switchboard.headless.turn.Ledger", None)
    assert calls.route()["status"] == "completed"
    monkeypatch.setattr("switchboard.headless.turn.state_after", None)
    answer = calls.route("Path('new').touch(); reply()")
    assert (answer["code"], answer["outcome"]["effects"], "joined" in answer) == (
        "custody_unproven",
        "uncertain",
        False,
    )
    assert calls.json("recover")["runs"][0]["id"] in calls.note


def test_recover_sees_what_was_deleted(calls, sandbox):
    (sandbox.project / "old").touch()
    session = calls.route("os.remove('old'); os.kill(os.getppid(), 9)")["session"]
    (run,) = calls.json("recover")["runs"]
    assert calls.json("recover", run["id"])["changedSinceStart"] == ["old"]
    with calls.context.store.changing() as records:  # as once this process has gone
        records.put(records.get(Hold, run["id"]).but(owner=(os.getpid(), 0.0)))
    calls.cli("recover", run["id"], "--yes")
    assert calls.json("conversations", session)["context"]["changes"] == [{"path": "old", "kind": "deleted"}]


def test_effects_that_cannot_be_saved_are_uncertain(calls, sandbox):
    answer = calls.route(f"Path('{sandbox.switchboard_home}/headless/state.db').write_text('x' * 999); reply()")
    assert answer["code"] == "custody_unproven" and "damaged" in calls.note


def test_a_turn_whose_end_met_a_full_disk_blocks_nothing_afterwards(calls, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(sessions, "end_turn", full)
        first = calls.route("Path('new').touch(); reply()", account="claude")
    assert first["code"] == "custody_unproven" and "disk is full" in calls.note
    assert calls.json("tasks")[0]["state"] == "interrupted" and calls.json("recover")["runs"] == []
    assert calls.route(account="claude")["status"] == "completed"
    assert calls.json("conversations", first["session"])["context"]["changes"] == [{"path": "new", "kind": "added"}]


def test_pruning_takes_old_sessions_that_no_run_holds(calls, sandbox):
    old = calls.route(workspace=str(sandbox.tmp))["session"]
    held = calls.route("os.kill(os.getppid(), 9)")["session"]
    assert sessions.prune_sessions(calls.context, 0) == []
    for dry_run in (True, False):
        assert [found.id for found in sessions.prune_sessions(calls.context, 2**62, dry_run=dry_run)] == [old]
    assert [found["id"] for found in calls.json("tasks")] == [held]


def test_a_hold_from_another_process_table_is_judged_by_its_lock(calls):
    context, me = calls.context, (os.getpid(), 0.0)
    hold = Hold(
        id="run_1", account="a", workspace=None, session=None, created_at_ms=0, process_table="x", owner=me, group=me
    )
    with holds.run_folder(context, hold.id):
        assert holds.living(context, hold)
    assert not holds.living(context, hold)
    assert not holds.living(context, hold.but(process_table=holds.process_table()))  # the pid has been reused


def test_effects_come_from_the_disk_and_not_from_events(calls):
    claim = "emit(type='item.completed', item={'type': 'file_change', 'status': 'completed', 'changes': []}); reply('')"
    assert calls.route(claim, provider="codex")["outcome"]["failure"] == "no_reply"
    silent = calls.route("Path('.ignored').touch(); reply('')")
    assert (silent["status"], silent["outcome"]["effects"], silent["text"]) == ("completed", "settled", "")


def test_a_crash_shows_no_provider_output(calls):
    answer = calls.route("print('[1]\\n{}\\nnoise'); sys.exit('It broke.')")
    assert list(answer) == ["version", "status", "requestId", "code", "session", "route", "outcome"]
    assert (answer["code"], answer["outcome"]["failure"]) == ("provider_error", "unknown")
    assert "It broke." in calls.note


def test_a_provider_that_cannot_start_frees_its_account(calls, sandbox):
    choice = first_choice(calls)
    (sandbox.bin / "claude").unlink()
    result = run_turn(calls.context, TurnSpec(choice, "reply()", sandbox.project), Stop())
    assert (result.code, result.outcome.proven) == ("provider_error", True) and "No such file" in result.detail
    assert holds.unsettled(calls.context) == []


def test_a_refusal_after_the_choice_holds_nothing(calls, sandbox):
    choice = first_choice(calls)
    for workspace in (sandbox.root / "gone", sandbox.home / ".claude"):
        with pytest.raises(Refusal):
            run_turn(calls.context, TurnSpec(choice, "reply()", workspace), Stop())
    calls.route("limit()")
    with pytest.raises(Refusal, match="just become unavailable"):
        run_turn(calls.context, TurnSpec(choice, "reply()", sandbox.project), Stop())
    assert holds.unsettled(calls.context) == [] and list((sandbox.switchboard_home / "headless/runs").iterdir()) == []


def test_a_session_continues_with_its_transcript_and_requirements(calls, sandbox):
    context, choice, shown = calls.context, first_choice(calls), []
    first = TurnSpec(choice, "reply('One.')", sandbox.project, requirements=Requirements(desktop=True))
    session = run_turn(context, first, Stop()).session
    task = "emit(type='assistant', message={'content': [{'type': 'text', 'text': os.environ['EXTRA']}]}); reply('Two.')"

    run_turn(
        context,
        TurnSpec(choice, task, sandbox.project, session=session, env={"EXTRA": "e"}, on_progress=shown.append),
        Stop(),
    )

    assert "<user>\nreply('One.')\n</user>\n<assistant>\nOne.\n</assistant>" in calls.last_turn["prompt"]
    assert shown == [("text", "e")]
    saved, messages = sessions.load_session(context, session)
    assert [message.text for message in messages] == ["reply('One.')", "One.", task, "Two."]
    assert (saved.title, saved.requirements.names) == ("reply('One.')", {"desktop"})


def test_a_long_transcript_keeps_the_task_and_the_latest_messages(calls, monkeypatch):
    session = calls.route("reply('x' * 200)")["session"]
    monkeypatch.setattr(sessions, "MAX_TRANSCRIPT_CHARS", 100)
    prompt, _ = sessions.continuation(calls.context, session, "More", Requirements())
    assert "reply('x' * 200)\n</user>\n[1 messages are left out here.]" in prompt


def test_a_turn_without_a_workspace_has_no_tools_and_saves_no_text(calls):
    result = run_turn(
        calls.context, TurnSpec(first_choice(calls), "reply(str(os.listdir()))", None, tools="none"), Stop()
    )
    assert (result.code, result.session, result.text) == (None, None, "[]")
    args = calls.last_turn["args"]
    assert args[args.index("--tools") + 1] == "" and calls.json("tasks") == []


def test_the_provider_gets_no_classifier_key_and_an_added_account_no_inherited_login(calls, sandbox):
    calls.route()
    assert "SWITCHBOARD_API_KEY" not in calls.last_turn["env"] and "ANTHROPIC_API_KEY" in calls.last_turn["env"]
    second = calls.add_account("claude")
    calls.route(account=second)
    assert "ANTHROPIC_API_KEY" not in calls.last_turn["env"]
    assert calls.last_turn["env"]["CLAUDE_CONFIG_DIR"].endswith(second)


def test_a_turn_is_counted_in_the_ledger(calls, sandbox):
    calls.route()
    with closing(sqlite3.connect(ledger_path(sandbox.switchboard_home))) as ledger:
        query = "SELECT tool, model, tier, kind, input, output FROM replies"
        assert wait_for(lambda: ledger.execute(query).fetchall()) == [
            ("claude", "claude-sonnet-5-6", "standard", "route", 100, 5)
        ]


def test_lines_are_whole_however_they_arrive_and_an_oversized_one_is_dropped(monkeypatch):
    monkeypatch.setattr("switchboard.headless.process.MAX_LINE_BYTES", 5)
    taken = []
    lines = Lines(taken.append)
    for byte in b"one\n\nfar too long\ntwo":
        lines.feed(bytes([byte]))
    lines.feed(b"")
    assert taken == [b"one", b"two"]


def test_in_a_home_folder_our_state_and_the_logins_are_hidden_and_are_not_changes(calls, sandbox):
    (sandbox.home / ".claude.json").write_text("{}")
    sandbox.env["SWITCHBOARD_HOME"] = str(sandbox.home / "state")
    task = "Path('.claude.json').write_text('{ }'); reply(); os.kill(os.getppid(), 9)"
    assert calls.route(task, workspace=str(sandbox.home))["code"] == "custody_unproven"
    assert f"Read(/{sandbox.home}/.claude.json)" in " ".join(calls.last_turn["args"])
    (run,) = calls.json("recover")["runs"]
    assert calls.json("recover", run["id"])["changedSinceStart"] == ["turn.json"]
