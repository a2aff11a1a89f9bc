"""Claude Code's side of an installed plugin: its `plugin` commands, and what they leave in its folder.

The CLI installs plugins only from a marketplace. Ours is a local folder that lists the one plugin.
"""

import json
import shlex
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Any

from switchboard.agents.claude.launch import INSTALL
from switchboard.agents.claude.mod_bans import version_problem
from switchboard.agents.claude.plugin_files import MARKETPLACE, PLUGIN_ID, PLUGIN_NAME, plugin_contents
from switchboard.agents.claude.settings import config_folder, read_file, table
from switchboard.agents.executables import find_executable
from switchboard.agents.inspecting import ask
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

SETTINGS_ENTRIES = {"extraKnownMarketplaces": MARKETPLACE, "enabledPlugins": PLUGIN_ID}  # what an installation adds

INSTALL_PLUGIN = ("install", PLUGIN_ID, "--scope", "user")
UNINSTALL_PLUGIN = ("uninstall", PLUGIN_ID, "--scope", "user")
REMOVE_MARKETPLACE = ("marketplace", "remove", MARKETPLACE)

_PATIENCE = 60  # seconds


def marketplace_contents() -> dict[str, bytes]:
    """Each file of the marketplace, by its path in the folder."""
    listing = {
        "name": MARKETPLACE,
        "owner": {"name": "Switchboard"},
        "plugins": [{"name": PLUGIN_NAME, "source": f"./{PLUGIN_NAME}"}],
    }
    files = {f"{PLUGIN_NAME}/{name}": text for name, text in plugin_contents().items()}
    files[".claude-plugin/marketplace.json"] = json.dumps(listing, indent=2) + "\n"
    return {name: text.encode() for name, text in files.items()}


class Registration:
    """What the CLI's files say of our marketplace and plugin. It is read once, and without starting the CLI."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self.config = config_folder(env).absolute()
        self.settings_file = self.config / "settings.json"
        plugins = Path(env.get("CLAUDE_CODE_PLUGIN_CACHE_DIR") or self.config / "plugins")
        self.cache = plugins / "cache" / MARKETPLACE
        self.launch_data = plugins / "data" / f"{PLUGIN_NAME}-inline"  # an empty folder, left by `--plugin-dir`
        settings = table(read_file(self.settings_file))
        self.declared = _entry(settings, "extraKnownMarketplaces", MARKETPLACE)
        self.known = _entry(read_file(plugins / "known_marketplaces.json"), MARKETPLACE)
        self.enabled = _entry(settings, "enabledPlugins", PLUGIN_ID)  # None if the settings do not mention it
        installs = _entry(read_file(plugins / "installed_plugins.json"), "plugins", PLUGIN_ID)
        scopes = [table(each).get("scope") for each in installs] if isinstance(installs, list) else []
        self.installed = "user" in scopes

    @property
    def has_marketplace(self) -> bool:
        return bool(self.declared or self.known)

    @property
    def is_complete(self) -> bool:
        """Whether every entry of an installation is there, and the plugin is enabled."""
        return bool(self.declared and self.known and self.installed and self.enabled)

    @property
    def folder(self) -> Path | None:
        """Where the marketplace is, if it is a local folder."""
        path = _entry(self.declared or self.known, "source", "path")
        return Path(path) if isinstance(path, str) else None

    def cached_copies(self) -> list[Path]:
        """The copies of our plugin that the CLI has made. It keeps them after an uninstall."""
        manifests = self.cache.glob(f"{PLUGIN_NAME}/*/.claude-plugin/plugin.json")
        ours = (path for path in manifests if _entry(read_file(path), "author", "name") == "Switchboard")
        return sorted(path.parents[1] for path in ours)


def require_cli(env: Mapping[str, str]) -> str:
    if executable := find_executable("claude", env):
        return executable
    problem = "Claude Code is not on PATH, and only its own commands can install or remove a plugin."
    raise SwitchboardError("cli_missing", problem, f"Install it with `{INSTALL}`.")


def require_mods(env: Mapping[str, str]) -> None:
    """Refuse a CLI that is too old. It would install the plugin, and then report an error in it at every start."""
    if problem := version_problem(env):
        raise SwitchboardError("cli_too_old", f"The plugin {problem}", f"Update it with `{INSTALL}`.")


def shown(args: Sequence[str]) -> str:
    return shlex.join(["claude", "plugin", *args])


def run_plugin_command(args: Sequence[str], env: Mapping[str, str]) -> str:
    """Run `claude plugin ARGS` and return its output. It runs in an empty folder, so no project's settings change."""
    command = [require_cli(env), "plugin", *args]
    if env.get("CLAUDE_CONFIG_DIR"):
        env = {**env, "CLAUDE_CONFIG_DIR": str(config_folder(env).absolute())}
    try:
        with tempfile.TemporaryDirectory(prefix="switchboard-", ignore_cleanup_errors=True) as empty:
            result = ask(command, env, cwd=Path(empty), timeout=_PATIENCE)
    except TimeoutExpired:
        problem = f"gave no answer in {_PATIENCE} s."
    except OSError as error:
        problem = f"cannot run: {error.strerror}."
    else:
        if result.returncode == 0:
            return result.stdout
        problem = f"failed: {one_line(result.stderr.strip() or result.stdout, 600).rstrip('.')}."
    raise SwitchboardError("plugin_command_failed", f"`{shown(args)}` {problem}", "Mend that, and try again.")


def listed_plugin(env: Mapping[str, str]) -> dict[str, Any]:
    """What `claude plugin list` says of our plugin. Empty if it does not list it."""
    try:
        rows = json.loads(run_plugin_command(("list", "--json"), env))
        return next((row for row in rows if row["id"] == PLUGIN_ID and row.get("scope") == "user"), {})
    except (ValueError, LookupError, TypeError):
        problem = "`claude plugin list --json` gave no list of plugins."
        raise SwitchboardError("plugin_command_failed", problem, "Update Claude Code.") from None


def loads_current_files(listed: Mapping[str, Any]) -> bool:
    """Whether the CLI loads this release's plugin. 2.1.358 reads it from our folder, and others may from a copy."""
    folder = Path(listed.get("readFromFolder") or listed.get("installPath") or "")
    try:
        return all((folder / name).read_bytes() == text.encode() for name, text in plugin_contents().items())
    except OSError:
        return False


def _entry(document: object, *keys: str) -> Any:
    for key in keys:
        document = table(document).get(key)
    return document
