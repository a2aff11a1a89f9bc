"""Grants, and whether they and the checks behind them still hold."""

import os
import platform
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from switchboard import __version__
from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.installed import InstalledCli, find_cli
from switchboard.agents.paths import real_path
from switchboard.core.headless.records import Requirements
from switchboard.errors import SwitchboardError
from switchboard.headless import places
from switchboard.headless.accounts import build_problem
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import environment
from switchboard.store.sandbox import Grant, Kind, Native, SandboxResult, SandboxStore
from switchboard.store.times import now_ms

VALID_DAYS = 30
VALID_MS = VALID_DAYS * 86_400_000
MAX_ROOTS = 32


class CheckStatus(NamedTuple):
    """How one kind of check stands for one provider."""

    kind: Kind
    provider: str
    state: Literal["passed", "missing", "failed", "stale"]
    why: str = ""
    result: SandboxResult | None = None

    @property
    def next_step(self) -> str:
        verb = {"qualify": "qualify", "verify": "verify", "github": "verify --github"}[self.kind]
        return f"Run `switchboard native {verb} --provider {self.provider}`."

    @property
    def problem(self) -> str:
        name = "verify --github" if self.kind == "github" else self.kind
        return f"`native {name}` for {self.provider} {self.why}"


def installed(context: Context, tool: str) -> InstalledCli:
    cli = find_cli(tool, context.cli_env, context.cache)
    if problem := build_problem(tool, cli):
        raise Refusal("unavailable", f"{HEADLESS_TOOLS[tool]}: {problem[0]}.", problem[1])
    assert cli is not None
    return cli


def build_of(context: Context, cli: InstalledCli) -> str:
    """Describe the CLI, its sandbox and this release.

    A result counts only for this software. Raises if the CLI has no sandbox here.
    """
    sandbox = AGENTS[cli.tool].sandbox.sandbox(context.cli_env)
    return f"{HEADLESS_TOOLS[cli.tool]} {cli.version}, {sandbox}, Switchboard {__version__}, {platform.system()}"


def check_statuses(context: Context, saved: Native, tool: str, kinds: Sequence[Kind]) -> Iterator[CheckStatus]:
    build = missing = ""
    if any(saved.result(kind, tool) for kind in kinds):
        try:
            build = build_of(context, installed(context, tool))
        except SwitchboardError as error:
            missing = error.message.rstrip(".")
    for kind in kinds:
        result = saved.result(kind, tool)
        if result is None:
            yield CheckStatus(kind, tool, "missing", "has not been run")
        elif not result.passed:
            yield CheckStatus(kind, tool, "failed", "failed", result)
        elif result.build != build:
            yield CheckStatus(kind, tool, "stale", f"was run on another build ({missing or result.build})", result)
        elif not 0 <= now_ms() - result.checked_at_ms < VALID_MS:
            yield CheckStatus(kind, tool, "stale", f"is not from the last {VALID_DAYS} days", result)
        else:
            yield CheckStatus(kind, tool, "passed", "", result)


def require_checks(context: Context, saved: Native, tool: str, kinds: Sequence[Kind]) -> None:
    for check in check_statuses(context, saved, tool, kinds):
        if check.state != "passed":
            raise Refusal("unavailable", f"{check.problem}.", check.next_step)


def with_grant(context: Context, requirements: Requirements, workspace: Path) -> Requirements:
    """Add native execution to a new session's requirements if its workspace has a grant, even a stale one."""
    if SandboxStore(context.home).load().grant(workspace):
        return requirements.model_copy(update={"native_execution": True})
    return requirements


def usable_grant(context: Context, tool: str, workspace: Path | None) -> Grant:
    """Give the workspace's grant if this provider may run commands there now. Otherwise raise a `Refusal`."""
    saved = SandboxStore(context.home).load()
    grant = saved.grant(workspace) if workspace else None
    if grant and tool not in grant.providers:
        advice = f"Grant it with `--provider {tool}` too, or run `switchboard native revoke` there."
        raise Refusal("unavailable", f"the workspace's grant for commands leaves out {tool}.", advice)
    try:
        require_checks(context, saved, tool, _needed(grant.github if grant else False))
    except Refusal as error:
        raise Refusal(error.code, error.message, "Run `switchboard native enable` in the workspace.") from None
    if grant is None:
        advice = "Run `switchboard native enable` in it."
        raise Refusal("unavailable", "the workspace has no grant for commands.", advice)
    try:
        _check_paths(context, grant)
        if os.stat(grant.workspace).st_ino != grant.inode:
            raise Refusal("unavailable", "The folder has been replaced.")
    except Refusal as error:
        advice = f"{error.message} Run `switchboard native grant` there again, or `switchboard native revoke`."
        raise Refusal("unavailable", "the workspace's grant for commands is stale.", advice) from None
    return grant


def obstacle(context: Context, tool: str, workspace: Path | None) -> tuple[str, str] | None:
    try:
        grant = usable_grant(context, tool, workspace)
        if grant.github:
            environment.github_token(context.cli_env, grant)
    except SwitchboardError as error:
        return error.message.rstrip("."), error.next_step
    return None


def prepared(context: Context, wanted: Grant) -> Grant:
    """Resolve a grant's paths, and refuse any that commands must not have. Nothing is saved.

    An empty string in `git_metadata` stands for all of the workspace's external Git folders.
    """
    if len(wanted.read_only_roots) > MAX_ROOTS:
        raise Refusal("invalid_request", f"There are more than {MAX_ROOTS} read-only roots.", "Use --host-read.")
    grant = wanted.but(
        network=wanted.network or wanted.github,
        inode=os.stat(wanted.workspace).st_ino,
        read_only_roots=tuple(dict.fromkeys(str(real_path(root)) for root in wanted.read_only_roots)),
        git_metadata=_git_folders(context, wanted),
        granted_at_ms=now_ms(),
    )
    _check_paths(context, grant)
    return grant


def give(context: Context, wanted: Grant) -> Grant:
    """Replaces the workspace's grant. With no provider named, it is for all that have passed their checks."""
    store, workspace = SandboxStore(context.home), Path(wanted.workspace)
    saved, kinds = store.load(), _needed(wanted.github)
    grant = prepared(context, wanted)
    providers = tuple(dict.fromkeys(wanted.providers))
    if not providers:
        states = {
            tool: [found.state for found in check_statuses(context, saved, tool, kinds)] for tool in HEADLESS_TOOLS
        }
        ready = tuple(tool for tool in HEADLESS_TOOLS if set(states[tool]) == {"passed"})
        providers = ready or (
            max(HEADLESS_TOOLS, key=lambda tool: states[tool].count("passed")),
        )  # to name the next step
    for tool in providers:
        require_checks(context, saved, tool, kinds)
    grant = grant.but(providers=providers)
    store.set_grant(workspace, grant)
    return grant


def revoke(context: Context, workspace: Path) -> bool:
    """Remove the workspace's grant, and say whether it had one."""
    store = SandboxStore(context.home)
    if found := store.load().grant(workspace) is not None:
        store.set_grant(workspace, None)
    return found


def external_git_folders(context: Context, grant: Grant) -> list[str]:
    """List the workspace's Git folders that lie outside it.

    A repository's subfolder has none: Git would take the files that it cannot see for deleted, and commit that.
    """
    if not os.path.lexists(Path(grant.workspace, ".git")):
        return []
    listing = environment.query(["git", "rev-parse", "--git-common-dir", "--git-dir"], context.cli_env, grant)
    folders = (os.path.realpath(os.path.join(grant.workspace, line)) for line in listing.splitlines())
    return [folder for folder in dict.fromkeys(folders) if not Path(folder).is_relative_to(grant.workspace)]


def _needed(github: bool) -> tuple[Kind, ...]:
    return ("qualify", "verify", "github") if github else ("qualify", "verify")


def _git_folders(context: Context, wanted: Grant) -> tuple[str, ...]:
    """Check the Git folders that a grant asks for.

    Only the workspace's own: the option must not become a way to make any folder writable.
    """
    if not wanted.git_metadata:
        return ()
    if not os.path.lexists(Path(wanted.workspace, ".git")):
        advice = "Grant the top folder of a repository or worktree, or leave out --git-metadata."
        raise Refusal("invalid_request", "The workspace has no .git.", advice)
    own = external_git_folders(context, wanted)
    named = [os.path.realpath(path) for path in wanted.git_metadata if path]
    for path in named:
        if path not in own and Path(path) != Path(wanted.workspace, ".git"):
            advice = "Give --git-metadata without a path to have them found."
            raise Refusal("invalid_request", f"{path} is not one of this workspace's Git folders.", advice)
    # A worktree needs both its own folder and the repository's that holds it.
    return tuple(folder for folder in own if "" in wanted.git_metadata or any(map(Path(folder).is_relative_to, named)))


def _check_paths(context: Context, grant: Grant) -> None:
    home, private = places.user_home(context), places.private_paths(context)
    writable = (grant.workspace, *grant.git_metadata)
    for text in (*writable, *grant.read_only_roots):
        path = Path(text)
        if not text.isprintable():
            raise Refusal("invalid_request", f"{text!r} is not a printable UTF-8 path.", "Rename it.")
        if not os.path.exists(path) or os.path.realpath(path) != text:
            raise Refusal("invalid_request", f"{path} is missing, or has become a link.", "Name an existing folder.")
        if home.is_relative_to(path):
            advice = (
                "Name a project's folder." if text in writable else "Name a toolchain's folder, or use --host-read."
            )
            raise Refusal("invalid_request", f"{path} is or holds your home folder.", advice)
        for place in private:
            if places.within(path, place) or (text in writable and places.within(place, path)):
                problem = f"{path} overlaps {place}, which commands must never see."
                raise Refusal("invalid_request", problem, "Name another folder.")
