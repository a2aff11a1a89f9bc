"""Says what became of an attempt of `run --check`, and how to take it back."""

import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.core.text import one_line
from switchboard.store.checks import has_content

_SHOWN_FILES = 10


def aftermath_lines(attempt: Mapping[str, Any], workspace: str) -> list[str]:
    """Return the lines for an attempt in its JSON form."""
    lines = []
    if has_content(attempt.get("patch")):
        lines.append(f"undone, and kept as {attempt['patch']}")
    elif has_content(attempt.get("keptPatch")):
        lines.append(f"left in place; to undo it: {_git_in(workspace)} apply -R {shlex.quote(attempt['keptPatch'])}")
    elif attempt.get("leftAlone"):
        lines.append("no edit is provably its own, so it has no patch")
    elif attempt["verdict"]:
        lines.append("it has no edits to undo")
    if paths := attempt.get("leftAlone"):
        more = ", and more" if len(paths) > _SHOWN_FILES else ""
        names = ", ".join(one_line(path, 200) for path in paths[:_SHOWN_FILES])
        lines.append(f"changes that are not provably its own are left alone in: {names}{more}")
        if attempt.get("earlierVersions"):
            lines.append(f"the versions from before it are in {attempt['earlierVersions']}")
    return lines


def _git_in(workspace: str) -> str:
    with suppress(OSError):
        if Path.cwd().samefile(workspace):
            return "git"
    return f"git -C {shlex.quote(workspace)}"
