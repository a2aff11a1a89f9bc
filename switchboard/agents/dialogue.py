"""One short exchange of JSON lines with a coding CLI."""

import json
import os
import select
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from switchboard.agents.executables import calling
from switchboard.agents.inspecting import TIMEOUT

NO_HOST = "nothing.invalid"

_GLANCE = 0.02  # seconds between two looks at what a wrapper has started
_GOODBYE = 1.0  # seconds in which a CLI may tidy up after its last answer


class Started(NamedTuple):
    """The process at the end of a chain of wrappers."""

    args: list[str]
    env: dict[str, str]


@contextmanager
def no_network() -> Iterator[dict[str, str]]:
    """Yield variables that send every connection to a port that is held here, and that accepts none."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables = dict.fromkeys(
            ("http_proxy", "https_proxy", "all_proxy"), f"http://127.0.0.1:{closed.getsockname()[1]}"
        )
        variables["no_proxy"] = NO_HOST
        yield variables | {name.upper(): value for name, value in variables.items()}


def converse(
    command: Sequence[str],
    env: Mapping[str, str],
    folder: str,
    requests: Sequence[object],
    reply_id: Callable[[Any], object],
    *,
    hang_up: bool,
    seen: Callable[[Started], object] | None = None,
) -> dict[object, Any]:
    """The replies by their ids, as many as came in time. `hang_up` ends the CLI's input without waiting for them.

    `seen` is told what a wrapper has started, and can end the exchange by returning true.
    """
    replies: dict[object, Any] = {}
    pipe, look = subprocess.PIPE, _looker(command[-1], seen) if seen else None
    with suppress(OSError), subprocess.Popen(
        command, env=calling(command, env), cwd=folder, bufsize=0,
        stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True,
    ) as process:  # fmt: skip
        assert process.stdin
        try:
            process.stdin.write("".join(f"{json.dumps(request)}\n" for request in requests).encode())
            if hang_up:
                process.stdin.close()
            for line in _lines(process, look):
                with suppress(ValueError, LookupError, TypeError):
                    reply = json.loads(line)
                    replies[reply_id(reply)] = reply
                if len(replies) == len(requests):
                    break
            process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GOODBYE)
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)  # the group, since npm's launchers start a child
    return replies


def exported(started: Started, given: Mapping[str, str], wanted: Callable[[str], object]) -> dict[str, str]:
    """What a wrapper changed in the environment that it was given. A variable that it removed is empty."""
    names = filter(wanted, {**given, **started.env})
    return {name: started.env.get(name, "") for name in names if started.env.get(name) != given.get(name)}


def _lines(process: subprocess.Popen[bytes], look: Callable[[int], object] | None) -> Iterator[bytes]:
    assert process.stdout
    deadline, unfinished = time.monotonic() + TIMEOUT, b""
    while time.monotonic() < deadline:
        if look and look(process.pid):
            os.killpg(process.pid, signal.SIGKILL)
            return
        if select.select([process.stdout], [], [], _GLANCE)[0]:
            if not (data := process.stdout.read(1 << 16)):
                return
            *lines, unfinished = (unfinished + data).split(b"\n")
            yield from lines
        elif process.poll() is not None:
            return


def _looker(word: str, seen: Callable[[Started], object]) -> Callable[[int], object]:
    """Makes a function that reports the innermost process, from a given one down, with `word` among its arguments."""
    import psutil

    wrappers: set[tuple[object, ...]] = set()  # which are innermost again once the CLI has ended

    def look(pid: int) -> object:
        with suppress(psutil.Error):
            outermost = psutil.Process(pid)
            for process in reversed([outermost, *outermost.children(recursive=True)]):
                args = process.cmdline()
                if word in args and (process.pid, *args) not in wrappers and (env := process.environ()):
                    wrappers.add((process.ppid(), *psutil.Process(process.ppid()).cmdline()))
                    return seen(Started(args, env))
        return None

    return look
