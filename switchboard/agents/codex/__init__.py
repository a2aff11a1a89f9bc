"""Codex."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from switchboard.agents.agent import Agent

if TYPE_CHECKING:
    from switchboard.agents import agent as parts
    from switchboard.agents.wire import Wire
    from switchboard.core.network import Network


class Codex(Agent):
    name = "codex"
    title = "Codex"
    session_variable = "CODEX_SESSION_ID"
    runs_headless = True
    prints_route = True
    saving_settings = MappingProxyType(
        {
            "early-compaction": "model_auto_compact_token_limit = 200000 in its config.toml",
            "standard-speed": "leaving /fast off",
        }
    )

    @property
    def catalog(self) -> parts.Catalog:
        from switchboard.agents.codex import models

        return models.CATALOG

    @property
    def launch(self) -> parts.Launching:
        from switchboard.agents.codex import launch

        return launch

    @property
    def inspect(self) -> parts.Inspecting:
        from switchboard.agents.codex import inspect

        return inspect

    @property
    def plain(self) -> parts.Asking:
        from switchboard.agents.codex import plain

        return plain

    @property
    def transcripts(self) -> parts.Transcripts:
        from switchboard.agents.codex import transcripts

        return transcripts

    @property
    def dialect(self) -> parts.Dialect:
        from switchboard.agents.codex import scrub

        return scrub.DIALECT

    @property
    def sample(self) -> parts.Sample:
        from switchboard.agents.codex import sample

        return sample

    @property
    def headless(self) -> parts.Provider:
        from switchboard.agents.codex import headless

        return headless

    @property
    def sandbox(self) -> parts.Sandboxing:
        from switchboard.agents.codex import sandbox

        return sandbox

    @property
    def rescue(self) -> parts.Rescuing:
        from switchboard.agents.codex import rescue

        return rescue

    def leftovers(self, env: Mapping[str, str]) -> list[parts.Obstacle]:
        from switchboard.agents.codex import inspect

        return inspect.leftovers(env)

    def relay_module(self, args: Sequence[str]) -> str | None:
        from switchboard.agents.codex.arguments import CodexArguments

        return "switchboard.inside.relay" if CodexArguments(args).serves else None

    def notifies_on_stderr(self, args: Sequence[str]) -> bool:
        from switchboard.agents.codex.arguments import CodexArguments

        return CodexArguments(args).headless

    def wire(self, upstream: str | None, options: Mapping[str, Any]) -> Wire:
        from switchboard.agents.codex import wire

        return wire.open_wire(upstream, options)

    def restore(self, env: Mapping[str, str]) -> dict[str, str]:
        from switchboard.agents.codex import environment

        return environment.restore(env)

    def network(self, env: Mapping[str, str]) -> Network:
        from switchboard.agents.codex import environment

        return environment.network(env)
