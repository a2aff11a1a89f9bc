"""What a headless turn needs from a tool's `headless` module."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from switchboard.agents.body import Body
from switchboard.agents.restrictions import Left, Restrictions
from switchboard.agents.sandbox import Commands
from switchboard.agents.wire import Reply
from switchboard.core.allowance import Window
from switchboard.core.catalog import Model
from switchboard.core.headless.outcomes import Fault, Terminal
from switchboard.core.records import Usage

Tools = Literal["files", "none"]

# A write to one of these could make Git or a coding CLI run a command later, outside any confinement.
PROTECTED_NAMES = (".git", ".claude", ".codex", ".mcp.json")
PLAIN_INSTRUCTIONS = "Answer the message directly, in one reply. You have no tools."  # in place of a coding agent's


class Login(NamedTuple):
    signed_in: bool
    subscription: bool = False  # False for an API key
    plan: str | None = None
    email: str | None = None


@dataclass(frozen=True, slots=True)
class Job:
    """One turn, as a CLI needs to know it."""

    executable: str
    model: Model
    effort: str | None
    prompt: str
    folder: Path  # the workspace, or an empty folder when there are no tools
    tools: Tools
    requirements: frozenset[str]
    env: Mapping[str, str]  # the account's
    own_login: bool  # whether the account is the CLI's own login, whose settings may say how to sign in
    upstream: str | None  # None for the provider's own address
    scratch: Path  # private, and removed after the turn
    read_only: Sequence[Path] = ()  # inside the workspace; some may not exist yet
    hidden: Sequence[Path] = ()  # inside the workspace, and neither to be read nor written
    restrictions: Restrictions = field(default_factory=Restrictions)  # the user's and the project's
    barred: Mapping[Path, Left] = field(default_factory=dict)  # the existing paths that they cover
    instructions: str = ""  # the user's and the project's, which a confined CLI does not load
    service_tier: str | None = None  # the one that the user's plain CLI would use
    commands: Commands | None = None  # None for a turn with no shell
    proxy_token: str | None = None  # if `upstream` is our own proxy
    unlisted: bool = False  # whether the CLI's own list of models lacks this one
    compact_at: int | None = None  # the policy's `compactAt`


class InstructionFile(NamedTuple):
    path: Path  # it need not exist
    within: Path | None  # neither it nor an import may lead out of this folder; None for the user's own
    imports: bool = False  # whether @PATH in it names another file


class Command(NamedTuple):
    args: list[str]  # with the executable
    env: dict[str, str]
    stdin: str


class Progress(NamedTuple):
    """Something to show while a turn runs. The text is the provider's, so it is not safe to print as it is."""

    kind: Literal["text", "tool", "notice", "warning", "attempt"]
    text: str


class FileEdit(NamedTuple):
    """A provider's report that one of its file tools has written a file, or is about to."""

    path: str
    done: bool = True
    may_move: bool = False  # if the file is gone, it has moved to a path that is not reported
    found: str | None = None  # the file's text before the edit, if the provider says
    left: str | None = None  # and after it


@dataclass(slots=True)
class TurnReport:
    """The provider's own account of a turn. One that never says how the turn ended has failed."""

    terminal: Terminal = "failed"
    failure: Fault | None = "unknown"
    text: str = ""
    detail: str = ""  # the provider's words about a failure
    pending_attention: bool = False
    throttled: bool = False  # the provider asked us to slow down, which is no usage limit
    model_refused: bool = False  # the provider does not serve this model to this account
    usage: Usage | None = None
    windows: list[Window] = field(default_factory=list)


class OutputReader(Protocol):
    """Follows one turn's output."""

    def event(self, event: Mapping[str, Any]) -> Sequence[Progress | FileEdit]:
        """One JSON line of stdout. May raise on an odd event, which is then skipped."""

    def diagnostic(self, line: str) -> None:
        """One line of stderr."""

    def report(self) -> TurnReport:
        """Report how the turn went. It is called once, after the CLI has exited."""


class Relaying(Protocol):
    """For a CLI that cannot be told to send no tools, and so goes through our proxy when it must have none."""

    def remove_tools(self, body: Body) -> None: ...

    def limit_reset_ms(self, error: bytes) -> int | None:
        """When the usage limit in this error of the provider's ends."""


class Metering(Protocol):
    """Reads an account's usage windows from the replies that pass through a launch's proxy."""

    def login(self, env: Mapping[str, str], request: Mapping[str, str] | None = None) -> str:
        """Name the login that a request with these headers uses, or else the one that the CLI would. It reads files."""

    def windows(self, reply: Reply, model: str, now_ms: int) -> Iterable[Window]:
        """Read the usage windows in a reply.

        A successful reply has no body here. May raise ValueError on an odd figure.
        """

    def streamed(self, reader: object, now_ms: int) -> Iterable[Window]:
        """Those in the events that the wire's reader has seen."""

    def with_advice(self, reply: Reply, advice: str) -> Reply | None:
        """Add advice to a usage limit's error. None if the CLI would never show it."""


class Provider(Protocol):
    FEATURES: frozenset[str]  # the requirements that this CLI could meet
    PREFERRED_FAMILIES: Mapping[str, str]  # for a requirement, the models that are best at it
    INSTRUCTIONS_NAME: str
    LOGIN_ARGS: Sequence[str]
    LOGOUT_ARGS: Sequence[str]
    SUPPORTED_BUILDS: str  # in words
    CONFINEMENT: str  # in words
    RELAYING: Relaying | None
    METERING: Metering

    def supports(self, version: tuple[int, ...]) -> bool: ...

    def config_folder(self, env: Mapping[str, str]) -> Path:
        """Where the CLI keeps its login in this environment."""

    def account_environment(self, env: Mapping[str, str], folder: Path | None) -> dict[str, str]:
        """The environment for the CLI's own login, or for the account in `folder` with no inherited credential."""

    def upstream(self, env: Mapping[str, str]) -> str | None:
        """The base URL that the user has chosen, from an account's environment. A workspace has no say in it."""

    def login(self, executable: str, env: Mapping[str, str]) -> Login:
        """Ask the CLI whether it is signed in. May raise if it hangs or gives an odd reply."""

    def lack(self, executable: str, env: Mapping[str, str], requirements: frozenset[str]) -> tuple[str, str] | None:
        """What this build or account lacks for the requirements, and what to do about it. May raise if it hangs."""

    def restrictions(self, env: Mapping[str, str], workspace: Path) -> Restrictions:
        """What this CLI's settings forbid there."""

    def unenforced(self, restrictions: Restrictions, env: Mapping[str, str], workspace: Path) -> list[str]:
        """The command rules that this account's shell could not be held to."""

    def user_instructions(self, env: Mapping[str, str], own_login: bool) -> list[InstructionFile]:
        """Those that the plain CLI loads in every folder, and a turn does not."""

    def project_instructions(self, env: Mapping[str, str], workspace: Path) -> list[InstructionFile]:
        """Those that it loads at its start there, outermost first."""

    def command(self, job: Job) -> Command: ...

    def reader(self, job: Job) -> OutputReader: ...
