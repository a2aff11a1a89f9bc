"""Records the library again from the installed CLIs, and reports what changed on the wire.

A cassette is replaced only by one that meets its scenario's expectations. The exit status is 1 if any does not.
"""

import argparse
import fnmatch
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import Cassette
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from switchboard.recording.timeline import findings
from tools.harness import Sandbox
from tools.library import SCENARIOS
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
        return library_cassette(scenario, stage)


def missing_signs(scenario: Scenario, cassette: Cassette) -> list[str]:
    sent = [
        f"{leg.path} {leg.headers} {leg.body.decode()}" for leg in Unpacker(cassette) if leg.party in ("hook", "cli")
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


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.library", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="scenarios, or patterns such as 'codex-*'; default all"
    )
    parser.add_argument("--pinned", action="store_true", help="use the CLIs in tools/clis even if PATH has others")
    parser.add_argument("--check", action="store_true", help="report, and leave the cassettes as they are")
    parser.add_argument("--list", action="store_true", help="only list the scenarios")
    parser.add_argument("--jobs", type=int, default=2, help="scenarios to record at a time")
    options = parser.parse_args()
    if unknown := [pattern for pattern in options.names if not fnmatch.filter(SCENARIOS, pattern)]:
        parser.error(f"no scenario is called {', '.join(unknown)}; --list shows them")
    names = sorted({name for pattern in options.names or ["*"] for name in fnmatch.filter(SCENARIOS, pattern)})
    if options.list:
        print("\n".join(f"{name}: {SCENARIOS[name].about}" for name in names))
        return 0
    drafts = Path(tempfile.mkdtemp(prefix="library-"))
    changed, failed = defaultdict(list), 0
    with ProcessPoolExecutor(max(1, options.jobs)) as pool:
        for report in pool.map(partial(renew, pinned=options.pinned, check=options.check, drafts=drafts), names):
            print(
                f"{'FAILED' if report.problems else 'ok':<7}{report.name}", *report.problems, sep="\n    ", flush=True
            )
            failed += bool(report.problems)
            for change in report.changes:
                changed[change].append(report.name)
    print("\nChanged on the wire:" if changed else "\nNothing changed on the wire.")
    for change, where in changed.items():
        print(f"{change}  ({where[0]}{f' and {len(where) - 1} more' * (len(where) > 1)})")
    print(f"\n{len(names) - failed} of {len(names)} scenarios meet their expectations.")
    if not failed:
        drafts.rmdir()
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
