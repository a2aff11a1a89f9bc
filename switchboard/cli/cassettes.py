"""Commands that record, replay and scrub cassettes."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from switchboard.agents import TOOLS
from switchboard.cli.output import json_option, print_json, say, text_width, wants_json
from switchboard.cli.progress import progress
from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from switchboard.recording.results import ReplayResult

_PATH = click.Path(path_type=Path, readable=False)
_STYLES: dict[str, dict[str, Any]] = {
    "plain": {},
    "strong": {"bold": True},
    "faint": {"dim": True},
    "good": {"fg": "green"},
    "bad": {"fg": "red", "bold": True},
    "warning": {"fg": "yellow"},
}


@click.command(context_settings={"allow_interspersed_args": False})
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.argument("file", type=_PATH)
@click.argument("tool", type=click.Choice(list(TOOLS)))
@click.argument("args", nargs=-1, type=click.UNPROCESSED)
def record(file: Path, tool: str, args: tuple[str, ...], force: bool) -> None:
    """Start a CLI with automatic routing, and write the session to FILE. ARGS are the CLI's own.

    FILE holds no credentials, but it does hold your prompts and code: run `switchboard cassette scrub FILE` before
    you share it.
    """
    from switchboard.recording import launching

    launching.record(file, tool, args, os.environ, lambda notice: say(notice, err=True), force=force)


@click.command()
@click.argument("files", nargs=-1, required=True, type=_PATH, metavar="FILE...")
@click.option("--policy", type=_PATH, metavar="FILE", help="Try this policy.json in place of the recorded policy.")
@click.option("-q", "--quiet", is_flag=True, help="Leave out the timelines, and the files with nothing to report.")
@json_option
def replay(files: tuple[Path, ...], policy: Path | None, quiet: bool) -> int:
    """Run cassettes through the proxy and show each decision. It needs no network, CLI or key.

    Exits 0 if all matches the recording, 1 if something differs, and 2 if a file is broken or incomplete. With
    --policy, only a changed route counts as a difference.
    """
    from switchboard.recording import reading, replaying, settings

    trial = settings.TrialPolicy(policy) if policy else None
    reports: list[dict[str, Any]] = []
    status = 0
    for file in files:
        name = one_line(str(file), 1000)
        try:
            with progress() as report:
                result = replaying.replay(reading.read_cassette(file, progress=report), trial, report)
        except settings.InvalidTrialError:
            raise
        except SwitchboardError as error:
            problem = {"code": error.code, "message": error.message, "next": error.next_step}
            reports.append({"file": str(file), "ok": False, "error": problem})
            say(f"switchboard: {name}: {error}", err=True)
            status = error.exit_code
            continue
        reports.append({"file": str(file), **result.as_json()})
        status = max(status, result.exit_code)
        if not wants_json():
            _show(name, result, quiet=quiet, alone=len(files) == 1)
    if wants_json():
        print_json({"ok": not status, "cassettes": reports})
    elif len(files) > 1:
        matching = sum(report["ok"] for report in reports)
        say(f"{matching} of {len(files)} cassettes {'keep their routes' if trial else 'match'}.")
    return status


def _show(name: str, result: "ReplayResult", *, quiet: bool, alone: bool) -> None:
    from switchboard.recording.timeline import Line, findings, timeline, verdict

    width = text_width()
    found = list(findings(result, width))
    if quiet and not (found or alone):
        return
    story = () if quiet else timeline(result, width)
    for text, tone in (Line(name, "strong"), *story, *found, *verdict(result, width), *([Line()] if not alone else [])):
        click.secho(printable(text), **_STYLES[tone])


@click.group()
@json_option
def cassette() -> None:
    """Work on a cassette."""


@cassette.command()
@click.argument("file", type=_PATH)
@click.option("-o", "--output", type=_PATH, metavar="FILE", help="Write here, and leave the original as it is.")
@json_option
def scrub(file: Path, output: Path | None) -> int:
    """Replace the prompts, code and paths in FILE by placeholders, so that it can go on a bug report."""
    from switchboard.recording.sharing import scrub_file

    try:
        with progress() as report:
            changed = scrub_file(file, output or file, report)
    except SwitchboardError as error:
        raise SwitchboardError(error.code, f"{file}: {error.message}", error.next_step) from None
    if wants_json():
        print_json({"ok": not changed, "file": str(output or file), "changedRequests": changed})
    elif changed:
        say(f"Scrubbed {output or file}, but these requests now replay differently: {', '.join(map(str, changed))}.")
    else:
        say(f"Scrubbed {output or file}. It replays to the same decisions.")
    return 1 if changed else 0
