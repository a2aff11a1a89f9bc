"""`demo`."""

import os
from typing import TYPE_CHECKING

import click

from switchboard.agents import TOOLS
from switchboard.cli.output import json_option, print_json, say, text_width, wants_json
from switchboard.core.text import one_line

if TYPE_CHECKING:
    from switchboard.recording.demo import DemoTurn


@click.command()
@click.argument("tasks", nargs=-1, metavar="[TASK]...")
@click.option("--tool", type=click.Choice(list(TOOLS)), help="The CLI to imitate. Default: the first enabled one.")
@click.option("--follow-up", metavar="TEXT", help="The second message of the first conversation.")
@json_option
def demo(tasks: tuple[str, ...], tool: str | None, follow_up: str | None) -> None:
    """Route sample tasks, or your own, with no CLI, login, key or network.

    Each quoted TASK starts a conversation. The proxy, the embedded classifier and your policy are the real ones. The
    provider is scripted, and nothing is saved.
    """
    import asyncio

    from switchboard.recording.demo import FOLLOW_UP, TASKS, run_demo
    from switchboard.reports.decisions import decision_json
    from switchboard.settings.selectors import open_selector, user_policy, with_plain

    if not all(text.strip() for text in (*tasks, follow_up or FOLLOW_UP)):
        raise click.UsageError("A task cannot be blank.")
    policy = user_policy(os.environ)
    selector = open_selector(tool or [*policy.enabled_tools, *TOOLS][0], os.environ, policy)
    selector = with_plain(selector, os.environ)
    turns = asyncio.run(run_demo(selector, tasks or TASKS, follow_up or FOLLOW_UP, os.environ))
    if wants_json():
        rows = [
            {
                "conversationId": turn.conversation.conversation_id,
                "task": turn.task,
                "followUp": turn.follow_up,
                **decision_json(turn.conversation.last_decision),
                "received": {"model": turn.model, "effort": turn.effort},
            }
            for turn in turns
        ]
        print_json({"provider": "scripted", "turns": rows})
    else:
        _show(turns, selector.tool)


def _show(turns: "list[DemoTurn]", tool: str) -> None:
    from textwrap import fill

    from switchboard.core.summary import pair, route_line

    width = text_width()
    say(fill("The proxy and the classifier are real. The provider is scripted: no model runs.", width))
    if baseline := turns[0].conversation.baseline:
        say(fill(f"Your plain CLI would send every task to {pair(baseline)}.", width))
    say()
    for turn in turns:
        conversation = turn.conversation
        received = one_line(pair(conversation.selection.but(model=turn.model, effort=turn.effort)))
        number = conversation.conversation_id.rpartition("-")[2]
        if turn.follow_up:
            say(f"\nA follow-up in conversation {number}:")
        say(f"{number:<2} {one_line(turn.task, width - 4)}")
        reasons = route_line(conversation.but(baseline=None)).split(" · ")[1:]
        beside = reasons.pop(0) if reasons and len(f"   → {received}  {reasons[0]}") <= width else ""
        click.echo(f"   → {click.style(received, fg='cyan', bold=True)}  {click.style(beside, dim=True)}")
        if reasons:
            click.secho(fill(" · ".join(reasons), width, initial_indent=" " * 5, subsequent_indent=" " * 5), dim=True)
    say()
    say('Try your own task:     switchboard demo "TASK"')
    say(f"Start a real session:  switchboard {tool}")
