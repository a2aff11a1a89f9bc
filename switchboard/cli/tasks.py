"""`switchboard tasks`, `conversations` and `recover`."""

from typing import Any

import click

from switchboard.cli.attempts import aftermath_lines
from switchboard.cli.output import json_option, print_fields, print_json, print_table, say, say_wrapped, wants_json
from switchboard.cli.state import consulted_state
from switchboard.core.headless.records import Message, Session
from switchboard.core.pricing import dollars
from switchboard.core.text import one_line
from switchboard.headless import sessions
from switchboard.headless.check import recovery
from switchboard.headless.context import local_time


@click.command()
@json_option
def tasks() -> None:
    """List the saved sessions of `run` and `route`, newest first."""
    with consulted_state() as context:
        found = sessions.all_sessions(context)
        listed = [sessions.session_json(context, session) for session in found]
    if wants_json():
        print_json(listed)
    elif found:
        counts = (len(row.get("attempts", ())) or "-" for row in listed)
        rows = (
            (s.id, local_time(s.last_active_at_ms), s.state, count, s.model, one_line(s.title, 50))
            for s, count in zip(found, counts, strict=True)
        )
        print_table(("Session", "Last active", "State", "Attempts", "Model", "Task"), rows)
    else:
        say_wrapped(
            "There are no sessions yet. `switchboard run` and `switchboard --json route` save one for each task."
        )


@click.command()
@click.argument("session", required=False)
@click.option("--delete", is_flag=True, help="Delete the session and its transcript.")
@json_option
@click.pass_context
def conversations(ctx: click.Context, session: str | None, delete: bool) -> None:
    """Show a saved session: its route, messages and changed files. Without SESSION, list them."""
    if session is None:
        if delete:
            raise click.UsageError("--delete needs a SESSION.")
        ctx.invoke(tasks)
        return
    with consulted_state() as context:
        found, messages = sessions.load_session(context, session)
        if delete:
            sessions.delete_session(context, session)
        shown = sessions.conversation_json(context, found, messages)
        left_open = False
        with context.consulting():
            left_open = any(run["session"] == found.id and run["safe"] for run in recovery.unsettled_runs(context))
    if wants_json():
        deleted = {"version": 1, "session": session, "deleted": True}
        print_json(deleted if delete else shown)
    elif delete:
        say(f"Deleted {session}.")
    else:
        _print_conversation(found, messages)
        _print_attempts(shown["context"].get("attempts", []), found)
        if left_open:
            say(f"\nIts last run was interrupted. See `switchboard recover {found.id}`.")


@click.command()
@click.argument("run", required=False)
@click.option("--yes", is_flag=True, help="Free the run's hold and close its attempt, once its processes have gone.")
@json_option
def recover(run: str | None, yes: bool) -> None:
    """List the interrupted runs, check one, or close it.

    A run stays open when Switchboard is killed or the disk fills up, or when there is no proof that the provider
    stopped or of what it changed. RUN may also be its session.
    """
    if run is None and yes:
        raise click.UsageError("--yes needs a RUN.")
    with consulted_state() as context:
        if run is None:
            _print_runs(recovery.unsettled_runs(context))
        else:
            _print_recovery(recovery.recover(context, run, release=yes))


def _print_conversation(session: Session, messages: list[Message]) -> None:
    print_fields(
        [
            ("Session", session.id),
            ("State", session.state),
            ("Route", f"{session.model} on {session.account}"),
            ("Workspace", session.workspace),
            *([("Needs", ", ".join(sorted(session.requirements.names)))] if session.requirements.names else []),
        ]
    )
    for message in messages:
        say(f"\n[{message.role}, {local_time(message.at_ms)}]\n{message.text}")
    if session.changes:
        say()
        print_table(("Change", "File"), ((change.kind, change.path) for change in session.changes))


def _print_attempts(attempts: list[dict[str, Any]], session: Session) -> None:
    for number, attempt in enumerate(attempts, 1):
        _print_attempt(f"Attempt {number}", attempt, session.workspace)


def _print_attempt(title: str, attempt: dict[str, Any], workspace: str) -> None:
    say(f"\n{title}: {attempt['route']['label']}, {attempt['verdict'] or 'not judged'}, {dollars(attempt['costUsd'])}")
    for line in aftermath_lines(attempt, workspace):
        say(f"  {line}")


def _print_runs(runs: list[dict[str, Any]]) -> None:
    if wants_json():
        print_json({"version": 1, "runs": runs})
    elif runs:
        rows = [
            (
                r["id"],
                r["account"] or "-",
                local_time(r["createdAtMs"]),
                "gone" if r["safe"] else "running",
                r["workspace"] or "-",
            )
            for r in runs
        ]
        print_table(("Run", "Account", "Started", "Processes", "Workspace"), rows)
        say("\nCheck one with `switchboard recover RUN`.")
    else:
        say("No run holds an account or a folder, and no attempt is left open.")


def _print_recovery(run: dict[str, Any]) -> None:
    if wants_json():
        print_json({"version": 1, **run})
        return
    changed = run["changedSinceStart"]
    print_fields(
        [
            ("Run", run["id"]),
            ("Account", run["account"] or "-"),
            ("Workspace", run["workspace"] or "-"),
            ("Still running", ", ".join(run["stillRunning"]) or "nothing"),
            ("Changed since", "unknown" if changed is None else one_line(", ".join(changed), 2000) or "nothing"),
        ]
    )
    for path in run["undone"]:
        say(f"\nA change that could run a program later has been undone: {one_line(path, 4096)}")
    if "attempt" in run:
        _print_attempt("Last attempt", run["attempt"], run["workspace"] or ".")
    if run["recovered"]:
        say("\nThe run is closed, and holds nothing.")
    elif run["safe"]:
        say(f"\nReview the workspace, then close the run with `switchboard recover {run['id']} --yes`.")
    else:
        say("\nThe hold cannot be freed while those processes run.")
