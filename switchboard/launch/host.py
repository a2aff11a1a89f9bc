"""The proxy process of a launch: `python -m switchboard.launch.host SOCKET_FD FOLDER CLI_PID`."""

import asyncio
import gc
import json
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from switchboard.agents.launching import STDERR_OPTION
from switchboard.launch.preflight import launch_policy
from switchboard.launch.spawning import CONFIG_FILE

if TYPE_CHECKING:
    from switchboard.proxy.lane import Lane

type Addons = Callable[[Mapping[str, Any], "Lane"], Sequence[object]]


def routing_addons(config: Mapping[str, Any], lane: "Lane") -> Sequence[object]:
    from switchboard.proxy.addon import Switchboard

    return [Switchboard(config["token"], {config["tool"]: lane}, os.environ)]


def main(argv: Sequence[str], addons: Addons = routing_addons) -> None:
    descriptor, folder, cli = argv
    config = json.loads(Path(folder, CONFIG_FILE).read_bytes())
    gc.disable()  # nothing that the imports make is garbage, and collecting slows them by a tenth
    tempfile.tempdir = folder  # so that nothing outlives the launch, even if this process is killed
    listener = socket.socket(fileno=int(descriptor))
    try:
        asyncio.run(_serve(listener.dup(), config, addons, int(cli)))
    except Exception as error:
        from switchboard.launch.failing import explain_failure

        explain_failure(listener, config["tool"], error)
        sys.exit(1)
    if not _alive(int(cli)):
        shutil.rmtree(folder, ignore_errors=True)


async def _serve(listener: socket.socket, config: Mapping[str, Any], addons: Addons, cli: int) -> None:
    from switchboard.proxy.engine import serving
    from switchboard.proxy.lane import open_lane

    stop = asyncio.Event()  # until here there is nothing to save, so SIGTERM may simply end the process
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    policy = launch_policy(config["overrides"], os.environ)
    lane = open_lane(config["tool"], os.environ, config["upstream"], config["options"], policy)
    async with serving(listener, addons(config, lane), os.environ):
        gc.freeze()
        gc.enable()
        # The supervisor says when to stop. Watching the CLI as well covers a supervisor that was killed.
        while not stop.is_set() and _alive(cli):
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
        if stderr := config["options"].get(STDERR_OPTION):
            os.dup2(1, stderr)  # whoever reads the CLI's output is waiting for its end


def _alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    main(sys.argv[1:])
