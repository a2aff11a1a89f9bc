"""What a step of leaving plans, and what comes of it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import AGENTS
from switchboard.errors import SwitchboardError
from switchboard.store.home import home_folder
from switchboard.store.state_database import StateDatabase

type Env = Mapping[str, str]


class HandedBack(NamedTuple):
    tool: str
    original: str
    copy: str
    title: str
    folder: str


@dataclass
class UninstallReport:
    """What the steps have done so far, and what they could not do."""

    progress: Callable[[str, int, int], None] = lambda *_: None  # takes a name, how much is done, and the size
    changed: list[Path] = field(default_factory=list)
    copies: list[Path] = field(default_factory=list)  # of files as they were
    conversations: list[HandedBack] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[SwitchboardError] = field(default_factory=list)

    @contextmanager
    def trying(self, subject: str = "") -> Iterator[None]:
        """Note a failure and go on, so that one file or conversation does not hold up the others."""
        try:
            yield
        except SwitchboardError as error:
            self.problems.append(SwitchboardError(error.code, subject + error.message, error.next_step))
        except OSError as error:
            message = (
                f"{subject}{error.strerror}: {error.filename}." if error.filename else f"{subject}{error.strerror}."
            )
            self.problems.append(SwitchboardError("system_error", message, "Mend that, and try again."))


class UninstallStep(NamedTuple):
    plan: list[str]  # what it will do, in lines for the user
    run: Callable[[], None]


def environments(tool: str, env: Env) -> list[Env]:
    """An environment for each folder of this CLI's that we know: the user's own, and those of added accounts."""
    if not AGENTS[tool].runs_headless:
        return [env]
    folders = sorted(StateDatabase(home_folder(env)).folder.glob("accounts/*/"))
    return [env, *(AGENTS[tool].headless.account_environment(env, folder) for folder in folders)]
