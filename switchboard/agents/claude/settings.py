"""The user's Claude Code settings: the layers that the CLI says it uses, and the files that they can come from."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.errors import SwitchboardError

MANAGED_FOLDER = Path("/Library/Application Support/ClaudeCode" if sys.platform == "darwin" else "/etc/claude-code")
GIVEN, MANAGED = "--settings", "your organization's managed settings"
STATE_FILE = ".claude.json"
SERVED_FILE = "remote-settings.json"  # the CLI's copy of the managed settings that Anthropic serves


class SettingsLayer(NamedTuple):
    source: str
    values: dict[str, Any]

    @property
    def env(self) -> dict[str, str]:
        variables = table(self.values.get("env"))
        return {name: value if isinstance(value, str) else json.dumps(value) for name, value in variables.items()}


class Layers:
    def __init__(self, layers: Sequence[SettingsLayer], env: Mapping[str, str]) -> None:
        self.layers = list(layers)  # weakest first
        # What the CLI will see: any settings file beats the process environment.
        self.env = {**env, **{name: value for layer in layers for name, value in layer.env.items()}}

    def of(self, source: str) -> SettingsLayer:
        return next((layer for layer in self.layers if layer.source == source), SettingsLayer(source, {}))

    def find(self, key: str) -> SettingsLayer | None:
        """The strongest layer that sets this key."""
        return next((layer for layer in reversed(self.layers) if key in layer.values), None)

    def value(self, key: str) -> Any:
        layer = self.find(key)
        return layer.values[key] if layer else None

    def merged(self, key: str) -> dict[str, Any]:
        return {name: value for layer in self.layers for name, value in table(layer.values.get(key)).items()}


class ClaudeSettings(Layers):
    """Reads the user's own settings file and state file, without asking the CLI."""

    def __init__(self, env: Mapping[str, str]) -> None:
        state, own = state_file(env), config_folder(env) / "settings.json"
        variables = {"env": table(read_file(state)).get("env")}
        super().__init__([SettingsLayer(str(state), variables), SettingsLayer(str(own), table(read_file(own)))], env)


def table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def is_inline(value: str) -> bool:
    return value.lstrip().startswith("{")


def given_settings(value: str) -> dict[str, Any]:
    """The settings that `--settings` holds or names."""
    try:
        text = value if is_inline(value) else _text(Path(value))
        values = json.loads(text) if text.strip() else {}
        if isinstance(values, dict):
            return values
        problem = "is not a JSON object"
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        problem = "is not JSON in UTF-8"
    what = "The value of --settings" if is_inline(value) else f"The settings file {value}"
    raise SwitchboardError("invalid_settings", f"{what} {problem}.", "Correct it, or leave --settings out.")


def config_folder(env: Mapping[str, str]) -> Path:
    return Path(env.get("CLAUDE_CONFIG_DIR") or Path(env.get("HOME") or Path.home(), ".claude"))


def state_file(env: Mapping[str, str]) -> Path:
    """Give the path of the CLI's state file. It is no settings file, but its `env` applies."""
    return Path(env.get("CLAUDE_CONFIG_DIR") or env.get("HOME") or Path.home(), STATE_FILE)


def project_files(folder: Path) -> list[Path]:
    """List every settings file that could belong to this project. The CLI decides which of them count."""
    folders = [folder, *folder.parents]
    for checkout in list(folders):
        with suppress(OSError, ValueError):  # in a linked worktree, `.git` is a file that leads to the main checkout
            own = checkout / (checkout / ".git").read_text().removeprefix("gitdir:").strip()
            common = (own / (own / "commondir").read_text().strip()).resolve()
            folders += [common, common.parent]
    names = ("settings.json", "settings.local.json")
    return [place / ".claude" / name for place in dict.fromkeys(folders) for name in names]


def managed_files(env: Mapping[str, str]) -> list[Path]:
    parts, profiles = MANAGED_FOLDER / "managed-settings.d", Path("/Library/Managed Preferences")
    return [
        *(MANAGED_FOLDER / "managed-settings.json", parts, *sorted(parts.glob("*.json"))),
        *(place / "com.anthropic.claudecode.plist" for place in (profiles, profiles / env.get("USER", ""))),
    ]


def read_file(path: Path) -> Any:
    """Read a file's JSON, or its text if it holds none. None if it cannot be read."""
    try:
        text = _text(path, errors="replace")
    except OSError:
        return None
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _text(path: Path, errors: str = "strict") -> str:
    """Read a settings file, in the encodings that `json.loads` takes.

    Claude Code 2.1.358 obeys a file in UTF-16, as Windows PowerShell writes it, and one with bytes that are not UTF-8.
    So the deny rules and limits in such a file bind us too.
    """
    data = path.read_bytes()
    return data.decode(json.detect_encoding(data), errors)
