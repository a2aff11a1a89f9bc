"""Measure the proxy's speed and memory against their ceilings. Exits with 1 if one is exceeded."""

import argparse
import json
import os
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from tools.bench.proxy import forwarding, launches
from tools.bench.proxy.rows import HEADING
from tools.bench.proxy.stage import Stage
from tools.harness import Sandbox, missing_programs

SECTIONS = {
    "first-byte": forwarding.first_byte,
    "terminal": launches.terminal,
    "one-task": launches.one_task,
    "memory": forwarding.memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.proxy", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), help="run just these sections")
    parser.add_argument("--peers", type=Path, metavar="FOLDER", help="install the peer here, and keep it")
    parser.add_argument("--json", action="store_true", help="print one JSON object in place of the table")
    args = parser.parse_args()
    if missing := {"claude", "codex", "node"}.intersection(missing_programs()):
        parser.error(f"not installed: {', '.join(sorted(missing))}. Run `tools/install --dev`.")
    machine, rows = {"cores": os.cpu_count(), "loadBefore": os.getloadavg()[0]}, []
    with tempfile.TemporaryDirectory(prefix="peers-") as scratch, Sandbox(jev=False) as sandbox:
        stage = Stage(sandbox, (args.peers or Path(scratch)).absolute())
        for name in args.only:
            rows += SECTIONS[name](stage)
    if args.json:
        print(json.dumps({"machine": machine, "rows": [asdict(row) | {"met": row.met} for row in rows]}, indent=2))
    else:
        print(HEADING, *(row.markdown() for row in rows), sep="\n")
        print(f"\n{machine['cores']} cores, load {machine['loadBefore']:.1f} at the start.")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
