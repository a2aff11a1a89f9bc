"""Times `switchboard --json route` with the embedded classifier, the real CLIs and the scripted providers.

    python -m tools.bench.route [--files 50000] [--runs 7]

"Added" is a whole `route` call less the CLI alone, as a user would run it on the same task in the same folder.
CPU time is that of every process in the call, so it can exceed the elapsed time.
"""

import argparse
import json
import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.harness import Sandbox

type Times = tuple[float, float]  # elapsed and CPU seconds

TASK = "Add a unit test for the date parser"
FILES_PER_FOLDER = 20
NATIVE = {
    "claude": ("-p", "--model", "claude-sonnet-5"),
    "codex": ("exec", "--skip-git-repo-check", "-m", "gpt-6-sol", "-"),
}


def fill(workspace: Path, files: int) -> None:
    for number in range(files):
        group = number // FILES_PER_FOLDER
        folder = workspace / f"package{group // 50}" / f"module{group % 50}"
        if number % FILES_PER_FOLDER == 0:
            folder.mkdir(parents=True)
        (folder / f"file{number}.py").write_text("pass\n")


def route(sandbox: Sandbox, **fields: object) -> None:
    request = {"version": 1, "workspace": str(sandbox.project), "task": TASK, **fields}
    result = sandbox.run("--json", "route", stdin=json.dumps(request))
    result.check_returncode()
    assert json.loads(result.stdout)["route"]["reason"].startswith("standard task"), result.stdout


def native(sandbox: Sandbox, tool: str) -> None:
    sandbox.native(tool, *NATIVE[tool], stdin=TASK).check_returncode()


def clocks() -> Times:
    used = os.times()
    return time.perf_counter(), used.children_user + used.children_system


def less(later: Times, earlier: Times) -> Times:
    return later[0] - earlier[0], later[1] - earlier[1]


def seconds(work: Callable[[], None]) -> Times:
    started = clocks()
    work()
    return less(clocks(), started)


def show(label: str, samples: list[Times]) -> None:
    elapsed, cpu = zip(*samples, strict=True)
    spread = f"range {min(elapsed):.2f}–{max(elapsed):.2f} s"
    print(f"{label:<44} median {statistics.median(elapsed):.2f} s   {spread}   CPU {statistics.median(cpu):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--files", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    with Sandbox(jev=False) as sandbox:
        fill(sandbox.project, options.files)
        dry_run = partial(route, sandbox, dryRun=True)
        show("First dry run, which lists the CLIs' models", [seconds(dry_run)])
        show("Dry run", [seconds(dry_run) for _ in range(options.runs)])
        for tool in NATIVE:
            alone, routed = partial(native, sandbox, tool), partial(route, sandbox, provider=tool)
            pairs = [(seconds(alone), seconds(routed)) for _ in range(options.runs + 1)][1:]
            show(f"{tool} alone", [first for first, _ in pairs])
            show(f"{tool}: added in {options.files:,} files", [less(second, first) for first, second in pairs])


if __name__ == "__main__":
    main()
