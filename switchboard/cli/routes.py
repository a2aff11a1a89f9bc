"""`preview` and `explain`."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from typing import BinaryIO

import click

from switchboard.agents import TOOLS
from switchboard.cli.naming import TOOL_METAVAR, complete_tool, this_session, tool_and_id
from switchboard.cli.output import json_option, print_fields, print_json, say, wants_json
from switchboard.core.records import Decision
from switchboard.core.summary import pair
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.reports import decisions
from switchboard.reports.lookup import find_conversation
from switchboard.reports.preview import batch_tasks, classifier_request, preview_tasks
from switchboard.routing.allowance import with_room
from switchboard.routing.router import open_router
from switchboard.settings.selectors import user_policy
from switchboard.store.conversations import ConversationStore
from switchboard.store.files import read_text
from switchboard.store.home import home_folder


@click.command()
@click.argument("task", nargs=-1)
@click.option("--tool", type=click.Choice(list(TOOLS)), help="The CLI to route for. Default: the first enabled one.")
@click.option("--batch", type=click.File("rb"), help='Read JSON Lines with a "task" each; - is standard input.')
@click.option("--follow-up", is_flag=True, help="Judge the text as a follow-up, and say which kind it is.")
@click.option("--show-request", is_flag=True, help="Print what a hosted classifier would be sent, and send nothing.")
@json_option
def preview(
    task: tuple[str, ...], tool: str | None, batch: BinaryIO | None, follow_up: bool, show_request: bool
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
            print_fields([*decisions.decision_fields(decision), decisions.baseline_field(baseline)])

    asyncio.run(preview_tasks(router, tasks, show, follow_up=follow_up))


@click.command()
@click.argument("name", nargs=-1, metavar=f"{TOOL_METAVAR} [ID]", shell_complete=complete_tool)
@json_option
def explain(name: tuple[str, ...]) -> None:
    """Show a conversation's route, why it has it, and its latest cache counters.

    The start of an ID is enough. Without one, this shows the session that runs it, or else the latest.
    """
    store = ConversationStore(home_folder(os.environ))
    tool, conversation_id = tool_and_id(name)
    session = None if conversation_id else this_session(tool)
    if session and store.load(*session) is None:
        raise SwitchboardError("not_found", "This conversation has no route yet.", "Its first task picks one.")
    conversation = find_conversation(store, *session or (tool, conversation_id))
    usage = store.load_usage(conversation.tool, conversation.conversation_id)
    excluded: list[str] = []
    with suppress(SwitchboardError):  # a broken policy must not hide a saved route
        excluded = user_policy(os.environ).excluded_models.get(conversation.tool, [])
    if wants_json():
        print_json(decisions.conversation_json(conversation, usage, excluded))
        return
    first, *rest = decisions.conversation_fields(conversation, usage, excluded)
    print_fields(first)
    for fields in rest:
        say()
        print_fields(fields)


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
