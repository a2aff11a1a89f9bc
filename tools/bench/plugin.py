"""Measure Claude Code with the plugin beside the plain CLI. Exits with 1 if a ceiling is exceeded."""

import os
import sys
import time
from functools import partial
from itertools import pairwise
from statistics import mean, median

from switchboard.agents.claude.plugin_files import write_plugin
from tools.bench.proxy.rows import HEADING, Row, interleave
from tools.fakes import REPLY
from tools.harness import Sandbox, processes
from tools.harness.claude_client import ClaudeClient

RUNS, TURNS, STEPS = 15, 8, 15
TASK = "Add an LRU cache to the client, with tests."
# A mod that changes nothing, to show what Claude Code itself takes to pass each reply through one.
IDLE_MOD = "export function register(on) { on('turn.step', async function* ($, e, next) { return yield* next(e) }) }"


def commands(sandbox):
    plugin = write_plugin(sandbox.root / "plugin")
    return {
        "plain": sandbox.native_command("claude"),
        "routed": sandbox.native_command("claude", f"--plugin-dir={plugin}"),
    }


def timed_run(sandbox, command):
    began = time.perf_counter()
    result = sandbox.execute([*command, "-p", TASK])
    elapsed = (time.perf_counter() - began) * 1e3
    if result.returncode or REPLY not in result.stdout:
        raise SystemExit(f"{command} failed: {result.stdout[-300:]} {result.stderr[-300:]}")
    processes.end(processes.strays(sandbox.root), patience=2)  # so that the next run has the machine to itself
    return elapsed


def whole_run(login, measure):
    """The first round, which fills the caches, is not counted."""
    with Sandbox(login=login, jev=False) as sandbox:
        runs = {name: partial(timed_run, sandbox, command) for name, command in commands(sandbox).items()}
        times = interleave(runs, RUNS, warm_up=1)
        if len(sandbox.conversations()) != RUNS + 1:
            raise SystemExit("Some runs were not routed, so they would be fast for the wrong reason.")
    routed, plain = median(times["routed"]), median(times["plain"])
    return Row(measure, routed / plain, 1.5, "x", f"{routed:.0f} ms; plain {plain:.0f}")


def step_time(sandbox, client):
    """The milliseconds from one request of a tool loop to the next, as the provider sees them.

    It is the mean, because the mod reports several quick steps at once.
    """
    sandbox.anthropic.requests.clear()
    client.ask(TASK + " @tool CronList {}" * STEPS)
    arrivals = [turn.received for turn in sandbox.anthropic.turns]
    return mean((later - earlier) * 1e3 for earlier, later in pairwise(arrivals))


def steps_and_memory():
    with Sandbox(login="subscription", jev=False) as sandbox:
        idle = write_plugin(sandbox.root / "idle")
        (idle / "hooks" / "register.js").write_text(IDLE_MOD)
        ways = commands(sandbox) | {"idle": sandbox.native_command("claude", f"--plugin-dir={idle}")}
        clients = {name: ClaudeClient(sandbox, command) for name, command in ways.items()}
        times = interleave({name: partial(step_time, sandbox, client) for name, client in clients.items()}, TURNS)
        (host,) = {one for one in processes.strays(sandbox.root) if one.cmdline()[-1:] == ["plugin-host"]}
        memory = host.memory_info().rss / 1e6
    added = {name: median(own - plain for own, plain in zip(times[name], times["plain"], strict=True)) for name in ways}
    beside = f"plain {median(times['plain']):.1f} ms; a mod that does nothing adds {added['idle']:.1f} ms"
    yield Row("Added to a tool step", added["routed"], 10, " ms", beside)
    yield Row("The host's resident memory", memory, 100, " MB", f"after {(TURNS + 2) * (STEPS + 1)} requests")


def main() -> int:
    load = os.getloadavg()[0]
    rows = [whole_run("subscription", "`claude -p`, with a login"), *steps_and_memory()]
    print(HEADING, *(row.markdown() for row in rows), sep="\n")
    keyed = whole_run("api-key", "")
    print(f"\nWith an API key, `claude -p` takes {keyed.value:.2f} times as long: {keyed.detail}.")
    print(f"{os.cpu_count()} cores, load {load:.1f} at the start.")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
