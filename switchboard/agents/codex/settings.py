"""The user's Codex settings, which are read and never written."""

import os
import re
import shlex
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.agents.codex.arguments import CodexArguments
from switchboard.errors import SwitchboardError

NATIVE_PROVIDER = "openai"
SYSTEM_FILE = Path("/etc/codex/config.toml")
FLAGS = "sessionFlags"  # Codex's name for the layer of `-c` options
_ESSENTIAL = (b"base_url", b"model_provider", b"model_catalog_json")
_PATHS = ("model_catalog_json", "sqlite_home")


class ConfigLayer(NamedTuple):
    kind: str  # as Codex names it
    source: str
    values: dict[str, Any]


class CodexSettings:
    """The layers that Codex says it uses, merged. It cannot be asked with a profile, so that one is added here.

    Without `layers`, the files that may name a provider stand in for them.
    """

    def __init__(self, arguments: CodexArguments, env: Mapping[str, str], layers: Sequence[ConfigLayer] = ()) -> None:
        self._user_home = env.get("HOME") or os.path.expanduser("~")
        self.home = codex_home(env)
        self.folder = Path(os.path.abspath(arguments.value("--cd") or "."))
        layers = layers or [
            _file("system", SYSTEM_FILE),
            _file("user", self.home / "config.toml"),
            ConfigLayer(FLAGS, "-c", {}),
            _file("legacyManagedConfigTomlFromFile", SYSTEM_FILE.with_name("managed_config.toml")),
        ]
        self._values: dict[str, Any] = {}
        for layer in layers:
            if not (layer.kind in ("user", "project") and arguments.has("--ignore-user-config")):
                self._add(layer.values, self.folder if layer.kind == FLAGS else Path(layer.source).parent)
            if layer.kind == "user" and (profile := arguments.value("--profile")):
                self._add(read_file(self.home / f"{profile}.config.toml"), self.home)
            for override in arguments.overrides if layer.kind == FLAGS else ():
                values = override.value
                for key in reversed(override.key):
                    values = {key: values}
                self._add(values, self.folder)
        # These outrank `-c`, and so whatever a launch sets.
        self.managed = layers[[layer.kind for layer in layers].index(FLAGS) + 1 :]

    def value(self, *key: str) -> Any:
        value: Any = self._values
        for part in key:
            value = value.get(part) if isinstance(value, dict) else None
        return value

    def text(self, *key: str) -> str | None:
        value = self.value(*key)
        return (value.strip() or None) if isinstance(value, str) else None

    @property
    def provider(self) -> str:
        return self.text("model_provider") or NATIVE_PROVIDER

    @property
    def base_url(self) -> str | None:
        if self.provider == NATIVE_PROVIDER:
            return self.text("openai_base_url")
        return self.text("model_providers", self.provider, "base_url")

    @property
    def states_effort(self) -> bool:
        """Whether Codex would put effort updates into a history. It does so only for a provider named OpenAI."""
        is_openai = self.provider == NATIVE_PROVIDER or self.text("model_providers", self.provider, "name") == "OpenAI"
        return is_openai and self.value("features", "reasoning_effort_override") is not False

    def use_provider(self, provider: str) -> None:
        self._values["model_provider"] = provider

    def _add(self, layer: dict[str, Any], folder: Path) -> None:
        layer = deepcopy(layer)
        for key in _PATHS:
            if isinstance(path := layer.get(key), str):
                layer[key] = str(Path(self._user_home, path[2:]) if path.startswith("~/") else folder / path)
        _merge(self._values, layer)


def codex_home(env: Mapping[str, str]) -> Path:
    return Path(env.get("CODEX_HOME") or Path(env.get("HOME") or os.path.expanduser("~"), ".codex"))


def dotenv(env: Mapping[str, str]) -> dict[str, str]:
    """What Codex adds to its own environment. It skips a line that it cannot read, and any name of its own."""
    found: dict[str, str] = {}

    def variable(match: re.Match[str]) -> str:
        return {**env, **found}.get(match[1] or match[2], "")

    with suppress(OSError):
        for line in (codex_home(env) / ".env").read_text("utf-8-sig", "replace").splitlines():
            with suppress(ValueError):
                if match := re.fullmatch(r"\s*(?:export\s+)?(?!CODEX_)(\w+)\s*=\s*(.*)", line):
                    value = next(iter(shlex.split(re.sub(r"\s#[^'\"]*$", "", match[2]))), "")
                    literal = match[2].startswith("'") or "\\$" in match[2]
                    found[match[1]] = value if literal else re.sub(r"\$(?:\{(\w+)\}|(\w+))", variable, value)
    return found


def read_file(path: Path) -> dict[str, Any]:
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


def _file(kind: str, path: Path) -> ConfigLayer:
    return ConfigLayer(kind, str(path), read_file(path))


def _merge(base: dict[str, Any], layer: Mapping[str, Any]) -> None:
    for key, value in layer.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _merge(base[key], value)
        else:
            base[key] = value
