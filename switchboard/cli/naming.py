"""The `[TOOL] [ID]` with which `explain` and `pin` name a conversation."""

import click

from switchboard.agents import TOOLS

TOOL_METAVAR = f"[{'|'.join(TOOLS)}]"


def complete_tool(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return [] if ctx.params.get("name") else [tool for tool in TOOLS if tool.startswith(typed)]


def tool_and_id(words: tuple[str, ...]) -> tuple[str | None, str | None]:
    tool = words[0] if words and words[0] in TOOLS else None
    ids = words[bool(tool) :]
    if len(ids) > 1:
        raise click.UsageError("Give one ID." if tool else f"{words[0]!r} is not one of {', '.join(TOOLS)}.")
    return tool, ids[0] if ids else None
