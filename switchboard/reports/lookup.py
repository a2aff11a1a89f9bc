"""Finds the conversation that a user means."""

from switchboard.core.records import Conversation
from switchboard.errors import SwitchboardError
from switchboard.store.conversations import ConversationStore


def find_conversation(store: ConversationStore, tool: str | None, conversation_id: str | None) -> Conversation:
    """The conversation with this id, or the latest one."""
    if tool and conversation_id:
        found = store.load(tool, conversation_id)
    else:
        paths = sorted(store.home.glob("sessions/*.json"), key=lambda path: path.stat().st_mtime_ns, reverse=True)
        saved = (store.read(path) for path in paths)
        found = next((one for one in saved if one and tool in (None, one.tool)), None)
    if found is None:
        raise SwitchboardError("not_found", "No such conversation is saved.", "`switchboard history` lists them.")
    return found
