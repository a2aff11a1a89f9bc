"""The relay as a pipe, in front of a stand-in for Codex that echoes what it is sent."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.proxy.client import wait_until
from tests.routing.doubles import SOL

ECHO = f"""#!{sys.executable} -IS
import json, os, sys, time
if "app-server" not in sys.argv or "--help" in sys.argv:
    sys.exit(1)
if any("unix://" in word for word in sys.argv):
    time.sleep(60)
for line in sys.stdin.buffer:
    if b'"thread/start"' in line:
        name = json.loads(line)["id"]
        opened = {{"thread": {{"id": name}}, "model": "{SOL}", "modelProvider": "openai", "cwd": os.getcwd()}}
        line = json.dumps({{"id": name, "result": opened}}).encode() + b"\\n"
    if line.startswith(b"exit"):
        status = int(line[4:])
        os.kill(os.getpid(), -status) if status < 0 else os._exit(status)
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()
sys.exit(7)
"""


@pytest.fixture
def relay(sandbox):
    sandbox.stub("codex", ECHO)
    return lambda *args: sandbox.popen("codex", "app-server", *args, stdin=subprocess.PIPE)


def send(process, method, **params):
    print(
        json.dumps({"id": params.pop("id", method), "method": method, "params": params}), file=process.stdin, flush=True
    )


def test_what_it_does_not_know_passes_unchanged_and_in_order_and_codexs_status_is_its_own(relay):
    lines = [
        '{ "method":"new/thing",  "params": {"threadId": "t", "n": 1.50, "text": "\\u00e9 switchboard"} }',
        '{"id":1,"method":"item/commandExecution/requestApproval","params":{"threadId":"t","command":"ls"}}',
        '{"id":1,"result":{"decision":"accept"}}',
        json.dumps({"method": "fs/writeFile", "params": {"data": "x" * 20_000_000}}),
        '{"method":"item/completed","params":{"threadId":7}}',
        '{"method":["odd"],"params":[1]}',
        '{"method":"config/batchWrite","params":{"edits":7}}',
        '{"method":"turn/start","params":{"threadId":"unknown","text":"\\ud83d"}}',
        "not JSON\t",
        "",
        *(f'{{"id":{number},"method":"m","params":{{"threadId":"t{number % 3}"}}}}' for number in range(300)),
    ]
    process = relay()
    out, err = process.communicate("".join(f"{line}\n" for line in lines), timeout=60)
    assert (out.split("\n")[:-1] == lines, err, process.returncode) == (True, "", 7)


def test_an_interrupt_is_not_held_up_by_a_classification_and_all_else_keeps_its_order(relay, sandbox):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    process = relay()
    for name in ("slow", "other"):
        send(process, "thread/start", id=name)
        assert json.loads(process.stdout.readline())["result"]["model"] == "switchboard"
    send(process, "turn/start", threadId="slow", model="switchboard", input=[{"type": "text", "text": "Go @jev:hang"}])
    send(process, "new/thing")
    sandbox.jev.wait_for(lambda _: True)
    send(process, "turn/interrupt", threadId="other")
    assert json.loads(process.stdout.readline())["params"] == {"threadId": "other"}
    send(process, "turn/interrupt", threadId="slow")
    started, *rest = (json.loads(process.stdout.readline()) for _ in range(3))
    assert (started["method"], started["params"]["model"]) == ("turn/start", SOL)
    assert {message["method"] for message in rest} == {"new/thing", "turn/interrupt"}


@pytest.mark.parametrize("status", [0, 3, -signal.SIGKILL, -signal.SIGSEGV])
def test_it_ends_as_codex_does_while_the_client_is_still_there(relay, status):
    process = relay()
    print(f"exit{status}", file=process.stdin, flush=True)
    assert process.wait(30) == status


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("listens", [False, True])
def test_codex_ends_with_the_relay(relay, sandbox, number, listens):
    process = relay(*([f"--listen=unix://{sandbox.tmp}/s"] if listens else []))
    if listens:
        assert "listening" in process.stderr.readline()
    else:
        send(process, "initialize")
        process.stdout.readline()
    family = psutil.Process(process.pid).children()
    os.kill(process.pid, number)
    assert process.wait(30) == -number
    wait_until(lambda: not any(one.is_running() and one.status() != psutil.STATUS_ZOMBIE for one in family))


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--listen", "ws://192.0.2.1:4000"], "does not listen on"),
        (["--listen", "unix://"], "does not listen on"),
        (["--listen", "ws://127.0.0.1:4000", "--ws-auth=capability-token"], "cannot enforce --ws-auth"),
        (["--listen", "unix:///no/such/folder/s"], "Cannot listen on"),
        (["-c", "model=switchboard"], "Leave `-c model` out"),
        (["daemon", "start"], "app-server daemon"),
    ],
)
def test_what_it_cannot_serve_is_refused_with_the_cause(relay, args, said):
    process = relay(*args)
    _, err = process.communicate(timeout=30)
    assert (process.returncode, said in err, "Traceback" in err) == (2, True, False), err
