"""The user's Claude Code settings, in the CLI's order of precedence. They are only ever read."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.agents.claude.arguments import Arguments
from switchboard.errors import SwitchboardError

MANAGED_FOLDER = Path("/Library/Application Support/ClaudeCode" if sys.platform == "darwin" else "/etc/claude-code")


class Layer(NamedTuple):
    source: str
    values: dict[str, Any]

    @property
    def env(self) -> dict[str, str]:
        variables = table(self.values.get("env"))
        return {name: value if isinstance(value, str) else json.dumps(value) for name, value in variables.items()}


class Settings:
    """Everything but the value of `--settings`, which may be a pipe that can be read only once."""

    def __init__(self, arguments: Arguments, env: Mapping[str, str]) -> None:
        self._process_env = env
        self.saved = _saved_layers(arguments, env)
        self.given = Layer("--settings", {})
        managed = [MANAGED_FOLDER / "managed-settings.json", *sorted(MANAGED_FOLDER.glob("managed-settings.d/*.json"))]
        self.managed = [_layer(path) for path in managed]

    @property
    def layers(self) -> list[Layer]:
        """Weakest first."""
        return [*self.saved, self.given, *self.managed]

    @property
    def env(self) -> dict[str, str]:
        """What the CLI will see: any settings file beats the process environment."""
        return {**self._process_env, **{name: value for layer in self.layers for name, value in layer.env.items()}}

    def find(self, key: str) -> Layer | None:
        """The strongest layer that sets this key."""
        return next((layer for layer in reversed(self.layers) if key in layer.values), None)

    def merged(self, key: str) -> dict[str, Any]:
        return {name: value for layer in self.layers for name, value in table(layer.values.get(key)).items()}


def table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def is_inline(value: str) -> bool:
    return value.lstrip().startswith("{")


def given_settings(value: str | None) -> Layer:
    """The settings that `--settings` holds or names."""
    if value is None:
        return Layer("--settings", {})
    source = "--settings" if is_inline(value) else value
    try:
        text = value if is_inline(value) else _text(Path(value))
        values = json.loads(text) if text.strip() else {}
        if isinstance(values, dict):
            return Layer(source, values)
        problem = "is not a JSON object"
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        problem = "is not JSON in UTF-8"
    what = "The value of --settings" if is_inline(value) else f"The settings file {value}"
    raise SwitchboardError("invalid_settings", f"{what} {problem}.", "Correct it, or leave --settings out.")


def _saved_layers(arguments: Arguments, env: Mapping[str, str]) -> list[Layer]:
    home, project = Path(env.get("HOME") or Path.home()), Path(working_folder() or os.devnull)
    moved = env.get("CLAUDE_CONFIG_DIR")
    # 2.1.358 reads the shared file in the working folder only, and the local one at the repository's root too.
    root = next((folder for folder in (project, *project.parents) if os.path.exists(folder / ".git")), project)
    files = {
        "user": [Path(moved or home / ".claude") / "settings.json"],
        "project": [project / ".claude" / "settings.json"],
        "local": [folder / ".claude" / "settings.local.json" for folder in dict.fromkeys((project, root))],
    }
    chosen = "" if arguments.has("--restricted") else arguments.value("--setting-sources")
    sources = list(files) if chosen is None else chosen.replace(",", " ").split()
    # The CLI's state file is no settings file, but its `env` applies.
    state = _layer(Path(moved or home) / ".claude.json", only_with='"env"')
    return [
        Layer(state.source, {"env": state.values.get("env")}),
        *(_layer(path) for source, paths in files.items() if source in sources for path in paths),
    ]


def working_folder() -> str | None:
    try:
        return os.getcwd()
    except OSError:
        return None


def _text(path: Path, errors: str = "strict") -> str:
    """The CLI reads UTF-16 too, which Windows PowerShell writes."""
    data = path.read_bytes()
    return data.decode(json.detect_encoding(data), errors)


def _layer(path: Path, only_with: str = "") -> Layer:
    """The CLI skips a broken file and reports it itself. `only_with` spares the parsing of a large one."""
    try:
        text = _text(path, errors="replace")
        return Layer(str(path), table(json.loads(text)) if only_with in text else {})
    except (OSError, ValueError, RecursionError):
        return Layer(str(path), {})
