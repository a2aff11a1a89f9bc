"""Checks the installed Claude Code plugin, and sends a scripted turn through it."""

import shutil
from contextlib import suppress
from subprocess import TimeoutExpired

from switchboard.agents.claude import marketplace, rehearsal, sample
from switchboard.agents.claude.marketplace import Registration
from switchboard.agents.claude.mod_bans import ban_on_mods
from switchboard.agents.inspecting import offline_environment
from switchboard.core.connection import LOCAL
from switchboard.core.text import one_line
from switchboard.doctor.findings import Finding, Status
from switchboard.doctor.launches import SCRIPTED_TASK, scratch_home
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import saved_route
from switchboard.recording.scripted import scripted_server
from switchboard.settings.editing import Env
from switchboard.settings.plugin import state
from switchboard.settings.selectors import policy_path

_REINSTALL = "Run `switchboard plugin install`."


def check_plugin(env: Env, *, try_turn: bool) -> list[Finding]:
    """Gives nothing if the plugin is not installed."""
    found = Registration(env)
    try:
        is_wanted = found.has_marketplace or found.installed or str(found.config) in state.load(env).backups
        if not is_wanted or state.is_foreign(found):
            return []
        if problem := _standing_problem(found, env):
            return [problem]
        if not try_turn:
            return []
        if rehearsal.may_leave_the_machine(env):
            reason = "your organization's settings could send it to a real provider"
            return [_finding("info", f"The plugin is installed. No turn was tried, because {reason}.")]
        return [_scripted_turn(env)]
    except SwitchboardError as error:
        return [_finding("error", error.message, error.next_step)]
    except TimeoutExpired:
        return [_finding("error", "A scripted turn through the plugin did not end.", "Update Claude Code.")]
    except OSError as error:
        return [_finding("error", f"The plugin cannot be checked: {error.strerror}.", "Check TMPDIR.")]


def _standing_problem(found: Registration, env: Env) -> Finding | None:
    """What keeps the plugin from routing, as far as files and the CLI's own list show."""
    if ban := ban_on_mods(env):
        problem = f"Your organization does not let Claude Code load the plugin: see {ban}."
        return _finding("warning", problem, "Ask your administrator, or run `switchboard plugin remove`.")
    if env.get("SWITCHBOARD_PLUGIN") == "off":
        return _finding("info", "The plugin is installed, and SWITCHBOARD_PLUGIN=off switches it off.")
    if found.enabled is False:
        return _finding("info", "The plugin is disabled in Claude Code. `switchboard plugin install` enables it.")
    if not found.is_complete:
        return _finding("warning", f"The plugin is only partly installed in {found.config}.", _REINSTALL)
    if found.folder != state.marketplace_folder(env):
        return _finding("warning", f"The plugin comes from another home of Switchboard's: {found.folder}.", _REINSTALL)
    marketplace.require_mods(env)
    listed = marketplace.listed_plugin(offline_environment(env))
    if listed.get("errors") or not listed:
        cause = one_line(" ".join(map(str, listed.get("errors", ()))), 400)
        return _finding("error", f"Claude Code cannot load the plugin. {cause}".strip(), _REINSTALL)
    if not marketplace.loads_current_files(listed):
        return _finding("warning", "The plugin is from another release of Switchboard, or another Python.", _REINSTALL)
    return None


def _scripted_turn(env: Env) -> Finding:
    with scratch_home(env) as home, scripted_server(sample.whole_reply()) as provider:
        with suppress(FileNotFoundError):
            shutil.copy(policy_path(env), home)
        offline = {**env, "SWITCHBOARD_HOME": str(home), "SWITCHBOARD_PROVIDER": LOCAL.provider}
        turn = rehearsal.rehearse(state.marketplace_folder(env), SCRIPTED_TASK, provider.url, home.parent, offline)
        route = saved_route(home, "claude", turn.conversation_id)
    if route and route[0] in (request.get("model") for request in provider.received):
        return _finding("ok", f"Claude Code loaded the plugin, which routed a scripted turn to {route[0]}.")
    problem = f"The plugin did not route a scripted turn. {one_line(turn.said, 500)}".strip()
    return _finding(
        "error", problem, "Reinstall Switchboard and update Claude Code. Then run `switchboard plugin install`."
    )


def _finding(status: Status, message: str, remedy: str = "") -> Finding:
    return Finding("plugin", status, message, remedy)
