"""One package for each coding CLI, and one `Agent` through which the rest of the program reaches it."""

from collections.abc import Mapping

from switchboard.agents.agent import Agent
from switchboard.agents.claude import Claude
from switchboard.agents.codex import Codex

AGENTS: dict[str, Agent] = {agent.name: agent for agent in (Claude(), Codex())}
TOOLS = {name: agent.title for name, agent in AGENTS.items()}
HEADLESS_TOOLS = {name: agent.title for name, agent in AGENTS.items() if agent.runs_headless}


def native_environment(env: Mapping[str, str]) -> dict[str, str]:
    """The environment without what an enclosing routed session put into it."""
    native = dict(env)
    for agent in AGENTS.values():
        native = agent.restore(native)
    return native
