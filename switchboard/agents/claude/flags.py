"""Recognises the model to which Claude Code turns by itself when a model's safeguards have flagged a message.

The CLI picks the fallback of the model that the alias behaves as, and names it from then on. Its requests are routed
all the same, so that they reach the fallback of the model that really answered.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from switchboard.core.turns import MAIN_TURNS, Kind

MAIN = "main"
_MAX_THREADS = 1000


class _Flag(NamedTuple):
    category: str
    prompt_id: str | None


def thread_of(kind: Kind | None, agent_id: str | None) -> str:
    """The name of a sequence of requests that has a model of its own. A kind of None is the main conversation's."""
    return MAIN if kind is None or kind in MAIN_TURNS else f"{kind} {agent_id}"


@dataclass(slots=True)
class Flags:
    """One session's, by thread."""

    _newest: dict[str, _Flag] = field(default_factory=dict)  # of a routed reply, until the thread's next request
    _fallbacks: dict[str, str] = field(default_factory=dict)  # the model that the CLI has named since

    def note(self, thread: str, category: str, prompt_id: str | None) -> None:
        if len(self._newest) + len(self._fallbacks) < _MAX_THREADS:
            self._newest[thread] = _Flag(category, prompt_id)

    def take(self, thread: str, named: str | None, prompt_id: str | None) -> str | None:
        """The flag's category, if this request is the CLI's fallback from it. `named` is None for the alias."""
        flag = self._newest.pop(thread, None)
        if flag is None or named is None or (prompt_id and prompt_id != flag.prompt_id):
            return None
        self._fallbacks[thread] = named
        return flag.category

    def stands_for_alias(self, thread: str, named: str | None) -> bool:
        """Whether a request names the main thread's fallback, or its own thread's."""
        return named is not None and named in (self._fallbacks.get(thread), self._fallbacks.get(MAIN))

    def forget(self) -> None:
        """Forget the main conversation's fallback, because the user has chosen a model."""
        self._newest.pop(MAIN, None)
        self._fallbacks.pop(MAIN, None)
