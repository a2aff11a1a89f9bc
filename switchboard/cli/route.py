"""`switchboard --json route` and `generate`."""

import json
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from switchboard.cli.output import json_option, say, wants_json
from switchboard.headless.stop import Stop, ignore_signals


@click.command()
@json_option
def route() -> int:
    """Do one task in one confined provider turn: a JSON request on stdin, one JSON line on stdout.

    \b
      echo '{"version": 1, "workspace": "/path/to/project",
             "task": "Fix the failing parser test", "dryRun": true}' | switchboard --json route

    Optional fields: provider, account, model, timeoutMs, dryRun and requirements. The exit status is 0 for
    "selected" and "completed", and 1 for "failed", with the cause in words on stderr.
    """
    return serve("route")


@click.command()
@json_option
def generate() -> int:
    """Get one reply with no tools, folder or saved session: a JSON request on stdin, one JSON line on stdout.

    \b
      echo '{"version": 1, "account": "claude", "model": "claude/sonnet/low",
             "prompt": "Name three sorting algorithms", "timeoutMs": 60000,
             "maxOutputBytes": 4096}' | switchboard --json generate

    Every field is required; see `switchboard accounts` and `switchboard models --verbose`. The exit status is 0 for
    "completed", and 1 for "failed", with the cause in words on stderr.
    """
    return serve("generate")


def serve(command: str) -> int:
    """Print the one JSON line of `route` or `generate`. Signals are taken over before its module loads."""
    stop = Stop().on_signals()
    answer = import_module(f"switchboard.headless.{command}").answer
    response, note = answer(0 if sys.stdin else None, os.environ, stop, as_json=wants_json())
    ignore_signals()
    click.echo(json.dumps(response.as_json()))
    if note:
        with suppress(OSError):
            say(f"switchboard: {note}", err=True)
    return int(response.status == "failed")
