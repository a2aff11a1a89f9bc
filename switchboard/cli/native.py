"""`switchboard native`."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.paths import real_path
from switchboard.cli.output import json_option, print_fields, print_json, print_table, say, wants_json

if TYPE_CHECKING:
    from switchboard.headless.context import Context
    from switchboard.store.sandbox import Grant, SandboxResult

_PROVIDER = click.Choice(list(HEADLESS_TOOLS))
_STEPS = ("enable", "revoke", "status", "qualify", "verify", "grant")
_url_option = click.option(
    "--url", default="https://github.com/", show_default=True, help="Where the network check sends a HEAD."
)


def _access_options[Command: Callable[..., Any]](command: Command) -> Command:
    options = (
        click.option("--network", is_flag=True, help="Let commands use the network, local services included."),
        click.option("--github", is_flag=True, help="Give commands your GitHub token. This implies --network."),
        click.option(
            "--read-only-root",
            "read_only_roots",
            type=click.Path(exists=True),
            multiple=True,
            help="Let commands read a toolchain.",
        ),
        click.option(
            "--git-metadata",
            metavar="[PATH]",
            is_flag=False,
            flag_value="",
            multiple=True,
            help="Let commands write a worktree's external Git folders. Without PATH they are found.",
        ),
        click.option(
            "--host-read", is_flag=True, help="Let commands read and run all but your logins, settings and history."
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_STEPS)


@click.group(cls=_InOrder, invoke_without_command=True)
@json_option
@click.pass_context
def native(ctx: click.Context) -> None:
    """Let `route` and `run` tasks run sandboxed commands, such as a project's tests, in a workspace.

    `switchboard native enable`, in the project's folder, does all that is needed.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(status)


@native.command()
@click.option("--provider", "providers", type=_PROVIDER, multiple=True, help="The default is all that are installed.")
@_url_option
@json_option
def qualify(providers: tuple[str, ...], url: str) -> int:
    """Try to escape from each CLI's sandbox, on scratch files.

    It needs no login and spends no tokens. The exit status is 1 if a check fails; an unreachable network is no failure.
    """
    from switchboard.headless.context import open_context
    from switchboard.headless.qualification.qualify import qualify
    from switchboard.headless.stop import Stop

    with open_context(os.environ) as context:
        results = qualify(context, providers, url, Stop().on_signals())
    passed = " ".join(f"--provider {result.provider}" for result in results if result.passed)
    return _report(results, passed and f"switchboard native verify {passed}")


@native.command()
@click.option("--provider", "providers", type=_PROVIDER, multiple=True, required=True, help="May be repeated.")
@click.option("--github", is_flag=True, help="Also check that a command can use your GitHub login.")
@click.option("--account", help="Use this account (an id or a name).")
@click.option("--model", help="Use this model (a key from `switchboard models --verbose`).")
@json_option
def verify(providers: tuple[str, ...], github: bool, account: str | None, model: str | None) -> int:
    """Have a real model run one command in a scratch folder.

    This spends one short turn of a signed-in account for each provider.
    """
    from switchboard.headless.choice import Pins
    from switchboard.headless.context import open_context
    from switchboard.headless.qualification.verify import verify
    from switchboard.headless.stop import Stop

    stop, tools = Stop().on_signals(), dict.fromkeys(providers)
    with open_context(os.environ) as context:
        results = [result for tool in tools for result in verify(context, Pins(tool, account, model), github, stop)]
    options = " ".join(f"--provider {tool}" for tool in tools) + (" --github" if github else "")
    passed = all(result.passed for result in results)
    return _report(results, f"switchboard --cwd PROJECT native grant {options}" if passed else "")


@native.command()
@click.option("--provider", "providers", type=_PROVIDER, multiple=True, help="The default is all that are verified.")
@_access_options
@json_option
def grant(providers: tuple[str, ...], **access: Any) -> None:
    """Give every new task in this folder a sandboxed shell.

    This replaces the folder's earlier grant. --provider, --read-only-root and --git-metadata may be repeated.
    """
    from switchboard.headless.context import open_context
    from switchboard.headless.sandbox.grants import give
    from switchboard.headless.workspace import resolve_workspace
    from switchboard.store.sandbox import Grant

    with open_context(os.environ) as context:
        given = give(context, Grant(workspace=str(resolve_workspace(".")), providers=providers, **access))
        _print_grant(context, given)


@native.command()
@click.option("--provider", "providers", type=_PROVIDER, multiple=True, help="The default is all that pass the checks.")
@_access_options
@_url_option
@json_option
def enable(providers: tuple[str, ...], url: str, **access: Any) -> None:
    """Run the checks that are due, and give new tasks here a sandboxed shell.

    This is `qualify`, `verify` and `grant` in one. A check that is due can spend one short turn for each CLI. With no
    options, a grant that this folder already has is renewed as it is.
    """
    from switchboard.headless.context import open_context
    from switchboard.headless.qualification.enabling import enable
    from switchboard.headless.workspace import resolve_workspace
    from switchboard.store.sandbox import Grant, SandboxStore

    with open_context(os.environ) as context:
        workspace = resolve_workspace(".")
        wanted = Grant(workspace=str(workspace), providers=providers, **access)
        earlier = SandboxStore(context.home).load().grant(workspace)
        # A new folder at the same path inherits no access.
        if earlier and earlier.inode == workspace.stat().st_ino and not (providers or any(access.values())):
            wanted = earlier
        enabled = enable(context, wanted, url, lambda step: say(step, err=True))
        for tool, cause in enabled.left_out.items():
            say(f"switchboard: {HEADLESS_TOOLS[tool]} is left out, and takes no tasks here. {cause}", err=True)
        _print_grant(context, enabled.grant)


def _print_grant(context: "Context", given: "Grant") -> None:
    from switchboard.headless.sandbox.grants import external_git_folders
    from switchboard.headless.sandbox.status import grant_json

    row = grant_json(context, given)
    if wants_json():
        print_json({"version": 1, **row})
        return
    print_fields([("Workspace", given.workspace), ("Providers", ", ".join(given.providers)), ("Access", _access(row))])
    say(
        "\nNew tasks here can now run commands."
        + (" To give them the network, add --network." if not given.network else "")
    )
    if set(external_git_folders(context, given)) - set(given.git_metadata):
        say("Its Git metadata lies outside it. To let commands use Git, grant again with --git-metadata.")


@native.command()
@click.argument("workspace", type=click.Path(), default=".")
@json_option
def revoke(workspace: str) -> None:
    """Withdraw the grant of this folder, or of WORKSPACE.

    WORKSPACE need not exist any more. A turn that is already running keeps its shell.
    """
    from switchboard.headless.context import open_context
    from switchboard.headless.sandbox.grants import revoke

    folder = real_path(workspace)
    with open_context(os.environ) as context:
        revoked = revoke(context, folder)
    if wants_json():
        print_json({"version": 1, "workspace": str(folder), "revoked": revoked})
    else:
        say(f"Tasks in {folder} can no longer run commands." if revoked else f"{folder} has no grant.")


@native.command()
@json_option
def status() -> None:
    """Show the checks and the grants, and which are stale."""
    from switchboard.headless.context import local_time, open_context
    from switchboard.headless.sandbox.status import status

    with open_context(os.environ) as context:
        found = status(context)
    if wants_json():
        print_json({"version": 1, **found})
        return
    rows = []
    for check in found["checks"]:
        note = f"until {local_time(check['expiresAtMs'])}" if check["expiresAtMs"] else check["next"]
        if check["state"] == "stale":
            note = f"It {check['reason']}. {note}"
        if check["kind"] != "github" or check["state"] != "missing":
            rows.append((check["provider"], check["kind"], check["state"], note))
    print_table(("Provider", "Check", "State", ""), rows)
    say()
    if not found["grants"]:
        say("No workspace has a grant. Give one with `switchboard native enable`.")
        return
    print_table(("Workspace", "Providers", "Access", "State"), map(_grant_row, found["grants"]))


def _grant_row(row: dict[str, Any]) -> tuple[str, ...]:
    problems = dict.fromkeys(f"{problem['message']} {problem['next']}" for problem in row["problems"])
    return row["workspace"], ", ".join(row["providers"]), _access(row), " ".join(problems) or "ready"


def _access(row: dict[str, Any]) -> str:
    words = ["writes the workspace", *(f"writes {path}" for path in row["gitMetadata"])]
    words += ["reads the host"] if row["hostRead"] else [f"reads {path}" for path in row["readOnlyRoots"]]
    if row["network"]:
        words.append("uses the network")
    if row["github"]:
        words.append("uses your GitHub login")
    return ", ".join(words)


def _report(results: Sequence["SandboxResult"], next_command: str) -> int:
    passed = all(result.passed for result in results)
    if wants_json():
        rows = [{**result.model_dump(), "passed": result.passed} for result in results]
        print_json({"version": 1, "passed": passed, "results": rows})
        return int(not passed)
    for result in results:
        say(f"{result.build}: {result.kind} {'passed' if result.passed else 'FAILED'}\n")
        lines = ((c.name, c.status, f"{c.claim}: {c.detail}" if c.detail else c.claim) for c in result.checks)
        print_table(("Check", "Result", "Expected"), lines)
        say()
    say(f"Next: {next_command}" if next_command else "Commands stay unavailable where a check has failed.")
    return int(not passed)
