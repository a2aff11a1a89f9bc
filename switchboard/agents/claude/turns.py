"""What kind of turn a request is: by native identifiers, then by hooks, then by content. No I/O."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from switchboard.agents.attachments import names_attachment
from switchboard.agents.claude import openings, prompts
from switchboard.agents.claude.calls import (
    MessagesCall,
    detection_of,
    identity_of,
    is_alias,
    parent_of,
    side_kind,
    text,
)
from switchboard.agents.claude.effort import newest_place, trail
from switchboard.agents.claude.flags import thread_of
from switchboard.agents.claude.messages import estimate_tokens
from switchboard.agents.claude.planning import stated_plan_mode
from switchboard.agents.claude.sessions import MAX_TASK_CHARACTERS, ClaudeSession, Sessions, SubmittedPrompt
from switchboard.agents.wire import HookOutcome
from switchboard.core.terms import Detection
from switchboard.core.turns import USER_TURNS, Kind, Turn

TOOL = "claude"
DEFAULT_EFFORT = "medium"  # what 2.1.358 sends for the alias when the user has set none

_TIMER_TOOLS = re.compile("CronCreate|ScheduleWakeup")
_MACHINE_SOURCES = ("system", "loop_wakeup", "schedule_wakeup", "poll_event")  # of a prompt, where a hook names one


class Detector:
    def __init__(self, sessions: Sessions, project: str | None = None, *, history_only: bool = False) -> None:
        """Begin to tell one launch's requests apart.

        With `history_only`, the launch names a model or an effort, and leaves every saved route as it is.
        """
        self._sessions = sessions
        self._history_only = history_only
        self._project = project
        self._may_have_timers = False  # then a prompt may be a timer's, also after /clear, and is not judged early
        self.usual_efforts: set[str | None] = {DEFAULT_EFFORT}  # of a session that has yet to show its own

    def hook(self, payload: Mapping[str, Any]) -> HookOutcome:
        session_id, event = text(payload.get("session_id")), payload.get("hook_event_name")
        if session_id is None or payload.get("agent_id"):
            return HookOutcome()
        if event == "SessionEnd":
            self._sessions.end(session_id, payload.get("reason"))
            return HookOutcome(ended=session_id)
        session = self._sessions.get(session_id)
        session.project = session.project or text(payload.get("cwd"))
        if (path := text(payload.get("transcript_path"))) and path.endswith(f"/{session_id}.jsonl"):
            session.transcript = Path(path)
        if event == "SessionStart":
            self._sessions.start(session_id, payload.get("source"))
            self._may_have_timers |= payload.get("source") == "resume"
        if event == "PreToolUse" and (task := text(payload.get("prompt"))):  # from `definitions.py`
            session.expect_own_effort(prompts.without_context(task))
        if event == "PostModelSwitch":
            _switched(session, text(payload.get("to_model")), by_itself=payload.get("source") == "auto")
            session.switched_in = text(payload.get("prompt_id"))
        elif model := text(payload.get("model")):
            session.on_alias = session.is_routed(model)
        elif payload.get("agent_type"):  # with --print, no hook says whether the agent has a model of its own
            session.on_alias = False
        if event == "UserPromptSubmit" and isinstance(words := payload.get("prompt"), str):
            words = prompts.without_context(words)[:MAX_TASK_CHARACTERS]
            mode = text(payload.get("permission_mode"))
            planning = None if mode is None else mode == "plan"
            automatic = payload.get("source") in _MACHINE_SOURCES or prompts.is_automatic(words)
            outcome = _submitted(
                session_id, session, SubmittedPrompt(text(payload.get("prompt_id")), words, planning, automatic)
            )
            return HookOutcome() if self._may_have_timers or self._history_only else outcome
        return HookOutcome(resumed=session_id if payload.get("source") == "resume" else None)

    def detect(self, call: MessagesCall) -> Turn:
        self._may_have_timers |= call.is_scheduled or bool(_TIMER_TOOLS.search(call.hint("prev-tool-durations") or ""))
        side = side_kind(call)
        flagged, is_fallback = self._fallback(call, side)
        on_alias = is_alias(call.model) or is_fallback or self._is_carried(call, side)
        if side and not on_alias:
            evidence, served = f"{side[1]}, with its own model", parent_of(call) or identity_of(call)
            return Turn(TOOL, Kind.UNROUTED, evidence, served, model=call.model, project=self._project)
        session_id = identity_of(call, strict=True)
        if side:  # a teammate is a process of its own, with a session of its own
            session_id = parent_of(call) or session_id
        session = self._sessions.get(session_id) if session_id else ClaudeSession()
        if side:
            turn = Turn(
                TOOL, *side, turn_id=call.prompt_id, detection=detection_of(call), agent_id=call.hint("agent-id")
            )
        else:
            turn = _main_turn(call, session, self.usual_efforts) if on_alias else _named_model(call, session)
        if self._history_only and turn.kind is Kind.MANUAL:
            turn = replace(turn, kind=Kind.UNROUTED if session.fresh else Kind.MANUAL, passing=True)
        if turn.kind is Kind.SUBAGENT:
            turn = _subagent(turn, call, session)
            own_effort = session.claim_own_effort(turn.task) or session.effort.differs(call.effort, self.usual_efforts)
            turn = replace(turn, effort=call.effort if own_effort else None)
        elif turn.kind in (*USER_TURNS, Kind.CONTINUATION):
            place, compacted = newest_place(call.headers, call.body), turn.kind is Kind.FOLLOW_UP and _compacted(call)
            turn = replace(turn, place=place, compacted=compacted, cache_seconds=call.history.cache_seconds)
        elif turn.kind is Kind.MANUAL and (place := newest_place(call.headers, call.body)):
            turn = replace(turn, place=place._replace(is_result=prompts.has_tool_result(call.history.newest)))
        if turn.kind is Kind.FOLLOW_UP and not turn.compacted:
            interrupted = prompts.has_interruption(call.history.newest)
            turn = replace(turn, after=prompts.turn_ending(call.history.last_reply, interrupted=interrupted))
        project = session.project or self._project
        turn = replace(turn, conversation_id=session_id, project=project, task=prompts.task(turn.task))
        turn = replace(turn, flagged=flagged, fast=call.body.get("speed") == "fast")
        if turn.kind is Kind.UNROUTED or (session.routed and turn.kind not in USER_TURNS):
            return turn
        return replace(_with_origin(turn, call), trail=frozenset() if session.routed else trail(call.body))

    def _fallback(self, call: MessagesCall, side: tuple[Kind, str] | None) -> tuple[str | None, bool]:
        """The category of a flag that this request falls back from, and whether its model is the CLI's fallback."""
        session = self._sessions.peek((side and parent_of(call)) or identity_of(call))
        if session is None:
            return None, False
        thread = thread_of(side[0] if side else None, call.hint("agent-id"))
        is_later = session.switched_to and not side and call.prompt_id != session.switched_in
        if is_later and prompts.chose_model(call.history.newest):
            _switched(session, call.model, by_itself=False)  # no hook tells of choosing the same one again
        flagged = session.flags.take(thread, None if is_alias(call.model) else call.model, call.prompt_id)
        if flagged and not side:
            session.effort.sent = call.effort  # each model has its own default effort
        return flagged, session.flags.stands_for_alias(thread, call.model)

    def _is_carried(self, call: MessagesCall, side: tuple[Kind, str] | None) -> bool:
        """Whether a request names the model only because a resumed session carried it over.

        A side request may name that model for itself, as a title names Haiku.
        """
        session = self._sessions.peek(identity_of(call))
        if not (session and session.carried == call.model) or (side and side[0] is Kind.SIDE):
            return False
        if not side and prompts.chose_model(call.history.newest):  # no hook tells of choosing the same one again
            session.carried = None
        return session.carried is not None


def _switched(session: ClaudeSession, model: str | None, *, by_itself: bool) -> None:
    if model is None:
        return
    name = None if is_alias(model) else model.removesuffix("[1m]")
    session.switched_to = name if by_itself else None
    if by_itself and name:
        return
    session.carried, session.model, session.on_alias = None, name, name is None
    session.flags.forget()


def _compacted(call: MessagesCall) -> bool:
    """Whether this is the first request after a compaction.

    The CLI says so once, unless it has been started again since. A summary may keep the last reply.
    """
    history = call.history
    return bool(call.hint("context-compacted") or (history.reply_count <= 1 and prompts.summary(history.opening)))


def _subagent(turn: Turn, call: MessagesCall, session: ClaudeSession) -> Turn:
    """Make a subagent's turn. A fork shares its parent's history and cache, and so gets no task of its own."""
    fresh = call.history.reply_count == 0
    if turn.agent_id is None and parent_of(call):
        turn = replace(turn, agent_id=identity_of(call))
    elif turn.agent_id is None and call.prompt_id is None:  # a command that the CLI runs before any turn has begun
        typed = next((prompt for prompt in reversed(session.waiting) if prompt.text.startswith("/")), None)
        if typed:
            return replace(turn, agent_id=f"command-{typed.id}", task=typed.text, command=True)
    task = prompts.delegated(call.history.opening)[:MAX_TASK_CHARACTERS] if fresh else ""
    pictures = fresh and (prompts.has_attachment(call.history.opening, task) or names_attachment(task))
    return replace(turn, task=task, pictures=pictures, tokens=estimate_tokens(call.body) if fresh else 0)


def _submitted(session_id: str, session: ClaudeSession, prompt: SubmittedPrompt) -> HookOutcome:
    running, session.hooked = session.running, True
    late = running is not None and prompt == SubmittedPrompt(running.turn_id, running.task)
    if late or prompt in session.waiting:
        return HookOutcome()
    session.waiting.append(prompt)
    if running or not (session.fresh and session.on_alias) or prompt.automatic:
        return HookOutcome()
    return HookOutcome(Turn(TOOL, Kind.FIRST, "prompt hook", session_id, prompt.id, "hook", prompts.task(prompt.text)))


def _named_model(call: MessagesCall, session: ClaudeSession) -> Turn:
    """Describe a request that names a real model.

    Only a model that a turn starts on is the user's choice. One that turns up later is the CLI's fallback.
    """
    running = session.running
    if call.model is None or (running and call.prompt_id and running.turn_id == call.prompt_id):
        return Turn(TOOL, Kind.UNROUTED, "the CLI's own fallback model", model=call.model)
    prompt = _claim(call, session)
    if not (prompt or call.prompt_id or call.hint("request-class")):
        return Turn(TOOL, Kind.UNROUTED, "a model of its own, and no sign of a user turn", model=call.model)
    turn_id = call.prompt_id or (prompt and prompt.id) or None
    turn = Turn(TOOL, Kind.MANUAL, "model chosen in the session", turn_id=turn_id, model=call.model, effort=call.effort)
    if call.model == session.switched_to:
        return replace(turn, evidence="a model that the CLI chose", passing=True)
    if session.on_alias and prompt and prompt.text.startswith("/"):  # no hook has told of a switch
        session.command_turn = turn_id
    if turn_id and turn_id == session.command_turn:
        return replace(turn, evidence="a command's own model", passing=True)
    session.model = call.model
    session.on_alias, session.effort.sent = False, None  # each model has its own default effort
    return turn


def _main_turn(call: MessagesCall, session: ClaudeSession, usual_efforts: set[str | None]) -> Turn:
    """Describe a request of the main conversation.

    A skill may bring an effort of its own, whether the user or the model called it.
    """
    turn = _told_turn(call, session)
    in_skill = (turn.task.startswith("/") or turn.kind is Kind.CONTINUATION) and turn.effort is None
    if in_skill and session.effort.differs(call.effort, usual_efforts):
        return replace(turn, effort=call.effort, passing=True)
    return turn


def _told_turn(call: MessagesCall, session: ClaudeSession) -> Turn:
    running, replies = session.running, call.history.reply_count
    if running and _continues(call, session, running):
        if replies == session.replies and not (running.kind is Kind.FIRST and call.has_past):
            return running  # a retry
        return replace(_continuation(call, running), planning=_is_planning(call, session))
    prompt = _claim(call, session)
    if not session.hooked:  # a rewind may have taken back what the CLI last said
        session.planning = None
    turn = replace(_new_turn(call, session, prompt), planning=_is_planning(call, session, prompt))
    if turn.detection == "saved-route":
        return turn
    command = prompts.effort_command(call.history.newest)
    if command or not turn.task.startswith("/"):
        session.effort.notice(call.effort, command)
    if turn.kind in USER_TURNS:
        turn = replace(turn, effort=session.effort.take())
    session.running, session.replies = turn, replies
    session.question = openings.question(call.history.opening) if turn.kind is Kind.FIRST else None
    return turn


def _is_planning(call: MessagesCall, session: ClaudeSession, prompt: SubmittedPrompt | None = None) -> bool:
    """The hook's word, unless its prompt has waited in a queue. The whole history is read only once in a session."""
    if prompt and prompt.planning is not None and call.prompt_id in (None, prompt.id):
        session.planning = prompt.planning
    else:
        stated = stated_plan_mode(call.history, newest_only=session.planning is not None)
        session.planning = bool(session.planning) if stated is None else stated
    return session.planning


def _continuation(call: MessagesCall, running: Turn) -> Turn:
    """A later request under the same prompt. If the model had finished, a hook or a goal has set it to work again."""
    turn = Turn(TOOL, Kind.CONTINUATION, "same prompt", turn_id=running.turn_id, detection=running.detection)
    history = call.history
    if prompts.has_tool_result(history.newest) or call.hint("context-compacted"):
        return replace(turn, interjected=prompts.is_interjected(history))
    return replace(turn, evidence="same prompt, after its end", turn_id=f"{running.turn_id}.{history.reply_count}")


def _continues(call: MessagesCall, session: ClaudeSession, running: Turn) -> bool:
    if call.prompt_id:
        return call.prompt_id == running.turn_id
    newest = call.history.newest
    repeated = call.history.reply_count == session.replies and prompts.mentions(newest, running.task)
    if any(prompts.mentions(newest, prompt.text) for prompt in session.waiting):
        return repeated and running.detection == "content"  # then the hook is the running turn's own, and came late
    return repeated or prompts.has_tool_result(newest)


def _new_turn(call: MessagesCall, session: ClaudeSession, prompt: SubmittedPrompt | None) -> Turn:
    newest = call.history.newest
    words = prompt.text if prompt else prompts.typed(newest)[:MAX_TASK_CHARACTERS]
    turn_id = call.prompt_id or (prompt and prompt.id) or _content_id(call, words)
    detection: Detection = "native" if call.prompt_id else "hook" if prompt else "content"
    evidence = {"native": "new prompt id", "hook": "prompt hook", "content": "fresh session"}[detection]
    turn = Turn(TOOL, Kind.CONTINUATION, "no words from the user", turn_id=turn_id, detection=detection)
    if not (call.has_past or call.prompt_id or prompt) and prompts.is_handed_plan(words):
        return replace(turn, kind=Kind.FIRST, evidence="approved plan, no history", pictures=True)
    automatic = _is_automatic(call, session, prompt)
    task = "" if automatic else words
    pictures = not automatic and prompts.has_attachment(newest, task)
    if not call.has_past and (call.prompt_id or prompt or (session.fresh and not session.running)):
        return replace(turn, kind=Kind.FIRST, evidence=f"{evidence}, no history", task=task, pictures=pictures)
    if automatic:
        return turn
    if not prompt and (not call.prompt_id or (task and _announced_another(session))):
        return replace(turn, evidence="no matching prompt", detection="saved-route")
    if not prompt and (not task or prompts.has_tool_result(newest)):
        return turn
    return replace(turn, kind=Kind.FOLLOW_UP, evidence=f"{evidence}, with history", task=task, pictures=pictures)


def _is_automatic(call: MessagesCall, session: ClaudeSession, prompt: SubmittedPrompt | None) -> bool:
    """Whether a machine wrote the message that begins this turn."""
    newest = call.history.newest
    if prompt:
        return call.is_scheduled or prompt.automatic or prompts.is_relayed(newest, prompt.text)
    return call.is_scheduled or prompts.is_from_a_machine(newest)


def _claim(call: MessagesCall, session: ClaudeSession) -> SubmittedPrompt | None:
    """Take this request's prompt, and any older ones, off the waiting list.

    A queued message is reported under the id of the turn that was running, so it is found by its text.
    """
    waiting = list(session.waiting)
    matches = [prompt for prompt in waiting if call.prompt_id and prompt.id == call.prompt_id]
    matches = matches or [prompt for prompt in waiting if prompts.mentions(call.history.newest, prompt.text)]
    if not matches:
        return None
    for _ in range(waiting.index(matches[0]) + 1):
        session.waiting.popleft()
    return matches[0]


def _announced_another(session: ClaudeSession) -> bool:
    running_id = session.running.turn_id if session.running else None
    return any(prompt.id is None or prompt.id != running_id for prompt in session.waiting)


def _content_id(call: MessagesCall, task: str) -> str:
    digest = hashlib.sha256(f"{call.history.reply_count}\n{task}".encode(errors="backslashreplace"))
    return f"content-{digest.hexdigest()[:24]}"


def _with_origin(turn: Turn, call: MessagesCall) -> Turn:
    """Add what the router needs where there may be no route yet."""
    history = call.history
    parent_id = prompts.summarised_session(prompts.summary(history.opening) or "")
    return replace(
        turn,
        tokens=0 if turn.kind in (Kind.CONTINUATION, Kind.MANUAL) else estimate_tokens(call.body),
        parent_id=None if parent_id == turn.conversation_id else parent_id,
        openings=openings.fingerprint(openings.question(history.opening), history.first_reply),
    )
