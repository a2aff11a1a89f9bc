"""What `switchboard run` shows on stderr while it works."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from switchboard.agents.headless import Progress
from switchboard.cli.output import say
from switchboard.core.text import one_line, printable
from switchboard.headless.choice import Choice
from switchboard.headless.stop import Stop


class Display:
    """A line for each step, and in a terminal, a status line under them."""

    def __init__(self, stop: Stop, *, quiet: bool) -> None:
        self._console = Console(stderr=True, soft_wrap=True)
        self._console.quiet = quiet and not self._console.is_terminal
        self._stop = stop
        self._spinner = Spinner("dots")
        self._started = time.monotonic()
        self._doing = "Choosing a route"
        self._prefix = ""
        self._said = ""  # held back until something follows it, since the last words are the answer

    @contextmanager
    def showing(self, workspace: Path) -> Iterator[None]:
        self._prefix = f"{workspace}/"
        live = Live(console=self._console, get_renderable=self._status, transient=True, refresh_per_second=8)
        if self._console.is_terminal:
            live.start()
        try:
            yield
        finally:
            with suppress(OSError):  # the terminal may have been closed
                live.stop()

    def route(self, choice: Choice) -> None:
        self._doing = "Working"
        conserving = " · conserving usage" if choice.selection and choice.selection.conserved else ""
        self._print(f"{choice.offer.label} on account {choice.account.name}{conserving}", "bold")

    def progress(self, progress: Progress) -> None:
        if self._said and progress.kind != "attempt":
            self._print(self._said, "")
        self._said = progress.text.strip() if progress.kind == "text" else ""
        if progress.kind == "tool":
            self._print(f"  {one_line(progress.text.replace(self._prefix, ''))}", "dim")
        elif progress.kind == "attempt":
            self._print(one_line(progress.text, 1000), "cyan")
        elif progress.kind == "notice":
            self._print(one_line(progress.text, 500), "yellow")
        elif progress.kind == "warning" and not self._console.quiet:
            self._print(one_line(progress.text, 1000), "yellow")
        elif progress.kind == "warning":  # a program's log gets these too
            with suppress(OSError):
                say(f"switchboard: {one_line(progress.text, 1000)}", err=True)

    def _print(self, text: str, style: str) -> None:
        with suppress(OSError):
            self._console.print(Text(printable(text), style))

    def _status(self) -> Spinner:
        seconds = int(time.monotonic() - self._started)
        doing = "Stopping" if self._stop.cause else one_line(self._said, 50) or self._doing
        self._spinner.text = Text(f"{doing} ({seconds} s · Ctrl-C stops)", "dim")
        return self._spinner
