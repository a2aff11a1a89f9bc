"""Runs the relay for as long as Codex runs, and ends as Codex did."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from switchboard.inside.relay.server import ServedCodex
from switchboard.inside.relay.state import RelayState
from switchboard.inside.relay.streams import Pipes, relay

type Process = subprocess.Popen[bytes]


def serve(codex: ServedCodex, over_pipes: Process | None, cassette: Path | None) -> NoReturn:
    """Relay until Codex ends, and exit as it did. `over_pipes` is its process, or None to listen on a socket."""

    async def run() -> int:
        state = RelayState(codex, cassette)
        status = await (_over_pipes(over_pipes, state) if over_pipes else _over_sockets(codex, state))
        await state.close()
        return status

    status = asyncio.new_event_loop().run_until_complete(run())
    if status < 0:  # Codex was ended by a signal
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)  # a thread may still be waiting for the client's input


async def _over_pipes(process: Process, state: RelayState) -> int:
    """Relay between our standard streams and Codex's, and return its exit status.

    If the relay is killed, Codex finds its input closed, and ends.
    """
    assert process.stdin and process.stdout
    _pass_signals(process)
    await relay(state, Pipes(sys.stdin.buffer, sys.stdout.buffer), Pipes(process.stdout, process.stdin))
    return await asyncio.to_thread(process.wait)


async def _over_sockets(codex: ServedCodex, state: RelayState) -> int:
    """Start Codex on a private socket, relay each client to it, and return its exit status."""
    from switchboard.inside.relay.sockets import listening

    assert codex.address
    with tempfile.TemporaryDirectory(prefix="switchboard-") as folder:
        private = Path(folder, "codex.sock")
        server = await listening(codex.address, private, state)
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
