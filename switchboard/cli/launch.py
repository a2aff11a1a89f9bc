"""`switchboard claude`, `switchboard codex` and `switchboard-claude`."""

import os
import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NoReturn

from switchboard.agents.executables import is_program, named_variable
from switchboard.cli.faults import explained
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.launch.launcher import SHIM_VARIABLE, launch, launch_plainly, launch_with_plugin


def start(tool: str, args: Sequence[str]) -> NoReturn:
    """Launch a CLI, and under the shim fall back to the plain one on any fault.

    Under the shim the user asked for the plain CLI, so nothing of ours may stand in its way.
    """
    env = dict(os.environ)
    by_shim = env.pop(SHIM_VARIABLE, None) == "on"
    if by_shim and args and os.path.basename(args[0]) == tool and is_program(args[0]):  # it is a process wrapper
        stand_in(tool, args)
    if not by_shim and (tier := _misplaced_tier(args)):
        _notify(f"switchboard: --tier goes before the CLI's name: switchboard --tier {tier} {tool}")
    try:
        launch(tool, args, env, _notify)
    except Exception as fault:
        if not by_shim:
            raise
        _without_routing(tool, args, env, fault)


def stand_in(tool: str, args: Sequence[str]) -> NoReturn:
    """Run the CLI for a program, with the plugin if that can be done. A process wrapper gets the CLI's path first."""
    env = dict(os.environ)
    env.pop(SHIM_VARIABLE, None)
    if args and is_program(args[0]):
        env[named_variable(tool)], *args = args
    try:
        launch_with_plugin(tool, args, env, _notify)
    except Exception as fault:
        _without_routing(tool, args, env, fault)
    launch_plainly(tool, args, env, lambda: None)


def _without_routing(tool: str, args: Sequence[str], env: Mapping[str, str], fault: Exception) -> NoReturn:
    cause = one_line(explained(tool, fault).message, 400)
    launch_plainly(tool, args, env, lambda: _notify(f"switchboard: running {tool} without routing. {cause}"))


def _misplaced_tier(args: Sequence[str]) -> str | None:
    """The tier in a `--tier` among the CLI's own arguments. They stay as they are, so the CLI will refuse it."""
    for word, following in pairwise([*takewhile(lambda word: word != "--", args), ""]):
        name, equals, attached = word.partition("=")
        if name == "--tier":
            return TIER_WORDS.get(attached if equals else following, "TIER")
    return None


def _notify(notice: str) -> None:
    if sys.stderr:
        print(notice, file=sys.stderr, flush=True)
