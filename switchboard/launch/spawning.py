"""Binds the proxy's socket and starts the supervisor that keeps it."""

import fcntl
import json
import os
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from switchboard import __version__
from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, write_private
from switchboard.store.home import home_folder
from switchboard.store.log import Log

SUPERVISOR_MODULE = "switchboard.launch.supervisor"
CONFIG_FILE = "proxy.json"  # marks a folder as a launch's


def new_token() -> str:
    return os.urandom(24).hex()


def listen(port: int = 0) -> socket.socket:
    listener = socket.socket()
    # asyncio would not set this on an inherited socket, and each request would then wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
    except OSError as error:
        listener.close()
        raise SwitchboardError(
            "cannot_listen", f"Cannot listen on 127.0.0.1:{port}: {error.strerror}.", "Try another port."
        ) from None
    listener.listen(socket.SOMAXCONN)
    return listener


class StartingProxy:
    """A proxy that loads its code while the launch is still being planned. It ends if it is never configured."""

    def __init__(
        self, listener: socket.socket, folder: Path, host_module: str, env: Mapping[str, str], *, stderr: bool = False
    ) -> None:
        """Start the proxy process.

        `stderr` hands over the user's standard error, which then stays open a moment longer than the CLI runs.
        """
        self._env = env
        write_private(folder / CONFIG_FILE, json_bytes({"port": listener.getsockname()[1]}), durable=False)
        with listener, open(os.devnull, "wb") as nowhere, ExitStack() as copies:
            # Above the standard streams' numbers, which are free if the user's shell has closed one.
            notices = sys.__stderr__ if stderr and sys.__stderr__ else nowhere
            handed_over = [fcntl.fcntl(each, fcntl.F_DUPFD_CLOEXEC, 3) for each in (listener, notices)]
            for descriptor in handed_over:
                copies.callback(os.close, descriptor)
            arguments = map(str, (*handed_over, folder, os.getpid(), host_module))
            # It gets a session of its own, so that Ctrl-C and a closed terminal concern the CLI alone.
            self.supervisor = subprocess.Popen(
                [sys.executable, "-P", "-m", SUPERVISOR_MODULE, *arguments],
                env=env,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=handed_over,
                start_new_session=True,
            )

    def __enter__(self) -> Self:
        """Keep the process for the length of a block, for a caller that does not become the CLI."""
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        with self.supervisor:
            self.supervisor.terminate()

    def configure(self, config: Mapping[str, Any], variables: Mapping[str, str]) -> None:
        """The configuration lives in the supervisor's memory. `variables` are added to the proxy's environment."""
        assert self.supervisor.stdin
        Log(home_folder(self._env)).write("launch", tool=config["tool"], version=__version__)
        with suppress(BrokenPipeError), self.supervisor.stdin as pipe:
            pipe.write(json.dumps({**config, "variables": dict(variables)}).encode())
