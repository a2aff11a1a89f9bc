"""The ways in which commands name conversations: by tool and id, as the running session, or by filters."""

import os
import time
from collections.abc import Callable, Mapping
from typing import Any

import click

from switchboard.agents import AGENTS, TOOLS
from switchboard.agents.launching import TOKEN_VARIABLE
from switchboard.core.tiers import MANUAL, RETIRED, TIER_WORDS, UNROUTED
from switchboard.reports.filters import Filters
from switchboard.reports.times import cutoff
from switchboard.store.home import home_folder

TOOL_METAVAR = f"[{'|'.join(TOOLS)}]"


def complete_tool(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return [] if ctx.params.get("name") else [tool for tool in TOOLS if tool.startswith(typed)]


def tool_and_id(words: tuple[str, ...]) -> tuple[str | None, str | None]:
    tool = words[0] if words and words[0] in TOOLS else None
    ids = words[bool(tool) :]
    if len(ids) > 1:
        raise click.UsageError("Give one ID." if tool else f"{words[0]!r} is not one of {', '.join(TOOLS)}.")
    return tool, ids[0] if ids else None


def this_session(tool: str | None = None) -> tuple[str, str] | None:
    """The routed session that runs this command. Inside two, it is the one that was used last: the inner."""
    from switchboard.store.conversations import ConversationStore

    if TOKEN_VARIABLE not in os.environ:
        return None
    store = ConversationStore(home_folder(os.environ))
    agents = (agent for agent in AGENTS.values() if tool in (None, agent.name) and agent.session_variable)
    named = [(agent.name, found) for agent in agents if (found := os.environ.get(agent.session_variable))]
    return max(named, key=lambda session: store.usage_time(*session) or time.time(), default=None)


def filter_options[Command: Callable[..., Any]](command: Command) -> Command:
    options = (
        click.option("--tool", type=click.Choice(list(TOOLS)), help="Only this CLI's conversations."),
        click.option(
            "--project", metavar="PATH", help="Only those in this folder (. is here), or with this in their path."
        ),
        click.option(
            "--model", metavar="MODEL", help="Only those on this model; a part of its id, such as opus, is enough."
        ),
        click.option(
            "--tier",
            type=click.Choice([*TIER_WORDS, "uncertain", MANUAL, UNROUTED, RETIRED], case_sensitive=False),
            metavar="TIER",
            help="Only those on this tier: routine, standard, complex, demanding or manual.",
        ),
        click.option("--since", metavar="AGE", help="Only those used since then, such as 12h, 7d or 2026-12-01."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def read_filters(chosen: Mapping[str, str | None]) -> Filters:
    since = None if (age := chosen.get("since")) is None else cutoff(age, "--since", time.time())
    return Filters(chosen.get("tool"), chosen.get("project"), chosen.get("model"), chosen.get("tier"), since)
