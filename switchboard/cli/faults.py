"""Turns whatever goes wrong in a command into one line, and into JSON under `--json`. A launch imports this too."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError
from switchboard.store.home import home_folder
from switchboard.store.log import SEE_LOG, Log


@contextmanager
def reported(command: str, *, as_json: bool) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()  # Python's own last flush would fail with a traceback
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as fault:
        error = explained(command, fault)
        _print(error, as_json=as_json)
        sys.exit(error.exit_code)


def explained(command: str, fault: Exception) -> SwitchboardError:
    if isinstance(fault, SwitchboardError):
        return fault
    try:
        os.getcwd()
    except OSError:
        return SwitchboardError("no_folder", "The working folder no longer exists.", "Change to another folder.")
    with suppress(RuntimeError):  # there may be no home
        Log(home_folder(os.environ)).exception("command", fault, command=command)
    if isinstance(fault, OSError) and fault.strerror:
        place = f": {one_line(str(fault.filename))}" if fault.filename else ""
        return SwitchboardError("system_error", f"{fault.strerror}{place}.", SEE_LOG)
    # Its message could quote a prompt or a key.
    return SwitchboardError("internal_error", f"An internal error ({type(fault).__name__}) stopped this.", SEE_LOG)


def _print(error: SwitchboardError, *, as_json: bool) -> None:
    problem = {"code": error.code, "message": error.message, "next": error.next_step}
    for stream, text in (
        (sys.stdout, json.dumps({"ok": False, "error": problem}) + "\n" if as_json else ""),
        (sys.stderr, f"switchboard: {printable(str(error))}\n"),
    ):
        try:
            if stream:
                print(text, end="", file=stream, flush=True)
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
