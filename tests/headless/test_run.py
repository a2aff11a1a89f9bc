"""Continuation, failover and resuming, with a stub that plays one script for each turn."""

import json
import os
import time

import jsonschema
import pytest

from switchboard.core.headless import retries
from switchboard.core.headless.records import Change
from switchboard.headless.context import local_time
from switchboard.headless.offers import full_key
from switchboard.headless.refusal import Refusal
from switchboard.headless.stdin import read_task
from switchboard.headless.stop import Stop
from tools.schemas import FOLDER

SCHEMA = jsonschema.Draft202012Validator(json.loads((FOLDER / "run-response.json").read_text()))
SCHEMA.check_schema(SCHEMA.schema)  # once, where `jsonschema.validate` would do it for each answer
WHO = "reply(TOOL)"


@pytest.fixture(autouse=True)
def _in_the_project(sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)


def cut(text):
    return f"reply({text!r}, stop_reason='max_tokens')"


def play(calls, *scripts):
    for old in calls.sandbox.home.glob("script-*"):
        old.unlink()
    for number, script in enumerate(scripts):
        (calls.sandbox.home / f"script-{number}").write_text(script)


def run(calls, scripts, *flags, task="Add a test"):
    play(calls, *scripts)
    status, stdout, calls.note = calls.cli("--json", "run", "-p", task, *flags)
    answer = json.loads(stdout)
    if "error" not in answer:
        SCHEMA.validate(answer)
    assert status == int("code" in answer or "error" in answer)
    return answer


def test_a_person_sees_steps_then_the_answer_the_route_and_the_files(calls):
    read = {"type": "tool_use", "name": "Read", "input": {"file_path": f"{calls.sandbox.project}/a\x1b[2J.py"}}
    files = "[Path(f'f{n:02}').touch() for n in range(42)]; os.makedirs('.git/refs')"
    step = f"emit(type='assistant', message={{'content': [{read}]}})"
    play(calls, f"say('Looking.'); {step}; {files}; say('OK'); reply('OK')")
    status, stdout, stderr = calls.cli("run", "-p", "Add a test")
    (session,) = calls.json("tasks")
    assert (status, stdout) == (0, "OK\n")
    assert "no shell" in stderr.splitlines()[0] and "switchboard native" in stderr.splitlines()[0]
    assert stderr.splitlines()[2:5] == ["Looking.", "  Read a[2J.py", ""]
    for words in (
        session["model"],
        "added    f39",
        "and 2 more",
        "Git metadata",
        f"switchboard run --resume {session['id']}",
    ):
        assert words in stderr


def test_a_cut_answer_is_continued_and_given_whole(calls):
    answer = run(calls, [cut("One"), "reply('', subtype='error_max_turns')", "reply('two.')"])
    assert (answer["text"], answer["turns"], answer["state"]) == ("One\ntwo.", 3, "idle")
    assert "<assistant>\nOne\n</assistant>" in calls.last_turn["prompt"]


@pytest.mark.parametrize(
    ("settings", "scripts", "turns", "words"),
    [
        ({}, [cut(text) for text in "abcde"], 4, "maxContinuations"),
        ({}, [cut(text) for text in "abac"], 3, "repeating"),
        ({}, [cut("")] * 3, 2, "repeating"),
        ({"continuationBudgetMs": 1000}, [f"time.sleep(1); {cut('a')}", WHO], 1, "continuationBudgetMs"),
    ],
)
def test_continuation_is_bounded(calls, settings, scripts, turns, words):
    calls.configure(**settings)
    answer = run(calls, scripts)
    assert (answer["turns"], answer["code"], answer["outcome"]["terminal"]) == (turns, "provider_error", "token_limit")
    assert words in calls.note


@pytest.mark.parametrize("script", ["reply('Which file?')", "reply('No.', is_error=True, api_error_status=500)"])
def test_a_question_or_another_failure_gets_no_second_turn(calls, script):
    assert run(calls, [script, WHO])["turns"] == 1


def test_work_that_closes_with_an_offer_is_finished(calls):
    offer = "reply('I fixed the parser in a.py. Want me to add a test?')"
    assert calls.route(f"Path('a.py').touch(); {offer}")["status"] == "completed"
    answer = run(calls, [f"Path('b.py').touch(); {cut('One')}", offer])
    assert (answer["state"], answer["turns"], "code" in answer) == ("idle", 2, False)
    assert run(calls, [offer], task="Explain the parser")["state"] == "idle"


def test_a_throttle_is_waited_out_on_the_same_route_and_blocks_nothing(calls, monkeypatch):
    monkeypatch.setattr(retries, "THROTTLE_WAITS", [0])
    throttle = "reply('Slow down.', is_error=True, api_error_status=429)"
    assert run(calls, [throttle, WHO])["text"] == "claude"
    answer = run(calls, [throttle, throttle, WHO])
    assert (answer["turns"], answer["outcome"]["failure"]) == (2, "transport")
    assert calls.account("claude")["quotaBlockedUntilMs"] is None


def test_a_failover_carries_the_transcript_and_the_changes(calls):
    answer = run(calls, ["say('Half done.'); Path('a').touch(); limit()", f"Path('b').touch(); {WHO}"])
    assert (answer["text"], [change["path"] for change in answer["changes"]]) == ("codex", ["a", "b"])
    assert all(words in calls.last_turn["prompt"] for words in ("Add a test", "Half done.", "added: a"))
    assert calls.json("conversations", answer["session"])["context"]["changes"] == answer["changes"]


@pytest.mark.parametrize(
    ("flags", "task", "settings", "script"),
    [
        (["--provider", "claude"], "Add a test", {}, "limit()"),
        (["--account", "claude"], "Add a test", {"switchAccounts": True}, "limit()"),
        (["--model", "claude/sonnet/low"], "Add a test", {}, "limit()"),
        ([], "Use Claude to add a test", {}, "limit()"),
        ([], "Add a test", {"failover": False}, "limit()"),
        ([], "Add a test", {}, "Path('a').touch(); limit()"),
    ],
)
def test_with_no_route_to_move_to_it_says_when_the_limit_resets(calls, flags, task, settings, script):
    calls.configure(**settings)
    calls.add_account("claude")
    answer = run(calls, [script, WHO], *flags, task=task)
    assert (answer["turns"], answer["state"]) == (1, "limited")
    assert answer["resetsAtMs"] / 1000 - time.time() == pytest.approx(3600, abs=120)
    assert f"resets at {local_time(answer['resetsAtMs'])}" in calls.note


def test_a_limited_subscription_does_not_hand_over_to_a_key(calls):
    calls.sign_in("codex", "API key")
    answer = run(calls, ["limit()", WHO])
    assert (answer["turns"], answer["state"]) == (1, "limited") and "headless.allowMetered" in calls.note


def test_of_several_limits_the_first_to_reset_is_named(calls):
    answer = run(calls, ["limit(seconds=9000)", "limit()"])
    assert (answer["turns"], answer["resetsAtMs"]) == (2, calls.account("codex")["quotaBlockedUntilMs"])
    assert local_time(answer["resetsAtMs"]) in run(calls, [])["error"]["message"]


def test_with_consent_the_same_model_on_another_account_goes_first(calls):
    calls.configure(switchAccounts=True)
    calls.add_account("claude")
    first = calls.route("Add a test", dryRun=True)["route"]
    route = run(calls, ["limit()", WHO])["route"]
    assert route["model"] == first["model"] and route["account"] != first["account"]


def test_a_limit_on_one_model_moves_to_another_within_the_pins(calls):
    answer = run(calls, ["limit('seven_day_sonnet')", WHO], "--provider", "claude", task="@tier:standard")
    assert (answer["turns"], answer["text"]) == (2, "claude")
    assert "opus" in answer["route"]["model"] and "at its usage limit" in answer["route"]["reason"]


def test_the_number_of_routes_is_bounded(calls, monkeypatch):
    monkeypatch.setattr(retries, "MAX_ROUTES", 1)
    assert run(calls, ["limit()", WHO])["turns"] == 1


def test_resume_keeps_the_route_and_the_folder_and_asks_no_classifier(calls, sandbox, monkeypatch):
    first = run(calls, ["reply('Which one?')"], task="@tier:routine")
    monkeypatch.chdir(sandbox.tmp)
    again = run(calls, ["reply(os.getcwd())"], "--resume", first["session"], task="@tier:demanding This one")
    assert (again["session"], again["text"]) == (first["session"], str(sandbox.project))
    assert again["route"]["model"] == first["route"]["model"]
    assert "Which one?" in calls.last_turn["prompt"]
    assert len(sandbox.jev.requests) == 1


def test_resume_leaves_a_limited_route_only_within_the_sessions_pins(calls):
    free = run(calls, [WHO])["session"]
    pinned = run(calls, ["limit()"], "--provider", "claude")["session"]
    assert run(calls, [WHO], "--resume", free, task="")["text"] == "codex"
    assert "resets at" in run(calls, [WHO], "--resume", pinned)["error"]["message"]
    assert run(calls, [WHO], "--resume", pinned, "--provider", "codex")["text"] == "codex"


def test_resume_does_not_leave_a_route_for_any_other_cause(calls):
    session = run(calls, [WHO])["session"]
    calls.cli("accounts", "disable", "claude")
    assert "To move the session" in run(calls, [WHO], "--resume", session)["error"]["next"]


@pytest.mark.parametrize(
    ("args", "status", "code"),
    [
        (["-p", " "], 2, "usage"),
        (["-p", "Fix", "it"], 2, "usage"),
        (["-p", "t", "--account", ""], 2, "usage"),
        (["-p", "t", "--resume", "s_none"], 1, "unknown_session"),
        (["-p", "Use Codex. Fix it", "--provider", "claude"], 1, "invalid_request"),
        (["-p", "t", "--provider", "claude", "--desktop"], 1, "invalid_request"),
    ],
)
def test_a_bad_order_starts_nothing(calls, args, status, code):
    found, stdout, _ = calls.cli("--json", "run", *args)
    assert (found, json.loads(stdout)["error"]["code"]) == (status, code)
    assert calls.json("tasks") == []


def test_a_task_on_stdin_is_utf_8_text_of_bounded_size(tmp_path):
    def piped(data):
        (tmp_path / "task").write_bytes(data)
        with (tmp_path / "task").open("rb") as file:
            return read_task(None, file.fileno(), Stop(), pytest.fail)

    assert piped(b"\xef\xbb\xbf\r\nFix\r\nit\r\n") == "Fix\nit"
    assert piped(b"\n") is None
    for data, words in (("Fix".encode("utf-16"), "not UTF-8"), (b"a\0", "not UTF-8"), (b"a" * 262_145, "256 KiB")):
        with pytest.raises(Refusal, match=words):
            piped(data)


def test_the_task_is_an_argument_and_piped_text_follows_it(calls, sandbox):
    play(calls, "reply()")
    assert sandbox.run("run", "Review", "this", stdin=" a\r\n+b\r\n").returncode == 0
    assert calls.last_turn["prompt"] == "Review this\n\n a\n+b"


def test_an_open_pipe_with_nothing_in_it_is_left_with_a_word(monkeypatch):
    monkeypatch.setattr("switchboard.headless.stdin.PIPE_WAIT_SECONDS", 0)
    source, sink = os.pipe()
    said = []
    with open(source, "rb"), open(sink, "wb", buffering=0) as writer:
        assert read_task("Fix it", source, Stop(), said.append) == "Fix it"
        assert "Nothing came on stdin" in said[0]
        assert read_task(None, source, Stop(), lambda _: (writer.write(b"Late"), writer.close())) == "Late"


def test_only_an_opening_request_for_a_provider_is_a_pin():
    pins = ["Use Codex to fix it", " use codex: fix it", "Use Codex\nFix it", "Use Codex.", "Use Codex for this"]
    plain = ["Use Codex's API", "Use Codex SDK", "Use codex.json", "Don't use Codex.", "Use Rust to fix it"]
    assert [retries.opening_provider(task, ["codex"]) for task in pins + plain] == ["codex"] * 5 + [None] * 5


@pytest.mark.parametrize(
    ("first", "second", "net"),
    [
        ("added", "modified", ["added"]),
        ("added", "deleted", []),
        ("deleted", "added", ["modified"]),
        ("modified", "deleted", ["deleted"]),
    ],
)
def test_the_changes_of_two_turns_add_up(first, second, net):
    changes = retries.net_changes([Change(path="a", kind=first)], [Change(path="a", kind=second)])
    assert [change.kind for change in changes] == net


def test_a_task_that_needs_a_shell_does_not_succeed_without_one(calls):
    refused = run(calls, [WHO], task="commit and push")["error"]
    assert "switchboard native enable --github" in refused["next"] and calls.json("tasks") == []
    partly = run(calls, [WHO], task="Fix the parser and run the tests")
    assert (partly["code"], partly["turns"]) == ("unavailable", 1)
    assert f"--resume {partly['session']} --native-execution" in calls.note
    assert '"run the tests"' in calls.note


def test_a_model_can_be_named_as_for_pin(calls):
    answer = run(calls, [WHO], "--model", "opus")
    assert answer["route"]["model"] == "claude/claude-opus-5-6/medium"
    assert "because you named that model" in calls.cli("explain")[1]
    assert answer["session"] in calls.cli("history")[1]
    names = ("Opus/high", "codex/sol", "claude/sonnet/low", "codex/opus", "nothing")
    keys = ("claude/claude-opus-5-6/high", "codex/gpt-6.2-sol/medium", *names[2:])
    assert tuple(full_key(calls.context, name) for name in names) == keys
