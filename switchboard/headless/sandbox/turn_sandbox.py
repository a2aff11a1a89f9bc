"""Turns a grant into the rules for commands, and accounts for what they did beyond the workspace's files."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from switchboard.agents.headless import PROTECTED_NAMES, TurnReport
from switchboard.agents.paths import real_path
from switchboard.agents.sandbox import Access, Commands
from switchboard.core.headless.records import Change, SandboxSetup
from switchboard.core.network import extra_ca_files
from switchboard.headless import places, snapshot
from switchboard.headless.context import Context, new_id
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import environment
from switchboard.headless.workspace import Workspace
from switchboard.store.sandbox import Grant


class TurnSandbox:
    """Sets up the sandbox in which a turn's commands run.

    `commands` are the rules, and `secrets` the values of their further variables. `cleanup` undoes the set-up.

    `note` gets the planned set-up before anything is made in the workspace, so that a kill leaves nothing unknown.
    """

    def __init__(
        self,
        context: Context,
        workspace: Workspace,
        grant: Grant,
        cleanup: ExitStack,
        *,
        mount_points: Sequence[str] = (),
        writes_git: bool = True,
        note: Callable[[SandboxSetup], None] = lambda setup: None,
    ) -> None:
        self._note = note
        self._mount_points = mount_points
        self._writes_git = writes_git
        self._undo = cleanup.enter_context(ExitStack())
        self._stand_ins: list[str] = []
        self._rules: dict[Path, Access] = {}
        self._watched: dict[str, str | None] = {}
        secrets = environment.proxies(context.cli_env) if grant.network else {}
        if grant.github:
            secrets["GH_TOKEN"] = environment.github_token(context.cli_env, grant)
        try:
            self._metadata = {root: snapshot.take(root) for root in places.outermost(map(Path, grant.git_metadata))}
            temporary = self._undo.enter_context(places.scratch_folder(context))
            variables = self._prepare(context, workspace, grant, temporary)
        except OSError as error:
            problem = f"Cannot prepare the sandbox: {error.filename}: {error.strerror}."
            raise Refusal("unavailable", problem, "Fix its permissions, or free some space.") from None
        self.commands = Commands(
            grant.network, grant.host_read, self._rules, variables, tuple(secrets), _guidance(grant)
        )
        self.secrets = secrets
        self.setup = SandboxSetup(temporary=str(temporary), stand_ins=tuple(self._stand_ins), watched=self._watched)

    def close(self) -> list[str]:
        """Undo the set-up once the commands have ended. Gives the paths that were put back, or raises OSError."""
        self._undo.close()
        return _restore(self.setup)

    def settle(self, report: TurnReport) -> list[Change]:
        """Close the sandbox, and list the changes to external Git folders. Putting a path back fails the turn."""
        for path in self.close():
            report.terminal, report.failure = "failed", "policy"
            report.detail = f"A command changed {path}, which could run a program later. That has been undone."
        changes = []
        for root, before in self._metadata.items():
            found = snapshot.compare(before, snapshot.take(root))
            if found is None:
                raise PermissionError(root)
            changes += [change.but(path=str(root / change.path)) for change in found]
        return changes

    def _prepare(self, context: Context, workspace: Workspace, grant: Grant, temporary: Path) -> dict[str, str]:
        """Makes the rules, and gives the commands' variables."""
        home = places.user_home(context)
        environment.write_git_config(context.cli_env, home, grant, temporary)
        variables = environment.command_environment(context.env, home, grant, temporary)
        readable = [*grant.read_only_roots, "/etc/resolv.conf", *extra_ca_files(context.env)]
        if grant.github and (gh := shutil.which("gh", path=context.cli_env.get("PATH"))):
            readable.append(gh)
            (temporary / "bin").mkdir()  # the one on PATH may be a link in a folder that cannot be seen
            (temporary / "bin" / "gh").symlink_to(os.path.realpath(gh))
            variables["PATH"] += f"{os.pathsep}{temporary / 'bin'}"
        for path in () if grant.host_read else map(Path, map(os.path.realpath, readable)):
            if os.path.exists(path) and not path.is_relative_to(workspace.folder):
                self._rules[path] = "read"
        self._open(workspace, grant, temporary)
        self._rules |= {path: "read" for path in workspace.barred if places.within(path, workspace.folder)}
        self._hide(context, workspace.folder, [path for path, left in workspace.barred.items() if left == "none"])
        return variables

    def _open(self, workspace: Workspace, grant: Grant, temporary: Path) -> None:
        own = workspace.folder / ".git"
        git_folders = [own] if self._writes_git and (own / "HEAD").exists() and not own.is_symlink() else []
        git_folders += map(Path, grant.git_metadata)
        self._rules |= dict.fromkeys((workspace.folder, temporary, *git_folders), "write")
        for path in workspace.read_only:
            if path.exists() and places.INSTALLED.isdisjoint(path.relative_to(workspace.folder).parts):
                self._guard(path)
        coverable = [workspace.folder / name for name in PROTECTED_NAMES]
        others = []
        for folder in git_folders:
            controls = places.git_controls(folder)
            coverable += controls[0]
            others += controls[1]
        names = self._mount_points
        for path in (*coverable, *(folder / name for folder in (workspace.folder, *git_folders) for name in names)):
            if not os.path.lexists(path):
                self._undo.callback(_remove_if_empty, path)
                self._stand_ins.append(str(path))
        self._note(SandboxSetup(temporary=str(temporary), stand_ins=tuple(self._stand_ins), watched={}))
        for path in coverable:
            with suppress(OSError):  # Git does not see an empty folder, as it would an empty file
                path.mkdir()
        for path in (*coverable, *others):
            self._guard(path)

    def _guard(self, path: Path) -> None:
        if path.is_symlink():
            self._watched[str(path)] = os.readlink(path)
        elif not path.exists() and path.name not in ("modules", "worktrees"):
            self._watched[str(path)] = None
        real = real_path(path)
        if real.exists() and any(self._rules.get(parent) == "write" for parent in real.parents):
            self._rules.setdefault(real, "read")

    def _hide(self, context: Context, workspace: Path, unreadable: list[Path]) -> None:
        sockets = (path for path in places.sockets() if not path.is_relative_to(workspace))
        hidden = places.outermost(
            (*places.private_paths(context), *places.launch_folders(context), *sockets, *unreadable)
        )
        shown = {path: access for path, access in self._rules.items() if not places.within(path, *hidden)}
        self._rules = {**shown, **dict.fromkeys(filter(os.path.exists, hidden), "none")}


def dismantle(setup: SandboxSetup) -> list[str]:
    """Clear up after a turn that could not do so itself. Gives the paths that were put back, or raises OSError."""
    shutil.rmtree(setup.temporary, ignore_errors=True)
    for folder in setup.stand_ins:
        _remove_if_empty(Path(folder))
    return _restore(setup)


def _restore(setup: SandboxSetup) -> list[str]:
    """Puts back each watched path that has changed, and keeps what was there under another name."""
    changed = []
    for path, target in setup.watched.items():
        now = os.readlink(path) if os.path.islink(path) else None
        if now != target or (target is None and os.path.exists(path)):
            with suppress(FileNotFoundError):  # also when its folder has gone
                if os.path.lexists(path):
                    os.rename(path, f"{path}.{new_id('refused')}")
                if target:
                    os.symlink(target, path)
            changed.append(path)
    return changed


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _guidance(grant: Grant) -> str:
    roots = "".join(f", {root}" for root in grant.read_only_roots)
    network = "network access" if grant.network else "no network, loopback included"
    readable = "most of the host" if grant.host_read else f"the workspace{roots} and the system's folders"
    return (
        f"Shell commands run in a sandbox with {network}. They can read {readable}, and write only to the "
        "workspace, its Git metadata and $TMPDIR, which is deleted after this turn. /tmp, the home folder, and Git's "
        "config and hooks cannot be written. Nothing can be run outside the sandbox: if it stops you, say so."
        + (" gh and git are signed in to GitHub." if grant.github else "")
    )
