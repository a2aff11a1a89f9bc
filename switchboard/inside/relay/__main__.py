"""The relay's process: `python -m switchboard.inside.relay CASSETTE CODEX ARGS`. CASSETTE may be empty."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from switchboard.agents.codex.arguments import Arguments
from switchboard.agents.executables import calling
from switchboard.errors import SwitchboardError
from switchboard.inside.relay.backend import Backend
from switchboard.inside.relay.streams import Pipes, relay
from switchboard.launch.launcher import native_cli_environment
from switchboard.store.home import home_folder

_PASSED_ON = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


def _start(command: Sequence[str], env: Mapping[str, str], **streams: Any) -> subprocess.Popen[bytes]:
    try:
        codex = subprocess.Popen(command, env=calling(command, env), **streams)
    except OSError as error:
        raise SwitchboardError("cli_broken", f"Cannot run {command[0]}: {error.strerror}.", "Reinstall it.") from None
    for number in _PASSED_ON:
        asyncio.get_running_loop().add_signal_handler(number, codex.send_signal, number)
    return codex


async def _over_pipes(command: Sequence[str], env: Mapping[str, str], backend: Backend) -> int:
    """If the relay is killed, Codex finds its input closed, and ends."""
    codex = _start(command, env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert codex.stdin and codex.stdout
    await relay(backend, Pipes(sys.stdin.buffer, sys.stdout.buffer), Pipes(codex.stdout, codex.stdin))
    return await asyncio.to_thread(codex.wait)


async def _over_sockets(command: Sequence[str], env: Mapping[str, str], backend: Backend, address: str) -> int:
    from switchboard.inside.relay.sockets import listening

    with tempfile.TemporaryDirectory(prefix="switchboard-") as folder:
        private = Path(folder, "codex.sock")
        server = await listening(address, private, backend)
        args = Arguments(command[1:]).with_value("--listen", f"unix://{private}")
        codex = _start([command[0], *args], env)
        # This ends Codex if the relay is killed, which closes its input.
        guard = subprocess.Popen(
            ["/bin/sh", "-c", f"read _; kill {codex.pid}"], stdin=subprocess.PIPE, start_new_session=True
        )
        print(f"switchboard: the relay is listening on {address}", file=sys.stderr, flush=True)
        backend.begin()
        status = await asyncio.to_thread(codex.wait)
        guard.kill()
        server.close()
        return status


async def _serve(cassette: str, command: Sequence[str]) -> NoReturn:
    env, address = os.environ, Arguments(command[1:]).value("--listen") or "stdio://"
    codex_env = native_cli_environment(home_folder(env), env)
    backend = Backend(command, codex_env, env, Path(cassette) if cassette else None)
    try:
        if address == "stdio://":
            status = await _over_pipes(command, codex_env, backend)
        else:
            status = await _over_sockets(command, codex_env, backend, address)
    except SwitchboardError as error:
        print(f"switchboard: {error}", file=sys.stderr, flush=True)
        status = 2
    await backend.close()
    if status < 0:  # Codex was ended by a signal
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)  # a thread may still be waiting for the client's input


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], sys.argv[2:]))
