"""Shows how far a long command has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial

QUIET_SECONDS = 1.0  # work that ends sooner shows nothing
LINE_SECONDS = 5.0

type Progress = Callable[[str, int, int], None]  # the step's name, how much of it is done, and its size


@contextmanager
def progress() -> Iterator[Progress]:
    """Show progress on standard error: a bar on a terminal, and otherwise a line now and then."""
    due, on_terminal = time.monotonic() + QUIET_SECONDS, bool(sys.stderr and sys.stderr.isatty())
    with ExitStack() as shown:

        @cache
        def bar() -> Callable[..., None]:
            from rich.console import Console
            from rich.progress import Progress as Bars

            bars = Bars(console=Console(stderr=True), transient=True, redirect_stdout=False)
            return partial(shown.enter_context(bars).update, bars.add_task(""))

        def report(step: str, done: int, total: int) -> None:
            nonlocal due
            if time.monotonic() < due:
                return
            if on_terminal:
                bar()(description=step, completed=done, total=total)
            else:
                due = time.monotonic() + LINE_SECONDS
                print(f"{step}: {100 * done // max(total, 1)}%", file=sys.stderr, flush=True)

        yield report
