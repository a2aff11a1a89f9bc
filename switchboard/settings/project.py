"""A project's own rules. They come from whoever wrote the repository, so a bad file is named and then ignored."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.store.files import read_settings_file

if TYPE_CHECKING:
    from switchboard.core.policy.fields import Rules

FILE = ".switchboard.json"


def find_project_file(folder: str | Path) -> Path | None:
    """Find the project's policy file, in the folder or the nearest one above it within its repository."""
    try:
        here = Path(os.path.abspath(folder))
    except OSError:  # the working folder has been deleted
        return None
    upwards = [here, *here.parents]
    top = next((place for place, above in enumerate(upwards) if os.path.exists(above / ".git")), 0)
    return next((above / FILE for above in upwards[: top + 1] if os.path.isfile(above / FILE)), None)


def project_rules(folder: str | Path) -> "tuple[Rules | None, str | None]":
    """The rules, or else why a file was ignored."""
    if (path := find_project_file(folder)) is None:
        return None, None
    from switchboard.core.policy.overrides import build_rules

    try:
        return build_rules(read_settings_file(path)), None
    except SwitchboardError as error:
        cause = error.message if str(path) in error.message else f"{path}: {error.message}"
        return None, one_line(f"{cause} The file is ignored.", 600)
