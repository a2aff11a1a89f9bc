"""The user's Codex settings, which are read and never written."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from switchboard.agents.codex.arguments import Arguments
from switchboard.errors import SwitchboardError

NATIVE_PROVIDER = "openai"
SYSTEM_FILE = Path("/etc/codex/config.toml")
_ESSENTIAL = (b"base_url", b"model_provider", b"model_catalog_json")
_PATHS = ("model_catalog_json", "sqlite_home")


class Settings:
    """The layers that may name a provider, merged. A project's own file may not, and is not read."""

    def __init__(self, arguments: Arguments, env: Mapping[str, str]) -> None:
        self._user_home = env.get("HOME") or os.path.expanduser("~")
        self.home = Path(env.get("CODEX_HOME") or Path(self._user_home, ".codex"))
        self.folder = Path(os.path.abspath(arguments.value("--cd") or "."))
        self._values: dict[str, Any] = {}
        self.files = [SYSTEM_FILE]
        if not arguments.has("--ignore-user-config"):
            self.files.append(self.home / "config.toml")
        if profile := arguments.value("--profile"):
            self.files.append(self.home / f"{profile}.config.toml")
        for path in self.files:
            self._add(_read(path), path.parent)
        for override in arguments.overrides:
            layer = override.value
            for key in reversed(override.key):
                layer = {key: layer}
            self._add(layer, self.folder)

    def text(self, *key: str) -> str | None:
        value: Any = self._values
        for part in key:
            value = value.get(part) if isinstance(value, dict) else None
        return (value.strip() or None) if isinstance(value, str) else None

    @property
    def provider(self) -> str:
        return self.text("model_provider") or NATIVE_PROVIDER

    @property
    def base_url(self) -> str | None:
        if self.provider == NATIVE_PROVIDER:
            return self.text("openai_base_url")
        return self.text("model_providers", self.provider, "base_url")

    def use_native_provider(self) -> None:
        self._values.pop("model_provider", None)

    def _add(self, layer: dict[str, Any], folder: Path) -> None:
        for key in _PATHS:
            if isinstance(path := layer.get(key), str):
                layer[key] = str(Path(self._user_home, path[2:]) if path.startswith("~/") else folder / path)
        _merge(self._values, layer)


def _merge(base: dict[str, Any], layer: Mapping[str, Any]) -> None:
    for key, value in layer.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _merge(base[key], value)
        else:
            base[key] = value


def _read(path: Path) -> dict[str, Any]:
    try:
        data = path.read_bytes()
    except OSError:
        return {}  # Codex reports the files that it misses
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        if not any(word in data for word in _ESSENTIAL):
            return {}  # Codex may read a newer TOML than Python does, and reports a real mistake itself
        raise SwitchboardError(
            "invalid_file",
            f"Cannot tell which provider {path} names, because it is not valid TOML 1.0: {error}.",
            "Correct the file, or run `codex` directly.",
        ) from None
