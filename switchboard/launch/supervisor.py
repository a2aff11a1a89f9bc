"""Keeps the socket open while the CLI lives, restarts the proxy if it dies, and cleans up afterwards.

Run as `python -IS supervisor.py SOCKET_FD FOLDER CLI_PID HOST_MODULE [STDERR_FD]`.
It imports almost nothing, to stay small.
"""

import os
import signal
import sys
import time

POLL_SECONDS = 0.05
STOP_SECONDS = 5  # time for the proxy to finish its saves
MAX_RESTART_DELAY = 2
SWEEP_MODULE = "switchboard.launch.sweep"


def supervise(descriptor: str, folder: str, cli: int, host_module: str, stderr: str | None) -> None:
    command = [sys.executable, "-P", "-m", host_module, descriptor, folder, str(cli)]
    proxy, started, delay = 0, 0.0, 0.0  # the delay stays 0 unless a proxy dies
    while os.getppid() == cli:
        if proxy and os.waitpid(proxy, os.WNOHANG)[0]:
            # The delay only matters to a proxy that keeps dying at once.
            proxy, delay = 0, min(MAX_RESTART_DELAY, 2 * delay + POLL_SECONDS)
        if not proxy and time.monotonic() >= started + delay:
            proxy, started = os.posix_spawn(sys.executable, command, os.environ), time.monotonic()
        time.sleep(POLL_SECONDS)
    if stderr:
        os.close(int(stderr))
    killed = bool(proxy) and _stop(proxy) == -signal.SIGKILL
    if delay or killed:
        os.waitpid(os.posix_spawn(sys.executable, [sys.executable, "-P", "-m", SWEEP_MODULE], os.environ), 0)


def _stop(proxy: int) -> int:
    """Gives the exit code."""
    os.kill(proxy, signal.SIGTERM)
    deadline = time.monotonic() + STOP_SECONDS
    while not (ended := os.waitpid(proxy, os.WNOHANG))[0]:
        if time.monotonic() > deadline:
            os.kill(proxy, signal.SIGKILL)
        time.sleep(0.01)
    return os.waitstatus_to_exitcode(ended[1])


def main(descriptor: str, folder: str, cli: str, host_module: str, stderr: str | None = None) -> None:
    try:
        supervise(descriptor, folder, int(cli), host_module, stderr)
    finally:
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
