import json
import shlex
import sys
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from switchboard.cli.main import run
from switchboard.core.allowance import Allowance, Window
from switchboard.core.headless.records import own_account
from switchboard.headless.context import Context
from switchboard.headless.route import answer
from switchboard.headless.stop import Stop
from switchboard.store.times import now_ms
from tests.headless.calls import Calls, one_answer


class Stubbed(Calls):
    """The same calls in this process, with stub_cli.sh as both CLIs."""

    def __init__(self, sandbox):
        super().__init__(sandbox)
        source = Path(__file__).with_name("stub_cli.sh").read_text()
        turn = shlex.join([sys.executable, "-S", "-P", str(Path(__file__).with_name("stub_cli.py"))])
        for tool in ("claude", "codex"):
            sandbox.stub(tool, source.replace("PYTHON -S TURN", turn))
            self.sign_in(tool, "subscription")
        self.note = ""

    @property
    def context(self):
        return Context(self.sandbox.env)

    @property
    def last_turn(self):
        return json.loads((self.sandbox.home / "turn.json").read_text())

    def sign_in(self, tool, kind):
        (self.sandbox.home / f".{tool}" / "stub-login").write_text(kind)

    def add_account(self, tool, kind="subscription"):
        account = self.json("accounts", "add", tool)["id"]
        (self.sandbox.switchboard_home / "headless" / "accounts" / account / "stub-login").write_text(kind)
        return account

    def configure(self, **headless):
        self.sandbox.write_policy({"headless": headless})

    def save_usage(self, used):
        """Record the percentage that is used of each model or family, and under None of the account, for an hour."""
        times = {"observed_at_ms": now_ms(), "resets_at_ms": now_ms() + 3_600_000}
        windows = tuple(Window(name="week", models=models, used_percent=used[models], **times) for models in used)
        with self.context.store.changing() as records:
            for tool in ("claude", "codex"):
                records.change_account(own_account(tool), lambda one: one.with_allowance(Allowance(windows=windows), 0))

    def send(self, data, stop=None):
        with tempfile.TemporaryFile() as stdin:
            stdin.write(data if isinstance(data, bytes) else data.encode())
            stdin.seek(0)
            response, self.note = answer(stdin.fileno(), self.sandbox.env, stop or Stop())
        return one_answer(json.dumps(response.as_json()) + "\n", int(response.status == "failed"))

    def route(self, task="reply()", **fields):
        return self.send(self.request(task, **fields))

    def chosen(self, task="Add a test", **fields):
        """The model of a dry run, or its failure code."""
        found = self.route(task, dryRun=True, **fields)
        return found["route"]["model"] if found["status"] == "selected" else found["code"]

    def cli(self, *args):
        """The exit status, stdout and stderr of a command."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("os.environ", dict(self.sandbox.env))
            with CliRunner().isolation() as (stdout, stderr, _):
                with pytest.raises(SystemExit) as exited:
                    run(args)
                return exited.value.code, stdout.getvalue().decode(), stderr.getvalue().decode()

    def json(self, *args):
        return json.loads(self.cli("--json", *args)[1])

    def account(self, name):
        return next(row for row in self.json("accounts")["accounts"] if name in (row["id"], row["name"]))


@pytest.fixture
def calls(sandbox):
    return Stubbed(sandbox)
