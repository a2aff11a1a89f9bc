"""Codex's own browser and desktop control.

A feature flag only permits it. The tools come from a plugin that the Codex app installs into the config folder, so
the flag alone leaves the model with none (0.177.3).
"""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.agents.inspecting import ask

_MARKETPLACE = "openai-bundled"
_SERVERS = ("node_repl", "cua_repl")  # the runtimes that the app registers for its plugins


class _Control(NamedTuple):
    words: str
    features: tuple[str, ...]
    plugins: tuple[str, ...]  # any one will do; `browser` is the app's own window, which has none of the user's logins


CONTROLS = {
    "signed_in_browser": _Control("Chrome", ("browser_use", "browser_use_external"), ("chrome",)),
    "desktop": _Control("Computer Use", ("computer_use",), ("computer-use", "unified-computer-use")),
}


class ScreenControls:
    """Finds and switches on the browser and desktop controls that a task requires, for one account."""

    def __init__(self, requirements: Collection[str], folder: Path, saved: Mapping[str, Any]) -> None:
        self._controls = [control for name, control in CONTROLS.items() if name in requirements]
        self._features = ["plugins", *(feature for control in self._controls for feature in control.features)]
        self._folder = folder
        self._saved = saved

    def lack(self, executable: str, env: Mapping[str, str]) -> tuple[str, str] | None:
        if not self._controls:
            return None
        wanted = [word for name in self._features for word in ("-c", f"features.{name}=true")]
        rows = map(str.split, ask([executable, *wanted, "features", "list"], env, cwd=Path("/")).stdout.splitlines())
        working = {row[0] for row in rows if row[-1:] == ["true"] and "removed" not in row}
        if missing := [name for name in self._features if name not in working]:
            return f"this Codex lacks or forbids the feature {missing[0]}", "Update Codex, or ask your administrator."
        for control in self._controls:
            if not self._installed(control):
                return f"Codex has no {control.words} plugin", "Install and enable it in the Codex app."
        return None

    def settings(self) -> dict[str, Any]:
        """Give the settings that switch the required controls on.

        Each plugin and server keeps the user's own table, which says what it may do without approval.
        """
        if not self._controls:
            return {}
        plugins, servers = self._saved.get("plugins", {}), self._saved.get("mcp_servers", {})
        return {
            **{f"features.{name}": True for name in self._features},
            "features.remote_plugin": False,
            "plugins": {key: plugins[key] for control in self._controls for key in self._installed(control)},
            **{f"mcp_servers.{name}": servers[name] for name in _SERVERS if name in servers},
        }

    def mentions(self) -> str:
        """Write the links that make Codex load the plugins' instructions, which the model has no shell to read."""
        folders = (folder for control in self._controls for folder in self._installed(control).values())
        skills = (path for folder in folders for path in sorted(folder.glob("skills/*/SKILL.md")))
        return "".join(f"\n\n[${path.parent.name}]({path})" for path in skills)

    def _installed(self, control: _Control) -> dict[str, Path]:
        """The newest copy of each enabled plugin, by its key."""
        found = {}
        for name in control.plugins:
            table = self._saved.get("plugins", {}).get(key := f"{name}@{_MARKETPLACE}")
            manifests = list((self._folder / "plugins/cache" / _MARKETPLACE / name).glob("*/.codex-plugin"))
            if table is not None and table.get("enabled", True) and manifests:
                found[key] = max(manifests, key=lambda path: path.stat().st_ctime_ns).parent
        return found
