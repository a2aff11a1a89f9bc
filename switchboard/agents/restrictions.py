"""What a user's or a project's settings forbid, in terms that hold for every provider."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from switchboard.agents.paths import real_path

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

type Left = Literal["read", "none"]  # the access that a rule leaves

_ANY_NAME = "\x01"  # only a wildcard matches it


@dataclass(frozen=True)
class PathRules:
    """The lines of a .gitignore in `root`. Case is ignored, as a volume may ignore it."""

    root: Path
    patterns: tuple[str, ...]
    left: Left

    @cached_property
    def _spec(self) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(pattern.lower() for pattern in self.patterns)

    @property
    def has_exceptions(self) -> bool:
        return any(pattern.startswith("!") for pattern in self.patterns)

    def cover(self, path: str) -> bool:
        """Whether these rules cover a path.

        `path` is absolute. With a final slash it is a folder, which is covered if all that it could hold is.
        """
        root, path = os.path.join(self.root, "").lower(), path.lower()
        if not path.startswith(root):
            return False
        if path.endswith("/"):
            return not self.has_exceptions and self._spec.match_file(path.removeprefix(root) + _ANY_NAME)
        return self._spec.match_file(path.removeprefix(root))


@dataclass(frozen=True, slots=True)
class Restrictions:
    paths: tuple[PathRules, ...] = ()
    commands: tuple[str, ...] = ()  # patterns of shell commands, where * stands for any text
    unread: tuple[Path, ...] = ()  # settings files that could not be parsed, so that any rules in them are missing

    def __add__(self, other: "Restrictions") -> "Restrictions":
        return Restrictions(self.paths + other.paths, self.commands + other.commands, self.unread + other.unread)

    def left_of(self, path: str) -> Left | None:
        return min((rules.left for rules in self.paths if rules.cover(path)), default=None)  # "none" sorts first

    def barred(self, workspace: Path, contents: Mapping[str, Iterable[str]]) -> dict[Path, Left]:
        """The outermost existing paths that the rules cover, with links resolved. `contents` has names by folder."""
        found: dict[Path, Left] = {}
        for path, left in (*self._inside(workspace, contents), *self._outside(workspace)) if self.paths else ():
            real = real_path(path)
            found[real] = min(left, found.get(real, left))
        return found

    def _inside(self, workspace: Path, contents: Mapping[str, Iterable[str]]) -> Iterator[tuple[str, Left]]:
        pending: list[tuple[str, Left | None]] = [("", None)]
        while pending:
            folder, above = pending.pop()
            if (left := self.left_of(f"{workspace}/{folder}")) and left != above:
                yield f"{workspace}/{folder}", left
            for name in () if left == "none" else contents[folder]:
                path = f"{workspace}/{folder}{name}"
                if f"{folder}{name}/" in contents:
                    pending.append((f"{folder}{name}/", left))
                elif (own := self.left_of(path)) and own != left:
                    yield path, own

    def _outside(self, workspace: Path) -> Iterator[tuple[str, Left]]:
        """Yield the forbidden paths outside the workspace.

        For commands that can read the host, which is not searched: `**` stands for no folder at all.
        """
        for rules in (rules for rules in self.paths if rules.left == "none" and rules.root != workspace):
            for pattern in rules.patterns:
                parts = [part for part in pattern.split("/") if part and "**" not in part]
                for path in rules.root.glob("/".join(parts)) if parts else (rules.root,):
                    covered = rules.cover(f"{path}/" if os.path.isdir(path) else str(path))
                    if covered and not path.is_relative_to(workspace) and not workspace.is_relative_to(path):
                        yield str(path), "none"


def anchored(path: str, left: Left) -> PathRules:
    """The rule for an absolute pattern. Its literal start is resolved, as a workspace's path is."""
    parts = Path(os.path.normpath(path)).parts
    literal = next((count for count, part in enumerate(parts) if set(part) & set("*?[\\")), len(parts))
    literal = max(1, min(literal, len(parts) - 1))
    return PathRules(real_path(Path(*parts[:literal])), ("/" + ("/".join(parts[literal:]) or "**"),), left)


def project_folders(workspace: Path) -> list[Path]:
    """List the folders from the top of the repository down to the workspace."""
    upward = [workspace, *workspace.parents]
    top = next((count for count, folder in enumerate(upward) if os.path.exists(folder / ".git")), 0)
    return upward[top::-1]
