"""The steps of leaving, in order. Each looks at the machine afresh, so a second run does only what is left."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path

import psutil

from switchboard.agents import AGENTS
from switchboard.agents.inspecting import Obstacle, Repair
from switchboard.doctor.findings import apply_repair
from switchboard.errors import SwitchboardError
from switchboard.launch import saved_model
from switchboard.launch.spawning import SUPERVISOR_MODULE
from switchboard.leaving.actions import Env, UninstallReport, UninstallStep, environments
from switchboard.leaving.conversations import hand_back
from switchboard.settings.plugin import removal as plugin_removal
from switchboard.settings.shim import record, removing
from switchboard.store import locks
from switchboard.store.home import home_folder

_TIDYING_SECONDS = 3  # a supervisor outlives its CLI by about a second


def remove_shim(env: Env, departure: UninstallReport) -> Iterator[UninstallStep]:
    def run() -> None:
        removed = removing.remove(env)
        departure.changed += removed.changed
        departure.copies += removed.copies
        departure.notes += removed.notes()

    parts = removing.find(env)
    lines = [f"Take the shim's lines out of {path}" for path in parts.startup_files]
    lines += [f"Delete {path}" for path in parts.scripts]
    if not lines and record.record_path(env).exists() and not record.is_newer(env):
        lines = [f"Delete {record.record_path(env)}"]
    if lines:
        yield UninstallStep(lines, run)


def remove_plugin(env: Env, departure: UninstallReport) -> Iterator[UninstallStep]:
    def run() -> None:
        removed = plugin_removal.remove(env)
        departure.changed += removed.changed
        departure.copies += removed.copies

    if lines := plugin_removal.plan(env):
        yield UninstallStep(lines, run)


def remove_saved_aliases(env: Env, departure: UninstallReport) -> Iterator[UninstallStep]:
    def put_back(note: saved_model.ModelNote) -> None:
        departure.copies += filter(None, [saved_model.settle(note)])
        departure.changed.append(note.path)

    def clean(path: Path) -> None:
        repairs = [found.repair for found in _leftovers(env) if found.repair and found.repair.path == path]
        if repairs:
            edit = partial(reduce, lambda content, repair: repair.edit(content), repairs)
            departure.copies += filter(None, [apply_repair(Repair(path, "", edit))])
            departure.changed.append(path)

    due = {note.path: note for note in saved_model.notes(home_folder(env)) if saved_model.is_due(note)}
    for path, note in due.items():
        yield UninstallStep([f"Put your own model back in {path}"], partial(put_back, note))
    plans: dict[Path, list[str]] = {}
    for found in _leftovers(env):
        if found.repair is None:
            departure.notes.append(f"{found.message} {found.remedy}")
        elif found.repair.path in due:
            plans[found.repair.path] = [f"Remove any other mention of the alias from {found.repair.path}"]
        else:
            plans.setdefault(found.repair.path, []).append(f"{found.repair.summary} from {found.repair.path}")
    for path, lines in plans.items():
        yield UninstallStep(lines, partial(clean, path))


def check_launches(env: Env, departure: UninstallReport) -> Iterable[UninstallStep]:
    """Report the routed sessions that are still running.

    Running launches are the user's to end. They would go on making routed conversations.
    """
    tidying = []
    for supervisor, cli in _supervisors(home_folder(env)):
        if cli is None:
            tidying.append(supervisor)
        else:
            message = f"A routed session is still running, as process {cli}."
            departure.problems.append(SwitchboardError("still_running", message, "Quit it, and run this again."))
    for supervisor in psutil.wait_procs(tidying, _TIDYING_SECONDS)[1]:
        with suppress(psutil.Error):
            if supervisor.status() != psutil.STATUS_ZOMBIE:
                departure.notes.append(
                    f"Process {supervisor.pid} keeps a proxy for what a routed session left in the background. "
                    "It ends when they do. Finish or remove such sessions before you remove the package."
                )
    return ()


STEPS: Sequence[Callable[[Env, UninstallReport], Iterable[UninstallStep]]] = (
    check_launches,
    remove_shim,
    remove_plugin,
    remove_saved_aliases,  # before the conversations, which may go on with the model in the settings
    hand_back,
)


def plan(env: Env, departure: UninstallReport) -> list[UninstallStep]:
    """List what there is to do. This changes nothing of the user's."""
    actions: list[UninstallStep] = []
    for step in STEPS:
        with departure.trying():
            actions.extend(step(env, departure))
    return actions


def carry_out(actions: Sequence[UninstallStep], env: Env, departure: UninstallReport) -> None:
    lock = locks.acquire(home_folder(env) / "uninstall.lock")
    if lock is None:
        raise SwitchboardError("state_busy", "Another `switchboard uninstall` is running.", "Wait for it to end.")
    with lock:
        for action in actions:
            with departure.trying():
                action.run()


def _leftovers(env: Env) -> list[Obstacle]:
    found = (agent.leftovers(each) for tool, agent in AGENTS.items() for each in environments(tool, env))
    return list({obstacle.message: obstacle for obstacles in found for obstacle in obstacles}.values())


def _supervisors(home: Path) -> Iterator[tuple[psutil.Process, int | None]]:
    """The supervisor of each launch from this home, with its CLI's process id while that runs."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            args = process.cmdline()
            is_ours = args[2:4] == ["-m", SUPERVISOR_MODULE] and process.uids().real == os.getuid()
            if is_ours and home_folder(process.environ()) == home:
                yield process, process.ppid() if str(process.ppid()) == args[-2] else None
