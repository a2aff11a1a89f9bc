"""The `[Router]` notice of each user turn: in the terminal UI or, for `codex exec`, on standard error.

Codex 0.177.3 keeps every finished message in the thread's history, from where a plain fork would send it to the
provider. So the notice is streamed as a message, which the terminal UI shows, but is never finished as one. Such text
is taken off the screen when the model's answer follows it, so it comes again after that answer.
"""

import os
import uuid
from collections import OrderedDict, defaultdict
from contextlib import suppress
from enum import Enum

from switchboard.agents.codex.history import NOTICE_PREFIX
from switchboard.agents.codex.identity import read_identity
from switchboard.agents.sse import encode_event
from switchboard.agents.wire import Request
from switchboard.core.text import one_line
from switchboard.core.turns import Kind, Turn

REMEMBERED_TURNS = 256


class _Due(Enum):
    IN_TERMINAL = "at the turn's start and end"
    AT_THE_END = "at the turn's end"
    ON_STDERR = "on standard error"
    NOWHERE = "already shown"


class RouteNotices:
    def __init__(self, stderr: int | None, resume_command: str | None = None) -> None:
        self._resume_command = resume_command
        self._stderr = stderr
        self._advised: str | None = None
        self._turns: OrderedDict[str, _Due] = OrderedDict()
        self._remarks: dict[str | None, str] = {}  # by thread, until a turn has ended with it on the screen
        self._others = defaultdict[str | None, set[int]](set)  # by thread, the compactions that were not our doing

    def expect(self, request: Request, turn: Turn) -> None:
        """Note a user turn's request."""
        name = _item_id(turn)
        if name in self._turns:
            return
        # `exec` takes the last message for the answer, and with `--json` prints every message on standard output.
        if _is_headless(request):
            self._turns[name] = _Due.ON_STDERR
        else:  # a review's messages are its findings, and reach no screen
            self._turns[name] = _Due.NOWHERE if turn.kind is Kind.REVIEW else _Due.IN_TERMINAL
        if len(self._turns) > REMEMBERED_TURNS:
            self._turns.popitem(last=False)

    def compacting(self, request: Request, turn: Turn, earlier: int, why: str | None) -> None:
        """Note a thread's compaction, which follows `earlier` others. The first that has a `why` is explained."""
        others = self._others[turn.conversation_id]
        if why is None:
            others.add(earlier)
        elif earlier == len(others) and _is_headless(request):
            self._print(f"{_text(why)}\n")
        elif earlier == len(others):
            self._remarks[turn.conversation_id] = why

    def opening(self, turn: Turn, line: str | None) -> bytes:
        """The events to put before the turn's first output, if any."""
        name = _item_id(turn)
        due = self._turns.get(name)
        if due is _Due.IN_TERMINAL and (text := _text(line, self._remarks.get(turn.conversation_id))):
            self._turns[name] = _Due.AT_THE_END
            return _streamed(name, f"{text}\n\n") + (_recorded(name, _text(line)) if line else b"")
        if due is _Due.ON_STDERR and line:
            self._turns[name] = _Due.NOWHERE
            self._print(f"{_text(line)}\n{self._how_to_resume(turn)}")
        return b""

    def closing(self, turn: Turn, line: str | None) -> bytes:
        """The events to put after the answer that ends the turn, if any."""
        name = _item_id(turn)
        shown = line if self._turns.get(name) is _Due.AT_THE_END else None
        text = _text(shown, self._remarks.pop(turn.conversation_id, None))
        return _streamed(f"{name}_end", text) if text else b""

    def _print(self, text: str) -> None:
        if self._stderr is not None:
            with suppress(OSError):
                os.write(self._stderr, text.encode())

    def _how_to_resume(self, turn: Turn) -> str:
        """Say once how to resume this thread. Codex suggests its own command, which refuses a routed thread."""
        if not self._resume_command or turn.kind is Kind.REVIEW or turn.conversation_id == self._advised:
            return ""
        self._advised = turn.conversation_id
        return f"switchboard: to continue, run `{self._resume_command} {turn.conversation_id} PROMPT`\n"


def _item_id(turn: Turn) -> str:
    turn_id = (turn.turn_id or "").partition(".")[0]  # where a hook has prolonged the turn, it has a suffix
    return NOTICE_PREFIX + uuid.uuid5(uuid.NAMESPACE_OID, ascii((turn.conversation_id, turn_id))).hex


def _is_headless(request: Request) -> bool:
    is_exec = request.headers.get("originator") == "codex_exec"
    return is_exec or read_identity(request).fields.get("turn_trigger") == "exec"


def _text(*lines: str | None) -> str:
    return "\n".join(f"[Router] {one_line(line, 1000)}" for line in lines if line)


def _streamed(name: str, text: str) -> bytes:
    item = {"type": "message", "id": name, "role": "assistant", "phase": "partial_answer", "content": []}
    added = encode_event({"type": "response.output_item.added", "item": item})
    return added + encode_event({"type": "response.output_text.delta", "item_id": name, "delta": text})


def _recorded(name: str, text: str) -> bytes:
    """Make the event that records a route in the thread.

    Codex saves a system message in the transcript, where `backtest` finds the route, and sends it to no model.
    """
    item = {"type": "message", "id": name, "role": "system", "content": [{"type": "output_text", "text": text}]}
    return encode_event({"type": "response.output_item.done", "item": item})
