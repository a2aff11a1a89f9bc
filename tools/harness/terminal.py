"""A program in a real terminal, on a tmux server of its own."""

import re
import shutil
import signal
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

from tools.harness import processes

_CONFIG = """\
set -g remain-on-exit on
set -g status off
set -g history-limit 10000
set -s escape-time 0
set -s focus-events on
"""
# The input line of Claude Code or Codex, as opposed to a numbered menu row.
_INPUT_LINE = re.compile(r"^[❯›]\s(?!\d\.)|^[❯›]$", re.MULTILINE)


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        *,
        folder: Path,
        cwd: Path,
        env: Mapping[str, str],
        size: tuple[int, int] = (160, 50),
    ):
        """`folder` is a private place for the tmux socket, and must have a short path."""
        config = folder / "tmux.conf"
        config.write_text(_CONFIG)
        tmux = shutil.which("tmux") or "tmux"
        self._client = [tmux, "-u", "-f", str(config), "-S", str(folder / "socket")]
        self._env = dict(env)
        geometry = ["-x", str(size[0]), "-y", str(size[1])]
        # tmux hands a lone word to a shell, and reads a trailing semicolon as its own separator.
        words = ["/usr/bin/env", *(re.sub(r";$", r"\\;", word) for word in command)]
        started = self._tmux("new-session", "-dPF", "#{pid} #{pane_pid}", "-c", str(cwd), *geometry, *words)
        server, self.pid = map(int, started.split())
        self._server = processes.family(server)[:1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def type(self, text: str) -> None:
        self._tmux("send-keys", "-l", "--", re.sub(r";$", r"\\;", text))

    def keys(self, *names: str) -> None:
        """Press keys by their tmux names, such as `Enter`, `Escape`, `Down` and `C-c`."""
        self._tmux("send-keys", *names)

    def paste(self, text: str) -> None:
        self._tmux("load-buffer", "-", stdin=text)
        self._tmux("paste-buffer", "-dp")

    def submit(self, text: str) -> None:
        """Enter a prompt or a slash command in either CLI."""
        self.wait_until_ready()
        before = Counter(self.capture().splitlines())
        # Pasted, since Codex takes an Enter that follows fast typing for a line break.
        # The space closes the completion menu that a final @marker would leave open.
        self.paste(f"{text} ")
        tail = text.split()[-1][-20:]

        def is_echoed(screen: str) -> bool:
            return any(tail in line or "[Pasted" in line for line in Counter(screen.splitlines()) - before)

        self._wait(is_echoed, f"the echo of {text!r}")
        self.keys("Enter")

    def capture(self, *, history: bool = True) -> str:
        scrollback = ["-S", "-"] if history else []
        lines = self._tmux("capture-pane", "-pJ", *scrollback).splitlines()
        return "\n".join(line.rstrip() for line in lines).rstrip()

    def wait_for(self, text: str | re.Pattern[str], *, count: int = 1, timeout: float = 30) -> str:
        """Return the screen once it shows `text` at least `count` times."""
        pattern = re.compile(re.escape(text)) if isinstance(text, str) else text
        return self._wait(lambda screen: len(pattern.findall(screen)) >= count, repr(text), timeout)

    def wait_until_ready(self, timeout: float = 30) -> str:
        return self._wait(lambda screen: bool(_INPUT_LINE.search(screen)), "an input line", timeout)

    def wait_for_exit(self, timeout: float = 30) -> int:
        self._wait(lambda _: self.exit_status is not None, "the program to exit", timeout)
        return self.exit_status or 0

    @property
    def exit_status(self) -> int | None:
        """None while the program runs, and minus the signal's number if one ended it."""
        shown = self._tmux("display-message", "-p", "#{pane_dead}:#{pane_dead_status}:#{pane_dead_signal}")
        dead, status, number = shown.strip().split(":")
        if status or number:
            # tmux gives the signal's name on macOS, and its number on Linux.
            return int(status or -int(getattr(signal, f"SIG{number.upper()}", number)))
        if dead == "1":
            # tmux 3.3 can miss the signal that tells it to collect the status.
            self._server[0].send_signal(signal.SIGCHLD)
        return None

    def close(self) -> None:
        if self._server and self._server[0].is_running():
            inside = processes.family(self._server[0].pid)
            # Ending the server hangs up on the program, as closing a terminal window does.
            processes.end(self._server)
            processes.end(inside, patience=1)
        self._server = []

    def _wait(self, done: Callable[[str], bool], what: str, timeout: float = 30) -> str:
        deadline = time.monotonic() + timeout
        while not done(screen := self.capture()):
            if time.monotonic() > deadline:
                raise AssertionError(f"Gave up waiting for {what}. The screen:\n{screen}")
            if "Pane is dead" in screen:
                deadline = min(deadline, time.monotonic() + 0.5)
            time.sleep(0.05)
        return screen

    def _tmux(self, *arguments: str, stdin: str = "") -> str:
        result = subprocess.run(
            [*self._client, *arguments],
            input=stdin,
            env=self._env,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=30,
            check=False,
        )
        if result.returncode:
            raise RuntimeError(f"tmux {arguments[0]} failed: {result.stderr.strip()}")
        return result.stdout
