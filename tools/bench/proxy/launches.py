"""What users wait for outside a request: a launch with the real CLIs, a hook, the help text."""

import json
import os
import pty
import select
import termios
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from tools.bench.proxy.conversations import Claude
from tools.bench.proxy.forwarding import COMPLEX
from tools.bench.proxy.rows import Row, interleave, number
from tools.bench.proxy.stage import Stage
from tools.fakes import REPLY
from tools.harness import Sandbox, processes

_NAMES = {"claude": "Claude Code", "codex": "Codex"}
_PROMPTS = {"claude": "❯".encode(), "codex": "›".encode()}
_TERMINAL_ANSWERS = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62;22c"}  # the CLIs wait for these
_HEADLESS = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}


def _until_prompt(sandbox, tool, command):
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


def _whole_run(sandbox, command, expected, **options):
    began = time.perf_counter()
    result = sandbox.execute(command, **options)
    elapsed = (time.perf_counter() - began) * 1e3
    if result.returncode or expected not in result.stdout:
        raise SystemExit(f"{command} failed: {result.stdout[-300:]} {result.stderr[-300:]}")
    return elapsed


def _beside_bare(sandbox, tool, args, run, rounds):
    commands = {"bare": sandbox.native_command(tool, *args), "routed": ["switchboard", tool, *args]}
    times = interleave({name: partial(run, command) for name, command in commands.items()}, rounds, warm_up=1)
    return {name: median(values) for name, values in times.items()}


def launches(_: Stage) -> Iterator[Row]:
    with Sandbox(jev=False) as sandbox:
        for tool, name in _NAMES.items():
            ms = _beside_bare(sandbox, tool, [], partial(_until_prompt, sandbox, tool), 9)
            ratio = ms["routed"] / ms["bare"]
            result = f"**{ratio:.2f}x**: {ms['routed']:.0f} ms; bare {ms['bare']:.0f}"
            yield Row(f"Launch to {name}'s prompt", result, "at most 1.3x", ratio <= 1.3, ms)
    with Sandbox(jev=False) as sandbox:  # a new home, free of what the killed CLIs left
        for tool, args in _HEADLESS.items():
            run = partial(_whole_run, sandbox, expected=REPLY)
            ms = _beside_bare(sandbox, tool, [*args, "Fix the failing test."], run, 5)
            more = ms["routed"] - ms["bare"]
            result = f"**{more:.0f} ms more**: {ms['routed']:.0f} ms; bare {ms['bare']:.0f}"
            yield Row(f"Whole `{tool} {args[0]}`, embedded classifier", result, "at most 1 s more", more <= 1000, ms)


def commands(stage: Stage) -> Iterator[Row]:
    conversation, sandbox = Claude(COMPLEX), stage.sandbox
    with closing(stage.session("claude")) as session:
        session.send(conversation.first(session.alias))
        settings = json.loads(Path(session.handed_over.split("--settings ")[1].strip()).read_bytes())
        payload = {"session_id": conversation.id, "hook_event_name": "SessionStart", "source": "resume"}
        run = partial(_whole_run, sandbox, stdin=json.dumps(payload), env={"SWITCHBOARD_TOKEN": session.token})
        hook, status = settings["hooks"]["SessionStart"][-1]["hooks"][0]["command"], settings["statusLine"]["command"]
        timed = {
            "Hook command": (partial(run, ["sh", "-c", hook], ""), 20),
            "Status-line command": (partial(run, ["sh", "-c", status], "Switchboard: "), 20),
            "`switchboard --help`": (partial(run, ["switchboard", "--help"], "Usage"), 100),
        }
        times = interleave({name: call for name, (call, _) in timed.items()}, 25)
    for name, (_, limit) in timed.items():
        ms = median(times[name])
        yield Row(name, f"**{number(ms)} ms**", f"under {limit} ms", ms < limit, {"ms": ms})
