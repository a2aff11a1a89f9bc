"""Records the library again from the installed CLIs, and reports what changed on the wire.

A cassette is replaced only by one that meets its scenario's expectations. The exit status is 1 if any does not.
"""

import argparse
import fnmatch
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tools.library import SCENARIOS
from tools.library.renewing import renew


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
