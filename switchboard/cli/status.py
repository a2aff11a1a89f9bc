"""`switchboard status`."""

import os

import click

from switchboard.cli.output import json_option, print_fields, print_json, say, say_wrapped, wants_json
from switchboard.core.connection import LOCAL
from switchboard.core.pricing import dollars
from switchboard.core.text import counted
from switchboard.reports.models import replacements, side_by_side
from switchboard.reports.status import Overview, overview
from switchboard.reports.tally import Tally

_SHIM = {
    "on": "on: the plain commands start Switchboard",
    "off": "off: the plain commands do not start Switchboard",
    "broken": "installed, but not working",
}
_PLUGIN = {
    "on": "on: Claude Code is routed wherever it runs, editors included",
    "off": "off: it would route Claude Code in editors and in Desktop",
    "broken": "installed, but not working",
}


@click.command()
@json_option
def status() -> None:
    """Show what is switched on, the tiers, your allowance, today's cost and saving, and the next step."""
    found = overview(os.environ)
    if wants_json():
        print_json(found.as_json())
        return
    allowance = "; ".join(found.allowance_lines()) or "not known; a subscription reports it with each reply"
    print_fields(
        [
            ("Shim", _SHIM[found.shim]),
            ("Plugin", _PLUGIN[found.plugin]),
            ("Classifier", _classifier(found)),
            ("Allowance", allowance),
            ("Today", _today(found.today)),
        ]
    )
    if found.tiers:
        say("\n".join(["", *side_by_side(found.tiers)]))
    for note in replacements(found.tiers):
        say_wrapped(note)
    if found.problems:
        say_wrapped("\n".join(["", *(f"Problem: {problem}" for problem in found.problems)]))
    if found.next_step:
        say_wrapped(f"\nNext: {found.next_step}")


def _classifier(found: Overview) -> str:
    if found.classifier is None:
        return "its settings cannot be used"
    if found.classifier == LOCAL.provider:
        return "embedded: tasks are judged on this machine"
    return f"Jev, a hosted classifier, through {found.classifier}"


def _today(tally: Tally | None) -> str:
    if tally is None:
        return "not known"
    if not tally.replies:
        return "no routed replies yet"
    replies, cost, saved = counted(tally.replies, "reply", "replies"), tally.usd(tally.cost), tally.saved
    if cost is None:
        return f"{replies}, whose price is not known"
    said = f"{dollars(cost)} at list prices for {replies}"
    if saved:
        said += f", {dollars(abs(saved))} {'less' if saved > 0 else 'more'} than your plain CLI"
    elif saved == 0:
        said += ", the same as your plain CLI"
    if tally.cost.unpriced:
        said += f"; {tally.cost.unpriced:,} with no price are left out"
    return said
