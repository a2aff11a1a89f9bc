"""Finds the conversation that a user means."""

from pathlib import Path

from switchboard.core.records import Conversation
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.reports.history import LAUNCHES
from switchboard.reports.times import local_time
from switchboard.store.conversations import ConversationStore, check_id
from switchboard.store.route_index import Listing, Summary, list_routes
from switchboard.store.session_index import list_sessions

NOT_FOUND = "not_found"
MAX_CANDIDATES = 10
RUN_PREFIX = "s_"  # of the id of every session of `run` and `route`


def find_conversation(store: ConversationStore, tool: str | None, conversation_id: str | None) -> Conversation:
    """The conversation whose id is or starts with this, or the latest one."""
    if conversation_id is not None:
        check_id(conversation_id)
        if tool and (exact := store.load(tool, conversation_id)):
            return exact
    listing = list_routes(store.home)
    candidates = [summary for summary in listing.summaries if tool in (None, summary.tool)]
    match = _latest(candidates, listing) if conversation_id is None else _only(candidates, conversation_id)
    if match and (found := store.load(match.tool, match.conversation_id)):
        return found
    raise _not_found(listing, tool, conversation_id)


def find_run_session(home: Path, tool: str | None, session_id: str | None) -> Summary | None:
    """The `run` session whose id starts with this. With no id, the latest one, unless a conversation is later."""
    if session_id is not None and not session_id.startswith(RUN_PREFIX):
        return None
    sessions = [summary for summary in list_sessions(home).summaries if tool in (None, summary.tool)]
    if session_id is not None:
        return _only(sessions, session_id)
    if not sessions:
        return None
    conversations = (summary for summary in list_routes(home).summaries if tool in (None, summary.tool))
    return None if any(summary.at > sessions[0].at for summary in conversations) else sessions[0]


def _latest(candidates: list[Summary], listing: Listing) -> Summary | None:
    for damaged in listing.damaged:
        if not candidates or damaged.modified > candidates[0].at:  # it may well be the one that is meant
            error = damaged.error
            raise SwitchboardError(error.code, error.message, f"{error.next_step} Other conversations open by id.")
    return candidates[0] if candidates else None


def _only(candidates: list[Summary], prefix: str) -> Summary | None:
    matches = [summary for summary in candidates if summary.conversation_id.startswith(prefix)]
    matches = [summary for summary in matches if summary.conversation_id == prefix] or matches
    if len(matches) < 2:
        return matches[0] if matches else None
    lines = [
        f"  {one.tool} {one.conversation_id}  {local_time(one.at)}  {one_line(one.project or '')}".rstrip()
        for one in matches[:MAX_CANDIDATES]
    ]
    if len(matches) > MAX_CANDIDATES:
        lines.append(f"  and {len(matches) - MAX_CANDIDATES:,} more")
    message = f"The id {prefix} is ambiguous: {len(matches):,} conversations start with it."
    raise SwitchboardError("ambiguous_id", message, "\n".join(["Give more of one of these:", *lines]))


def _not_found(listing: Listing, tool: str | None, prefix: str | None) -> SwitchboardError:
    what = f"{tool} conversation" if tool else "conversation"
    message = f"No saved {what} has an id that starts with {prefix}." if prefix else f"No {what} is saved yet."
    if prefix and (other := next((one for one in listing.summaries if one.conversation_id.startswith(prefix)), None)):
        return SwitchboardError("wrong_tool", message, f"Did you mean {other.tool} {other.conversation_id}?")
    if prefix and prefix.startswith(RUN_PREFIX):
        step = "`switchboard tasks` lists the sessions of `run`, and `run --resume ID --model MODEL` moves one."
        return SwitchboardError(NOT_FOUND, message, step)
    if listing.damaged:
        message += f" It may be in a file that cannot be used. {listing.damaged[0].error.message}"
    elif not listing.summaries:
        return SwitchboardError(NOT_FOUND, message, f"Start one with {LAUNCHES}.")
    return SwitchboardError(NOT_FOUND, message, "`switchboard history` lists the saved conversations.")
