"""Calls `switchboard --json route` in a sandbox, as another program would."""

import json
import subprocess
import time

from switchboard.headless.contract import Completed, Failed, Selected

SHAPES = {"selected": Selected, "completed": Completed, "failed": Failed}


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return found


def one_answer(stdout, status):
    """Whatever happened, there is one JSON line of a published shape, and the exit status agrees with it."""
    assert stdout.count("\n") == 1 and stdout.endswith("\n"), stdout
    answer = json.loads(stdout)
    assert SHAPES[answer["status"]].model_validate(answer).as_json() == answer
    assert status == int(answer["status"] == "failed")
    return answer


def _checked_answer(stdout, stderr, status):
    print(stderr)
    assert "Traceback" not in stderr
    return one_answer(stdout, status)


class Calls:
    def __init__(self, sandbox):
        self.sandbox = sandbox

    def request(self, task="Add a test", **fields):
        return json.dumps({"version": 1, "workspace": str(self.sandbox.project), "task": task, **fields})

    def start(self, task="Add a test", **fields):
        process = self.sandbox.popen("--json", "route", stdin=subprocess.PIPE)
        process.stdin.write(self.request(task, **fields))
        process.stdin.close()
        process.stdin = None
        return process

    def answer(self, process):
        stdout, stderr = process.communicate(timeout=120)
        return _checked_answer(stdout, stderr, process.returncode)

    def route(self, task="Add a test", **fields):
        result = self.sandbox.run("--json", "route", stdin=self.request(task, **fields), timeout=120)
        return _checked_answer(result.stdout, result.stderr, result.returncode)

    def json(self, *args):
        return json.loads(self.sandbox.run("--json", *args).stdout)

    def fake(self, provider):
        return self.sandbox.anthropic if provider == "claude" else self.sandbox.openai

    def write(self, provider, path):
        """The marker that makes the scripted provider ask for this file to be written."""
        if provider == "codex":
            return f"@patch {path}"
        return f"@tool Write {json.dumps({'file_path': path, 'content': 'hello'})}"
