"""Drives one real Claude Code process through its JSON streams, as an SDK does."""

import json
import subprocess
import uuid
from collections.abc import Sequence
from typing import Any

from tools.fakes.exchange import Json
from tools.harness.sandbox import Sandbox

_STREAMING = ("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose")


class ClaudeClient:
    def __init__(self, sandbox: Sandbox, claude: Sequence[str]):
        """`claude` is the command with its options."""
        self._process = sandbox.spawn([*claude, *_STREAMING], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.heard: list[Json] = []

    def ask(self, prompt: str) -> Json:
        """Run one turn, or one slash command, to its end. Its result comes with the `prompt_uuid` for a rewind."""
        name = str(uuid.uuid4())
        message = {"type": "user", "uuid": name, "message": {"role": "user", "content": prompt}}
        return self._exchange(message, "result") | {"prompt_uuid": name}

    def control(self, subtype: str, **fields: Any) -> Any:
        request = {
            "type": "control_request",
            "request_id": str(uuid.uuid4()),
            "request": {"subtype": subtype, **fields},
        }
        response = self._exchange(request, "control_response")["response"]
        assert response["subtype"] == "success", response
        return response.get("response")

    def close(self) -> None:
        self._process.communicate(timeout=30)

    def _exchange(self, message: Json, reply_type: str) -> Json:
        assert self._process.stdout
        print(json.dumps(message), file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            self.heard.append(json.loads(line))
            if self.heard[-1]["type"] == reply_type:
                return self.heard[-1]
        raise AssertionError("Claude Code has exited.")
