"""Hands a Python process that has just started over to the preloader, and then stands in for its fork."""

import marshal
import os
import resource
import signal
import socket
import sys
from contextlib import suppress

_FORWARDED = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_LIMITS = [getattr(resource, name) for name in dir(resource) if name.startswith("RLIMIT_")]


def relay(address: str) -> None:
    """Exit as the fork does. Return only if the preloader declines, so that this process does the work itself."""
    # The listing's own descriptor is closed by the time of the second look.
    descriptors = [int(name) for name in os.listdir("/proc/self/fd") if os.path.lexists(f"/proc/self/fd/{name}")]
    os.umask(umask := os.umask(0))
    request = {
        "prefix": sys.prefix,
        "argv": sys.orig_argv,
        "env": dict(os.environ),
        "cwd": os.getcwd(),
        "descriptors": descriptors,
        "umask": umask,
        "limits": {kind: resource.getrlimit(kind) for kind in _LIMITS},
    }
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as preloader:
        preloader.connect(address)
        socket.send_fds(preloader, [marshal.dumps(request)], descriptors)
        if not (fork := preloader.recv(32)):
            return

        def forward(number: int, _: object) -> None:
            with suppress(ProcessLookupError):
                os.kill(int(fork), number)

        for number in _FORWARDED:
            signal.signal(number, forward)
        for descriptor in descriptors:
            os.close(descriptor)
        status = int(preloader.recv(32))
    if status < 0:
        with suppress(OSError):  # SIGKILL has no handler
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)
