"""The parts of a workspace that a provider must leave alone."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.headless import PROTECTED_NAMES, FileEdit, Job
from switchboard.agents.paths import real_path
from switchboard.agents.restrictions import Left, Restrictions
from switchboard.core.headless.records import Change
from switchboard.core.text import one_line
from switchboard.headless import snapshot
from switchboard.headless.context import Context, new_id
from switchboard.headless.places import outermost, within
from switchboard.headless.refusal import Refusal

MAX_READ_ONLY = 100  # each becomes a mount and a part of one argument; the shallowest are kept


class Workspace(NamedTuple):
    """A folder at one moment."""

    folder: Path
    contents: snapshot.Snapshot
    hidden: Sequence[Path]
    read_only: Sequence[Path]
    restrictions: Restrictions
    barred: Mapping[Path, Left]


def examine(context: Context, folder: Path, check: Callable[[], None]) -> Workspace:
    hidden, restrictions = hidden_paths(context, folder), restrictions_in(context, folder)
    try:
        contents = snapshot.take(folder, hidden, check)
    except OSError as error:
        problem = f"Cannot list {error.filename}: {error.strerror}."
        raise Refusal("unavailable", problem, "Changes there would go unseen; fix its permissions.") from None
    read_only, barred = _read_only_paths(folder, contents), restrictions.barred(folder, contents)
    return Workspace(folder, contents, hidden, read_only, restrictions, barred)


def resolve_workspace(text: str) -> Path:
    try:
        folder = real_path(os.path.realpath(text, strict=True))
        str(folder).encode()
    except (OSError, ValueError):
        folder = None
    if folder is None or not folder.is_dir():
        raise Refusal(
            "invalid_request", f"The workspace {one_line(text, 300)} is not an existing folder with a UTF-8 path."
        )
    return folder


def hidden_paths(context: Context, workspace: Path) -> list[Path]:
    """List our state and the CLIs' logins where they lie in the workspace. They also change during every turn."""
    private = [
        context.home,
        *(path for tool in HEADLESS_TOOLS for path in AGENTS[tool].sandbox.credential_paths(context.env)),
    ]
    places = [real_path(folder) for folder in private]
    if workspace in places or workspace.is_relative_to(real_path(context.store.folder)):
        raise Refusal("unavailable", "The workspace is a folder that holds logins.", "Name a project's folder.")
    return outermost(place for place in places if place.is_relative_to(workspace) and place.exists())


def _read_only_paths(workspace: Path, contents: snapshot.Snapshot) -> list[Path]:
    """The protected names at the top, whether or not they exist, and wherever they exist further down."""
    nested = sorted(snapshot.named(contents, PROTECTED_NAMES), key=lambda path: (path.count("/"), path))
    real = (real_path(workspace / path) for path in (*PROTECTED_NAMES, *nested[:MAX_READ_ONLY]))
    return [path for path in dict.fromkeys(real) if workspace in path.parents and str(path).isprintable()]


def restrictions_in(context: Context, workspace: Path) -> Restrictions:
    """Collect every CLI's restrictions: a file is no less private because another provider has the task."""
    found = sum((AGENTS[tool].headless.restrictions(context.env, workspace) for tool in HEADLESS_TOOLS), Restrictions())
    if found.left_of(f"{workspace}/") == "none":
        raise Refusal("unavailable", "Your permission rules forbid reading the workspace.", "Name another folder.")
    return found


def set_aside_forbidden(job: Job, changes: Sequence[Change], written: Collection[FileEdit]) -> list[str]:
    """Rename the new files that the provider made under forbidden names, and list them.

    No mount can guard a name that does not exist yet.

    `written` has the edits that the provider reported, which for a move is the source alone. Another program's files
    are left as they are.
    """
    reported = {real_path(job.folder / edit.path) for edit in written}
    sources = {real_path(job.folder / edit.path) for edit in written if edit.may_move}
    moved = not job.commands and any(
        change.kind == "deleted" and job.folder / change.path in sources for change in changes
    )
    forbidden = []
    for name in (change.path for change in changes if change.kind == "added"):
        path = job.folder / name
        barred = job.restrictions.left_of(str(path)) or not set(name.split("/")).isdisjoint(PROTECTED_NAMES)
        guarded = within(path, *job.read_only, *job.barred)
        if barred and (path in reported or (moved and not guarded)) and not path.is_dir():
            path.rename(f"{path}.{new_id('refused')}")
            forbidden.append(name)
    return forbidden
