"""What every headless command starts from."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from switchboard.agents import native_environment
from switchboard.core.connection import LOCAL
from switchboard.core.headless.records import Account, Hold
from switchboard.core.policy.fields import Policy
from switchboard.errors import SwitchboardError
from switchboard.headless.refusal import Refusal
from switchboard.settings import selectors
from switchboard.settings.connection import load_connection, without_classifier_key
from switchboard.store.home import home_folder
from switchboard.store.sandbox import SandboxStore
from switchboard.store.state_database import StateDatabase

_UNREADABLE_STATE = ("state_corrupt", "state_too_new", "state_unwritable", "invalid_file")


class Context:
    """The user's settings and state, seen as from outside any enclosing routed session."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self.env = native_environment(env)
        self.home = home_folder(self.env)
        self.cache = selectors.cache_folder(self.env)
        self.store = StateDatabase(self.home)
        connection = LOCAL
        with suppress(SwitchboardError):  # listing accounts needs no classifier; choosing a route reports this
            connection = load_connection(self.home, self.env)
        self.cli_env = _outside_environment(without_classifier_key(self.env, connection), self.home)
        self.problems: dict[str, SwitchboardError] = {}  # what `consulting` passed over, for the command to report

    @contextmanager
    def consulting(self) -> Iterator[None]:
        """Leave the block if saved state cannot be read, and keep the error in `problems` in place of raising it."""
        try:
            yield
        except SwitchboardError as error:
            if error.code not in _UNREADABLE_STATE:
                raise
            self.problems[error.message] = error

    def pass_over_unreadable_accounts(self) -> None:
        """Go on with the CLIs' own logins if the saved accounts cannot be read. Not for a command that runs a task."""
        with self.consulting(), self.store.reading() as records:
            records.all(Account)
            records.all(Hold)
            return
        self.store = StateDatabase(self.home, reads_as_empty=True)

    @cached_property
    def policy(self) -> Policy:
        return selectors.user_policy(self.env)


@contextmanager
def open_context(env: Mapping[str, str]) -> Iterator[Context]:
    """Open the state that the headless commands share.

    These commands exit with 1 on any error, and keep 2 for a wrong command line.
    """
    try:
        yield Context(env)
    except SwitchboardError as error:
        error.exit_code = Refusal.exit_code
        raise


def new_id(prefix: str) -> str:
    return f"{prefix}_{os.urandom(8).hex()}"


def local_time(moment_ms: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment_ms / 1000))


def _outside_environment(env: Mapping[str, str], home: Path) -> dict[str, str]:
    """Give the environment for programs that run outside the sandbox.

    For what runs outside the sandbox. A command could put its own `git` or `codex` in a granted project's .venv.
    """
    granted: set[str] = set()
    with suppress(SwitchboardError):  # no grant can be used then
        granted = {grant.workspace for grant in SandboxStore(home).load().grants}
    return distrusting(env, granted) if granted else dict(env)


def distrusting(env: Mapping[str, str], workspaces: Iterable[str | Path]) -> dict[str, str]:
    granted = set(map(str, workspaces))
    folders = [Path(folder) for folder in env.get("PATH", os.defpath).split(os.pathsep) if os.path.isabs(folder)]
    trusted = (folder for folder in folders if granted.isdisjoint(map(os.path.realpath, (folder, *folder.parents))))
    return {**env, "PATH": os.pathsep.join(map(str, trusted)) or os.defpath}
