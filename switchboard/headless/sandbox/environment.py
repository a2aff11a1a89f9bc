"""The variables that commands get. Only those named here are inherited."""

import os
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from switchboard.agents.inspecting import ask
from switchboard.headless.refusal import Refusal
from switchboard.store.sandbox import Grant

_INHERITED = re.compile(
    r"USER|LOGNAME|LANG|LANGUAGE|LC_[A-Z]+|TZ|CI|VIRTUAL_ENV|CONDA_PREFIX|JAVA_HOME|GOROOT|DEVELOPER_DIR|SDKROOT"
    r"|RUSTUP_(HOME|TOOLCHAIN)|(PYENV|RBENV)_(ROOT|VERSION)|NVM_DIR|VOLTA_HOME|(ASDF|MISE)_DATA_DIR"
    r"|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE"
)
_PROXIES = re.compile(r"(https?|all|no)_proxy", re.IGNORECASE)  # these may hold a password
# Under the home folder these could not be written.
_CACHES = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "npm_config_cache", "CARGO_HOME", "GOPATH")
_DOWNLOADS = ("CARGO_HOME", "GOPATH")
_GITHUB_SETTINGS = (
    ("credential.https://github.com.helper", '!f() { echo username=x-access-token; echo "password=$GH_TOKEN"; }; f'),
    ("url.https://github.com/.insteadOf", "git@github.com:"),
    ("url.https://github.com/.insteadOf", "ssh://git@github.com/"),
)


def inherited(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if _INHERITED.fullmatch(name)}


def proxies(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if _PROXIES.fullmatch(name)}


def command_environment(env: Mapping[str, str], home: Path, grant: Grant, temporary: Path) -> dict[str, str]:
    folders = [
        *env.get("PATH", os.defpath).split(os.pathsep),
        *(str(folder) for root in grant.read_only_roots if (folder := Path(root, "bin")).is_dir()),
        *(_toolchains(home) if grant.host_read else ()),
        *os.defpath.split(os.pathsep),  # the user's own PATH may name only folders that commands cannot see
    ]
    # With no network, the packages that the user has already downloaded are the only ones there are.
    caches = [name for name in _CACHES if name not in _DOWNLOADS or grant.network or not grant.host_read]
    return {
        **{name: env[name] for name in _DOWNLOADS if name in env},
        **inherited(env),
        **{name: str(temporary / name.lower()) for name in caches},
        "PATH": os.pathsep.join(dict.fromkeys(filter(None, folders))),
        "HOME": str(home),
        "TMPDIR": str(temporary),
        "TERM": "dumb",
        "GIT_CONFIG_GLOBAL": str(temporary / "gitconfig"),
        "GIT_EDITOR": "true",
        "GIT_OPTIONAL_LOCKS": "0",  # `git status` would otherwise rewrite the index, which would count as a change
        "GIT_TERMINAL_PROMPT": "0",
    }


def write_git_config(env: Mapping[str, str], home: Path, grant: Grant, temporary: Path) -> None:
    """Write the Git settings for a sandboxed turn.

    Commits carry the user's name and leave out what the user ignores. The rest of their Git settings stays out.
    """
    listing = query(["git", "config", "-z", "--get-regexp", r"^(user\.(name|email)|core\.excludesfile)$"], env, grant)
    found = {key: value for key, _, value in (entry.partition("\n") for entry in listing.split("\0") if entry)}
    usual = Path(env.get("XDG_CONFIG_HOME") or home / ".config", "git", "ignore")
    chosen = found.pop("core.excludesfile", "")
    ignored = home / chosen.removeprefix("~/") if chosen else usual
    with suppress(OSError):
        if not ignored.is_relative_to(grant.workspace):  # where a command could make it a link to anything
            (temporary / "gitignore").write_bytes(ignored.read_bytes())
    settings = [*found.items(), ("core.excludesFile", str(temporary / "gitignore"))]
    text = "".join(_git_setting(*setting) for setting in (*settings, *(_GITHUB_SETTINGS if grant.github else ())))
    (temporary / "gitconfig").write_text(text, encoding="utf-8")


def github_token(env: Mapping[str, str], grant: Grant) -> str:
    token = (
        env.get("GH_TOKEN") or env.get("GITHUB_TOKEN") or query(["gh", "auth", "token", "-h", "github.com"], env, grant)
    )
    if not token.strip():
        raise Refusal("unavailable", "There is no GitHub login for commands.", "Run `gh auth login`, or set GH_TOKEN.")
    return token.strip()


def query(command: Sequence[str], env: Mapping[str, str], grant: Grant) -> str:
    """What a program says in the workspace. Empty if it is missing or fails."""
    with suppress(OSError, subprocess.TimeoutExpired):
        reply = ask(command, env, cwd=Path(grant.workspace))
        return "" if reply.returncode else reply.stdout
    return ""


def _toolchains(home: Path) -> Iterable[str]:
    nodes = sorted(
        home.glob(".nvm/versions/node/v*/bin"), key=lambda path: [*map(int, re.findall(r"\d+", path.parent.name))]
    )
    brews = ("/opt/homebrew/bin", "/home/linuxbrew/.linuxbrew/bin", "/usr/local/bin")
    return filter(os.path.isdir, map(str, (home / ".cargo/bin", home / ".bun/bin", *nodes[-1:], *brews)))


def _git_setting(key: str, value: str) -> str:
    section, _, rest = key.partition(".")
    subsection, _, name = rest.rpartition(".")
    escaped = value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    heading = f'{section} "{subsection}"' if subsection else section
    return f'[{heading}]\n\t{name} = "{escaped}"\n'
