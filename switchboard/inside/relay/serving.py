"""Runs the relay for as long as Codex runs, and ends as Codex did."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from switchboard.inside.relay.backend import Backend
from switchboard.inside.relay.server import ServedCodex
from switchboard.inside.relay.streams import Pipes, relay

type Process = subprocess.Popen[bytes]


def serve(codex: ServedCodex, over_pipes: Process | None, cassette: Path | None) -> NoReturn:
    """`over_pipes` is Codex's process, unless the relay is to listen on a socket."""

    async def run() -> int:
        backend = Backend(codex, cassette)
        status = await (_over_pipes(over_pipes, backend) if over_pipes else _over_sockets(codex, backend))
        await backend.close()
        return status

    status = asyncio.new_event_loop().run_until_complete(run())
    if status < 0:  # Codex was ended by a signal
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)  # a thread may still be waiting for the client's input


async def _over_pipes(process: Process, backend: Backend) -> int:
    """If the relay is killed, Codex finds its input closed, and ends."""
    assert process.stdin and process.stdout
    _pass_signals(process)
    await relay(backend, Pipes(sys.stdin.buffer, sys.stdout.buffer), Pipes(process.stdout, process.stdin))
    return await asyncio.to_thread(process.wait)


async def _over_sockets(codex: ServedCodex, backend: Backend) -> int:
    from switchboard.inside.relay.sockets import listening

    assert codex.address
    with tempfile.TemporaryDirectory(prefix="switchboard-") as folder:
        private = Path(folder, "codex.sock")
        server = await listening(codex.address, private, backend)
        process = codex.start(f"unix://{private}")
        _pass_signals(process)
        # This ends Codex if the relay is killed, which closes its input.
        watch = ["/bin/sh", "-c", f"read _; kill {process.pid}"]
        guard = subprocess.Popen(watch, stdin=subprocess.PIPE, start_new_session=True)
        print(f"switchboard: the relay is listening on {codex.address}", file=sys.stderr, flush=True)
        status = await asyncio.to_thread(process.wait)
        guard.kill()
        server.close()
        return status


def _pass_signals(process: Process) -> None:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, process.send_signal, number)
