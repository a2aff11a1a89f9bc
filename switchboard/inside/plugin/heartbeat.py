"""Shows the mod that the host is at work, so that the mod can tell a long task from a process that hangs."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

BEAT_SECONDS = 0.2


@contextmanager
def heartbeat(send: Callable[[dict[str, Any]], None], seconds: float) -> Iterator[None]:
    """Send an empty message five times a second, until the block ends or `seconds` have passed."""
    done, deadline = threading.Event(), time.monotonic() + seconds

    def beat() -> None:
        while not done.wait(BEAT_SECONDS) and time.monotonic() < deadline:
            send({})

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()
