"""Ending the processes that a sandbox started, and no others."""

import contextlib
import os
import signal
import time
from collections.abc import Iterable
from pathlib import Path

import psutil


def family(pid: int) -> list[psutil.Process]:
    """The process and its descendants. Each is held by identity, so a reused id is safe."""
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def strays(root: Path) -> list[psutil.Process]:
    """Processes that detached from their parent, known by working in the private folder `root`."""
    found = []
    ours = {os.getpid(), *(parent.pid for parent in psutil.Process().parents())}
    for pid in set(psutil.pids()) - ours:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(pid)
            # One with a terminal is a developer looking around.
            if Path(process.cwd()).is_relative_to(root) and not process.terminal():
                found += family(pid)
    return found


def end(processes: Iterable[psutil.Process], *, patience: float = 0) -> None:
    """Let them finish for `patience` seconds, then ask them to stop, then make them."""
    alive = _survivors(list(processes), patience)
    for number in (signal.SIGTERM, signal.SIGKILL):
        for process in alive:
            with contextlib.suppress(psutil.Error):
                process.send_signal(number)
        alive = _survivors(alive, 3)


def _survivors(processes: list[psutil.Process], seconds: float) -> list[psutil.Process]:
    # psutil.wait_procs would reap children, and take their exit status from Popen.
    deadline = time.monotonic() + seconds
    while (processes := list(filter(_is_alive, processes))) and time.monotonic() < deadline:
        time.sleep(0.01)
    return processes


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
