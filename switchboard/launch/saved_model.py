"""Puts the user's own model back when a CLI saves the alias in their settings, where it would break the plain CLI.

A launch's supervisor watches the file. While it does, a note in Switchboard's home names the user's model, so that the
next launch can put it back if the supervisor is killed first.
"""

import hashlib
import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from switchboard.agents import AGENTS
from switchboard.agents.launching import ModelSetting
from switchboard.errors import SwitchboardError
from switchboard.store import user_files
from switchboard.store.files import json_bytes, write_private
from switchboard.store.log import Log

_RETRY_SECONDS = 2


class ModelNote(NamedTuple):
    place: Path  # of the note itself
    setting: ModelSetting
    path: Path  # the settings file
    choice: Mapping[str, Any]


def snapshot(path: Path) -> dict[str, str] | None:
    """The settings file as it is before the CLI starts, in the form that `ModelGuard` takes."""
    try:
        return {"path": str(path), "content": (user_files.read(path) or b"").decode("latin-1")}
    except OSError:
        return None


class ModelGuard:
    """Watches one settings file for the length of one launch."""

    def __init__(self, tool: str, start: Mapping[str, str], home: Path) -> None:
        self._tool, self._path, self._log = tool, Path(start["path"]), Log(home)
        self._setting = AGENTS[tool].model_setting
        self._note = home / "saved-models" / f"{hashlib.sha256(os.fsencode(self._path)).hexdigest()[:32]}.json"
        self._sound: bytes | None = None  # the latest content without the alias
        self._seen: object = None
        self._retry_at = 0.0
        with suppress(ValueError, RecursionError):
            if not self._setting.holds_alias(content := start["content"].encode("latin-1")):
                self._sound = content

    def look(self) -> None:
        """Deal with any change since the last call. With none, this costs two `stat` calls."""
        if time.monotonic() < self._retry_at:
            return
        try:
            # Another launch on the same file takes the note away as it ends.
            if (version := _version(self._path)) != self._seen or (self._sound is not None and not self._note.exists()):
                self._follow()
                self._seen = version
        except (OSError, SwitchboardError):
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def close(self) -> None:
        self._retry_at = 0
        self.look()
        with suppress(OSError):
            if not _holds_alias(self._setting, self._path):
                _forget(self._note)

    def _follow(self) -> None:
        content = user_files.read(self._path) or b""
        with suppress(ValueError, RecursionError):  # the user is halfway through an edit
            if not self._setting.holds_alias(content):
                self._sound = content
        if self._sound is None:  # the alias was there before this launch, which therefore knows nothing to put back
            return
        choice = self._setting.chosen(self._sound)
        try:
            if _holds_alias(self._setting, self._path):
                put_back(self._setting, self._path, choice, self._sound)
                self._log.write("model-put-back", tool=self._tool)
        finally:
            note = json_bytes({"version": 1, "tool": self._tool, "path": str(self._path), "choice": choice})
            if user_files.read(self._note) != note:
                write_private(self._note, note)


def put_back(setting: ModelSetting, path: Path, choice: Mapping[str, Any], sound: bytes | None = None) -> Path | None:
    """Replace the alias in a settings file, and return the copy that was kept, if one is needed."""
    with user_files.changing(path), setting.locked(path):
        if not _holds_alias(setting, path):  # another launch was quicker
            return None
        before = path.read_bytes()
        after = setting.restored(before, choice, sound)
        copy = user_files.rewrite(path, before, after)
        if sound is not None and after in (sound, setting.restored(sound, choice)):
            # The alias was the only change, and the file is as it was before that.
            copy.unlink()
            return None
        return copy


def notes(home: Path) -> list[ModelNote]:
    """The notes of launches that are running, or that were killed."""
    found = []
    for place in (home / "saved-models").glob("*.json"):
        with suppress(OSError, ValueError, LookupError, TypeError, NotImplementedError):
            note = json.loads(place.read_bytes())
            if note["version"] == 1:
                setting = AGENTS[note["tool"]].model_setting
                found.append(ModelNote(place, setting, Path(note["path"]), dict(note["choice"])))
    return found


def settle(note: ModelNote) -> Path | None:
    """Put the noted model back if that is needed, and drop the note. A running launch writes its note again."""
    copy = put_back(note.setting, note.path, note.choice) if is_due(note) else None
    _forget(note.place)
    return copy


def settle_all(home: Path) -> None:
    """Finish what killed launches have left. An alias that cannot be replaced is reported by the launch or `doctor`."""
    for note in notes(home):
        with suppress(SwitchboardError):
            settle(note)


def is_due(note: ModelNote) -> bool:
    return _holds_alias(note.setting, note.path)


def _holds_alias(setting: ModelSetting, path: Path) -> bool:
    try:
        return setting.holds_alias(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False


def _forget(note: Path) -> None:
    with suppress(OSError):
        note.unlink()


def _version(path: Path) -> object:
    try:
        status = path.stat()
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
