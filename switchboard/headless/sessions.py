"""Saved headless sessions and their transcripts."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from switchboard.core.headless.outcomes import Outcome, State
from switchboard.core.headless.records import Change, Hold, Message, Requirements, Session
from switchboard.core.headless.retries import net_changes
from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError
from switchboard.headless import holds
from switchboard.headless.context import Context
from switchboard.headless.liveness import has_ended, is_locked, is_open, living
from switchboard.headless.refusal import Refusal
from switchboard.store.checks import load_journal
from switchboard.store.files import writing
from switchboard.store.state_database import Records
from switchboard.store.times import now_ms

if TYPE_CHECKING:
    from switchboard.headless.choice import Choice

MAX_TRANSCRIPT_CHARS = 400_000  # about 100,000 tokens: half of the smallest window
MAX_NAMED_CHANGES = 200
_INTERNAL = {"selection", "first_message", "reason"}


def load_session(context: Context, session_id: str) -> tuple[Session, list[Message]]:
    with context.store.reading() as records:
        return _with_true_state(context, records, _session(records, session_id)), records.messages(session_id)


def all_sessions(context: Context) -> list[Session]:
    """List the sessions, newest first."""
    with context.store.reading() as records:
        sound, damaged = records.sound_sessions()
        if damaged:
            problem = f"{context.store.path} has damaged sessions, which are left out ({damaged})."
            context.problems[problem] = SwitchboardError("state_corrupt", problem, "The others can still be used.")
        found = (_with_true_state(context, records, session) for session in sound)
        return sorted(found, key=lambda session: session.last_active_at_ms)[::-1]


def delete_session(context: Context, session_id: str) -> None:
    with context.store.changing() as records:
        holds.release_obsolete(context, records)
        session = _session(records, session_id)
        folder = context.store.check_folder(session.id)
        if is_locked(folder) or any(hold.session == session.id for hold in records.all(Hold)):
            raise Refusal("busy", f"A run holds {session.id}.", "Wait for it, or see `switchboard recover`.")
        with writing(folder), suppress(FileNotFoundError):
            shutil.rmtree(folder)
        records.delete(session)


def prune_sessions(context: Context, before_ms: int, *, dry_run: bool = False) -> list[Session]:
    """Delete and return the sessions last used before then, except those that run or still need `recover`."""
    old = []
    with context.consulting():
        held = {hold.session for hold in holds.unsettled(context)}
        for session in all_sessions(context):
            if session.id in held or session.state == "working" or session.last_active_at_ms >= before_ms:
                continue
            with context.consulting():
                if not is_open(context.store.check_folder(session.id)):
                    if not dry_run:
                        delete_session(context, session.id)
                    old.append(session)
    return old


def continuation(
    context: Context, session_id: str | None, prompt: str, wanted: Requirements
) -> tuple[str, Requirements]:
    """The provider's input and the requirements for the next turn of a session, or for the first of a new one."""
    if session_id is None:
        return prompt, wanted
    with context.store.reading() as records:
        session = records.get(Session, session_id)
        messages = records.messages(session_id)[session.first_message :] if session else []
    if not (session and messages):
        return prompt, wanted.plus(session.requirements) if session else wanted
    intro = "This session's earlier messages follow. The workspace already has the changes made in them."
    named = [change for change in session.changes if not change.is_git_metadata][:MAX_NAMED_CHANGES]
    files = "".join(f"\n{change.kind}: {one_line(change.path)}" for change in named)
    text = f"{intro}{files}\n\n{_transcript(messages)}\n\nThe new message:\n\n{prompt}"
    return text, wanted.plus(session.requirements)


def begin_turn(
    context: Context, session_id: str, choice: "Choice", workspace: Path, requirements: Requirements, prompt: str
) -> None:
    now = now_ms()
    with context.store.changing() as records:
        earlier = records.get(Session, session_id)
        session = Session(
            id=session_id,
            **_route(choice, earlier),
            workspace=str(workspace),
            title=earlier.title if earlier else one_line(prompt, 80),
            state="working",
            requirements=requirements,
            created_at_ms=earlier.created_at_ms if earlier else now,
            last_active_at_ms=now,
            changes=earlier.changes if earlier else (),
            first_message=earlier.first_message if earlier else 0,
        )
        records.put(session)
        records.append(session_id, Message(role="user", text=prompt, at_ms=now))


def set_route(context: Context, session_id: str, choice: "Choice") -> None:
    with context.store.changing() as records:
        session = _session(records, session_id)
        records.put(session.but(**_route(choice, session)))


def end_turn(
    records: Records, session_id: str, state: State, outcome: Outcome, changes: Sequence[Change], text: str
) -> None:
    now, session = now_ms(), _session(records, session_id)
    changes = net_changes(session.changes, changes)
    records.put(session.but(state=state, outcome=outcome, changes=changes, last_active_at_ms=now))
    if text.strip():
        records.append(session_id, Message(role="assistant", text=printable(text), at_ms=now))


def start_over(context: Context, session_id: str) -> None:
    """Clear a session's past, so that later turns hear nothing of it."""
    with context.store.changing() as records:
        if session := records.get(Session, session_id):
            records.put(session.but(changes=(), first_message=len(records.messages(session_id))))


def attempts_json(context: Context, session_id: str) -> dict[str, Any]:
    with context.consulting():
        if journal := load_journal(context.store.check_folder(session_id)):
            return {"check": journal.check.command, "attempts": [attempt.model_dump() for attempt in journal.attempts]}
    return {}


def session_json(context: Context, session: Session) -> dict[str, Any]:
    return session.model_dump(
        mode="json", by_alias=False, exclude={"outcome", "changes", "pins", *_INTERNAL}
    ) | attempts_json(context, session.id)


def conversation_json(context: Context, session: Session, messages: Sequence[Message]) -> dict[str, Any]:
    return {
        "context": session.model_dump(mode="json", by_alias=False, exclude=_INTERNAL)
        | attempts_json(context, session.id),
        "messages": [
            {"id": f"{session.id}:{number}", **message.model_dump(by_alias=False)}
            for number, message in enumerate(messages, 1)
        ],
    }


def _with_true_state(context: Context, records: Records, session: Session) -> Session:
    """Correct a session's saved state, if its run was killed or its last check did not pass."""
    folder = context.store.check_folder(session.id)
    with context.consulting():
        if session.state != "uncertain" and is_open(folder):
            return session.but(state="working" if is_locked(folder) else "interrupted")
        journal = load_journal(folder) if session.state == "idle" else None
        if journal and journal.attempts and (verdict := journal.attempts[-1].verdict) in ("failed", "interrupted"):
            return session.but(state=verdict)
    own = (hold for hold in records.all(Hold) if hold.session == session.id) if session.state == "working" else None
    if own is None or any(living(context, hold) and not has_ended(context, hold) for hold in own):
        return session
    return session.but(state="interrupted")


def _route(choice: "Choice", earlier: Session | None) -> dict[str, Any]:
    """Return the fields in which a session keeps its route. A route that stays keeps its reason."""
    return {
        "reason": earlier.reason if earlier and earlier.model == choice.offer.key else choice.reason,
        "account": choice.account.id,
        "provider": choice.account.provider,
        "model": choice.offer.key,
        "pins": {name: value for name, value in choice.pins._asdict().items() if value},
        "selection": choice.selection,
    }


def _session(records: Records, session_id: str) -> Session:
    session = records.get(Session, session_id)
    if session is None:
        raise Refusal(
            "unknown_session", f"There is no session {one_line(session_id, 60)!r}.", "See `switchboard tasks`."
        )
    return session


def _transcript(messages: Sequence[Message]) -> str:
    """The first message, which is the task, and as many of the latest as fit."""
    first, *rest = (f"<{message.role}>\n{message.text}\n</{message.role}>" for message in messages)
    kept: list[str] = []
    room = MAX_TRANSCRIPT_CHARS - len(first)
    for block in reversed(rest):
        room -= len(block)
        if room < 0:
            kept.append(f"[{len(rest) - len(kept)} messages are left out here.]")
            break
        kept.append(block)
    return "\n".join([first, *reversed(kept)])
