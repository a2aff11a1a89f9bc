"""Hands each of the mod's lines to the session, and sees to it that every question gets an answer."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.mod.events import AnyModEvent, CommandTyped, UnknownEvent, decode_event
from switchboard.agents.claude.turns import TOOL
from switchboard.agents.launching import CASSETTE_VARIABLE, HANDED_VARIABLE
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.inside.opening import open_steering
from switchboard.inside.plugin.heartbeat import heartbeat
from switchboard.inside.plugin.notices import ModOutput
from switchboard.inside.plugin.session import PluginSession
from switchboard.store.home import home_folder
from switchboard.store.log import SEE_LOG, Log

_SPARE_SECONDS = 1  # for an answer, beyond the classifier's own deadline


class Dispatcher:
    """Answers the mod's events. With no `session`, every turn goes as the CLI made it, and `problem` says why."""

    def __init__(self, session: PluginSession | None, notices: ModOutput, log: Log, problem: str = "") -> None:
        self._session, self._notices, self._log, self._problem = session, notices, log, problem
        self._newest: dict[str | None, asyncio.Task[None]] = {}  # by subagent, with None for the main thread

    def take(self, line: bytes) -> None:
        """Start to handle one line. Each thread's events are handled in order, and subagents side by side."""
        event = decode_event(line)
        thread = None if isinstance(event, UnknownEvent) else event.agent_id
        self._newest = {name: task for name, task in self._newest.items() if not task.done()}
        earlier = {self._newest[name] for name in (thread, None) if name in self._newest}
        self._newest[thread] = asyncio.create_task(self._answer(event, earlier))

    async def close(self) -> None:
        await asyncio.gather(*self._newest.values())
        if self._session:
            await self._session.close()

    async def _answer(self, event: AnyModEvent | UnknownEvent, earlier: set[asyncio.Task[None]]) -> None:
        if event.id is None:
            await self._handle(event, earlier)
            return
        with heartbeat(self._notices.send, _SPARE_SECONDS + (self._session.classifier_seconds if self._session else 0)):
            self._notices.send({"id": event.id, **await self._handle(event, earlier)})

    async def _handle(self, event: AnyModEvent | UnknownEvent, earlier: set[asyncio.Task[None]]) -> dict[str, Any]:
        await asyncio.gather(*earlier)
        answer: dict[str, Any] = {}
        problem = self._problem
        try:
            if self._session and not isinstance(event, UnknownEvent):
                answer = await self._session.handle(event) or {}
        except SwitchboardError as error:
            problem = _worded(error)
        except Exception as fault:
            self._log.exception("plugin", fault)
            problem = f"Switchboard met a fault of its own. {SEE_LOG}"
        if problem and isinstance(event, CommandTyped):
            answer = {"text": problem}
        elif problem:
            self._notices.once(f"Not routed. {problem}", is_problem=True)
        return answer


def open_dispatcher(inherited: Mapping[str, str], send: Callable[[dict[str, Any]], None]) -> Dispatcher:
    """Load the routing for a session. If the settings are invalid, the dispatcher only says so."""
    env = {**inherited, **json.loads(inherited.get(HANDED_VARIABLE) or "{}")}
    notices, log = ModOutput(send), Log(home_folder(env))
    cassette = env.get(CASSETTE_VARIABLE)
    try:
        steering = open_steering(TOOL, env, Path(cassette) if cassette else None)
    except SwitchboardError as error:
        return Dispatcher(None, notices, log, _worded(error))
    steering.warm()
    return Dispatcher(PluginSession(steering, _cli_arguments(), env, notices), notices, log)


def _cli_arguments() -> ClaudeArguments:
    """Read the CLI's arguments from its process, since a mod is not told them."""
    with suppress(psutil.Error):
        if cli := psutil.Process().parent():
            return ClaudeArguments(cli.cmdline()[1:])
    return ClaudeArguments([])


def _worded(error: SwitchboardError) -> str:
    return one_line(f"{error.message} {error.next_step}", 600)
