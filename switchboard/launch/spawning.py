"""Binds the proxy's socket and starts the supervisor that keeps it."""

import json
import os
import socket
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from switchboard.agents.launching import STDERR_OPTION
from switchboard.errors import SwitchboardError
from switchboard.store.files import write_private

CONFIG_FILE = "proxy.json"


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


def start_proxy(
    listener: socket.socket, config: Mapping[str, Any], folder: Path, host_module: str, env: Mapping[str, str]
) -> None:
    stderr = os.dup(2) if config["options"].get(STDERR_OPTION) else None
    config = {**config, "options": {**config["options"], STDERR_OPTION: stderr}}
    write_private(folder / CONFIG_FILE, json.dumps(config).encode(), durable=False)
    _start_supervisor(listener.detach(), stderr, folder, host_module, env)


def _start_supervisor(
    listener: int, stderr: int | None, folder: Path, host_module: str, env: Mapping[str, str]
) -> None:
    """It gets a session of its own and none of our streams, so that Ctrl-C and pipes concern the CLI alone."""
    handed_over = [listener] if stderr is None else [listener, stderr]
    for descriptor in handed_over:
        os.set_inheritable(descriptor, True)
    arguments = map(str, (listener, folder, os.getpid(), host_module, *handed_over[1:]))
    os.posix_spawn(
        sys.executable,
        [sys.executable, "-IS", str(Path(__file__).with_name("supervisor.py")), *arguments],
        env,
        file_actions=[(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)],
        setsid=True,
    )
    for descriptor in handed_over:
        os.close(descriptor)
