"""Times the everyday commands and a launch with 10,000 conversations and a million ledger rows.

Every figure is a whole process, from start to exit. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import random
import statistics
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.core.terms import REASONING, TIERS
from switchboard.store.conversations import ConversationStore
from switchboard.store.ledger import ClassificationRow, ReplyRow, Row, append, local_day
from switchboard.store.ledger_sums import KEYS
from switchboard.store.route_index import cache_path
from switchboard.store.times import utc_time
from tools.harness import REPOSITORY, Sandbox

HISTORY_TARGET, STATS_TARGET = 0.5, 1.0
LAUNCH_NOISE = 1.1  # two launches with the same home differ by up to this factor
DAYS, PROJECTS = 365, 40
TURNS = (1, 1, 2, 3, 4, 6, 10, 20)  # a route file keeps up to 20 decisions


def populate(home: Path, conversations: int, rows: int, days: int = DAYS) -> str:
    """Fill a home with use spread over `days`, and give the id of one Claude conversation."""
    chance, store, now = random.Random(5), ConversationStore(home), time.time()
    sample = json.loads((REPOSITORY / "fixtures/formats/route-v1.json").read_text())
    decision = _classified(sample)
    (home / "sessions").mkdir(parents=True)
    ledger: list[Row] = []
    for number, start in enumerate(sorted(now - 7200 - chance.random() * days * 86_400 for _ in range(conversations))):
        tool, tier = ("claude", "codex")[number % 2], chance.choices(TIERS, (30, 45, 22, 3))[0]
        profile = CATALOG.shipped()["routing"][tool][tier]
        model, project = (
            CATALOG.shipped()["profiles"][profile]["model"],
            f"/srv/code/project-{chance.randrange(PROJECTS)}",
        )
        identity = {"tool": tool, "conversationId": str(uuid.UUID(int=chance.getrandbits(128), version=4))}
        selection = {
            "profile": profile,
            "model": model,
            "effort": CATALOG.shipped()["profiles"][profile]["efforts"]["medium"],
        }
        turns = chance.choice(TURNS)
        history = [
            {**decision, **identity, "selection": selection, "at": utc_time(start + turn * 60)} for turn in range(turns)
        ]
        route = {"selection": selection, "lastDecision": history[-1], "history": history, "routeDecision": history[0]}
        saved = {"version": 1, **identity, "manual": False, **route, "project": project}
        store.path(tool, identity["conversationId"]).write_text(json.dumps(saved, indent=2))
        ledger += _rows(chance, start, (tool, project, model, tier), turns, rows // conversations)
        if tool == "claude":
            known = identity["conversationId"]
        if len(ledger) > 50_000 or number == conversations - 1:
            append(home, ledger)
            ledger.clear()
    return known


def _classified(sample: dict[str, Any]) -> dict[str, Any]:
    """A decision of full size: classified, with all three distributions."""
    decision: dict[str, Any] = next(made for made in sample["history"] if made["classification"])
    decision["classification"]["diagnostics"]["probabilities"] = {
        "model": dict.fromkeys(TIERS, 0.2501),
        "context": {"true": 0.9873, "false": 0.0127},
        "effort": dict.fromkeys(REASONING, 0.2001),
    }
    return {**decision, "recommendation": None}


def _rows(chance: random.Random, start: float, route: tuple[str, ...], turns: int, count: int) -> Iterator[Row]:
    """One conversation, whose prompt grows and sometimes passes the long-prompt sizes."""
    prompt, growth = 15_000, chance.choice((300, 1000, 3500))
    for step in range(count):
        at = int(start + step * 60)
        if step < turns:
            cause = chance.choices(("", "insufficient-context", "timeout"), (94, 4 * (step == 0), 2))[0]
            latency = 3000 if cause == "timeout" else chance.lognormvariate(5.5, 0.5)
            yield ClassificationRow(at, local_day(at), *route, step == 0, cause, latency)
        else:
            cached, prompt = prompt, prompt + growth
            counters = (prompt, prompt, cached, growth - 10, 0, chance.randrange(50, 1500))
            yield ReplyRow(at, local_day(at), *route, "medium", "continuation", *counters)


def _seconds(box: Sandbox, args: list[str], home: Path) -> float:
    started = time.perf_counter()
    result = box.run(*args, env={"SWITCHBOARD_HOME": str(home)})
    elapsed = time.perf_counter() - started
    if result.returncode:
        sys.exit(f"switchboard {' '.join(args)} failed: {result.stderr}")
    return elapsed


def _cpu_seconds() -> float:
    used = os.times()
    return used.children_user + used.children_system


def _cases(home: Path, known: str, page: Path) -> Iterator[tuple[list[str], float | None, Callable[[], object] | None]]:
    """Arguments, their target, and what to do before each run."""
    yield ["history", "--limit", "20"], HISTORY_TARGET, cache_path(home).unlink
    yield ["history"], HISTORY_TARGET, cache_path(home).unlink
    for options in ("--limit 20", "", "--json", "--tool codex --tier standard --project project-1 --since 90d"):
        yield ["history", *options.split()], HISTORY_TARGET, None
    for command in ("status", "models", "explain", f"explain claude {known[:8]}", f"unpin claude {known}"):
        yield command.split(), HISTORY_TARGET, None
    for since in ([], ["--since", "12h"], ["--since", "7d"], ["--since", "300d"]):
        for key in KEYS:
            yield ["stats", "--by", key, *since], STATS_TARGET, None
    yield ["stats", "--json", "--by", "day"], STATS_TARGET, None
    yield ["stats", "--html", str(page)], None, None


def _launches(box: Sandbox, full: Path, runs: int) -> bool:
    """A launch up to the moment when the CLI has control; the CLI is a stub that exits at once."""
    box.stub("claude", 'case "$1" in --version) echo "2.1.358 (Claude Code)";; esac')
    times: dict[Path, list[float]] = {box.root / "empty": [], full: []}
    for _ in range(3 * runs):
        for home, taken in times.items():
            taken.append(_seconds(box, ["claude", "-p", "hello"], home))
            time.sleep(0.3)  # the proxy of this launch must not compete with the next
    empty, filled = map(statistics.median, times.values())
    met = filled <= empty * LAUNCH_NOISE
    print(f"launch: {filled:.3f} s with all this, {empty:.3f} s with nothing saved  {'ok' if met else 'MISSED'}")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=10_000)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--days", type=int, default=DAYS, help="the period that they are spread over")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with Sandbox(jev=False) as box:
        home, met = box.switchboard_home, True
        known = populate(home, options.conversations, options.rows, options.days)
        megabytes = sum(path.stat().st_size for path in home.glob("sessions/*")) / 1e6
        print(f"{options.conversations:,} route files ({megabytes:.0f} MB), {options.rows:,} ledger rows", end=" ")
        print(f"({(home / 'ledger.sqlite3').stat().st_size / 1e6:.0f} MB)\nmedian   worst     CPU  command")
        _seconds(box, ["history"], home)
        for args, target, before in _cases(home, known, box.root / "page.html"):
            taken, used = [], _cpu_seconds()
            for _ in range(options.runs):
                if before:
                    before()
                taken.append(_seconds(box, args, home))
            median = statistics.median(taken)
            verdict = "" if target is None else "ok" if median < target else f"MISSED {target} s"
            met &= target is None or median < target
            figures = f"{median:6.3f}  {max(taken):6.3f}  {(_cpu_seconds() - used) / options.runs:6.3f}"
            print(f"{figures}  {' '.join(args)}{' (no cache)' if before else ''}  {verdict}")
        met &= _launches(box, home, options.runs)
    sys.exit(not met)


if __name__ == "__main__":
    main()
