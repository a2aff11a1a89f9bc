"""What is saved about headless work: accounts, holds and sessions."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from switchboard.core.allowance import Allowance
from switchboard.core.headless.outcomes import Outcome, State
from switchboard.core.records import Record, Selection

type ProcessId = tuple[int, float]  # a pid and its start time, which tells it from a later process with that pid
UNKNOWN_LOGIN = ""


class Requirements(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    signed_in_browser: bool = Field(default=False, description="The task needs a browser that is already signed in.")
    desktop: bool = Field(default=False, description="The task needs to control desktop applications.")
    native_execution: bool = Field(default=False, description="The task needs to run commands in the workspace.")

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for name, wanted in self if wanted)

    def plus(self, other: "Requirements") -> "Requirements":
        return Requirements(**dict.fromkeys(self.names | other.names, True))


class Account(Record):
    """A place in which one provider's CLI is signed in. Its credential stays with that CLI."""

    id: str
    name: str
    provider: str
    added: bool = False  # False for the login that the CLI has in its own folder
    plan: str | None = None  # the user's label
    enabled: bool = True
    last_used_ms: int = 0
    rejected_until_ms: int = 0  # the provider turned its login down, so other accounts go first until then
    allowances: dict[str, Allowance] = Field(default_factory=dict)  # by login, which can change behind our back
    login: str = Field(default=UNKNOWN_LOGIN, exclude=True)  # the present one, which is looked up and never saved

    @model_validator(mode="before")
    @classmethod
    def _from_an_earlier_version(cls, saved: Any) -> Any:
        """Upgrade an account of version 1 or 2, which has one allowance and does not say whose."""
        if isinstance(saved, dict) and "allowance" in saved:
            return saved | {"allowances": {UNKNOWN_LOGIN: saved["allowance"]}}
        return saved

    @property
    def allowance(self) -> Allowance:
        return self.allowances.get(self.login) or self.allowances.get(UNKNOWN_LOGIN) or Allowance()

    def with_allowance(self, allowance: Allowance, now_ms: int) -> "Account":
        """The account with its present login's allowance. Logins whose windows have all reset are forgotten."""
        others = {login: own for login, own in self.allowances.items() if login != UNKNOWN_LOGIN}
        current = {login: own.with_readings((), now_ms) for login, own in {**others, self.login: allowance}.items()}
        return self.but(allowances={login: own for login, own in current.items() if own.windows})


def own_account(tool: str, login: str = UNKNOWN_LOGIN) -> Account:
    """The login in the CLI's own folder, which launches use too."""
    return Account(id=f"a_{tool}", name=tool, provider=tool, login=login)


class SandboxSetup(Record):
    """What was set up for a turn's commands, so that it can be undone even after a crash."""

    temporary: str
    stand_ins: tuple[str, ...]  # empty folders in place of missing protected names
    watched: dict[str, str | None]  # what no mount can guard: a link's target, or None for no file


class Hold(Record):
    """A run's claim on an account and a workspace. It outlives the run until that is proved to have ended."""

    id: str
    account: str  # empty while a check runs or an attempt is undone
    workspace: str | None
    session: str | None
    phase: Literal["running", "uncertain"] = "running"
    created_at_ms: int
    process_table: str  # names the boot and the namespace in which the ids below mean something
    owner: ProcessId
    group: ProcessId  # the leader of the provider's process group
    descendants: tuple[ProcessId, ...] = ()
    scaffold: SandboxSetup | None = None


class Change(Record):
    path: str  # relative to the workspace
    kind: Literal["added", "modified", "deleted"]

    @property
    def is_git_metadata(self) -> bool:
        """Whether the change is to Git's own files.

        Only a granted Git folder outside the workspace has an absolute path.
        """
        return self.path.startswith("/") or ".git" in self.path.split("/")


class Message(Record):
    role: Literal["user", "assistant"]
    text: str
    at_ms: int


class Session(Record):
    """The route and outcome are those of the latest turn. The changes are those of all turns."""

    id: str
    account: str
    provider: str
    model: str  # the full key
    workspace: str
    title: str
    state: State
    requirements: Requirements
    created_at_ms: int
    last_active_at_ms: int
    outcome: Outcome | None = None
    changes: tuple[Change, ...] = ()
    pins: dict[str, str] = Field(default_factory=dict)  # which a later turn keeps to
    first_message: int = 0  # those before it belong to attempts that were undone
    selection: Selection | None = None  # the route in the policy's terms, unless the user named it
    reason: str = ""  # why it took this route, in words
