"""Checkpoints of a workspace, in a Git repository of our own, and the patches and copies that are made from them."""

import hashlib
import os
import shutil
import stat
import zlib
from collections.abc import Mapping
from pathlib import Path

from switchboard.headless.check.repository import Repository, run_git
from switchboard.headless.refusal import Refusal
from switchboard.headless.snapshot import Mark
from switchboard.store.checks import FileVersion
from switchboard.store.files import private_folder, write_private, writing

MAX_FILE_BYTES = 64 << 20
MAX_IGNORED_FILES, MAX_IGNORED_BYTES = 2000, 64 << 20  # the shallowest are kept: settings, rather than packages
_VERBATIM = "* -text -eol -filter -ident -working-tree-encoding !diff\n"

type Versions = Mapping[str, FileVersion | None]  # by path; None for no file


class Checkpoints:
    """Saves and restores the workspace's files in a Git store of our own.

    No setting, filter or hook applies here, so a file comes back byte for byte.
    """

    def __init__(self, repository: Repository, folder: Path) -> None:
        self.workspace = repository.workspace
        self._repository = repository
        self._folder = folder / "git"
        own = {"GIT_DIR": str(self._folder), "GIT_WORK_TREE": str(self.workspace)}
        self._env = {**repository.env, **own, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}

    def save(self, files: Mapping[str, Mark]) -> str:
        """Save these files of the workspace, and return the checkpoint's tree."""
        self.discard()
        write_private(self._folder / "info/attributes", _VERBATIM.encode())
        self._git("init", "--quiet", "--template=", f"--object-format={self._repository.object_format}")
        # What the user has committed need not be copied.
        write_private(self._folder / "objects/info/alternates", os.fsencode(self._repository.objects) + b"\n")
        listed, room, count = self._repository.files(), MAX_IGNORED_BYTES, 0
        kept = [path for path in files if path in listed]
        for path in sorted(files.keys() - listed, key=lambda path: (path.count("/"), files[path][-1], path)):
            if count < MAX_IGNORED_FILES and files[path][-1] <= room:
                kept.append(path)
                room, count = room - files[path][-1], count + 1
        listing = b"".join(os.fsencode(path) + b"\0" for path in kept if self._can_hold(path, files[path]))
        self._git("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=listing)
        return self._git("write-tree").decode().strip()

    def versions(self, tree: str, marks: Mapping[str, Mark]) -> dict[str, FileVersion]:
        """Return the files of a checkpoint. `marks` has their permissions, which Git does not keep."""
        found = {}
        for row in os.fsdecode(self._git("ls-tree", "-r", "-z", tree)).split("\0")[:-1]:
            facts, path = row.split("\t", 1)
            mode, _, blob = facts.split()
            found[path] = FileVersion(marks[path][0] if path in marks else int(mode, 8), blob)
        return found

    def read(self, path: str, mark: Mark | None) -> bytes | None:
        """Return a workspace file's content or a link's target, or None if a checkpoint could not hold it."""
        if mark is None or not self._can_hold(path, mark):
            return None
        try:
            place = self.workspace / path
            return os.fsencode(os.readlink(place)) if stat.S_ISLNK(mark[0]) else place.read_bytes()
        except OSError:
            return None

    def version_of(self, mark: Mark, data: bytes) -> FileVersion:
        return FileVersion(mark[0], hashlib.new(self._repository.object_format, _as_object(data)).hexdigest())

    def keep(self, version: FileVersion, data: bytes) -> None:
        """Store a version as a loose object. Starting Git for each edit would delay the next one's report."""
        path = self._folder / "objects" / version.blob[:2] / version.blob[2:]
        if not path.exists():
            write_private(path, zlib.compress(_as_object(data), 1), durable=False)

    def content(self, blob: str) -> bytes:
        return self._git("cat-file", "blob", blob)

    def patch(self, tree: str, versions: Versions) -> bytes:
        """Return the patch from the checkpoint to these versions, for `git apply` in the user's repository."""
        self._stage(tree, versions)
        prefix = self._repository.prefix
        return self._git(
            "diff-index", "--cached", "--binary", f"--src-prefix=a/{prefix}", f"--dst-prefix=b/{prefix}", tree
        )

    def can_take_back(self, tree: str, path: str, version: FileVersion | None) -> bool:
        """Say whether the change to this version can be reversed without touching the file's later changes."""
        try:
            self._stage(tree, {path: version})
            self._git("apply", "-R", "--check", stdin=self._git("diff-index", "--cached", "--binary", tree))
        except Refusal:
            return False
        return True

    def copy_out(self, versions: Versions, folder: Path) -> None:
        """Write these versions into a folder of Switchboard's, under their own paths."""
        self._stage("--empty", versions)
        with writing(folder):
            private_folder(folder)
        self._git("checkout-index", "--all", "--force", f"--prefix={folder.absolute()}/")

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _can_hold(self, path: str, mark: Mark) -> bool:
        is_file = stat.S_ISREG(mark[0]) and mark[-1] <= MAX_FILE_BYTES and os.access(self.workspace / path, os.R_OK)
        return is_file or stat.S_ISLNK(mark[0])

    def _stage(self, tree: str, versions: Versions) -> None:
        with writing(self._folder):
            (self._folder / "index.lock").unlink(missing_ok=True)  # of a run that was killed
        self._git("read-tree", tree)
        gone = FileVersion(0, "0" * 2 * hashlib.new(self._repository.object_format).digest_size)
        rows = sorted((version or gone, path) for path, version in versions.items())  # deletions make room first
        listing = "".join(f"{version.mode:o} {version.blob}\t{path}\0" for version, path in rows)
        self._git("update-index", "--replace", "-z", "--index-info", stdin=os.fsencode(listing))

    def _git(self, *args: str, stdin: bytes = b"") -> bytes:
        return run_git(args, self._env, self.workspace, stdin)


def _as_object(data: bytes) -> bytes:
    return b"blob %d\0%b" % (len(data), data)
