"""A throwaway user: a home, a project, dummy logins and the three fakes."""

import contextlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from tools.fakes import Exchange, FakeAnthropic, FakeJev, FakeOpenAI, FakeServer
from tools.harness import logins, processes
from tools.harness.environment import base_environment
from tools.harness.logins import Login
from tools.harness.preloading import STARTUP
from tools.harness.terminal import Terminal

type Overrides = Mapping[str, str | None]
"""Extra variables for one process. None removes a variable."""
type Result = subprocess.CompletedProcess[str]

# The models and rules of the routing spec, for the tests and cassettes that are about those.
SPEC_POLICY: dict[str, Any] = {"lineup": "fixed", "allowPaidCredits": True, "followUps": "pin"}


class _Outside(FakeServer):
    """The proxy that every sandboxed process is given for the internet. It lets nothing by."""

    def respond(self, exchange: Exchange) -> None:
        exchange.send(403, b"The sandbox has no internet.", {"connection": "close"})
        exchange.finished = False


class Sandbox:
    """Live from construction. Leave its `with` block, or call `close`, to clean up."""

    preloading: ClassVar[Mapping[str, str]] = {}  # a preloader's variables; without them, each process starts cold

    def __init__(self, *, login: Login = "api-key", jev: bool = True):
        self._cleanup = contextlib.ExitStack()
        # Short, because Unix sockets go under it; resolved, because the CLIs trust real paths.
        self.root = Path(tempfile.mkdtemp(prefix="sb-")).resolve()
        self._cleanup.callback(shutil.rmtree, self.root, ignore_errors=True)
        self.home, self.project, self.tmp, self.bin = (self.root / name for name in ("home", "project", "tmp", "bin"))
        for folder in (self.home, self.project, self.tmp, self.bin):
            folder.mkdir()
        self.switchboard_home = self.root / "switchboard"
        self.anthropic = self._cleanup.enter_context(FakeAnthropic())
        self.openai = self._cleanup.enter_context(FakeOpenAI())
        self.jev = self._cleanup.enter_context(FakeJev())
        self.outside: FakeServer = self._cleanup.enter_context(_Outside())
        self._cleanup.callback(lambda: processes.end(processes.strays(self.root), patience=0.5))
        self.env = {
            **base_environment(home=self.home, tmp=self.tmp, stubs=self.bin, proxy=self.outside.url),
            **self.preloading,
            "SWITCHBOARD_HOME": str(self.switchboard_home),
            "SWITCHBOARD_CLAUDE_UPSTREAM": self.anthropic.url,
            "SWITCHBOARD_CODEX_UPSTREAM": self.openai.base_url,
        }
        self.use_jev(jev)
        self.login(login)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def use_jev(self, enabled: bool) -> None:
        connection = {"PROVIDER": "typesafe", "BASE_URL": self.jev.url, "API_KEY": logins.JEV_KEY}
        self.env = self._environment({f"SWITCHBOARD_{name}": v if enabled else None for name, v in connection.items()})

    def login(self, login: Login, tool: str | None = None) -> None:
        """Log one CLI in afresh, or both. This rewrites `.claude.json` and `config.toml`."""
        if tool != "codex":
            signed_out = dict.fromkeys(["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"])
            credentials = logins.set_up_claude(self.home, self.project, login)
            self.env = self._environment(signed_out | credentials)
        if tool != "claude":
            logins.set_up_codex(self.home / ".codex", self.project, login, self.openai.url)

    def write_policy(self, settings: Mapping[str, object]) -> Path:
        """Replace the user's policy file. Until this is called there is none, so the shipped policy applies."""
        self.switchboard_home.mkdir(mode=0o700, exist_ok=True)
        path = self.switchboard_home / "policy.json"
        path.write_text(json.dumps(dict(settings)))
        path.chmod(0o600)
        return path

    def wait_for_follow_ups(self) -> None:
        """Have each launch wait for a follow-up's classification, for which a busy machine may need over 250 ms."""
        self.env |= {"PYTHONPATH": STARTUP, "SANDBOX_PATIENT": "1"}

    def conversations(self, tool: str | None = None) -> list[dict[str, Any]]:
        """The saved conversations, least recently written first."""
        paths = sorted(self.switchboard_home.glob("sessions/*.json"), key=_modified)
        saved = [json.loads(path.read_text()) for path in paths]
        return [conversation for conversation in saved if tool in (None, conversation["tool"])]

    def stub(self, name: str, script: str) -> Path:
        """Put a program first on PATH. Without a `#!` line it is a shell script."""
        path = self.bin / name
        path.write_text(script if script.startswith("#!") else f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    def run(self, *args: str, **options: Any) -> Result:
        """Run `switchboard ARGS`, with the options of `execute`."""
        if "SANDBOX_PRELOADER" in self.env:
            options["env"] = {"SANDBOX_COMMAND": "1", **(options.get("env") or {})}
        return self.execute(["switchboard", *args], **options)

    def popen(self, *args: str, **options: Any) -> subprocess.Popen[str]:
        """Start `switchboard ARGS`, with the options of `spawn`."""
        return self.spawn(["switchboard", *args], **options)

    def native(self, tool: str, *args: str, **options: Any) -> Result:
        """Run a CLI straight against its fake, with the options of `execute`."""
        return self.execute(self.native_command(tool, *args), **options)

    def native_command(self, tool: str, *args: str) -> list[str]:
        if tool == "claude":
            return ["/usr/bin/env", f"ANTHROPIC_BASE_URL={self.anthropic.url}", tool, *args]
        return [tool, "-c", f"openai_base_url={self.openai.base_url}", *args]

    def terminal(self, *args: str, **options: Any) -> Terminal:
        """Open `switchboard ARGS` in a terminal, with the options of `open_terminal`."""
        return self.open_terminal(["switchboard", *args], **options)

    def native_terminal(self, tool: str, *args: str, **options: Any) -> Terminal:
        return self.open_terminal(self.native_command(tool, *args), **options)

    def open_terminal(
        self,
        command: Sequence[str],
        *,
        env: Overrides | None = None,
        cwd: Path | None = None,
        size: tuple[int, int] = (160, 50),
    ) -> Terminal:
        folder = Path(tempfile.mkdtemp(prefix="t", dir=self.root))
        terminal = Terminal(command, folder=folder, cwd=cwd or self.project, env=self._environment(env), size=size)
        return self._cleanup.enter_context(terminal)

    def execute(
        self,
        command: Sequence[str],
        *,
        stdin: str = "",
        env: Overrides | None = None,
        cwd: Path | None = None,
        timeout: float = 60,
    ) -> Result:
        process = self.spawn(command, env=env, cwd=cwd, stdin=subprocess.PIPE)
        try:
            stdout, stderr = process.communicate(stdin, timeout)
        except subprocess.TimeoutExpired as error:
            processes.end(processes.family(process.pid))
            error.add_note(f"stdout: {error.stdout!r}\nstderr: {error.stderr!r}")
            raise
        return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)

    def spawn(
        self,
        command: Sequence[str],
        *,
        env: Overrides | None = None,
        cwd: Path | None = None,
        **options: Any,
    ) -> subprocess.Popen[str]:
        """Start a process in its own session, with piped output and no input by default."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(
            command,
            env=self._environment(env),
            cwd=cwd or self.project,
            encoding="utf-8",
            errors="replace",
            **{"start_new_session": True, **pipes, **options},
        )
        self._cleanup.callback(_stop, process)
        return process

    def _environment(self, overrides: Overrides | None) -> dict[str, str]:
        merged = {**self.env, **(overrides or {})}
        return {name: value for name, value in merged.items() if value is not None}


def _modified(path: Path) -> int:
    return path.stat().st_mtime_ns


def _stop(process: subprocess.Popen[str]) -> None:
    if process.poll() is None:
        processes.end(processes.family(process.pid))
    with contextlib.suppress(BrokenPipeError), process:
        pass
