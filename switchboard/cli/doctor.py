"""`switchboard doctor`."""

import os
import platform
import sys
from typing import TYPE_CHECKING

import click

from switchboard import __version__
from switchboard.agents.inspecting import Repair
from switchboard.cli.output import (
    json_option,
    print_json,
    print_lineup_rows,
    print_table,
    say,
    wants_json,
    wrapped_lines,
)
from switchboard.core.summary import pair
from switchboard.core.text import counted
from switchboard.doctor.examination import DoctorReport, examine
from switchboard.doctor.findings import Finding, apply_repair
from switchboard.errors import SwitchboardError
from switchboard.launch import saved_model
from switchboard.store.home import home_folder

if TYPE_CHECKING:
    from switchboard.doctor.live import LiveResult

_COLOURS = {"ok": "green", "info": "blue", "warning": "yellow", "error": "red"}
_INDENT = " " * 9

_CHANGES = {"effortChange": "more effort", "stepUp": "step up", "stepDown": "step down"}
_VERDICTS = {True: "accepted", False: "REFUSED", None: "none was sent"}


@click.command()
@click.option("--online", is_flag=True, help="Also send Jev a sample task, and try to reach each provider.")
@click.option("--fix", is_flag=True, help="Propose repairs, ask before each, and back up what changes.")
@click.option("--live", is_flag=True, help="Send a tiny task through each tier of each signed-in CLI. It asks first.")
@click.option("--yes", "-y", is_flag=True, help="Agree to every repair of --fix, or to the requests of --live.")
@click.option("--verbose", "-v", is_flag=True, help="Also show the checks that passed, and each tier's profile.")
@json_option
def doctor(online: bool, fix: bool, live: bool, yes: bool, verbose: bool) -> int:
    """Check the set-up and say how to fix it. Exits with 1 if there is a warning or an error."""
    if yes and not (fix or live):
        raise click.UsageError("--yes goes with --fix or --live.")
    if live and fix:
        raise click.UsageError("Use --fix and --live one after the other.")
    if live:
        return _check_live(yes=yes)
    if fix:  # else a repair would remove an alias whose place the user's own model should take
        saved_model.settle_all(home_folder(os.environ))
    report = examine(os.environ, online=online)
    if fix and _offer_repairs(report, yes=yes):
        report = examine(os.environ, online=online)
    if wants_json():
        print_json(report.as_json())
    else:
        _print_report(report, verbose=verbose)
    return 1 if report.problems else 0


def _check_live(*, yes: bool) -> int:
    """Standard output gets the report alone, which names no path, account or key."""
    from switchboard.doctor.live import plan_trials, run_trials

    trials = plan_trials(os.environ)
    say("This sends two tiny turns on each of these routes, and they count against your plan or key:", err=True)
    for trial in trials:
        steps = f", then one more on each of {' and '.join(trial.steps)}" if trial.steps else ""
        say(f"  {trial.cli.tool} {trial.tier}: {pair(trial.selection)}{steps}", err=True)
    if not (yes or _agrees("Send them?")):
        raise SwitchboardError("not_agreed", "Nothing was sent.", "To agree without being asked, add --yes.")
    results = run_trials(trials, os.environ, lambda trial: say(f"Trying {trial.cli.tool} {trial.tier}…", err=True))
    system = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    ok = all(result.ok for result in results)
    if wants_json():
        live = [result.as_json() for result in results]
        print_json({"version": 1, "ok": ok, "switchboardVersion": __version__, "system": system, "live": live})
    else:
        say(f"Switchboard {__version__}, {system}\n")
        print_table(
            ("CLI", "Tier", "Sent", "Accepted", "Answered by", "Second turn", "Thinking after"), map(_live_row, results)
        )
    return 0 if ok else 1


def _live_row(result: "LiveResult") -> tuple[str, ...]:
    (cli, tier, *_), first, second, steps = result
    after = "-"
    if second:
        cache = {True: "read the cache", False: "DID NOT read the cache", None: f"moved to {second.model}"}
        after = second.problem or cache[result.cache_read] + (f" at {second.effort}" if second.effort else "")
    sent = " / ".join(filter(None, (first.model, first.effort))) or "-"
    accepted = f"no: {first.problem}" if first.problem else "yes"
    thinking = [f"{_CHANGES[change]}: {_VERDICTS[verdict]}" for change, verdict in result.thinking.items()]
    thinking += [step.problem for step in steps if step.problem]
    return (
        f"{cli.tool} {cli.version}",
        tier,
        sent,
        accepted,
        first.answered_by or "-",
        after,
        "; ".join(thinking) or "-",
    )


def _print_report(report: DoctorReport, *, verbose: bool) -> None:
    """Give the verdict, and then the problems. Checks that passed are listed only if all did."""
    problems = report.problems
    fixable = sum(problem.repair is not None for problem in problems)
    verdict = f"{counted(len(problems), 'problem')} found." if problems else "No problems found."
    say(verdict + (f" `switchboard doctor --fix` can repair {fixable}." if fixable else "") + "\n")
    others = [finding for finding in report.findings if not finding.is_problem]
    if problems and not verbose:
        others = [finding for finding in others if finding.status != "ok"]
    for finding in (*problems, *others):
        _print_finding(finding)
    if not verbose:
        say(f"\nThis is Switchboard {__version__}. Add --verbose for every check and the tiers.")
        return
    if report.tiers:
        say(f"\nLineup: {report.lineup}\n")
        print_lineup_rows(report.tiers)
    say(f"\nThis is Switchboard {__version__}.")


def _print_finding(finding: Finding) -> None:
    lines = wrapped_lines(f"{finding.message}\n{finding.remedy}".rstrip(), _INDENT)
    click.secho(finding.status.ljust(len(_INDENT)), fg=_COLOURS[finding.status], nl=False)
    say("\n".join(lines).removeprefix(_INDENT))


def _offer_repairs(report: DoctorReport, *, yes: bool) -> bool:
    """Whether anything changed. The dialogue is on stderr, which leaves stdout to the report."""
    repairs = [(finding, finding.repair) for finding in report.findings if finding.repair]
    if not repairs:
        say("There is nothing that --fix can repair.\n", err=True)
    changed = False
    for finding, repair in repairs:
        say(f"{finding.message}\nProposed: {repair.summary} ({repair.path}).", err=True)
        if yes or _agrees("Apply this change?"):
            changed |= _apply(repair)
        else:
            say("Left as it is.\n", err=True)
    return changed


def _agrees(question: str) -> bool:
    click.echo(f"{question} [y/N] ", nl=False, err=True)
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
