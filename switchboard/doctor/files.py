"""Switchboard's own folder and policy."""

import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from switchboard.agents.inspecting import Repair
from switchboard.core.policy import edits
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.overrides import InvalidSetting
from switchboard.doctor.findings import Finding
from switchboard.errors import SwitchboardError
from switchboard.settings.editing import Env, checked_policy, read_overrides, validate
from switchboard.settings.onboarding import connection_path
from switchboard.settings.policy_file import backup_of
from switchboard.settings.project import project_rules
from switchboard.settings.selectors import policy_path
from switchboard.settings.shim import installing
from switchboard.store.adaptation import Stops
from switchboard.store.files import json_bytes, read_settings_file
from switchboard.store.home import home_folder
from switchboard.store.ledger_file import write_problem
from switchboard.store.model_notes import EMPTY_NOTES, all_refused_models
from switchboard.store.route_index import list_routes


def check_home(env: Env) -> Iterator[Finding]:
    home = home_folder(env)
    existing = next(path for path in (home, *home.parents) if os.path.exists(path))
    if existing.is_dir() and os.access(existing, os.W_OK | os.X_OK):
        yield Finding("home", "ok", f"Settings and state are in {home}.")
        yield from _check_state(home)
    else:
        message = f"Routes cannot be saved, because {existing} is not a writable folder."
        yield Finding("home", "error", message, "Fix its permissions, or set SWITCHBOARD_HOME to another folder.")
    secret = connection_path(env)
    if os.path.isfile(secret) and secret.stat().st_mode & 0o077:
        repair = Repair(secret, "Let only you read it", bytes, mode=0o600)
        remedy = f"Run `chmod 600 {shlex.quote(str(secret))}`."
        yield Finding("home.connection", "warning", f"Other users can read {secret}.", remedy, repair)


def _check_state(home: Path) -> Iterator[Finding]:
    try:
        routes = [damaged.error for damaged in list_routes(home, save_cache=False).damaged]
    except SwitchboardError as error:
        routes = [error]
    if routes:
        others = f" `switchboard history` names {len(routes) - 1:,} more." if len(routes) > 1 else ""
        yield Finding("home.routes", "warning", routes[0].message + others, routes[0].next_step)
    if problem := write_problem(home):
        yield Finding("home.ledger", "warning", problem.message, problem.next_step)


def check_steering(env: Env) -> Iterator[Finding]:
    """Find what keeps routing from doing as the settings say."""
    stops = Stops(home_folder(env))
    repair = Repair(stops.path, "Try it again on every model", lambda _: EMPTY_NOTES)
    for model, cause in stops.current().items():
        remedy = "It is tried again after a week, or at once after `switchboard doctor --fix`."
        effect = f"Easier turns no longer get less effort on {model}: {cause}."
        yield Finding("adaptation", "warning", effect, remedy, repair)
    for notes in all_refused_models(home_folder(env)):
        if models := ", ".join(notes.current()):
            remedy = "It is tried again after a day, or at once after `switchboard doctor --fix`."
            repair = Repair(notes.path, f"Try {models} again", lambda _: EMPTY_NOTES)
            yield Finding(
                "refused", "warning", f"The plugin avoids {models}, which the provider denied.", remedy, repair
            )
    if problem := project_rules(".")[1]:
        yield Finding("project", "warning", problem, "Correct it, or remove it.")


def check_shim(env: Env) -> Iterator[Finding]:
    scripts, problems = installing.installed_scripts(env), installing.problems(env)
    yield from (Finding("shim", "warning", *problem) for problem in problems)
    if scripts and not problems:
        names = " and ".join(script.name for script in scripts)
        yield Finding("shim", "ok", f"The shim starts Switchboard for plain {names}.")


def check_policy(env: Env) -> tuple[Policy | None, Finding]:
    path = policy_path(env)
    try:
        policy = checked_policy(env)
    except SwitchboardError as error:
        return None, Finding("policy", "error", error.message, error.next_step, _repair(path, env))
    message = f"{path} is valid." if os.path.exists(path) else f"The defaults apply; there is no {path}."
    return policy, Finding("policy", "ok", message)


def _repair(path: Path, env: Env) -> Repair | None:
    """Drop the one setting that is wrong, or else go back to the backup. Only a valid result is offered."""
    with suppress(SwitchboardError):
        overrides = read_overrides(env)
        try:
            validate(overrides, env)
        except InvalidSetting as error:
            if keys := edits.locate(error.setting, overrides):
                validate(mended := edits.changed(overrides, keys, edits.UNSET), env)
                return Repair(path, f"Remove {error.setting}", lambda _: json_bytes(mended))
    with suppress(SwitchboardError):
        if isinstance(earlier := read_settings_file(backup_of(path)), dict):
            validate(earlier, env)
            return Repair(path, f"Restore {backup_of(path).name}", lambda _: json_bytes(earlier))
    return None
