"""`plugin remove`. It goes by what Claude Code's files hold, so it works without the record, and after a kill."""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.agents import native_environment
from switchboard.agents.claude import marketplace, model_setting
from switchboard.agents.claude.marketplace import Registration
from switchboard.agents.claude.plugin_files import PLUGIN_NAME
from switchboard.agents.claude.settings import table
from switchboard.agents.inspecting import offline_environment
from switchboard.settings.plugin import state
from switchboard.settings.plugin.state import Env
from switchboard.store import user_files


class RemovedPlugin(NamedTuple):
    changed: list[Path]
    copies: list[Path]  # of settings that the user has changed since the installation


def plan(env: Env) -> list[str]:
    """What `remove` would do, in lines for the user."""
    lines, backups = [], state.load(env).backups
    for found in map(Registration, _environments(env)):
        lines += [f"Run `{marketplace.shown(args)}`" for args in _commands(found)]
        if found.declared or found.enabled is not None:
            lines.append(f"Take the plugin's entries out of {found.settings_file}")
        if (backup := backups.get(str(found.config))) and os.path.exists(backup):
            lines.append(f"Delete {backup}, if the settings are then as they were before the plugin")
        lines += [f"Delete {path}" for path in found.cached_copies()]
    return lines + [f"Delete {path}" for path in _own_files(env)]


def remove(env: Env) -> RemovedPlugin:
    removed = RemovedPlugin([], [])
    with state.lock(env):
        backups = state.load(env).backups
        for each in _environments(env):
            _remove_from(each, backups, removed)
        for path in _own_files(env):
            _delete(path, removed)
    return removed


def roll_back(env: Env) -> None:
    """Undo a failed installation, and leave those in other folders of Claude Code's. The caller holds the lock."""
    record, removed = state.load(env), RemovedPlugin([], [])
    _remove_from(env, record.backups, removed)
    if others := {folder: copy for folder, copy in record.backups.items() if folder != str(Registration(env).config)}:
        state.save(record.but(backups=others), env)
    else:
        for path in _own_files(env):
            _delete(path, removed)


def _remove_from(env: Env, backups: state.Backups, removed: RemovedPlugin) -> None:
    found = Registration(env)
    for args in _commands(found):
        marketplace.run_plugin_command(args, offline_environment(env))  # no policy bars a removal
    for copy in found.cached_copies():
        _delete(copy, removed)
    with suppress(OSError):  # they stay if they hold anything else
        (found.cache / PLUGIN_NAME).rmdir()
        found.cache.rmdir()
    with suppress(OSError):
        found.launch_data.rmdir()
    if found.declared or found.enabled is not None or str(found.config) in backups:
        _restore_settings(found, backups, removed)


def _environments(env: Env) -> list[Env]:
    """An environment for each folder of Claude Code's that may have our plugin: the present one, and those noted."""
    env = native_environment(env)
    others = [folder for folder in state.load(env).backups if folder != str(Registration(env).config)]
    usual = {name: value for name, value in env.items() if name != "CLAUDE_CONFIG_DIR"}
    # With the variable set to its usual folder, the CLI would start a second `.claude.json` there.
    usual_folder = str(Registration(usual).config)
    every = [env, *(usual if folder == usual_folder else {**usual, "CLAUDE_CONFIG_DIR": folder} for folder in others)]
    return [each for each in every if not state.is_foreign(Registration(each))]


def _commands(found: Registration) -> list[Sequence[str]]:
    commands: list[Sequence[str]] = [marketplace.UNINSTALL_PLUGIN] if found.installed else []
    return [*commands, marketplace.REMOVE_MARKETPLACE] if found.known else commands


def _own_files(env: Env) -> list[Path]:
    return [path for path in (state.marketplace_folder(env), state.record_path(env)) if os.path.lexists(path)]


def _delete(path: Path, removed: RemovedPlugin) -> None:
    with user_files.changing(path):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    removed.changed.append(path)


def _restore_settings(found: Registration, backups: state.Backups, removed: RemovedPlugin) -> None:
    """The CLI reorders the file and leaves two empty keys. If nothing else differs, the earlier bytes come back."""
    path, backup = found.settings_file, backups.get(str(found.config))
    if not path.exists():
        return
    with user_files.changing(path), model_setting.locked(path):
        now, earlier = path.read_bytes(), user_files.read(Path(backup)) if backup else None
        settings, earlier_settings = _parsed(now), _parsed(earlier) if earlier is not None else None
        if settings is None:  # broken since the installation, so it is for the user to mend
            return
        wanted = _without_our_entries(settings)
        if earlier is not None and earlier_settings is not None and _is_as_before(wanted, earlier_settings):
            content = earlier
        else:
            content = now if wanted == settings else model_setting.as_written(wanted)
        if not wanted and backup is None and str(found.config) in backups:  # the installation made the file
            path.unlink()
        elif content != now:
            user_files.rewrite(path, now, content).unlink()
        removed.changed.append(path)
        if backup and content == earlier:
            Path(backup).unlink()
        elif backup and earlier is not None:
            removed.copies.append(Path(backup))


def _is_as_before(wanted: dict[str, Any], earlier: dict[str, Any]) -> bool:
    """A copy that names the plugin, because the record was lost between two installations, is never put back."""
    names_plugin = any(name in table(earlier.get(key)) for key, name in marketplace.SETTINGS_ENTRIES.items())
    return not names_plugin and wanted == _without_our_entries(earlier)


def _without_our_entries(settings: dict[str, Any]) -> dict[str, Any]:
    kept = dict(settings)
    for key, ours in marketplace.SETTINGS_ENTRIES.items():
        if isinstance(kept.get(key), dict):
            kept[key] = {name: value for name, value in kept[key].items() if name != ours}
            if not kept[key]:
                del kept[key]
    return kept


def _parsed(content: bytes) -> dict[str, Any] | None:
    with suppress(ValueError):
        settings = json.loads(content) if content.strip() else {}
        return settings if isinstance(settings, dict) else None
    return None
