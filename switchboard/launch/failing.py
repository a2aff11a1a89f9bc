"""Tells the CLI why the proxy cannot run. Otherwise its requests would wait in the socket's queue for ever."""

import socket
import time
from contextlib import suppress

from switchboard.agents import AGENTS
from switchboard.errors import SwitchboardError
from switchboard.store.log import SEE_LOG

SECONDS = 3  # then the supervisor tries a new proxy, in case the cause has been mended


def explain_failure(listener: socket.socket, tool: str, error: Exception) -> None:
    if isinstance(error, SwitchboardError):
        cause = str(error)
    else:
        detail = f": {error}" if isinstance(error, ImportError | OSError) else ""  # other errors can quote a request
        cause = f"{type(error).__name__}{detail}. {SEE_LOG} Run `switchboard doctor`, or reinstall Switchboard."
    explain(listener, tool, cause, SECONDS)


def explain(listener: socket.socket, tool: str, cause: str, seconds: float) -> None:
    response = _response(tool, f"Switchboard: the proxy cannot run. {cause}")
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        listener.settimeout(left)
        with suppress(OSError), listener.accept()[0] as client:
            client.settimeout(1)
            client.recv(65536)
            client.sendall(response)
            client.shutdown(socket.SHUT_WR)
            while client.recv(65536):  # closing on unread data would reset the connection
                pass


def _response(tool: str, message: str) -> bytes:
    status, headers, body = 400, {"content-type": "text/plain; charset=utf-8"}, message.encode(errors="replace")
    with suppress(Exception):  # the tool's own module may be what is broken
        reply = AGENTS[tool].wire(None, {}).error(message)
        status, headers, body = reply.status, dict(reply.headers), reply.body
    headers |= {"content-length": str(len(body)), "connection": "close"}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"HTTP/1.1 {status} Error\r\n{head}\r\n".encode() + body
