"""What set-up and diagnosis need from a tool's `inspect` module."""

import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from switchboard.agents import AGENTS, TOOLS
from switchboard.agents.executables import calling
from switchboard.core.listed import ListedModel

TIMEOUT = 10.0


class InstalledCli(NamedTuple):
    tool: str
    path: str
    version: str | None  # None if `--version` failed


class Repair(NamedTuple):
    path: Path
    summary: str
    edit: Callable[[bytes], bytes]  # from the file's content at that moment to its new content
    mode: int | None = None  # None keeps the file's permissions


class Obstacle(NamedTuple):
    """A setting that defeats routing, or that routing left behind and that breaks the plain CLI."""

    message: str
    remedy: str
    repair: Repair | None = None


class Inspecting(Protocol):
    OFFLINE: Mapping[str, str]  # variables that keep the CLI off the network while it reports its login

    def obstacles(self, env: Mapping[str, str], models: Sequence[str]) -> list[Obstacle]:
        """What is wrong in the environment and the working folder's settings, if routing picks among `models`."""

    def provider_url(self, env: Mapping[str, str], *, subscription: bool) -> str:
        """Where a launch would send its requests."""

    def list_models(self, executable: str, env: Mapping[str, str], scratch: Path) -> list[ListedModel]:
        """Ask the CLI, with the empty folder `scratch` in place of the user's own. May raise on an odd reply."""


def offline_environment(env: Mapping[str, str]) -> dict[str, str]:
    return {**env, **{name: value for tool in TOOLS for name, value in AGENTS[tool].inspect.OFFLINE.items()}}


def ask(
    command: Sequence[str],
    env: Mapping[str, str],
    *,
    stdin: str = "",
    cwd: Path | None = None,
    timeout: float | None = None,
) -> subprocess.CompletedProcess[str]:
    """Run a short query. After a timeout or Ctrl-C its whole group is ended, since npm's launchers start a child."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, env=calling(command, env), cwd=cwd, stdin=pipe, stdout=pipe, stderr=pipe,
        encoding="utf-8", errors="replace", start_new_session=True,
    ) as process:  # fmt: skip
        try:
            stdout, stderr = process.communicate(stdin, timeout or TIMEOUT)
        except BaseException:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)
