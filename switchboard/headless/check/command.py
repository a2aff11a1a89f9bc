"""Runs the check. It runs code that a model wrote, so it gets the sandbox, a time limit and the reaper."""

import re
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import bubblewrap
from switchboard.agents.headless import Command
from switchboard.core.headless.records import Hold, ProcessId
from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError
from switchboard.headless import holds
from switchboard.headless.context import Context, new_id
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox.turn_sandbox import TurnSandbox
from switchboard.headless.stop import Stop
from switchboard.headless.workspace import examine
from switchboard.store.checks import Check
from switchboard.store.files import writing
from switchboard.store.sandbox import Grant

MAX_OUTPUT_CHARS = 8000
OUTSIDE = "add --check-outside-sandbox"
_STARTED = b"switchboard: the check has started"
_NOT_RUNNABLE = (126, 127)
# Runners that exit as for a failed test when they have nothing to run.
_NOTHING_TO_RUN = re.compile(
    r"\S*python[\d.]*: (No module named|can't open file)|npm (error|ERR!) Missing script|make: \*\*\* No (rule|targets)"
    r"|\S*bash: -c: line \d+: "
)


class CheckResult(NamedTuple):
    passed: bool
    output: str  # the end of it
    could_start: bool
    began: bool  # its shell did, whatever became of the command

    @property
    def last_line(self) -> str:
        return one_line(self.output.rpartition("\n")[2], 300)


def run_check(context: Context, check: Check, workspace: Path, session: str, stop: Stop) -> CheckResult:
    """Run the check command. Raises if it is cancelled, or if its processes cannot be shown to have gone."""
    with holds.holding(context, new_id("run"), None, workspace, session) as (hold, process), ExitStack() as cleanup:
        try:
            turn_sandbox = _open_sandbox(context, hold, workspace, stop, cleanup) if check.sandboxed else None
            output = _Output(context, hold.but(scaffold=turn_sandbox and turn_sandbox.setup))
            command = _command(context, check, workspace, turn_sandbox, context.store.run_folder(hold.id))
        except BaseException:
            holds.drop(context, hold)
            raise
        ending = process.run(command, workspace, output, stop.within(check.timeout_seconds))
        if not ending.joined:
            raise Refusal(
                "custody_unproven",
                "There is no proof that the check has stopped.",
                f"See `switchboard recover {hold.id}`.",
            )
        with writing(workspace):
            undone = turn_sandbox.close() if turn_sandbox else []
        holds.drop(context, hold)
    stop.check()
    notes = [f"It changed {path}, which could run a program later. That has been undone." for path in undone]
    if ending.stopped:
        notes.append(f"It was stopped after {check.timeout_seconds} s.")
    text = printable("\n".join([*output.lines, *filter(None, [ending.start_error]), *notes]))
    could_start = output.started and ending.status not in _NOT_RUNNABLE and not _NOTHING_TO_RUN.match(text)
    return CheckResult(ending.status == 0 and not notes, text[-MAX_OUTPUT_CHARS:], could_start, output.started)


def _open_sandbox(context: Context, hold: Hold, workspace: Path, stop: Stop, cleanup: ExitStack) -> TurnSandbox:
    if not bubblewrap.version(context.cli_env):
        raise Refusal("unavailable", "The check's sandbox needs Linux and bubblewrap.", f"Install that, or {OUTSIDE}.")
    grant = Grant(workspace=str(workspace), host_read=True)
    return TurnSandbox(
        context,
        examine(context, workspace, stop.check),
        grant,
        cleanup,
        writes_git=False,
        note=lambda setup: holds.update(context, hold.but(scaffold=setup)),
    )


def _command(
    context: Context, check: Check, workspace: Path, turn_sandbox: TurnSandbox | None, scratch: Path
) -> Command:
    # Python takes cached bytecode for current if the next attempt's file has the same size and second.
    script = f"exec 2>&1; export PYTHONDONTWRITEBYTECODE=1; echo '{_STARTED.decode()}'\n{check.command}"
    if turn_sandbox is None:
        env = {**context.cli_env, "PATH": context.env.get("PATH", ""), "PWD": str(workspace)}
        return Command([bubblewrap.program("bash", context.cli_env) or "/bin/sh", "-c", script], env, "")
    shell, throwaway = scratch / "shell", scratch.resolve() / "empty"
    with writing(shell):
        throwaway.mkdir()
        text = bubblewrap.shell_script(turn_sandbox.commands, workspace, throwaway, context.cli_env)
        shell.write_text(text, errors="surrogateescape")
    return Command(["/bin/sh", str(shell), script], {}, "")


class _Output:
    def __init__(self, context: Context, hold: Hold) -> None:
        self._context = context
        self._hold = hold
        self.started = False
        self.lines: deque[str] = deque(maxlen=200)
        holds.update(context, hold)

    def stdout(self, line: bytes) -> None:
        if line == _STARTED and not self.started:
            self.started = True
        else:
            self.lines.append(line[-MAX_OUTPUT_CHARS:].decode(errors="replace"))

    stderr = stdout

    def descendants(self, seen: Sequence[ProcessId]) -> None:
        with suppress(SwitchboardError):
            holds.update(self._context, self._hold.but(descendants=tuple(seen)))
