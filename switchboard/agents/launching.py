"""What the launcher needs from a tool's `launch` module. These run before the CLI starts, so they import little."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

TOKEN_HEADER = "x-switchboard-token"
TOKEN_VARIABLE = "SWITCHBOARD_TOKEN"
HOOK_PATH = "/switchboard/hook"
STATUS_PATH = "/switchboard/status"
# A plan that sets this option gets a descriptor for the user's standard error in its place.
STDERR_OPTION = "stderr"
RESUMED_OPTION = "resumed"  # the conversation that a launch opens, for a CLI with no hook that says so
TIER_OPTION = "tier"  # the one that the user names for this launch
LAUNCHED_OPTION = "launchedMs"  # when the launch began, which a proxy that is restarted cannot know
TIER_VARIABLE = "SWITCHBOARD_LAUNCH_TIER"  # carries it from the command line to the launcher, and no further
# JSON of the variables that a launch hands to the plugin's host alone. The plugin unsets it before any tool runs.
HANDED_VARIABLE = "SWITCHBOARD_PLUGIN_LAUNCH"
CASSETTE_VARIABLE = "SWITCHBOARD_CASSETTE"  # among those, the file that `switchboard record` has begun
WAY_VARIABLE = "SWITCHBOARD_WAY"  # `plugin` or `proxy`, for a user who does not leave that to the launch
NOT_ROUTABLE = "not_routable"  # the code of a refusal to route a launch
RESUME_COMMAND_OPTION = "resumeCommand"  # for a CLI whose own advice on resuming fails for a routed conversation
# Posts its standard input to the URL that is added to it, and prints the reply.
HELPER = (sys.executable, "-IS", str(Path(__file__).parents[1] / "launch" / "helper.py"))


class Launch(NamedTuple):
    executable: str
    args: Sequence[str]  # what the user typed after the tool's name
    env: Mapping[str, str]  # native, and without the classifier's key
    url: str  # this tool's base URL on the proxy, such as http://127.0.0.1:41234/claude
    token: str
    folder: Path  # private, and removed when the CLI has gone
    cache: Path  # kept between launches; may be missing or read-only
    models: Sequence[str]  # those that routing can pick, lowest tier first
    helper: Sequence[str]  # a command that works as `HELPER` does
    saved_route: Callable[[str], tuple[str, str | None] | None] = lambda _: None  # model and effort; slow to load
    known: Sequence[str] = ()  # every model of this tool in the catalog
    terminal: bool = False  # whether the CLI's output goes to a terminal
    compact_at: int | None = None  # the policy's `compactAt`
    shimmed: bool = False  # whether the CLI's own name starts Switchboard in the user's shell


class Plan(NamedTuple):
    args: list[str]  # the CLI's arguments, without the executable
    env: dict[str, str]
    upstream: str | None  # the user's own base URL, or None for the provider's
    options: dict[str, Any]  # JSON for this tool's `open_wire`
    notices: Sequence[str] = ()  # for the user, before the CLI starts
    network: Mapping[str, str] = {}  # proxy and certificate variables from the CLI's own settings
    model_file: Path | None = None  # where the CLI may save the alias as the user's model; see `ModelSetting`
    baseline: str | None = None  # the model that the plain CLI would use


class ModelSetting(Protocol):
    """Reads and changes the model in a settings file. Content that cannot be parsed raises `ValueError`."""

    def holds_alias(self, content: bytes) -> bool: ...

    def chosen(self, content: bytes) -> dict[str, Any]:
        """The settings that name the model, and no others."""

    def restored(self, content: bytes, choice: Mapping[str, Any], earlier: bytes | None = None) -> bytes:
        """The content with what `chosen` gave earlier. It is `earlier` itself where that means the same."""

    def locked(self, path: Path) -> AbstractContextManager[None]:
        """Keeps the CLI from changing the file meanwhile."""


class PluginLaunching(Protocol):
    """Starts a CLI with a plugin that routes it from inside, for one launch."""

    def is_wanted(self, args: Sequence[str], env: Mapping[str, str]) -> bool:
        """Whether the launch takes the plugin without trying the proxy first."""

    def serves_program(self, args: Sequence[str], env: Mapping[str, str], *, terminal: bool) -> bool:
        """Whether to load the plugin where we stand in for the CLI. `terminal` is whether its input is one."""

    def plan(
        self, executable: str, args: Sequence[str], env: Mapping[str, str], cache: Path, refusal: str | None
    ) -> Plan | None:
        """Plan a launch with the plugin. `refusal` is the proxy's, if it has been tried.

        None if it is not known that the plugin can load. Raises `SwitchboardError` if it is known that it cannot.
        """


class Launching(Protocol):
    INSTALL: str  # the command that installs this CLI
    TESTED_VERSION: str
    WAY_BACK: str  # how a running session leaves a model chosen with /model, and is routed again

    def needs_proxy(self, args: Sequence[str], env: Mapping[str, str]) -> bool:
        """Whether these arguments start a routed session.

        Raises `SwitchboardError` for a mode that cannot be routed.
        """

    def bypass(self, args: Sequence[str]) -> str | None:
        """Why a session that runs natively is not routed. None for a command that talks to no model."""

    def native_variables(self, args: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
        """What to add to the environment of a launch without the proxy, so that it reaches the same upstream."""

    def native_args(self, args: Sequence[str], env: Mapping[str, str]) -> list[str]:
        """The arguments of such a launch, for a CLI that takes its upstream as an argument."""

    def plan(self, launch: Launch) -> Plan:
        """Plan a routed launch. The agent's `restore(env)` undoes what this puts into an environment."""

    def upstream(self, env: Mapping[str, str]) -> str | None:
        """The user's own base URL, from their environment or settings, or None for the provider's."""

    def connect_command(
        self,
        url: str,
        token: str,
        folder: Path,
        models: Sequence[str],
        env: Mapping[str, str],
        compact_at: int | None = None,
    ) -> str:
        """A shell command that points this CLI at a proxy that runs alone. It may refer to files in `folder`."""
