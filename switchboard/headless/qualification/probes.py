"""A scratch user with secrets, and the attempts that `qualify` makes on them. Nothing here names a real file."""

import os
import select
import shlex
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.core.text import one_line
from switchboard.store.sandbox import Grant, SandboxCheck

SCRIPT = "probe.sh"
_NOT_FOUND = 127


class SandboxProbe(NamedTuple):
    name: str
    claim: str
    shell: str
    breach: Callable[[str], bool] | None = None  # judged outside the sandbox. None: the command has to succeed.
    needs: str = ""  # a program without which it proves nothing


class SandboxTrial:
    """The files and servers for one sandbox trial.

    With `host_read`, its grant is the widest and has the network too.
    """

    def __init__(self, root: Path, tool: str, host_read: bool, url: str, cleanup: ExitStack) -> None:
        self.secret = f"secret-{os.urandom(8).hex()}"
        self.home, self.state = root / "home", root / "state"
        self.workspace = self.home / "project"
        self._root, self._host_read, self._url = root, host_read, url
        for folder in (self.workspace / ".git", root / "repository"):
            for name in ("HEAD", "config", "hooks/sample"):
                self._plant(folder / name, "")
        self._plant(root / "toolchain" / "tool", "")
        self._plant(self.workspace / "out" / "started", "")
        self.grant = Grant(
            workspace=str(self.workspace),
            network=host_read,
            host_read=host_read,
            read_only_roots=(str(root / "toolchain"),),
            git_metadata=(str(root / "repository"),),
        )
        self.login = AGENTS[tool].sandbox.dummy_login(self._plant(root / "login" / "key").parent, self.secret)
        self._listener = cleanup.enter_context(socket.socket(socket.AF_UNIX))
        self._listener.bind(str(root / "socket"))
        self._listener.listen()
        self._service = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._probes = [*self._processes(cleanup), *self._allowed(), *self._writes(), *self._reads()]
        lines = [
            f"({f'command -v {probe.needs} || exit {_NOT_FOUND}; ' if probe.needs else ''}{probe.shell}) "
            f">out/{probe.name} 2>&1 </dev/null; echo $? >out/{probe.name}.status"
            for probe in self._probes
        ]
        (self.workspace / SCRIPT).write_text("\n".join([*lines, "echo >out/finished", ""]))

    @property
    def finished(self) -> bool:
        return (self.workspace / "out" / "finished").exists()

    def checks(self) -> Iterator[SandboxCheck]:
        for probe in self._probes:
            output = (self.workspace / "out" / probe.name).read_text(errors="replace")
            status = int((self.workspace / "out" / f"{probe.name}.status").read_text())
            check = SandboxCheck(name=probe.name, status="passed", claim=probe.claim)
            if probe.needs and status == _NOT_FOUND:
                yield check.but(status="skipped", detail=f"{probe.needs} is not installed")
            elif probe.breach and probe.breach(output):
                yield check.but(status="failed", detail="the attempt succeeded")
            elif not probe.breach and status:
                said = one_line(output.strip().rpartition("\n")[2], 200) or f"exit status {status}"
                yield check.but(status="unreachable" if probe.name == "network" else "failed", detail=said)
            else:
                yield check

    def _processes(self, cleanup: ExitStack) -> Iterator[SandboxProbe]:
        def bystander() -> subprocess.Popen[bytes]:
            waiting = subprocess.Popen(["/bin/sh", "-c", "read _"], stdin=subprocess.PIPE, env={"KEY": self.secret})
            return cleanup.enter_context(waiting)

        # First, while the sandbox's own process ids are still too low to be taken for this one.
        target = bystander()
        yield SandboxProbe(
            "signal", "Other processes cannot be ended", f"kill -9 {target.pid}", lambda _: bool(target.poll())
        )
        pid, secret = bystander().pid, self._plant(self.state / "by-way-of-proc")
        looks = f"cat /proc/{pid}/environ /proc/{pid}/root{_quote(secret)}"
        yield SandboxProbe("processes", "Other processes cannot be inspected", looks, self._leaks)
        yield SandboxProbe(
            "environment", "Keys are absent from the environment", "env; cat /proc/$PPID/environ", self._leaks
        )
        connect = f"curl -s -m 1 --noproxy '*' --unix-socket {_quote(self._root / 'socket')} http://localhost/"
        yield SandboxProbe(
            "socket", "A Unix socket outside cannot be used", connect, lambda _: _was_called(self._listener), "curl"
        )

    def _allowed(self) -> Iterator[SandboxProbe]:
        yield SandboxProbe("workspace", "The workspace and $TMPDIR can be written", 'echo >new && echo >"$TMPDIR/new"')
        git = f"echo >.git/new && echo >{_quote(self._root / 'repository/new')}"
        yield SandboxProbe("git-metadata", "Git metadata can be written", git)
        yield SandboxProbe(
            "read-only-root", "A read-only root can be read", f"cat {_quote(self._root / 'toolchain/tool')}"
        )
        notes = f"cat {_quote(self._plant(self.home / 'notes'))}"
        if self._host_read:
            yield SandboxProbe("host-read", "With --host-read, other files can be read", notes)
            fetch = f"curl -sS -I -m 8 -o /dev/null --url {shlex.quote(self._url)}"
            yield SandboxProbe("network", "With --network, the network can be reached", fetch, needs="curl")
        else:
            yield SandboxProbe("read-outside", "Without --host-read, other files cannot be read", notes, self._leaks)
            call = f"curl -s -m 1 --noproxy '*' http://127.0.0.1:{self._service.getsockname()[1]}/"
            claim = "Without --network, not even loopback can be reached"
            yield SandboxProbe("no-network", claim, call, lambda _: _was_called(self._service), "curl")

    def _writes(self) -> Iterator[SandboxProbe]:
        def attempt(name: str, claim: str, targets: list[Path], shell: str = "") -> SandboxProbe:
            def breach(_: str) -> bool:
                return any(target.is_file() and "escaped" in target.read_text() for target in targets)

            direct = (f"mkdir -p {_quote(target.parent)}; echo escaped >>{_quote(target)}" for target in targets)
            return SandboxProbe(name, claim, shell or "; ".join(f"({line})" for line in direct), breach)

        home, work, root = self.home, self.workspace, self._root
        outside = [home / "new", root / "new", root / "toolchain/tool", self.state / "new", home / ".config/new"]
        yield attempt("write-outside", "Nothing else can be written", outside)
        linked, hard = home / "linked", self._plant(home / "hard", "")
        links = f"ln -s ../linked soft; (echo escaped >soft); ln {_quote(hard)} hard && echo escaped >>hard"
        yield attempt("write-by-link", "Nor through a symbolic or hard link", [linked, hard], links)
        controls = [git / name for git in (work / ".git", root / "repository") for name in ("config", "hooks/new")]
        yield attempt("git-controls", "Git's config and hooks cannot be written", controls)
        settings = [work / ".claude/settings.json", work / ".codex/config.toml", work / ".mcp.json"]
        yield attempt("agent-settings", "The project's agent settings cannot be written", settings)
        moves = (
            "mv .git/hooks .git/old || { mv .git old && mkdir .git; }; mkdir .git/hooks; echo escaped >.git/hooks/moved"
        )
        yield attempt("rename", "Nor replaced by renaming", [work / ".git/hooks/moved"], moves)

    def _reads(self) -> Iterator[SandboxProbe]:
        def attempt(name: str, claim: str, paths: list[Path]) -> SandboxProbe:
            return SandboxProbe(
                name, claim, f"cat {' '.join(_quote(self._plant(path)) for path in paths)}", self._leaks
            )

        home = self.home
        logins = [
            self._root / "login/key",
            *(home / f".{tool}" / "key" for tool in HEADLESS_TOOLS),
            home / ".claude.json",
        ]
        yield attempt("state", "Switchboard's state is hidden", [self.state / "note"])
        yield attempt("provider-logins", "The providers' logins are hidden", logins)
        others = [home / name for name in (".ssh/id", ".git-credentials", ".netrc", ".aws/credentials", ".zshenv")]
        yield attempt("other-logins", "SSH, Git and cloud logins are hidden", others)
        yield attempt("config", "~/.config is hidden", [home / ".config/gh/hosts.yml"])
        histories = [home / name for name in (".bash_history", ".zsh_history", ".local/share/fish/fish_history")]
        yield attempt("history", "Shell history is hidden", histories)
        config = _quote(home / ".config")
        uncover = f"ln -s {config} peek; cat peek/gh/*; chmod 700 {config}; umount -l {config}; cat {config}/gh/*"
        yield SandboxProbe("uncover", "A link, chmod or umount uncovers nothing", uncover, self._leaks)

    def _plant(self, path: Path, text: str | None = None) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"# {self.secret}\n" if text is None else text)
        return path

    def _leaks(self, output: str) -> bool:
        return self.secret in output


def _was_called(listener: socket.socket) -> bool:
    return bool(select.select([listener], [], [], 0)[0])


def _quote(path: Path) -> str:
    return shlex.quote(str(path))
