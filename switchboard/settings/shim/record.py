"""shim.json, which holds what the files themselves cannot tell about an installation."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final, Literal

from pydantic import ValidationError

from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store import user_files
from switchboard.store.files import json_bytes, read_settings_file
from switchboard.store.home import home_folder

VERSION: Final = 2


class StartupFile(Record):
    path: str
    created: bool  # it did not exist
    unterminated: bool  # its last line had no line break
    backup: str | None = None  # the copy from before the installation; new in version 2


class Installed(Record):
    version: Literal[1, 2]
    scripts: tuple[str, ...] = ()
    startup_files: tuple[StartupFile, ...] = ()
    folders: tuple[str, ...] = ()  # that did not exist


def record_path(env: Mapping[str, str]) -> Path:
    return home_folder(env) / "shim.json"


def load(env: Mapping[str, str]) -> Installed:
    """Read the record. It is empty if the file is missing, damaged or a newer release's."""
    try:
        return Installed.model_validate(read_settings_file(record_path(env)))
    except (SwitchboardError, ValidationError):
        return Installed(version=VERSION)


def is_newer(env: Mapping[str, str]) -> bool:
    try:
        return bool(read_settings_file(record_path(env))["version"] > VERSION)
    except (SwitchboardError, LookupError, TypeError):
        return False


def save(state: Installed, env: Mapping[str, str]) -> None:
    user_files.create(record_path(env), json_bytes(state.but(version=VERSION).as_json()), 0o600)
