"""Applies `compactAt`. The CLI compacts by itself once its window is lowered, and then gets its own window back."""

from switchboard.agents.claude.mod.session import SessionSettings
from switchboard.core.compaction import mid_task_limit
from switchboard.core.turns import Turn
from switchboard.inside.plugin.notices import ModOutput
from switchboard.routing.steering import Steering


class Compactor:
    """Lowers the CLI's window while any thread of the session is due for a compaction."""

    def __init__(self, steering: Steering, settings: SessionSettings, notices: ModOutput) -> None:
        self._steering, self._settings, self._notices = steering, settings, notices
        self._due: dict[str | None, str] = {}  # why, by subagent, with None for the main thread

    def start(self) -> None:
        """Tell the mod the size past which a tool loop must wait for `check`."""
        if limit := self._steering.selector.policy.compact_at:
            self._notices.send({"askAbove": mid_task_limit(limit)})

    async def check(self, turn: Turn, tokens: int, model: str) -> None:
        """Have the CLI compact before this turn's next request, if that is due."""
        limit = self._steering.selector.policy.compact_at
        if not limit or tokens <= limit:
            return
        # One window serves every thread, so it is no lower than this one needs.
        upper = mid_task_limit(limit)
        window = self._settings.window_for(model, upper if tokens > upper else limit)
        if window and (notice := await self._steering.compaction_due(turn, tokens)):
            self._due[turn.agent_id] = notice
            self._notices.send({"window": window})

    def compacted(self, agent_id: str | None, conversation_id: str) -> None:
        """Note that the CLI has compacted a thread, and say why if it was at our request."""
        if agent_id is None and None in self._due:
            self._notices.once(self._due[None], f"compacting {conversation_id}")
        self.restore_window(agent_id)

    def restore_window(self, agent_id: str | None) -> None:
        """Give the CLI its own window back, once this thread has been compacted or has gone on without that."""
        if self._due.pop(agent_id, None) and not self._due:
            self._notices.send({"window": None})
