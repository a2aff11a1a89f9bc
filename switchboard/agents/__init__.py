"""One package for each coding CLI. The modules of a package are imported apart, so that a launch loads little."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from switchboard.agents.launching import Launching
    from switchboard.agents.wire import Wire

TOOLS = {"claude": "Claude Code", "codex": "Codex"}  # command and package name, and product name


def part(tool: str, module: str) -> Any:
    """One module of a tool's package."""
    return import_module(f"{__name__}.{tool}.{module}")


def launch_rules(tool: str) -> "Launching":
    return cast("Launching", part(tool, "launch"))


def open_wire(tool: str, upstream: str | None, options: Mapping[str, Any]) -> "Wire":
    return cast("Wire", part(tool, "wire").open_wire(upstream, options))


def native_environment(env: Mapping[str, str]) -> dict[str, str]:
    """The environment without what an enclosing routed session put into it."""
    native = dict(env)
    for tool in TOOLS:
        native = part(tool, "environment").restore(native)
    return native
