"""`switchboard --json generate`."""

import click

from switchboard.cli.output import json_option
from switchboard.cli.route import serve


@click.command()
@json_option
def generate() -> int:
    """Get one reply with no tools, folder or saved session: a JSON request on stdin, one JSON line on stdout.

    \b
      echo '{"version": 1, "account": "claude", "model": "claude/sonnet/low",
             "prompt": "Name three sorting algorithms", "timeoutMs": 60000,
             "maxOutputBytes": 4096}' | switchboard --json generate

    Every field is required; see `switchboard accounts` and `switchboard models`. The exit status is 0 for
    "completed", and 1 for "failed", with the cause in words on stderr.
    """
    return serve("generate")
