"""Tells a model or an effort that the user chose from the defaults that Claude Code would send anyway."""

from switchboard.agents.claude import modes, prompts
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.messages import Block
from switchboard.agents.claude.mod.events import SessionSituation, SessionStarted
from switchboard.agents.claude.sessions import Effort
from switchboard.agents.claude.settings import is_inline
from switchboard.core.terms import ALIAS


class UserChoices:
    """Follows what the user chooses in one process. As behind the proxy, a default in their settings is no choice."""

    def __init__(self, arguments: ClaudeArguments) -> None:
        self.for_launch = modes.chosen(arguments) is not None and arguments.value("--model") != "default"
        self.model = False  # chosen in this conversation
        # Only `--model switchboard` keeps a launch with `--effort` routed, and the launcher makes that `default`.
        self._effort = Effort(pending=None if self.for_launch else arguments.value("--effort"))
        self._effort_command: str | None = None
        self._model_command = False
        self._session = self._session_model = ""
        self._shown: str | None = None  # the model as `/config` last showed it
        # An SDK's settings can arrive on standard input, and count as those on the command line do.
        self._flags_unread = is_inline(arguments.value("--settings") or "{}")

    def start(self, event: SessionStarted) -> None:
        self._session, self._session_model, self._shown = event.session, event.session_model, event.choice

    def command_ran(self, output: str) -> None:
        blocks = [Block("text", f"<local-command-stdout>{output}")]
        self._model_command |= output.startswith("Set model")
        self._effort_command = prompts.effort_command(blocks) or self._effort_command

    def look(self, now: SessionSituation) -> None:
        """Take in whatever the user has chosen since the last turn, by any means."""
        if self._flags_unread:
            flags, self._flags_unread = now.settings.get("flag", {}), False
            self.for_launch |= flags.get("model", ALIAS) not in (ALIAS, "default") or "effortLevel" in flags
        is_another = now.session != self._session
        if is_another:  # what was chosen was for the conversation that has ended
            self.model, self._effort = False, Effort()
        # Resuming sets the model too, to the one that the conversation last ran on.
        was_resumed = is_another and now.has_replies
        if self._model_command or (now.choice != self._shown and not was_resumed):
            self.model = not (now.choice or "").startswith("Default")
            self.for_launch &= self.model
        if now.session_model != self._session_model:
            self._effort.sent = None  # each model has its own default effort
        self._session, self._session_model, self._shown = now.session, now.session_model, now.choice
        self._model_command = False

    @property
    def is_changing(self) -> bool:
        """Whether `/model` has run since the turn began."""
        return self._model_command

    def has_switched(self, session_model: str) -> bool:
        """Whether the session's model has changed since the turn began."""
        return bare(session_model) != bare(self._session_model)

    def note_own_switch(self, session_model: str) -> None:
        """Note that the CLI has changed the session's model by itself, which is no choice of the user's."""
        self._session_model = self._shown = session_model
        self._effort.sent = None

    def effort(self, sent: str | None, *, is_command: bool) -> str | None:
        """The effort that the user has newly chosen, if any. `sent` is what the CLI would send as a turn begins."""
        command, self._effort_command = self._effort_command, None
        if command or not is_command:
            self._effort.notice(sent or command, command)
        return self._effort.take()

    def is_passing(self, sent: str | None) -> bool:
        """Whether this effort is not the session's, and so a skill's own."""
        return self._effort.sent is not None and self._effort.differs(sent, set())

    def give_back(self) -> None:
        self.for_launch = self.model = False
