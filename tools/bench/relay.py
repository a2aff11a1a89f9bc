"""Times the relay beside plain `codex app-server`: the start, a first and a later turn, and each streamed message.

    python -m tools.bench.relay [--rounds 9]

The real Codex talks to the scripted provider, under the default policy and the embedded classifier. For single
messages, `cat` stands in for Codex, so that nothing else is in the figure.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from collections import defaultdict

import psutil

from tools.harness import Sandbox
from tools.harness.codex_client import CodexClient

RELAY = ["switchboard", "codex"]
TYPING_SECONDS = 2  # before the first prompt


def session(sandbox: Sandbox, codex: list[str]) -> dict[str, float]:
    marks = [time.perf_counter()]
    client = CodexClient(sandbox, codex)
    marks.append(time.perf_counter())
    thread = client.start()
    marks.append(time.perf_counter())
    taken = {"until initialize is answered": marks[1] - marks[0], "until a thread is open": marks[2] - marks[0]}
    time.sleep(TYPING_SECONDS)
    for name, prompt in (("the first turn", "Add an LRU cache with tests"), ("a later turn", "Now add a size limit")):
        started = time.perf_counter()
        client.ask(thread, prompt)
        taken[name] = time.perf_counter() - started
    client.close()
    return taken


def round_trip(sandbox: Sandbox, command: list[str], size: int, count: int) -> tuple[float, int]:
    """The median time for a message to go both ways, and the memory of the process that it goes through."""
    process = sandbox.spawn([*command, "app-server"], stdin=subprocess.PIPE)
    assert process.stdin and process.stdout
    line = json.dumps({"method": "item/agentMessage/delta", "params": {"threadId": "t", "delta": "x" * size}})
    taken = []
    for number in range(count + 1):
        started = time.perf_counter()
        print(line, file=process.stdin, flush=True)
        process.stdout.readline()
        taken.append(time.perf_counter() - started)
        time.sleep(0 if number else TYPING_SECONDS)
    memory = psutil.Process(process.pid).memory_info().rss
    process.communicate()
    return statistics.median(taken[1:]), memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=9)
    times: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with Sandbox(jev=False) as sandbox:
        ways = {"plain": sandbox.native_command("codex"), "relay": RELAY}
        session(sandbox, RELAY)  # which fills the caches
        for _ in range(parser.parse_args().rounds):
            for way in random.sample(list(ways), 2):
                for name, seconds in session(sandbox, ways[way]).items():
                    times[name][way].append(seconds)
        for name, by_way in times.items():
            print(f"{name}: " + ", ".join(f"{way} {statistics.median(by_way[way]) * 1000:.0f} ms" for way in ways))
        sandbox.stub("codex", 'case "$*" in *--help*) exit 1;; *app-server) exec cat;; esac')
        for size, count in ((20, 2000), (10_000, 2000), (50_000, 500)):
            (direct, _), (relayed, memory) = (round_trip(sandbox, way, size, count) for way in (["codex"], RELAY))
            print(f"a message of {size:,} bytes: {(relayed - direct) * 500:.2f} ms more, in {memory / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
