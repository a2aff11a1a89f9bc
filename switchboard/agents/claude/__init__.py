"""Claude Code."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from switchboard.agents.agent import Agent

if TYPE_CHECKING:
    from switchboard.agents import agent as parts
    from switchboard.agents.wire import Wire
    from switchboard.core.network import Network


class Claude(Agent):
    name = "claude"
    title = "Claude Code"
    session_variable = "CLAUDE_CODE_SESSION_ID"
    runs_headless = True
    saving_settings = MappingProxyType(
        {
            "hour-cache": '"promptCacheTtl": "1h" in its settings',
            "short-cache": '"promptCacheTtl": "5m" in its settings',
            "early-compaction": '"autoCompactWindow": 233000 in its settings',
            "standard-speed": "leaving /fast off",
        }
    )

    @property
    def catalog(self) -> parts.Catalog:
        from switchboard.agents.claude import models

        return models.CATALOG

    @property
    def launch(self) -> parts.Launching:
        from switchboard.agents.claude import launch

        return launch

    @property
    def inspect(self) -> parts.Inspecting:
        from switchboard.agents.claude import inspect

        return inspect

    @property
    def plain(self) -> parts.Asking:
        from switchboard.agents.claude import plain

        return plain

    @property
    def transcripts(self) -> parts.Transcripts:
        from switchboard.agents.claude import transcripts

        return transcripts

    @property
    def dialect(self) -> parts.Dialect:
        from switchboard.agents.claude import scrub

        return scrub.DIALECT

    @property
    def sample(self) -> parts.Sample:
        from switchboard.agents.claude import sample

        return sample

    @property
    def headless(self) -> parts.Provider:
        from switchboard.agents.claude import headless

        return headless

    @property
    def sandbox(self) -> parts.Sandboxing:
        from switchboard.agents.claude import sandbox

        return sandbox

    @property
    def model_setting(self) -> parts.ModelSetting:
        from switchboard.agents.claude import model_setting

        return model_setting

    @property
    def plugin_launch(self) -> parts.PluginLaunching:
        from switchboard.agents.claude import plugin_launch

        return plugin_launch

    def leftovers(self, env: Mapping[str, str]) -> list[parts.Obstacle]:
        from switchboard.agents.claude import inspect

        return inspect.leftovers(env)

    def notifies_on_stderr(self, args: Sequence[str]) -> bool:
        from switchboard.agents.claude import launch

        return launch.notifies_on_stderr(args)

    def history_to_keep(self, args: Sequence[str], env: Mapping[str, str]) -> str | None:
        from switchboard.agents.claude import launch

        return launch.history_to_keep(args, env)

    def wire(self, upstream: str | None, options: Mapping[str, Any]) -> Wire:
        from switchboard.agents.claude import wire

        return wire.open_wire(upstream, options)

    def restore(self, env: Mapping[str, str]) -> dict[str, str]:
        from switchboard.agents.claude import environment

        return environment.restore(env)

    def network(self, env: Mapping[str, str]) -> Network:
        from switchboard.agents.claude import environment

        return environment.network(env)

    def saved_launches(self, env: Mapping[str, str]) -> Iterable[Path]:
        from switchboard.agents.claude import environment

        return environment.saved_launches(env)
