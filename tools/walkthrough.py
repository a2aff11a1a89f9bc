"""Writes the worked conversation in docs/routing.md: `python -m tools.walkthrough`.

The embedded classifier judges the prompts under the default policy, and the route lines are the real ones. Only the
replies' token counts are made up.
"""

import asyncio
import re
from unittest.mock import patch

from switchboard.core.plain import PlainCli
from switchboard.core.records import Usage
from switchboard.core.turns import Kind, Turn
from switchboard.inside.opening import open_steering
from tools.harness import REPOSITORY, Sandbox

PAGE = REPOSITORY / "docs" / "routing.md"
PROMPTS = (
    "Workers deadlock under load about once a day. Find out why",
    "Which file is the lock manager in?",
    "Yes, implement that fix",
    "No, that is wrong. It still deadlocks",
    "/compact",
    "Add a --verbose flag to the export command, with a test",
)
_BLOCK = re.compile(r"```text\n> .*?\n```", re.DOTALL)


async def _conversation(sandbox: Sandbox) -> list[str]:
    steering, folder, lines = open_steering("claude", sandbox.env), str(sandbox.project), []
    steering.follow(folder, PlainCli("claude-opus-5-6", "medium"))
    context, compacted = 0, False
    for number, prompt in enumerate(PROMPTS):
        lines.append(f"> {prompt}")
        if prompt == "/compact":
            context, compacted = 0, True
            continue
        kind = Kind.FOLLOW_UP if number else Kind.FIRST
        turn = Turn("claude", kind, "example", "example", str(number), task=prompt, project=folder, compacted=compacted)
        route = await steering.route(turn)
        usage = Usage(
            total_input_tokens=context + 30_000,
            cached_input_tokens=context,
            cache_write_tokens=30_000,
            output_tokens=4000,
        )
        steering.replied(turn, route, usage)
        context += 30_000
        line = await steering.line("example", folder) or ""
        lines.append(f"Switchboard: {line.partition(' · was ')[0].partition(' · baseline ')[0]}")
    await steering.close()
    return lines


def with_conversation(page: str) -> str:
    """The page with its worked conversation as it runs today."""
    with Sandbox(jev=False) as sandbox, patch("switchboard.routing.router.FOLLOW_UP_WAIT_MS", 60_000):
        lines = asyncio.run(_conversation(sandbox))
    return _BLOCK.sub(lambda _: "\n".join(["```text", *lines, "```"]), page, count=1)


if __name__ == "__main__":
    PAGE.write_text(with_conversation(PAGE.read_text()))
