"""What Switchboard keeps for the installed plugin: the marketplace's folder, and `plugin.json`."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

from pydantic import Field, ValidationError

from switchboard.agents.claude.marketplace import Registration, marketplace_contents
from switchboard.agents.claude.plugin_files import MARKETPLACE
from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store import locks, user_files
from switchboard.store.files import json_bytes, read_settings_file, write_private
from switchboard.store.home import home_folder

VERSION: Final = 1
_FOLDER_NAME = "claude-marketplace"

type Env = Mapping[str, str]
# For each folder of Claude Code's that has the plugin, the copy of its settings from before. None if it had none.
type Backups = Mapping[str, str | None]


class PluginRecord(Record):
    version: Literal[1]
    python: str = ""  # of the installation that wrote the marketplace
    backups: Backups = Field(default_factory=dict)


def marketplace_folder(env: Env) -> Path:
    return home_folder(env) / _FOLDER_NAME


def record_path(env: Env) -> Path:
    return home_folder(env) / "plugin.json"


def load(env: Env) -> PluginRecord:
    """Read the record. It is empty if the file is missing or damaged, and a newer release's is refused."""
    content = None
    with suppress(SwitchboardError, ValidationError):
        content = read_settings_file(record_path(env))
        return PluginRecord.model_validate(content)
    if isinstance(content, dict) and isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise SwitchboardError("newer_format", f"A newer Switchboard wrote {record_path(env)}.", "Upgrade this one.")
    return PluginRecord(version=VERSION)


def save(record: PluginRecord, env: Env) -> None:
    write_private(record_path(env), json_bytes(record.as_json()))


def lock(env: Env) -> locks.Lock:
    if taken := locks.acquire(home_folder(env) / "plugin.lock"):
        return taken
    raise SwitchboardError("state_busy", "Another Switchboard is changing the plugin.", "Wait for it to end.")


def is_foreign(found: Registration) -> bool:
    """Whether the CLI has a marketplace of our name that no Switchboard wrote."""
    return found.has_marketplace and (found.folder is None or found.folder.name != _FOLDER_NAME)


def refuse_foreign(found: Registration) -> None:
    if is_foreign(found):
        problem = f"Claude Code has a marketplace named {MARKETPLACE} that is not Switchboard's."
        raise SwitchboardError("name_taken", problem, f"Run `claude plugin marketplace remove {MARKETPLACE}` first.")


def outdated_files(env: Env) -> dict[Path, bytes]:
    """The marketplace's files that are missing or differ from this installation's, with what they should hold."""
    wanted = {marketplace_folder(env) / name: content for name, content in marketplace_contents().items()}
    return {path: content for path, content in wanted.items() if user_files.read(path) != content}


def write_marketplace(record: PluginRecord, env: Env) -> None:
    for path, content in outdated_files(env).items():
        write_private(path, content)
    save(record.but(python=sys.executable), env)


def follow_upgrade(env: Env) -> None:
    """Bring the installed plugin's files up to this release, for the sessions that start from now on.

    They are left alone if they belong to another installation of Switchboard that still exists.
    """
    with suppress(SwitchboardError, OSError):
        owner = load(env).python
        if owner and (owner == sys.executable or not os.path.exists(owner)) and outdated_files(env):
            with lock(env):
                if (record := load(env)).backups:  # else it has just been removed
                    write_marketplace(record, env)
