"""What the host shows in the session."""

from collections.abc import Callable
from typing import Any


class ModOutput:
    """Sends the mod its lines, and repeats no notice or status."""

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self.send = send
        self._said: set[str] = set()
        self._status: str | None = None

    def once(self, notice: str, subject: str | None = None, *, is_problem: bool = False) -> None:
        """Show a line, unless it or another on the same subject has been shown before."""
        if (subject or notice) not in self._said:
            self._said.add(subject or notice)
            self.send({"notice": notice, "isProblem": is_problem})

    def status(self, line: str | None) -> None:
        if line != self._status:
            self._status = line
            self.send({"status": line})
