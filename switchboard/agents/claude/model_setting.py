"""The `model` in the user's settings file, where `/model` saves whatever is picked, the alias too."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

_LOCK_WAIT_SECONDS = 1
_STALE_LOCK_SECONDS = 10  # its holder renews it more often than that


def is_alias(value: object) -> bool:
    return value in (ALIAS, f"{ALIAS}[1m]")


def chosen(content: bytes) -> dict[str, Any]:
    document = _document(content)
    return {"model": document["model"]} if "model" in document else {}


def holds_alias(content: bytes) -> bool:
    return is_alias(_document(content).get("model"))


def restored(content: bytes, choice: Mapping[str, Any], earlier: bytes | None = None) -> bytes:
    document = _document(content)
    if "model" in choice:
        document["model"] = choice["model"]
    else:
        document.pop("model", None)
    if earlier and _document(earlier) == document:
        return earlier
    return as_written(document)


def as_written(document: Mapping[str, Any]) -> bytes:
    """Write settings in the layout that the CLI uses."""
    return json.dumps(document, indent=2, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Take the lock under which 2.1.358 reads, changes and writes the file: a folder named after it."""
    lock, deadline = path.with_name(f"{path.name}.lock"), time.monotonic() + _LOCK_WAIT_SECONDS
    while not _take(lock):
        if time.monotonic() > deadline:
            raise SwitchboardError("settings_busy", f"Claude Code is changing {path}.", "Try again.")
        time.sleep(0.01)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def _take(lock: Path) -> bool:
    try:
        lock.mkdir()
    except FileExistsError:
        with suppress(FileNotFoundError):
            if time.time() - lock.stat().st_mtime > _STALE_LOCK_SECONDS:
                lock.rmdir()
        return False
    return True


def _document(content: bytes) -> dict[str, Any]:
    document = json.loads(content) if content.strip() else {}
    if not isinstance(document, dict):
        raise ValueError("The settings are not a JSON object.")
    return document
