"""Records a long session of each real CLI, and measures its cassette and the library.

    python -m tools.bench.replay [--requests 200] [--runs 3]

The session is a tool loop against the scripted provider. Each step prints another 3 kB of Python's standard library,
so the last request carries about 600 kB of history. Times are for the whole command, start-up included.
"""

import argparse
import json
import resource
import statistics
import sysconfig
import time
from pathlib import Path

from switchboard.recording.reading import read_cassette
from tools.harness import Sandbox
from tools.library import FOLDER
from tools.library.stage import HEADLESS

STEP_CHARACTERS = 3000


def record(sandbox: Sandbox, tool: str, requests: int) -> Path:
    source = "".join(path.read_text("utf-8") for path in sorted(Path(sysconfig.get_path("stdlib")).glob("[a-p]*.py")))
    for step in range(1, requests):
        (sandbox.project / f"{step}.py").write_text(source[step * STEP_CHARACTERS : (step + 1) * STEP_CHARACTERS])
    task = " ".join(["Read it all. @tier:complex", *(f"@shell cat {step}.py" for step in range(1, requests))])
    path = sandbox.root / f"{tool}.yaml"
    sandbox.run("record", str(path), tool, *HEADLESS[tool], task, timeout=1800).check_returncode()
    read_cassette(path, finished=True)
    return path


def measure(sandbox: Sandbox, label: str, paths: list[Path], runs: int, target: int) -> None:
    walls, cpus = [], []
    for _ in range(runs):
        started, before = time.perf_counter(), _cpu_seconds()
        result = sandbox.run("replay", "--json", *map(str, paths), timeout=600)
        walls.append(time.perf_counter() - started)
        cpus.append(_cpu_seconds() - before)
        result.check_returncode()
    requests = sum(len(cassette["requests"]) for cassette in json.loads(result.stdout)["cassettes"])
    size = sum(path.stat().st_size for path in paths) / 1e6
    print(
        f"{label:<24} {requests:>4} requests  {size:5.2f} MB (target 5)  "
        f"replay {statistics.median(walls):5.2f} s (target {target}), CPU {statistics.median(cpus):5.2f} s",
        flush=True,
    )


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--requests", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with Sandbox() as sandbox:
        for tool, provider in (("claude", sandbox.anthropic), ("codex", sandbox.openai)):
            path = record(sandbox, tool, options.requests)
            print(f"{tool}: {sum(len(request.raw) for request in provider.requests) / 1e6:.0f} MB went upstream")
            provider.requests.clear()
            measure(sandbox, f"{tool}, as recorded", [path], options.runs, 5)
            sandbox.run("cassette", "scrub", str(path), timeout=600).check_returncode()
            measure(sandbox, f"{tool}, scrubbed", [path], options.runs, 5)
        library = sorted(FOLDER.glob("*.yaml"))
        measure(sandbox, f"library, {len(library)} cassettes", library, options.runs, 30)


if __name__ == "__main__":
    main()
