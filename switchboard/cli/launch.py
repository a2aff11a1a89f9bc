"""`switchboard claude` and `switchboard codex`."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from switchboard.cli.faults import explained
from switchboard.core.text import one_line
from switchboard.launch.launcher import SHIM_VARIABLE, launch, launch_plainly


def start(tool: str, args: Sequence[str]) -> NoReturn:
    """Under the shim the user asked for the plain CLI, so nothing of ours may stand in its way."""
    env = dict(os.environ)
    by_shim = env.pop(SHIM_VARIABLE, None) == "on"
    try:
        launch(tool, args, env, _notify)
    except Exception as fault:
        if not by_shim:
            raise
        error = explained(tool, fault)
    launch_plainly(
        tool, args, env, lambda: _notify(f"switchboard: running {tool} without routing. {one_line(error.message, 400)}")
    )


def _notify(notice: str) -> None:
    if sys.stderr:
        print(notice, file=sys.stderr, flush=True)
