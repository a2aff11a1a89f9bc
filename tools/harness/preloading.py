"""Spares tests most of a second of imports for each proxy and command. `startup/` holds the processes' side."""

import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STARTUP = str(Path(__file__).with_name("startup"))  # for PYTHONPATH


@contextmanager
def preloader() -> Iterator[dict[str, str]]:
    """Run a preloader, and give the variables with which a sandbox uses it. It needs Linux."""
    with (
        tempfile.TemporaryDirectory(prefix="preloader-") as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener,
    ):
        listener.bind(address := f"{folder}/socket")
        listener.listen()
        # With pipes, its forks set up their standard streams as a command in a sandbox does.
        with subprocess.Popen(
            [sys.executable, f"{STARTUP}/sandbox_preloader.py", str(listener.fileno())],
            env={"PYTHONPATH": STARTUP, "LANG": "C.UTF-8", "HOME": folder, "OPENBLAS_NUM_THREADS": "1"},
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=[listener.fileno()],
            start_new_session=True,
        ) as process:
            listener.close()  # so that nobody waits for a preloader that has died
            yield {"PYTHONPATH": STARTUP, "SANDBOX_PRELOADER": address}
            errors = process.communicate()[1]
        if process.returncode:
            raise RuntimeError(f"The preloader failed:\n{errors.decode(errors='replace')}")
