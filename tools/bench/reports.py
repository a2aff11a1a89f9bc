"""Times every command, on an empty home and on one with 10,000 conversations and a million replies.

Each figure is a whole process of the installed program, from start to exit, with the real CLIs and scripted providers.
It prints the table of docs/performance.md. The exit status is 1 if an everyday command takes over half a second.
"""

import argparse
import json
import os
import resource
import shlex
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from switchboard.store.route_index import cache_path
from tools.bench.full_home import populate
from tools.harness import REPOSITORY, Sandbox

TARGET_SECONDS = 0.5
ENOUGH_SECONDS = 0.8  # a command is not run again once its runs have taken this long
TASK = "Add a unit test for the date parser"
CASSETTE = REPOSITORY / "cassettes" / "claude-first-turn.yaml"
GENERATE = {"account": "claude", "model": "claude/sonnet/low", "timeoutMs": 60_000, "maxOutputBytes": 4096}


class CommandCase(NamedTuple):
    line: str  # its capital words, such as ID, are filled in
    note: str = ""
    everyday: bool = False
    once: bool = False  # a second run would find its work done
    before: Callable[[Path], object] = lambda home: None
    stdin: str = ""
    statuses: tuple[int, ...] = (0,)


def _forget_routes(home: Path) -> None:
    cache_path(home).unlink(missing_ok=True)


def _json_request(**fields: object) -> str:
    return json.dumps({"version": 1, **fields})


def cases(project: Path) -> list[CommandCase]:
    """Every command. Those that only read come first, so that they find the empty home empty."""
    route = {"workspace": str(project), "task": TASK}
    return [
        CommandCase("--help", everyday=True),
        CommandCase("status", "the first time, when it asks the CLIs", everyday=True, once=True),
        CommandCase("status", everyday=True),
        CommandCase("history -n 20", "the first time after an upgrade", everyday=True, before=_forget_routes),
        CommandCase("history -n 20", everyday=True),
        CommandCase("history --json", everyday=True),
        CommandCase("explain", everyday=True, statuses=(0, 2)),
        CommandCase("stats", everyday=True),
        CommandCase("stats --by day --since 300d", everyday=True),
        CommandCase("stats --session", everyday=True, statuses=(0, 2)),
        CommandCase("models", everyday=True),
        CommandCase("stats --html FILE"),
        CommandCase("models --verbose"),
        CommandCase("preview TASK"),
        CommandCase("demo"),
        CommandCase("doctor"),
        CommandCase("config show"),
        CommandCase("completion bash"),
        CommandCase("accounts"),
        CommandCase("native status"),
        CommandCase("tasks"),
        CommandCase("recover"),
        CommandCase("logs"),
        CommandCase("prune --older-than 90d --dry-run"),
        CommandCase("eval -", "of one task", stdin=json.dumps({"task": TASK, "tier": "standard"})),
        CommandCase("replay CASSETTE"),
        CommandCase("cassette scrub CASSETTE -o FILE"),
        CommandCase("proxy", "until it says how to connect"),
        CommandCase("pin claude ID --tier complex", everyday=True, once=True),
        CommandCase("unpin claude ID", everyday=True, once=True),
        CommandCase("init --yes", once=True),
        CommandCase("config set history.limit 30", once=True),
        CommandCase("--json route", "as a dry run", stdin=_json_request(**route, dryRun=True)),
        CommandCase("--json route", stdin=_json_request(**route)),
        CommandCase("--json generate", stdin=_json_request(**GENERATE, prompt=TASK)),
        CommandCase("run TASK"),
        CommandCase("conversations"),
        CommandCase("claude -p TASK"),
        CommandCase("codex exec --skip-git-repo-check TASK"),
        CommandCase("record --force FILE claude -p TASK"),
        CommandCase("backtest", "of the few sessions above"),
        CommandCase("native qualify --provider claude --url URL", statuses=(0, 1)),
        CommandCase("shim install --yes", once=True),
        CommandCase("shim remove", once=True),
        CommandCase("plugin install --yes", once=True),
        CommandCase("plugin remove --yes", once=True),
        CommandCase("uninstall --yes", "with one Codex thread to hand back", once=True),
        CommandCase("prune --older-than 330d", "which deletes a tenth of the full home", once=True),
    ]


class CommandTime(NamedTuple):
    seconds: float
    cpu_seconds: float  # with that of the programs that it waited for


def _time_once(box: Sandbox, case: CommandCase, words: dict[str, str]) -> CommandTime:
    args = [words.get(word, word) for word in shlex.split(case.line)]
    case.before(box.switchboard_home)
    started, used = time.perf_counter(), _cpu_seconds()
    if args == ["proxy"]:  # it runs until it is ended
        with box.popen(*args) as proxy:
            assert proxy.stdout and proxy.stdout.readline(), "The proxy did not start."
            seconds = time.perf_counter() - started
            proxy.terminate()
            proxy.communicate()
        return CommandTime(seconds, _cpu_seconds() - used)
    # With no base URL, `claude plugin` waits half a minute for Anthropic to say what the organization allows.
    env = {"ANTHROPIC_BASE_URL": box.anthropic.url} if args[0] == "plugin" else {}
    result = box.run(*args, stdin=case.stdin, env=env)
    if result.returncode not in case.statuses:
        sys.exit(f"switchboard {case.line} failed:\n{result.stdout}{result.stderr}")
    return CommandTime(time.perf_counter() - started, _cpu_seconds() - used)


def _cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _time(box: Sandbox, case: CommandCase, known_id: str, most_runs: int) -> CommandTime:
    """Give the median of a few runs."""
    words = {
        "TASK": TASK,
        "CASSETTE": str(CASSETTE),
        "ID": known_id,
        "FILE": str(box.root / "file"),
        "URL": box.jev.url,
    }
    runs = [_time_once(box, case, words)]
    while not case.once and len(runs) < most_runs and sum(run.seconds for run in runs) < ENOUGH_SECONDS:
        runs.append(_time_once(box, case, words))
    return CommandTime(*map(statistics.median, zip(*runs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--conversations", type=int, default=10_000)
    parser.add_argument("--replies", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=3, help="the most runs of each command")
    options = parser.parse_args()
    missed = []
    with Sandbox(jev=False) as empty, Sandbox(jev=False) as full:
        known_id = populate(full.switchboard_home, options.conversations, options.replies)
        print(f"{options.conversations:,} conversations and {options.replies:,} replies.", end=" ")
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}.\n")
        print("| Command | Empty home | Full home | CPU time on the full home |\n|---|---|---|---|")
        for on_empty, on_full in zip(cases(empty.project), cases(full.project), strict=True):
            first, second = _time(empty, on_empty, known_id, options.runs), _time(full, on_full, known_id, options.runs)
            name = ", ".join(filter(None, (f"`{on_full.line}`", on_full.note)))
            print(
                f"| {name} | {first.seconds:.2f} s | {second.seconds:.2f} s | {second.cpu_seconds:.2f} s |", flush=True
            )
            if on_full.everyday and max(first.seconds, second.seconds) > TARGET_SECONDS:
                missed.append(name)
    if missed:
        sys.exit(f"\nEveryday commands that took over {TARGET_SECONDS} s: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
