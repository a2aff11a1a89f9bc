"""Runs a provider under its reaper, and tells whether every process has gone."""

import json
import os
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol, Self

import psutil

from switchboard.agents.headless import Command
from switchboard.core.headless.outcomes import StopCause
from switchboard.core.headless.records import ProcessId
from switchboard.headless import reaper
from switchboard.headless.stop import POLL_SECONDS, Stop

JOIN_SECONDS = 5.0
MAX_LINE_BYTES = 64 << 20


class ProcessListener(Protocol):
    def stdout(self, line: bytes) -> None: ...

    def stderr(self, line: bytes) -> None: ...

    def descendants(self, seen: Sequence[ProcessId]) -> None: ...


class Ending(NamedTuple):
    joined: bool
    stopped: StopCause | None
    start_error: str | None
    status: int | None = None  # of a command that ended by itself


class Lines:
    """Hands whole lines on. One that is over the limit is dropped."""

    def __init__(self, take: Callable[[bytes], None]) -> None:
        self._take = take
        self._start = bytearray()

    def feed(self, data: bytes) -> None:
        """Take more bytes. Empty data means the end."""
        *ends, rest = (data or b"\n").split(b"\n")
        for end in ends:
            if 0 < len(self._start) + len(end) <= MAX_LINE_BYTES:
                self._take(bytes(self._start) + end)
            self._start.clear()
        if len(self._start) <= MAX_LINE_BYTES:
            self._start += rest


class ProviderProcess:
    """Runs one provider under a reaper.

    The reaper starts at once and the provider only in `run`, so a hold can name its process group beforehand.
    """

    def __init__(self, env: dict[str, str], life_lock: int) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            pipe = subprocess.PIPE
            self._reaper = subprocess.Popen(
                [sys.executable, "-P", reaper.__file__, str(theirs.fileno())],
                stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, cwd="/", env=env,
                pass_fds=(theirs.fileno(), life_lock), start_new_session=True,
            )  # fmt: skip
        self.group = reaper.identify(psutil.Process(self._reaper.pid))
        self._seen: Sequence[ProcessId] = ()
        self._all_gone = False
        self._start_error: str | None = None
        self._status: int | None = None
        self._give_up_at = float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._control.close()
        for pipe in filter(None, (self._reaper.stdin, self._reaper.stdout, self._reaper.stderr)):
            pipe.close()
        with suppress(subprocess.TimeoutExpired):
            self._reaper.wait(max(0, min(JOIN_SECONDS, self._give_up_at - time.monotonic())))

    def run(self, command: Command, folder: Path, listener: ProcessListener, stop: Stop) -> Ending:
        """Run the command to its end, and say how it ended.

        Joined means that the reaper has no child left, the pipes are closed and the group is empty.
        """
        assert self._reaper.stdin and self._reaper.stdout and self._reaper.stderr
        with suppress(OSError):
            self._control.sendall(json.dumps({"args": command.args, "env": command.env, "cwd": str(folder)}).encode())
            self._control.sendall(b"\n")
        with selectors.DefaultSelector() as sources:
            os.set_blocking(self._reaper.stdin.fileno(), False)
            sources.register(self._reaper.stdin, selectors.EVENT_WRITE, bytearray(command.stdin.encode()))
            sources.register(self._reaper.stdout, selectors.EVENT_READ, Lines(listener.stdout))
            sources.register(self._reaper.stderr, selectors.EVENT_READ, Lines(listener.stderr))
            sources.register(self._control, selectors.EVENT_READ, Lines(lambda line: self._heard(line, listener)))
            stopped = self._follow(sources, stop)
            closed = not sources.get_map()
        with suppress(subprocess.TimeoutExpired):
            self._reaper.wait(max(0, self._give_up_at - time.monotonic()))
        return Ending(
            self._all_gone and closed and not survivors(self.group, ()), stopped, self._start_error, self._status
        )

    def _follow(self, sources: selectors.BaseSelector, stop: Stop) -> StopCause | None:
        stopped = None
        while sources.get_map() and time.monotonic() < self._give_up_at:
            for key, _ in sources.select(POLL_SECONDS):
                if not self._move(key):
                    sources.unregister(key.fileobj)
                    if key.fileobj is self._reaper.stdin:
                        self._reaper.stdin.close()
                    elif key.fileobj is self._control:
                        self._reaper_left()
            if self._give_up_at == float("inf") and (stopped := stop.cause):
                self._wind_down()
        return stopped

    def _move(self, key: selectors.SelectorKey) -> bool:
        """Read from or write to one stream. Gives False once it has ended."""
        if isinstance(key.data, Lines):
            data = b""
            with suppress(ConnectionError):
                data = os.read(key.fd, 1 << 16)
            key.data.feed(data)
            return bool(data)
        try:
            del key.data[: os.write(key.fd, key.data)]
        except BrokenPipeError:
            return False
        return bool(key.data)

    def _heard(self, line: bytes, listener: ProcessListener) -> None:
        message = json.loads(line)
        self._all_gone |= message.get("joined", False)
        self._start_error = message.get("error", self._start_error)
        if "ending" in message:  # from here, the time for a proof runs
            self._status = message["status"]
            self._wind_down()
        if "descendants" in message:
            self._seen = [(pid, started) for pid, started in message["descendants"]]
            listener.descendants(self._seen)

    def _wind_down(self) -> None:
        self._give_up_at = min(self._give_up_at, time.monotonic() + JOIN_SECONDS)
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)

    def _reaper_left(self) -> None:
        """End the processes that we know of, after the reaper has gone. That proves nothing about the rest."""
        self._wind_down()
        for process in () if self._all_gone else survivors(self.group, self._seen):
            with suppress(psutil.Error):
                process.kill()


def find(wanted: ProcessId) -> psutil.Process | None:
    """The process, unless it has exited or its pid now belongs to another."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(wanted[0])
        if abs(reaper.identify(process)[1] - wanted[1]) < 1.5 and reaper.is_running(process):
            return process
    return None


def survivors(group: ProcessId, descendants: Sequence[ProcessId]) -> set[psutil.Process]:
    """Find the processes of a run that are still alive.

    A group's id is not given out again while it has a member, so a stranger with that pid means that it is empty.
    """
    reused = False
    with suppress(psutil.NoSuchProcess):
        reused = reaper.is_running(psutil.Process(group[0])) and find(group) is None
    return {*([] if reused else reaper.group_members(group[0])), *filter(None, map(find, descendants))}


def process_table() -> str:
    """Identify the table of process ids. It differs after a restart, and inside a container or sandbox."""
    try:
        return f"{Path('/proc/sys/kernel/random/boot_id').read_text().strip()} {os.readlink('/proc/self/ns/pid')}"
    except OSError:
        return sys.platform  # start times are absolute there, so they tell one boot from the next
