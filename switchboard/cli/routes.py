"""`switchboard preview`."""

import asyncio
import json
import os
import sys
from typing import BinaryIO

import click

from switchboard.agents import TOOLS
from switchboard.agents.executables import find_executable
from switchboard.cli.output import json_option, print_fields, print_json, say, say_wrapped, wants_json
from switchboard.core.records import Decision, Pair
from switchboard.core.summary import pair
from switchboard.core.text import one_line
from switchboard.reports import decisions, explanation
from switchboard.reports.preview import batch_tasks, classifier_request, preview_tasks
from switchboard.routing.allowance import with_room
from switchboard.routing.router import open_router
from switchboard.settings.selectors import user_policy
from switchboard.store.files import read_text


@click.command()
@click.argument("task", nargs=-1)
@click.option("--tool", type=click.Choice(list(TOOLS)), help="The CLI to route for. Default: the first enabled one.")
@click.option("--batch", type=click.File("rb"), help='Read JSON Lines with a "task" each; - is standard input.')
@click.option("--follow-up", is_flag=True, help="Judge the text as a follow-up, and say which kind it is.")
@click.option("--show-request", is_flag=True, help="Print what a hosted classifier would be sent, and send nothing.")
@click.option("--verbose", "-v", is_flag=True, help="Also show the classifier's answers.")
@json_option
def preview(
    task: tuple[str, ...], tool: str | None, batch: BinaryIO | None, follow_up: bool, show_request: bool, verbose: bool
) -> None:
    """Show the route that TASK would get. Nothing is saved. Without TASK, it is read from standard input."""
    tasks = _tasks(" ".join(task), batch)
    policy = user_policy(os.environ)
    router = open_router(tool or [*policy.enabled_tools, *TOOLS][0], os.environ, policy)
    router.selector = with_room(router.selector, os.environ)
    if problem := router.selector.project_problem:
        say(f"switchboard: {problem}", err=True)
    if show_request:
        for text in tasks:
            _show_request(classifier_request(router, text, follow_up=follow_up))
        return

    baseline = router.selector.baseline

    def show(text: str, decision: Decision) -> None:
        if wants_json():
            print_json(decisions.decision_json(decision) | {"baseline": baseline and baseline.model_dump()})
        elif batch:
            say(f"{pair(decision.selection):<28} {decision.reason:<23} {one_line(text, 60)}")
        else:
            _show_decision(decision, baseline, verbose=verbose)

    asyncio.run(preview_tasks(router, tasks, show, follow_up=follow_up))


def _show_decision(decision: Decision, baseline: Pair | None, *, verbose: bool) -> None:
    say_wrapped("\n".join(explanation.preview_sentences(decision)))
    if baseline:
        say(f"Your plain CLI would send {pair(baseline)}.")
    else:
        cause = "did not say what it would use" if find_executable(decision.tool, os.environ) else "is not on PATH"
        say_wrapped(f"{TOOLS[decision.tool]} {cause}, so there is nothing to compare this with.")
    say()
    if verbose:
        print_fields(decisions.decision_fields(decision))
    else:
        say("Add --verbose for the classifier's answers.")


def _tasks(typed: str, batch: BinaryIO | None) -> list[str]:
    if batch and typed:
        raise click.UsageError("Give either a TASK or --batch.")
    if batch:
        name = getattr(batch, "name", "<stdin>")
        return batch_tasks(read_text(batch, name), name)
    if typed in ("", "-") and not sys.stdin.isatty():
        typed = read_text(sys.stdin.buffer, "The input")
    if not typed.strip():
        raise click.UsageError('Give a task, such as: switchboard preview "fix the typo in the README"')
    return [typed]


def _show_request(request: dict[str, object] | None) -> None:
    if wants_json():
        print_json(request or {"url": None, "body": None})
    elif request:
        say(f"POST {request['url']}", err=True)
        say(json.dumps(request["body"], indent=2))
    else:
        say("Nothing would be sent: the embedded classifier runs on this machine.")
