"""The one place that decides whether a task's requirements can be met."""

import subprocess
from pathlib import Path

from switchboard.agents import TOOLS
from switchboard.agents.headless import provider
from switchboard.core.headless.records import Requirements
from switchboard.headless.accounts import Standing, account_environment
from switchboard.headless.desk import Desk
from switchboard.headless.sandbox import grants


def capable_providers(requirements: Requirements) -> list[str]:
    """Those that could ever meet them. A pin to any other conflicts with the request."""
    return [tool for tool in TOOLS if requirements.names <= provider(tool).FEATURES]


def preferred_families(requirements: Requirements) -> list[tuple[str, str]]:
    """The providers and model families that are best at them."""
    known = ((tool, name, family) for tool in TOOLS for name, family in provider(tool).PREFERRED_FAMILIES.items())
    return list(dict.fromkeys((tool, family) for tool, name, family in known if name in requirements.names))


def unmet(desk: Desk, requirements: Requirements, standing: Standing, workspace: Path | None) -> tuple[str, str] | None:
    """Why this account cannot meet them here and now, and what to do about it."""
    if requirements.native_execution and (obstacle := grants.obstacle(desk, standing.account.provider, workspace)):
        return obstacle
    if not requirements.names:
        return None
    assert standing.cli is not None
    tool, env = standing.cli.tool, account_environment(desk, standing.account)
    try:
        return provider(tool).lack(standing.cli.path, env, requirements.names)
    except (OSError, subprocess.TimeoutExpired):
        return "features unknown", f"Run `{tool}` itself to see what is wrong with it."
