"""`eval`."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, BinaryIO

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from switchboard.agents import TOOLS
from switchboard.cli.output import json_option, print_json, print_table, say, wants_json
from switchboard.core.terms import TIERS
from switchboard.reports.evaluation import scoring
from switchboard.reports.evaluation.labels import read_examples
from switchboard.routing.router import open_router
from switchboard.settings.selectors import user_policy

_MEASURES = {
    "accuracy": "Tier accuracy",
    "balancedAccuracy": "Balanced accuracy",
    "underRouted": "Routed below the label",
    "overRouted": "Routed above the label",
    "routineKeptFast": "Routine kept on the routine tier",
    "hardSentFast": "Complex or demanding sent to routine",
    "vagueCaught": "Too-vague tasks caught",
    "vagueFalseAlarms": "Too-vague false alarms",
    "calibrationError": "Calibration error",
}
_SHOWN_LINES = 12


@click.command("eval")
@click.argument("file", type=click.File("rb"))
@click.option("--tool", type=click.Choice(list(TOOLS)), help="Whose policy to apply. Default: the first enabled CLI.")
@click.option("--concurrency", type=click.IntRange(1, 32), default=4, show_default=True, help="Tasks in flight.")
@click.option("--skip-invalid", is_flag=True, help="Report bad rows and score the rest.")
@json_option
def evaluate(file: BinaryIO, tool: str | None, concurrency: int, skip_invalid: bool) -> None:
    """Score the configured classifier on the labelled tasks in FILE (- is standard input).

    FILE is JSON Lines or CSV. Each row has a task and a tier: routine, standard, complex or demanding.
    A task that is too vague to judge has sufficientContext false instead, and a follow-up has a followUpKind: task,
    continue or correction. Its after may say how the turn before it ended: interrupted, question, plan or statement.
    A hosted classifier is sent every task.
    """
    name = getattr(file, "name", "<stdin>")
    examples, bad = read_examples(file, name)
    scoring.refuse_bad_rows(name, examples, bad, skip=skip_invalid)
    for row in bad:
        say(f"Skipped line {row.line}: {row.problem}.", err=True)
    policy = user_policy(os.environ)
    router = open_router(tool or [*policy.enabled_tools, *TOOLS][0], os.environ, policy)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Classifying", total=len(examples))
        report = asyncio.run(scoring.evaluate(router, examples, concurrency, lambda: progress.advance(bar)))
    if wants_json():
        print_json({**report, "skipped": list(map(asdict, bad))})
    else:
        _show(report)


def _show(report: dict[str, Any]) -> None:
    classifier = report["classifier"]
    say(f"Classifier: {classifier['provider']} ({classifier['model']}), with the {report['tool']} policy")
    say(f"Scored {report['scored']} of {report['rows']} tasks; {report['vague']} labelled too vague.")
    for detail in dict.fromkeys(failure["detail"] for failure in report["failures"]):
        lines = [failure["line"] for failure in report["failures"] if failure["detail"] == detail]
        say(f"{len(lines)} failed and left out: {detail} ({_lines(lines)}).")
    follow_ups = report["followUps"]
    if not follow_ups or follow_ups["rows"] < report["scored"]:
        _show_tiers(report)
    if follow_ups:
        say(f"\nFollow-ups: mean recall {follow_ups['meanRecall']:.1%}")
        rows = [
            [kind, found["rows"], *(_figure(key, found[key]) for key in ("precision", "recall"))]
            for kind, found in follow_ups["kinds"].items()
        ]
        print_table(["Kind", "Rows", "Precision", "Recall"], rows, right=["Rows", "Precision", "Recall"])


def _show_tiers(report: dict[str, Any]) -> None:
    say()
    figures = {
        "Classifier": report["measures"],
        "Constant (standard)": report["baselines"]["constant"],
        "Length": report["baselines"]["length"],
    }
    rows = [[title, *(_figure(key, found[key]) for found in figures.values())] for key, title in _MEASURES.items()]
    print_table(["Measure", *figures], rows, right=list(figures))
    say("\nConfusion: labels down, the classifier's answers across")
    print_table(["", *TIERS], ([label, *row.values()] for label, row in report["confusion"].items()), right=TIERS)
    if report["underRoutedLines"]:
        say(f"\nRouted below the label: {_lines(report['underRoutedLines'])}.")


def _figure(key: str, value: float | None) -> str:
    return "-" if value is None else format(value, ".3f" if key == "calibrationError" else ".1%")


def _lines(lines: Sequence[int]) -> str:
    more = f" and {len(lines) - _SHOWN_LINES} more" if len(lines) > _SHOWN_LINES else ""
    return f"line{'s' if len(lines) > 1 else ''} {', '.join(map(str, lines[:_SHOWN_LINES]))}{more}"
