"""The coding CLIs on PATH: where they are, their versions and the models that they list."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents import AGENTS, executables
from switchboard.agents.executables import find_executable
from switchboard.agents.inspecting import InstalledCli, ask
from switchboard.core.listed import ListedModel

__all__ = ["InstalledCli", "ListedModel", "earlier_models", "find_cli", "listed_models", "version_numbers"]

_VERSION = re.compile(r"\d+\.\d+\.\d+[\w.+-]*", re.ASCII)
_MODEL_ID = re.compile(r"[A-Za-z0-9][\w.:-]{0,127}", re.ASCII)
_RETRY_AFTER = 600  # seconds for which a CLI that timed out is not asked again, so that it delays one launch only


def find_cli(tool: str, env: Mapping[str, str], cache_folder: Path | None = None) -> InstalledCli | None:
    """Find the installed CLI and its version.

    None if the CLI is not on PATH. With `cache_folder`, it is asked for its version only after it has changed.
    """
    path = find_executable(tool, env)
    if path is None:
        return None
    identity = executables.identity(path)
    cache = cache_folder / f"{tool}-version.json" if cache_folder and identity else None
    saved = _read(cache) if cache else {}
    if saved.get("executable") == identity and isinstance(saved.get("cliVersion"), str):
        return InstalledCli(tool, path, saved["cliVersion"])
    version = _ask_version(path, env)
    if cache and version:
        _write(cache, {"executable": identity, "cliVersion": version})
    return InstalledCli(tool, path, version)


def version_numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", version)[:3]]


def listed_models(
    cli: InstalledCli, env: Mapping[str, str], cache_folder: Path, refresh: bool = False
) -> tuple[ListedModel, ...]:
    """What the CLI offers, asked offline and without the user's login or settings. Empty if it will not say."""
    cache = cache_folder / f"{cli.tool}-models.json"
    saved = _read(cache)
    current = saved if cli.version and saved.get("cliVersion") == cli.version else {}
    known = _models(current.get("models"))
    if not refresh and (known or _timed_out_lately(current)):
        return known
    entry = {"cliVersion": cli.version, "earlier": [m._asdict() for m in earlier_models(cli.tool, cache_folder)]}
    try:
        with tempfile.TemporaryDirectory(prefix="switchboard-", ignore_cleanup_errors=True) as scratch:
            answer = AGENTS[cli.tool].inspect.list_models(cli.path, _without_keys(env), Path(scratch))
        models = _distinct(filter(_is_sound, answer))
    except subprocess.TimeoutExpired:
        if not known:
            _write(cache, {**entry, "timedOutAt": int(time.time())})
        return known
    except (OSError, ValueError, LookupError, TypeError, AttributeError):  # a CLI may print anything at all
        return known
    if models:
        _write(cache, {**entry, "models": [model._asdict() for model in models]})
    return models or known


def earlier_models(tool: str, cache_folder: Path) -> tuple[ListedModel, ...]:
    """Every model that any version of this CLI has listed here. No CLI is started."""
    saved = _read(cache_folder / f"{tool}-models.json")
    return _distinct([*_models(saved.get("earlier")), *_models(saved.get("models"))])


def _without_keys(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if not name.endswith("_API_KEY")}


def _distinct(models: Iterable[ListedModel]) -> tuple[ListedModel, ...]:
    return tuple({model.id: model for model in models}.values())


def _ask_version(path: str, env: Mapping[str, str]) -> str | None:
    try:
        reply = ask([path, "--version"], _without_keys(env))
    except (OSError, subprocess.TimeoutExpired):
        return None
    version = _VERSION.search(reply.stdout) if reply.returncode == 0 else None
    return version[0] if version else None


def _is_sound(model: ListedModel) -> bool:
    texts = (model.id, model.label, *model.efforts)
    return all(isinstance(text, str) for text in texts) and bool(_MODEL_ID.fullmatch(model.id))


def _models(saved: Any) -> tuple[ListedModel, ...]:
    try:
        models = [ListedModel(**{**entry, "efforts": tuple(entry["efforts"])}) for entry in saved]
    except (KeyError, TypeError):
        return ()
    return tuple(filter(_is_sound, models))


def _timed_out_lately(saved: Mapping[str, Any]) -> bool:
    moment = saved.get("timedOutAt")
    return isinstance(moment, int) and 0 <= time.time() - moment < _RETRY_AFTER


def _read(path: Path) -> dict[str, Any]:
    try:
        saved = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return saved if isinstance(saved, dict) and saved.get("version") == 1 else {}


def _write(path: Path, entry: Mapping[str, object]) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError):
        for folder in (path.parent.parent, path.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=".", delete_on_close=False) as file:
            json.dump({"version": 1, **entry}, file)
            file.close()
            os.replace(file.name, path)
