"""`/switchboard`, which does what `explain`, `pin --tier` and `unpin` do."""

from collections.abc import Mapping

from switchboard.agents.claude.turns import TOOL
from switchboard.core.naming import PinRequest
from switchboard.core.terms import AUTO
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.managing.pinning import pin_conversation, unpin_conversation
from switchboard.reports import explanation
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder

_USAGE = "`/switchboard routine`, `standard`, `complex` or `demanding` pins a tier. `/switchboard auto` undoes that."
_WIDTH = 100
_NO_ROUTE = "This conversation has no route yet. Its first task picks one."


def wish_in(args: str) -> str | None:
    """Read the command's words as a tier, as `auto`, or as "" for an explanation. None if they mean none of those."""
    words = [word for word in args.lower().split() if word not in ("pin", "explain")]
    if words in ([AUTO], ["unpin"]):
        return AUTO
    return TIER_WORDS.get(" ".join(words)) if words else ""


def run_command(args: str, conversation_id: str, env: Mapping[str, str], *, is_routed: bool) -> str:
    """Carry out the command, and give the text to show. It uses files, and may ask the CLI for its settings."""
    wish, store = wish_in(args), ConversationStore(home_folder(env))
    if wish is None:
        return f'"{one_line(args, 60)}" is not a tier. {_USAGE}'
    if wish in TIER_WORDS:
        pinned = pin_conversation(env, TOOL, conversation_id, PinRequest(TIER_WORDS[wish]), adopt=True)
        return "\n".join(pinned.lines(in_session=True))
    if not (wish or is_routed):
        return "Routing is off, because this launch names a model or an effort. `/switchboard auto` turns it on."
    if (conversation := store.load(TOOL, conversation_id)) is None:
        return f"{_NO_ROUTE}\n{_USAGE}"
    if wish == AUTO:
        return unpin_conversation(env, TOOL, conversation_id).lines()[0]
    facts = [f"{label}: {one_line(value, 400)}" for label, value in explanation.conversation_facts(conversation)]
    turns = explanation.latest_turns(conversation, _WIDTH)
    parts = (explanation.conversation_sentence(conversation), "\n".join(facts), "\n".join(turns), _USAGE)
    return "\n\n".join(filter(None, parts))
