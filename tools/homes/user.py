"""A user of one installed Switchboard, who has only its commands. The fakes show what the providers receive."""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools.fakes.exchange import Json, Request
from tools.fakes.provider import FakeProvider
from tools.harness import Sandbox

SECOND_KEY = "sk-dummy-key-of-the-added-account"
HEADLESS = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}
RESUME = {"claude": "--resume", "codex": "resume"}


class User:
    def __init__(self, sandbox: Sandbox, programs: Path) -> None:
        """`programs` is the folder that holds `switchboard`. The user starts with no settings, also none exported."""
        self.sandbox = sandbox
        self.programs = programs
        sandbox.use_jev(False)
        sandbox.env["PATH"] = os.pathsep.join((str(programs), sandbox.env["PATH"]))

    def run(self, *args: str, **options: Any) -> str:
        """Runs `switchboard ARGS`, which must succeed, and returns its output."""
        result = self.sandbox.run(*args, **options)
        assert result.returncode == 0, f"switchboard {' '.join(args)}\n{result.stdout}{result.stderr}"
        return result.stdout

    def json(self, *args: str, **options: Any) -> Any:
        return json.loads(self.run("--json", *args, **options))

    def shell(self, script: str, cwd: Path | None = None) -> str:
        result = self.sandbox.execute(["sh", "-ec", script], cwd=cwd)
        assert result.returncode == 0, f"{script}\n{result.stderr}"
        return result.stdout

    def provider(self, tool: str) -> FakeProvider:
        return {"claude": self.sandbox.anthropic, "codex": self.sandbox.openai}[tool]

    def ask(self, tool: str, prompt: str, conversation: str | None = None, *options: str) -> Request:
        """Sends one prompt through the real CLI, and returns the last request that reached the provider."""
        resume = [RESUME[tool], conversation] if conversation else []
        earlier = len(self.provider(tool).turns)
        self.run(tool, *HEADLESS[tool], *resume, *options, prompt)
        return self.provider(tool).turns[earlier:][-1]

    def pass_sandbox_checks(self, tool: str) -> None:
        self.run("native", "qualify", "--provider", tool, "--url", self.sandbox.jev.url)
        self.run("native", "verify", "--provider", tool)


def route_of(request: Request) -> Json:
    """The model and effort of a request, and each effort update in its history with its place."""
    body, updates, replies = request.body, [], 0
    for message in body.get("messages") or body["input"]:
        replies += message.get("role") == "assistant"
        if effort := _effort(message):
            updates.append(f"{effort} after {replies} replies")
    return {"model": body["model"], "effort": _effort(body), "updates": updates}


def _effort(holder: Json) -> str | None:
    return (holder.get("output_config") or holder.get("reasoning") or {}).get("effort")


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "The condition never held."
        time.sleep(0.02)
