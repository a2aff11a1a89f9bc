"""`switchboard run`."""

import math
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from switchboard.agents import HEADLESS_TOOLS
from switchboard.cli.output import json_option, print_json, say, wants_json
from switchboard.headless.stop import Stop, ignore_signals

if TYPE_CHECKING:
    from switchboard.headless.context import Context
    from switchboard.headless.run import Finish
    from switchboard.store.checks import Check

_SHOWN_CHANGES = 40


@click.command()
@click.argument("words", metavar="[TASK]", nargs=-1)
@click.option("-p", "--prompt", metavar="TASK", help="The task, as an option.")
@click.option("--resume", metavar="SESSION", help="Continue a saved session, in its folder and on its route.")
@click.option("--provider", type=click.Choice(list(HEADLESS_TOOLS)), help="Use only this provider.")
@click.option("--account", metavar="NAME", help="Use only this account, from `switchboard accounts`.")
@click.option("--model", metavar="MODEL", help="Use only this model, such as opus, opus/high or a full key.")
@click.option("--signed-in-browser", is_flag=True, help="The task needs your browser and its logins (Codex).")
@click.option("--desktop", is_flag=True, help="The task needs to control desktop applications (Codex).")
@click.option("--native-execution", is_flag=True, help="The task needs to run commands; see `switchboard native`.")
@click.option(
    "--check", "command", metavar="COMMAND", help="Run this after the task; if it fails, start again stronger."
)
@click.option(
    "--attempts", metavar="N", type=click.IntRange(1, 20), help="The most attempts under --check.  [default: 3]"
)
@click.option("--max-cost", "max_cost_usd", metavar="USD", type=float, help="Start no attempt that would pass this.")
@click.option(
    "--check-timeout",
    "timeout_seconds",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    help="How long the check may run.  [default: 600]",
)
@click.option("--check-outside-sandbox", is_flag=True, help="Run the check, and so the model's code, with your rights.")
@json_option
def run(
    words: tuple[str, ...],
    prompt: str | None,
    resume: str | None,
    provider: str | None,
    account: str | None,
    model: str | None,
    **options: Any,
) -> int:
    """Do one task in this folder, on the account and model that suit it.

    \b
      switchboard run "Fix the failing parser test"
      switchboard run "Fix the parser" --check "pytest -q"
      git diff | switchboard run "Review this"
      switchboard run --resume SESSION "Now cover the empty case"

    The model can read and edit files here and nowhere else. It continues after a token or turn limit, and after a
    usage limit another route takes over, within your pins. The answer goes to stdout and the rest to stderr. The
    exit status is 0 only if the task ended cleanly, or with --check, only if the check passed.
    """
    stop = Stop().on_signals()
    from switchboard.cli.run_progress import Display
    from switchboard.core.headless.records import Requirements
    from switchboard.headless.check.attempts import CheckedRun
    from switchboard.headless.choice import Pins
    from switchboard.headless.context import open_context
    from switchboard.headless.offers import full_key
    from switchboard.headless.run import GO_ON, Run, RunRequest
    from switchboard.headless.stdin import read_task

    if "" in (resume, account, model):
        raise click.UsageError("--resume, --account and --model cannot be empty.")
    if words and prompt is not None:
        raise click.UsageError("Give the task once: as an argument or with -p. Quote it if it has spaces.")
    given = " ".join(words) if words else "" if resume and prompt is None else prompt
    task = read_task(given, 0 if sys.stdin else None, stop, _warn) or (GO_ON if resume else None)
    if task is None:
        raise click.UsageError("Give the task as an argument, or on stdin.")
    needs = {name: options.pop(name) for name in Requirements.model_fields}
    display = Display(stop, quiet=wants_json())
    with open_context(os.environ) as context:
        pins = Pins(provider, account, model and full_key(context, model))
        request = RunRequest(task, pins, Requirements(**needs), resume, display.route, display.progress)
        check = _check(context, resume, **options)
        checked = CheckedRun(context, request, check, stop) if check else None
        work = checked.run if checked else Run(context, request, stop)
        asked = work.work.task if task == GO_ON else given or task
        undone = [] if work.has_shell else _beyond_reach(asked, is_checked=bool(check), resume=resume)
        with display.showing(work.workspace):
            finish = (checked or work).finish()
    ignore_signals()
    if undone and finish.code is None:
        finish.code, finish.note = "unavailable", " ".join(_needs_shell(undone, finish.result.session))
    _report(finish, str(work.workspace))
    return int(finish.code is not None)


def _beyond_reach(task: str, *, is_checked: bool, resume: str | None) -> list[str]:
    """Return the task's orders that cannot be carried out with no shell. A task that has no others is refused."""
    from switchboard.core.headless.shell_need import shell_need
    from switchboard.headless.refusal import Refusal

    need = shell_need(task)
    # Under --check, the check is what runs the tests.
    orders = [order for order in need.orders if not (is_checked and "run" in order.split()[0])]
    if need.is_whole_task and orders == need.orders:
        raise Refusal("unavailable", *_needs_shell(orders, resume))
    _warn("This task has no shell, so it cannot run commands. `switchboard native enable` gives tasks here one.")
    return orders


def _needs_shell(orders: list[str], session: str | None) -> tuple[str, str]:
    """The problem and its next step."""
    from switchboard.core.text import one_line

    named = " and ".join(f'"{one_line(order, 60)}"' for order in orders[:3])
    uses_github = any("push" in order or "pull request" in order or order.endswith(" pr") for order in orders)
    enable = "switchboard native enable --github" if uses_github else "switchboard native enable"
    then = f"`switchboard run --resume {session} --native-execution`" if session else "the task again"
    return f"With no shell, this task cannot carry out {named}.", f"Run `{enable}` in its folder, and then {then}."


def _report(finish: "Finish", workspace: str) -> None:
    if wants_json():
        print_json(finish.as_json())
    elif finish.text:
        say(finish.text.rstrip())
    with suppress(OSError):
        if not wants_json():
            _print_summary(finish, workspace)
    for note in filter(None, (finish.choice.project_problem, finish.note)):
        _warn(note)
    if finish.checked and finish.checked.passed and finish.checked.passed_before:
        _warn("The check passed before the task too, so it cannot tell whether the task is done.")
    if finish.checked and finish.checked.changed_tests:
        _warn(
            f"The check passed after existing tests were changed or deleted: {', '.join(finish.checked.changed_tests)}"
        )


def _check(context: "Context", resume: str | None, check_outside_sandbox: bool, **options: Any) -> "Check | None":
    """Work out the check for this run.

    A resumed session keeps its check and those of its options that are not given again.
    """
    from switchboard.headless.sessions import load_session
    from switchboard.store.checks import Check, load_journal

    given = {name: value for name, value in options.items() if value is not None}
    if not (given.get("command", "-").strip() and 0 < given.get("max_cost_usd", 1) < math.inf):
        raise click.UsageError("--check cannot be empty, and --max-cost is an amount above 0.")
    if check_outside_sandbox or "command" in given:
        given["sandboxed"] = not check_outside_sandbox
    journal = load_journal(context.store.check_folder(load_session(context, resume)[0].id)) if resume else None
    if journal:
        return journal.check.but(**given)
    if given and "command" not in given:
        raise click.UsageError("--attempts, --max-cost, --check-timeout and --check-outside-sandbox need --check.")
    return Check(**given) if given else None


def _warn(text: str) -> None:
    with suppress(OSError):
        say(f"switchboard: {text}", err=True)


def _print_summary(finish: "Finish", workspace: str) -> None:
    from switchboard.core.text import one_line

    choice, result = finish.choice, finish.result
    own = [change for change in finish.changes if not change.is_git_metadata]
    files = [f"{change.kind:<8} {one_line(change.path, 4096)}" for change in own[:_SHOWN_CHANGES]]
    if more := len(own) - len(files):
        files.append(f"and {more} more; see `switchboard conversations {result.session}`")
    if len(own) < len(finish.changes):
        files.append("Git metadata")
    if not result.outcome.proven:
        files.append("unknown for the last turn")
    lines = [
        "",
        f"Route:   {choice.offer.key} on account {choice.account.name}",
        "Changed: " + "\n         ".join(files or ["nothing"]),
        *_attempt_lines(finish, workspace),
        f"Resume:  switchboard run --resume {result.session}" + (' "ANSWER"' if finish.code == "needs_input" else ""),
        *([""] if finish.note else []),
    ]
    say("\n".join(lines), err=True)


def _attempt_lines(finish: "Finish", workspace: str) -> list[str]:
    from switchboard.cli.attempts import aftermath_lines
    from switchboard.core.pricing import dollars

    lines = []
    for number, attempt in enumerate(finish.attempts or (), 1):
        lines.append(f"Attempt: {number}. {attempt.route.label}: {attempt.verdict}, {dollars(attempt.cost_usd)}")
        if attempt.patch or (attempt.verdict == "failed" and not finish.left_open):
            lines += [f"         {line}" for line in aftermath_lines(attempt.as_json(), workspace)]
    return lines + ([f"Total:   {dollars(finish.attempts_cost)} at list prices"] if lines else [])
