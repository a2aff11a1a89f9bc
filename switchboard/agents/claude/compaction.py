"""Claude Code's PreCompact hook: what it and the transcript show of a compaction, and the replies that it takes."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from switchboard.agents.claude import prompts, transcripts
from switchboard.agents.claude.sessions import ClaudeSession
from switchboard.agents.claude.settings import SettingsLayer, read_file, table
from switchboard.agents.claude.windows import RESERVE, Windows, users_window
from switchboard.agents.transcripts import Rows
from switchboard.agents.wire import HookOutcome
from switchboard.core.compaction import NOTICE_OPENING

_SAVE_SECONDS = 0.3  # 2.1.358 writes its transcript every tenth of a second
_MOST_RESULT_TOKENS = 25_000  # of one tool's result


class PreCompact:
    """A `PendingCompaction`."""

    def __init__(self, payload: Mapping[str, Any], session: ClaudeSession, windows: Windows) -> None:
        self.conversation_id = str(payload["session_id"])
        self.agent_id = str(payload["agent_id"]) if payload.get("agent_id") else None
        self._path = Path(str(payload.get("transcript_path")))
        self._session = session
        self._windows = windows
        # A message that is queued into a running turn is reported under that turn's id.
        prompt_id, running = payload.get("prompt_id"), session.running
        begins = prompt_id and not self.agent_id and not (running and running.turn_id == prompt_id)
        self._beginning = next((one for one in session.waiting if one.id == prompt_id), None) if begins else None
        self.prompt = prompts.task(self._beginning.text) if self._beginning and not self._beginning.automatic else None

    def recorded_tokens(self) -> int | None:
        return None if self.agent_id else transcripts.last_context(self._path)

    def users_limit(self, model: str, tokens: int) -> int | None:
        # A subagent that is asked about this early has a smaller window in its own definition.
        if self.agent_id and tokens < self._windows.alias - RESERVE - _MOST_RESULT_TOKENS:
            return 0
        window = self._windows.users.get(model) or self._saved_since_the_launch(model)
        if window is None:
            return None
        return window - RESERVE if window > self._windows.alias else 0  # the CLI's own count is the better one

    def is_idle(self) -> bool:
        if self.agent_id or self._beginning or not transcripts.is_at_rest(self._path):
            return False
        time.sleep(_SAVE_SECONDS)  # a Stop hook's words, which set the model to work again, may not be saved yet
        return transcripts.is_at_rest(self._path)

    def allow(self, notice: str | None = None) -> str:
        """Let the compaction go ahead, and keep `notice` for later.

        The CLI does not show this hook's message, so the notice waits for the hook that follows a compaction.
        """
        if not self.agent_id:
            self._session.compaction_notice = None if notice is None or self._has_been_told() else notice
        return ""

    def put_off(self) -> str:
        return json.dumps({"decision": "block", "reason": "Switchboard waits for the next task"})

    def _saved_since_the_launch(self, model: str) -> int | None:
        """The window that `/autocompact` has saved in the settings beside the `projects` folder."""
        with suppress(IndexError):
            return users_window([SettingsLayer("", table(read_file(self._path.parents[2] / "settings.json")))], model)
        return None

    def _has_been_told(self) -> bool:
        """Whether the transcript already holds our notice about compaction. The CLI keeps a hook's message there."""
        return any(Rows(self._path).forwards(lambda line: NOTICE_OPENING.encode() in line))


def with_notice(outcome: HookOutcome, session: ClaudeSession) -> HookOutcome:
    """The outcome of the SessionStart hook that follows a compaction."""
    notice, session.compaction_notice = session.compaction_notice, None
    return replace(outcome, notice=notice, reply=json.dumps({"systemMessage": notice})) if notice else outcome
