"""`switchboard native enable`: runs whichever checks are due, and then grants a shell."""

from collections.abc import Callable
from typing import NamedTuple

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.installed import find_cli
from switchboard.errors import SwitchboardError
from switchboard.headless.choice import Pins
from switchboard.headless.context import Context
from switchboard.headless.qualification.qualify import qualify
from switchboard.headless.qualification.verify import verify
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import grants
from switchboard.headless.stop import Stop
from switchboard.store.sandbox import Grant, Kind, SandboxResult, SandboxStore


class Enabled(NamedTuple):
    grant: Grant
    left_out: dict[str, SwitchboardError]  # the CLIs that failed a check, each with the cause


def enable(context: Context, wanted: Grant, url: str, tell: Callable[[str], None]) -> Enabled:
    """Run the checks that are due, and grant a shell.

    Every CLI that `wanted` names must pass. If it names none, the grant is for the installed ones that pass.
    """
    grants.prepared(context, wanted)  # a folder that cannot be granted is refused before a turn is spent
    installed = [tool for tool in HEADLESS_TOOLS if find_cli(tool, context.cli_env, context.cache)]
    tools = list(dict.fromkeys(wanted.providers)) or installed or list(HEADLESS_TOOLS)
    left_out = {}
    for tool in tools:
        try:
            _pass_checks(context, tool, wanted.github, url, tell)
        except SwitchboardError as error:
            if wanted.providers or error.code == "cancelled":
                raise
            left_out[tool] = error
    passed = tuple(tool for tool in tools if tool not in left_out)
    if not passed:
        causes = " ".join(f"{HEADLESS_TOOLS[tool]}: {error}" for tool, error in left_out.items())
        raise Refusal("unavailable", "No CLI passed its checks, so nothing was granted.", causes)
    return Enabled(grants.give(context, wanted.but(providers=passed)), left_out)


def _pass_checks(context: Context, tool: str, github: bool, url: str, tell: Callable[[str], None]) -> None:
    def is_due(*kinds: Kind) -> bool:
        statuses = grants.check_statuses(context, SandboxStore(context.home).load(), tool, kinds)
        return any(status.state != "passed" for status in statuses)

    if is_due("qualify"):
        tell(f"Testing {HEADLESS_TOOLS[tool]}'s sandbox, which spends no tokens.")
        _require_passed(qualify(context, [tool], url, Stop().on_signals()))
    if is_due("verify") or (github and is_due("github")):
        tell(f"Having {HEADLESS_TOOLS[tool]} run one command, which spends one short turn.")
        _require_passed(verify(context, Pins(tool), github, Stop().on_signals()))


def _require_passed(results: list[SandboxResult]) -> None:
    for result in results:
        if failed := next((check for check in result.checks if check.status == "failed"), None):
            problem = f"This check failed: {failed.claim}" + (f" ({failed.detail})." if failed.detail else ".")
            raise Refusal("unavailable", problem, grants.CheckStatus(result.kind, result.provider, "failed").next_step)
