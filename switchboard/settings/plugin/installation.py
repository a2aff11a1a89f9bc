"""`plugin install`. Each step looks at the machine afresh, so a second run does only what is left."""

from collections.abc import Sequence
from contextlib import suppress

from switchboard.agents import native_environment
from switchboard.agents.claude import marketplace
from switchboard.agents.claude.marketplace import Registration
from switchboard.agents.claude.mod_bans import ban_on_mods
from switchboard.agents.claude.settings import given_settings
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.settings.plugin import removal, state
from switchboard.settings.plugin.state import Env
from switchboard.store import user_files


def plan(env: Env) -> list[str]:
    """What `install` would do, in lines for the user. Empty if the plugin is installed and current."""
    env = native_environment(env)
    found = Registration(env)
    _check(found, env)
    lines = [f"Write the plugin to {state.marketplace_folder(env)}"] if state.outdated_files(env) else []
    commands = _commands(found, env)
    if not (lines or commands or marketplace.loads_current_files(marketplace.listed_plugin(env))):
        commands = [marketplace.UNINSTALL_PLUGIN, marketplace.INSTALL_PLUGIN]
    lines += [f"Run `{marketplace.shown(args)}`" for args in commands]
    if commands:
        keys = " and ".join(marketplace.SETTINGS_ENTRIES)
        lines.append(f"Let Claude Code add an entry to {keys} in {found.settings_file}, and note it in its plugins/")
    return lines


def install(env: Env) -> None:
    env = native_environment(env)
    with state.lock(env):
        found, record = Registration(env), state.load(env)
        _check(found, env)
        if str(found.config) not in record.backups:
            before = user_files.read(found.settings_file)
            backup = None if before is None else str(user_files.keep_copy(found.settings_file, before))
            record = record.but(backups={**record.backups, str(found.config): backup})
            state.save(record, env)
        try:
            state.write_marketplace(record, env)
            _register(found, env)
        except SwitchboardError:
            if not (found.has_marketplace or found.installed):
                with suppress(SwitchboardError):  # `plugin remove` can do what is left
                    removal.roll_back(env)
            raise


def _register(found: Registration, env: Env) -> None:
    for args in _commands(found, env):
        marketplace.run_plugin_command(args, env)
    listed = marketplace.listed_plugin(env)
    if listed and not marketplace.loads_current_files(listed):  # this CLI loads a copy, and keeps it by version
        marketplace.run_plugin_command(marketplace.UNINSTALL_PLUGIN, env)
        marketplace.run_plugin_command(marketplace.INSTALL_PLUGIN, env)
        listed = marketplace.listed_plugin(env)
    if listed.get("errors") or not listed.get("enabled"):
        cause = one_line(" ".join(map(str, listed.get("errors") or ["It is not listed as enabled."])), 600)
        advice = "Mend that, and try again."
        raise SwitchboardError("plugin_not_loaded", f"Claude Code does not load the plugin. {cause}", advice)


def _check(found: Registration, env: Env) -> None:
    marketplace.require_cli(env)
    if ban := ban_on_mods(env):
        problem = f"Your organization does not let Claude Code load this plugin: see {ban}."
        raise SwitchboardError("mods_banned", problem, "Ask your administrator.")
    state.load(env)  # which refuses a newer release's record
    state.refuse_foreign(found)
    marketplace.require_mods(env)
    if found.settings_file.exists():
        try:
            given_settings(str(found.settings_file))
        except SwitchboardError as error:
            raise SwitchboardError(error.code, error.message, "Correct it, and try again.") from None


def _commands(found: Registration, env: Env) -> list[Sequence[str]]:
    folder = state.marketplace_folder(env)
    add = ("marketplace", "add", str(folder))
    if found.has_marketplace and found.folder != folder:  # Switchboard's home has moved
        return [marketplace.REMOVE_MARKETPLACE, add, marketplace.INSTALL_PLUGIN]
    commands: list[Sequence[str]] = [] if found.declared and found.known else [add]
    if not (found.installed and found.enabled is True):
        commands.append(marketplace.INSTALL_PLUGIN)
    return commands
