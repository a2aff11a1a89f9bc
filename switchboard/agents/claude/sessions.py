"""What hooks and earlier requests have told us about each session. All of it is bounded, and none is saved."""

from collections import OrderedDict, defaultdict, deque
from dataclasses import dataclass, field
from pathlib import Path

from switchboard.agents.claude.flags import MAIN, Flags
from switchboard.agents.claude.past import Past
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.turns import Turn

MAX_SESSIONS = 64
MAX_PROMPTS = 8
MAX_SUBAGENTS = 1000  # that name an effort, and have yet to send a request
MAX_TASK_CHARACTERS = 164_000  # more than a classifier can be given, with room to mask a secret that its cut splits


@dataclass(frozen=True, slots=True)
class SubmittedPrompt:
    id: str | None
    text: str
    planning: bool | None = field(default=None, compare=False)  # None if the hook named no mode
    automatic: bool = field(default=False, compare=False)  # the hook shows that a machine wrote it


@dataclass(slots=True)
class Effort:
    """Tells an effort that the user chose in the session from the defaults that the CLI sends anyway."""

    sent: str | None = None  # by the CLI, on the last ordinary turn
    pending: str | None = None  # chosen by the user, and not yet handed to the router

    def notice(self, sent: str | None, command: str | None) -> None:
        if command == AUTO:
            self.pending = AUTO
        elif sent and (command or self.sent not in (None, sent)):
            self.pending = sent
        self.sent = sent or self.sent

    def differs(self, effort: str | None, usual: set[str | None]) -> bool:
        """Whether a request's effort is not the session's. Until that has been seen, it is taken to be `usual`."""
        return effort is not None and effort not in (usual if self.sent is None else {self.sent})

    def take(self) -> str | None:
        """Give the user's pending choice once, so that it does not undo a later `switchboard pin`."""
        pending, self.pending = self.pending, None
        return pending


@dataclass(slots=True)
class ClaudeSession:
    fresh: bool = False  # SessionStart said that it has no past
    forked: bool = False
    hooked: bool = False  # a hook has reported a prompt, so hooks will tell of the mode
    planning: bool | None = None  # as of the newest main request
    on_alias: bool = True  # as far as hooks have said
    project: str | None = None
    waiting: deque[SubmittedPrompt] = field(
        default_factory=lambda: deque(maxlen=MAX_PROMPTS)
    )  # no request has used these
    running: Turn | None = None  # the newest turn, as its first request was told
    command_turn: str | None = None  # the newest turn that ran on a command's own model
    replies: int = 0  # the number of replies in that request
    question: str | None = None  # the first half of the opening exchange, while the first reply is awaited
    routed: bool = False  # a main request has left on a pin
    effort: Effort = field(default_factory=Effort)
    own_efforts: deque[int] = field(default_factory=lambda: deque(maxlen=MAX_SUBAGENTS))  # hashes of subagents' tasks
    compaction_notice: str | None = None  # to be shown once the compaction that is under way has ended
    model: str | None = None  # the one that the user last chose
    carried: str | None = None  # a model chosen in an earlier conversation, which the CLI goes on naming after /clear
    switched_to: str | None = None  # a model to which the CLI has changed by itself
    switched_in: str | None = None  # the prompt during which it did
    flags: Flags = field(default_factory=Flags)
    transcript: Path | None = None
    past: Past = field(default_factory=Past)
    # By model, the fields that the provider has objected to.
    faulted: defaultdict[str, frozenset[str]] = field(default_factory=lambda: defaultdict(frozenset))

    def expect_own_effort(self, task: str) -> None:
        """Note that the subagent with this task names an effort, which its request may not show."""
        self.own_efforts.append(hash(task.strip()[:MAX_TASK_CHARACTERS]))

    def claim_own_effort(self, task: str) -> bool:
        if expected := hash(task) in self.own_efforts:
            self.own_efforts.remove(hash(task))
        return expected

    def is_routed(self, model: object) -> bool:
        name = model.removesuffix("[1m]") if isinstance(model, str) else ""
        return name in (ALIAS, self.carried) or self.flags.stands_for_alias(MAIN, name)


class Sessions:
    def __init__(self, *, effort_chosen: bool = False) -> None:
        self._sessions: OrderedDict[str, ClaudeSession] = OrderedDict()
        self._effort_chosen = effort_chosen
        self._cleared: ClaudeSession | None = None

    def get(self, session_id: str) -> ClaudeSession:
        if session_id not in self._sessions:
            if len(self._sessions) >= MAX_SESSIONS:
                self._sessions.popitem(last=False)
            # Whatever the CLI sends differs from this, and so counts as chosen.
            self._sessions[session_id] = ClaudeSession(effort=Effort(sent="" if self._effort_chosen else None))
        self._sessions.move_to_end(session_id)
        return self._sessions[session_id]

    def peek(self, session_id: str | None) -> ClaudeSession | None:
        return self._sessions.get(session_id or "")

    def start(self, session_id: str, source: object) -> None:
        session = self.get(session_id)
        session.fresh, session.forked = source in ("startup", "clear"), source == "fork"
        if source == "clear" and self._cleared:
            # The CLI keeps a chosen model or effort across /clear. They were chosen for the conversation that ended.
            ended = self._cleared
            session.carried, session.effort = ended.switched_to or ended.model or ended.carried, Effort()
            self._cleared = None

    def end(self, session_id: str, reason: object) -> None:
        session = self._sessions.pop(session_id, None)
        self._cleared = session if reason == "clear" else None
