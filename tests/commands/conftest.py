"""Stand-in CLIs, for versions and model lists that the real ones do not have, and an in-process command line."""

import io
import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from switchboard.cli.main import run

FIVE = ["low", "medium", "high", "xhigh", "max"]
LISTS = {
    "claude": ["claude-opus-5-6", "claude-fable-5-2", "claude-sonnet-5-6", "claude-haiku-5-5"],
    "codex": ["gpt-6.3-astra", "gpt-6.2-sol", "gpt-6-astra", "gpt-6.1-terra", "gpt-6-sol", "gpt-6-luna"],
}
VERSIONS = {"claude": "2.1.358", "codex": "0.177.3"}


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class User:
    def __init__(self, folder, monkeypatch, capsys):
        self.bin = folder / "bin"
        self.project = folder / "project"
        self.home = Path(os.environ["HOME"])
        self.state = Path(os.environ["SWITCHBOARD_HOME"])
        self.policy = self.state / "policy.json"
        self.connection = self.state / "connection.json"
        self._monkeypatch, self._capsys = monkeypatch, capsys
        self.bin.mkdir()
        self.project.mkdir()
        monkeypatch.setenv("PATH", str(self.bin))
        monkeypatch.chdir(self.project)

    def install(self, tool, models=None, *, version=None, logged_in=True, listing=None):
        """`listing` is shell code that takes the place of the model list."""
        models = LISTS[tool] if models is None else models
        efforts = models if isinstance(models, dict) else dict.fromkeys(models, FIVE)
        if tool == "claude":
            rows = [{"value": name, "resolvedModel": name, "supportedEffortLevels": e} for name, e in efforts.items()]
            reply = {"type": "control_response", "response": {"response": {"models": rows}}}
            login = f"echo '{json.dumps({'loggedIn': logged_in, 'authMethod': 'api_key'})}'"
        else:
            levels = {name: [{"effort": step} for step in steps] for name, steps in efforts.items()}
            reply = {"models": [{"slug": name, "supported_reasoning_levels": e} for name, e in levels.items()]}
            login = "echo 'Logged in using ChatGPT' >&2" if logged_in else "echo 'Not logged in' >&2; exit 1"
        listing = listing or f"echo '{json.dumps(reply)}'"
        return self.script(
            tool,
            f'case "$1" in --version) echo "{version or VERSIONS[tool]}";; auth|login) {login};;\n'
            f'*) echo {tool} >> "{self.bin}/asked"; {listing};; esac',
        )

    def script(self, name, body):
        path = self.bin / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return path

    @property
    def times_asked(self):
        return len((self.bin / "asked").read_text().split()) if (self.bin / "asked").exists() else 0

    def write(self, path, content):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        path.chmod(0o600)
        return path

    @property
    def saved(self):
        return json.loads(self.policy.read_text())

    def run(self, *args, stdin=""):
        self._monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as stop:
            run(args)
        return Result(stop.value.code, *self._capsys.readouterr())


@pytest.fixture
def user(tmp_path, monkeypatch, capsys, _scratch_environment):
    return User(tmp_path, monkeypatch, capsys)


@pytest.fixture
def formats():
    return Path(__file__).parents[2] / "fixtures" / "formats"
