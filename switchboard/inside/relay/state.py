"""Holds what a relay's connections share: the open threads, and the routing, which loads in the background."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from switchboard.agents.codex.picker import NamedPair
from switchboard.errors import SwitchboardError
from switchboard.inside.relay.server import ServedCodex
from switchboard.inside.relay.threads import RelayedThread

if TYPE_CHECKING:
    from switchboard.inside.relay.routes import Routes


class RelayState:
    """Keeps the threads of every client, and loads the routing once for all of them."""

    def __init__(self, codex: ServedCodex, cassette: Path | None) -> None:
        self.codex = codex
        self.threads: dict[str, RelayedThread] = {}
        self.saved_model: str | None = None  # the real model that a client has just saved as the user's default
        self.loaded: Routes | None = None
        self._cassette = cassette
        self._loading: asyncio.Task[Routes] | None = None

    def start_loading(self) -> None:
        """Start loading the routing in the background, unless that has been done."""
        if self._loading is None:
            self._loading = asyncio.create_task(self._loaded())
            self._loading.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def routes(self) -> "Routes":
        """Wait for the routing to load, and return it.

        This raises whatever kept it from loading. The next call tries again, since the user may have mended the cause.
        """
        if self._loading and self._loading.done() and self.loaded is None:
            self._loading = None
        self.start_loading()
        assert self._loading is not None
        return await asyncio.shield(self._loading)

    async def attempt[Result](self, work: Callable[["Routes"], Awaitable[Result]]) -> Result | None:
        """Run some work on the routing, and return None if it fails. No fault of ours may stop a message."""
        try:
            return await work(await self.routes())
        except Exception as fault:
            self.explain(fault)
            return None

    async def default_pair(self, thread: RelayedThread) -> NamedPair:
        """Return the pair that plain Codex would use in the thread's folder, or else the one that it was opened on."""
        with suppress(SwitchboardError, OSError):
            if (found := (await asyncio.to_thread(self.codex.settings, thread.folder)).plain).model:
                return NamedPair(found.model, found.effort)
        return thread.default

    def explain(self, fault: Exception) -> str:
        """Put a fault into words for the user. One that we did not expect also goes to the log."""
        if isinstance(fault, SwitchboardError):
            return str(fault)
        from switchboard.store.log import SEE_LOG, Log

        Log(self.codex.home).exception("relaying", fault)
        return f"An internal error ({type(fault).__name__}). {SEE_LOG}"

    async def close(self) -> None:
        if self._loading:
            await asyncio.wait([self._loading])
        if self.loaded:
            await self.loaded.steering.close()

    async def _loaded(self) -> "Routes":
        self.loaded = await asyncio.to_thread(self._load)
        self.loaded.steering.warm()
        return self.loaded

    def _load(self) -> "Routes":
        from switchboard.inside.relay.routes import Routes

        return Routes(self.codex, self._cassette)
