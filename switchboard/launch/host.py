"""The proxy process of a launch: `python -m switchboard.launch.host FOLDER CLI_PID SOCKET_FD [STDERR_FD]`.

The configuration comes on standard input. CLI_PID is 0 once the CLI has gone. SIGTERM ends the proxy, and SIGHUP
ends it as soon as no request is under way.
"""

import asyncio
import gc
import json
import os
import shutil
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from switchboard.agents.launching import STDERR_OPTION
from switchboard.launch.failing import explain_failure
from switchboard.store.home import home_folder
from switchboard.store.log import Log

if TYPE_CHECKING:
    from mitmproxy import http

    from switchboard.proxy.pipeline import RoutingPipeline

IDLE_SECONDS = 120  # of a proxy that was started for background sessions
_POLL_SECONDS = 1

type Addons = Callable[[Mapping[str, Any], Log], Sequence[object]]


def launch_pipeline(config: Mapping[str, Any], **parts: Any) -> "RoutingPipeline":
    """Open the routing for a launch's proxy. `parts` are passed on."""
    from switchboard.launch.preflight import launch_policy
    from switchboard.proxy.pipeline import open_pipeline

    policy = launch_policy(config["overrides"], os.environ)
    return open_pipeline(config["tool"], os.environ, config["upstream"], config["options"], policy, **parts)


def routing_addons(config: Mapping[str, Any], log: Log) -> Sequence[object]:
    from switchboard.proxy.addon import Switchboard

    return [Switchboard(config["token"], {config["tool"]: launch_pipeline(config)}, os.environ, log)]


class Lifetime:
    """An addon that knows when the proxy's work is over."""

    def __init__(self, cli: int) -> None:
        self._cli = cli
        self._supervisor = os.getppid()
        self._patience = None if cli else IDLE_SECONDS
        self._flows: set[str] = set()
        self._last_active = time.monotonic()
        self._stopped = False
        self._changed = asyncio.Event()

    @property
    def abandoned(self) -> bool:
        """Whether the supervisor was killed and the CLI has gone too."""
        return os.getppid() != self._supervisor and not (self._cli and _alive(self._cli))

    def requestheaders(self, flow: "http.HTTPFlow") -> None:
        self._flows.add(flow.id)

    def response(self, flow: "http.HTTPFlow") -> None:
        self._flows.discard(flow.id)
        self._last_active = time.monotonic()

    error = response

    def stop(self) -> None:
        self._stopped = True
        self._changed.set()

    def leave_when_idle(self) -> None:
        """End soon, because the user may be about to resume a conversation that this process owns."""
        self._patience = 0
        self._changed.set()

    async def over(self) -> None:
        while not (self._stopped or self.abandoned or self._is_idle()):
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)

    def _is_idle(self) -> bool:
        return not (self._patience is None or self._flows) and time.monotonic() - self._last_active >= self._patience


def main(argv: Sequence[str], addons: Addons = routing_addons) -> None:
    folder, cli, descriptor, *stderr = argv
    gc.disable()  # nothing that the imports make is garbage, and collecting slows them by a tenth
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that spin beside the CLI
    tempfile.tempdir = folder  # so that nothing outlives the launch, even if this process is killed
    listener, log = socket.socket(fileno=int(descriptor)), Log(home_folder(os.environ))
    configuration = cache(lambda: _configuration(int(stderr[0]) if stderr else None))
    try:
        if asyncio.run(_serve(listener.dup(), configuration, addons, int(cli), log)):
            shutil.rmtree(folder, ignore_errors=True)
    except Exception as error:
        tool = configuration()["tool"]
        log.exception("starting", error, tool=tool)
        explain_failure(listener, tool, error)
        sys.exit(1)


def _configuration(stderr: int | None) -> dict[str, Any]:
    """Read the launch's configuration from standard input, and apply its variables.

    The wire's and the host's options each get a descriptor for the user's standard error, if they ask for one.
    """
    config: dict[str, Any] = json.load(sys.stdin.buffer)
    os.environ.update(config["variables"])
    for name in [name for name, value in config["variables"].items() if not value]:
        del os.environ[name]
    for options in (config["options"], config["host"]):
        options[STDERR_OPTION] = os.dup(stderr) if stderr and options.get(STDERR_OPTION) else None
    if stderr:
        os.close(stderr)
    return config


async def _serve(
    listener: socket.socket, configuration: Callable[[], Mapping[str, Any]], addons: Addons, cli: int, log: Log
) -> bool:
    """Run the proxy until its work is over. Give whether nobody else is left to clean up."""
    lifetime = Lifetime(cli)
    from switchboard.proxy.server import serving

    config, loop = configuration(), asyncio.get_running_loop()

    def release_stderr() -> None:
        """Close our copy of standard error, since whoever reads the CLI's output is waiting for its end."""
        if stderr := config["options"][STDERR_OPTION]:
            os.dup2(1, stderr)

    def cli_has_gone() -> None:
        release_stderr()
        lifetime.leave_when_idle()

    # Until here there is nothing to save, so a signal may simply end the process.
    loop.add_signal_handler(signal.SIGTERM, lifetime.stop)
    loop.add_signal_handler(signal.SIGHUP, cli_has_gone)
    async with serving(listener, [lifetime, *addons(config, log)], log):
        gc.freeze()
        gc.enable()
        await lifetime.over()
        release_stderr()
    for number in (signal.SIGTERM, signal.SIGHUP):
        loop.remove_signal_handler(number)
        signal.signal(number, signal.SIG_IGN)  # it is leaving already
    return lifetime.abandoned


def _alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    main(sys.argv[1:])
