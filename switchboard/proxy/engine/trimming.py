"""Imports mitmproxy without the parts that an HTTP/1 reverse proxy never runs.

They are two thirds of its import time, which every `claude -p` waits for, and 25 MB of memory.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

UNUSED = (
    # Every built-in addon, and the console's commands and configuration files.
    "mitmproxy.addons",
    "mitmproxy.command_lexer",
    "mitmproxy.eventsequence",
    "mitmproxy.types",
    "pyparsing",
    "ruamel",
    "ruamel.yaml",
    # Interception of TLS. The standard library, which is loaded anyway, speaks TLS to the providers.
    "mitmproxy.certs",
    "mitmproxy.proxy.layers.http._upstream_proxy",
    "mitmproxy.proxy.layers.tls",
    # Other protocols and proxy modes.
    "mitmproxy.proxy.layers.dns",
    "mitmproxy.proxy.layers.http._http2",
    "mitmproxy.proxy.layers.http._http3",
    "mitmproxy.proxy.layers.modes",
    "mitmproxy.proxy.layers.quic",
    "mitmproxy.proxy.layers.tcp",
    "mitmproxy.proxy.layers.udp",
    "mitmproxy.proxy.layers.websocket",
    "mitmproxy.websocket",
    "mitmproxy_rs",
    "wsproto",
    "wsproto.handshake",
)


class _Absent(type):
    """A name from a module that was left out. It serves in annotations and `isinstance`, and nothing is one."""

    def __getattr__(cls, name: str) -> "_Absent":
        return _absent(cls.__name__, name)

    def __call__(cls, *_: object, **__: object) -> None:
        raise NotImplementedError(f"{cls.__name__} is not part of this proxy")


class _Placeholder(ModuleType):
    def __getattr__(self, name: str) -> _Absent:
        return _absent(self.__name__, name)


def _absent(owner: str, name: str) -> _Absent:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent(f"{owner}.{name}", (), {})


@contextmanager
def unused_modules_left_out() -> Iterator[None]:
    """Code that imports one of them after the block gets the real module."""
    placeholders = {name: _Placeholder(name) for name in UNUSED if name not in sys.modules}
    sys.modules.update(placeholders)
    try:
        yield
    finally:
        for name in placeholders:
            del sys.modules[name]
