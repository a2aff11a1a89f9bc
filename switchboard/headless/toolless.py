"""Our proxy, for one turn that must have no tools. It removes any that the CLI adds, and routes nothing."""

import asyncio
import socket
import threading
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from typing import Any

from switchboard.agents import AGENTS
from switchboard.agents.headless import Relaying
from switchboard.agents.wire import Reader, Reply, Request
from switchboard.core.actions import Action
from switchboard.core.text import one_line
from switchboard.launch.failing import explain_failure
from switchboard.launch.spawning import listen, new_token
from switchboard.proxy.addon import Switchboard
from switchboard.proxy.exchange import Exchange
from switchboard.proxy.server import serving
from switchboard.store.home import home_folder
from switchboard.store.log import Log


class ToolRemover:
    """A pipeline with no router: nothing is classified, pinned or counted."""

    def __init__(self, tool: str, rules: Relaying, upstream: str | None) -> None:
        self.wire = AGENTS[tool].wire(upstream, {})
        self.token = new_token()
        self.resets_at_ms: int | None = None  # of a usage limit that the provider has answered with
        self._tool = tool
        self._rules = rules

    @contextmanager
    def running(self, env: Mapping[str, str]) -> Iterator[str]:
        """Run the proxy for the length of the block, and give its base URL."""
        over = threading.Event()
        with listen() as listener:
            thread = threading.Thread(target=lambda: asyncio.run(self._serve(listener, env, over)), daemon=True)
            thread.start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}/{self._tool}"
            finally:
                over.set()
                thread.join()

    async def _serve(self, listener: socket.socket, env: Mapping[str, str], over: threading.Event) -> None:
        log = Log(home_folder(env))
        try:
            async with serving(listener.dup(), [Switchboard(self.token, {self._tool: self}, env, log)], log):
                await asyncio.to_thread(over.wait)
        except Exception as error:
            log.exception("starting", error)
            while not over.is_set():
                explain_failure(listener, self._tool, error)

    async def route(self, request: Request) -> Exchange:
        turn = self.wire.detect(request)
        if request.body:
            self._rules.remove_tools(request.body)
        rewritten = self.wire.rewrite(request, turn, None)
        return Exchange(turn, Action.FORWARD, None, rewritten, self.wire.upstream(request))

    def accepted(self, exchange: Exchange, headers: MutableMapping[str, str]) -> Reader:
        return self.wire.reader(exchange.turn, None, headers, lambda: None)

    async def refused(self, exchange: Exchange, reply: Reply) -> None:
        self.resets_at_ms = self._rules.limit_reset_ms(reply.body)

    def error(self, message: str, *, retry: bool = False) -> Reply:
        return self.wire.error(f"Switchboard: {one_line(message, 2000)}", retry=retry)

    def hook(self, payload: Mapping[str, Any]) -> None:
        pass

    async def status(self, payload: Mapping[str, Any]) -> str:
        return ""

    def finished(self, exchange: Exchange) -> None:
        pass

    def warm(self) -> None:
        pass

    async def close(self) -> None:
        pass
