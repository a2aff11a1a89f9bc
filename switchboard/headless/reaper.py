"""The provider's parent process. It ends everything that the provider started, and says when all has gone.

On Linux it is a subreaper, so a descendant that calls setsid or is orphaned still comes back to it, and having no
child left is proof. Elsewhere it can end only the descendants that it has seen.

It talks in JSON lines on the socket named by its argument. The first line in is the command; the end of its input,
which is also what Switchboard's death looks like, means stop. It imports nothing of Switchboard's, to start quickly.
"""

import ctypes
import json
import os
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any

import psutil

GRACE_SECONDS = 2.0
_WATCH_SECONDS = 0.5 if sys.platform == "linux" else 0.1
_PR_SET_CHILD_SUBREAPER = 36


def identify(process: psutil.Process) -> tuple[int, float]:
    """Give a process's id and start time, which together identify it.

    Linux counts a start time from boot, and psutil adds a boot time that moves with the clock.
    """
    return process.pid, round(process.create_time() - (psutil.boot_time() if sys.platform == "linux" else 0), 2)


def is_running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def group_members(group: int) -> list[psutil.Process]:
    members = []
    for pid in psutil.pids():
        with suppress(OSError, psutil.NoSuchProcess):
            if pid and os.getpgid(pid) == group:
                members.append(psutil.Process(pid))
    return list(filter(is_running, members))


class Reaper:
    def __init__(self, control: socket.socket) -> None:
        self._control = control
        self._seen: set[psutil.Process] = set()
        self._stopping = False
        self._wakeup, waker = os.pipe()
        os.set_blocking(waker, False)
        signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))

    def run(self) -> None:
        line = self._control.makefile("rb").readline()
        if line.endswith(b"\n"):
            try:
                provider = self._start(json.loads(line))
            except (OSError, ValueError) as error:
                self._say(error=getattr(error, "strerror", None) or str(error))
            else:
                status = None
                while not self._stopping and (status := self._reap()[0].get(provider.pid)) is None:
                    self._stopping |= self._pause(_WATCH_SECONDS, self._control)
                    self._look()
                self._say(ending=True, status=status)
                self._end_all()
        self._say(joined=True)

    def _start(self, command: dict[str, Any]) -> subprocess.Popen[bytes]:
        if sys.platform == "linux" and ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
            raise OSError("This system does not allow a subreaper")
        provider = subprocess.Popen(command["args"], env=command["env"], cwd=command["cwd"])
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):  # from here on, an open pipe means that a process of the provider's has it
            os.dup2(nowhere, stream)
        return provider

    def _end_all(self) -> None:
        """End every descendant process.

        Never gives up: Switchboard stops waiting, and the hold stays for as long as this process lives.
        """
        asked: set[psutil.Process] = set()
        force_at = time.monotonic() + GRACE_SECONDS
        while True:
            has_children = self._reap()[1]
            if not has_children and sys.platform == "linux":
                return
            self._look()
            if not has_children and not self._seen:
                return
            force = time.monotonic() >= force_at
            for process in self._seen if force else self._seen - asked:
                with suppress(psutil.Error):
                    process.send_signal(signal.SIGKILL if force else signal.SIGTERM)
            asked |= self._seen
            self._pause(0.02)

    def _reap(self) -> tuple[dict[int, int], bool]:
        """The exit status of each child that has exited, and whether any is left."""
        gone: dict[int, int] = {}
        try:
            while (child := os.waitpid(-1, os.WNOHANG))[0]:
                gone[child[0]] = os.waitstatus_to_exitcode(child[1])
        except ChildProcessError:
            return gone, False
        return gone, True

    def _look(self) -> None:
        """Report the descendants, so that `recover` knows them even if this process is killed too."""
        me = psutil.Process()
        found = set(filter(is_running, {*self._seen, *me.children(recursive=True), *group_members(me.pid)} - {me}))
        if found - self._seen:
            self._say(descendants=[identify(process) for process in found])
        self._seen = found

    def _pause(self, seconds: float, *also: socket.socket) -> bool:
        """Whether one of `also` has become readable. A signal ends the pause."""
        watched = [source.fileno() for source in also]
        ready = select.select([self._wakeup, *watched], [], [], seconds)[0]
        if self._wakeup in ready:
            os.read(self._wakeup, 4096)
        return any(source in ready for source in watched)

    def _say(self, **message: object) -> None:
        with suppress(OSError):
            self._control.sendall(json.dumps(message).encode() + b"\n")


if __name__ == "__main__":
    Reaper(socket.socket(fileno=int(sys.argv[1]))).run()
    os._exit(0)  # the turn waits for this exit, and Python would first spend time on clearing its modules
