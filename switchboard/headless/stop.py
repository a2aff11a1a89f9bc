"""Signals and deadlines. A signal only sets a flag, so it can never cut a save or a clean-up short."""

import signal
import time
from typing import TYPE_CHECKING, Self

from switchboard.headless.refusal import Refusal

if TYPE_CHECKING:  # this module loads before pydantic does, so that the handlers are in place early
    from switchboard.core.headless.outcomes import StopCause

POLL_SECONDS = 0.05
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Stop:
    def __init__(self, outer: "Stop | None" = None) -> None:
        self._outer = outer
        self._cause: StopCause | None = None
        self._deadline = float("inf")

    def on_signals(self) -> Self:
        """Take over SIGINT, SIGTERM and SIGHUP, with any that arrived while start-up had them blocked."""
        for number in _SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # respect nohup
                signal.signal(number, lambda *_: self.cancel())
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _SIGNALS)
        return self

    def after(self, timeout_ms: int | None) -> None:
        if timeout_ms is not None:
            self._deadline = time.monotonic() + timeout_ms / 1000

    def within(self, seconds: int) -> "Stop":
        """Make a `Stop` for one step that has a time limit of its own."""
        inner = Stop(self)
        inner.after(seconds * 1000)
        return inner

    def cancel(self) -> None:
        self._cause = self.cause or "cancelled"

    @property
    def cause(self) -> "StopCause | None":
        """Say why the work must stop, if it must. The first cause counts."""
        return (
            self._cause
            or (self._outer.cause if self._outer else None)
            or ("deadline" if time.monotonic() >= self._deadline else None)
        )

    def wait(self, seconds: float) -> None:
        """Sleep, and raise as `check` does if the work is stopped meanwhile."""
        until = time.monotonic() + seconds
        while not self.cause and time.monotonic() < until:
            time.sleep(POLL_SECONDS)
        self.check()

    def check(self) -> None:
        """Raise a `Refusal` if the work has been stopped. Use it only before a provider has started."""
        if cause := self.cause:
            raise Refusal(cause, "The time ran out." if cause == "deadline" else "The request was cancelled.")


def ignore_signals() -> None:
    """Ignore the stop signals from now on.

    For once the answer is settled: Python drops its handlers as it exits, and a signal would change the status.
    """
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
