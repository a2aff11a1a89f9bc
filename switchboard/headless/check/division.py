"""Divides the changes since a checkpoint into the attempt's own and the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from switchboard.headless.check.checkpoints import Checkpoints
from switchboard.headless.snapshot import Mark
from switchboard.store.checks import FileVersion, Written


@dataclass(slots=True)
class Division:
    own: dict[str, FileVersion | None] = field(default_factory=dict)  # still exactly as the attempt left them
    shared: list[str] = field(default_factory=list)  # written by the attempt, and perhaps by something else
    unsaved: list[str] = field(default_factory=list)  # written by the attempt, but too large for the checkpoint
    foreign: list[str] = field(default_factory=list)  # with no report of a write


def divide(
    checkpoints: Checkpoints,
    before: Mapping[str, Mark],
    saved: Mapping[str, FileVersion],
    now: Mapping[str, Mark],
    written: Mapping[str, Written],
) -> Division:
    """Sort the files by their content, so that one which was only saved again or copied has not changed."""
    division = Division()
    for path in sorted({path for path, _ in before.items() ^ now.items()} | (saved.keys() - before.keys())):
        mark, report = now.get(path), written.get(path)
        same_size = mark and path in saved and before.get(path, mark)[-1] == mark[-1]
        data = checkpoints.read(path, mark) if report or same_size else None
        version = checkpoints.version_of(mark, data) if mark and data is not None else None
        if version and version == saved.get(path):
            continue
        if report is None:
            division.foreign.append(path)
        elif (path in before and path not in saved) or (mark and version is None):
            division.unsaved.append(path)
        elif report.proven and report.version == version:
            division.own[path] = version
            if version and data is not None:
                checkpoints.keep(version, data)
        else:
            division.shared.append(path)
    return division
