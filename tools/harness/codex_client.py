"""Drives one real Codex process through `codex app-server`, as its terminal UI does."""

import json
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

from tools.fakes.exchange import Json
from tools.harness.sandbox import Sandbox


class CodexClient:
    def __init__(self, sandbox: Sandbox, codex: Sequence[str]):
        """`codex` is the command with its options."""
        self._process = sandbox.spawn([*codex, "app-server"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._calls = 0
        self._unread: list[Json] = []
        self.heard: list[Json] = []
        self.call("initialize", clientInfo={"name": "tests", "version": "1"}, capabilities={"experimentalApi": True})

    def call(self, method: str, **params: Any) -> Any:
        self._calls += 1
        print(json.dumps({"id": self._calls, "method": method, "params": params}), file=self._process.stdin, flush=True)
        reply = self._receive(lambda message: message.get("id") == self._calls and "method" not in message)
        assert "error" not in reply, reply
        return reply["result"]

    def start(self, **settings: Any) -> str:
        return str(self.call("thread/start", **settings)["thread"]["id"])

    def ask(self, thread: str, prompt: str, **settings: Any) -> Json:
        """Run one turn to its end. A `model` or an `effort` among the settings holds from then on, as with /model."""
        self.call("turn/start", threadId=thread, input=[{"type": "text", "text": prompt}], **settings)
        return self.ended(thread)

    def compact(self, thread: str) -> None:
        self.call("thread/compact/start", threadId=thread)
        self.ended(thread)

    def close(self) -> int:
        self._process.communicate(timeout=30)
        return self._process.returncode

    def ended(self, thread: str) -> Json:
        """The thread's next turn to end."""

        def is_end(message: Json) -> bool:
            return message.get("method") == "turn/completed" and message["params"]["threadId"] == thread

        turn: Json = self._receive(is_end)["params"]["turn"]
        return turn

    def _receive(self, is_wanted: Callable[[Json], bool]) -> Json:
        """The first such message. A short turn can end before the call that began it is answered."""
        assert self._process.stdout
        while not (wanted := next(filter(is_wanted, self._unread), None)):
            line = self._process.stdout.readline()
            assert line, "Codex has exited."
            self.heard.append(json.loads(line))
            self._unread.append(self.heard[-1])
        self._unread.remove(wanted)
        return wanted
