"""Finds the setting by which an organization forbids its users' own mods."""

from collections.abc import Mapping

from switchboard.agents.claude.settings import SERVED_FILE, config_folder, managed_files, read_file, table

_GUARD = "cc-plugin-sec-default@builtin"


def ban_on_mods(env: Mapping[str, str]) -> str | None:
    """The setting and its file. The CLI enforces a ban wherever it is set, so this is only to explain it."""
    for path in (*managed_files(env), config_folder(env) / SERVED_FILE):
        values = table(read_file(path))
        guard = table(table(table(values.get("pluginConfigs")).get(_GUARD)).get("options"))
        for name in ("allowManagedModsOnly", "allowManagedHooksOnly", "disableAllHooks"):
            if values.get(name) is True or guard.get(name) is True:
                return f"{name} in {path}"
    return None
