"""The `[Router]` notice: once in each user turn, in the transcript or, for `codex exec`, on standard error."""

import os
import uuid
from collections import OrderedDict
from contextlib import suppress
from enum import Enum

from switchboard.agents.codex.history import NOTICE_PREFIX, read_item
from switchboard.agents.codex.identity import read_identity
from switchboard.agents.sse import encode_event
from switchboard.agents.wire import Request
from switchboard.core.text import one_line
from switchboard.core.turns import Kind, Turn

REMEMBERED_TURNS = 256


class _Due(Enum):
    IN_TRANSCRIPT = "in the transcript"
    ON_STDERR = "on standard error"
    NOWHERE = "already shown"


class Notices:
    def __init__(self, stderr: int | None, resume_command: str | None = None) -> None:
        self._resume_command = resume_command
        self._stderr = stderr
        self._advised: str | None = None
        self._turns: OrderedDict[str, _Due] = OrderedDict()

    def expect(self, request: Request, turn: Turn) -> None:
        """Note a user turn's request, before its history loses the notices that it holds."""
        name = _item_id(turn)
        if name in self._turns:
            return
        # `exec` takes the last message for the answer, and with `--json` prints every message on standard output.
        headless = request.headers.get("originator") == "codex_exec"
        if headless or read_identity(request).fields.get("turn_trigger") == "exec":
            self._turns[name] = _Due.ON_STDERR
        else:  # a review's messages are its findings, and reach no transcript
            shown = turn.kind is Kind.REVIEW or _holds(request, name)
            self._turns[name] = _Due.NOWHERE if shown else _Due.IN_TRANSCRIPT
        if len(self._turns) > REMEMBERED_TURNS:
            self._turns.popitem(last=False)

    def show(self, turn: Turn, line: str | None) -> bytes:
        """The events to put into the reply, if any."""
        name = _item_id(turn)
        due = self._turns.get(name, _Due.NOWHERE)
        if due is _Due.NOWHERE or not line:
            return b""
        self._turns[name] = _Due.NOWHERE
        text = f"[Router] {one_line(line, 1000)}"
        if due is _Due.IN_TRANSCRIPT:
            return _events(name, text)
        if self._stderr is not None:
            with suppress(OSError):
                os.write(self._stderr, f"{text}\n{self._how_to_resume(turn)}".encode())
        return b""

    def _how_to_resume(self, turn: Turn) -> str:
        """Codex suggests its own command, which refuses a routed thread."""
        if not self._resume_command or turn.kind is Kind.REVIEW or turn.conversation_id == self._advised:
            return ""
        self._advised = turn.conversation_id
        return f"switchboard: to continue, run `{self._resume_command} {turn.conversation_id} PROMPT`\n"


def _item_id(turn: Turn) -> str:
    return NOTICE_PREFIX + uuid.uuid5(uuid.NAMESPACE_OID, ascii((turn.conversation_id, turn.turn_id))).hex


def _holds(request: Request, name: str) -> bool:
    """Whether a retry already has this turn's notice, from a proxy that has since been restarted."""
    newest = request.body.items("input")[-8:] if request.body else []
    return any(read_item(raw).id == name for raw in newest)


def _events(name: str, text: str) -> bytes:
    # Codex 0.177.3 folds `commentary` away when the turn ends.
    item = {"type": "message", "id": name, "role": "assistant", "phase": "partial_answer"}
    content = [{"type": "output_text", "text": text}]
    return b"".join(
        encode_event(event)
        for event in (
            {"type": "response.output_item.added", "item": {**item, "content": []}},
            {"type": "response.output_text.delta", "item_id": name, "delta": text},
            {"type": "response.output_item.done", "item": {**item, "content": content}},
        )
    )
