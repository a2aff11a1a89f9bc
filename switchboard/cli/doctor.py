"""`switchboard doctor`."""

import json
import os
import shutil
import sys
import textwrap

import click

from switchboard import __version__
from switchboard.agents.inspecting import Repair
from switchboard.cli.config import print_lineup_rows
from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.core.text import printable
from switchboard.doctor.examination import Report, examine
from switchboard.doctor.findings import Finding
from switchboard.doctor.repairs import apply_repair
from switchboard.errors import SwitchboardError
from switchboard.headless.health import health
from switchboard.store.home import home_folder
from switchboard.store.log import Log

_COLOURS = {"ok": "green", "info": "blue", "warning": "yellow", "error": "red"}
_INDENT = " " * 9


@click.command()
@click.option("--online", is_flag=True, help="Also send Jev a sample task, and try to reach each provider.")
@click.option("--fix", is_flag=True, help="Propose repairs, ask before each, and back up what changes.")
@click.option("--yes", "-y", is_flag=True, help="With --fix, agree to every repair.")
@json_option
def doctor(online: bool, fix: bool, yes: bool) -> int:
    """Check the set-up and say how to fix it. Exits with 1 if there is a warning or an error."""
    if yes and not fix:
        raise click.UsageError("--yes goes with --fix.")
    report = examine(os.environ, health, online=online)
    if fix and _offer_repairs(report, yes=yes):
        report = examine(os.environ, health, online=online)
    if wants_json():
        print_json(report.as_json())
    else:
        _print_report(report)
    return 1 if report.problems else 0


def _print_report(report: Report) -> None:
    say(f"Switchboard {__version__}\n")
    for finding in report.findings:
        _print_finding(finding)
    if report.tiers:
        say(f"\nLineup: {report.lineup}\n")
        print_lineup_rows(report.tiers)
    count, fixable = len(report.problems), sum(problem.repair is not None for problem in report.problems)
    summary = f"{count} problem{'s' * (count != 1)} found." if count else "No problems found."
    say(f"\n{summary}" + f" `switchboard doctor --fix` can repair {fixable}." * bool(fixable))


def _print_finding(finding: Finding) -> None:
    click.secho(finding.status.ljust(len(_INDENT)), fg=_COLOURS[finding.status], nl=False)
    width = max(shutil.get_terminal_size().columns - len(_INDENT), 30) if sys.stdout.isatty() else sys.maxsize
    texts = (printable(finding.message), printable(finding.remedy))
    lines = [
        line for text in texts for line in textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    ]
    say(f"\n{_INDENT}".join(lines))


def _offer_repairs(report: Report, *, yes: bool) -> bool:
    """Whether anything changed. The dialogue is on stderr, which leaves stdout to the report."""
    repairs = [(finding, finding.repair) for finding in report.findings if finding.repair]
    if not repairs:
        say("There is nothing that --fix can repair.\n", err=True)
    changed = False
    for finding, repair in repairs:
        say(f"{finding.message}\nProposed: {repair.summary} ({repair.path}).", err=True)
        if yes or _agrees():
            changed |= _apply(repair)
        else:
            say("Left as it is.\n", err=True)
    return changed


def _agrees() -> bool:
    click.echo("Apply this change? [y/N] ", nl=False, err=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        say("\nThere is no answer. Run it in a terminal, or add --yes.", err=True)
    return answer.strip().lower() in ("y", "yes")


def _apply(repair: Repair) -> bool:
    try:
        backup = apply_repair(repair)
    except SwitchboardError as error:
        say(f"Not repaired. {error.message}\n", err=True)
        return False
    say(f"Done. The backup is {backup}.\n" if backup else "Done.\n", err=True)
    return True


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
