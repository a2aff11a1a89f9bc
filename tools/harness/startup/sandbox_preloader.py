"""Imports Switchboard once, and forks to run each command or proxy that `sandbox_relay` hands over.

Run as `python sandbox_preloader.py LISTENER_FD`. It ends with its standard input. A fork runs the product's own entry
point. It has the arguments, variables, folder, descriptors, umask and limits of the process that it replaces, and ends
if that one does.
"""

import atexit
import fcntl
import gc
import importlib
import marshal
import os
import pkgutil
import resource
import runpy
import select
import signal
import socket
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

import sitecustomize

_LAZY_LIBRARIES = ("certifi", "httpx2", "pathspec", "rich.console", "rich.progress", "rich.table", "truststore")
_READ_AT_START = ("PYTHON", "COVERAGE_PROCESS_", "LANG", "LC_", "TZ")
_MAX_REQUEST_BYTES = 1 << 20
_MAX_DESCRIPTORS = 64


class Handover(NamedTuple):
    request: dict[str, Any]
    descriptors: list[int]


@cache
def preload() -> None:
    """Load what a process would load for itself. This waits for the first request, which many test runs never make."""
    import pydantic

    import switchboard
    from switchboard.core import stakes

    gc.disable()
    modules = {module.name for module in pkgutil.walk_packages(switchboard.__path__, "switchboard.")}
    for name in (*sorted(modules - {"switchboard.launch.script"}), *_LAZY_LIBRARIES):  # importing that one runs it
        importlib.import_module(name)
    models = [pydantic.BaseModel]
    for model in models:
        models += model.__subclasses__()
        if model.__module__.startswith("switchboard."):
            model.model_rebuild()
    stakes.high_stakes("")  # each compiles its patterns on first use
    stakes.is_pointer("")
    gc.freeze()
    gc.enable()


def starts_alike(request: Mapping[str, Any]) -> bool:
    """Whether that process has this one's installation, and its values for the variables that Python reads once."""

    def read_at_start(env: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in env.items() if name.startswith(_READ_AT_START)}

    return request["prefix"] == sys.prefix and read_at_start(request["env"]) == read_at_start(os.environ)


def serve(listener: socket.socket) -> Handover:
    """Return in each fork, and never in the preloader itself."""
    relays: dict[int, socket.socket] = {}  # by the process id of their forks
    with child_exits() as exits:
        always: list[Any] = [sys.stdin, listener, exits]
        while sys.stdin not in (ready := select.select([*always, *relays.values()], [], [])[0]):
            if exits in ready:
                exits.recv(4096)
            collect(relays, abandoned=[pid for pid, relay in relays.items() if relay in ready])
            if listener in ready and (handover := accept(listener, relays)):
                return handover
    collect(relays, abandoned=list(relays))
    sys.exit()


@contextmanager
def child_exits() -> Iterator[socket.socket]:
    """Give a socket that becomes readable when a child exits."""
    exits, waker = socket.socketpair()
    waker.setblocking(False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(waker.fileno())
    with exits, waker:
        yield exits
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)


def accept(listener: socket.socket, relays: dict[int, socket.socket]) -> Handover | None:
    """Fork for the next relay, or decline by hanging up. Only the fork gets a result."""
    relay, _ = listener.accept()
    message, descriptors, _, _ = socket.recv_fds(relay, _MAX_REQUEST_BYTES, _MAX_DESCRIPTORS)
    if message and starts_alike(request := marshal.loads(message)):
        preload()
        if (pid := os.fork()) == 0:
            for each in (listener, relay, *relays.values()):
                each.close()
            return Handover(request, descriptors)
        relays[pid] = relay
        tell(relay, pid)
    else:
        relay.close()
    for descriptor in descriptors:
        os.close(descriptor)
    return None


def collect(relays: dict[int, socket.socket], abandoned: list[int]) -> None:
    """Kill the abandoned forks, and give each relay whose fork has ended its exit status."""
    for pid in abandoned:
        os.kill(pid, signal.SIGKILL)
    for pid in list(relays):
        ended, status = os.waitpid(pid, 0 if pid in abandoned else os.WNOHANG)
        if ended:
            with relays.pop(pid) as relay:
                tell(relay, os.waitstatus_to_exitcode(status))


def tell(relay: socket.socket, number: int) -> None:
    with suppress(OSError):  # it has been killed
        relay.send(b"%d" % number)


def take_over(request: Mapping[str, Any], descriptors: list[int]) -> None:
    """Become the process that the request describes, and run what it was started for."""
    os.setsid()
    numbers = request["descriptors"]
    spares = [fcntl.fcntl(descriptor, fcntl.F_DUPFD, max(numbers) + 1) for descriptor in descriptors]
    for descriptor in descriptors:
        os.close(descriptor)
    for spare, number in zip(spares, numbers, strict=True):
        os.dup2(spare, number)
        os.close(spare)
    os.chdir(request["cwd"])
    os.umask(request["umask"])
    for kind, limit in request["limits"].items():
        resource.setrlimit(kind, limit)
    os.environ.clear()
    os.environ.update(request["env"])
    tempfile.tempdir = None
    sys.orig_argv = request["argv"]
    sitecustomize.wait_for_follow_ups()
    if module := sitecustomize.proxy_module():
        sys.argv = sys.orig_argv[3:]
        del sys.modules[module]
        runpy.run_module(module, run_name="__main__")
    else:
        sys.argv = sys.orig_argv[1:]
        runpy.run_path(sys.argv[0], run_name="__main__")


def main(listener: str) -> None:
    status = None

    @atexit.register  # first, so that it runs after every other handler
    def leave() -> None:
        """Skip Python's clearing of every loaded module, which would take longer than most commands."""
        if status is not None:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)

    try:
        take_over(*serve(socket.socket(fileno=int(listener))))
        status = 0
    except SystemExit as ending:
        if not isinstance(ending.code, str):  # a message is left for Python to print
            status = ending.code or 0
        raise


if __name__ == "__main__":
    main(*sys.argv[1:])
