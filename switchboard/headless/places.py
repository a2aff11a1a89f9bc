"""The paths that commands never see, and the parts of a Git folder that they never change."""

import os
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.paths import real_path
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.launch.spawning import CONFIG_FILE

# Packages ship folders such as .claude, and an installer must be able to replace them.
INSTALLED = frozenset({"node_modules", "site-packages"})
_UNDER_HOME = (
    ".config",
    # Logins. A shell's start-up files are where provider keys are exported.
    ".ssh .gnupg .aws .azure .kube .docker .netrc .git-credentials .git-credential-cache .npmrc .pypirc .Xauthority",
    ".cargo/credentials .cargo/credentials.toml .password-store .local/share/keyrings .env",
    ".bashrc .bash_profile .bash_login .profile .zshrc .zshenv .zprofile .zlogin",
    # History, beside the names that end in _history.
    ".history .histfile .zhistory .zsh_sessions .bash_sessions .local/share/fish .local/share/atuin",
    ".local/share/nushell .local/state/bash .local/state/zsh",
    # Browsers, mail and messages.
    ".mozilla .thunderbird .pki .var/app snap",
    "Library/Keychains Library/Cookies Library/Safari Library/Mail Library/Messages Library/Containers",
)
_WITH_SPACES = ("Library/Application Support", "Library/Group Containers")
_NAMED_BY = ("XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "GH_CONFIG_DIR", "HISTFILE", "SSH_AUTH_SOCK", "XAUTHORITY")
_SECRETS_NAMED_BY = ("GOOGLE_APPLICATION_CREDENTIALS", "AWS_SHARED_CREDENTIALS_FILE", "CLAUDE_CODE_CLIENT_KEY")
# A container's list of sockets lacks those that its host has mounted into it.
_SERVICES = ("/run/docker.sock", "/run/podman", "/run/containerd", "/run/dbus", "/run/user", "/run/secrets")


def user_home(context: Context) -> Path:
    return real_path(context.env.get("HOME") or Path.home())


def private_paths(context: Context) -> list[Path]:
    """List the places that no turn may see, resolved, whether or not they exist."""
    home, env = user_home(context), context.env
    shell_folders = {home, Path(env.get("ZDOTDIR") or home)}
    paths = [
        context.home,
        *(path for tool in HEADLESS_TOOLS for path in AGENTS[tool].sandbox.credential_paths(env)),
        *(home / name for name in (*" ".join(_UNDER_HOME).split(), *_WITH_SPACES)),
        context.home / "connection.json",  # like the next, it may be a link into a folder of dotfiles
        home / ".config/gh/hosts.yml",
        *(path for folder in shell_folders for glob in (".*_history*", ".zsh*") for path in folder.glob(glob)),
        *(Path(env[name]) for name in (*_NAMED_BY, *_SECRETS_NAMED_BY) if os.path.isabs(env.get(name, ""))),
        *map(Path, _SERVICES),
    ]
    resolved = {real for real in map(real_path, paths) if not str(real).startswith("/dev/")}
    # HISTFILE=/dev/null is common, and a variable may name the home folder itself.
    return outermost(resolved - {home, *home.parents})


def temporary_root(context: Context) -> Path:
    """Where scratch folders go: somewhere that commands can be let into."""
    chosen = real_path(context.env.get("TMPDIR") or "/tmp")
    usable = chosen.is_dir() and not within(chosen, *private_paths(context))
    return chosen if usable else real_path("/tmp")


@contextmanager
def scratch_folder(context: Context) -> Iterator[Path]:
    """Yield a temporary folder. Its name is short, since Unix sockets go under it."""
    with tempfile.TemporaryDirectory(prefix="sb-", dir=temporary_root(context), ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def sockets() -> Iterator[Path]:
    """The Unix sockets that have a file. A read-only mount does not stop a command from talking to tmux or Docker."""
    try:
        addresses = {str(connection.laddr) for connection in psutil.net_connections("unix")}
    except (psutil.Error, OSError):
        problem = "This system does not let you list its Unix sockets, so they cannot be hidden from commands."
        raise Refusal("unavailable", problem, "Sandboxed commands need Linux.") from None
    for address in addresses:
        with suppress(OSError, ValueError):
            if address.startswith("/") and stat.S_ISSOCK(os.stat(address).st_mode):
                yield real_path(address)


def launch_folders(context: Context) -> Iterator[Path]:
    """Yield the folders of the routed sessions that are open now. Each holds its proxy's token and upstream."""
    return (path for path in temporary_root(context).glob("switchboard-*") if os.path.exists(path / CONFIG_FILE))


def outermost(paths: Iterable[Path]) -> list[Path]:
    kept: list[Path] = []
    for path in sorted(paths):
        if not (kept and within(path, kept[-1])):
            kept.append(path)
    return kept


def within(path: Path, *folders: Path) -> bool:
    """Whether a resolved path lies in any of the folders. `is_relative_to` would add tens of milliseconds to a turn."""
    return f"{path}/".startswith(tuple(os.path.join(folder, "") for folder in folders))


def git_controls(folder: Path) -> tuple[list[Path], list[Path]]:
    """List the parts of a Git folder that could make Git run a program later.

    The first list has those that an empty folder can stand in for, and the second has the others.
    """
    others = ("config", "config.worktree", "commondir", "gitdir", "modules", "worktrees")
    return [folder / "hooks"], [folder / name for name in others]
