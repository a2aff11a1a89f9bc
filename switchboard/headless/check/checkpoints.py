"""Checkpoints of a workspace, in a Git repository of our own. The user's is only ever read."""

import os
import shutil
import stat
import subprocess
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from switchboard.core.text import one_line
from switchboard.headless.refusal import Refusal
from switchboard.headless.snapshot import Mark, mark_of
from switchboard.store.checks import Restoration
from switchboard.store.files import write_private, writing

MAX_FILE_BYTES = 64 << 20
MAX_IGNORED_FILES, MAX_IGNORED_BYTES = 2000, 64 << 20  # the shallowest are kept: settings, rather than packages
_TEMPORARY = ".switchboard-undo"
_VERBATIM = "* -text -eol -filter -ident -working-tree-encoding !diff\n"


class Repository:
    """The user's. Making one raises unless the workspace is in a work tree."""

    def __init__(self, workspace: Path, env: Mapping[str, str]) -> None:
        self.workspace = workspace
        self.env = {name: value for name, value in env.items() if not name.startswith("GIT_")}
        try:
            found = self._git("rev-parse", "--is-inside-work-tree", "--show-object-format", "--show-prefix")
            inside, self.object_format, self.prefix = found.removesuffix("\n").split("\n", 2)
            self.objects = workspace / self._git("rev-parse", "--git-path", "objects").removesuffix("\n")
        except (Refusal, ValueError) as error:
            inside = str(error)
        if inside != "true":
            problem = f"--check needs a Git repository, to undo a failed attempt. {inside.removesuffix('false')}"
            raise Refusal("invalid_request", problem.strip(), "Run `git init`, or leave out --check.")

    def files(self) -> set[str]:
        """All that it does not ignore."""
        return set(self._git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))

    def head(self) -> str:
        return self._git("rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--")

    def _git(self, *args: str) -> str:
        env = {**self.env, "GIT_OPTIONAL_LOCKS": "0"}
        return os.fsdecode(_git(("-c", "core.fsmonitor=false", *args), env, self.workspace))


class Checkpoints:
    """No setting, filter or hook applies here, so a file comes back byte for byte."""

    def __init__(self, repository: Repository, folder: Path) -> None:
        self._repository = repository
        self._workspace = repository.workspace
        self._folder = folder / "git"
        own = {"GIT_DIR": str(self._folder), "GIT_WORK_TREE": str(self._workspace)}
        self._env = {**repository.env, **own, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}

    def save(self, files: Mapping[str, Mark]) -> str:
        """Gives the checkpoint's tree."""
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
        self._add(path for path in kept if self.can_hold(path, files[path]))
        return self._git("write-tree").decode().strip()

    def can_hold(self, path: str, mark: Mark) -> bool:
        is_file = stat.S_ISREG(mark[0]) and mark[-1] <= MAX_FILE_BYTES and os.access(self._workspace / path, os.R_OK)
        return is_file or stat.S_ISLNK(mark[0])

    def blobs(self, tree: str) -> dict[str, str]:
        rows = os.fsdecode(self._git("ls-tree", "-r", "-z", tree)).split("\0")[:-1]
        return {path: facts.split()[2] for facts, path in (row.split("\t", 1) for row in rows)}

    def write_patch(self, tree: str, paths: Collection[str], target: Path) -> None:
        """From the checkpoint to these paths as they are now, for `git apply` in the user's repository."""
        (self._folder / "index.lock").unlink(missing_ok=True)  # of a run that was killed
        self._git("read-tree", tree)
        self._add(sorted(paths))
        prefixes = (f"--{end}-prefix={side}/{self._repository.prefix}" for end, side in (("src", "a"), ("dst", "b")))
        write_private(target, self._git("diff-index", "--cached", "--binary", *prefixes, tree))

    def restore(self, restorations: Sequence[Restoration], new_folders: Iterable[str]) -> None:
        """Each file changes in one step, and only from the attempt's version, so this can be repeated at any point."""
        for restoration in sorted(restorations, key=lambda each: each.blob is not None):
            path = self._workspace / restoration.path
            with writing(path):
                with suppress(FileNotFoundError, NotADirectoryError):
                    path.with_name(_TEMPORARY).unlink()
                if mark_of(path) == restoration.mark:
                    self._put_back(path, restoration)
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                (self._workspace / folder).rmdir()

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _put_back(self, path: Path, restoration: Restoration) -> None:
        if restoration.blob is None:
            path.unlink()
            return
        data, temporary = self._git("cat-file", "blob", restoration.blob), path.with_name(_TEMPORARY)
        path.parent.mkdir(parents=True, exist_ok=True)
        if stat.S_ISLNK(restoration.mode):
            temporary.symlink_to(os.fsdecode(data))
        else:
            temporary.touch(0o600, exist_ok=False)
            temporary.write_bytes(data)
            temporary.chmod(stat.S_IMODE(restoration.mode))
        temporary.replace(path)

    def _add(self, paths: Iterable[str]) -> None:
        listing = b"".join(os.fsencode(path) + b"\0" for path in paths)
        self._git("update-index", "--add", "--remove", "--replace", "-z", "--stdin", stdin=listing)

    def _git(self, *args: str, stdin: bytes = b"") -> bytes:
        return _git(args, self._env, self._workspace, stdin)


def _git(args: Sequence[str], env: Mapping[str, str], folder: Path, stdin: bytes = b"") -> bytes:
    """In a session of its own, so that Ctrl-C cannot cut it short."""
    try:
        done = subprocess.run(
            ["git", *args], env=env, cwd=folder, input=stdin, capture_output=True, start_new_session=True
        )
    except OSError as error:
        raise Refusal("unavailable", f"Git cannot be started: {error.strerror}.", "Install it.") from None
    if done.returncode:
        raise Refusal("unavailable", f"Git failed: {one_line(done.stderr.decode(errors='replace'), 300)}")
    return done.stdout
