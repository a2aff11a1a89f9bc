"""The one place that decides whether a task's requirements can be met."""

from pathlib import Path

from switchboard.agents import TOOLS
from switchboard.agents.headless import provider
from switchboard.core.handover import Requirements
from switchboard.headless.accounts import Standing
from switchboard.headless.desk import Desk


def capable_providers(requirements: Requirements) -> list[str]:
    """Those that could ever meet them. A pin to any other conflicts with the request."""
    return [tool for tool in TOOLS if requirements.names <= provider(tool).FEATURES]


def unmet(desk: Desk, requirements: Requirements, standing: Standing, workspace: Path | None) -> tuple[str, str] | None:
    """Why this account cannot meet them here and now, and what to do about it."""
    if requirements.names:
        return f"unable to provide {' and '.join(sorted(requirements.names))}", "Leave the requirement out."
    return None
