"""`switchboard logs`."""

import json
import os

import click

from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.store.home import home_folder
from switchboard.store.log import Log


@click.command()
@click.option("-f", "--follow", is_flag=True, help="Go on showing new lines, until Ctrl-C.")
@json_option
def logs(follow: bool) -> None:
    """Show the log of launches, decisions, upstream statuses and faults. It holds no prompt or key."""
    log = Log(home_folder(os.environ))
    if wants_json() and not follow:
        print_json({"path": str(log.path), "lines": list(log.lines())})
        return
    if not log.path.parent.exists():
        say(f"Nothing has been logged to {log.path} yet.", err=True)
    for line in log.lines(follow=follow):
        say(json.dumps({"line": line}) if wants_json() else line)
