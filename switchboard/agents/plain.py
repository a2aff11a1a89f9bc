"""Learns what the user's plain CLI would do."""

from collections.abc import Mapping, Sequence
from typing import Any

from switchboard.core.plain import PlainCli


def ask_plain(tool: str, env: Mapping[str, str], models: Sequence[str]) -> PlainCli:
    """For a launch with no arguments in the working folder. `models` are the routable ids. Never raises."""
    return PlainCli()


class PlainWatch:
    """The answer for one launch, kept true for as long as its proxy runs."""

    def __init__(
        self, tool: str, upstream: str | None, options: Mapping[str, Any], env: Mapping[str, str], models: Sequence[str]
    ) -> None:
        self._plain = PlainCli(upstream=upstream, renames=options.get("modelOverrides") or {})

    async def current(self) -> PlainCli:
        """Awaited as the proxy starts and before each request. Raises `SwitchboardError` to refuse that request."""
        return self._plain
