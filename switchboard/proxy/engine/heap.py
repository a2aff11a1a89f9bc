"""Reuses the memory of large bodies while requests keep coming, and gives it back once they stop.

Left alone, glibc maps and unmaps each large body, and the page faults cost more than parsing it. Other C libraries
manage without help.
"""

import asyncio
import ctypes
import gc

IDLE_SECONDS = 2
_LARGE_BYTES = 512 << 10
_SETTINGS = {-1: 512 << 20, -3: 32 << 20}  # M_TRIM_THRESHOLD, and M_MMAP_THRESHOLD at its maximum


class Heap:
    def __init__(self) -> None:
        libc = ctypes.CDLL(None)
        self._trim = getattr(libc, "malloc_trim", None)
        self._timer: asyncio.TimerHandle | None = None
        for parameter, value in _SETTINGS.items() if self._trim else ():
            libc.mallopt(parameter, value)

    def freed(self, size: int) -> None:
        if size >= _LARGE_BYTES:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._give_back)

    def _give_back(self) -> None:
        gc.collect()
        if self._trim:
            self._trim(0)
