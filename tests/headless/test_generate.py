"""The rules of `generate`, with the stub as the provider."""

import json
import tempfile

import jsonschema
import pytest

from switchboard.headless.generate import answer
from switchboard.headless.stop import Stop
from tests.headless.calls import wait_for
from tools.schemas import FOLDER

GOOD = {
    "version": 1, "account": "claude", "model": "claude/sonnet/low", "prompt": "reply()", "timeoutMs": 60_000,
    "maxOutputBytes": 100,
}  # fmt: skip
SCHEMA = jsonschema.Draft202012Validator(json.loads((FOLDER / "generate-response.json").read_text()))
SCHEMA.check_schema(SCHEMA.schema)  # once, where `jsonschema.validate` would do it for each answer


def generate(calls, *, as_json=True, **fields):
    request = {key: value for key, value in (GOOD | fields).items() if value is not None}
    with tempfile.TemporaryFile() as stdin:
        stdin.write(json.dumps(request).encode())
        stdin.seek(0)
        response, note = answer(stdin.fileno(), calls.sandbox.env, Stop(), as_json=as_json)
    found = response.as_json()
    SCHEMA.validate(found)
    assert found["requestId"].startswith("application_") and bool(note) == ("code" in found)
    return found


def test_every_field_is_required_and_bounded(calls):
    bad = [*({key: None} for key in GOOD), {"workspace": "/"}, {"prompt": ""}, {"as_json": False}]
    bad += [{"timeoutMs": 999}, {"timeoutMs": 300_001}, {"maxOutputBytes": 0}, {"maxOutputBytes": 262_145}]
    for fields in bad:
        found = generate(calls, **fields)
        assert (found["code"], found["joined"], found["effects"]) == ("invalid_request", True, "none"), fields


def test_a_question_is_a_reply_and_nothing_is_classified_or_saved(calls, sandbox):
    found = generate(calls, prompt="reply('Why?')  # " + "x" * 900_000)
    assert {key: found[key] for key in found.keys() - {"requestId"}} == {
        "version": 1, "status": "completed", "account": "a_claude", "model": "claude/sonnet/low", "text": "Why?",
        "outcome": {"terminal": "completed", "joined": True, "effects": "none"},
    }  # fmt: skip
    assert (sandbox.jev.requests, calls.json("tasks"), calls.json("recover")["runs"]) == ([], [], [])


def test_the_output_limit_counts_bytes(calls):
    assert generate(calls, prompt="reply('éé')", maxOutputBytes=4)["text"] == "éé"
    assert generate(calls, prompt="reply('éé')", maxOutputBytes=3)["code"] == "output_limit"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"account": "nobody"}, "unavailable"),
        ({"model": "codex/gpt-6-sol/low"}, "unavailable"),
        ({"prompt": "reply('')"}, "provider_error"),
        ({"prompt": "reply('Is it?', stop_reason='max_tokens')"}, "provider_error"),
        ({"prompt": "reply('No.', is_error=True, api_error_status=401)"}, "provider_error"),
        ({"prompt": "hang()", "timeoutMs": 1000}, "deadline"),
    ],
)
def test_a_failure_has_a_code_and_no_text(calls, fields, code):
    assert generate(calls, **fields)["code"] == code


def test_a_limit_is_recorded_and_no_other_account_stands_in(calls):
    assert generate(calls, prompt="limit()")["outcome"]["failure"] == "account_quota"
    assert generate(calls)["code"] == "unavailable"


def test_a_killed_call_frees_its_account_once_its_processes_have_gone(calls, sandbox):
    (sandbox.root / "request").write_text(json.dumps(GOOD | {"prompt": "hang()"}))
    with (sandbox.root / "request").open() as request:
        process = sandbox.popen("--json", "generate", stdin=request)
    wait_for((sandbox.home / "hanging").exists)
    assert generate(calls)["code"] == "busy"
    process.kill()
    wait_for(lambda: not calls.json("recover")["runs"])
    assert generate(calls)["status"] == "completed"
    assert list((sandbox.switchboard_home / "headless/runs").iterdir()) == []


def test_codex_is_not_started_if_its_tools_cannot_be_switched_off(calls, sandbox, monkeypatch):
    monkeypatch.setattr("switchboard.agents.codex.headless.ask", lambda *_, **__: sandbox.execute(["true"]))
    assert generate(calls, account="codex", model="codex/gpt-6-sol/low")["code"] == "unavailable"
    assert not (sandbox.home / "turn.json").exists()
