"""Starts `codex app-server`, and makes calls to it."""

import json
import os
import select
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from switchboard import __version__
from switchboard.agents.executables import calling
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

REPLY_SECONDS = 120
_GOODBYE_SECONDS = 10


class AppServer:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self._requests, self._replies = process.stdin, process.stdout
        self._unread, self._calls = b"", 0
        self.home = ""  # Codex's folder, which a wrapper may have chosen

    def call(self, method: str, **params: Any) -> Any:
        self._calls += 1
        with suppress(BrokenPipeError):  # reading says that it has ended
            self._requests.write(json.dumps({"id": self._calls, "method": method, "params": params}).encode() + b"\n")
            self._requests.flush()
        deadline = time.monotonic() + REPLY_SECONDS
        while True:
            with suppress(ValueError, LookupError, TypeError):  # a notification, or a line of a wrapper's
                message = json.loads(self._line(deadline))
                if message["id"] == self._calls and "error" in message:
                    raise refused(message["error"]["message"])
                if message["id"] == self._calls:
                    return message["result"]

    def pages(self, method: str, **params: Any) -> Iterator[dict[str, Any]]:
        """Every entry of a list that comes in pages."""
        cursor = None
        while True:
            page = self.call(method, **params, cursor=cursor, limit=100)
            yield from page["data"]
            if not (cursor := page.get("nextCursor")):
                return

    def _line(self, deadline: float) -> bytes:
        while b"\n" not in self._unread:
            ready = select.select([self._replies], [], [], max(0, deadline - time.monotonic()))[0]
            if not (data := os.read(self._replies.fileno(), 1 << 20) if ready else b""):
                advice = "See whether `codex doctor` finds a fault, and try again."
                raise SwitchboardError("cli_broken", "`codex app-server` did not answer.", advice)
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return line


def refused(reason: str) -> SwitchboardError:
    message = f"Codex said: {one_line(reason, 400).rstrip('.')}."
    return SwitchboardError("cli_refused", message, "Try again once that is mended.")


@contextmanager
def app_server(codex: Sequence[str], env: Mapping[str, str]) -> Iterator[AppServer]:
    """Run Codex's app-server for the length of the block.

    `codex` is the executable with its options. The server ends with its input, so also if this process is killed.
    """
    command, pipe = [*codex, "app-server"], subprocess.PIPE
    process = subprocess.Popen(
        command, env=calling(command, env), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
    )
    try:
        server, client = AppServer(process), {"name": "switchboard", "version": __version__}
        server.home = server.call("initialize", clientInfo=client, capabilities={"experimentalApi": True})["codexHome"]
        yield server
    finally:
        try:
            process.communicate(timeout=_GOODBYE_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)  # the group, since npm's launcher starts a child
            process.communicate()
