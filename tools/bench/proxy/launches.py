"""What users wait for when they start the real CLIs."""

import os
import pty
import select
import termios
import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from tools.bench.proxy.rows import Row, interleave
from tools.bench.proxy.stage import Stage
from tools.fakes import REPLY
from tools.harness import Sandbox, processes

ROUNDS = 7
_NAMES = {"claude": "Claude Code", "codex": "Codex"}
_PROMPTS = {"claude": "❯".encode(), "codex": "›".encode()}
_TERMINAL_ANSWERS = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62;22c"}  # the CLIs wait for these
_HEADLESS = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}


def _until_prompt(tool, sandbox, command):
    """Milliseconds until the CLI draws its input line on a pseudo-terminal."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (50, 160))
    began = time.perf_counter()
    process = sandbox.spawn(command, stdin=theirs, stdout=theirs, stderr=theirs)
    screen = b""
    while _PROMPTS[tool] not in screen:
        if not select.select([ours], [], [], 30)[0]:
            raise SystemExit(f"{command} drew no prompt: {screen[-500:]!r}")
        screen += (drawn := os.read(ours, 65536))
        os.write(ours, b"".join(answer for query, answer in _TERMINAL_ANSWERS.items() if query in drawn))
    elapsed = (time.perf_counter() - began) * 1e3
    family = processes.family(process.pid)
    process.kill()
    processes.end([*family, *processes.strays(sandbox.root)], patience=0.1)
    os.close(ours)
    os.close(theirs)
    return elapsed


def _whole_run(sandbox, command):
    began = time.perf_counter()
    result = sandbox.execute(command)
    elapsed = (time.perf_counter() - began) * 1e3
    if result.returncode or REPLY not in result.stdout:
        raise SystemExit(f"{command} failed: {result.stdout[-300:]} {result.stderr[-300:]}")
    processes.end(processes.strays(sandbox.root), patience=2)  # so that the next run has the machine to itself
    return elapsed


def _beside_plain(measure, ceiling, tool, args, run):
    """In a new user's home. The first round, which fills the caches, is not counted."""
    with Sandbox(jev=False) as sandbox:
        commands = {"plain": sandbox.native_command(tool, *args), "routed": ["switchboard", tool, *args]}
        times = interleave({name: partial(run, sandbox, each) for name, each in commands.items()}, ROUNDS, warm_up=1)
    routed, plain = median(times["routed"]), median(times["plain"])
    return Row(measure, routed / plain, ceiling, "x", f"{routed:.0f} ms; plain {plain:.0f}")


def terminal(_: Stage) -> Iterator[Row]:
    for tool, name in _NAMES.items():
        yield _beside_plain(f"Until {name}'s terminal UI takes input", 1.6, tool, [], partial(_until_prompt, tool))


def one_task(_: Stage) -> Iterator[Row]:
    for tool, args in _HEADLESS.items():
        yield _beside_plain(f"`{tool} {args[0]}`", 2, tool, [*args, "Fix the failing test."], _whole_run)
