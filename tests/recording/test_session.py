"""`switchboard record` with the real launcher and proxy. The test sends the requests, in a stub CLI's place."""

import gzip
import json
import resource
import stat
from types import SimpleNamespace

import psutil
import pytest
import vcr

from switchboard.recording import reading
from tests.launch.conftest import STUB
from tests.proxy.client import Client, shaped, wait_until
from tests.recording.conftest import PATIENT
from tests.routing.doubles import HAIKU, OPUS
from tools.fakes import sse
from tools.harness import JEV_KEY, Sandbox

pytestmark = pytest.mark.proxied

PROSE, CODE, FILE = "Rework the zebra pages", "def quokka(rate): return rate * 1729", "src/wombat.py"
SECRETS = {
    "login": "plain-login-value",
    "gateway": "gateway-header-value",
    "query": "query-value",
    "cookie": "cookie-value",
    "account": "7b0c1d2e-aaaa-4bbb-8ccc-0123456789ab",
    "device": "d3v1c3" * 8,
    "organization": "0f0f0f0f-aaaa-4bbb-8ccc-0123456789ab",
    "variable": "value-of-a-variable",
    "pasted": "ghp_" + "aB3d" * 9,
    "streamed": "sk-ant-api03-" + "zY9x" * 9,
    "email": "dev@example.com",
    "upload": "bytes-of-an-upload",
    "jev": JEV_KEY,
}


def start(sandbox, path, **options):
    sandbox.stub("claude", STUB)
    process = sandbox.popen("record", str(path), "claude", "--verbose", stdin=-1, **options)
    started = json.loads(process.stdout.readline())
    assert "--verbose" in started["args"]
    return process, Client(started["env"]["ANTHROPIC_BASE_URL"], started["env"]["SWITCHBOARD_TOKEN"])


def leaky_reply(exchange):
    """Compressed, with a key that is split between two events."""
    text = f"{CODE} needs {SECRETS['streamed']}"
    deltas = [{"type": "text_delta", "text": part} for part in (text[:-40], text[-40:])]
    events = [
        {"type": "message_start", "message": {"usage": {"input_tokens": 7}}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "message_stop"},
    ]
    headers = {"set-cookie": f"id={SECRETS['cookie']}; Secure", "anthropic-organization-id": SECRETS["organization"]}
    exchange.send(200, gzip.compress(b"".join(map(sse, events))), headers | {"content-encoding": "gzip"})


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """Three turns in which something private stands wherever it can."""
    path = tmp_path_factory.mktemp("session") / "session.yaml"
    with Sandbox() as sandbox:
        sandbox.write_policy(PATIENT | {"history": {"capturePrompts": True}})
        process, client = start(sandbox, path, env={"DEPLOY_TOKEN": SECRETS["variable"]}, umask=0)
        quoted = " ".join(SECRETS[name] for name in ("variable", "pasted", "email", "jev"))
        prompts = [f"{PROSE} in {sandbox.project}/{FILE} with {quoted} @tier:routine"]

        def send(*extra):
            endpoint, headers, body = shaped("claude", *prompts)
            ids = {"device_id": SECRETS["device"], "account_uuid": SECRETS["account"], "session_id": "s1"}
            body |= {"system": f"Home is {sandbox.home}. {PROSE}.", "metadata": {"user_id": json.dumps(ids)}}
            body["messages"] += extra
            headers |= {"x-api-key": SECRETS["login"], "x-gateway": SECRETS["gateway"]}
            assert client.send(f"{endpoint}&key={SECRETS['query']}", body, headers).status == 200

        client.send("/switchboard/hook", {"session_id": "s1", "hook_event_name": "SessionStart", "cwd": "/srv/wombat"})
        sandbox.anthropic.enqueue(leaky_reply)
        send()
        call = {"type": "tool_use", "id": "t1", "name": "mcp__zebra", "input": {FILE: CODE, "type": "quokka"}}
        output = {"type": "tool_result", "tool_use_id": "t1", "content": f"{CODE} {SECRETS['login']} {client.token}"}
        send({"role": "assistant", "content": [call]}, {"role": "user", "content": [output]})
        assert sandbox.run("pin", "claude", "s1", "--tier", "complex").returncode == 0
        prompts.append(f"Now {CODE} @tier:demanding")
        send()
        client.send("/v1/files", SECRETS["upload"].encode())
        assert client.turn("A stranger's words", headers={"x-switchboard-token": "wrong"}).status == 403
        process.communicate("3\n")
        reading.read_cassette(path, finished=True)
        private = [*SECRETS.values(), SECRETS["streamed"][-20:], client.token, str(sandbox.root), "/srv", "stranger"]
        return SimpleNamespace(path=path, status=process.returncode, private=private, sent=sandbox.anthropic.turns)


def decisions(switchboard, path, code=0):
    result = switchboard("replay", "--json", path)
    assert (result.code, result.json["cassettes"][0]["differences"]) == (code, []), result.out
    return result.json["cassettes"][0]["requests"]


def test_it_is_a_normal_launch(session):
    assert (session.status, [request.body["model"] for request in session.sent]) == (3, [HAIKU, HAIKU, OPUS])
    assert session.sent[0].headers["x-api-key"] == SECRETS["login"]
    assert SECRETS["pasted"].encode() in session.sent[0].raw


def test_the_file_is_private_and_has_the_work_but_no_credential_id_or_home(session):
    text = session.path.read_text()
    assert stat.S_IMODE(session.path.stat().st_mode) == 0o600
    assert [value for value in session.private if value in text] == []
    assert all(value in text for value in (PROSE, CODE, FILE))


def test_it_replays_with_the_pin_that_was_changed_from_outside(session, switchboard):
    rows = decisions(switchboard, session.path)
    assert [(row["kind"], row["model"]) for row in rows[:3]] == [
        ("first", HAIKU),
        ("continuation", HAIKU),
        ("follow-up", OPUS),
    ]
    assert rows[0]["usage"]["totalInputTokens"] == 7


def test_scrubbing_leaves_no_prompt_code_or_path_and_the_same_decisions(session, switchboard, tmp_path):
    before, scrubbed = session.path.read_bytes(), tmp_path / "scrubbed.yaml"
    result = switchboard("cassette", "scrub", session.path, "-o", scrubbed, "--json")
    assert (result.code, result.json) == (0, {"ok": True, "file": str(scrubbed), "changedRequests": []})
    words = ("zebra", "billing", "quokka", "* 1729", "wombat", "src/", "@tier", "Home is", "Scripted")
    assert [word for word in (*words, *session.private) if word in scrubbed.read_text()] == []
    assert decisions(switchboard, scrubbed) == decisions(switchboard, session.path)
    assert (stat.S_IMODE(scrubbed.stat().st_mode), session.path.read_bytes()) == (0o600, before)


def test_scrubbing_leaves_no_hash_that_would_confirm_a_guess_at_the_prompt(session, switchboard, tmp_path):
    outcomes = [exchange.response.notes.outcome for exchange in reading.read_cassette(session.path).interactions]
    hashes = {opening for outcome in outcomes if outcome for opening in outcome.openings}
    switchboard("cassette", "scrub", session.path, "-o", tmp_path / "scrubbed.yaml")
    assert {found in (tmp_path / "scrubbed.yaml").read_text() for found in hashes} == {False}


def test_vcrpy_loads_it_raw_and_scrubbed(session, switchboard, tmp_path):
    switchboard("cassette", "scrub", session.path, "-o", tmp_path / "scrubbed.yaml")
    for path in (session.path, tmp_path / "scrubbed.yaml"):
        with vcr.use_cassette(str(path), record_mode="none") as loaded:
            hosts = [request.host for request in loaded.requests]
            assert {"hook.test", "cli.test", "classifier.test", "provider.test"} <= set(hosts)
            assert b"message_stop" in loaded.responses[hosts.index("provider.test")]["body"]["string"]


@pytest.mark.traced
def test_a_killed_proxy_goes_on_recording_and_a_killed_session_stays_readable(sandbox, switchboard, monkeypatch):
    path = sandbox.root / "killed.yaml"
    sandbox.write_policy(PATIENT)
    process, client = start(sandbox, path)
    cli = psutil.Process(process.pid)

    def turn(*prompts):
        assert client.turn(*prompts).status == 200
        wait_until(lambda: sum(line[0] == "-" and "provider.test" in line for line in path.open()) == len(prompts))

    turn("Find it @tier:complex")
    monkeypatch.setattr(reading, "FINISH_SECONDS", 0)
    assert "still being recorded" in switchboard("cassette", "scrub", path).err
    (supervisor,) = cli.children()
    with path.open("a") as file:
        file.write('# {"request": {"method": "PO')  # as if the kill came in the middle of a write
    (proxy,) = supervisor.children()
    proxy.kill()
    wait_until(lambda: not proxy.is_running())
    turn("Find it @tier:complex", "Go on @tier:routine")
    for each in (supervisor, *supervisor.children(), cli):
        each.kill()
    process.wait()

    assert [(row["kind"], row["model"]) for row in decisions(switchboard, path, code=2)] == [
        ("first", OPUS),
        ("follow-up", OPUS),
    ]
    assert "no end mark" in switchboard("replay", path).out


def test_a_recording_that_lost_its_last_entries_never_looks_whole(session, switchboard, tmp_path):
    lines, cut = session.path.read_text().splitlines(keepends=True), tmp_path / "cut.yaml"
    for kept in (lines.index("interactions:\n") + 2, len(lines) - 6, len(lines) - 1):
        cut.write_text("".join(lines[:kept]))
        result = switchboard("replay", "-q", cut)
        assert (result.code, "incomplete" in result.out, "All matches" in result.out) == (2, True, False)
    assert switchboard("cassette", "scrub", cut).code == 0
    assert switchboard("replay", "--json", cut).json["cassettes"][0]["complete"] is False


def test_record_says_when_it_had_to_stop_and_the_session_goes_on(sandbox, switchboard):
    path, limit = sandbox.root / "full.yaml", 200_000
    process, client = start(sandbox, path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    assert client.turn("Find it").status == 200
    assert client.turn("Find it", "Read this: " + "word " * limit).status == 200
    assert f"the recording stopped early (File too large), so {path} is incomplete" in process.communicate("0\n")[1]
    assert switchboard("replay", path).code == 2


def test_long_work_shows_progress_and_short_work_none(session, switchboard, monkeypatch, tmp_path):
    monkeypatch.setattr("switchboard.cli.progress.QUIET_SECONDS", 600)
    assert switchboard("replay", "-q", session.path).err == ""
    for name in ("QUIET_SECONDS", "LINE_SECONDS"):
        monkeypatch.setattr(f"switchboard.cli.progress.{name}", 0)
    assert "Replaying: 9" in switchboard("replay", "--json", session.path).err
    said = switchboard("cassette", "scrub", session.path, "-o", tmp_path / "scrubbed.yaml").err
    assert {line.partition(":")[0] for line in said.splitlines()} == {"Reading", "Replaying", "Scrubbing", "Checking"}


def test_an_existing_file_is_kept_unless_a_forced_launch_starts(switchboard, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    path = tmp_path / "notes.txt"
    path.write_text("mine")
    assert "already exists. Choose another name, or put --force" in switchboard("record", path, "claude").err
    assert "not on PATH" in switchboard("record", "--force", path, "claude").err
    assert "already exists" in switchboard("record", "--force", tmp_path, "claude").err
    assert "not on PATH" in switchboard("record", tmp_path / "new.yaml", "codex").err
    assert "Cannot write" in switchboard("record", tmp_path / "no" / "new.yaml", "claude").err
    assert ([*tmp_path.iterdir()], path.read_text()) == ([path], "mine")


def test_a_command_that_is_not_routed_runs_and_writes_nothing(sandbox):
    sandbox.stub("claude", 'echo "$@"')
    result = sandbox.run("record", "c.yaml", "claude", "--model", "opus")
    assert (result.stdout, "nothing to record" in result.stderr) == ("--model opus\n", True)
    assert list(sandbox.project.iterdir()) == []
