"""`switchboard explain`."""

import os
from contextlib import suppress

import click

from switchboard.cli.naming import TOOL_METAVAR, complete_tool, this_session, tool_and_id
from switchboard.cli.output import json_option, print_fields, print_json, say, say_wrapped, text_width, wants_json
from switchboard.core.records import Conversation
from switchboard.errors import SwitchboardError
from switchboard.reports import decisions, explanation
from switchboard.reports.lookup import find_conversation, find_run_session
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.route_index import Summary


@click.command()
@click.argument("name", nargs=-1, metavar=f"{TOOL_METAVAR} [ID]", shell_complete=complete_tool)
@click.option("--verbose", "-v", is_flag=True, help="Also show the classifier's answers, every turn and the counters.")
@json_option
def explain(name: tuple[str, ...], verbose: bool) -> None:
    """Say which route a conversation or a `run` session has, and why.

    The start of an ID is enough. Without one, this shows the session that runs it, or else the latest.
    """
    store = ConversationStore(home_folder(os.environ))
    tool, conversation_id = tool_and_id(name)
    session = None if conversation_id else this_session(tool)
    if session and store.load(*session) is None:
        raise SwitchboardError("not_found", "This conversation has no route yet.", "Its first task picks one.")
    # A program that names no ID expects a conversation's keys, which a `run` session lacks.
    may_be_run = session is None and not (conversation_id is None and wants_json())
    if may_be_run and (run_session := find_run_session(store.home, tool, conversation_id)):
        _explain_run(run_session)
        return
    conversation = find_conversation(store, *session or (tool, conversation_id))
    usage = store.load_usage(conversation.tool, conversation.conversation_id)
    if wants_json():
        print_json(decisions.conversation_json(conversation, usage, _excluded_models(conversation)))
        return
    say_wrapped(explanation.conversation_sentence(conversation))
    if verbose:
        for fields in decisions.conversation_fields(conversation, usage, _excluded_models(conversation)):
            say()
            print_fields(fields)
        return
    say()
    print_fields(explanation.conversation_facts(conversation))
    if turns := explanation.latest_turns(conversation, text_width()):
        say("\n".join(["", *turns]))
    say("\nAdd --verbose for the classifier's answers, every turn and the token counts.")


def _excluded_models(conversation: Conversation) -> list[str]:
    from switchboard.settings.selectors import user_policy

    with suppress(SwitchboardError):  # a broken policy must not hide a saved route
        return user_policy(os.environ).excluded_models.get(conversation.tool, [])
    return []


def _explain_run(summary: Summary) -> None:
    from switchboard.cli.state import consulted_state
    from switchboard.headless.sessions import load_session
    from switchboard.reports.history import Tiers, summary_json

    with consulted_state() as context:
        session, _ = load_session(context, summary.conversation_id)
    tiers = Tiers(context.env)
    if wants_json():
        facts = {"title": session.title, "account": session.account, "state": session.state}
        print_json({"kind": "run", **summary_json(summary, tiers), **facts, "reason": session.reason or None})
        return
    if summary.manual:
        why = "you named that model"
    elif session.selection is None:
        why = "that is its saved route"
    else:
        why = "Switchboard chose that for its task"
        why += f" ({session.reason.replace(' · ', '; ')})" if session.reason else ""
    say_wrapped(f"This `run` session is on {summary.route} because {why}.")
    say()
    fields = {"Session": session.id, "Task": session.title, "Project": session.workspace}
    if session.state != "idle":
        fields["State"] = session.state
    print_fields(list(fields.items()))
    say(f"\nFor its messages and changed files: switchboard conversations {session.id}")
