"""Locks that the operating system frees when their process dies, and that leave no file behind when released."""

import fcntl
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from switchboard.store.files import private_folder, writing


class Lock:
    def __init__(self, path: Path, descriptor: int) -> None:
        self._path = path
        self._descriptor = descriptor

    def release(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        os.close(self._descriptor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def acquire(path: Path, wait: float = 0) -> Lock | None:
    """Take the lock, or give None if another holder keeps it for `wait` seconds."""
    deadline = time.monotonic() + wait
    with writing(path):
        private_folder(path.parent)
        while True:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
            with suppress(BlockingIOError, FileNotFoundError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # The last holder may have removed this file between our open and our flock.
                if os.path.samestat(os.fstat(descriptor), path.stat()):
                    return Lock(path, descriptor)
            os.close(descriptor)
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.005)
