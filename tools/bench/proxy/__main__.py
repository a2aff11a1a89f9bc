"""Measure every performance target, and print the tables of docs/performance.md. Linux only."""

import argparse
import json
import os
import platform
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import psutil

from tools.bench.proxy import footprint, forwarding, launches
from tools.bench.proxy.rows import markdown
from tools.bench.proxy.stage import Stage
from tools.harness import Sandbox, missing_programs

SECTIONS = {
    "first-byte": ("Added time to first byte, against the fastest peer", forwarding.first_byte),
    "tls": ("The same with a TLS provider", forwarding.over_tls),
    "follow-ups": ("Added time on a follow-up of 100 KB", forwarding.follow_ups),
    "events": ("Streaming", forwarding.events),
    "growth": ("Growth with size", footprint.growth),
    "memory": ("Resident memory, all processes", footprint.memory),
    "launches": ("Launches with the real CLIs", launches.launches),
    "commands": ("Small commands", launches.commands),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.proxy", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), help="run just these sections")
    parser.add_argument("--peers", type=Path, metavar="FOLDER", help="install the peers here, and keep them")
    parser.add_argument("--json", action="store_true", help="print one JSON object in place of the tables")
    args = parser.parse_args()
    if missing := {"claude", "codex", "node"}.intersection(missing_programs()):
        parser.error(f"not installed: {', '.join(sorted(missing))}. Run `tools/install --dev`.")
    machine = {"cores": os.cpu_count(), "system": platform.platform(terse=True), "loadBefore": os.getloadavg()[0]}
    psutil.cpu_times_percent()  # the next call measures from here
    sections = {}
    with tempfile.TemporaryDirectory(prefix="peers-") as scratch, Sandbox() as sandbox:
        stage = Stage(sandbox, (args.peers or Path(scratch)).absolute())
        for name in args.only:
            title, measure = SECTIONS[name]
            sections[name] = list(measure(stage))
            if not args.json:
                print(markdown(title, sections[name]), flush=True)
    machine["stolenPercent"] = psutil.cpu_times_percent().steal
    missed = sum(row.met is False for rows in sections.values() for row in rows)
    if args.json:
        tables = {name: [asdict(row) for row in rows] for name, rows in sections.items()}
        print(json.dumps({"machine": machine, "missed": missed, "sections": tables}, indent=2))
    else:
        print(f"Targets missed: {missed}. {machine['cores']} cores, load {machine['loadBefore']:.1f} at the start.")
        print(f"CPU time that the host gave to other machines: {machine['stolenPercent']:.1f}%.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
