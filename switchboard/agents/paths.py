"""Comparing paths, on volumes that may ignore case as those of macOS do."""

import os
from contextlib import suppress
from pathlib import Path


def real_path(path: str | Path) -> Path:
    """Resolve links, and spell each name as its folder does. `os.path.realpath` keeps the spelling given."""
    found = "/"
    for name in filter(None, os.path.realpath(path).split("/")):
        found = os.path.join(found, _spelling(found, name))
    return Path(found)


def is_inside(path: str | Path, folder: Path) -> bool:
    return real_path(folder / path).is_relative_to(folder)


def _spelling(folder: str, name: str) -> str:
    ambiguous = not name.isascii() or os.path.lexists(os.path.join(folder, name.swapcase()))
    with suppress(OSError):
        if ambiguous and name not in (names := os.listdir(folder)):
            wanted = os.lstat(os.path.join(folder, name))
            same = (other for other in names if os.path.samestat(wanted, os.lstat(os.path.join(folder, other))))
            return next(same, name)
    return name
