"""Calls the addons' hooks as mitmproxy's manager does, but looks each handler up once and starts no needless task."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress

from mitmproxy import http
from mitmproxy.addonmanager import traverse

type Handler = Callable[[http.HTTPFlow], Awaitable[None] | None]


class Hooks:
    """As in mitmproxy, a handler that raises stops neither the next one nor the flow."""

    def __init__(self, addons: Sequence[object]) -> None:
        self._addons = list(traverse(addons))
        self._handlers: dict[str, list[Handler]] = {}

    def call(self, name: str, flow: http.HTTPFlow) -> Awaitable[None] | None:
        """Gives something to await if a handler is asynchronous."""
        if name not in self._handlers:
            self._handlers[name] = [getattr(addon, name) for addon in self._addons if hasattr(addon, name)]
        handlers = iter(self._handlers[name])
        waiting = _until_one_waits(handlers, flow)
        return _finish(waiting, handlers, flow) if waiting else None


def _until_one_waits(handlers: Iterator[Handler], flow: http.HTTPFlow) -> Awaitable[None] | None:
    for handler in handlers:
        try:
            result = handler(flow)
        except Exception:
            continue
        if result is not None and isinstance(result, Awaitable):
            return result
    return None


async def _finish(waiting: Awaitable[None] | None, handlers: Iterator[Handler], flow: http.HTTPFlow) -> None:
    while waiting:
        with suppress(Exception):
            await waiting
        waiting = _until_one_waits(handlers, flow)
