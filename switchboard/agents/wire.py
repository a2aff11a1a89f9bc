"""What the proxy needs from a tool's `wire` module, whose `open_wire(upstream, options)` returns a `Wire`.

Nothing here touches a socket: everything is a function of headers, bodies and hook events.
"""

import hashlib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from switchboard.agents.body import Body
from switchboard.core.catalog import Model
from switchboard.core.plain import PlainCli
from switchboard.core.records import EffortUpdate, Usage
from switchboard.core.turns import Turn

UPDATES = "effort updates"  # among the fields that a rewrite changed
RESTORED = "history from the transcript"  # likewise; no recording holds the transcript


@dataclass(slots=True)
class Request:
    method: str
    path: str  # below the tool's base URL, without the query
    headers: MutableMapping[str, str]  # use lower-case names
    body: Body | None  # None unless the body is a JSON object


@dataclass(frozen=True, slots=True)
class Target:
    model: Model
    effort: str | None
    updates: Sequence[EffortUpdate] | None = None  # None where effort is not kept in the history

    def placed(self, digest_at: Callable[[int], str | None]) -> list[EffortUpdate]:
        """The updates whose places a history holds, in order. `digest_at` gives the digest of the place at an index."""
        held = (update for update in self.updates or () if digest_at(update.index) == update.digest)
        return sorted(held, key=lambda update: update.index)

    def stated(self, digest_at: Callable[[int], str | None]) -> dict[int, str]:
        """The efforts to state in a history, by index."""
        stated, last = {}, None
        for update in self.placed(digest_at):
            if update.restates or (update.model, update.effort) != last:
                stated[update.index] = update.effort
            last = (update.model, update.effort)
        return stated


def place_digest(*texts: str) -> str:
    """Hash texts into a digest that is too short to give a prompt away."""
    return hashlib.sha256("\0".join(texts).encode(errors="backslashreplace")).hexdigest()[:5]


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes


class PendingCompaction(Protocol):
    """A compaction that the CLI begins unless its hook says no. Methods that read its files may block."""

    conversation_id: str
    agent_id: str | None
    prompt: str | None  # the user's, if it comes before a new turn's first request

    def recorded_tokens(self) -> int | None:
        """The size of the context by the CLI's transcript, for a conversation that has had no reply in this launch."""

    def users_limit(self, model: str, tokens: int) -> int | None:
        """Where the user's own settings have it compact on this model, if they say. The context has `tokens` now."""

    def is_idle(self) -> bool:
        """Whether the CLI is compacting a conversation that has been left alone, before its cache expires."""

    def allow(self, notice: str | None = None) -> str:
        """The hook's reply. A notice is shown only once in a conversation."""

    def put_off(self) -> str: ...


@dataclass(frozen=True, slots=True)
class HookOutcome:
    announced: Turn | None = None  # a first prompt that is worth classifying before its request arrives
    resumed: str | None = None  # a saved conversation that the CLI has opened
    ended: str | None = None  # a conversation that the CLI has left
    compaction: PendingCompaction | None = None
    reply: str = ""  # to the hook
    notice: str | None = None  # what that reply tells the user, which only the terminal UI shows


class Reader(Protocol):
    """Watches, and may edit, one successful reply. It gets decompressed bytes, split anywhere."""

    usage: Usage | None
    openings: tuple[str, ...]  # see `Turn.openings`

    def feed(self, chunk: bytes) -> bytes:
        """The bytes to pass on now."""

    def finish(self) -> bytes:
        """Give any bytes that were held back. It is also called when the stream was cut."""


class Wire(Protocol):
    def follow(self, plain: PlainCli) -> None:
        """Send requests as the plain CLI now would."""

    def hook(self, payload: Mapping[str, Any]) -> HookOutcome: ...

    def status_subject(self, payload: Mapping[str, Any]) -> str | None:
        """The conversation whose route a status-line call should show, or None to show nothing.

        Raises `SwitchboardError`, with the line to show, while routing is off.
        """

    def detect(self, request: Request) -> Turn:
        """Say what a request is for. Raises `SwitchboardError` for an unknown endpoint or a conflicting identity."""

    def upstream(self, request: Request) -> str:
        """The provider's URL for this request, without the query."""

    def rewrite(self, request: Request, turn: Turn, target: Target | None, named: Target | None = None) -> list[str]:
        """Edit the request in place for its model, or for none if it names its own. Gives the fields changed.

        `named` is that own model, with the updates that its history was sent with before, if there are any.
        """

    def reader(
        self, turn: Turn, target: Target | None, headers: MutableMapping[str, str], notice: Callable[[], str | None]
    ) -> Reader:
        """A reader for a reply with these headers, which it may edit. `notice()` is the route line as of now."""

    def rejected(self, turn: Turn, target: Target | None, reply: Reply) -> bool:
        """A request failed. The CLI may repair it and send it again, and no rewrite may undo that.

        True if nothing more will be `RESTORED` to this history.
        """

    def refusal(self, reply: Reply) -> str | None:
        """The provider's own words, if this error means that the account cannot use the model at all."""

    def error(self, message: str, *, retry: bool = False) -> Reply:
        """Make an error of our own, in the form that the CLI shows once, or in one that it retries."""
