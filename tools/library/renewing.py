"""Records one scenario again, and reports what has changed. It runs in a worker process."""

import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import Cassette
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from switchboard.recording.timeline import findings
from tools.harness import Sandbox
from tools.library import SCENARIOS
from tools.library.backtesting import backtested_routes
from tools.library.leaks import leaks, vendor_prose
from tools.library.scenario import Scenario
from tools.library.shapes import shape
from tools.library.stage import Stage
from tools.library.trimming import library_cassette


@dataclass
class Report:
    name: str
    problems: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)


def record(scenario: Scenario, *, pinned: bool) -> bytes:
    with Sandbox() as sandbox:
        if not pinned and (installed := shutil.which(scenario.tool)):
            (sandbox.bin / scenario.tool).symlink_to(installed)
        stage = Stage(sandbox, scenario.tool)
        scenario.play(stage)
        stage.leave()
        cassette = library_cassette(scenario, stage)
        expected = [route.partition(" ")[2] for route in scenario.expect.routes]
        if scenario.backtested and (found := backtested_routes(sandbox, scenario.tool)) != expected:
            raise AssertionError(f"Over the CLI's transcripts, `backtest` gives {found}, and not {expected}.")
        return cassette


def missing_signs(scenario: Scenario, cassette: Cassette) -> list[str]:
    sent = [
        f"{exchange.path} {exchange.headers} {exchange.body.decode()}"
        for exchange in Unpacker(cassette)
        if exchange.party in ("hook", "cli")
    ]
    return [sign for sign in scenario.signs if not any(re.search(sign, request) for request in sent)]


def wire_changes(old: Cassette, new: Cassette) -> list[str]:
    before, after = shape(old), shape(new)
    versions = old.metadata.cli_version, new.metadata.cli_version
    upgrade = [f"  {new.metadata.tool} {versions[0]} is now {versions[1]}"] * (versions[0] != versions[1])
    return [
        *upgrade,
        *(f"+ {fact}" for fact in sorted(after - before)),
        *(f"- {fact}" for fact in sorted(before - after)),
    ]


def renew(name: str, *, pinned: bool, check: bool, drafts: Path) -> Report:
    scenario, report, draft = SCENARIOS[name], Report(name), drafts / f"{name}.yaml"
    try:
        draft.write_bytes(record(scenario, pinned=pinned))
        cassette = read_cassette(draft)
        result = replay(cassette)
    except Exception as error:  # a new CLI can break a scenario in any way, and the others are still worth running
        lines = f"{type(error).__name__}: {error}".splitlines()
        return Report(name, [line for line in lines if line.strip(" │")])
    report.problems = [f"The CLI sent nothing like {sign}" for sign in missing_signs(scenario, cassette)]
    report.problems += [f"It holds {leak}" for leak in (*leaks(draft.read_text("utf-8")), *vendor_prose(cassette))]
    report.problems += [line.text for line in findings(result, 120)] if result.differences else ()
    try:
        report.changes = wire_changes(read_cassette(scenario.path), cassette)
    except SwitchboardError:
        report.changes = ["  no earlier cassette to compare with"]
    if report.problems:
        report.problems.append(f"The new recording is {draft}")
    elif check:
        draft.unlink()
    else:
        shutil.move(draft, scenario.path)
    return report
