"""Writes a copy of the Claude Code plugin that can find this installation of Switchboard."""

import json
import sys
from pathlib import Path

from switchboard import __version__
from switchboard.errors import SwitchboardError

PLUGIN_NAME = "switchboard"
MARKETPLACE = "switchboard-cli"
PLUGIN_ID = f"{PLUGIN_NAME}@{MARKETPLACE}"
HOST_COMMAND = "plugin-host"  # installed copies of the plugin run `switchboard plugin-host`, so the name is for good

_SHIPPED = Path(__file__).with_name("plugin")
_MANIFEST = ".claude-plugin/plugin.json"


def plugin_contents() -> dict[str, str]:
    """The text of each of the plugin's files, by its path in the plugin.

    The plugin starts this Python. If an upgrade has moved that, it starts the `switchboard` on `PATH`.
    """
    commands = [[sys.executable, "-P", "-m", "switchboard", HOST_COMMAND], ["switchboard", HOST_COMMAND]]
    manifest = json.loads((_SHIPPED / _MANIFEST).read_text()) | {"version": __version__}
    files = {f"hooks/{path.name}": path.read_text() for path in (_SHIPPED / "hooks").iterdir()}
    files[_MANIFEST] = json.dumps(manifest, indent=2) + "\n"
    files["hooks/commands.js"] = f"export const COMMANDS = {json.dumps(commands)}\n"
    return files


def write_plugin(folder: Path) -> Path:
    """Make `folder` a plugin that `--plugin-dir` can load, and return it."""
    files = plugin_contents()
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / name).write_text(content)
    except OSError as error:
        raise SwitchboardError(
            "state_unwritable",
            f"Cannot write the plugin to {folder}: {error.strerror}.",
            "Free some space, or make that folder writable.",
        ) from None
    return folder
