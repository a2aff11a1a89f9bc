"""Asks Git about the user's repository, which is only ever read."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from switchboard.core.text import one_line
from switchboard.headless.refusal import Refusal


class Repository:
    """Reads the user's repository. Making one raises unless the workspace is in a work tree."""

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
        """List the files that Git does not ignore."""
        return set(self._git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))

    def head(self) -> str:
        return self._git("rev-list", "--max-count=1", "--ignore-missing", "HEAD", "--")

    def _git(self, *args: str) -> str:
        env = {**self.env, "GIT_OPTIONAL_LOCKS": "0"}
        return os.fsdecode(run_git(("-c", "core.fsmonitor=false", *args), env, self.workspace))


def run_git(args: Sequence[str], env: Mapping[str, str], folder: Path, stdin: bytes = b"") -> bytes:
    """Run Git and return its output. It gets a session of its own, so that Ctrl-C cannot cut it short."""
    try:
        done = subprocess.run(
            ["git", *args], env=env, cwd=folder, input=stdin, capture_output=True, start_new_session=True
        )
    except OSError as error:
        raise Refusal("unavailable", f"Git cannot be started: {error.strerror}.", "Install it.") from None
    if done.returncode:
        cause = one_line(done.stderr.decode(errors="replace"), 300) or f"it ended with status {done.returncode}."
        raise Refusal("unavailable", f"Git failed: {cause}")
    return done.stdout
