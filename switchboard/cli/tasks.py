"""`switchboard tasks`, `conversations` and `recover`."""

import os
from typing import Any

import click

from switchboard.cli.output import json_option, print_fields, print_json, print_table, say, wants_json
from switchboard.core.headless.records import Message, Session
from switchboard.core.pricing import dollars
from switchboard.core.text import one_line
from switchboard.headless import holds, sessions
from switchboard.headless.check.workbench import settle
from switchboard.headless.context import local_time, open_context


@click.command()
@json_option
def tasks() -> None:
    """List the saved sessions of `run` and `route`, newest first."""
    with open_context(os.environ) as context:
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
        say("There are no sessions yet. `switchboard run` and `switchboard --json route` save one for each task.")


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
    with open_context(os.environ) as context:
        found, messages = sessions.load_session(context, session)
        if delete:
            sessions.delete_session(context, session)
        else:
            settle(context, found.id)
        shown = sessions.conversation_json(context, found, messages)
    if wants_json():
        deleted = {"version": 1, "session": session, "deleted": True}
        print_json(deleted if delete else shown)
    elif delete:
        say(f"Deleted {session}.")
    else:
        _print_conversation(found, messages)
        _print_attempts(shown["context"].get("attempts", []))


@click.command()
@click.argument("run", required=False)
@click.option("--yes", is_flag=True, help="Free the run's hold, provided that all its processes have gone.")
@json_option
def recover(run: str | None, yes: bool) -> None:
    """List the runs that hold an account or a folder, check one, or free its hold.

    A hold stays when Switchboard is killed, or cannot prove that the provider stopped or what it changed.
    """
    if run is None and yes:
        raise click.UsageError("--yes needs a RUN.")
    with open_context(os.environ) as context:
        if run is None:
            _print_runs([holds.hold_json(context, hold) for hold in holds.unsettled(context)])
        else:
            facts = holds.recover(context, run, release=yes)
            attempt = settle(context, facts["session"]) if facts["session"] else None
            _print_recovery(facts | ({"attempt": attempt.model_dump()} if attempt else {}))


def _print_conversation(session: Session, messages: list[Message]) -> None:
    print_fields(
        [
            ("Session", session.id),
            ("State", session.state),
            ("Route", f"{session.model} on {session.account}"),
            ("Workspace", session.workspace),
            *[("Needs", ", ".join(sorted(session.requirements.names)))] * bool(session.requirements.names),
        ]
    )
    for message in messages:
        say(f"\n[{message.role}, {local_time(message.at_ms)}]\n{message.text}")
    if session.changes:
        say()
        print_table(("Change", "File"), ((change.kind, change.path) for change in session.changes))


def _print_attempts(attempts: list[dict[str, Any]]) -> None:
    if attempts:
        say()
        rows = (
            (
                a["route"]["label"],
                a["verdict"] or "working",
                dollars(a["costUsd"]),
                "undone" if a["patch"] else "in place",
                a["patch"] or a["keptPatch"] or "-",
            )
            for a in attempts
        )
        print_table(("Attempt", "Verdict", "Cost", "Changes", "Patch"), rows)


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
        say("No run holds an account or a folder.")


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
    _print_attempts([run["attempt"]] if "attempt" in run else [])
    if run["recovered"]:
        say("\nThe hold is freed.")
    elif run["safe"]:
        say(f"\nReview the workspace, then free it with `switchboard recover {run['id']} --yes`.")
    else:
        say("\nThe hold cannot be freed while those processes run.")
