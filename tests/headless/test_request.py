"""The request's rules, and one JSON line whatever happens."""

import json
import os
import pty
import signal
import subprocess
from pathlib import Path

import pytest

from switchboard.headless.contract import RouteRequest
from switchboard.headless.refusal import Refusal
from switchboard.headless.stdin import parse_request, read_request
from switchboard.headless.stop import Stop
from tests.headless.calls import wait_for
from tools.schemas import FOLDER, schemas

GOOD = {"version": 1, "workspace": "/w", "task": "t"}
UNSTARTED = {"version": 1, "status": "failed", "joined": True, "effects": "none"}


def encoded(**fields):
    return json.dumps({**GOOD, **fields}).encode()


def unstarted(answer):
    """The code of a failure that started nothing."""
    assert answer["requestId"].startswith("route_")
    assert {key: answer[key] for key in answer.keys() - {"requestId", "code", "route"}} == UNSTARTED
    return answer["code"]


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b"[]", b"null", b"{", b"\xff", encoded() + b"{}", encoded().decode().encode("utf-16"), b"[" * 99_999),
        *(b'{"version":1,"version":1,"workspace":"/w","task":"t"}', b'{"version":1,"task":"t"}', b"9" * 5000),
        *(encoded(version=value) for value in (2, True, 1.0, "1", None)),
        *(encoded(task=value) for value in ("", "a\0", "\ud83d", "é" * 131_073, 1, None)),
        *(encoded(workspace=value) for value in ("", "a\0", "a" * 4097, "\udc80")),
        *(encoded(timeoutMs=value) for value in (999, 3_600_001, 1000.0, True, "1000", float("nan"))),
        *(encoded(account=value) for value in ("", "a\n", "a\x85", "é" * 81)),
        *(encoded(model="m" * 513), encoded(provider="Claude"), encoded(dryRun=None), encoded(dryRun=1)),
        *(encoded(requirements=value) for value in (None, [], {"x": True}, {"desktop": 1}, {"desktop": None})),
        *(encoded(tools=[]), encoded(dry_run=True), encoded(timeout_ms=1000), encoded(**{"\ud800": 1})),
    ],
    ids=lambda data: repr(data[-30:]),
)
def test_a_bad_request_is_refused(data):
    with pytest.raises(Refusal) as refused:
        parse_request(RouteRequest, data)
    assert refused.value.code == "invalid_request"


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + encoded() + b"\r\n\r\n",
        encoded(provider=None, account=None, model=None, timeoutMs=None, requirements={}),
        encoded(task="é" * 131_072, timeoutMs=3_600_000, account="é" * 80, model="m" * 512),
        encoded(task="😀\n\t", timeoutMs=1000, requirements={"desktop": False}),
    ],
    ids=range(4),
)
def test_a_request_at_the_limits_is_taken(data):
    assert parse_request(RouteRequest, data).workspace == "/w"


def test_a_request_may_be_one_mebibyte_and_no_more(calls):
    request = calls.request(dryRun=True)
    assert calls.send(request.ljust(1 << 20))["status"] == "selected"
    assert unstarted(calls.send(request.ljust((1 << 20) + 1))) == "invalid_request"


def test_the_workspace_must_be_a_folder_and_is_resolved(calls, sandbox, monkeypatch):
    (sandbox.root / "link").symlink_to(sandbox.project)
    for path in (sandbox.root / "missing", sandbox.home / ".claude.json"):
        assert unstarted(calls.route(workspace=str(path))) == "invalid_request"
    monkeypatch.chdir(sandbox.root)
    assert calls.route("reply(os.getcwd())", workspace="link")["text"] == str(sandbox.project)


def test_a_terminal_or_a_folder_is_no_request(tmp_path):
    for descriptor in (*reversed(pty.openpty()), os.open(tmp_path, os.O_RDONLY)):
        with pytest.raises(Refusal, match="Stdin"):
            read_request(RouteRequest, descriptor, Stop())
        os.close(descriptor)


@pytest.mark.parametrize("command", ["switchboard --json route <&-", "echo {} | switchboard route"])
def test_closed_stdin_and_a_missing_json_flag_are_answered_in_json(calls, sandbox, command):
    assert unstarted(calls.answer(sandbox.spawn(["sh", "-c", command]))) == "invalid_request"


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads signal masks from /proc")
@pytest.mark.parametrize("mask", ["SigBlk", "SigCgt"], ids=["while loading", "while reading"])
def test_a_signal_before_the_turn_is_answered(calls, sandbox, mask):
    def handled():
        fields = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
        return (int(fields[mask], 16) | int(fields["SigCgt"], 16)) >> (signal.SIGTERM - 1) & 1

    process = sandbox.popen("--json", "route", stdin=subprocess.PIPE)
    wait_for(handled)
    process.terminate()
    process.wait(60)
    assert unstarted(calls.answer(process)) == "cancelled"


def test_a_signal_does_not_wait_for_the_classifier(calls, sandbox):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    process = calls.start("@jev:hang")
    wait_for(lambda: sandbox.jev.requests)
    process.send_signal(signal.SIGINT)
    process.wait(25)
    assert unstarted(calls.answer(process)) == "cancelled"


@pytest.mark.parametrize(
    ("name", "words"),
    [("policy.json", "not valid JSON"), ("headless/state.db", "damaged"), ("headless", "Cannot write")],
)
def test_bad_settings_or_state_are_unavailable(calls, sandbox, name, words):
    path = sandbox.switchboard_home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("not what belongs here" * 20)
    assert unstarted(calls.route()) == "unavailable"
    assert words in calls.note
    assert not (sandbox.home / "turn.json").exists()


def test_a_fault_of_our_own_is_still_one_answer(calls, monkeypatch):
    monkeypatch.setattr("switchboard.headless.route.Chooser", None)
    assert unstarted(calls.route()) == "unavailable"


def test_a_dry_run_holds_and_saves_nothing(calls, sandbox):
    answer = calls.route(dryRun=True)
    assert list(answer) == ["version", "status", "requestId", "route"]
    assert list(answer["route"]) == ["provider", "account", "model", "label", "reason"]
    assert {path.name for path in sandbox.switchboard_home.iterdir()} == {"cache"}


def test_text_is_cleaned_and_cut_between_characters(calls):
    answer = calls.route(r"reply('\x1b[1m\u202e\ud83d\n' + '€' * 90_000)")
    assert answer["text"] == "[1m\n" + "€" * 87_380
    assert answer["textTruncated"]
    assert "textTruncated" not in calls.route("reply('a' * 262_144)")


def test_the_published_schemas_are_current():
    published = {path.name: json.loads(path.read_text()) for path in FOLDER.glob("*.json")}
    assert published == schemas()


def test_a_refusal_names_what_is_wrong(calls, sandbox):
    assert unstarted(calls.send("[]")) == "invalid_request" and "it must be an object" in calls.note
    assert unstarted(calls.route(workspace="no-such-folder")) == "invalid_request" and "no-such-folder" in calls.note
