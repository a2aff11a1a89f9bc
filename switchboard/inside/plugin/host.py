"""`switchboard plugin-host`: the process that the plugin's mod starts, and talks to on its standard streams.

It has no socket, so nothing but the CLI that started it can reach it. It ends when its input closes.
"""

import gc
import json
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from switchboard.inside.plugin.heartbeat import heartbeat

_LOADING_SECONDS = 10  # half a second is usual, but a first start compiles the code and asks the CLI for its models
_MAX_LINE_BYTES = 1 << 28


def main() -> None:
    gc.disable()  # nothing that the imports make is garbage, and collecting slows them by a tenth
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that spin beside the CLI
    with ExitStack() as loading:
        loading.enter_context(heartbeat(send, _LOADING_SECONDS))
        import asyncio

        asyncio.run(_serve(loading.close))
    gc.freeze()  # the CLI may be waiting for this process to end, and a last collection would free nothing of use


def send(message: dict[str, Any]) -> None:
    try:
        sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:  # the CLI has gone, and what is left to do is to save
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


async def _serve(loaded: Callable[[], None]) -> None:
    import asyncio
    import signal

    from switchboard.inside.plugin.dispatch import open_dispatcher
    from switchboard.settings.plugin.state import follow_upgrade

    loop, lines = asyncio.get_running_loop(), asyncio.StreamReader(_MAX_LINE_BYTES)
    pipe, _ = await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), sys.stdin)
    for ending in (signal.SIGTERM, signal.SIGHUP):
        loop.add_signal_handler(ending, pipe.close)
    loop.add_signal_handler(signal.SIGINT, lambda: None)  # Ctrl-C is for the CLI
    dispatcher = open_dispatcher(os.environ, send)
    follow_upgrade(os.environ)
    gc.freeze()
    gc.enable()
    loaded()
    try:
        while (line := await lines.readline()).endswith(b"\n"):
            dispatcher.take(line)
    finally:
        await dispatcher.close()
