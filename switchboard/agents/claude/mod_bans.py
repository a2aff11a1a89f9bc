"""Finds what keeps our mod from running: an organization's ban on its users' own mods, or a CLI that is too old."""

from collections.abc import Mapping
from pathlib import Path

from switchboard.agents.claude.settings import SERVED_FILE, config_folder, managed_files, read_file, table
from switchboard.agents.installed import find_cli, version_numbers

OLDEST_CLI = "2.1.336"  # earlier ones load mods, but do not let one keep a process open
_GUARD = "cc-plugin-sec-default@builtin"


def ban_on_mods(env: Mapping[str, str]) -> str | None:
    """Name the ban's setting and its file. The CLI enforces a ban by itself, so this is only to explain it."""
    for path in (*managed_files(env), config_folder(env) / SERVED_FILE):
        values = table(read_file(path))
        guard = table(table(table(values.get("pluginConfigs")).get(_GUARD)).get("options"))
        for name in ("allowManagedModsOnly", "allowManagedHooksOnly", "disableAllHooks"):
            if values.get(name) is True or guard.get(name) is True:
                return f"{name} in {path}"
    return None


def version_problem(env: Mapping[str, str], cache: Path | None = None) -> str | None:
    """Say that the installed CLI is too old for the plugin, if it is. The words follow "The plugin"."""
    cli = find_cli("claude", env, cache)
    if cli and cli.version and version_numbers(cli.version) < version_numbers(OLDEST_CLI):
        return f"needs Claude Code {OLDEST_CLI} or newer, and {cli.path} is {cli.version}."
    return None
